//! Findings: what an author should know about a workspace, each with a place, a cause and advice.

mod access;
mod budget;
mod content;
mod loading;
mod release;
mod skills;

use std::fmt;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::engine::inspection::Inspection;
use crate::load::Place;
use crate::model::view::write_name;
use crate::text::mask;

const RULES: [fn(&Inspection) -> Vec<Finding>; 15] = [
    budget::over_limit,
    budget::near_limit,
    loading::not_loaded,
    loading::misplaced,
    content::encoding,
    content::rewritten,
    content::secrets,
    content::secrets_in_skills,
    release::disagreements,
    release::invalid_config,
    release::upgrade,
    skills::unheard_of,
    access::memory_in_group,
    access::tool_lists,
    access::withheld_file_named,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingId {
    FileCut,
    FileStarved,
    FileNearLimit,
    TotalNearLimit,
    FileNotLoaded,
    FileEncoding,
    TextRewritten,
    SecretInPrompt,
    SettingsDisagree,
    ConfigInvalid,
    ReleaseUnknown,
    SkillDropped,
    SkillInvalid,
    UpgradeCuts,
    MemoryInGroup,
    AllowlistIgnored,
    UnknownTool,
    WithheldFileNamed,
}

/// How much a finding matters. The order is from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// `check` fails.
    Error,
    /// `check --strict` fails.
    Warning,
    /// Nothing fails.
    Note,
}

/// Something to know or to mend. Secrets in it are masked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub(crate) id: FindingId,
    /// How much it matters.
    pub severity: Severity,
    /// The file, from the workspace if it lies there.
    pub path: String,
    /// The line, from 1.
    pub line: usize,
    /// What is wrong, and why.
    pub message: String,
    /// What to do about it.
    pub advice: String,
    #[serde(skip)]
    pub(crate) file: PathBuf,
}

impl Finding {
    /// Its kind, such as `file-cut`.
    pub fn id(&self) -> String {
        self.id.to_string()
    }

    fn new(id: FindingId, severity: Severity, file: &Path, line: usize) -> Self {
        Self {
            id,
            severity,
            file: file.to_owned(),
            line,
            path: String::new(),
            message: String::new(),
            advice: String::new(),
        }
    }

    fn at(id: FindingId, severity: Severity, place: &Place) -> Self {
        Self::new(id, severity, &place.file, place.line)
    }

    fn saying(self, message: impl AsRef<str>, advice: impl AsRef<str>) -> Self {
        Self { message: mask(message.as_ref()).into_owned(), advice: mask(advice.as_ref()).into_owned(), ..self }
    }
}

pub fn find(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let located = |finding: Finding| Finding { path: snapshot.short_path(&finding.file), ..finding };
    let is_allowed = |finding: &Finding| {
        let covers = |path: &str| {
            let path = path.trim().trim_start_matches("./");
            let as_glob = || globset::Glob::new(path).is_ok_and(|glob| glob.compile_matcher().is_match(&finding.path));
            path == finding.path || (path.contains(['*', '?', '{']) && as_glob())
        };
        snapshot
            .settings
            .written
            .allow
            .iter()
            .any(|allowed| allowed.id == finding.id && allowed.path.as_deref().is_none_or(covers))
    };
    let mut findings: Vec<Finding> =
        RULES.iter().flat_map(|rule| rule(inspection)).map(located).filter(|finding| !is_allowed(finding)).collect();
    findings.sort_by_key(|finding| finding.severity);
    findings
}

impl fmt::Display for FindingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}
