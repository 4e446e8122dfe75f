//! What sessions have done: the tools that they called, and the last prompt of one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::store::Store;
use crate::analysis::real_prompt::live::LiveTurn;
use crate::host::{DATABASE, Database, Disk, Files};
use crate::model::{Activity, KeptTurn, Setup, StoreProblem, StoredSession, Unread};

/// Of a transcript or a trace, only the end is read.
const MOST_LOG_BYTES: u64 = 32 << 20;
/// What an agent calls is told from the ends of its latest transcripts.
const SAMPLED_TRANSCRIPTS: usize = 30;
const SAMPLED_BYTES: u64 = 1 << 20;
const MOST_TRANSCRIPTS: usize = 100_000;
/// A deferred tool is logged as itself too.
const DEFERRED_CALL: &str = "tool_call";

type Calls = BTreeMap<String, usize>;

#[derive(Deserialize)]
struct TranscriptLine {
    message: Message,
}

#[derive(Deserialize)]
struct Message {
    content: Vec<Block>,
}

#[derive(Deserialize)]
struct Block {
    #[serde(rename = "type")]
    kind: String,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TraceLine {
    session_id: String,
    system: String,
}

/// `setup` is that of the session's agent, if the config still has it.
pub fn activity_of(session: &StoredSession, state: &Path, setup: Option<&Setup>) -> Activity {
    let store = setup.map_or_else(|| Store::usual(state, &session.agent), Store::of);
    let mut problems = Vec::new();
    let audit = state.join(DATABASE);
    // Each run of a cron job has a key of its own.
    let audited = audited_calls(&audit, &session.key, &format!("{}:run:", session.key));
    let mut calls = or_note(audited, &audit, &mut problems);
    let mut prompt = None;
    if let Some(id) = &session.id {
        if let Some(transcript) = store.beside("", id, "jsonl") {
            let read = Disk.last_lines(&transcript, MOST_LOG_BYTES).map(|text| {
                Some(calls_in(&text)).filter(|calls| !calls.is_empty() || !is_torn(&text))
            });
            calls = or_note(read, &transcript, &mut problems).or(calls);
        }
        let kept = Database::ask(&store.database, |database| database.last_system_prompt(id));
        prompt = or_note(kept, &store.database, &mut problems).or_else(|| {
            let trace = state.join("logs/cache-trace.jsonl");
            let read = Disk.last_lines(&trace, MOST_LOG_BYTES);
            let traced = read.map(|text| last_traced_prompt(&text, id));
            or_note(traced, &trace, &mut problems)
        });
    }
    // In place of a long prompt, OpenClaw may store a notice of one line.
    let prompt = prompt.filter(|prompt| prompt.contains('\n'));
    Activity {
        calls,
        prompt,
        problems,
    }
}

/// `None` too for a prompt that was so long that OpenClaw kept only its length.
pub fn in_trajectory(turn: &KeptTurn, setup: &Setup) -> Option<LiveTurn> {
    let time = turn.time.timestamp_millis();
    let ask = |database: &Database| database.turn_running(&turn.session, time);
    serde_json::from_str(&Database::ask(&Store::of(setup).database, ask).ok()??).ok()
}

/// The tools that the agent has called of late. `None` if there is no record to tell from.
pub fn recent_calls(setup: &Setup) -> Option<Calls> {
    let prefix = format!("agent:{}:", setup.agent.id);
    if let Ok(Some(calls)) = audited_calls(&setup.places.state.join(DATABASE), "", &prefix) {
        return Some(calls);
    }
    let folder = Store::of(setup).json.with_file_name("");
    let mut transcripts = Disk.paths_in(&folder, MOST_TRANSCRIPTS);
    transcripts.retain(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
    transcripts.sort_by_cached_key(|path| Reverse(Disk.modified(path)));
    let latest = transcripts.iter().take(SAMPLED_TRANSCRIPTS);
    let texts: Vec<String> = latest
        .filter_map(|path| Disk.last_lines(path, SAMPLED_BYTES).ok())
        .collect();
    let text = texts.join("\n");
    (!texts.is_empty() && !is_torn(&text)).then(|| calls_in(&text))
}

fn or_note<T>(
    read: Result<Option<T>, Unread>,
    path: &Path,
    problems: &mut Vec<StoreProblem>,
) -> Option<T> {
    read.unwrap_or_else(|cause| {
        problems.extend(StoreProblem::of(path, cause.into()));
        None
    })
}

fn audited_calls(database: &Path, key: &str, prefix: &str) -> Result<Option<Calls>, Unread> {
    let mut calls = Database::ask(database, |database| database.tool_calls(key, prefix))?;
    if let Some(calls) = &mut calls {
        calls.remove(DEFERRED_CALL);
    }
    Ok(calls)
}

/// A torn line may have been a call to any tool, so such a transcript cannot show that one went unused.
fn is_torn(transcript: &str) -> bool {
    let is_whole =
        |line: &str| line.trim().is_empty() || serde_json::from_str::<IgnoredAny>(line).is_ok();
    !transcript.lines().all(is_whole)
}

fn calls_in(transcript: &str) -> Calls {
    let lines = transcript.lines().filter(|line| line.contains("toolCall"));
    let mut calls = Calls::new();
    for line in lines.filter_map(|line| serde_json::from_str::<TranscriptLine>(line).ok()) {
        let blocks = line.message.content.into_iter();
        for name in blocks
            .filter(|block| block.kind == "toolCall")
            .filter_map(|block| block.name)
        {
            *calls.entry(name).or_default() += 1;
        }
    }
    calls
}

fn last_traced_prompt(trace: &str, session_id: &str) -> Option<String> {
    let lines = trace.lines().rev().filter(|line| line.contains(session_id));
    let mut traced = lines.filter_map(|line| serde_json::from_str::<TraceLine>(line).ok());
    Some(traced.find(|line| line.session_id == session_id)?.system)
}
