//! Findings as a compiler would print them, and as GitHub annotations.

use std::collections::BTreeMap;
use std::path::Path;

use super::doubt_lines;
use crate::engine::Inspection;
use crate::model::Severity;
use crate::present::doubt::WordedDoubt;
use crate::present::finding::WordedFinding;
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{CheckText, Language, ReleaseAndRuntime, Say};
use crate::text::visible;

/// From the working folder where it can be, so that editors and CI find the file.
fn path_from(cwd: &Path, finding: &WordedFinding) -> String {
    match finding.file.strip_prefix(cwd) {
        Ok(rest) if rest.as_os_str().is_empty() => ".".into(),
        Ok(rest) => rest.display().to_string(),
        Err(_) => finding.file.display().to_string(),
    }
}

/// `first` is the inspection of the first of so many agents.
pub fn check(
    findings: &[WordedFinding],
    doubts: &[WordedDoubt],
    first: &Inspection,
    agents: usize,
    cwd: &Path,
    language: Language,
) -> Vec<Styled> {
    let help = format!("  {}: ", CheckText::Help.say(language));
    let mut lines = Vec::new();
    for finding in findings {
        let place = Styled::new(
            Tone::Strong,
            format!("{}:{}: ", path_from(cwd, finding), finding.line),
        );
        let prefix = place.and(
            finding.severity.tone(),
            format!("{}[{}]", finding.severity, finding.id),
        );
        lines.push(prefix.and(Tone::Plain, format!(": {}", finding.message)));
        lines.push(Styled::new(Tone::Accent, &help).and(Tone::Plain, &finding.advice));
    }
    lines.extend(doubt_lines(doubts, language));
    lines.push(verdict(findings, doubts.len(), first, agents, language));
    lines
}

/// The last line, and the only one when all is well.
fn verdict(
    findings: &[WordedFinding],
    doubts: usize,
    first: &Inspection,
    agents: usize,
    language: Language,
) -> Styled {
    let mut counts: BTreeMap<Severity, usize> = BTreeMap::new();
    for finding in findings {
        *counts.entry(finding.severity).or_default() += 1;
    }
    let counts: Vec<(Severity, usize)> = counts.into_iter().collect();
    let tally = CheckText::Tally {
        findings: &counts,
        doubts,
    }
    .say(language);
    let verdict = match counts.first() {
        Some((worst, _)) => Styled::new(worst.tone(), tally),
        None if doubts > 0 => Styled::new(Tone::Accent, tally),
        None => Styled::new(Tone::Good, CheckText::Ok.say(language)),
    };
    let about = match agents {
        1 => CheckText::OneAgent {
            files: first
                .injection
                .printed()
                .filter(|file| file.reaches_model())
                .count(),
            spent: first.injection.spent,
            total: first.limits.total.value,
            release: ReleaseAndRuntime(first),
        },
        several => CheckText::Agents(several),
    };
    verdict.and(Tone::Plain, format!(": {}", about.say(language)))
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

pub fn doubt_annotation(doubt: &WordedDoubt) -> String {
    format!(
        "::notice title={}::{}\n",
        doubt.code,
        escaped(&doubt.message)
    )
}

fn escaped(text: &str) -> String {
    visible(
        &text
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A"),
    )
    .into_owned()
}
