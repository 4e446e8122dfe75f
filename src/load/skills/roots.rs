//! The folders that skills come from, weakest first.

use std::path::{Path, PathBuf};

use crate::host::{Disk, Files};
use crate::load::config::Config;
use crate::load::inputs::Inputs;
use crate::model::{RootKind, Setup, SkillRoot, join_as_written, normalise};

const MAX_PLUGINS: usize = 1000;

pub fn skill_roots(inputs: &Inputs, setup: &Setup) -> Vec<SkillRoot> {
    let gateway = inputs.gateway;
    let (environment, places, agent) = (&gateway.environment, &gateway.places, &gateway.agent);
    let rules = inputs.rules.skills;
    let package = inputs.package(setup);
    let mut roots = Vec::new();
    let mut add = |kind, path, shown_as| {
        roots.push(SkillRoot {
            kind,
            path,
            shown_as,
        })
    };
    for path in gateway.expand_all(&gateway.config.at("skills.load.extraDirs")) {
        add(RootKind::Extra, path, None);
    }
    let links = rules
        .plugin_links
        .then(|| places.managed.join("plugin-skills"));
    for path in plugin_folders(inputs, package, links.as_deref()) {
        add(RootKind::Plugin, path, links.clone());
    }
    if let Some(path) = environment.get("OPENCLAW_BUNDLED_SKILLS_DIR") {
        add(RootKind::Bundled, environment.absolute(path.as_ref()), None);
    } else if let Some(package) = package {
        add(RootKind::Bundled, package.join("skills"), None);
    }
    if rules.agent_roots
        && agent.is_default
        && let Some(package) = package
    {
        add(RootKind::Bundled, package.join("custodian-skills"), None);
    }
    if setup.is_on_gateway {
        if rules.agent_roots {
            let path = agent.folder.join("workshop-skills");
            add(RootKind::Workshop, path, None);
        }
        add(RootKind::Managed, places.managed.join("skills"), None);
        if !(rules.follows_state && places.state_is_moved) {
            let path = places.os_home.join(".agents/skills");
            add(RootKind::Personal, path, None);
        }
    }
    for name in [".agents/skills", "skills"] {
        let shown_as = Some(join_as_written(&setup.prompt_root, name));
        add(RootKind::Workspace, setup.workspace.join(name), shown_as);
    }
    roots
}

fn plugin_folders(inputs: &Inputs, package: Option<&Path>, links: Option<&Path>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Some(links) = links.filter(|_| inputs.gateway.is_on_gateway) {
        // Plugins installed apart from the package are known only by the links that the last run
        // left.
        for link in Disk.paths_in(links, MAX_PLUGINS) {
            let target = Disk.real(&link);
            if package.is_none() || !target.to_string_lossy().contains("/openclaw/dist/") {
                paths.push(target);
            }
        }
    }
    if let Some(package) = package {
        for plugin in Disk.paths_in(&package.join("dist/extensions"), MAX_PLUGINS) {
            paths.extend(skill_folders_of(&plugin, inputs.config()));
        }
    }
    paths
}

/// None unless the plugin in this folder runs.
fn skill_folders_of(plugin: &Path, config: &Config) -> Vec<PathBuf> {
    let name = plugin.file_name().unwrap_or_default().to_string_lossy();
    let is_named = config.at("plugins.entries").child(&name).is_set()
        || config.at("channels").child(&name).is_set();
    // Most plugins have no skills, and their manifests are long.
    if !is_named && !Disk.exists(&plugin.join("skills")) {
        return Vec::new();
    }
    let Some(manifest) = Disk.read_json(&plugin.join("openclaw.plugin.json")) else {
        return Vec::new();
    };
    let texts = |key: &str| {
        manifest[key]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|item| item.as_str())
    };
    let has_channel = texts("channels").any(|channel| config.channels().contains(&channel));
    let is_on_by_default = manifest["enabledByDefault"] == true || has_channel;
    if !config.runs_plugin(manifest["id"].as_str().unwrap_or(&name), is_on_by_default) {
        return Vec::new();
    }
    texts("skills")
        .map(|path| normalise(&plugin.join(path)))
        .filter(|path| path.starts_with(plugin))
        .collect()
}
