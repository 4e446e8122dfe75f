//! `sessions --json`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use chrono::SecondsFormat;
use serde::Serialize;

use super::{DoubtsJson, document};
use crate::analysis::sessions::{FileBeside, Proof, SessionRow, Sessions};
use crate::load::SessionDetail;
use crate::model::{Amount, Doubt, Session};
use crate::present::text::sessions::runtime;
use crate::present::wording::{Say, msg};
use crate::text::mask;

#[derive(Serialize)]
struct SessionsJson<'a> {
    sessions: Vec<SessionJson<'a>>,
    problems: Vec<String>,
    note: String,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct SessionJson<'a> {
    key: &'a str,
    agent: &'a str,
    kind: Session,
    parent: Option<&'a str>,
    label: Option<Cow<'a, str>>,
    model: Option<Cow<'a, str>>,
    runtime: Option<&'a str>,
    last_run: Option<String>,
    deleted: bool,
    files: Vec<FileJson<'a>>,
    differs: bool,
    skills_differ: Option<bool>,
    tools_differ: bool,
    needs_new: bool,
    rules_hold: Option<bool>,
    #[serde(flatten)]
    detail: Option<DetailJson<'a>>,
}

#[derive(Serialize)]
struct FileJson<'a> {
    name: &'a str,
    path: &'a str,
    got_raw_chars: Option<usize>,
    got_injected_chars: Option<usize>,
    now_raw_chars: Option<usize>,
    now_injected_chars: Option<usize>,
    saved_since: bool,
}

#[derive(Serialize)]
struct DetailJson<'a> {
    inherited_denials: &'a [String],
    got_tools: Option<&'a [String]>,
    now_tools: Option<&'a [&'a str]>,
    called: Option<&'a BTreeMap<String, usize>>,
    prompt: Option<Cow<'a, str>>,
    diff: Option<Vec<LineJson<'a>>>,
}

#[derive(Serialize)]
struct LineJson<'a> {
    file: Option<&'a str>,
    side: &'static str,
    text: &'a str,
}

/// All of them, or `one` in full.
pub fn sessions(
    sessions: &Sessions,
    one: Option<(&SessionRow, &SessionDetail)>,
    doubts: &[Doubt],
) -> String {
    let of_one = one.iter().flat_map(|(_, detail)| &detail.activity.problems);
    document(SessionsJson {
        sessions: match one {
            Some((row, detail)) => vec![SessionJson {
                detail: Some(DetailJson::of(row, detail)),
                ..SessionJson::of(row, sessions)
            }],
            None => sessions
                .rows
                .iter()
                .map(|row| SessionJson::of(row, sessions))
                .collect(),
        },
        problems: sessions
            .problems
            .iter()
            .chain(of_one)
            .map(Say::english)
            .collect(),
        note: msg!("sessions-not-all-are-kept").english(),
        doubts: DoubtsJson::of(doubts),
    })
}

impl<'a> SessionJson<'a> {
    fn of(row: &'a SessionRow, sessions: &'a Sessions) -> Self {
        let SessionRow {
            stored, comparison, ..
        } = row;
        Self {
            key: &stored.key,
            agent: &stored.agent,
            kind: stored.kind(),
            parent: stored.parent(),
            label: stored.label.as_deref().map(mask),
            model: stored.model.as_deref().map(mask),
            runtime: runtime(row, sessions),
            last_run: stored
                .last_run
                .map(|time| time.to_rfc3339_opts(SecondsFormat::Millis, true)),
            deleted: stored.is_deleted,
            files: comparison
                .files
                .iter()
                .filter(|file| !file.is_absent())
                .map(FileJson::of)
                .collect(),
            differs: comparison.files_differ(),
            skills_differ: comparison.skills_differ(),
            tools_differ: comparison.tools_differ,
            needs_new: comparison.needs_new(),
            rules_hold: (comparison.proof != Proof::Untested)
                .then_some(comparison.proof == Proof::Holds),
            detail: None,
        }
    }
}

impl<'a> FileJson<'a> {
    fn of(file: &'a FileBeside) -> Self {
        let [got, now] =
            [file.got, file.now].map(|amount| amount.filter(|amount| !amount.is_missing));
        let injected = |amount: Option<Amount>| Some(amount?.injected?.0);
        Self {
            name: &file.name,
            path: &file.path,
            got_raw_chars: got.map(|amount| amount.raw.0),
            got_injected_chars: injected(got),
            now_raw_chars: now.map(|amount| amount.raw.0),
            now_injected_chars: injected(now),
            saved_since: file.has_changed(),
        }
    }
}

impl<'a> DetailJson<'a> {
    fn of(row: &'a SessionRow, detail: &'a SessionDetail) -> Self {
        let diff = detail.differences.as_ref().map(|differences| {
            let lines = differences.iter().map(|difference| LineJson {
                file: difference.file.as_deref(),
                side: if difference.is_real { "got" } else { "now" },
                text: &difference.line,
            });
            lines.collect()
        });
        Self {
            inherited_denials: row
                .stored
                .lineage
                .as_ref()
                .map_or(&[], |lineage| &lineage.denied),
            got_tools: row.stored.report.as_ref().map(|report| &*report.tools),
            now_tools: detail.tools.as_ref().map(|tools| &*tools.now),
            called: detail.activity.calls.as_ref(),
            prompt: detail.activity.prompt.as_deref().map(mask),
            diff,
        }
    }
}
