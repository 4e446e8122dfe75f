//! Doing what the state cannot: reading the clock, writing a file, and slow work on other threads.

use std::sync::Arc;

use super::action::{Action, Effect, Question};
use super::app::{App, Overlay};
use super::background::Background;
use super::loader::Update;
use super::options::Options;
use super::planning::SavedPatch;
use super::scene::Scene;
use crate::host::{Disk, now};
use crate::load::patch_for;
use crate::model::{Environment, Result, Snapshot, Target};
use crate::present::share::{Replace, apply_command, suggested_path, write_patch, write_report};
use crate::present::wording::CommandText;
use crate::present::{Report, Tone};

pub struct Driver {
    pub app: App,
    environment: Environment,
    is_clock_fixed: bool,
    background: Background,
}

impl Driver {
    pub fn new(snapshot: Arc<Snapshot>, target: &Target, options: Options) -> Self {
        Self {
            app: App::new(Scene::new(&snapshot, &options, &Disk), &options),
            environment: options.environment,
            is_clock_fixed: target.now.is_some(),
            background: Background::new(target),
        }
    }

    /// Returns the effects that need the terminal or the loader.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        match self.app.update(action)? {
            Effect::AskReportPath => {
                let path = suggested_path(self.app.scene.inspection.setup(), &self.environment);
                let question = Question::ReportPath { with_text: false };
                self.app.overlay = Some(Overlay::Input(question, path.display().to_string()));
            }
            Effect::WriteReport { path, with_text } => self.write_report(&path, with_text),
            Effect::WritePatch => {
                if let Err(error) = self.write_patch() {
                    self.app.say(Tone::Bad, &error);
                }
            }
            other => return Some(other),
        }
        None
    }

    fn write_report(&mut self, typed_path: &str, with_text: bool) {
        let scene = &self.app.scene;
        let report = Report {
            inspection: &scene.inspection,

            with_text,
            language: scene.language,
        };
        let path = self
            .environment
            .expand(typed_path, &self.environment.home());
        match write_report(&report, &path, &self.environment, Replace::OnlyReports) {
            Ok(()) => self.app.say(Tone::Good, &CommandText::Wrote(&path)),
            Err(error) => self.app.say(Tone::Bad, &error),
        }
    }

    fn write_patch(&mut self) -> Result<()> {
        let Scene {
            inspection,
            planning,
            ..
        } = &mut self.app.scene;
        if let Some(planning) = planning {
            let patch = patch_for(&planning.plan, &inspection.snapshot)?;
            let path = write_patch(&patch, inspection.setup(), &self.environment)?;
            let command = apply_command(inspection.setup(), Some(&path));
            planning.saved = Some(SavedPatch { path, command });
        }
        Ok(())
    }

    /// Takes in loads, the clock and finished work. Returns whether the screen has changed.
    pub fn catch_up(&mut self, updates: Vec<Update>) -> bool {
        let has_updates = !updates.is_empty();
        for update in updates {
            self.app.take(update);
        }
        let has_ticked = self.tick();
        let has_news = self.background.catch_up(&mut self.app);
        has_updates || has_ticked || has_news
    }

    fn tick(&mut self) -> bool {
        let now = now();
        let inspection = self.app.scene.inspection.clone();
        if self.is_clock_fixed
            || now.timestamp() == inspection.snapshot.now.timestamp()
            || !self.app.tabs.shows_clock()
        {
            return false;
        }
        // A new time changes too few tokens to be worth a new count.
        let tokens = self.app.scene.tokens.take();
        let snapshot = Snapshot {
            now,
            ..Snapshot::clone(&inspection.snapshot)
        };
        self.app.show(&Arc::new(snapshot), inspection.view);
        self.app.scene.tokens = tokens;
        true
    }
}
