//! What a sub-agent, a group or a cron job gets, with each route to more and what closes it.

use super::advice::{Advice, advise};
use super::routes::{Route, Stakes, barred, files_of};
use super::turns::{commands_of, every_turn};
use super::{Audit, AuditRow, CellReason, RowKind};
use crate::analysis::assessment::{Fate, Loss};
use crate::engine::access::{Commands, ToolRule};
use crate::engine::bootstrap::FileCause;
use crate::model::{Session, Spawn};

/// The opening of an audit.
pub struct SessionAnswer {
    pub session: Session,
    pub agent: String,
    pub parent: String,
    pub spawn: Spawn,
    pub commands: Commands,
    pub files: Vec<String>,
    /// Those of them that are cut, or get no room.
    pub cut: Vec<Loss>,
    /// The files that the main session gets, and it does not.
    pub withheld: Vec<String>,
    pub skills: usize,
    pub tools: usize,
    /// Why the parent cannot spawn a sub-agent at all.
    pub barred: Option<ToolRule>,
    /// Each with what closes it, if anything does.
    pub routes: Vec<(Route, Option<Advice>)>,
}

impl Audit {
    pub fn answer(&self, session: Session) -> SessionAnswer {
        let usual = self.session(session);
        let (snapshot, setup) = (&usual.snapshot, usual.setup());
        let hidden = self
            .rows_of(RowKind::File)
            .filter(|row| is_kept_from(session, row));
        let stakes = Stakes {
            view: usual.view,
            hidden: hidden.map(|row| row.name.clone()).collect(),
            prompt_of_main: files_of(self.main()),
        };
        let turns = every_turn(snapshot, &usual.view);
        // Of several groups, the one with the most tools speaks for them all.
        let widest = turns
            .iter()
            .filter(|turn| turn.spawn == usual.spawn)
            .max_by_key(|turn| turn.tools.offered().count())
            .unwrap_or(usual);
        SessionAnswer {
            session,
            agent: setup.agent.id.clone(),
            parent: setup.parent.as_deref().unwrap_or(setup).agent.id.clone(),
            spawn: usual.spawn,
            commands: commands_of(&turns),
            files: files_of(usual),
            cut: usual
                .losses()
                .into_iter()
                .filter(|loss| loss.outcome.fate.is_over())
                .collect(),
            skills: widest.skills.listed().count(),
            tools: widest.tools.offered().count(),
            barred: barred(setup, session),
            routes: advise(snapshot, &stakes),
            withheld: stakes.hidden,
        }
    }
}

/// A file that no prompt has counts too, if that is only because a runtime leaves it to tools.
fn is_kept_from(session: Session, row: &AuditRow) -> bool {
    let is_left_to_tools = matches!(
        &row.cell(Session::Main).reason,
        CellReason::File { outcome, .. } if matches!(outcome.fate, Fate::Withheld(Some(FileCause::LeftToMemoryTools(_))))
    );
    (row.reaches(Session::Main) || is_left_to_tools) && !row.reaches(session)
}
