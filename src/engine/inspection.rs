//! One view of one snapshot: the prompt, and what became of every file, skill and tool.

use std::sync::{Arc, OnceLock};

use super::access::{Sandbox, Toolset, has_own_tools, never_has};
use super::bootstrap::{Fill, Injection, Turn};
use super::prompt::{Prompt, Secrets};
use super::skills::Listing;
use super::weight::Weight;
use crate::engine::access::Tool;
use crate::model::{
    Chat, Limits, Mode, Model, RecordingProblem, Role, Session, Setup, Snapshot, Spawn, ToolSchema,
    View,
};
use crate::rules::{Rules, RuntimeRules};
use crate::text::Document;

/// What a session gets from a workspace.
#[derive(Debug)]
pub struct Inspection {
    pub snapshot: Arc<Snapshot>,
    pub rules: Rules,
    pub view: View,
    pub runtime: &'static RuntimeRules,
    pub session: Session,
    pub spawn: Spawn,
    pub mode: Mode,
    pub limits: Limits,
    pub injection: Injection,
    pub skills: Listing,
    pub tools: Toolset,
    prompt: OnceLock<Prompt>,
    weight: OnceLock<Weight>,
}

/// Works out what the model is sent. It reads no file, so trying another view is cheap.
pub fn inspect(snapshot: &Arc<Snapshot>, view: &View) -> Inspection {
    let rules = Rules::of(&snapshot.setup);
    let role = rules.role_in(view);
    let Role { session, spawn } = role;
    let mode = view
        .mode
        .unwrap_or(rules.era.mode_for(snapshot.setup.prompted_as(role)));
    let limits = snapshot.settings().bootstrap.limits.tried_in(view);
    let tools = Toolset::of(&snapshot.setup, role);
    let turn = Turn::usual(snapshot, &limits, role).in_view(mode, view);
    let has_read_tool = tools.get("read").is_some_and(Tool::is_permitted);
    Inspection {
        injection: Injection::of(turn),
        skills: Listing::of(snapshot, session, mode, has_read_tool),
        snapshot: snapshot.clone(),
        rules,
        view: *view,
        runtime: turn.runtime,
        session,
        spawn,
        mode,
        limits,
        tools,
        prompt: OnceLock::new(),
        weight: OnceLock::new(),
    }
}

impl Inspection {
    pub fn setup(&self) -> &Setup {
        &self.snapshot.setup
    }

    pub fn role(&self) -> Role {
        Role {
            session: self.session,
            spawn: self.spawn,
        }
    }

    pub fn prompted_as(&self) -> Session {
        self.setup().prompted_as(self.role())
    }

    /// `None` for the main chat, a sub-agent, and a session that is made up.
    pub fn chat(&self) -> Option<&Arc<Chat>> {
        self.setup().chat_for(self.session)
    }

    /// Tool policy does not bind a runtime's own tools, unless it gives them up.
    pub fn runtime_with_own_tools(&self) -> Option<&'static RuntimeRules> {
        let runtime = self.runtime;
        let keeps_them =
            || !runtime.is_built_in && has_own_tools(self.setup(), self.role(), runtime);
        (runtime.is_cli() || keeps_them()).then_some(runtime)
    }

    pub fn is_sandboxed(&self) -> bool {
        Sandbox::of(self.setup(), self.session).is_active
    }

    pub fn model(&self) -> &Model {
        self.snapshot.settings().models.of(self.session)
    }

    /// It is put together on first use, since `check` has no need of it.
    pub fn prompt(&self) -> &Prompt {
        self.prompt.get_or_init(|| Prompt::assemble(self))
    }

    pub fn weight(&self) -> &Weight {
        self.weight
            .get_or_init(|| Weight::of(self, |_| true).fitted_to_last_turn(self))
    }

    pub fn text(&self, secrets: Secrets) -> String {
        self.text_of(secrets, |_| true)
    }

    /// The text of the sections that `is_wanted` picks by index.
    pub fn text_of(&self, secrets: Secrets, is_wanted: impl Fn(usize) -> bool) -> String {
        self.prompt()
            .text(self, secrets, |piece| is_wanted(piece.section))
    }

    /// The text of one section, less the labels of its gaps.
    pub fn known_text(&self, secrets: Secrets, section: usize) -> String {
        self.prompt().text(self, secrets, |piece| {
            piece.section == section && piece.gap.is_none()
        })
    }

    /// The same view of a copy of the snapshot, after a change to that copy.
    pub fn what_if(&self, change: impl FnOnce(&mut Snapshot)) -> Self {
        inspect(&self.snapshot.with(change), &self.view)
    }

    /// The same, if a bootstrap file held this text.
    pub fn with_text(&self, name: &str, text: &str) -> Self {
        self.what_if(|snapshot| {
            if let Some(file) = snapshot
                .files
                .injected_mut()
                .find(|file| file.relative == name)
            {
                file.hold(Some(Arc::new(Document::of(text))));
            }
        })
    }

    /// The turn that this is, to vary.
    pub fn turn(&self) -> Turn<'_> {
        Turn::usual(&self.snapshot, &self.limits, self.role()).in_view(self.mode, &self.view)
    }

    /// A session's usual turn under the same limits.
    pub fn usual_turn(&self, session: Session) -> Turn<'_> {
        Turn::usual(&self.snapshot, &self.limits, session.into())
    }

    pub fn recording_problem(&self) -> Option<&RecordingProblem> {
        let session = self.recorded_session()?;
        self.snapshot.state.recordings.problem(session)
    }

    /// OpenClaw never gives this session this mode.
    pub fn is_unusual_mode(&self) -> bool {
        self.rules.assembler.ties_mode_to_session
            && self.view.session.is_some()
            && self.mode != self.rules.era.mode_for(self.prompted_as())
    }

    /// How the files together stand against the total.
    pub fn total_fill(&self) -> Fill {
        self.injection.fill(self.limits.total.value)
    }

    /// The recorded schemas of the tools that the session can have.
    pub fn schemas(&self) -> impl Iterator<Item = &ToolSchema> {
        let recorded = self
            .recording()
            .into_iter()
            .flat_map(|recording| &recording.tools);
        recorded.filter(|tool| {
            !tool.json.is_empty() && !never_has(self.role(), &tool.name, self.rules.access)
        })
    }
}
