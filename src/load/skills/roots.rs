//! The folders that skills come from, weakest first.

use std::path::{Path, PathBuf};

use crate::engine::skills::RootKind;
use crate::load::disk::{Disk, real};
use crate::load::setup::Setup;
use crate::load::target::normalise;
use crate::rules::SkillRules;

#[derive(Debug, Clone)]
pub struct Root {
    pub kind: RootKind,
    pub path: PathBuf,
    /// What locations start with, when that is not `path`.
    pub shown_as: Option<PathBuf>,
}

/// The workspace is read at `folder`, and known to the model as `shown`.
pub fn roots(setup: &Setup, rules: &SkillRules, package: Option<&Path>, folder: &Path, shown: &Path) -> Vec<Root> {
    let (places, environment) = (&setup.places, &setup.environment);
    let root = |kind, path| Root { kind, path, shown_as: None };
    let extra = setup.config.at("skills.load.extraDirs").texts().into_iter();
    let mut roots: Vec<Root> =
        extra.map(|path| root(RootKind::Extra, environment.expand(path, &places.home))).collect();
    roots.extend(plugin_roots(setup, rules, package));
    let bundled = environment.get("OPENCLAW_BUNDLED_SKILLS_DIR").map(|path| environment.absolute(Path::new(path)));
    roots.extend(bundled.or(package.map(|package| package.join("skills"))).map(|path| root(RootKind::Bundled, path)));
    if rules.agent_roots && setup.agent.is_default {
        roots.extend(package.map(|package| root(RootKind::Bundled, package.join("custodian-skills"))));
    }
    if setup.is_on_gateway {
        roots.extend(rules.agent_roots.then(|| root(RootKind::Workshop, setup.agent.folder.join("workshop-skills"))));
        roots.push(root(RootKind::Managed, places.managed.join("skills")));
        let is_hidden = rules.follows_state && places.state_is_moved;
        roots.extend((!is_hidden).then(|| root(RootKind::Personal, places.os_home.join(".agents/skills"))));
    }
    let own = |name| Root { kind: RootKind::Workspace, path: folder.join(name), shown_as: Some(shown.join(name)) };
    roots.extend([".agents/skills", "skills"].map(own));
    roots
}

fn plugin_roots(setup: &Setup, rules: &SkillRules, package: Option<&Path>) -> Vec<Root> {
    let (disk, config, links) = (Disk::default(), &setup.config, setup.places.managed.join("plugin-skills"));
    let shown_as = rules.plugin_links.then(|| links.clone());
    let mut roots = Vec::new();
    if rules.plugin_links && setup.is_on_gateway {
        // Plugins installed apart from the package are known only by the links that the last run left.
        let targets = disk.list(&links, 1000).into_iter().map(|entry| real(&links.join(entry.name)));
        let installed =
            targets.filter(|target| !target.to_string_lossy().contains("/openclaw/dist/") || package.is_none());
        roots.extend(installed.map(|path| Root { kind: RootKind::Plugin, path, shown_as: shown_as.clone() }));
    }
    let Some(extensions) = package.map(|package| package.join("dist/extensions")) else { return roots };
    for entry in disk.list(&extensions, 1000) {
        let (folder, name) = (extensions.join(&entry.name), entry.name.to_string_lossy());
        let is_named =
            config.at("plugins.entries").child(&name).is_set() || config.at("channels").child(&name).is_set();
        // Most plugins have no skills, and their manifests are long.
        let manifest =
            (is_named || folder.join("skills").exists()).then(|| disk.read_json(&folder.join("openclaw.plugin.json")));
        let Some(manifest) = manifest.flatten() else { continue };
        let texts = |key: &str| manifest[key].as_array().into_iter().flatten().filter_map(|item| item.as_str());
        let is_on = manifest["enabledByDefault"] == true
            || texts("channels").any(|channel| config.channels().contains(&channel));
        if config.plugin(manifest["id"].as_str().unwrap_or(&name), is_on).is_ok() {
            let paths =
                texts("skills").map(|path| normalise(&folder.join(path))).filter(|path| path.starts_with(&folder));
            roots.extend(paths.map(|path| Root { kind: RootKind::Plugin, path, shown_as: shown_as.clone() }));
        }
    }
    roots
}
