//! The settings that decide which bootstrap files are injected, and how much of each.

use super::duration::duration;
use crate::load::config::{Config, Key};
use crate::load::inputs::Inputs;
use crate::load::settings_file::Pins;
use crate::model::{BootstrapSettings, LimitKind, Limits, Result, Source, Sourced};
use crate::text::Chars;

pub const EXTRAS_HOOK: &str = "bootstrap-extra-files";

pub fn bootstrap_settings(inputs: &Inputs) -> Result<BootstrapSettings> {
    let config = inputs.config();
    let era = inputs.rules.era;
    let pinned = inputs.pins.gateway();
    let configured_limits = Limits {
        file: configured_limit(inputs, LimitKind::File, era.file_limit)?,
        total: configured_limit(inputs, LimitKind::Total, era.total_limit)?,
    };
    let skips_seeding = config.at("agents.defaults.skipBootstrap").is_true();
    let notice = config.at("agents.defaults.bootstrapPromptTruncationWarning");
    let is_notice_off = era.notice_setting && notice.text() == Some("off");
    Ok(BootstrapSettings {
        pinned_own_tools: pinned.runtime_tools,
        pinned_memory_tools: pinned.memory_tools,
        limits: configured_limits.replacing(|kind| pinned_limit(inputs.pins, kind)),
        configured_limits,
        extra_patterns: extra_patterns(inputs),
        injection_off: unless_pinned("injects_files", pinned.injects_files, injection_off(inputs)),
        heartbeat_off: unless_pinned(
            "heartbeat_file",
            pinned.heartbeat_file,
            heartbeat_off(inputs),
        ),
        seeds_files: pinned.seeds_files.unwrap_or(!skips_seeding) && !era.seeds.is_empty(),
        never_seeded: config
            .at("agents.defaults.skipOptionalBootstrapFiles")
            .owned_texts(),
        truncation_notice: pinned.truncation_notice.unwrap_or(!is_notice_off),
        checks_provenance: !era.provenance_needs_plugin
            || pinned
                .memory_plugin
                .unwrap_or_else(|| has_memory_plugin(config)),
    })
}

/// The agent's own setting counts only in the releases that let an agent have one.
fn agent_setting<'a>(inputs: &'a Inputs, name: &str) -> Key<'a> {
    if inputs.rules.era.per_agent_limits {
        inputs.config().agent_or_default(name)
    } else {
        inputs.config().at("agents.defaults").at(name)
    }
}

fn configured_limit(inputs: &Inputs, kind: LimitKind, default: Chars) -> Result<Sourced<Chars>> {
    let limit = agent_setting(inputs, kind.config_key()).limit()?;
    Ok(limit.map_or(Sourced::by_default(default), |limit| limit.map(Chars)))
}

fn pinned_limit(pins: &Pins, kind: LimitKind) -> Option<Sourced<Chars>> {
    let written = match kind {
        LimitKind::File => &pins.values.max_file_chars,
        LimitKind::Total => &pins.values.max_total_chars,
    };
    Some(pins.sourced(kind.settings_key(), written)?.map(Chars))
}

fn extra_patterns(inputs: &Inputs) -> Option<Sourced<Vec<String>>> {
    let (config, pins) = (inputs.config(), inputs.pins);
    if let Some(pinned) = pins.sourced("extra_files", &pins.values.extra_files) {
        return Some(pinned);
    }
    let hooks = config.at("hooks.internal.enabled");
    let hook = config.at("hooks.internal.entries").child(EXTRAS_HOOK);
    let lacks_enabling = inputs.rules.era.hooks_need_enabling && !hooks.is_true();
    if hooks.is_false() || hook.is_disabled() || lacks_enabling {
        return None;
    }
    // The hook knows its list by three names, and takes the first that has anything in it.
    let mut lists = ["paths", "patterns", "files"]
        .into_iter()
        .filter_map(|name| hook.at(name).list());
    lists.find(|list| !list.value.is_empty())
}

/// What turns a feature off, where a key of `[gateway]` overrides the config.
fn unless_pinned(
    key: &'static str,
    is_pinned_on: Option<bool>,
    configured_off: Option<Source>,
) -> Option<Source> {
    match is_pinned_on {
        Some(true) => None,
        Some(false) => Some(Source::PinnedGateway(key)),
        None => configured_off,
    }
}

fn injection_off(inputs: &Inputs) -> Option<Source> {
    let key = agent_setting(inputs, "contextInjection");
    let is_off = key.text() == Some("never") && inputs.rules.era.context_injection.has("never");
    is_off.then(|| key.source())
}

/// OpenClaw leaves HEARTBEAT.md out only for the default agent.
fn heartbeat_off(inputs: &Inputs) -> Option<Source> {
    if !inputs.rules.era.heartbeat_gate || !inputs.gateway.agent.is_default {
        return None;
    }
    let config = inputs.config();
    // Once any agent has a heartbeat block, only such agents have a heartbeat.
    if !config.agent().at("heartbeat").is_set()
        && let Some(other) = &inputs.gateway.facts.first_heartbeat
    {
        return Some(other.clone());
    }
    let section = config.agent_or_default("heartbeat.includeSystemPromptSection");
    let every = config.agent_or_default("heartbeat.every");
    let is_never = every.is_set()
        && every
            .text()
            .and_then(duration)
            .is_none_or(|every| every.is_zero());
    section.if_false().or(is_never.then(|| every.source()))
}

fn has_memory_plugin(config: &Config) -> bool {
    let chosen = config
        .at("plugins.slots.memory")
        .text()
        .unwrap_or("memory-core");
    chosen != "none" && config.runs_plugin(chosen, true)
}
