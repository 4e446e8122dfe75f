//! The `clawscope.toml` that gives a clone the files, limits and cuts that the gateway has.

use std::num::NonZeroUsize;

use toml::Spanned;

use crate::engine::access::Sandbox;
use crate::load::{Gateway, Limits, SETTINGS_FORMAT, SandboxSettings, SettingsFile, Snapshot, Source, Sourced};
use crate::model::error::{Error, Result};
use crate::model::view::Session;

const HEADER: &str =
    "# Written by `clawscope pin` on the gateway. Pin again after an upgrade or a change of config.\n";

fn spanned<T>(value: T) -> Option<Spanned<T>> {
    Some(Spanned::new(0..0, value))
}

/// `own` holds the settings that are the author's choice rather than the gateway's facts; they carry over.
pub fn pin(snapshot: &Snapshot, limits: &Limits, own: &SettingsFile) -> Result<String> {
    let number = |value: usize| NonZeroUsize::new(value).and_then(spanned);
    let if_set = |setting: &Sourced<usize>| number(setting.value).filter(|_| setting.source != Source::Default);
    let (gates, model, name) = (&snapshot.gates, &snapshot.model, &snapshot.agent_name);
    let sandbox = Sandbox::of(snapshot, Session::Main);
    let sandbox = (!sandbox.is_off()).then(|| SandboxSettings {
        workspace_access: Some(sandbox.access.value.label().into()),
        mode: Some(sandbox.mode.value),
        backend: Some(sandbox.backend.value),
        network: Some(sandbox.network.value),
    });
    let written = SettingsFile {
        format: Some(SETTINGS_FORMAT),
        release: spanned(snapshot.release.name.to_string()),
        // A default is left to the release, so that previewing another release moves it.
        max_file_chars: number(limits.file.value.0).filter(|_| limits.file.source != Source::Default),
        max_total_chars: number(limits.total.value.0).filter(|_| limits.total.source != Source::Default),
        agent_name: spanned(name.value.clone()).filter(|_| !matches!(name.source, Source::Other(_))),
        // An alias means nothing without the config, but a variable's value must not be written.
        model: spanned(if model.shown.value.contains(['/', '$']) {
            model.shown.value.clone()
        } else {
            format!("{}/{}", model.provider, model.id)
        }),
        max_tokens: if_set(&model.max_tokens),
        context_window: if_set(&model.context_window),
        time_zone: spanned(snapshot.time_zone.value.to_string()),
        extra_files: snapshot
            .extra_patterns
            .as_ref()
            .and_then(|patterns| spanned(from_workspace(&patterns.value, snapshot))),
        sandbox: sandbox.and_then(spanned),
        gateway: (!snapshot.rules.is_standalone()).then(|| Gateway {
            workspace: Some(snapshot.prompt_root.display().to_string()),
            setup_complete: Some(gates.setup_complete && !gates.setup_ends_now),
            seeds_files: Some(gates.seeds_files),
            injects_files: Some(gates.injection_off.is_none()),
            heartbeat_file: snapshot.rules.era.heartbeat_gate.then_some(gates.heartbeat_off.is_none()),
            truncation_notice: Some(gates.truncation_notice),
            memory_plugin: Some(gates.memory_plugin),
            project: Some(gates.project.clone().unwrap_or_default()),
        }),
        ..own.clone()
    };
    let text = toml::to_string(&written).map_err(|cause| Error::new(format!("cannot write the settings: {cause}")))?;
    Ok(format!("{HEADER}{text}"))
}

/// A pattern that starts with the gateway's path would match nothing in a clone.
fn from_workspace(patterns: &[String], snapshot: &Snapshot) -> Vec<String> {
    let root = format!("{}/", snapshot.workspace().display());
    patterns.iter().map(|pattern| pattern.strip_prefix(&root).unwrap_or(pattern).to_owned()).collect()
}
