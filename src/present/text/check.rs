//! Findings as a compiler would print them, and as GitHub annotations.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::Sheet;
use crate::analysis::assessment::SourceLine;
use crate::analysis::findings::{Advised, Problem};
use crate::analysis::{Assessment, Checkup};
use crate::model::{Caveat, Setup, Severity, slashed};
use crate::present::caveat::code_of;
use crate::present::wording::{
    Count, Language, Message, Say, advice_on, check_tally, last_turn_note, list_if_any, msg,
    release_and_runtime,
};
use crate::present::{
    LEAST_IN_GROUP, MOST_SHOWN_OF_GROUP, Styled, Tone, Toned, WordedFinding, alike,
};
use crate::text::{mask, visible};

/// From the working folder where it can be, so that editors and CI find the file.
fn path_from(cwd: &Path, finding: &WordedFinding) -> String {
    match finding.file.strip_prefix(cwd) {
        Ok(rest) if rest.as_os_str().is_empty() => ".".into(),
        Ok(rest) => slashed(rest),
        Err(_) => finding.file.display().to_string(),
    }
}

pub fn findings<'a>(
    out: &mut Sheet,
    findings: impl Iterator<Item = (&'a Advised, &'a Setup)>,
    cwd: &Path,
) {
    let kind = |(one, setup): &(&Advised, &Setup)| {
        let problem = &one.finding.problem;
        (problem.id(), problem.severity(), advice_on(one, setup))
    };
    let mut given = HashSet::new();
    for group in alike(findings, kind) {
        let (shown, hidden) = group.split_at(group.len().min(MOST_SHOWN_OF_GROUP));
        let mut advice = String::new();
        for (index, (one, setup)) in shown.iter().enumerate() {
            let finding = WordedFinding::of(one, setup, out.language);
            out.push(first_line(&finding, cwd));
            match &one.finding.problem {
                Problem::FileCut(_, lines) => source(out, lines),
                // The first of a group is given in full, as an example of the rest.
                _ if finding.gist.is_some() && (index == 0 || group.len() < LEAST_IN_GROUP) => {
                    out.indented("  ", Tone::Plain, &finding.message)
                }
                _ => {}
            }
            advice = finding.advice;
        }
        if !hidden.is_empty() {
            let more = msg!("check-more-alike", findings = Count(hidden.len()));
            out.line(Tone::Dim, format!("  {}", more.say(out.language)));
        }
        let help = msg!("check-help").say(out.language);
        let help = Styled::new(Tone::Accent, format!("  {help}: "));
        match &shown[0].0.planned {
            None => out.hanging(help, Tone::Plain, advice),
            // It is one line, so that its commands can be copied.
            Some(steps) if given.insert(steps) => out.push(help.and(Tone::Plain, advice)),
            Some(_) => out.hanging(help, Tone::Plain, msg!("check-same-steps")),
        }
    }
}

fn source(out: &mut Sheet, lines: &[SourceLine]) {
    let digits = lines.last().map_or(0, |last| last.number.to_string().len());
    for (index, line) in lines.iter().enumerate() {
        let (number, is_lost) = (line.number, line.is_lost);
        let above = lines[..index].last();
        if above.is_some_and(|above| is_lost && above.is_lost && above.number + 1 < number) {
            out.push(Styled::new(Tone::Dim, format!("  {:>digits$} ", "…")).and(Tone::Bad, "╳"));
        }
        let (tone, mark) = if is_lost {
            (Tone::Bad, "╳ ")
        } else {
            (Tone::Dim, "│ ")
        };
        let gutter = Styled::new(Tone::Dim, format!("  {number:>digits$} ")).and(tone, mark);
        let row = gutter.and(Tone::dim_unless(is_lost), &line.text);
        out.push(row.clipped(out.columns));
    }
}

fn first_line(finding: &WordedFinding, cwd: &Path) -> Styled {
    let WordedFinding { severity, id, .. } = finding;
    let place = format!("{}:{}: ", path_from(cwd, finding), finding.line);
    let words = finding.gist.as_ref().unwrap_or(&finding.message);
    Styled::new(Tone::Strong, place)
        .and(severity.tone(), format!("{severity}[{id}]"))
        .and(Tone::Plain, format!(": {words}"))
}

/// The last line, and the only one when all is well. `first` is the first of the agents.
pub fn tally(
    checkup: &Checkup,
    first: &Assessment,
    is_for_all: bool,
    language: Language,
) -> Styled {
    let (caveats, agents) = (checkup.caveats.len(), checkup.agents);
    let mut counts: BTreeMap<Severity, usize> = BTreeMap::new();
    for (one, _) in checkup.findings() {
        *counts.entry(one.finding.problem.severity()).or_default() += 1;
    }
    let counts: Vec<(Severity, usize)> = counts.into_iter().collect();
    let tally = check_tally(&counts, caveats).say(language);
    let verdict = match counts.first() {
        Some((worst, _)) => Styled::new(worst.tone(), tally),
        None if caveats > 0 => Styled::new(Tone::Accent, tally),
        None => Styled::new(Tone::Good, msg!("check-ok").say(language)),
    };
    let about = match agents {
        1 => msg!(
            "check-one-agent",
            files = Count(first.sent_files().count()),
            spent = first.injection.spent,
            total = first.limits.total.value,
            release = release_and_runtime(first)
        ),
        several => msg!("check-agents", agents = Count(several)),
    };
    let turn = last_turn_note(first).filter(|_| agents == 1);
    let about = Message::joined([about].into_iter().chain(turn), "; ");
    let ids = list_if_any(checkup.only.iter().map(Message::text), 4);
    let only = ids.map(|ids| msg!("check-only", ids));
    let setup = first.setup();
    let (agent, all) = (&setup.agent.id, setup.agent_ids.len());
    let others =
        (all > 1 && !is_for_all).then(|| msg!("check-other-agents", agent, agents = Count(all)));
    verdict
        .and(Tone::Plain, format!(": {}", about.say(language)))
        .and(Tone::Dim, only.say(language))
        .and(Tone::Dim, others.say(language))
}

pub fn annotation(finding: &WordedFinding, cwd: &Path) -> String {
    let property = |text: &str| escaped(text).replace(':', "%3A").replace(',', "%2C");
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let file = property(&path_from(cwd, finding));
    let message = escaped(&format!("{}\n{}", finding.message, finding.advice));
    let WordedFinding { line, id, .. } = finding;
    format!("::{level} file={file},line={line},title={id}::{message}\n")
}

pub fn caveat_annotation(caveat: &Caveat, language: Language) -> String {
    let message = escaped(&caveat.say(language));
    format!("::notice title={}::{message}\n", code_of(caveat))
}

fn escaped(text: &str) -> String {
    let text = mask(text).replace('%', "%25");
    visible(&text.replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}
