//! One view of one snapshot: the prompt, the fate of every file, skill and tool, and the findings.

use std::sync::{Arc, OnceLock};

use crate::analysis::findings::{self, Finding};
use crate::engine::access::Toolset;
use crate::engine::bootstrap::{Injection, Turn};
use crate::engine::prompt::{Prompt, PromptInputs, Secrets, Section, TextSource};
use crate::engine::skills::Listing;
use crate::load::{Limits, Snapshot};
use crate::model::view::{Mode, Session, View};
use crate::record::Recording;

/// What a session gets from a workspace. Make one with [`inspect`].
#[derive(Debug)]
pub struct Inspection {
    pub(crate) snapshot: Arc<Snapshot>,
    pub(crate) view: View,
    pub(crate) session: Session,
    pub(crate) mode: Mode,
    pub(crate) limits: Limits,
    pub(crate) injection: Injection,
    pub(crate) skills: Listing,
    pub(crate) tools: Toolset,
    assembled: OnceLock<Prompt>,
    findings: OnceLock<Vec<Finding>>,
}

/// Works out what the model is sent. It reads no file, so trying another [`View`] is cheap.
pub fn inspect(snapshot: &Arc<Snapshot>, view: &View) -> Inspection {
    let session = view.session();
    let (mode, limits) = (view.mode.unwrap_or(snapshot.rules.era.mode_for(session)), snapshot.limits.tried_in(view));
    let tools = Toolset::of(snapshot, session);
    Inspection {
        injection: Injection::of(Turn { mode, light: view.light, ..Turn::usual(snapshot, &limits, session) }),
        skills: Listing::of(snapshot, session, mode, tools.offers("read")),
        snapshot: snapshot.clone(),
        view: *view,
        session,
        mode,
        limits,
        tools,
        assembled: OnceLock::new(),
        findings: OnceLock::new(),
    }
}

impl Inspection {
    /// The system prompt, exactly: secrets in workspace files are not masked.
    pub fn prompt(&self) -> String {
        self.text(Secrets::Shown, |_| true)
    }

    /// The findings, errors first, less those that `clawscope.toml` allows.
    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| findings::find(self))
    }

    /// The whole inspection, as `clawscope json` prints it.
    pub fn to_json(&self) -> String {
        crate::present::json::inspection(self, None)
    }

    pub(crate) fn assembled(&self) -> &Prompt {
        self.assembled.get_or_init(|| {
            let Self { snapshot, injection, skills, tools, .. } = self;
            Prompt::assemble(PromptInputs {
                snapshot,
                session: self.session,
                mode: self.mode,
                injection,
                skills,
                tools,
            })
        })
    }

    pub(crate) fn text(&self, secrets: Secrets, is_wanted: impl Fn(usize) -> bool) -> String {
        self.assembled().text(&self.injection, secrets, is_wanted)
    }

    /// The turn that this is, to vary.
    pub(crate) fn turn(&self) -> Turn<'_> {
        Turn { mode: self.mode, light: self.view.light, ..Turn::usual(&self.snapshot, &self.limits, self.session) }
    }

    pub(crate) fn recording(&self) -> Option<&Recording> {
        self.snapshot.recordings.of(self.session).filter(|_| self.assembled().is_recorded)
    }

    /// OpenClaw never gives this session this mode.
    pub(crate) fn is_unusual_pairing(&self) -> bool {
        self.view.session.is_some()
            && self.mode != self.snapshot.rules.era.mode_for(self.session)
            && !self.snapshot.rules.is_standalone()
    }

    /// A section's size, marked where our wording only stands in for OpenClaw's.
    pub(crate) fn size_of(&self, section: &Section) -> String {
        let stands_in = section.source == TextSource::BuiltIn && !self.snapshot.rules.is_standalone();
        format!("{}{}", if stands_in { "≈" } else { "" }, section.chars)
    }

    /// What the files could not tell, a sentence each.
    pub(crate) fn assumptions(&self) -> Vec<String> {
        let snapshot = &self.snapshot;
        let pairing = self
            .is_unusual_pairing()
            .then(|| format!("This is a trial: OpenClaw never runs {} in mode {}.", self.session.noun(), self.mode));
        let light = (self.view.light && !snapshot.rules.era.light_context)
            .then(|| "This release has no light context.".to_owned());
        let about_recording =
            snapshot.recordings.notes(self.session).into_iter().chain(self.assembled().gaps.iter().cloned());
        snapshot.assumptions.iter().cloned().chain(pairing).chain(light).chain(about_recording).collect()
    }
}
