//! Setting one key of OpenClaw's config, which is the user's to do.

use std::path::Path;

use crate::model::{Invocation, Places, Setup, Target, runs_through_openclaw};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ConfigChange {
    pub key: String,
    pub value: serde_json::Value,
    pub way: Way,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Way {
    Command {
        line: String,
        /// The file whose comments the command would drop.
        commented: Option<String>,
    },
    /// By hand, at the key or at the nearest object above it.
    Edit { file: String, line: usize },
    /// The demo only shows what would be set.
    Example,
}

impl ConfigChange {
    pub fn of(setup: &Setup, key: String, value: &serde_json::Value) -> Self {
        let (layout, places) = (&setup.config_layout, &setup.places);
        let dotted = key.replace("[\"", ".").replace("\"]", "");
        let section = dotted.split('.').next().unwrap_or_default();
        let needs_hand = layout.is_all_included
            || layout.included.contains(section)
            || layout.reached_by == Invocation::Unknown;
        let ends = dotted.rmatch_indices('.').map(|(end, _)| end);
        let mut above = [dotted.len()].into_iter().chain(ends).chain([0]);
        let way = match above.find_map(|end| layout.places.get(&dotted[..end])) {
            _ if layout.reached_by == Invocation::Demo => Way::Example,
            Some(place) if needs_hand => Way::Edit {
                file: places.abbreviate(&place.file),
                line: place.line,
            },
            _ => {
                let value = value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned);
                let commented = places.config.as_deref().filter(|_| layout.has_comments);
                let (key, value) = (shell_word(&key), shell_word(&value));
                Way::Command {
                    line: format!("{} config set {key} {value}", openclaw_in(setup)),
                    commented: commented.map(|file| places.abbreviate(file)),
                }
            }
        };
        Self {
            key,
            value: value.clone(),
            way,
        }
    }

    pub fn command(&self) -> Option<&str> {
        match &self.way {
            Way::Command { line, .. } => Some(line),
            Way::Edit { .. } | Way::Example => None,
        }
    }
}

/// The start of an `openclaw` command that works on this setup.
pub fn openclaw_in(setup: &Setup) -> String {
    let places = &setup.places;
    let variable = |name, path: &Path| format!("{name}={} ", shell_path(path, places));
    match &setup.config_layout.reached_by {
        Invocation::Plain | Invocation::Unknown | Invocation::Demo => "openclaw".into(),
        Invocation::Profile(name) => format!("openclaw --profile {}", shell_word(name)),
        Invocation::Variables => {
            let mut variables = String::new();
            if places.state != places.os_home.join(".openclaw") {
                variables += &variable("OPENCLAW_STATE_DIR", &places.state);
            }
            if let Some(config) = &places.config {
                variables += &variable("OPENCLAW_CONFIG_PATH", config);
            }
            variables + "openclaw"
        }
    }
}

/// The flags that lead another command to the same agent, each after a space.
pub fn target_flags(
    target: &Target,
    [profile, agent]: [Option<&str>; 2],
    path: impl Fn(&Path) -> String,
) -> String {
    if target.is_demo {
        return " --demo".into();
    }
    // `openclaw clawscope` has the profile before it.
    let profile = profile.filter(|_| !runs_through_openclaw());
    let flags = [
        ("workspace", target.workspace.as_deref().map(&path)),
        ("config", target.config.as_deref().map(&path)),
        ("profile", profile.map(shell_word)),
        ("release", target.release.as_deref().map(shell_word)),
        ("agent", agent.map(shell_word)),
    ];
    let given = |(flag, value): (&str, Option<String>)| Some(format!(" --{flag} {}", value?));
    flags.into_iter().filter_map(given).collect()
}

pub fn shell_path(path: &Path, places: &Places) -> String {
    match places.abbreviate(path).strip_prefix("~/") {
        Some(rest) => format!("~/{}", shell_word(rest)),
        None => shell_word(&path.to_string_lossy()),
    }
}

/// The library would put JSON in double quotes, and so hide its own behind backslashes.
pub fn shell_word(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(plain) if plain == word => word.to_owned(),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
