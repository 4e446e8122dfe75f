//! From a session's JSON to what we keep of it.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use std::collections::HashMap;

use crate::host::SessionRow;
use crate::model::{
    Amount, Lineage, NameList, PermissionMode, PromptReport, ReportedFile, Session, SessionKey,
    Spawn, StoredSession,
};
use crate::rules::AGENTS;
use crate::text::Chars;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry<'a> {
    session_id: Option<String>,
    updated_at: Option<f64>,
    label: Option<String>,
    model_provider: Option<String>,
    model: Option<String>,
    agent_harness_id: Option<String>,
    spawned_by: Option<String>,
    spawn_depth: Option<usize>,
    spawned_cwd: Option<String>,
    forked_from_parent: Option<bool>,
    #[serde(borrow)]
    inherited_tool_deny: Option<&'a RawValue>,
    inherited_tool_allow: Option<&'a RawValue>,
    permission_mode: Option<String>,
    skills_snapshot: Option<SkillsSnapshot<'a>>,
    system_prompt_report: Option<Report<'a>>,
}

impl<'a> Entry<'a> {
    /// Wherever the row keeps each part.
    pub fn of(row: &SessionRow<'a>) -> serde_json::Result<Self> {
        let mut entry: Self = serde_json::from_str(row.entry)?;
        if let Some(report) = row.report {
            entry.system_prompt_report = serde_json::from_str(report)?;
        }
        if let Some(skills) = row.skills {
            entry.skills_snapshot = serde_json::from_str(skills)?;
        }
        Ok(entry)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SkillsSnapshot<'a> {
    #[serde(borrow)]
    prompt: Option<&'a RawValue>,
    prompt_ref: Option<BlobName>,
}

#[derive(Deserialize)]
struct BlobName {
    hash: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    generated_at: Option<f64>,
    workspace_dir: Option<String>,
    #[serde(borrow)]
    injected_workspace_files: &'a RawValue,
    tools: Option<&'a RawValue>,
    skills: Option<&'a RawValue>,
    provider: Option<String>,
    model: Option<String>,
    bootstrap_max_chars: Option<Chars>,
    bootstrap_total_max_chars: Option<Chars>,
    system_prompt: Option<PromptSize>,
}

#[derive(Deserialize)]
struct PromptSize {
    chars: Option<Chars>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    name: String,
    path: String,
    missing: Option<bool>,
    raw_chars: Chars,
    injected_chars: Option<Chars>,
    truncated: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entries {
    entries: Vec<Named>,
    #[serde(default)]
    prompt_chars: Chars,
}

/// A tool or a skill.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Named {
    name: String,
    #[serde(default)]
    summary_chars: Chars,
    #[serde(default)]
    schema_chars: Chars,
}

#[derive(Clone, Default)]
struct Listed {
    names: NameList,
    chars: Arc<[(String, Chars)]>,
    prompt_chars: Chars,
}

impl Entries {
    fn listed(self) -> Listed {
        let name = |entry: &Named| entry.name.clone();
        let size = |entry: &Named| (name(entry), entry.summary_chars + entry.schema_chars);
        Listed {
            names: self.entries.iter().map(name).collect(),
            chars: self.entries.iter().map(size).collect(),
            prompt_chars: self.prompt_chars,
        }
    }
}

/// What has been parsed, by its JSON. A `T` shares its contents with its clones.
#[derive(Default)]
struct Parsed<T>(HashMap<Box<str>, Option<T>>);

impl<T: Clone> Parsed<T> {
    fn get_or(&mut self, text: &str, make: impl FnOnce() -> Option<T>) -> Option<T> {
        match self.0.get(text) {
            Some(known) => known.clone(),
            None => self.0.entry(text.into()).or_insert(make()).clone(),
        }
    }

    fn get<J: DeserializeOwned>(
        &mut self,
        json: Option<&RawValue>,
        convert: fn(J) -> T,
    ) -> Option<T> {
        let text = json?.get();
        self.get_or(text, || serde_json::from_str(text).ok().map(convert))
    }
}

/// Thousands of sessions repeat a few catalogs and lists, which are parsed and kept once.
#[derive(Default)]
pub struct EntryReader {
    catalogs: Parsed<Arc<str>>,
    files: Parsed<Arc<[ReportedFile]>>,
    names: Parsed<NameList>,
    listed: Parsed<Listed>,
}

fn time_of(milliseconds: f64) -> Option<DateTime<Utc>> {
    DateTime::from_timestamp_millis(milliseconds as i64)
}

impl EntryReader {
    /// `blob` reads a catalog that is kept apart, by its hash.
    pub fn session(
        &mut self,
        key: &str,
        agent: &str,
        entry: Entry,
        blob: impl Fn(&str) -> Option<String>,
    ) -> StoredSession {
        let report = entry
            .system_prompt_report
            .and_then(|report| self.report(report));
        let catalog = entry
            .skills_snapshot
            .and_then(|skills| match skills.prompt_ref {
                Some(BlobName { hash }) => {
                    self.catalogs.get_or(&hash, || blob(&hash).map(Arc::from))
                }
                None => self.catalogs.get::<String>(skills.prompt, Arc::from),
            });
        let lineage = entry.spawned_by.map(|parent| {
            let spawn = if SessionKey::parse(key, agent).session() != Session::Subagent {
                Spawn::Visible
            } else if report.as_ref().is_some_and(|report| report.is_light) {
                Spawn::Light
            } else if entry.forked_from_parent == Some(true) {
                Spawn::Fork
            } else {
                Spawn::Plain
            };
            Lineage {
                parent,
                depth: entry.spawn_depth.unwrap_or(1),
                spawn,
                denied: self.list(entry.inherited_tool_deny),
                allowed: self.list(entry.inherited_tool_allow),
            }
        });
        StoredSession {
            key: key.to_owned(),
            agent: agent.to_owned(),
            id: entry.session_id,
            label: entry.label,
            folder: entry.spawned_cwd,
            model: qualified(entry.model_provider, entry.model),
            permission_mode: entry
                .permission_mode
                .map(|mode| mode.parse().unwrap_or(PermissionMode::Unknown)),
            runtime: entry.agent_harness_id,
            last_run: report
                .as_ref()
                .and_then(|report| report.at)
                .or(entry.updated_at.and_then(time_of)),
            lineage,
            is_deleted: false,
            catalog,
            report,
        }
    }

    fn list(&mut self, json: Option<&RawValue>) -> NameList {
        self.names
            .get::<Vec<String>>(json, Arc::from)
            .unwrap_or_default()
    }

    fn report(&mut self, report: Report) -> Option<PromptReport> {
        let files = self
            .files
            .get(Some(report.injected_workspace_files), |files: Vec<File>| {
                files.into_iter().map(File::reported).collect()
            })?;
        let tools = self
            .listed
            .get(report.tools, Entries::listed)
            .unwrap_or_default();
        let skills = self.listed.get(report.skills, Entries::listed);
        let is_limit = |limit: &Chars| *limit > Chars::ZERO;
        Some(PromptReport {
            at: report.generated_at.and_then(time_of),
            workspace: report.workspace_dir.unwrap_or_default(),
            // A usual turn lists this file even when it is missing.
            is_light: files.iter().all(|file| file.name != AGENTS),
            files,
            tools: tools.names,
            tool_chars: tools.chars,
            model: qualified(report.provider, report.model),
            file_limit: report.bootstrap_max_chars.filter(is_limit),
            total_limit: report.bootstrap_total_max_chars.filter(is_limit),
            prompt_chars: report.system_prompt.and_then(|prompt| prompt.chars),
            catalog_chars: skills
                .as_ref()
                .map_or(Chars::ZERO, |skills| skills.prompt_chars),
            skills: skills.map(|skills| skills.names),
        })
    }
}

fn qualified(provider: Option<String>, model: Option<String>) -> Option<String> {
    match (provider, model) {
        (Some(provider), Some(model)) => Some(format!("{provider}/{model}")),
        (_, model) => model,
    }
}

impl File {
    fn reported(self) -> ReportedFile {
        ReportedFile {
            name: self.name,
            path: self.path,
            amount: Amount {
                raw: self.raw_chars,
                injected: self.injected_chars,
                is_missing: self.missing == Some(true),
                is_cut: self.truncated == Some(true),
            },
        }
    }
}
