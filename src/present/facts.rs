//! Exec approvals and the sandbox as lists of facts, for `audit` and the inspector.

use crate::model::Security;
use crate::text::{flush_left, mask_setting};
use std::fmt::Display;

use super::styled::Styled;
use super::tone::Tone;
use super::wording::{Label, Language, Message, Say, label, msg};
use crate::engine::Inspection;
use crate::engine::access::{ExecPolicy, Sandbox, Verdict};
use crate::model::{AllowEntry, Choice, Snapshot, Sourced};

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
            value: mask_setting(value),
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
    fn add(&mut self, name: Label, value: &str, note: Option<Message>) {
        let note = note.map(|note| note.say(self.language)).unwrap_or_default();
        self.facts
            .push(Fact::new(name.say(self.language), value, note));
    }

    fn state(&mut self, name: Label, value: Label, note: Option<Message>) {
        self.add(name, &value.say(self.language), note);
    }

    fn setting(&mut self, name: Label, setting: &Sourced<impl Display>) {
        self.facts.push(Fact::setting(name, setting, self.language));
    }

    fn choice<T>(&mut self, name: Label, choice: &Choice<T>) {
        self.setting(name, &Sourced::new(&choice.written, choice.source.clone()));
    }
}

/// An argument pattern is not shown: it may spell out a command line, with whatever was on it.
pub fn allowlist(snapshot: &Snapshot, language: Language) -> Vec<String> {
    let shown = |entry: &AllowEntry| {
        let pattern = mask_setting(&entry.pattern);
        match entry.arg_pattern {
            Some(_) => msg!("access-value-some-arguments", pattern).say(language),
            None => pattern,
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

    if let Some(runtime) = inspection.runtime_with_own_tools() {
        let note = msg!("access-note-runtime-runs-commands", runtime = runtime.title);
        list.state(
            label!("access-name-applies"),
            label!("access-value-unknown"),
            Some(note),
        );
        return list.facts;
    }
    if !inspection.tools.offers("exec") {
        list.state(
            label!("access-name-applies"),
            label!("access-value-no"),
            Some(msg!("access-note-no-exec-tool")),
        );
    } else if is_sandboxed && settings.prefers_sandbox() {
        list.state(
            label!("access-name-applies"),
            label!("access-value-no"),
            Some(msg!("access-note-runs-in-sandbox")),
        );
    } else if let Some(input) = snapshot.state.unread.first() {
        list.add(
            label!("access-name-store"),
            &Verdict::Unknown.say(language),
            Some(input.message()),
        );
    } else if let Some(fault) = &snapshot.state.approvals.fault {
        list.state(
            label!("access-name-store"),
            label!("access-value-broken"),
            Some(msg!("access-note-all-refused", fault)),
        );
    }

    let policy = ExecPolicy::of(snapshot, inspection.session);
    list.choice(label!("access-name-host"), &settings.host);
    let security = match policy.security.value {
        Security::Full => msg!("access-note-security-full", source = policy.security.source),
        Security::Allowlist | Security::Deny => policy.security.source.message(),
    };
    list.add(
        label!("access-name-security"),
        &policy.security.value.to_string(),
        Some(security),
    );
    list.setting(label!("access-name-ask"), &policy.ask);
    list.setting(label!("access-name-fallback"), &policy.fallback);
    if policy.reviews {
        list.state(
            label!("access-name-review"),
            label!("access-value-on"),
            Some(msg!("access-note-model-reviews")),
        );
    }

    let patterns = allowlist(snapshot, language);
    if patterns.is_empty() {
        list.state(
            label!("access-name-allowlist"),
            label!("access-value-empty"),
            None,
        );
    }
    for pattern in &patterns {
        list.add(label!("access-name-allowlist"), pattern, None);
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
            label!("access-name-this-session"),
            label!("access-value-sandboxed"),
            Some(msg!("access-note-what-is-sandboxed")),
        );
    } else {
        list.state(
            label!("access-name-this-session"),
            label!("access-value-on-host"),
            None,
        );
    }
    list.choice(label!("access-name-mode"), &settings.mode);
    if settings.is_off() {
        return list.facts;
    }

    list.choice(label!("access-name-backend"), &settings.backend);
    list.choice(label!("access-name-scope"), &settings.scope);
    if settings.network_applies() {
        list.setting(label!("access-name-network"), &settings.network);
    } else {
        list.state(
            label!("access-name-network"),
            label!("access-value-not-confined"),
            Some(msg!("access-note-network-does-not-apply")),
        );
    }
    list.add(
        label!("access-name-workspace-access"),
        &settings.access.value.to_string(),
        Some(msg!(
            "access-note-workspace",
            access = settings.access.value,
            source = settings.access.source
        )),
    );
    for bind in &settings.binds {
        list.add(
            label!("access-name-bind"),
            bind,
            Some(msg!("access-note-bind-is-exposed")),
        );
    }

    if inspection.rules.assembler.has_sandbox_folders
        && let Some(folder) = &sandbox.private_folder
    {
        let folder = setup.places.abbreviate(folder);
        if inspection.rules.era.sandbox_reads_copy {
            list.state(
                label!("access-name-prompt-files"),
                label!("access-value-copy"),
                Some(msg!("access-note-copied-to", folder)),
            );
        } else {
            list.state(
                label!("access-name-prompt-files"),
                label!("access-value-real-files"),
                Some(msg!("access-note-headed-by", folder)),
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
            label!("access-name-stale-copies"),
            &super::wording::list(&stale, 7).say(language),
            Some(msg!("access-note-edits-do-not-reach")),
        );
    }
    list.facts
}
