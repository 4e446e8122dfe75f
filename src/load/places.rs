//! Where OpenClaw keeps its state, config and default workspace.

use std::path::{Path, PathBuf};

use crate::host::Files;
use crate::model::{Places, Result, SetupError, Target};
use crate::rules::SetupRules;

/// The form of a profile name, which is also that of an agent's id.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= 64
        && name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

pub fn find_places(
    disk: &dyn Files,
    target: &Target,
    rules: &SetupRules,
    skills_follow_config: bool,
) -> Result<Places> {
    let environment = &target.environment;
    let os_home = environment.home();
    let home = environment.openclaw_home();
    let variable = |name| {
        environment
            .get(name)
            .map(|path| environment.expand(path, &home))
    };

    if let Some(name) = target
        .profile
        .as_deref()
        .filter(|name| !is_plain_name(name))
    {
        return Err(SetupError::NotAProfile(name.to_owned()).into());
    }
    let suffix_of = |profile: Option<&str>| {
        profile
            .filter(|name| !name.eq_ignore_ascii_case("default"))
            .map_or(String::new(), |name| format!("-{name}"))
    };
    let inherited = environment.get("OPENCLAW_PROFILE");
    let suffix = suffix_of(target.profile.as_deref().or(inherited));
    let profile_state = home.join(format!(".openclaw{suffix}"));
    let mut state_variable = variable("OPENCLAW_STATE_DIR");
    let mut named_config = variable("OPENCLAW_CONFIG_PATH");
    // The flag replaces only what the inherited profile would have had anyway.
    if rules.profile_replaces_state && target.profile.is_some() {
        let inherited_state = home.join(format!(".openclaw{}", suffix_of(inherited)));
        state_variable.take_if(|state| *state == inherited_state);
        named_config.take_if(|config| {
            state_variable.is_none() && *config == inherited_state.join("openclaw.json")
        });
    }
    let named_state = state_variable.or(target.profile.as_ref().map(|_| profile_state.clone()));
    // `.clawdbot` is the folder of OpenClaw's earlier name, and is still read.
    let usual = [home.join(".openclaw"), home.join(".clawdbot")];
    let found_state = || {
        usual
            .iter()
            .find(|folder| disk.exists(folder))
            .unwrap_or(&usual[0])
            .clone()
    };
    let state = named_state.clone().unwrap_or_else(found_state);

    let config = match (&target.config, &named_config) {
        (Some(given), _) => Some(environment.absolute(given)),
        (_, Some(named)) => Some(named.clone()).filter(|path| disk.exists(path)),
        _ if target.profile.is_some() => {
            Some(state.join("openclaw.json")).filter(|path| disk.exists(path))
        }
        _ => {
            let looks_in_usual = named_state.is_none() || rules.config_leaves_state_dir;
            let fallbacks = if looks_in_usual { &usual[..] } else { &[] };
            let files =
                |folder: &PathBuf| ["openclaw.json", "clawdbot.json"].map(|name| folder.join(name));
            named_state
                .iter()
                .chain(fallbacks)
                .flat_map(files)
                .find(|path| disk.exists(path))
        }
    };
    let beside_config = if skills_follow_config {
        named_config.as_deref().and_then(Path::parent)
    } else {
        None
    };
    let managed = named_state
        .as_deref()
        .or(beside_config)
        .unwrap_or(&usual[0])
        .to_owned();
    let default_workspace = match environment.get("OPENCLAW_WORKSPACE_DIR") {
        Some(path) if rules.workspace_variable => environment.absolute(Path::new(path)),
        _ if rules.workspace_follows_state => named_state
            .as_ref()
            .unwrap_or(&profile_state)
            .join("workspace"),
        _ => usual[0].join(format!("workspace{suffix}")),
    };
    let state_is_moved = named_state.is_some_and(|named| !usual.contains(&named));
    Ok(Places {
        home,
        os_home,
        state,
        state_is_moved,
        config,
        managed,
        default_workspace,
        mount: None,
    })
}
