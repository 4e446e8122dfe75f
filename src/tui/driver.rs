//! Doing what the state cannot: reading the disk, writing a report, counting tokens on another thread.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use chrono::Utc;

use super::action::{Action, Effect};
use super::app::{App, Overlay, Question};
use super::changes::Deltas;
use super::watcher::Watcher;
use crate::analysis::tokens::Tokens;
use crate::engine::access::judge;
use crate::engine::inspection::Inspection;
use crate::load::{ReadPaths, Snapshot, Target, load_tracked};
use crate::present::{Tone, share};

pub struct Driver {
    pub app: App,
    target: Target,
    /// What the last good load read.
    read_paths: ReadPaths,
    /// It starts after the first frame.
    watcher: Option<Watcher>,
    counting: Option<JoinHandle<(Arc<Inspection>, Tokens)>>,
}

impl Driver {
    pub fn new(app: App, target: Target, read_paths: ReadPaths) -> Self {
        Self { app, target, read_paths, watcher: None, counting: None }
    }

    /// Returns the effects that need the terminal.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let environment = &self.target.environment;
        match self.app.update(action)? {
            Effect::Reload => self.reload(),
            Effect::SwitchRelease(release) => self.switch(Target { release, ..self.target.clone() }),
            Effect::SwitchAgent(id) => self.switch(Target {
                agent: Some(id),
                workspace: None,
                only_agents_workspace: true,
                ..self.target.clone()
            }),
            Effect::AskReportPath => {
                let path = share::suggested_path(&self.app.inspection.snapshot, &environment.cwd);
                self.app.overlay =
                    Some(Overlay::Input(Question::ReportPath { with_text: false }, path.display().to_string()));
            }
            Effect::WriteReport { path, with_text } => {
                let path = environment.expand(&path, &std::env::home_dir().unwrap_or_default());
                match share::write_report(&self.app.inspection, self.app.tokens.as_ref(), with_text, &path) {
                    Ok(()) => self.app.say(Tone::Good, format!("Wrote {}", path.display())),
                    Err(error) => self.app.say(Tone::Bad, error.to_string()),
                }
            }
            for_terminal => return Some(for_terminal),
        }
        None
    }

    pub fn reload(&mut self) {
        let (loaded, mut read_paths) = load_tracked(&self.target);
        match loaded {
            Ok(snapshot) => {
                self.app.reloaded(&snapshot);
                self.read_paths = read_paths.clone();
            }
            // A failed load stopped early, so what the last good one read still matters.
            Err(error) => {
                self.app.stale = Some(error.to_string());
                read_paths.files.extend_from_slice(&self.read_paths.files);
                read_paths.folders.extend_from_slice(&self.read_paths.folders);
            }
        }
        self.watcher.iter_mut().for_each(|watcher| watcher.follow(&read_paths));
    }

    fn switch(&mut self, target: Target) {
        match load_tracked(&target) {
            (Err(error), _) => self.app.say(Tone::Bad, error.to_string()),
            (Ok(snapshot), read_paths) => {
                (self.app.deltas, self.app.stale) = (Deltas::default(), None);
                self.app.show(&snapshot, self.app.inspection.view);
                self.watcher.iter_mut().for_each(|watcher| watcher.follow(&read_paths));
                (self.target, self.read_paths) = (target, read_paths);
            }
        }
    }

    /// How long the loop may wait for a key before there is something to catch up on.
    pub fn patience(&self) -> Duration {
        self.watcher.as_ref().map_or(Duration::ZERO, Watcher::patience)
    }

    /// Takes in changed files, the clock and finished work. Returns whether the screen has changed.
    pub fn catch_up(&mut self) -> bool {
        let watcher = self.watcher.get_or_insert_with(|| Watcher::start(&self.read_paths, self.app.is_polling));
        let (is_due, is_polling) = (watcher.is_due(), watcher.is_polling());
        if is_due {
            self.reload();
        }
        let fell_back = !std::mem::replace(&mut self.app.is_polling, is_polling) && is_polling;
        is_due | fell_back | self.tick() | self.answer_command() | self.count_tokens()
    }

    fn tick(&mut self) -> bool {
        let (now, inspection) = (Utc::now(), self.app.inspection.clone());
        let is_due = self.target.now.is_none()
            && now.timestamp() != inspection.snapshot.now.timestamp()
            && self.app.shows_clock();
        if is_due {
            let tokens = self.app.tokens.take();
            self.app.show(&Arc::new(Snapshot { now, ..Snapshot::clone(&inspection.snapshot) }), inspection.view);
            self.app.tokens = tokens;
        }
        is_due
    }

    pub fn answer_command(&mut self) -> bool {
        let Some((command, answer @ None)) = &mut self.app.command else { return false };
        *answer = Some(judge(&self.app.inspection.snapshot, self.app.inspection.session, command));
        self.app.invalidate();
        true
    }

    fn count_tokens(&mut self) -> bool {
        let finished = self.counting.take_if(|thread| thread.is_finished()).and_then(|thread| thread.join().ok());
        if let Some((_, tokens)) =
            finished.filter(|(counted, _)| self.app.wants_tokens && Arc::ptr_eq(counted, &self.app.inspection))
        {
            self.app.tokens = Some(tokens);
            self.app.invalidate();
            return true;
        }
        if self.app.wants_tokens && self.app.tokens.is_none() && self.counting.is_none() {
            let inspection = self.app.inspection.clone();
            self.counting =
                std::thread::Builder::new().spawn(move || (inspection.clone(), Tokens::of(&inspection))).ok();
        }
        false
    }
}
