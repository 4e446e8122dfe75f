//! Findings as a compiler would print them, and as GitHub annotations.

use std::path::Path;

use super::{Styled, Tone};
use crate::analysis::findings::{Finding, Severity};
use crate::engine::inspection::Inspection;
use crate::text::{count, listing, visible};

impl Severity {
    pub(crate) fn tone(self) -> Tone {
        match self {
            Self::Error => Tone::Bad,
            Self::Warning => Tone::Warn,
            Self::Note => Tone::Accent,
        }
    }
}

/// From the working folder where it can be, so that editors and CI find the file.
fn path_from(cwd: &Path, finding: &Finding) -> String {
    finding.file.strip_prefix(cwd).unwrap_or(&finding.file).display().to_string()
}

pub fn text(findings: &[&Finding], cwd: &Path) -> Vec<Styled> {
    let lines = |finding: &&Finding| {
        let place = Styled::new(Tone::Strong, format!("{}:{}: ", path_from(cwd, finding), finding.line));
        let head = place.and(finding.severity.tone(), format!("{}[{}]", finding.severity, finding.id));
        [
            head.and(Tone::Plain, format!(": {}", finding.message)),
            Styled::new(Tone::Accent, "  help: ").and(Tone::Plain, &finding.advice),
        ]
    };
    findings.iter().flat_map(lines).collect()
}

pub fn tally<'a>(findings: impl Iterator<Item = &'a Finding> + Clone) -> String {
    let counted = [Severity::Error, Severity::Warning, Severity::Note]
        .map(|severity| (findings.clone().filter(|one| one.severity == severity).count(), severity));
    listing(
        counted
            .into_iter()
            .filter(|(number, _)| *number > 0)
            .map(|(number, severity)| count(number, &severity.to_string())),
        3,
    )
}

/// The last line, and the only one when all is well.
pub fn verdict(findings: &[&Finding], inspections: &[Inspection]) -> Styled {
    let about = match inspections {
        [only] => {
            let files = only.injection.printed().filter(|file| file.reaches_model()).count();
            format!(
                "{}, {} / {} characters, {}",
                count(files, "file"),
                only.injection.spent,
                only.limits.total.value,
                only.snapshot.release
            )
        }
        several => count(several.len(), "agent"),
    };
    match findings.iter().map(|finding| finding.severity).min() {
        None => Styled::new(Tone::Good, "ok").and(Tone::Plain, format!(": {about}")),
        Some(worst) => {
            Styled::new(worst.tone(), tally(findings.iter().copied())).and(Tone::Plain, format!(": {about}"))
        }
    }
}

pub fn annotation(finding: &Finding, cwd: &Path) -> String {
    let data = |text: &str| visible(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned();
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let level = if finding.severity == Severity::Note { "notice".into() } else { finding.severity.to_string() };
    let message = data(&format!("{}\n{}", finding.message, finding.advice));
    format!(
        "::{level} file={},line={},title={}::{message}\n",
        property(&path_from(cwd, finding)),
        finding.line,
        finding.id
    )
}
