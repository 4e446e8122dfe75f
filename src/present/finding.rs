//! A finding in words, as every output shows it.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use super::wording::{AdviceOn, Language, Say, gist_of};
use crate::analysis::findings::{Finding, findings_of};
use crate::engine::Inspection;
use crate::model::{FindingId, Setup, Severity};
use crate::text::mask;

/// Secrets in it are masked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordedFinding {
    pub id: FindingId,
    pub severity: Severity,
    pub file: PathBuf,
    /// The file, from the workspace if it lies there.
    pub path: String,
    pub line: usize,
    /// A short sentence to go first, when the message is long.
    pub gist: Option<String>,
    pub message: String,
    pub advice: String,
}

impl WordedFinding {
    pub fn all_of(inspection: &Inspection, language: Language) -> Vec<Self> {
        let word = |finding| Self::of(finding, inspection.setup(), language);
        findings_of(inspection).into_iter().map(word).collect()
    }

    pub fn of(finding: Finding, setup: &Setup, language: Language) -> Self {
        let Finding {
            problem,
            file,
            line,
        } = finding;
        Self {
            id: problem.id(),
            severity: problem.severity(),
            path: setup.short_path(&file),
            file,
            line,
            gist: gist_of(&problem, language).map(|gist| mask(&gist).into_owned()),
            message: mask(&problem.say(language)).into_owned(),
            advice: mask(&AdviceOn(&problem).say(language)).into_owned(),
        }
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.path, self.line)
    }
}

impl Hash for WordedFinding {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.file, self.line, &self.message).hash(state);
    }
}
