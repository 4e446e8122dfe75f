//! Every read of the disk, the environment and the clock.

mod assumptions;
mod clock;
mod config;
mod database;
pub mod demo;
mod disk;
mod extras;
mod files;
mod first_run;
mod gates;
mod glob;
mod install;
mod limits;
mod model;
mod places;
mod programs;
mod project;
mod release;
mod revision;
mod roster;
mod settings;
mod setup;
mod skills;
mod snapshot;
mod source;
mod target;
mod tree;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use config::{Config, Key, Value, parse_json5};
pub use disk::{Disk, ReadPaths, Stamp, Unread, real};
pub use files::{GUARDED_BYTES, MisplacedFile, Misplacement, SourceFile, Symlink};
pub use gates::Gates;
pub use install::Install;
pub use limits::{LimitKind, Limits};
pub use model::Model;
pub use programs::{Programs, is_executable};
pub use project::repository_root;
pub use release::{Evidence, Release};
pub use roster::RosterFault;
pub use settings::{Gateway, SETTINGS_FILE, SETTINGS_FORMAT, Sandbox as SandboxSettings, Settings, SettingsFile};
pub use setup::Setup;
pub use snapshot::Snapshot;
pub use source::{Place, Source, Sourced};
pub use target::{Environment, Target, normalise};

use crate::engine::access::{ApprovalStore, Sandbox, SessionKey};
use crate::model::error::{Error, Result};
use crate::model::view::Session;
use crate::record::Recordings;
use crate::rules::{IDENTITY, ReleaseName, Rules, newest};
use files::Folder;
use setup::Machine;

const MAX_ROOT_ENTRIES: usize = 250_000;

/// Reads a workspace, and the OpenClaw setup that it belongs to. Nothing in either is written.
///
/// # Errors
/// When there is no such workspace, or its settings or config cannot be used. A bad workspace file is not an error:
/// it shows in the [`Inspection`](crate::Inspection).
pub fn load(target: &Target) -> Result<Arc<Snapshot>> {
    load_tracked(target).0
}

/// Also gives the paths that were read, which is what to watch even after a failure.
pub(crate) fn load_tracked(target: &Target) -> (Result<Arc<Snapshot>>, ReadPaths) {
    let disk = Disk::default();
    (read(&disk, target).map(Arc::new), disk.into_read_paths())
}

fn read(disk: &Disk, target: &Target) -> Result<Snapshot> {
    let parse = |text: &str| text.parse().map_err(|cause| Error::new(format!("unknown release `{text}`; {cause}")));
    let flag: Option<ReleaseName> = target.release.as_deref().map(parse).transpose()?;
    let install = Install::find(disk, target)?;
    let installed = install.as_ref().map(|install| &install.version);

    // The release says where the workspace is, and the workspace may pin the release: start from the best guess.
    let named = flag.clone().or(installed.cloned().map(ReleaseName::OpenClaw));
    let mut guess = Rules::of(&named.clone().unwrap_or_else(newest));
    let mut machine = Machine::read(disk, target, &guess)?;
    if let Some(stamp) = Machine::stamp(&machine.config).filter(|_| named.is_none()) {
        guess = Rules::of(&ReleaseName::OpenClaw(stamp));
        machine = Machine::read(disk, target, &guess)?;
    }
    let workspace = machine.workspace(disk, target)?;
    let mut setup = machine.settle(target, &workspace, &guess)?;

    let past = match &target.revision {
        Some(revision) => {
            let patterns = read(disk, &Target { revision: None, ..target.clone() })?.extra_patterns;
            Some(revision::check_out(&workspace, revision, &patterns.map(|found| found.value).unwrap_or_default())?)
        }
        None => None,
    };
    let folder = past.as_ref().map_or_else(|| setup.workspace.clone(), |past| past.path().to_owned());
    let entries = disk.list(&folder, MAX_ROOT_ENTRIES);
    let names: Vec<String> = entries.iter().map(|entry| entry.name.to_string_lossy().into_owned()).collect();
    let settings = if target.ignore_settings { Settings::none() } else { Settings::read(disk, &folder, &names)? };
    let release = Release::choose(disk, flag.as_ref(), &settings, installed, &setup, &folder)?;
    let rules = Rules::of(&release.name);
    if rules.setup.release != guess.setup.release && !rules.is_standalone() {
        setup = Machine::read(disk, target, &rules)?.settle(target, &workspace, &rules)?;
    }
    settings.overlay(&mut setup.config);

    let package = install.as_ref().map(|install| install.package.as_path()).filter(|_| !rules.is_standalone());
    let gateway = settings.written.gateway.as_ref().and_then(|gateway| gateway.workspace.as_ref());
    let prompt_root = gateway.map_or_else(|| setup.workspace.clone(), PathBuf::from);
    let files = Folder::new(disk, &folder, rules.era);
    let root_files = files.root_files(&names);
    let mut misplaced = files::misplaced(disk, &names, &root_files, setup.is_on_gateway.then_some(&setup.agent.folder));
    let extra_patterns = extras::patterns(&setup.config, &settings, &rules);
    let extra_files =
        extras::read(&files, extra_patterns.as_ref().map_or(&[], |found| &found.value), &rules, &mut misplaced)?;
    let rows = if rules.era.state_database && setup.is_on_gateway {
        database::read(&setup.places.state)
    } else {
        Ok(Default::default())
    };
    let gates = Gates::read(&files, &root_files, &setup, &settings, &rows.clone().unwrap_or_default(), package);
    let skill_roots = skills::roots(&setup, rules.skills, package, &folder, &prompt_root);
    let configured_limits = Limits::configured(&setup.config, rules.era)?;

    let mut snapshot = Snapshot {
        roster_fault: roster::fault(&setup.config, rules.setup).filter(|_| !rules.is_standalone()),
        agent_name: agent_name(&setup, &settings, &root_files),
        limits: configured_limits.pinned_by(&settings),
        model: Model::of(&setup.config, &settings, rules.setup, false),
        subagent_model: Model::of(&setup.config, &settings, rules.setup, true),
        time_zone: clock::time_zone(&setup.config, &settings, &setup.environment, rules.is_standalone())?,
        now: target.now.unwrap_or_else(chrono::Utc::now),
        tree: if target.skip_tree { String::new() } else { tree::tree(disk, &folder, &entries) },
        skills: skills::find_skills(disk, &skill_roots, &setup, &rules),
        approvals: ApprovalStore::read(disk, &setup, &rules, rows.map(|rows| rows.approvals)),
        session_key: target.session_key.as_deref().map(|key| SessionKey::parse(key, &setup.agent.id)),
        sandbox_copies: BTreeMap::new(),
        recordings: Recordings::default(),
        assumptions: Vec::new(),
        release,
        rules,
        install,
        setup,
        settings,
        prompt_root,
        configured_limits,
        root_files,
        extra_patterns,
        extra_files,
        misplaced,
        gates,
        skill_roots,
    };
    snapshot.sandbox_copies = sandbox_copies(disk, &snapshot);
    snapshot.assumptions = assumptions::assumptions(&snapshot, &names);
    if !target.ignore_recordings {
        snapshot.recordings = Recordings::read(disk, &snapshot, &target.environment);
    }
    Ok(snapshot)
}

fn sandbox_copies(disk: &Disk, snapshot: &Snapshot) -> BTreeMap<PathBuf, Vec<SourceFile>> {
    let sessions =
        Session::ALL.into_iter().filter(|_| snapshot.rules.era.sandbox_reads_copy && snapshot.setup.is_on_gateway);
    let folders = sessions.filter_map(|session| Sandbox::of(snapshot, session).private_folder);
    let read = |folder: PathBuf| (folder.clone(), Folder::new(disk, &folder, snapshot.rules.era).root_files(&[]));
    folders.collect::<std::collections::BTreeSet<_>>().into_iter().map(read).collect()
}

fn agent_name(setup: &Setup, settings: &Settings, root_files: &[SourceFile]) -> Sourced<String> {
    let in_identity_file = || {
        let text = root_files.iter().find(|file| file.relative == IDENTITY)?.content.as_ref().ok()?.masked();
        let marks = |letter: char| "-*_ \t\r\u{FEFF}".contains(letter);
        let mut fields = text.lines().take(200).filter_map(|line| line.split_once(':'));
        let name =
            fields.find(|(label, _)| label.trim_matches(marks).eq_ignore_ascii_case("name"))?.1.trim_matches(marks);
        (1..=128).contains(&name.len()).then(|| Sourced::new(name.to_owned(), Source::Other(IDENTITY)))
    };
    let configured = setup.config.agent().at("identity.name");
    let named = settings
        .sourced("agent_name", &settings.written.agent_name)
        .filter(|name: &Sourced<String>| !name.value.trim().is_empty());
    let named =
        named.or_else(|| configured.shown().map(|name| configured.sourced(name.to_owned()))).or_else(in_identity_file);
    named.unwrap_or_else(|| setup.config.agent().at("name").shown_or(&setup.agent.id))
}

/// A temporary folder that only this user can open.
pub fn scratch_folder() -> std::io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("clawscope-").tempdir()
}

pub fn symlink(target: &Path, link: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, link);
    #[cfg(windows)]
    std::os::windows::fs::symlink_file(target, link)
}
