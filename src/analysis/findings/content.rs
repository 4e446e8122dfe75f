//! What is in a file: its encoding, text that is rewritten away, and secrets.

use super::{Finding, FindingId, Severity};
use crate::engine::bootstrap::{InjectedFile, Injection, SpanKind, Survival, Turn};
use crate::engine::inspection::Inspection;
use crate::engine::skills::SkillEntry;
use crate::model::view::Session;
use crate::rules::Rewrite;
use crate::text::{LineRange, listing, secrets_in, trim, trim_start};

/// Beyond this many in one file, more findings would only bury the rest.
const MOST_SECRETS: usize = 50;
const MOVE_SECRET: &str = "Move it to an environment variable or a credential store, and replace the key.";

pub fn encoding(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let (encoding, line) = file.document.as_ref()?.misread?;
        let message = format!(
            "{} looks like {encoding}. It is read as UTF-8, so it reaches the model as garbage.",
            file.relative
        );
        Some(
            Finding::new(FindingId::FileEncoding, Severity::Error, &file.path, line)
                .saying(message, "Save it as UTF-8."),
        )
    };
    inspection.injection.in_spending_order().into_iter().filter_map(finding).collect()
}

pub fn rewritten(inspection: &Inspection) -> Vec<Finding> {
    let project = inspection.snapshot.gates.project.as_ref();
    let project = project
        .map_or("no project is active outside a git repository".into(), |key| format!("the active project is {key}"));
    let finding = |file: &InjectedFile, are_entries: bool| {
        let document = file.document.as_ref()?;
        let is_of_kind =
            |fate| matches!(fate, SpanKind::Rewritten(rewrite) if (rewrite == Rewrite::ProjectFilter) == are_entries);
        let worded = file.map.spans.iter().filter(|span| is_of_kind(span.kind)).filter_map(|span| {
            let text = &document.text()[span.bytes.clone()];
            let start = span.bytes.end - trim_start(text).len();
            (start < span.bytes.end).then(|| document.lines_of(&(start..start + trim(text).len())))
        });
        let lines = LineRange::gather(worded.flat_map(LineRange::lines));
        let (name, first, described) = (&file.relative, lines.first()?.first_line, LineRange::describe(&lines));
        Some(match are_entries {
            true => Finding::new(FindingId::TextRewritten, Severity::Warning, &file.path, first).saying(
                format!("The project filter deletes {described} of {name}: those entries are tagged for a project, and {project}."),
                "Remove the `<!-- project: … -->` comment from entries that should always be remembered.",
            ),
            false => Finding::new(FindingId::TextRewritten, Severity::Note, &file.path, first).saying(
                format!("OpenClaw deletes or replaces its own boilerplate at {described} of {name}."),
                "Delete it from the file: it spends budget and never reaches the model.",
            ),
        })
    };
    inspection
        .injection
        .printed()
        .flat_map(|file| [true, false].map(|are_entries| finding(file, are_entries)))
        .flatten()
        .collect()
}

pub fn secrets_in_skills(inspection: &Inspection) -> Vec<Finding> {
    let finding = |skill: &SkillEntry| {
        let secret = secrets_in(skill.description.as_ref()?).into_iter().next()?;
        let message = format!(
            "The description of the skill {} holds what looks like {}. Every session that lists skills gets it.",
            skill.name, secret.kind
        );
        Some(Finding::new(FindingId::SecretInPrompt, Severity::Error, &skill.path, 1).saying(message, MOVE_SECRET))
    };
    inspection.skills.listed().filter_map(finding).collect()
}

pub fn secrets(inspection: &Inspection) -> Vec<Finding> {
    let has_secret = |file: &&InjectedFile| file.document.as_ref().is_some_and(|document| !document.secrets.is_empty());
    let holders: Vec<&InjectedFile> = inspection.injection.files.iter().filter(has_secret).collect();
    if holders.is_empty() {
        return Vec::new();
    }
    let everyone = Session::ALL
        .map(|session| (session, Injection::of(Turn::usual(&inspection.snapshot, &inspection.limits, session))));
    let mut findings = Vec::new();
    for (file, document) in holders.into_iter().filter_map(|file| Some((file, file.document.as_ref()?))) {
        let copies =
            everyone.iter().filter_map(|(session, injection)| Some((*session, injection.file(&file.relative)?)));
        let copies: Vec<_> =
            copies.filter(|(_, copy)| copy.spending_rank.is_some() && copy.held_back.is_none()).collect();
        for secret in document.secrets.iter().take(if copies.is_empty() { 0 } else { MOST_SECRETS }) {
            let reached = copies.iter().filter(|(_, copy)| copy.survival(&secret.bytes) != Survival::Lost);
            let sessions = listing(reached.map(|(session, _)| session.to_string()), 4);
            let reach = match sessions.as_str() {
                "" => "No session gets it today, because that part is cut, but an edit can bring it back.".into(),
                _ => format!("These sessions send it to the model's provider on every turn: {sessions}."),
            };
            findings.push(
                Finding::new(
                    FindingId::SecretInPrompt,
                    Severity::Error,
                    &file.path,
                    document.line_at(secret.bytes.start),
                )
                .saying(format!("{} holds what looks like {}. {reach}", file.relative, secret.kind), MOVE_SECRET),
            );
        }
    }
    findings
}
