//! What the files cannot tell, said only when the setup shows that it applies.

use super::config::Key;
use super::inputs::Inputs;
use super::runtime::caveats_about_runtime;
use super::settings::{EXTRAS_HOOK, host_time_zone};
use crate::analysis::findings::about_unread;
use crate::engine::access::is_access_assumed;
use crate::engine::bootstrap::would_seed;
use crate::model::{
    Caveat, Eligibility, RootKind, Setup, Skill, Snapshot, Source, SourceFile, WorkspaceFiles,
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

pub fn caveats_about(inputs: &Inputs, snapshot: &Snapshot) -> Vec<Caveat> {
    let (setup, files) = (&snapshot.setup, &snapshot.files);
    let mut caveats = Vec::new();
    if !setup.release.evidence.is_known() {
        caveats.push(Caveat::ReleaseUnknown(setup.release.evidence));
    }
    let probes_machine = |skill: &Skill| {
        skill.requirements.probe_machine() && skill.eligibility != Eligibility::Shadowed
    };
    if files.skills.iter().any(probes_machine) {
        caveats.push(Caveat::SkillsProbedHere);
    }
    if setup.settings.time_zone.source == Source::ThisMachine
        && inputs.gateway.environment.get("TZ").is_some()
        && host_time_zone(&inputs.gateway.environment).is_none()
    {
        caveats.push(Caveat::UnknownHostTimeZone);
    }
    if inputs.rules.assembler.has_gateway {
        caveats.extend(about_release(inputs, setup, files));
        caveats.extend(about_extensions(inputs));
        caveats.extend(about_unread(setup));
        let manifests = &setup.settings.tools.unread_manifests;
        caveats.extend(manifests.iter().cloned().map(Caveat::Unseen));
        caveats.extend(caveats_about_runtime(inputs, setup));
        caveats.extend(about_files(inputs, snapshot));
        let ignored = snapshot.state.approvals.ignored.clone();
        caveats.extend(ignored.map(Caveat::ApprovalsIgnored));
    }
    let stand_ins = inputs.folder.files.stand_ins();
    if !stand_ins.is_empty() {
        caveats.push(Caveat::NotInRevision(stand_ins));
    }
    caveats
}

fn about_release(inputs: &Inputs, setup: &Setup, files: &WorkspaceFiles) -> Vec<Caveat> {
    let rules = inputs.rules;
    let release = || setup.release.name.clone();
    let mut caveats = Vec::new();
    if let Some(stand_in) = rules.stand_in {
        caveats.push(Caveat::OutsideTable {
            release: release(),
            stand_in: stand_in.clone(),
        });
    }
    if rules.borrows_skills && !rules.is_past_table {
        caveats.push(Caveat::SkillRulesBorrowed {
            stand_in: rules.skills.release.clone(),
        });
    }
    if rules.borrows_access && !rules.is_past_table {
        caveats.push(Caveat::AccessRulesBorrowed { release: release() });
    }
    if is_access_assumed(setup) {
        caveats.push(Caveat::NoConfig(release()));
    }
    let has_bundled = files
        .skills
        .iter()
        .any(|skill| skill.root == RootKind::Bundled);
    match &setup.release.install {
        None => caveats.push(Caveat::NoPackage),
        Some(install) if has_bundled && setup.release.name.is_other_than(&install.version) => {
            caveats.push(Caveat::OtherBundledSkills {
                installed: install.version.clone(),
                release: release(),
            });
        }
        Some(_) => {}
    }

    caveats
}

/// Code that we do not run, and that may change the prompt.
fn about_extensions(inputs: &Inputs) -> Vec<Caveat> {
    let config = inputs.config();
    let any_is_set = |paths: [&str; 2]| paths.iter().any(|path| config.at(path).is_set());
    let mut caveats = Vec::new();

    let mut plugins = enabled_entries(&config.at("plugins.entries"));
    plugins.retain(|id| {
        id != "clawscope"
            && !inputs.rules.access.plugins.contains_key(id)
            && runtime_named(id).is_none()
            && !config.at("channels").child(id).is_set()
    });
    let has_plugins = !plugins.is_empty() || any_is_set(["plugins.load.paths", "mcp.servers"]);
    if has_plugins && !config.at("plugins.enabled").is_false() {
        caveats.push(Caveat::Plugins { ids: plugins });
    }

    let mut hooks = enabled_entries(&config.at("hooks.internal.entries"));
    hooks.retain(|id| !KNOWN_HOOKS.contains(&id.as_str()));
    let has_hooks =
        !hooks.is_empty() || any_is_set(["hooks.internal.load", "hooks.internal.handlers"]);
    if has_hooks && !config.at("hooks.internal.enabled").is_false() {
        caveats.push(Caveat::Hooks(hooks));
    }

    if config.agent_or_default("systemPromptOverride").is_set() {
        caveats.push(Caveat::PromptOverridden);
    }
    caveats
}

fn enabled_entries(block: &Key) -> Vec<String> {
    block
        .entries()
        .filter(|(_, entry)| !entry.is_disabled())
        .map(|(id, _)| id.to_owned())
        .collect()
}

fn about_files(inputs: &Inputs, snapshot: &Snapshot) -> Vec<Caveat> {
    let (setup, files, state) = (&snapshot.setup, &snapshot.files, &snapshot.state);
    let config = inputs.config();
    let era = inputs.rules.era;
    let bootstrap = &setup.settings.bootstrap;
    let mut caveats = Vec::new();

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
        caveats.push(Caveat::WillSeed(seeded));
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
        caveats.push(Caveat::MemoryPlugin { id: id.to_string() });
    }
    if config.agent_or_default("contextInjection").text() == Some("continuation-skip") {
        caveats.push(Caveat::ContinuationSkip);
    }
    if era.personal_user_file && inputs.folder.has_entry("users") {
        caveats.push(Caveat::PersonalUserFile);
    }
    if config.agent_or_default("cwd").is_set() {
        caveats.push(Caveat::ProjectFolder);
    }
    let zone = config.at("agents.defaults.userTimezone");
    if zone.text().is_some() && setup.settings.time_zone.source == Source::ThisMachine {
        caveats.push(Caveat::UnknownTimeZone(zone.source()));
    }
    caveats
}
