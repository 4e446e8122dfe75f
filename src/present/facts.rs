//! Exec approvals and the sandbox as lists of facts, for `audit` and the inspector.

use crate::model::Security;
use crate::text::{flush_left, mask_setting};
use std::fmt::Display;

use super::styled::Styled;
use super::tone::Tone;
use super::wording::{Language, Say, by_variant, list_if_any, msg};
use crate::engine::Inspection;
use crate::engine::access::{ExecPolicy, Sandbox, Verdict};
use crate::model::{AllowEntry, Choice, Snapshot, Sourced};
use FactName::*;

pub const FACT_NAME_WIDTH: usize = 18;

pub struct Fact {
    name: String,
    value: String,
    /// Where it was set, or what it means.
    pub note: String,
}

impl Fact {
    pub fn new(name: impl Say, value: impl Say, note: impl Say, language: Language) -> Self {
        Self {
            name: name.say(language),
            value: mask_setting(&value.say(language)),
            note: note.say(language),
        }
    }

    pub fn line(&self) -> Styled {
        Styled::new(Tone::Plain, flush_left(&self.name, FACT_NAME_WIDTH))
            .and(Tone::Strong, flush_left(&self.value, 10))
            .and(Tone::Dim, format!("  {}", self.note))
    }
}

/// What a fact is about.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum FactName {
    Applies,
    Store,
    Host,
    Security,
    Ask,
    Fallback,
    Review,
    Allowlist,
    ThisSession,
    Mode,
    Backend,
    Scope,
    Network,
    WorkspaceAccess,
    Bind,
    PromptFiles,
    StaleCopies,
}

by_variant!("access-name", FactName);

struct FactList(Vec<Fact>, Language);

impl FactList {
    fn add(&mut self, name: FactName, value: impl Say, note: impl Say) {
        let Self(facts, language) = self;
        facts.push(Fact::new(name, value, note, *language));
    }

    fn setting(&mut self, name: FactName, setting: &Sourced<impl Display>) {
        self.add(name, setting.value.to_string(), &setting.source);
    }

    fn choice<T>(&mut self, name: FactName, choice: &Choice<T>) {
        self.add(name, &choice.written, &choice.source);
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
    Vec::from_iter(snapshot.state.approvals.allowlist.iter().map(shown))
}

pub fn exec_facts(inspection: &Inspection, language: Language) -> Vec<Fact> {
    let snapshot = &inspection.snapshot;
    let settings = &snapshot.settings().exec;
    let mut list = FactList(Vec::new(), language);

    if let Some(runtime) = inspection.runtime_with_own_tools() {
        let note = msg!("access-note-runtime-runs-commands", runtime = runtime.title);
        list.add(Applies, msg!("access-value-unknown"), note);
        return list.0;
    }
    if !inspection.tools.offers("exec") {
        let note = msg!("access-note-no-exec-tool");
        list.add(Applies, msg!("access-value-no"), note);
    } else if inspection.is_sandboxed() && settings.prefers_sandbox() {
        let note = msg!("access-note-runs-in-sandbox");
        list.add(Applies, msg!("access-value-no"), note);
    } else if let Some(input) = snapshot.state.unread.first() {
        list.add(Store, Verdict::Unknown, input.message());
    } else if let Some(fault) = &snapshot.state.approvals.fault {
        let note = msg!("access-note-all-refused", fault);
        list.add(Store, msg!("access-value-broken"), note);
    }

    let policy = ExecPolicy::of(snapshot, inspection.session);
    list.choice(Host, &settings.host);
    let security = match policy.security.value {
        Security::Full => msg!("access-note-security-full", source = policy.security.source),
        Security::Allowlist | Security::Deny => policy.security.source.message(),
    };
    list.add(Security, policy.security.value.to_string(), security);
    list.setting(Ask, &policy.ask);
    list.setting(Fallback, &policy.fallback);
    if policy.reviews {
        let note = msg!("access-note-model-reviews");
        list.add(Review, msg!("access-value-on"), note);
    }

    let patterns = allowlist(snapshot, language);
    if patterns.is_empty() {
        list.add(Allowlist, msg!("access-value-empty"), "");
    }
    for pattern in &patterns {
        list.add(Allowlist, pattern, "");
    }
    list.0
}

pub fn sandbox_facts(inspection: &Inspection, language: Language) -> Vec<Fact> {
    let setup = inspection.setup();
    let settings = &setup.settings.sandbox;
    let sandbox = Sandbox::of(setup, inspection.session);
    let mut list = FactList(Vec::new(), language);

    if sandbox.is_active {
        let note = msg!("access-note-what-is-sandboxed");
        list.add(ThisSession, msg!("access-value-sandboxed"), note);
    } else {
        list.add(ThisSession, msg!("access-value-on-host"), "");
    }
    list.choice(Mode, &settings.mode);
    if settings.is_off() {
        return list.0;
    }

    list.choice(Backend, &settings.backend);
    list.choice(Scope, &settings.scope);
    if settings.network_applies() {
        list.setting(Network, &settings.network);
    } else {
        let note = msg!("access-note-network-does-not-apply");
        list.add(Network, msg!("access-value-not-confined"), note);
    }
    let note = msg!(
        "access-note-workspace",
        access = settings.access.value,
        source = settings.access.source
    );
    list.add(WorkspaceAccess, settings.access.value.to_string(), note);
    for bind in &settings.binds {
        list.add(Bind, bind, msg!("access-note-bind-is-exposed"));
    }

    if inspection.rules.assembler.has_sandbox_folders
        && let Some(folder) = &sandbox.private_folder
    {
        let folder = setup.places.abbreviate(folder);
        if inspection.rules.era.sandbox_reads_copy {
            let note = msg!("access-note-copied-to", folder);
            list.add(PromptFiles, msg!("access-value-copy"), note);
        } else {
            let note = msg!("access-note-headed-by", folder);
            list.add(PromptFiles, msg!("access-value-real-files"), note);
        }
    }
    let files = &inspection.injection.files;
    let stale = files.iter().filter(|file| file.is_stale_copy);
    if let Some(stale) = list_if_any(stale.map(|file| &file.relative), 7) {
        list.add(StaleCopies, stale, msg!("access-note-edits-do-not-reach"));
    }
    list.0
}
