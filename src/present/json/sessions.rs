//! `sessions --json`.

use chrono::SecondsFormat;
use serde_json::{Value, json};

use super::{each, in_english, joined};
use crate::analysis::sessions::{FileBeside, SessionRow, Sessions};
use crate::load::SessionDetail;
use crate::present::text::sessions::runtime;
use crate::present::wording::{Say, msg};

/// All of them, or `one` in full.
pub fn sessions(sessions: &Sessions, one: Option<(&SessionRow, &SessionDetail)>) -> Value {
    let rows = match one {
        Some((row, detail)) => json!([joined(session(row, sessions), in_full(row, detail))]),
        None => each(&sessions.rows, |row| session(row, sessions)),
    };
    let of_one = one.iter().flat_map(|(_, detail)| &detail.activity.problems);
    let mut fields = json!({
        "sessions": null,
        "problems": in_english(sessions.problems.iter().chain(of_one)),
        "note": msg!("sessions-not-all-are-kept").english(),
    });
    // The macro would copy them, and there may be thousands.
    fields["sessions"] = rows;
    fields
}

fn session(row: &SessionRow, sessions: &Sessions) -> Value {
    let (stored, comparison) = (&row.stored, &row.comparison);
    json!({
        "key": stored.key,
        "agent": stored.agent,
        "kind": stored.kind(),
        "parent": stored.parent(),
        "label": stored.label,
        "model": stored.model,
        "runtime": runtime(row, sessions),
        "last_run": stored.last_run.map(|time| time.to_rfc3339_opts(SecondsFormat::Millis, true)),
        "deleted": stored.is_deleted,
        "files": each(comparison.files.iter().filter(|file| !file.is_absent()), file),
        "differs": comparison.files_differ(),
        "skills_differ": comparison.skills_differ(),
        "tools_differ": comparison.tools_differ,
        "needs_new": comparison.needs_new(),
        "rules_hold": comparison.agrees,
    })
}

fn file(file: &FileBeside) -> Value {
    let [got, now] = [file.got, file.now].map(|amount| amount.filter(|amount| !amount.is_missing));
    json!({
        "name": file.name,
        "path": file.path,
        "got_raw_chars": got.map(|amount| amount.raw),
        "got_injected_chars": got.and_then(|amount| amount.injected),
        "now_raw_chars": now.map(|amount| amount.raw),
        "now_injected_chars": now.and_then(|amount| amount.injected),
        "saved_since": file.has_changed(),
    })
}

fn in_full(row: &SessionRow, detail: &SessionDetail) -> Value {
    let diff = detail.differences.as_ref().map(|differences| {
        each(differences, |line| {
            json!({"file": line.file, "side": if line.is_real { "got" } else { "now" }, "text": line.line})
        })
    });
    json!({
        "inherited_denials": row.stored.lineage.as_ref().map_or(&[][..], |lineage| &lineage.denied),
        "got_tools": row.stored.report.as_ref().map(|report| &*report.tools),
        "now_tools": detail.tools.as_ref().map(|tools| &tools.now),
        "called": detail.activity.calls,
        "prompt": detail.activity.prompt,
        "diff": diff,
    })
}
