//! The `clawscope.toml` that gives a clone the files, limits and cuts that the gateway has.

use std::num::NonZeroUsize;
use std::path::Path;

use toml::Spanned;

use crate::engine::access::{Toolset, has_own_tools};
use crate::model::{
    FirstRunState, GatewayTable, Limits, Model, Preferences, SETTINGS_FORMAT, SandboxSettings,
    SandboxTable, Session, SettingsFile, Snapshot, Source, slashed,
};
use crate::rules::{Rules, RuntimeRules};

/// `own` holds the settings that are the author's choice rather than the gateway's facts; they
/// carry over.
pub fn pin(snapshot: &Snapshot, limits: &Limits, own: &Preferences) -> SettingsFile {
    let settings = snapshot.settings();
    let model = &settings.models.main;
    let name = &settings.agent_name;
    let patterns = settings.bootstrap.extra_patterns.as_ref();
    let rules = own.forbidden.iter().map(|rule| spanned(rule.value.clone()));
    SettingsFile {
        format: Some(SETTINGS_FORMAT),
        release: Some(spanned(snapshot.release().name.to_string())),
        max_file_chars: unless_default(limits.file.value.0, &limits.file.source),
        max_total_chars: unless_default(limits.total.value.0, &limits.total.source),
        // A clone has IDENTITY.md too.
        agent_name: (name.source != Source::IdentityFile).then(|| spanned(name.value.clone())),
        model: Some(spanned(model_name(model))),
        runtime: (!model.runtime.is_built_in()).then(|| spanned(model.runtime.id.clone())),
        max_tokens: unless_default(model.max_tokens.value, &model.max_tokens.source),
        context_window: unless_default(model.context_window.value, &model.context_window.source),
        time_zone: Some(spanned(settings.time_zone.value.to_string())),
        extra_files: patterns.map(|patterns| spanned(from_workspace(&patterns.value, snapshot))),
        order: own.order.clone(),
        tokens: own.tokens,
        journal_days: own.journal_days,
        tools: own.tools.clone().map(spanned),
        sandbox: sandbox(&settings.sandbox).map(spanned),
        gateway: gateway(snapshot),
        forbid: (!own.forbidden.is_empty()).then(|| rules.collect()),
        fit: own.fit.clone(),
        allow: (!own.allowed_findings.is_empty()).then(|| own.allowed_findings.clone()),
    }
}

fn spanned<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

/// A default is left to the release, so that previewing another release moves it.
fn unless_default(value: usize, source: &Source) -> Option<Spanned<NonZeroUsize>> {
    if *source == Source::Default {
        None
    } else {
        NonZeroUsize::new(value).map(spanned)
    }
}

/// An alias means nothing without the config, but a variable's value must not be written.
fn model_name(model: &Model) -> String {
    if model.shown.value.contains(['/', '$']) {
        model.shown.value.clone()
    } else {
        model.qualified_id()
    }
}

fn sandbox(settings: &SandboxSettings) -> Option<SandboxTable> {
    (!settings.is_off()).then(|| SandboxTable {
        mode: Some(settings.mode.written.clone()),
        backend: Some(settings.backend.written.clone()),
        network: Some(settings.network.value.clone()),
        workspace_access: Some(settings.access.value.to_string()),
    })
}

fn gateway(snapshot: &Snapshot) -> Option<GatewayTable> {
    let rules = Rules::of(&snapshot.setup);
    let settings = &snapshot.settings().bootstrap;
    let main = Session::Main.into();
    let runtime = RuntimeRules::of(snapshot.setup.runtime(Session::Main));
    let has_routes = runtime.own_file.is_some();
    rules.assembler.has_gateway.then(|| GatewayTable {
        runtime_tools: has_routes.then(|| {
            has_own_tools(&snapshot.setup, main, runtime)
                && settings.pinned_own_tools != Some(false)
        }),
        memory_tools: has_routes.then(|| {
            Toolset::of(&snapshot.setup, main).has_memory_tool()
                && settings.pinned_memory_tools != Some(false)
        }),
        workspace: Some(snapshot.setup.prompt_root.display().to_string()),
        setup_complete: Some(snapshot.state.first_run == FirstRunState::Complete),
        seeds_files: Some(settings.seeds_files),
        injects_files: Some(settings.injection_off.is_none()),
        heartbeat_file: rules
            .era
            .heartbeat_gate
            .then_some(settings.heartbeat_off.is_none()),
        truncation_notice: Some(settings.truncation_notice),
        memory_plugin: Some(settings.checks_provenance),
        project: Some(snapshot.files.project.clone().unwrap_or_default()),
    })
}

/// A pattern that starts with the gateway's path would match nothing in a clone.
fn from_workspace(patterns: &[String], snapshot: &Snapshot) -> Vec<String> {
    let relative = |pattern: &String| {
        let inside = Path::new(pattern).strip_prefix(snapshot.workspace());
        inside.map_or_else(|_| pattern.clone(), slashed)
    };
    patterns.iter().map(relative).collect()
}
