//! Finding the workspaces that a config names by another machine's paths, or a container's.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::config::Config;
use super::roster::{RosterEntry, roster};
use crate::host::{Disk, FileKind, Files};
use crate::model::{Environment, Mount, Places, Target};
use crate::rules::SetupRules;

/// No workspace lies deeper than this below a state folder.
const LONGEST_TAIL: usize = 6;

/// The roster, with each workspace where it is on this machine. Any mount is noted in `places`.
pub fn mounted_roster(
    config: &Config,
    environment: &Environment,
    places: &mut Places,
    target: &Target,
    rules: &SetupRules,
) -> Vec<RosterEntry> {
    let mut entries = roster(config, environment, places, rules);
    let beside_config = places
        .config
        .as_deref()
        .and_then(Path::parent)
        .map(Path::to_owned);
    let given = target
        .workspace
        .as_ref()
        .or(target.first_workspace.as_ref())
        .map(|folder| environment.absolute(folder));
    // A config that is given outranks this machine's own state, and may lie apart from its folders.
    let bases = match &target.config {
        Some(_) => [
            beside_config.as_deref(),
            given.as_deref().and_then(Path::parent),
        ],
        None => [Some(places.state.as_path()), beside_config.as_deref()],
    };
    let bases: Vec<PathBuf> = bases.into_iter().flatten().map(Path::to_owned).collect();
    let Some(mount) = find_mounted(&mut entries, &bases) else {
        return entries;
    };
    if mount.here != places.state && beside_config.as_ref() == Some(&mount.here) {
        // The config's folder is the gateway's state folder, so the defaults lie there too.
        if let Ok(rest) = places.default_workspace.strip_prefix(&places.state) {
            places.default_workspace = mount.here.join(rest);
        }
        places.state = mount.here.clone();
        places.managed = mount.here.clone();
        entries = roster(config, environment, places, rules);
        find_mounted(&mut entries, &bases);
    }
    for entry in &mut entries {
        if let Some(folder) = mount.here(&entry.agent.folder) {
            entry.agent.folder = folder;
        }
    }
    places.mount = Some(mount);
    entries
}

/// Moves each absent workspace to the folder under one of `bases` that has the longest tail of its
/// path, and gives the mount that the first of them shows.
fn find_mounted(roster: &mut [RosterEntry], bases: &[PathBuf]) -> Option<Mount> {
    let is_here = |entry: &RosterEntry| Disk.leads_to(&entry.workspace, FileKind::Folder);
    let (present, mut absent): (Vec<_>, Vec<_>) =
        roster.iter_mut().partition(|entry| is_here(entry));
    // Each folder, with the path that it stands for. One agent's folder is not another's too.
    let mut taken: HashMap<PathBuf, PathBuf> = present
        .iter()
        .map(|entry| (entry.workspace.clone(), entry.workspace.clone()))
        .collect();
    let mut candidates = Vec::new();
    for (index, entry) in absent
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.is_configured)
    {
        for mount in mounts_of(&entry.workspace, bases) {
            candidates.push((index, mount));
        }
    }
    candidates.sort_by_key(|(_, (tail, _))| Reverse(*tail));
    let mut first = None;
    for (index, (_, mount)) in candidates {
        let entry = &mut absent[index];
        if entry.on_gateway.is_none()
            && let Some(folder) = mount.here(&entry.workspace)
            && *taken
                .entry(folder.clone())
                .or_insert(entry.workspace.clone())
                == entry.workspace
        {
            entry.on_gateway = Some(std::mem::replace(&mut entry.workspace, folder));
            first.get_or_insert(mount);
        }
    }
    first
}

/// Each way to split the path so that its tail is a folder here, with the tail's length.
fn mounts_of(workspace: &Path, bases: &[PathBuf]) -> Vec<(usize, Mount)> {
    let text = workspace.to_string_lossy();
    let splits = text
        .rmatch_indices(['/', '\\'])
        .take(LONGEST_TAIL)
        .map(|(at, _)| at);
    let mut mounts = Vec::new();
    for (length, at) in splits.enumerate() {
        for base in bases {
            let mount = Mount {
                on_gateway: text[..at.max(1)].into(),
                here: base.clone(),
            };
            if mount
                .here(workspace)
                .is_some_and(|folder| Disk.leads_to(&folder, FileKind::Folder))
            {
                mounts.push((length, mount));
            }
        }
    }
    mounts
}
