//! Resolving the settings for text that is sent on some turns.

use crate::load::config::Config;
use crate::load::inputs::Inputs;
use crate::model::{OccasionalSettings, StartupSettings};
use crate::rules::BootHook;
use crate::text::Chars;

const BOOT_HOOK: &str = "boot-md";

/// `file_limit` is the configured limit on a bootstrap file.
pub fn occasional_settings(inputs: &Inputs, file_limit: Chars) -> OccasionalSettings {
    if !inputs.rules.assembler.has_gateway {
        return OccasionalSettings::default();
    }
    let config = inputs.config();
    let rules = inputs.rules.occasional;
    let sections = config
        .at("agents.defaults.compaction.postCompactionSections")
        .list();
    let compaction_limit = config
        .agent_or_default("contextLimits.postCompactionMaxChars")
        .count();
    let dreams = config.runs_plugin("memory-core", true)
        && !config
            .at("plugins.entries.memory-core.config.dreaming.enabled")
            .is_false();
    OccasionalSettings {
        startup: startup(inputs),
        compaction_sections: sections.map_or_else(
            || rules.compaction_sections.clone(),
            |sections| sections.value,
        ),
        compaction_limit: compaction_limit.map_or(rules.compaction_limit, Chars),
        sends_boot: sends_boot(config, rules.boot_hook),
        promotion_limit: rules.promotion_limit.filter(|_| dreams).map(|limit| {
            if rules.promotion_heeds_limit {
                limit.min(file_limit)
            } else {
                limit
            }
        }),
    }
}

fn startup(inputs: &Inputs) -> Option<StartupSettings> {
    let block = inputs.config().at("agents.defaults.startupContext");
    let defaults = inputs
        .rules
        .occasional
        .startup
        .as_ref()
        .filter(|_| !block.is_disabled())?;
    let number = |name: &str, default: usize, most: usize| {
        block.at(name).count().unwrap_or(default).clamp(1, most)
    };
    Some(StartupSettings {
        days: number("dailyMemoryDays", 2, 14),
        most_bytes: number("maxFileBytes", 16_384, 65_536) as u64,
        file_limit: Chars(number("maxFileChars", defaults.file_limit.0, 10_000)),
        total_limit: Chars(number("maxTotalChars", defaults.total_limit.0, 50_000)),
    })
}

fn sends_boot(config: &Config, hook: BootHook) -> bool {
    let hooks = config.at("hooks.internal");
    let entry = hooks.at("entries").child(BOOT_HOOK);
    if hooks.is_disabled() || entry.is_disabled() {
        return false;
    }
    entry.is_set()
        || match hook {
            BootHook::Always => true,
            BootHook::Enabled => hooks.at("enabled").is_true(),
            BootHook::Named => hooks.at("enabled").is_true() && !hooks.at("entries").has_entries(),
        }
}
