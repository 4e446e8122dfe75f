//! What every view is drawn from.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::options::Options;
use super::planning::UserMarks;
use super::saves::Saves;
use super::shown_sessions::ShownSessions;
use crate::analysis::assessment::{BudgetVerdict, Loss};
use crate::analysis::audit::{AllAgents, Audit, Found, SessionAnswer};
use crate::analysis::changes::Resize;
use crate::analysis::cost::Cost;
use crate::analysis::fit::Plan;
use crate::analysis::history::History;
use crate::analysis::{Assessment, Tokens, assess};
use crate::engine::bootstrap::{InjectedFile, Injection};
use crate::engine::prompt::Secrets;
use crate::model::{ProgramFiles, ReleaseName, Result, Snapshot, View};
use crate::present::text::Typesetting;
use crate::present::wording::{Language, Say};
use crate::present::{Styled, Tone, WordedFinding};
use crate::text::mask;

/// The assessment that is shown, and what has been worked out or chosen around it.
pub struct Scene {
    pub inspection: Arc<Assessment>,
    findings: OnceCell<Vec<WordedFinding>>,
    pub is_sorted: bool,
    /// Files are shown as the model gets them, rather than as written.
    pub is_as_sent: bool,
    pub has_room_for_reader: bool,
    pub wants_tokens: bool,
    /// They belong to the current inspection.
    pub tokens: Option<Tokens>,
    /// The last change in size of each file that has changed, by its path from the workspace.
    pub resizes: HashMap<String, Resize>,
    /// While it is open.
    pub plan: Option<Plan>,
    /// The same with its offers accepted, if it has any and they are not.
    pub offered: Option<Plan>,
    pub marks: UserMarks,
    /// The last that was read. It stays on screen while the next is.
    pub history: Option<Result<History>>,
    pub cost: Option<Cost>,
    /// The last audit, with its opening. It stays on screen while the next is worked out.
    pub audit: Option<(Audit, SessionAnswer)>,
    pub all_agents: Option<AllAgents>,
    /// The last text that the Audit view searched for, and who gets it.
    pub found: Option<(String, Result<Found>)>,
    pub sessions: ShownSessions,
    pub stores: Stores,
    pub saves: Saves,
    /// What the history leads up to, even while one of its commits is shown.
    pub latest: Arc<Snapshot>,
    pub secrets: Secrets,
    pub language: Language,
    /// Where the programs of a command are looked up.
    pub programs: &'static dyn ProgramFiles,
}

/// Which of the things that views are made from exist. Neither is watched.
#[derive(Default)]
pub struct Stores {
    pub has_history: bool,
    pub has_sessions: bool,
}

impl Scene {
    pub fn new(
        snapshot: &Arc<Snapshot>,
        options: &Options,
        programs: &'static dyn ProgramFiles,
    ) -> Self {
        Self {
            inspection: Arc::new(assess(snapshot, &options.view.as_asked_in(&snapshot.setup))),
            findings: OnceCell::new(),
            is_sorted: false,
            is_as_sent: false,
            has_room_for_reader: false,
            wants_tokens: options.tokens || snapshot.settings().preferences.wants_tokens(),
            tokens: None,
            resizes: HashMap::new(),
            plan: None,
            offered: None,
            marks: UserMarks::default(),
            history: None,
            cost: None,
            audit: None,
            all_agents: None,
            found: None,
            sessions: ShownSessions::default(),
            stores: Stores::default(),
            saves: Saves::default(),

            latest: snapshot.clone(),
            secrets: options.secrets,
            language: options.language,
            programs,
        }
    }

    pub fn show(&mut self, snapshot: &Arc<Snapshot>, view: View) {
        self.inspection = Arc::new(assess(snapshot, &view));
        if snapshot.workspace() != self.latest.workspace() {
            self.history = None;
            self.marks = UserMarks::default();
        }
        if self.plan.is_some() {
            self.make_plan();
        }
        if !self.is_past() || snapshot.release().name != self.latest.release().name {
            self.latest = snapshot.clone();
        }
        self.findings.take();
        self.tokens = None;
    }

    pub fn is_past(&self) -> bool {
        self.inspection.snapshot.revision.is_some()
    }

    /// Whether the session that is shown runs on an OpenClaw that is installed here.
    pub fn can_record(&self) -> bool {
        let release = self.inspection.snapshot.release();
        let is_installed = release
            .install
            .as_ref()
            .is_some_and(|install| release.name == ReleaseName::OpenClaw(install.version.clone()));
        is_installed && self.inspection.runtime.is_built_in && !self.is_past()
    }

    /// `None` until it is read, and where there is none.
    pub fn known_history(&self) -> Option<&History> {
        let history = self.history.as_ref()?.as_ref().ok()?;
        history.gaps.no_history.is_none().then_some(history)
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn make_plan(&mut self) {
        let mut options = self.marks.plan_options(&self.inspection);
        let plan = Plan::of(&self.inspection, &options);
        let may_offer = !plan.fits() && !std::mem::replace(&mut options.accepts_offers, true);
        let offered = may_offer.then(|| Plan::of(&self.inspection, &options));
        self.offered = offered.filter(|offered| offered.offers().next().is_some());
        self.plan = Some(plan);
    }

    /// Whether accepting the offers would move some of this.
    pub fn is_offered(&self, file: &InjectedFile, bytes: &Range<usize>) -> bool {
        self.offered
            .iter()
            .any(|plan| plan.moves_in(&file.relative, bytes).next().is_some())
    }

    /// By its index in the injection.
    pub fn file(&self, index: usize) -> &InjectedFile {
        &self.inspection.injection.files[index]
    }

    /// What the counters count: the files as they are, or as the open plan would leave them.
    pub fn counted(&self) -> &Injection {
        self.plan()
            .map_or(&self.inspection.injection, |plan| &plan.outcome.injection)
    }

    /// The same for one file, by its index in the injection.
    pub fn counted_file(&self, index: usize) -> &InjectedFile {
        let file = self.file(index);
        let planned = self
            .plan()
            .and_then(|plan| plan.outcome.injection.file(&file.relative));
        planned.unwrap_or(file)
    }

    pub fn findings(&self) -> &[WordedFinding] {
        self.findings
            .get_or_init(|| WordedFinding::all_of(&self.inspection, self.language))
    }

    pub fn verdict(&self) -> &BudgetVerdict {
        self.inspection.verdict()
    }

    /// By the file's index in the injection.
    pub fn loss_of(&self, file: usize) -> Option<&Loss> {
        let name = &self.file(file).relative;
        self.verdict()
            .losses
            .iter()
            .find(|loss| loss.file() == name)
    }

    pub fn say(&self, text: impl Say) -> String {
        text.say(self.language)
    }

    pub fn styled(&self, tone: Tone, text: impl Say) -> Styled {
        Styled::new(tone, self.say(text))
    }

    pub fn tokens_of_file(&self, index: usize) -> Option<usize> {
        self.tokens.as_ref()?.files.get(index).copied()
    }

    pub fn tokens_of_section(&self, index: usize) -> Option<usize> {
        self.tokens.as_ref()?.sections.get(index).copied()
    }

    pub fn typesetting(&self, columns: usize) -> Typesetting {
        Typesetting {
            columns,
            language: self.language,
        }
    }

    /// Text from the workspace, with secrets masked unless they are revealed.
    pub fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.secrets {
            Secrets::Masked => mask(text),
            Secrets::Shown => text.into(),
        }
    }
}
