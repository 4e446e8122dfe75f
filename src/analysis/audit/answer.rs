//! What a sub-agent, a group or a cron job gets, with each route to more and what closes it.

use indexmap::IndexSet;

use super::agents::Owners;
use super::hardening::Hardening;
use super::reach::tools_from_outside;
use super::routes::{Route, Stakes, barred, files_of, open_routes};
use super::turns::{chat_classes, commands_of, every_turn};
use super::{Audit, AuditRow, CellReason, RowKind};
use crate::analysis::Assessment;
use crate::analysis::assessment::{Fate, Loss};
use crate::engine::access::{Commands, ToolRule, Toolset};
use crate::engine::bootstrap::FileCause;
use crate::model::{Address, Session, Setup, Spawn};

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
    /// The tools that MCP servers and plugins add to those.
    pub outside_tools: Vec<String>,
    /// Why the parent cannot spawn a sub-agent at all.
    pub barred: Option<ToolRule>,
    pub routes: Vec<Route>,
    pub fix: Hardening,
    /// The real chats that it is about.
    pub chats: Vec<Address>,
    /// Those of them in which someone else shares the owner's conversation.
    pub in_main_chat: Vec<Address>,
    /// They do not all get the same.
    pub is_mixed: bool,
}

impl Audit {
    pub fn answer(&self, session: Session) -> SessionAnswer {
        let usual = self.session(session);
        let (snapshot, setup) = (&usual.snapshot, usual.setup());
        let hidden = self
            .rows_of(RowKind::File)
            .filter(|row| is_kept_from(session, row));
        let others = snapshot
            .other_agents
            .iter()
            .flat_map(|others| &others.setups);
        let tools_of = |other: &Setup| Toolset::of(other, Session::Main.into());
        let stakes = Stakes {
            view: usual.view,
            hidden: hidden.map(|row| row.name.clone()).collect(),
            prompt_of_main: if session == Session::Main {
                Vec::new()
            } else {
                files_of(self.main())
            },
            owners: Owners::of(others.clone()),
            other_tools: others
                .map(|other| (other.agent.id.clone(), tools_of(other)))
                .collect(),
        };
        let turns = every_turn(snapshot, &usual.view);
        let alike = Vec::from_iter(turns.iter().filter(|turn| turn.spawn == usual.spawn));
        // Of several groups, the one with the most tools speaks for them all.
        let widest = alike.iter().max_by_key(|turn| turn.tools.offered().count());
        let widest = widest.unwrap_or(&usual);
        let barred = barred(setup, session);
        let routes = if barred.is_none() {
            open_routes(&turns, &stakes)
        } else {
            Vec::new()
        };
        let commands = commands_of(&turns);
        let needs_fix = barred.is_none() && (!routes.is_empty() || commands == Commands::Unasked);
        let classes = chat_classes(setup, session);
        let chats = classes
            .iter()
            .flatten()
            .chain(usual.chat().filter(|_| classes.is_empty()));
        let share = |turn: &&Assessment| {
            (
                files_of(turn),
                turn.tools.offered().count(),
                turn.skills.listed().count(),
            )
        };
        let files: IndexSet<String> = alike.iter().flat_map(|turn| files_of(turn)).collect();
        let main = setup.usual_key(Session::Main);
        let in_main = chats
            .clone()
            .filter(|chat| matches!(session, Session::Direct | Session::Group) && chat.key == main);
        SessionAnswer {
            in_main_chat: in_main.map(|chat| chat.address.clone()).collect(),
            chats: chats.map(|chat| chat.address.clone()).collect(),
            is_mixed: alike.iter().any(|turn| share(turn) != share(&usual)),
            fix: if needs_fix {
                Hardening::of(usual, &stakes)
            } else {
                Hardening::default()
            },
            session,
            agent: setup.agent.id.clone(),
            parent: setup.parent.as_deref().unwrap_or(setup).agent.id.clone(),
            spawn: usual.spawn,
            commands,
            cut: usual
                .losses()
                .into_iter()
                .filter(|loss| loss.outcome.fate.is_over())
                .collect(),
            skills: widest.skills.listed().count(),
            tools: widest.tools.offered().count(),
            outside_tools: tools_from_outside(widest),
            barred,
            routes,
            withheld: stakes
                .hidden
                .into_iter()
                .filter(|file| !files.contains(file))
                .collect(),
            files: Vec::from_iter(files),
        }
    }
}

/// A file that no prompt has counts too, if that is only because a runtime leaves it to tools.
fn is_kept_from(session: Session, row: &AuditRow) -> bool {
    let is_left_to_tools = matches!(
        &row.cell(Session::Main).reason,
        CellReason::File { outcome, .. } if matches!(outcome.fate, Fate::Withheld(Some(FileCause::LeftToMemoryTools(_))))
    );
    (row.reaches(Session::Main) || is_left_to_tools) && !row.reaches(session.with_own_key())
}
