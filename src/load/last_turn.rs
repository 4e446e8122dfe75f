//! What the state holds of the inspected session: its access, and the report of its last turn.

use std::path::{Component, Path};
use std::sync::Arc;

use super::files::Folder;
use super::inputs::Inputs;
use super::sessions::{Listed, main_session, stored_session, watch_session};
use crate::analysis::last_turn::hold_against;
use crate::host::Disk;
use crate::model::{
    Caveat, Chat, Evidence, PermissionMode, Release, ReleaseName, Session, Setup, Snapshot, Source,
    SourceFile, StoredSession, TurnDifference, Unseen, Version, slashed,
};
use crate::rules::AGENTS;

impl Inputs<'_> {
    /// Finds the session that was asked for, or else the main one, and puts what limits it into the setup.
    pub fn look_up_session(
        &self,
        setup: &mut Setup,
        listed: &Listed,
        caveats: &mut Vec<Caveat>,
    ) -> Option<StoredSession> {
        let main = setup.usual_key(Session::Main);
        let asked = setup.settings.sessions.asked_key.clone();
        let (stored, mut problems) = match &asked {
            _ if !setup.is_on_gateway => (None, Vec::new()),
            Some(key) => stored_session(setup, key),
            None => main_session(setup, listed),
        };
        let mut key = asked.clone().unwrap_or(main.clone());
        if setup.is_on_gateway {
            let watched = stored
                .as_ref()
                .map_or(key.to_string(), |stored| stored.key.clone());
            watch_session(self.disk, setup, watched, stored.as_ref());
            let jobs = self.gateway.facts.jobs.get();
            problems.extend(
                jobs.and_then(|jobs| jobs.problem.clone())
                    .filter(|_| key.job().is_some()),
            );
        }
        caveats.extend(problems.into_iter().map(Unseen::Store).map(Caveat::Unseen));
        match &stored {
            Some(stored) if asked.is_some() => {
                key = key.with_lineage(stored.lineage.clone());
                setup.ask_about(&key);
            }
            None if key != main && setup.chat_with(&key).is_none() => {
                caveats.push(Caveat::SessionUnknown {
                    key: key.to_string(),
                })
            }
            _ => {}
        }
        let mode = stored.as_ref().and_then(|stored| stored.permission_mode);
        if mode == Some(PermissionMode::Unknown) {
            setup.settings.unclear_access = Some(Source::PermissionMode);
        }
        setup.adjust(&|settings| {
            settings.sessions.permission_mode = mode.map(|mode| (key.session(), mode))
        });
        stored
    }

    /// A release that is named is a what-if, unless something else names it too. The package on this
    /// machine says nothing of a gateway in a container.
    fn may_have_run(&self, release: &Release) -> bool {
        let is_it = |version: &Version| release.name == ReleaseName::OpenClaw(version.clone());
        let is_elsewhere = self.gateway.places.mount.is_some()
            || (self.target.config.is_some() && release.install.is_none());
        release.evidence != Evidence::Flag
            || release
                .pinned
                .as_ref()
                .is_some_and(|pinned| pinned.value == release.name)
            || release
                .found
                .as_ref()
                .is_some_and(|(found, _)| is_it(found))
            || (is_elsewhere && self.config().stamp().as_ref().is_none_or(is_it))
    }

    /// A turn says nothing of another release, runtime or revision than the one that it ran on.
    pub fn take_in_last_turn(&self, snapshot: &mut Snapshot, stored: &StoredSession) {
        let target = self.target;
        let is_what_if = !self.may_have_run(snapshot.release())
            || target.runtime.is_some()
            || target.revision.is_some();
        if is_what_if || target.ignore_last_turn || !self.rules.assembler.has_gateway {
            return;
        }
        hold_against(snapshot, stored, &|path| Disk.changed(path));

        let Snapshot { files, state, .. } = snapshot;
        let Some(turn) = &mut state.last_turn else {
            return;
        };
        files.misplaced.retain(|file| !turn.added(&file.path));
        // A session that works in a folder of its own gets that folder's AGENTS.md after the workspace's files.
        if let Some(folder) = stored
            .folder
            .as_deref()
            .map(|folder| self.gateway.expand(folder))
            .filter(|folder| *folder != self.gateway.workspace)
        {
            let own = Folder::unlisted(&Disk, &folder).read(AGENTS, self.rules.era);
            let path = self.gateway.places.on_gateway(&own.path);
            let mut sent = stored.report.iter().flat_map(|report| report.files.iter());
            if sent.any(|file| Path::new(&file.path) == path)
                && !own.path.starts_with(&self.gateway.workspace)
            {
                turn.added_files.push(SourceFile {
                    relative: slashed(&path),
                    ..own
                });
            }
        }
        for difference in &turn.differences {
            if let TurnDifference::FileAdded { file } = difference
                && Path::new(file)
                    .components()
                    .all(|step| matches!(step, Component::Normal(_)))
                && files.injected().all(|known| known.relative != *file)
            {
                turn.added_files
                    .push(self.folder.read(file, self.rules.era));
            }
        }
    }
}

/// The snapshot as it is for one chat, with the report of that chat's last turn. `None` if it has none of its own.
pub fn with_last_turn_of(chat: &Arc<Chat>, snapshot: &Snapshot) -> Option<Arc<Snapshot>> {
    let setup = &snapshot.setup;
    let is_what_if = snapshot.revision.is_some() || setup.release.evidence == Evidence::Flag;
    if is_what_if
        || chat.address.sender.is_some()
        || chat.key.session() != chat.address.kind
        || chat.key == setup.usual_key(Session::Main)
    {
        return None;
    }
    let stored = stored_session(setup, &chat.key)
        .0
        .filter(|stored| stored.report.is_some())?;
    Some(snapshot.with(|copy| {
        copy.setup.choose(chat);
        hold_against(copy, &stored, &|path| Disk.changed(path));
    }))
}
