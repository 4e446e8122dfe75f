//! Reading sessions, spawns and jobs from OpenClaw's databases. They hold keys and chat too, so
//! every query names its columns.

use std::collections::BTreeMap;

use rusqlite::{Row, params_from_iter};

use super::Database;
use crate::model::{Unread, chat_of};

/// A session's JSON, with the parts that later releases keep in a table of their own.
#[derive(Default)]
pub struct SessionRow<'a> {
    pub key: &'a str,
    pub entry: &'a str,
    pub report: Option<&'a str>,
    pub skills: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    All,
    /// The index finds it, however many there are.
    Key(&'a str),
    KeyInAnyCase(&'a str),
}

/// A spawn, as the task ledger has it.
pub struct SpawnRow {
    pub child: String,
    pub parent: Option<String>,
    pub label: Option<String>,
    /// In milliseconds since the epoch.
    pub time: Option<i64>,
}

impl Database {
    /// Returns whether sessions are kept here.
    pub fn sessions(
        &self,
        wanted: Wanted,
        mut take: impl FnMut(SessionRow),
    ) -> Result<bool, Unread> {
        let (condition, key) = match wanted {
            Wanted::All => ("true", None),
            Wanted::Key(key) => ("session_key = ?", Some(key)),
            Wanted::KeyInAnyCase(key) => ("session_key = ? collate nocase", Some(key)),
        };
        let has_parts = self.has("session_entry_snapshots")?;
        let [report, skills] = ["systemPromptReport", "skillsSnapshot"].map(|field| {
            if has_parts {
                format!("(select value_json from session_entry_snapshots where session_key = session_nodes.session_key and field = '{field}')")
            } else {
                "null".into()
            }
        });
        let query = format!(
            "select session_key, entry_json, {report}, {skills} from session_nodes where {condition}"
        );
        let taken = self.rows("session_nodes", &query, params_from_iter(key), |row| {
            take(SessionRow {
                key: row.get_ref(0)?.as_str()?,
                entry: row.get_ref(1)?.as_str().unwrap_or_default(),
                report: row.get_ref(2)?.as_str().ok(),
                skills: row.get_ref(3)?.as_str().ok(),
            });
            Ok(())
        })?;
        Ok(taken.is_some())
    }

    pub fn spawns(&self) -> Result<Vec<SpawnRow>, Unread> {
        let query = "select child_session_key, owner_key, label, coalesce(ended_at, created_at) from task_runs where runtime = 'subagent' and child_session_key is not null order by created_at desc";
        let spawn = |row: &Row| {
            Ok(SpawnRow {
                child: row.get(0)?,
                parent: row.get(1)?,
                label: row.get(2)?,
                time: row.get(3)?,
            })
        };
        let spawns = self.rows("task_runs", query, [], spawn)?;
        Ok(spawns.unwrap_or_default())
    }

    /// The JSON of each job. `None` if jobs are not kept here.
    pub fn jobs(&self) -> Result<Option<Vec<String>>, Unread> {
        let query = "select job_json from cron_jobs";
        self.rows("cron_jobs", query, [], |row| row.get(0))
    }

    /// How often each tool was called by the session with this key, and by those whose keys start
    /// with `prefix`. `None` if the audit log has nothing of them.
    pub fn tool_calls(
        &self,
        key: &str,
        prefix: &str,
    ) -> Result<Option<BTreeMap<String, usize>>, Unread> {
        let query = "select iif(action = 'tool.action.started', tool_name, null), count(*) from audit_events where session_key = ?1 or (session_key >= ?2 and session_key < ?2 || char(1114111)) group by 1";
        let mut calls: Option<BTreeMap<String, usize>> = None;
        self.rows("audit_events", query, [key, prefix], |row| {
            let calls = calls.get_or_insert_default();
            if let Some(tool) = row.get(0)? {
                calls.insert(tool, row.get::<_, u32>(1)? as usize);
            }
            Ok(())
        })?;
        Ok(calls)
    }

    /// Each message's session and text, from the index that `sessions_search` uses. Returns whether chats are kept here.
    pub fn messages(&self, mut take: impl FnMut(&str, &str)) -> Result<bool, Unread> {
        let query = "select session_key, c0 from session_transcript_fts_content join session_windows on session_id = c1";
        let taken = self.rows("session_transcript_fts_content", query, [], |row| {
            let text = row.get_ref(1)?.as_str().unwrap_or_default();
            take(row.get_ref(0)?.as_str()?, text);
            Ok(())
        })?;
        Ok(taken.is_some())
    }

    /// `None` too if the last was so long that OpenClaw kept only its length.
    pub fn last_system_prompt(&self, session_id: &str) -> Result<Option<String>, Unread> {
        let query = "select iif(json_type(event_json, '$.data.systemPrompt') = 'text', event_json ->> '$.data.systemPrompt', null) from trajectory_runtime_events where session_id = ? and iif(json_valid(event_json), event_json ->> 'type', null) = 'prompt.submitted' order by seq desc limit 1";
        let prompt = self.value("trajectory_runtime_events", query, [session_id])?;
        Ok(prompt.flatten())
    }

    /// The JSON of the turn that was running in a chat at a time in milliseconds, in the form of a `LiveTurn`.
    pub fn turn_running(&self, key: &str, time: i64) -> Result<Option<String>, Unread> {
        let query = "select json_object('prompt', event_json -> '$.data.systemPrompt', 'api', event_json -> 'modelApi', 'chat', event_json ->> '$.data.prompt')
            from session_windows join trajectory_runtime_events as sent using (session_id)
            where session_key in (?1, ?2) and sent.created_at <= ?3
                and run_id in (select run_id from trajectory_runtime_events where session_id = sent.session_id and created_at >= ?3)
                and iif(json_valid(event_json), event_json ->> 'type', null) = 'prompt.submitted'
            order by sent.created_at desc limit 1";
        self.value(
            "trajectory_runtime_events",
            query,
            (key, chat_of(key), time),
        )
    }
}
