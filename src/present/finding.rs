//! A finding in words, as every output shows it.

use std::hash::Hash;
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Serialize;

use super::wording::{Language, Message, Say, advice_on, cut_rows, gist_of, msg};
use crate::analysis::Assessment;
use crate::analysis::findings::{Advised, Problem};
use crate::model::{FindingId, Setup, Severity};
use crate::text::mask;

/// So many findings with one id and one piece of advice get a line each, and only the first is given in full.
pub const LEAST_IN_GROUP: usize = 3;
pub const MOST_SHOWN_OF_GROUP: usize = 10;

/// In groups, by the order in which each kind first comes.
pub fn alike<T, K: Hash + Eq>(
    findings: impl IntoIterator<Item = T>,
    kind: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut groups: IndexMap<K, Vec<T>> = IndexMap::new();
    for finding in findings {
        groups.entry(kind(&finding)).or_default().push(finding);
    }
    groups.into_values().collect()
}

/// Secrets in it are masked.
#[derive(Debug, Clone, Serialize)]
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
    pub fn all_of(assessment: &Assessment, language: Language) -> Vec<Self> {
        let word = |advised| Self::of(&advised, assessment.setup(), language);
        assessment.advised_findings().map(word).collect()
    }

    pub fn of(advised: &Advised, setup: &Setup, language: Language) -> Self {
        let problem = &advised.finding.problem;
        let masked = |message: Message| mask(&message.say(language)).into_owned();
        let rows = match problem {
            Problem::FileCut(explanation, _) => cut_rows(explanation),
            _ => vec![(msg!("card-label-problem"), problem.message())],
        };
        Self {
            rows: rows
                .into_iter()
                .map(|(label, text)| (label.say(language), masked(text)))
                .collect(),
            id: problem.id(),
            severity: problem.severity(),
            path: advised.path.clone(),
            file: advised.finding.file.clone(),
            line: advised.finding.line,
            gist: Some(masked(gist_of(problem))).filter(|gist| !gist.is_empty()),
            message: masked(problem.message()),
            advice: masked(advice_on(advised, setup)),
        }
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.path, self.line)
    }
}
