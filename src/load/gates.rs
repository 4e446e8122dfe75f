//! The facts, other than the files themselves, that decide which bootstrap files are injected.

use std::path::{Path, PathBuf};

use super::config::Config;
use super::database::StateRows;
use super::disk::real;
use super::files::{Folder, SourceFile};
use super::first_run::SetupState;
use super::settings::Settings;
use super::setup::Setup;
use super::{project, roster};

const TIME_UNITS: [(&str, f64); 5] = [("ms", 1.0), ("s", 1e3), ("m", 6e4), ("h", 36e5), ("d", 864e5)];

#[derive(Debug, Clone)]
pub struct Gates {
    pub setup_complete: bool,
    /// The next turn completes setup, and deletes any BOOTSTRAP.md.
    pub setup_ends_now: bool,
    /// OpenClaw creates absent files from its templates.
    pub seeds_files: bool,
    /// The setting that turns all injection off.
    pub injection_off: Option<String>,
    /// The setting that leaves HEARTBEAT.md out.
    pub heartbeat_off: Option<String>,
    pub truncation_notice: bool,
    /// Something checks where memory files came from: a memory plugin, or the release itself.
    pub memory_plugin: bool,
    pub project: Option<String>,
    /// Where the workspace really is, if a symlink leads there and that changes how this release reads.
    pub linked_workspace: Option<PathBuf>,
}

impl Gates {
    pub fn read(
        folder: &Folder,
        root: &[SourceFile],
        setup: &Setup,
        settings: &Settings,
        rows: &StateRows,
        package: Option<&Path>,
    ) -> Self {
        let (config, era, pinned) = (&setup.config, folder.era, settings.written.gateway.clone().unwrap_or_default());
        let off = |pin: Option<bool>, key: &str, configured: Option<String>| match pin {
            Some(is_on) => (!is_on).then(|| format!("gateway.{key} in clawscope.toml")),
            None => configured,
        };
        let injection = match era.per_agent_limits {
            true => config.agent_or_default("contextInjection"),
            false => config.at("agents.defaults.contextInjection"),
        };
        let never =
            (injection.text() == Some("never") && era.context_injection.has("never")).then(|| injection.to_string());
        let heartbeat = (era.heartbeat_gate && setup.agent.is_default).then(|| heartbeat_off(config)).flatten();
        let notice_off =
            era.notice_setting && config.at("agents.defaults.bootstrapPromptTruncationWarning").text() == Some("off");

        let seeds_files = pinned.seeds_files.unwrap_or(!config.at("agents.defaults.skipBootstrap").is_true());
        let seeds_files = seeds_files && !era.seeds.is_empty();
        let state = SetupState::stored(folder, &setup.workspace, rows);
        let was_complete = pinned.setup_complete.unwrap_or(state.complete);
        let setup_ends_now = !was_complete && seeds_files && state.ends_on_seeding(folder, root, package);
        Self {
            setup_complete: was_complete || setup_ends_now,
            setup_ends_now,
            seeds_files,
            injection_off: off(pinned.injects_files, "injects_files", never),
            heartbeat_off: off(pinned.heartbeat_file, "heartbeat_file", heartbeat),
            truncation_notice: pinned.truncation_notice.unwrap_or(!notice_off),
            memory_plugin: !era.provenance_needs_plugin
                || pinned.memory_plugin.unwrap_or_else(|| has_memory_plugin(config)),
            linked_workspace: (era.linked_workspace_follows && pinned.workspace.is_none())
                .then(|| real(&setup.workspace))
                .filter(|real| *real != setup.workspace),
            project: pinned.project.or_else(|| project::project_key(&setup.workspace)).filter(|key| !key.is_empty()),
        }
    }
}

fn has_memory_plugin(config: &Config) -> bool {
    let chosen = config.at("plugins.slots.memory").text().unwrap_or("memory-core");
    chosen != "none" && config.plugin(chosen, true).is_ok()
}

/// For the default agent: the setting that says it has no heartbeat.
fn heartbeat_off(config: &Config) -> Option<String> {
    let others = roster::blocks(config).into_iter().map(|(_, block)| block.at("heartbeat")).find(|key| key.is_set());
    let (section, every) =
        (config.agent_or_default("heartbeat.includeSystemPromptSection"), config.agent_or_default("heartbeat.every"));
    match others {
        Some(other) if !config.agent().at("heartbeat").is_set() => Some(other.to_string()),
        _ if section.is_false() => Some(section.to_string()),
        _ => (every.is_set() && !every.text().is_some_and(is_positive_duration)).then(|| every.to_string()),
    }
}

/// A number of minutes, or numbers that each have a unit, that round to a millisecond or more.
fn is_positive_duration(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_digit = |letter: char| letter.is_ascii_digit() || letter == '.';
    let text = if text.chars().all(is_digit) { text + "m" } else { text };
    let numbers = text.split(|letter| !is_digit(letter)).filter(|part| !part.is_empty());
    let units = text.split(is_digit).filter(|part| !part.is_empty());
    let milliseconds = |(number, unit): (&str, &str)| {
        let (_, scale) = TIME_UNITS.iter().find(|(name, _)| *name == unit)?;
        (number.trim_matches('.') == number).then_some(number.parse::<f64>().ok()? * scale)
    };
    text.starts_with(is_digit)
        && !text.ends_with(is_digit)
        && numbers.zip(units).map(milliseconds).sum::<Option<f64>>().is_some_and(|total| total >= 0.5)
}

#[cfg(test)]
mod tests {
    #[test]
    fn durations() {
        assert!(["30", "30m", "1h30m", "0.5H", "0h5ms"].into_iter().all(super::is_positive_duration));
        assert!(
            !["0", "0m", "soon", "5x", "1h30", "m5", "1 h", "5.", ".5h", "0.4ms"]
                .into_iter()
                .any(super::is_positive_duration)
        );
    }
}
