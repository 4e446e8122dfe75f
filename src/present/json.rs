//! The JSON formats. Within `format` 1, fields are added and never removed or retyped.

use serde::Serialize;
use serde_json::{Value, json};

use crate::analysis::audit::{Audit, Match};
use crate::analysis::findings::Finding;
use crate::analysis::tokens::Tokens;
use crate::engine::access::{Answer, ExecPolicy, Sandbox};
use crate::engine::bootstrap::{Body, InjectedFile, LineKind};
use crate::engine::inspection::Inspection;
use crate::text::{Chars, LineRange};

const FORMAT: u32 = 1;

fn document(fields: impl Serialize) -> String {
    let mut object = serde_json::Map::from_iter([("format".to_owned(), FORMAT.into())]);
    if let Ok(Value::Object(fields)) = serde_json::to_value(fields) {
        object.extend(fields);
    }
    // JSON leaves DEL and the C1 controls as they are, and some terminals act on them.
    let text = format!("{:#}", Value::Object(object));
    let is_risky = |letter: char| ('\u{7F}'..='\u{9F}').contains(&letter);
    let escaped = |letter: char| if is_risky(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() };
    if text.contains(is_risky) { text.chars().map(escaped).collect() } else { text }
}

fn release(inspection: &Inspection) -> Value {
    let snapshot = &inspection.snapshot;
    json!({
        "name": snapshot.release.name.to_string(),
        "evidence": snapshot.release.evidence.sentence(),
        "exact": snapshot.rules.stand_in.is_none(),
    })
}

pub fn inspection(inspection: &Inspection, tokens: Option<&Tokens>) -> String {
    let Inspection { snapshot, limits, skills, .. } = inspection;
    let (prompt, rules) = (inspection.assembled(), &snapshot.rules);
    let entries = skills.skills.iter().map(|skill| {
        let reason = skill.cause.as_ref().map_or(skill.state.label().to_owned(), |cause| format!("{}: {cause}", skill.state.label()));
        json!({"name": skill.name, "listed": skill.state.is_listed(), "reason": reason, "state": skill.state, "path": skill.path.to_string_lossy()})
    });
    let recording = inspection.recording().map(|recording| {
        let schemas = recording.tools.iter().map(|tool| json!({"name": tool.name, "chars": Chars::of(&tool.json)}));
        json!({
            "recorded_at": recording.recorded_at,
            "imported": recording.imported,
            "stale": snapshot.recordings.staleness(inspection.session),
            "left_out": recording.left_out,
            "tool_schemas": schemas.collect::<Value>(),
        })
    });
    document(json!({
        "mode": inspection.mode,
        "session": inspection.session,
        "agent": snapshot.setup.agent.id,
        "workspace": snapshot.workspace().to_string_lossy(),
        "release": release(inspection),
        "assumptions": inspection.assumptions(),
        "limits": {
            "file": limits.file.value,
            "total": limits.total.value,
            "spent": inspection.injection.spent,
            "file_source": limits.file.source.to_string(),
            "total_source": limits.total.source.to_string(),
        },
        "prompt": inspection.prompt(),
        "sections": prompt.sections,
        "cache_boundary": prompt.cache_boundary,
        "files": inspection.injection.files.iter().map(|one| file(inspection, one)).collect::<Value>(),
        "skills": {
            "catalog": skills.catalog.text,
            "entries": entries.collect::<Value>(),
            "spent": skills.catalog.spent,
            "budget": skills.budget.value,
            "exact": !rules.approximates(&rules.skills.release),
        },
        "tools": inspection.tools.tools,
        "access": access(inspection),
        "findings": inspection.findings(),
        "recording": recording,
        "tokens": tokens,
    }))
}

fn file(inspection: &Inspection, file: &InjectedFile) -> Value {
    let lines_that_are =
        |fate: LineKind| {
            let document = file.document.as_ref().filter(|_| !file.map.digest.is_empty());
            LineRange::gather(document.into_iter().flat_map(|text| {
                (1..=text.line_count()).filter(move |line| file.map.line_kind(text, *line) == Some(fate))
            }))
        };
    let is_named_alone = inspection.snapshot.rules.is_standalone();
    json!({
        "name": file.name,
        "path": if is_named_alone { file.path.to_string_lossy() } else { file.heading.as_str().into() },
        "relative_path": file.relative,
        "status": file.status,
        "reason": file.cause,
        "extra": file.is_extra,
        "spending_order": file.spending_rank,
        "raw_chars": file.raw_chars,
        "limit": file.limit(),
        "budgeted": file.budgeted.as_ref().map(Body::text),
        "injected_chars": file.injected_chars,
        "text": file.body.as_ref().map(Body::text),
        "lost": file.map.lost,
        "digest_only": lines_that_are(LineKind::Digest),
    })
}

fn access(inspection: &Inspection) -> Value {
    let snapshot = &inspection.snapshot;
    let (exec, sandbox) = (ExecPolicy::of(snapshot), Sandbox::of(snapshot, inspection.session));
    json!({
        "exact": !snapshot.rules.approximates(&snapshot.rules.access.release) && !snapshot.access_is_assumed(),
        "session_key": snapshot.key_for(inspection.session).to_string(),
        "exec": {
            "host": exec.host.value,
            "security": exec.security.value.to_string(),
            "ask": exec.ask.value.to_string(),
            "ask_fallback": exec.fallback.value.to_string(),
            "allowlist": super::access::allowlist(snapshot),
        },
        "sandbox": {
            "active": sandbox.is_active,
            "mode": sandbox.mode.value,
            "backend": sandbox.backend.value,
            "scope": sandbox.scope.value,
            "network": sandbox.network.value,
            "workspace_access": sandbox.access.value.label(),
            "binds": sandbox.binds,
        },
    })
}

pub fn findings(findings: &[&Finding]) -> String {
    document(json!({ "findings": findings }))
}

pub fn answer(answer: &Answer) -> String {
    document(answer)
}

pub fn audit(audit: &Audit) -> String {
    let sessions = audit.sessions.iter().map(|one| json!({"session": one.session, "mode": one.mode, "chars": one.assembled().chars(), "access": access(one)}));
    let main = &audit.sessions[0];
    document(
        json!({"release": release(main), "assumptions": main.assumptions(), "sessions": sessions.collect::<Value>(), "rows": audit.rows}),
    )
}

pub fn matches(matches: &[Match]) -> String {
    document(json!({ "matches": matches }))
}
