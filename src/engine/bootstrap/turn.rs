//! What an injection is worked out for.

use crate::model::{Limits, Mode, Session, Snapshot};
use crate::rules::{Assembler, Era, Rules};

/// One turn of one session, under one era's rules.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub snapshot: &'a Snapshot,
    pub assembler: &'static Assembler,
    pub era: &'static Era,
    pub limits: &'a Limits,
    pub session: Session,
    pub mode: Mode,
    pub light: bool,
}

impl<'a> Turn<'a> {
    /// The session in its usual mode, under the snapshot's own rules.
    pub fn usual(snapshot: &'a Snapshot, limits: &'a Limits, session: Session) -> Self {
        let Rules { assembler, era, .. } = Rules::of(&snapshot.setup);
        Self {
            snapshot,
            assembler,
            era,
            limits,
            session,
            mode: era.mode_for(session),
            light: false,
        }
    }
}
