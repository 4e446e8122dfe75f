//! What an injection is worked out for.

use crate::model::{LastTurn, Limits, Mode, Role, Session, Snapshot, Spawn, View};
use crate::rules::{Assembler, Era, Rules, RuntimeRules};

/// One turn of one session, under one era's rules.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub snapshot: &'a Snapshot,
    pub assembler: &'static Assembler,
    pub era: &'static Era,
    pub limits: &'a Limits,
    pub runtime: &'static RuntimeRules,
    pub session: Session,
    pub spawn: Spawn,
    pub mode: Mode,
    pub light: bool,
}

impl<'a> Turn<'a> {
    /// The session in its usual mode, under the snapshot's own rules.
    pub fn usual(snapshot: &'a Snapshot, limits: &'a Limits, role: Role) -> Self {
        let Role { session, spawn } = role;
        let Rules { assembler, era, .. } = Rules::of(&snapshot.setup);
        Self {
            snapshot,
            assembler,
            era,
            limits,
            runtime: RuntimeRules::of(snapshot.setup.runtime(session)),
            session,
            spawn,
            mode: era.mode_for(snapshot.setup.prompted_as(role)),
            light: spawn == Spawn::Light
                || snapshot
                    .setup
                    .chat_for(session)
                    .is_some_and(|chat| chat.is_light)
                || (session == Session::Heartbeat
                    && snapshot.settings().spawning.light_heartbeat.is_some()),
        }
    }

    pub fn in_view(self, mode: Mode, view: &View) -> Self {
        Self {
            mode,
            light: self.light || view.light,
            ..self
        }
    }

    /// The last real turn, if this is one of its kind.
    pub fn last_real(self) -> Option<&'a LastTurn> {
        self.snapshot
            .last_turn_of(self.session)
            .filter(|_| self.mode != Mode::None && !self.is_light())
    }

    pub fn role(self) -> Role {
        Role {
            session: self.session,
            spawn: self.spawn,
        }
    }

    pub fn prompted_as(self) -> Session {
        self.snapshot.setup.prompted_as(self.role())
    }

    /// Whether the release gives this session a light context, when one is asked for.
    pub fn can_be_light(self) -> bool {
        let ignores = self.assembler.has_gateway
            && Rules::of(&self.snapshot.setup)
                .sessions
                .ignore_light
                .contains(&self.session);
        self.era.light_context && !ignores
    }

    pub fn is_light(self) -> bool {
        self.light && self.can_be_light()
    }
}
