//! What the files cannot tell, said only when the setup shows that it applies.

use super::config::Key;
use super::inputs::Inputs;
use super::runtime::doubts_about_runtime;
use super::settings::{EXTRAS_HOOK, host_time_zone};
use crate::engine::access::is_access_assumed;
use crate::engine::bootstrap::would_seed;
use crate::model::{
    Doubt, Eligibility, RootKind, Setup, Skill, Source, SourceFile, State, WorkspaceFiles,
};
use crate::rules::{MEMORY, USER, runtime_named};

/// OpenClaw's bundled hooks, which leave the prompt alone or are modelled.
const KNOWN_HOOKS: [&str; 5] = [
    EXTRAS_HOOK,
    "boot-md",
    "command-logger",
    "session-memory",
    "compaction-notifier",
];

pub fn doubts_about(
    inputs: &Inputs,
    setup: &Setup,
    files: &WorkspaceFiles,
    state: &State,
) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if !setup.release.evidence.is_known() {
        doubts.push(Doubt::ReleaseUnknown(setup.release.evidence));
    }
    let probes_machine = |skill: &Skill| {
        skill.requirements.probe_machine() && skill.eligibility != Eligibility::Shadowed
    };
    if files.skills.iter().any(probes_machine) {
        doubts.push(Doubt::SkillsProbedHere);
    }
    if setup.settings.time_zone.source == Source::ThisMachine
        && inputs.gateway.environment.get("TZ").is_some()
        && host_time_zone(&inputs.gateway.environment).is_none()
    {
        doubts.push(Doubt::UnknownHostTimeZone);
    }
    if inputs.rules.assembler.has_gateway {
        doubts.extend(about_release(inputs, setup, files));
        doubts.extend(about_extensions(inputs));
        let manifests = &setup.settings.tools.unread_manifests;
        doubts.extend(manifests.iter().cloned().map(Doubt::Unseen));
        doubts.extend(doubts_about_runtime(inputs, setup));
        doubts.extend(about_files(inputs, setup, files, state));
        doubts.extend(state.approvals.ignored.clone().map(Doubt::ApprovalsIgnored));
    }
    let stand_ins = inputs.folder.files.stand_ins();
    if !stand_ins.is_empty() {
        doubts.push(Doubt::NotInRevision(stand_ins));
    }
    doubts
}

fn about_release(inputs: &Inputs, setup: &Setup, files: &WorkspaceFiles) -> Vec<Doubt> {
    let rules = inputs.rules;
    let release = || setup.release.name.clone();
    let mut doubts = Vec::new();
    if let Some(stand_in) = rules.stand_in {
        doubts.push(Doubt::OutsideTable {
            release: release(),
            stand_in: stand_in.clone(),
        });
    }
    if rules.borrows_skills && !rules.is_past_table {
        doubts.push(Doubt::SkillRulesBorrowed {
            stand_in: rules.skills.release.clone(),
        });
    }
    if rules.borrows_access && !rules.is_past_table {
        doubts.push(Doubt::AccessRulesBorrowed { release: release() });
    }
    if is_access_assumed(setup) {
        doubts.push(Doubt::NoConfig(release()));
    }
    let has_bundled = files
        .skills
        .iter()
        .any(|skill| skill.root == RootKind::Bundled);
    match &setup.release.install {
        None => doubts.push(Doubt::NoPackage),
        Some(install) if has_bundled && setup.release.name.is_other_than(&install.version) => {
            doubts.push(Doubt::OtherBundledSkills {
                installed: install.version.clone(),
                release: release(),
            });
        }
        Some(_) => {}
    }

    doubts
}

/// Code that we do not run, and that may change the prompt.
fn about_extensions(inputs: &Inputs) -> Vec<Doubt> {
    let config = inputs.config();
    let any_is_set = |paths: [&str; 2]| paths.iter().any(|path| config.at(path).is_set());
    let mut doubts = Vec::new();

    let mut plugins = enabled_entries(&config.at("plugins.entries"));
    plugins.retain(|id| {
        !inputs.rules.access.plugins.contains_key(id)
            && runtime_named(id).is_none()
            && !config.at("channels").child(id).is_set()
    });
    let has_plugins = !plugins.is_empty() || any_is_set(["plugins.load.paths", "mcp.servers"]);
    if has_plugins && !config.at("plugins.enabled").is_false() {
        doubts.push(Doubt::Plugins { ids: plugins });
    }

    let mut hooks = enabled_entries(&config.at("hooks.internal.entries"));
    hooks.retain(|id| !KNOWN_HOOKS.contains(&id.as_str()));
    let has_hooks =
        !hooks.is_empty() || any_is_set(["hooks.internal.load", "hooks.internal.handlers"]);
    if has_hooks && !config.at("hooks.internal.enabled").is_false() {
        doubts.push(Doubt::Hooks(hooks));
    }

    if config.agent_or_default("systemPromptOverride").is_set() {
        doubts.push(Doubt::PromptOverridden);
    }
    doubts
}

fn enabled_entries(block: &Key) -> Vec<String> {
    let entries = block.entries().into_iter();
    entries
        .filter(|(_, entry)| !entry.at("enabled").is_false())
        .map(|(id, _)| id.to_owned())
        .collect()
}

fn about_files(
    inputs: &Inputs,
    setup: &Setup,
    files: &WorkspaceFiles,
    state: &State,
) -> Vec<Doubt> {
    let config = inputs.config();
    let era = inputs.rules.era;
    let bootstrap = &setup.settings.bootstrap;
    let mut doubts = Vec::new();

    let is_seeded = |file: &&SourceFile| {
        !file.listed && would_seed(&file.relative, era, bootstrap, state.first_run)
    };
    let seeded: Vec<String> = files
        .root
        .iter()
        .filter(is_seeded)
        .map(|file| file.relative.clone())
        .collect();
    if !seeded.is_empty() {
        doubts.push(Doubt::WillSeed(seeded));
    }
    let has_memory = |file: &SourceFile| file.listed && [MEMORY, USER].contains(&file.name());
    if era.provenance_needs_plugin
        && bootstrap.checks_provenance
        && files.root.iter().any(has_memory)
        && let Some(id) = config
            .at("plugins.slots.memory")
            .shown()
            .filter(|id| *id != "memory-core")
    {
        doubts.push(Doubt::MemoryPlugin { id: id.to_string() });
    }
    if config.agent_or_default("contextInjection").text() == Some("continuation-skip") {
        doubts.push(Doubt::ContinuationSkip);
    }
    if era.personal_user_file && inputs.folder.has_entry("users") {
        doubts.push(Doubt::PersonalUserFile);
    }
    if config.agent_or_default("cwd").is_set() {
        doubts.push(Doubt::ProjectFolder);
    }
    let zone = config.at("agents.defaults.userTimezone");
    if zone.text().is_some() && setup.settings.time_zone.source == Source::ThisMachine {
        doubts.push(Doubt::UnknownTimeZone(zone.source()));
    }
    doubts
}
