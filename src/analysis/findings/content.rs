//! What is in a file: its encoding, text that is rewritten away, and secrets.

use std::cell::OnceCell;

use super::problem::Problem;
use super::{Check, Finding};
use crate::analysis::Assessment;
use crate::engine::bootstrap::{InjectedFile, Injection, SpanKind, Survival};
use crate::engine::occasional::OccasionalText;
use crate::engine::skills::SkillEntry;
use crate::model::Session;
use crate::rules::Rewrite;
use crate::text::{LineRange, secrets_in};

pub const CHECKS: &[Check] = &[
    encoding,
    rewritten,
    secrets,
    secrets_in_skills,
    secrets_on_occasions,
];

/// Beyond this many in one file, more findings would only bury the rest.
const MOST_SECRETS: usize = 50;

/// Skills and `clawscope.toml` count too, since their text reaches the prompt in part.
fn encoding(assessment: &Assessment) -> Vec<Finding> {
    let files = &assessment.snapshot.files;
    let mut findings = Vec::new();
    for file in assessment.injection.given_a_turn() {
        if let Some(line) = file.document.as_ref().and_then(|text| text.garbled_line) {
            let name = file.relative.clone();
            findings.push(Problem::Misread { file: name }.at(&file.path, line));
        }
    }
    let skills = files.skills.iter().filter(|skill| !skill.root.is_shipped());
    let skills = skills.filter_map(|skill| Some((&*skill.path, skill.garbled_line?)));
    let settings = files.garbled_settings.iter();
    for (path, line) in skills.chain(settings.map(|place| (&*place.file, place.line))) {
        let file = assessment.setup().short_path(path);
        findings.push(Problem::Misread { file }.at(path, line));
    }
    findings
}

fn rewritten(assessment: &Assessment) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in assessment.injection.printed() {
        let lines = filtered_lines(file);
        if let Some(first) = lines.first().copied() {
            let project = assessment.snapshot.files.project.clone();
            let problem = Problem::EntriesFiltered {
                file: file.relative.clone(),
                lines,
                project,
            };
            findings.push(problem.at(&file.path, first.first_line));
        }
    }
    findings
}

fn filtered_lines(file: &InjectedFile) -> Vec<LineRange> {
    let Some(document) = &file.document else {
        return Vec::new();
    };
    let ranges = file.map.spans.iter().filter_map(|span| match span.kind {
        SpanKind::Rewritten(Rewrite::ProjectFilter) => document.worded_lines(&span.bytes),
        _ => None,
    });
    LineRange::gather(ranges.flat_map(LineRange::lines))
}

fn secrets_in_skills(assessment: &Assessment) -> Vec<Finding> {
    let finding = |skill: &SkillEntry| {
        let kind = secrets_in(skill.description.as_ref()?).first()?.kind;
        let name = skill.name.clone();
        Some(Problem::SecretInSkill { skill: name, kind }.at(&skill.path, 1))
    };
    assessment.skills.listed().filter_map(finding).collect()
}

pub fn secrets(assessment: &Assessment) -> Vec<Finding> {
    // Most workspaces have no secret, and then no other session needs working out.
    let everyone = OnceCell::new();
    let mut findings = Vec::new();
    for file in &assessment.injection.files {
        let document = match &file.document {
            Some(document) if !document.secrets().is_empty() => document,
            _ => continue,
        };
        let everyone = everyone.get_or_init(|| {
            Session::ALL.map(|session| (session, Injection::of(assessment.usual_turn(session))))
        });
        let mut copies = Vec::new();
        for (session, injection) in everyone {
            if let Some(copy) = injection.file(&file.relative)
                && (copy.spending_rank.is_some() || copy.is_printed())
                && copy.held_back.is_none()
            {
                copies.push((*session, copy));
            }
        }
        if copies.is_empty() {
            continue;
        }
        for secret in document.secrets().iter().take(MOST_SECRETS) {
            let reached = copies
                .iter()
                .filter(|(_, copy)| copy.survival(&secret.bytes) != Survival::Lost);
            let problem = Problem::SecretInFile {
                file: file.relative.clone(),
                kind: secret.kind,
                sessions: reached.map(|(session, _)| *session).collect(),
            };
            findings.push(problem.at(&file.path, document.line_at(secret.bytes.start)));
        }
    }
    findings
}

fn secrets_on_occasions(assessment: &Assessment) -> Vec<Finding> {
    let mut findings = Vec::new();
    for text in OccasionalText::all_of(&assessment.snapshot) {
        let files = &assessment.injection.files;
        let in_prompt = files.iter().find(|file| file.path == text.path);
        // One that is in the prompt too has its finding already.
        let is_only_here =
            |bytes| in_prompt.is_none_or(|file| file.survival(bytes) == Survival::Lost);
        let secrets = text.document.secrets().iter();
        let sent =
            secrets.filter(|secret| text.sends(&secret.bytes) && is_only_here(&secret.bytes));
        for secret in sent.take(MOST_SECRETS) {
            let problem = Problem::SecretOnOccasion {
                origin: text.origin.clone(),
                kind: secret.kind,
                occasion: text.occasion,
            };
            findings.push(problem.at(&text.path, text.line_at(secret.bytes.start)));
        }
    }
    findings
}
