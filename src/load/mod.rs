//! Reading a target into a snapshot. The raw config becomes typed settings here, and goes no
//! further.

mod approvals;
mod caveats;
mod chats;
mod config;
mod config_facts;
mod config_layout;
mod demo;
mod extras;
mod files;
mod first_run;
mod glob;
mod guarded;
mod inputs;
mod install;
mod jobs;
mod journal;
mod last_turn;
mod machine;
mod misplaced;
mod moment;
mod mounts;
mod notes;
mod other_agents;
mod past;
mod places;
mod portable;
mod profile;
mod programs;
mod project;
mod recordings;
mod release;
mod roster;
mod runtime;
mod sessions;
mod settings;
mod settings_file;
mod skills;
mod snapshot;
mod state;
mod tree;
mod unread;
mod validity;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

pub use demo::Demo;
pub use guarded::{GuardedFolders, could_be_loaded};
pub use install::package_running;
pub use jobs::load_usage;
pub use journal::{LossSearch, hash_of, journal_of, journal_path, text_now};
pub use last_turn::with_last_turn_of;
pub use notes::{markdown_holding, other_markdown};
pub use past::{load_history, load_passage, load_timeline, since_when};
pub use portable::{PortableConfig, agent_in};
pub use project::with_project;
pub use recordings::{own_folder, recording_name, recordings_folder, stored_name, workspace_name};
pub use sessions::{SessionDetail, has_sessions, load_sessions, search_chats, sessions_changed_at};
#[cfg(any(test, fuzzing))]
pub use skills::read_requirements;

use crate::analysis::audit::AllAgents;
use crate::host::{Disk, Files, ReadPaths, Revision, WatchedDisk, now};
use crate::model::{Chat, Result, Session, Snapshot, Target, Unloaded, Zone, parse_moment};
use crate::rules::Rules;
use files::Folder;
use inputs::Inputs;
use machine::{ConfigCache, GatewayConfig};
use moment::Moment;
use profile::Profile;
use release::Finder;
use settings_file::Pins;

/// Reads a workspace, and the OpenClaw setup that it belongs to. Nothing in either is written.
pub fn load(target: &Target) -> Result<Arc<Snapshot>> {
    load_from(&Disk, target, Agents::One)
}

/// How many are being loaded. For each of many to look at all the others would take too long.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Agents {
    One,
    Many,
}

/// The same for a caller that will not ask about the other agents, which is quicker where there are many.
pub fn load_alone(target: &Target) -> Result<Arc<Snapshot>> {
    load_from(&Disk, target, Agents::Many)
}

fn load_from(disk: &dyn Files, target: &Target, agents: Agents) -> Result<Arc<Snapshot>> {
    let (snapshot, _) = read(disk, target, &mut ConfigCache::default(), agents)?;
    Ok(Arc::new(snapshot))
}

/// Where an answer about all agents starts: the target's, or else the first that loads.
pub fn load_any(
    target: &Target,
    load: fn(&Target) -> Result<Arc<Snapshot>>,
) -> Result<Arc<Snapshot>> {
    load(target).or_else(|error| {
        let may_be_any = target.agent.is_none() && target.workspace.is_none();
        let ids = release::agent_ids(target).ok().filter(|_| may_be_any);
        let mut others = ids.iter().flat_map(|ids| ids.iter());
        others
            .find_map(|id| load(&target.for_agent(id)).ok())
            .ok_or(error)
    })
}

/// The one loop over agents. Each is read when its turn comes, and the config only once. `own` stands for its agent.
pub fn load_agents<'a>(
    target: &'a Target,
    own: Option<&'a Arc<Snapshot>>,
    ids: impl IntoIterator<Item = &'a String>,
) -> impl Iterator<Item = Result<Arc<Snapshot>, Unloaded>> {
    let mut cache = ConfigCache::default();
    ids.into_iter().map(move |id| {
        let target = match own.filter(|own| own.setup.agent.id == *id) {
            Some(own) if is_as_asked(own, target) => return Ok(own.clone()),
            Some(own) => Target {
                agent: Some(id.clone()),
                workspace: Some(own.workspace().into()),
                ..target.clone()
            },
            None => target.for_agent(id),
        };
        match read(&Disk, &target, &mut cache, Agents::Many) {
            Ok((snapshot, _)) => Ok(Arc::new(snapshot)),
            Err(error) => Err(Unloaded {
                agent: id.clone(),
                error: error.into(),
            }),
        }
    })
}

/// Whether it is of the session and the revision that the target asks about.
fn is_as_asked(snapshot: &Snapshot, target: &Target) -> bool {
    snapshot.revision == target.revision
        && snapshot.settings().sessions.asked_key.is_some() == target.session_key.is_some()
        && (snapshot.setup.parent.is_none()
            || target.parent.is_some()
            || target.session_key.is_some())
}

/// Every agent of the config, in its order, and what each can reach. `own` was loaded from `target`.
pub fn load_all_agents(target: &Target, own: &Arc<Snapshot>) -> AllAgents {
    AllAgents::of(load_agents(
        &target.plain(),
        Some(own),
        own.setup.agent_ids.iter(),
    ))
}

/// Also gives the paths that were read, which is what to watch even after a failure.
pub fn load_watched(target: &Target) -> (Result<Arc<Snapshot>>, ReadPaths) {
    let disk = WatchedDisk::default();
    let loaded = load_from(&disk, target, Agents::One);
    (loaded, disk.into_read_paths())
}

/// Also gives as much of the config as a throwaway OpenClaw may have, for each session.
pub fn load_for_recording(
    target: &Target,
) -> Result<(Arc<Snapshot>, BTreeMap<Session, PortableConfig>)> {
    let (snapshot, gateway) = read(&Disk, target, &mut ConfigCache::default(), Agents::One)?;
    let mut snapshot = with_project(&snapshot);
    // A recording is of each kind's usual prompt, which a chat with another key or a job's own list would hide.
    let setup = &mut snapshot.setup;
    let first = setup
        .chats_of(Session::Group)
        .find(|chat| chat.key.session() == Session::Group);
    let made_up = first.map(|chat| Chat {
        tools: chat.tools.clone(),
        ..Chat::plain(chat.address.clone(), setup.usual_key(Session::Group))
    });
    let chats = Arc::<[_]>::from_iter(made_up.map(Arc::new));
    setup.adjust(&|settings| settings.sessions.chats = chats.clone());
    let portable =
        Session::ALL.map(|session| (session, PortableConfig::of(&gateway, setup, session)));
    Ok((Arc::new(snapshot), portable.into()))
}

/// The target in the profile that its folder belongs to.
fn in_own_profile<'a>(
    disk: &dyn Files,
    target: &'a Target,
    cache: &mut ConfigCache,
) -> Cow<'a, Target> {
    // An agent of the usual config may have a folder of such a name, and then it is that agent's.
    let mut if_unclaimed = |profile: Profile| {
        let by_folder = Target {
            workspace: target.workspace.clone().or(target.first_workspace.clone()),
            agent: None,
            only_agents_workspace: false,
            ..target.clone()
        };
        let is_claimed =
            Finder::start(disk, &by_folder, cache).is_ok_and(|finder| finder.gateway.is_on_gateway);
        (!is_claimed).then_some(profile)
    };
    match Profile::holding(target).or_else(|| if_unclaimed(Profile::by_workspace_name(target)?)) {
        Some(profile) => Cow::Owned(profile.applied_to(target)),
        None => Cow::Borrowed(target),
    }
}

fn read(
    disk: &dyn Files,
    target: &Target,
    cache: &mut ConfigCache,
    agents: Agents,
) -> Result<(Snapshot, GatewayConfig)> {
    // Today's setup tells the agent's time zone, and where its journal is.
    let typed = target
        .revision
        .as_deref()
        .filter(|typed| parse_moment(typed, &Zone::UTC, now()).is_some());
    let today = |typed| {
        let current = Target {
            revision: None,
            ..target.clone()
        };
        let (snapshot, _) = read(&Disk, &current, cache, Agents::Many)?;
        Moment::find(typed, &snapshot)
    };
    let Some(moment) = typed.map(today).transpose()?.flatten() else {
        let (mut snapshot, gateway) = read_from(None, disk, target, cache, agents)?;
        journal::take_in_journal(&mut snapshot, &target.environment);
        return Ok((snapshot, gateway));
    };
    let then = Target {
        now: Some(moment.time),
        ..target.clone()
    };
    let (mut snapshot, gateway) = read_from(Some(&moment.files), disk, &then, cache, agents)?;
    moment.settle(&mut snapshot);
    Ok((snapshot, gateway))
}

/// `kept` stands for the workspace, in place of the disk or the target's revision.
fn read_from(
    kept: Option<&dyn Files>,
    disk: &dyn Files,
    target: &Target,
    cache: &mut ConfigCache,
    agents: Agents,
) -> Result<(Snapshot, GatewayConfig)> {
    let target = &*in_own_profile(disk, target, cache);
    let mut finder = Finder::start(disk, target, cache)?;
    let workspace = &finder.gateway.workspace;
    let revision = match target.revision.as_ref().filter(|_| kept.is_none()) {
        Some(revision) => Some(Revision::open(workspace, revision)?),
        None => None,
    };
    let files: &dyn Files = match &revision {
        Some(revision) => revision,
        None => kept.unwrap_or(disk),
    };
    let mut folder = Folder::open(files, workspace);
    let pins = if target.ignore_settings_file {
        Pins::none()
    } else {
        Pins::read(&folder)?
    };
    let release = finder.release(&pins, &folder)?;
    let rules = Rules::named(&release.name);
    finder.settle_under(&release.name)?;
    let caveats = finder.caveats(&release, &pins);
    let mut gateway = finder.gateway;
    // The config may spell its path another way.
    folder.path.clone_from(&gateway.workspace);
    pins.overlay(&mut gateway.config);

    let inputs = Inputs {
        disk,
        target,
        rules,
        gateway: &gateway,
        pins: &pins,
        folder: &folder,
    };
    let snapshot = inputs.snapshot(release, caveats, agents)?;
    if let Some(revision) = revision {
        revision.close()?;
    }
    Ok((snapshot, gateway))
}
