//! `json`, which is the whole inspection, and `check --format json`.

use chrono::SecondsFormat;
use serde_json::{Value, json};

use super::{each, name_of, release, runtime};
use crate::analysis::{Assessment, Tokens};
use crate::engine::Inspection;
use crate::engine::access::{ExecPolicy, Tool, is_access_assumed};
use crate::engine::bootstrap::{InjectedFile, LineKind};
use crate::engine::occasional::{Occasion, OccasionalLimit, OccasionalText};
use crate::engine::prompt::{Secrets, Section, Size, TextSource};
use crate::engine::skills::SkillEntry;
use crate::model::{RecordingProblem, Session, Snapshot, TurnDifference};
use crate::present::WordedFinding;
use crate::present::facts::allowlist;
use crate::present::wording::{Language, Message, Say, changed_settings};
use crate::rules::{Destination, Layout};
use crate::text::{Chars, LineRange, mask_setting};

pub fn inspection(assessment: &Assessment, counted: Option<&Tokens>, secrets: Secrets) -> Value {
    let (setup, prompt, limits) = (assessment.setup(), assessment.prompt(), &assessment.limits);
    json!({
        "mode": assessment.mode,
        "session": assessment.session,
        "spawn": (assessment.session == Session::Subagent).then(|| assessment.spawn.to_string()),
        "parent": setup.parent.as_ref().map(|parent| &parent.agent.id),
        "runtime": runtime(assessment),
        "agent": setup.agent.id,
        "workspace": setup.workspace.to_string_lossy(),
        "revision": assessment.snapshot.revision,
        "release": release(assessment),
        "limits": {
            "file": limits.file.value,
            "total": limits.total.value,
            "spent": assessment.injection.spent,
            "file_source": limits.file.source.english(),
            "total_source": limits.total.source.english(),
        },
        "prompt": assessment.text(secrets),
        "sections": each(prompt.sections.iter().zip(&assessment.weight().sections), section),
        "cache_boundary": prompt.cache_boundary,
        "files": each(&assessment.injection.files, |one| file(assessment, one, secrets)),
        "other_text": other_text(&assessment.snapshot),
        "skills": skills(assessment, secrets),
        "tools": each(&assessment.tools.tools, tool),
        "access": access(assessment),
        "findings": WordedFinding::all_of(assessment, Language::English),
        "last_turn": last_turn(assessment),
        "recording": recording(assessment),
        "tokens": counted.map(tokens),
    })
}

pub fn check(first: &Inspection, findings: &[WordedFinding], counted: Option<&Tokens>) -> Value {
    let mut fields = json!({"findings": findings, "last_turn": last_turn(first)});
    if let Some(counted) = counted {
        fields["tokens"] = tokens(counted);
    }
    fields
}

fn section((section, size): (&Section, &Size)) -> Value {
    let source = match section.source {
        TextSource::Unrecorded => TextSource::BuiltIn,
        other => other,
    };
    json!({
        "id": section.id,
        "title": section.title,
        "chars": section.printed_chars,
        "estimated_chars": size.is_estimate.then_some(size.chars),
        "source": name_of(source),
    })
}

fn file(inspection: &Inspection, file: &InjectedFile, secrets: Secrets) -> Value {
    // It is always absolute, which the heading is in only one layout.
    let path = match inspection.rules.assembler.layout {
        Layout::ProjectContext => file.heading.as_str().into(),
        Layout::Sections => file.path.to_string_lossy(),
    };
    let sent_in = match file.destination {
        _ if !file.is_printed() => None,
        Destination::SystemPrompt => Some("system-prompt"),
        Destination::DeveloperMessage => Some("developer-message"),
        Destination::BeforeMessage | Destination::OwnReading => Some("user-message"),
        Destination::MemoryTools | Destination::Nowhere => None,
    };
    json!({
        "name": file.name,
        "path": path,
        "relative_path": file.relative,
        "status": name_of(file.status),
        "reason": file.cause.as_ref().map(Say::english),
        "extra": file.is_extra,
        "spending_order": file.spending_rank,
        "raw_chars": file.raw_chars,
        "limit": file.limit(),
        "byte_limit": file.byte_limit().map(|bytes| json!({"used": bytes.used, "limit": bytes.limit})),
        "sent_in": sent_in,
        "budgeted": file.budgeted.as_ref().map(|body| secrets.in_body(file, body)),
        "injected_chars": file.injected_chars,
        "text": secrets.as_sent(file),
        "lost": file.map.lost,
        "digest_only": digest_lines(file),
    })
}

fn digest_lines(file: &InjectedFile) -> Vec<LineRange> {
    match &file.document {
        Some(document) if !file.map.digest.is_empty() => {
            let is_in_digest =
                |line: &usize| file.map.line_kind(document, *line) == Some(LineKind::Digest);
            LineRange::gather((1..=document.line_count()).filter(is_in_digest))
        }
        _ => Vec::new(),
    }
}

pub(super) fn other_text(snapshot: &Snapshot) -> Value {
    each(OccasionalText::all_of(snapshot), |text| {
        let kind = match text.occasion {
            Occasion::Reset => "startup-note",
            Occasion::Compaction => "post-compaction",
            Occasion::GatewayStart => "boot",
            Occasion::Heartbeat => "heartbeat-checklist",
            Occasion::OwnChat { .. } => "chat-prompt",
        };
        let limit = text.limit.map(|limit| match limit {
            OccasionalLimit::Own(chars) | OccasionalLimit::Shared(chars) => chars.0 as u64,
            OccasionalLimit::Bytes(bytes) => bytes,
        });
        json!({
            "kind": kind,
            "name": text.origin.english(),
            "path": text.path.to_string_lossy(),
            "when": text.occasion.english(),
            "chars": text.chars,
            "sent_chars": text.sent_chars(),
            "limit": limit,
            "limit_kind": text.limit.map(name_of),
        })
    })
}

fn skills(inspection: &Inspection, secrets: Secrets) -> Value {
    let listing = &inspection.skills;
    let entry = |skill: &SkillEntry| {
        let reasons = [skill.state.message()]
            .into_iter()
            .chain(skill.cause.iter().map(Say::message));
        json!({
            "name": skill.name,
            "listed": skill.state.is_listed(),
            "reason": Message::joined(reasons, ": ").english(),
            "state": name_of(skill.state),
            "path": skill.path.to_string_lossy(),
        })
    };
    json!({
        "catalog": listing.catalog.text.as_ref().map(|text| secrets.beside_files(text, listing)),
        "entries": each(&listing.skills, entry),
        "spent": listing.catalog.spent,
        "budget": listing.budget.value,
        "exact": !inspection.rules.borrows_skills,
    })
}

fn tool(tool: &Tool) -> Value {
    json!({
        "name": tool.name,
        "status": name_of(tool.status()),
        "rule": tool.rule.english(),
        "deferred": tool.deferred,
    })
}

pub(super) fn access(inspection: &Inspection) -> Value {
    let setup = inspection.setup();
    let policy = ExecPolicy::of(&inspection.snapshot, inspection.session);
    let sandbox = &setup.settings.sandbox;
    json!({
        "exact": !inspection.rules.borrows_access && !is_access_assumed(setup),
        "session_key": setup.key_for(inspection.session).to_string(),
        "exec": {
            "host": setup.settings.exec.host.written,
            "security": policy.security.value.to_string(),
            "ask": policy.ask.value.to_string(),
            "ask_fallback": policy.fallback.value.to_string(),
            "allowlist": allowlist(&inspection.snapshot, Language::English),
        },
        "sandbox": {
            "active": inspection.is_sandboxed(),
            "mode": sandbox.mode.written,
            "backend": sandbox.backend.written,
            "scope": sandbox.scope.written,
            "network": sandbox.network.value,
            "workspace_access": sandbox.access.value.to_string(),
            "binds": each(&sandbox.binds, |bind| mask_setting(bind).into()),
        },
    })
}

fn last_turn(inspection: &Inspection) -> Option<Value> {
    let turn = inspection.turn().last_real()?;
    let difference = |difference: &TurnDifference| {
        let name = match difference {
            TurnDifference::Limit { kind, .. } => Some(kind.config_key()),
            TurnDifference::SkillLeftOut { skill: name }
            | TurnDifference::SkillAdded { skill: name }
            | TurnDifference::ToolAdded { tool: name } => Some(name.as_str()),
            _ => difference.file(),
        };
        json!({"kind": name_of(difference), "name": name, "message": difference.english()})
    };
    Some(json!({
        "at": turn.at.to_rfc3339_opts(SecondsFormat::Secs, true),
        "session_key": turn.key,
        "agrees": turn.agrees(),
        "differences": each(&turn.differences, difference),
    }))
}

fn recording(inspection: &Inspection) -> Option<Value> {
    let recording = inspection.recording()?;
    let stale = match inspection.recording_problem() {
        Some(RecordingProblem::SettingsChanged { keys }) => Some(changed_settings(keys).english()),
        _ => None,
    };
    Some(json!({
        "recorded_at": recording.recorded_at,
        "imported": recording.imported,
        "stale": stale,
        "left_out": recording.left_out,
        "tool_schemas": each(inspection.schemas(), |tool| json!({"name": tool.name, "chars": Chars::of(&tool.json)})),
    }))
}

fn tokens(tokens: &Tokens) -> Value {
    json!({
        "vocabulary": tokens.vocabulary,
        "total": tokens.total,
        "context_window": tokens.context_window,
        "sections": tokens.sections,
        "files": tokens.files,
        "tool_schemas": tokens.tool_schemas,
        "unseen": tokens.other_sections + tokens.unseen_skills,
    })
}
