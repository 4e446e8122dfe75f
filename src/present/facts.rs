//! Exec approvals and the sandbox as lists of facts, for `audit` and the inspector.

use crate::text::flush_left;
use std::fmt::Display;

use super::styled::Styled;
use super::tone::Tone;
use super::wording::{AccessName, AccessNote, AccessValue, Language, List, Say};
use crate::engine::Inspection;
use crate::engine::access::{ExecPolicy, Sandbox, Verdict};
use crate::model::{AllowEntry, Choice, Snapshot, Sourced};
use crate::text::mask;

pub const FACT_NAME_WIDTH: usize = 18;

pub struct Fact {
    name: String,
    value: String,
    /// Where it was set, or what it means.
    pub note: String,
}

impl Fact {
    pub fn new(name: String, value: &str, note: String) -> Self {
        Self {
            name,
            value: mask(value).into_owned(),
            note,
        }
    }

    pub fn setting(name: impl Say, setting: &Sourced<impl Display>, language: Language) -> Self {
        Self::new(
            name.say(language),
            &setting.value.to_string(),
            setting.source.say(language),
        )
    }

    pub fn line(&self) -> Styled {
        Styled::new(Tone::Plain, flush_left(&self.name, FACT_NAME_WIDTH))
            .and(Tone::Strong, flush_left(&self.value, 10))
            .and(Tone::Dim, format!("  {}", self.note))
    }
}

struct FactList {
    facts: Vec<Fact>,
    language: Language,
}

impl FactList {
    fn add(&mut self, name: AccessName, value: &str, note: Option<AccessNote>) {
        let note = note.map(|note| note.say(self.language)).unwrap_or_default();
        self.facts
            .push(Fact::new(name.say(self.language), value, note));
    }

    fn state(&mut self, name: AccessName, value: AccessValue, note: Option<AccessNote>) {
        self.add(name, &value.say(self.language), note);
    }

    fn setting(&mut self, name: AccessName, setting: &Sourced<impl Display>) {
        self.facts.push(Fact::setting(name, setting, self.language));
    }

    fn choice<T>(&mut self, name: AccessName, choice: &Choice<T>) {
        self.setting(name, &Sourced::new(&choice.written, choice.source.clone()));
    }
}

/// An argument pattern is not shown: it may spell out a command line, with whatever was on it.
pub fn allowlist(snapshot: &Snapshot, language: Language) -> Vec<String> {
    let shown = |entry: &AllowEntry| {
        let pattern = mask(&entry.pattern);
        match entry.arg_pattern {
            Some(_) => AccessValue::SomeArguments { pattern: &pattern }.say(language),
            None => pattern.into_owned(),
        }
    };
    snapshot
        .state
        .approvals
        .allowlist
        .iter()
        .map(shown)
        .collect()
}

pub fn exec_facts(inspection: &Inspection, language: Language) -> Vec<Fact> {
    let snapshot = &inspection.snapshot;
    let settings = &snapshot.settings().exec;
    let is_sandboxed = Sandbox::of(&snapshot.setup, inspection.session).is_active;
    let mut list = FactList {
        facts: Vec::new(),
        language,
    };

    if !inspection.tools.offers("exec") {
        list.state(
            AccessName::Applies,
            AccessValue::No,
            Some(AccessNote::NoExecTool),
        );
    } else if is_sandboxed && settings.prefers_sandbox() {
        list.state(
            AccessName::Applies,
            AccessValue::No,
            Some(AccessNote::RunsInSandbox),
        );
    } else if let Some(input) = snapshot.state.unread.first() {
        list.add(
            AccessName::Store,
            &Verdict::Unknown.say(language),
            Some(AccessNote::Unread(input)),
        );
    } else if let Some(fault) = &snapshot.state.approvals.fault {
        list.state(
            AccessName::Store,
            AccessValue::Broken,
            Some(AccessNote::AllRefused(fault)),
        );
    }

    let policy = ExecPolicy::of(snapshot);
    list.choice(AccessName::Host, &settings.host);
    list.setting(AccessName::Security, &policy.security);
    list.setting(AccessName::Ask, &policy.ask);
    list.setting(AccessName::Fallback, &policy.fallback);
    if settings.reviews {
        list.state(
            AccessName::Review,
            AccessValue::On,
            Some(AccessNote::ModelReviews),
        );
    }

    let patterns = allowlist(snapshot, language);
    if patterns.is_empty() {
        list.state(AccessName::Allowlist, AccessValue::Empty, None);
    }
    for pattern in &patterns {
        list.add(AccessName::Allowlist, pattern, None);
    }
    list.facts
}

pub fn sandbox_facts(inspection: &Inspection, language: Language) -> Vec<Fact> {
    let setup = inspection.setup();
    let settings = &setup.settings.sandbox;
    let sandbox = Sandbox::of(setup, inspection.session);
    let mut list = FactList {
        facts: Vec::new(),
        language,
    };

    if sandbox.is_active {
        list.state(
            AccessName::ThisSession,
            AccessValue::Sandboxed,
            Some(AccessNote::WhatIsSandboxed),
        );
    } else {
        list.state(AccessName::ThisSession, AccessValue::OnHost, None);
    }
    list.choice(AccessName::Mode, &settings.mode);
    if settings.is_off() {
        return list.facts;
    }

    list.choice(AccessName::Backend, &settings.backend);
    list.choice(AccessName::Scope, &settings.scope);
    if settings.network_applies() {
        list.setting(AccessName::Network, &settings.network);
    } else {
        list.state(
            AccessName::Network,
            AccessValue::NotConfined,
            Some(AccessNote::NetworkDoesNotApply),
        );
    }
    list.add(
        AccessName::WorkspaceAccess,
        &settings.access.value.to_string(),
        Some(AccessNote::Workspace(&settings.access)),
    );
    for bind in &settings.binds {
        list.add(AccessName::Bind, bind, Some(AccessNote::BindIsExposed));
    }

    if inspection.rules.assembler.has_sandbox_folders
        && let Some(folder) = &sandbox.private_folder
    {
        let folder = setup.places.abbreviate(folder);
        if inspection.rules.era.sandbox_reads_copy {
            list.state(
                AccessName::PromptFiles,
                AccessValue::Copy,
                Some(AccessNote::CopiedTo(&folder)),
            );
        } else {
            list.state(
                AccessName::PromptFiles,
                AccessValue::RealFiles,
                Some(AccessNote::HeadedBy(&folder)),
            );
        }
    }
    let stale = inspection
        .injection
        .files
        .iter()
        .filter(|file| file.is_stale_copy);
    let stale: Vec<&str> = stale.map(|file| file.relative.as_str()).collect();
    if !stale.is_empty() {
        list.add(
            AccessName::StaleCopies,
            &List(&stale, 7).say(language),
            Some(AccessNote::EditsDoNotReach),
        );
    }
    list.facts
}
