//! `check --format json`.

use serde::Serialize;

use super::document;
use crate::model::{FindingId, Severity};
use crate::present::finding::WordedFinding;

#[derive(Serialize)]
struct CheckJson<'a> {
    findings: Vec<FindingJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename = "Finding")]
pub struct FindingJson<'a> {
    pub id: FindingId,
    pub severity: Severity,
    pub path: &'a str,
    pub line: usize,
    pub message: &'a str,
    pub advice: &'a str,
}

impl<'a> FindingJson<'a> {
    pub fn of(finding: &'a WordedFinding) -> Self {
        Self {
            id: finding.id,
            severity: finding.severity,
            path: &finding.path,
            line: finding.line,
            message: &finding.message,
            advice: &finding.advice,
        }
    }
}

pub fn findings(findings: &[WordedFinding]) -> String {
    document(CheckJson {
        findings: findings.iter().map(FindingJson::of).collect(),
    })
}
