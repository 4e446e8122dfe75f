//! The folders that skills come from, weakest first.

use std::path::{Path, PathBuf};

use crate::host::{Disk, Files};
use crate::load::config::Config;
use crate::load::inputs::Inputs;
use crate::load::machine::GatewayConfig;
use crate::model::{RootKind, Setup, SkillRoot, join_as_written, normalise};

const MAX_PLUGINS: usize = 1000;

pub fn skill_roots(inputs: &Inputs, setup: &Setup) -> Vec<SkillRoot> {
    let GatewayConfig {
        config,
        environment,
        places,
        agent,
        ..
    } = inputs.gateway;
    let rules = inputs.rules.skills;
    let package = inputs.package(setup);
    let root = |kind, path| SkillRoot {
        kind,
        path,
        shown_as: None,
    };
    let mut roots = Vec::new();
    for path in config.at("skills.load.extraDirs").texts() {
        roots.push(root(RootKind::Extra, inputs.gateway.expand(path)));
    }
    roots.extend(plugin_roots(inputs, package));
    if let Some(path) = environment.get("OPENCLAW_BUNDLED_SKILLS_DIR") {
        roots.push(root(
            RootKind::Bundled,
            environment.absolute(Path::new(path)),
        ));
    } else if let Some(package) = package {
        roots.push(root(RootKind::Bundled, package.join("skills")));
    }
    if rules.agent_roots
        && agent.is_default
        && let Some(package) = package
    {
        roots.push(root(RootKind::Bundled, package.join("custodian-skills")));
    }
    if setup.is_on_gateway {
        if rules.agent_roots {
            roots.push(root(
                RootKind::Workshop,
                agent.folder.join("workshop-skills"),
            ));
        }
        roots.push(root(RootKind::Managed, places.managed.join("skills")));
        if !(rules.follows_state && places.state_is_moved) {
            roots.push(root(
                RootKind::Personal,
                places.os_home.join(".agents/skills"),
            ));
        }
    }
    for name in [".agents/skills", "skills"] {
        let shown_as = Some(join_as_written(&setup.prompt_root, name));
        roots.push(SkillRoot {
            kind: RootKind::Workspace,
            path: setup.workspace.join(name),
            shown_as,
        });
    }
    roots
}

fn plugin_roots(inputs: &Inputs, package: Option<&Path>) -> Vec<SkillRoot> {
    let has_links = inputs.rules.skills.plugin_links;
    let links = inputs.gateway.places.managed.join("plugin-skills");
    let mut paths = Vec::new();
    if has_links && inputs.gateway.is_on_gateway {
        // Plugins installed apart from the package are known only by the links that the last run
        // left.
        for entry in Disk.list(&links, MAX_PLUGINS) {
            let target = Disk.real(&links.join(entry.name));
            if package.is_none() || !target.to_string_lossy().contains("/openclaw/dist/") {
                paths.push(target);
            }
        }
    }
    if let Some(package) = package {
        let extensions = package.join("dist/extensions");
        for entry in Disk.list(&extensions, MAX_PLUGINS) {
            paths.extend(skill_folders_of(
                &extensions.join(entry.name),
                inputs.config(),
            ));
        }
    }
    let shown_as = has_links.then_some(links);
    paths
        .into_iter()
        .map(|path| SkillRoot {
            kind: RootKind::Plugin,
            path,
            shown_as: shown_as.clone(),
        })
        .collect()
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
