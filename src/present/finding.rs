//! A finding in words, as every output shows it.

use std::cell::LazyCell;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use serde::Serialize;

use super::wording::{FindingText, Language, Message, Say, cut_rows, msg};
use crate::analysis::findings::{Finding, Problem, findings_of};
use crate::analysis::fit::{Advice, Plan};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::{FindingId, Setup, Severity};
use crate::text::mask;

/// Secrets in it are masked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct WordedFinding {
    pub id: FindingId,
    pub severity: Severity,
    #[serde(skip)]
    pub file: PathBuf,
    /// The file, from the workspace if it lies there.
    pub path: String,
    pub line: usize,
    /// A short sentence to go first, when the message is long.
    #[serde(skip)]
    pub gist: Option<String>,
    /// The gist and the message without their overlap, each row after its label.
    #[serde(skip)]
    pub rows: Vec<(String, String)>,
    pub message: String,
    pub advice: String,
}

impl WordedFinding {
    pub fn all_of(inspection: &Inspection, language: Language) -> Vec<Self> {
        Self::all(findings_of(inspection), inspection, language)
    }

    pub fn all(findings: Vec<Finding>, inspection: &Inspection, language: Language) -> Vec<Self> {
        let plan = LazyCell::new(|| Plan::usual(inspection));
        let is_over = |name: &&str| {
            inspection
                .injection
                .file(name)
                .is_some_and(InjectedFile::is_over)
        };
        let word = |finding: Finding| {
            let planned = Advice::on_problem(&finding.problem, inspection, || &plan);
            let full = finding.problem.destination().filter(is_over);
            let mut worded = Self::of(finding, inspection.setup(), language);
            if let Some(advice) = planned {
                worded.advice = advice.say(language);
            } else if let Some(file) = full {
                let first = msg!("remedy-make-room-first", file).say(language);
                worded.advice = format!("{first} {}", worded.advice);
            }
            worded
        };
        findings.into_iter().map(word).collect()
    }

    pub fn of(finding: Finding, setup: &Setup, language: Language) -> Self {
        let Finding {
            problem,
            file,
            line,
        } = finding;
        let text = FindingText::of(&problem, setup);
        let masked = |message: Message| mask(&message.say(language)).into_owned();
        let rows = match &problem {
            Problem::FileCut(explanation) => cut_rows(explanation),
            _ => vec![(msg!("card-problem-label"), text.message.clone())],
        };
        Self {
            rows: rows
                .into_iter()
                .map(|(label, text)| (label.say(language), masked(text)))
                .collect(),
            id: problem.id(),
            severity: problem.severity(),
            path: setup.short_path(&file),
            file,
            line,
            gist: text.gist.map(masked),
            message: masked(text.message),
            advice: masked(text.advice),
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
