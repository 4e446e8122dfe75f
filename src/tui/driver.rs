//! Doing what the state cannot: reading the clock, writing a file, and slow work on other threads.

use std::ops::Range;
use std::sync::Arc;

use super::action::{Action, Effect, Question};
use super::app::App;
use super::background::{Background, Worker};
use super::loader::{Change, Update};
use super::options::Options;
use super::recorder::Recorder;
use super::scene::{Scene, Stores};
use crate::analysis::cost::{Cost, Usage};
use crate::analysis::fit::{Plan, PlanOptions, Review};
use crate::host::{Disk, now, repository_root};
use crate::load::{has_sessions, since_when};
use crate::model::{Environment, FitError, Result, Snapshot, Target};
use crate::present::wording::{Request, fit_command, msg, plan_question, undone};
use crate::present::{Quoting, Report, Tone};
use crate::store::{Copies, FileEdit, Replace, prepare, suggested_path, write_report};

type CheckedPlan = (Plan, Vec<FileEdit>, Review);

pub struct Driver {
    pub app: App,
    environment: Environment,
    /// Its environment is the same, but for the demo, which has a home of its own.
    target: Target,
    /// The plan, while it is held against the disk and git.
    checking: Worker<Result<CheckedPlan, FitError>>,
    asked_about: Option<(Plan, Vec<FileEdit>)>,
    background: Background,
    recorder: Recorder,
}

impl Driver {
    pub fn new(snapshot: Arc<Snapshot>, target: &Target, options: Options) -> Self {
        let mut driver = Self {
            app: App::new(Scene::new(&snapshot, &options, &Disk), &options),
            environment: options.environment,
            target: target.clone(),
            checking: Worker(None),
            asked_about: None,
            background: Background::default(),
            recorder: Recorder::default(),
        };
        driver.look_for_stores();
        driver
    }

    /// Returns the effects that need the terminal or the loader.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        // A question that came up after another key could be answered by a key that was meant for something else.
        self.checking = Worker(None);
        if matches!(action, Action::NextTab(_)) {
            self.look_for_stores();
        }
        match self.app.update(action)? {
            Effect::Record => self.recorder.start(&self.app.scene, &self.target),
            Effect::AskReportPath => {
                let path = suggested_path(self.app.scene.inspection.setup(), &self.environment);
                let question = Question::ReportPath {
                    quoting: Quoting::Nothing,
                };
                self.app.ask(question, path.display().to_string());
            }
            Effect::WriteReport { path, quoting } => self.write_report(&path, quoting),
            Effect::AskToApply(to_top) => self.check_plan(to_top),
            Effect::Undo => match self.undo() {
                Ok(()) => return Some(Effect::Load(Change::Reload)),
                Err(error) => self.app.say(Tone::Bad, &error),
            },
            Effect::Apply => match self.apply() {
                Ok(()) => return Some(Effect::Load(Change::Reload)),
                Err(error) => self.app.say(Tone::Bad, &error),
            },
            other => return Some(other),
        }
        None
    }

    fn look_for_stores(&mut self) {
        let setup = &self.app.scene.latest.setup;
        self.app.scene.stores = Stores {
            has_history: setup.settings.preferences.journal_days() > 0
                || repository_root(&setup.workspace).is_some(),
            has_sessions: has_sessions(setup),
        };
    }

    fn write_report(&mut self, typed_path: &str, quoting: Quoting) {
        let scene = &self.app.scene;
        let assessment = &scene.inspection;
        let report = Report {
            assessment,
            history: since_when(assessment),
            cost: scene
                .wants_tokens
                .then(|| Cost::of(assessment, Usage::default())),
            quoting,
            language: scene.language,
        };
        let path = self
            .environment
            .expand(typed_path, &self.environment.home());
        match write_report(
            |format| report.render(format),
            &path,
            assessment.setup(),
            &self.environment,
            Replace::OnlyReports,
        ) {
            Ok(()) => self.app.say(Tone::Good, &msg!("command-wrote", path)),
            Err(error) => self.app.say(Tone::Bad, &error),
        }
    }

    fn check_plan(&mut self, to_top: Option<(String, Range<usize>)>) {
        let shown = self.app.scene.inspection.clone();
        let options = PlanOptions {
            to_top,
            ..self.app.scene.marks.plan_options(&shown)
        };
        self.app.note(msg!("planning-checking"));
        self.checking.start(move || {
            let (plan, edits) = prepare(&shown, options)?;
            let review = Review::of(&shown, &plan);
            Ok((plan, edits, review))
        });
    }

    fn ask_to_apply(&mut self, (plan, edits, review): CheckedPlan) {
        self.app.status = None;
        let scene = &self.app.scene;
        if edits.is_empty() {
            return self.app.note(msg!("planning-nothing-to-move"));
        }
        let text = plan_question(&scene.inspection, &plan, &review);
        self.app
            .confirm(msg!("planning-apply-question"), text, Effect::Apply);
        self.asked_about = Some((plan, edits));
    }

    /// It is refused if a file has changed since the question was asked.
    fn apply(&mut self) -> Result<()> {
        let Some((plan, edits)) = self.asked_about.take() else {
            return Ok(());
        };
        let scene = &mut self.app.scene;
        Copies::open(&scene.inspection.snapshot, &self.target.environment)?.apply(&edits)?;
        scene.plan = None;
        match Request::of(&edits, &plan) {
            Some(request) => {
                let request = scene.say(request);
                let text = [
                    scene.say(msg!("fit-send-request")),
                    request.clone(),
                    scene.say(msg!("fit-then-verify")),
                    fit_command("--verify", scene.inspection.setup()),
                ]
                .join("\n\n");
                let question = msg!("planning-request-question");
                self.app.confirm(question, text, Effect::Copy(request));
            }
            None => {
                scene.marks.forget_moves();
                let notice = scene.say(msg!("planning-applied"));
                scene.saves.announce_next(notice);
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        let scene = &self.app.scene;
        let files = Copies::open(&scene.inspection.snapshot, &self.target.environment)?.undo()?;
        if !files.is_empty() {
            let notice = scene.say(undone(&files));
            self.app.scene.saves.announce_next(notice);
        }
        self.app.say(Tone::Good, &undone(&files));
        Ok(())
    }

    /// Takes in loads, the clock and finished work. Returns whether the screen has changed.
    pub fn catch_up(&mut self, updates: Vec<Update>) -> bool {
        let has_updates = !updates.is_empty();
        for update in updates {
            self.background.is_history_stale |= matches!(update, Update::Kept);
            self.app.take(update);
        }
        if has_updates {
            self.look_for_stores();
        }
        let checked = self.checking.finished();
        let has_checked = checked.is_some();
        match checked {
            Some(Ok(checked)) => self.ask_to_apply(checked),
            Some(Err(error)) => self.app.say(Tone::Bad, &error),
            None => {}
        }
        let has_ticked = self.tick();
        let has_recorded = self.recorder.catch_up(&mut self.app);
        let has_results = self.background.catch_up(&mut self.app, &self.target);
        has_updates || has_checked || has_ticked || has_recorded || has_results
    }

    fn tick(&mut self) -> bool {
        let now = now();
        let inspection = self.app.scene.inspection.clone();
        let is_fixed = self.target.now.is_some();
        if is_fixed
            || now.timestamp() == inspection.snapshot.now.timestamp()
            || !self.app.tabs.shows_clock()
        {
            return false;
        }
        // A new time changes too few tokens to be worth a new count.
        let tokens = self.app.scene.tokens.take();
        self.app.show(
            &inspection.snapshot.with(|copy| copy.now = now),
            inspection.view,
        );
        self.app.scene.tokens = tokens;
        true
    }
}
