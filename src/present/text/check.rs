//! Findings as a compiler would print them, and as GitHub annotations.

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;

use super::Sheet;
use crate::analysis::Checkup;
use crate::analysis::findings::Advised;
use crate::engine::Inspection;
use crate::model::{Caveat, Setup, Severity, slashed};
use crate::present::caveat::code_of;
use crate::present::finding::WordedFinding;
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{
    Count, Language, Message, Say, advice_on, check_tally, last_turn_note, list, msg,
    release_and_runtime,
};
use crate::text::{mask, visible};

/// So many findings with one id and one piece of advice share that advice, and get a line each.
const LEAST_IN_GROUP: usize = 3;
const MOST_SHOWN_OF_GROUP: usize = 10;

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
    findings: impl Iterator<Item = &'a Advised>,
    setup: &Setup,
    cwd: &Path,
) {
    let mut groups: IndexMap<_, Vec<&Advised>> = IndexMap::new();
    for one in findings {
        let problem = &one.finding.problem;
        let kind = (problem.id(), problem.severity(), advice_on(one, setup));
        groups.entry(kind).or_default().push(one);
    }
    for group in groups.values() {
        let (shown, hidden) = group.split_at(group.len().min(MOST_SHOWN_OF_GROUP));
        for (index, one) in shown.iter().enumerate() {
            let finding = WordedFinding::of(one, setup, out.language);
            out.push(first_line(&finding, cwd));
            // The first of a group is given in full, as an example of the rest.
            if index == 0 || group.len() < LEAST_IN_GROUP {
                details(out, &finding);
            }
        }
        if !hidden.is_empty() {
            let more = msg!("check-more-alike", findings = Count(hidden.len()));
            out.line(Tone::Dim, format!("  {}", more.say(out.language)));
        }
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

fn details(out: &mut Sheet, finding: &WordedFinding) {
    if finding.gist.is_some() {
        out.indented("  ", Tone::Plain, &finding.message);
    }
    let help = format!("  {}: ", msg!("check-help").say(out.language));
    out.hanging(
        Styled::new(Tone::Accent, help),
        Tone::Plain,
        &finding.advice,
    );
}

/// The last line, and the only one when all is well. `first` is the first of the agents.
pub fn tally(checkup: &Checkup, first: &Inspection, language: Language) -> Styled {
    let (caveats, agents) = (checkup.caveats.len(), checkup.agents);
    let mut counts: BTreeMap<Severity, usize> = BTreeMap::new();
    for one in checkup.findings() {
        *counts.entry(one.finding.problem.severity()).or_default() += 1;
    }
    let counts: Vec<(Severity, usize)> = counts.into_iter().collect();
    let tally = check_tally(&counts, caveats).say(language);
    let verdict = match counts.first() {
        Some((worst, _)) => Styled::new(worst.tone(), tally),
        None if caveats > 0 => Styled::new(Tone::Accent, tally),
        None => Styled::new(Tone::Good, msg!("check-ok").say(language)),
    };
    let sent = first
        .injection
        .printed()
        .filter(|file| file.reaches_model());
    let about = match agents {
        1 => msg!(
            "check-one-agent",
            files = Count(sent.count()),
            spent = first.injection.spent,
            total = first.limits.total.value,
            release = release_and_runtime(first)
        ),
        several => msg!("check-agents", agents = Count(several)),
    };
    let turn = last_turn_note(first).filter(|_| agents == 1);
    let about = Message::joined([about].into_iter().chain(turn), "; ");
    let ids = list(checkup.only.iter().map(Message::text), 4);
    let only = (!checkup.only.is_empty()).then(|| msg!("check-only", ids));
    verdict
        .and(Tone::Plain, format!(": {}", about.say(language)))
        .and(Tone::Dim, only.say(language))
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
    format!(
        "::{level} file={file},line={},title={}::{message}\n",
        finding.line, finding.id
    )
}

pub fn caveat_annotation(caveat: &Caveat, language: Language) -> String {
    format!(
        "::notice title={}::{}\n",
        code_of(caveat),
        escaped(&caveat.say(language))
    )
}

fn escaped(text: &str) -> String {
    visible(
        &mask(text)
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A"),
    )
    .into_owned()
}
