//! Whether a session gets a phrase, a tool or a skill.

use super::budget::lost_sections;
use super::{Count, Message, Say, advice_on, list_if_any, msg};
use crate::analysis::Assessment;
use crate::analysis::assessment::{CutPart, PassageFate};
use crate::analysis::audit::{AuditRow, Cell, CellReason, Gets, RowKind};
use crate::analysis::config_change::shell_word;
use crate::analysis::lookup::{Fix, Lookup, PhraseAnswer};
use crate::engine::access::{Layer, ToolRule};
use crate::engine::bootstrap::InjectedFile;
use crate::model::Session;
use crate::rules::AGENTS;

fn who(session: Session) -> Message {
    match session {
        Session::Group => msg!("lookup-who-group"),
        Session::Subagent => msg!("lookup-who-subagent"),
        Session::Cron => msg!("lookup-who-cron"),
        Session::Direct => msg!("lookup-who-direct"),
        Session::Main | Session::Heartbeat => msg!("lookup-who-main"),
    }
}

pub fn phrase_verdict(lookup: &Lookup, phrase: Message) -> Message {
    match (&lookup.nearest[..], &lookup.exact.places[..]) {
        ([], _) => verdict_on(&lookup.exact, phrase),
        (_, []) => msg!("lookup-nearest", phrase),
        _ => msg!("lookup-nearest-and-chat", phrase),
    }
}

/// Of one line, to follow its place.
pub fn line_verdict(answer: &PhraseAnswer, cell: &Cell) -> Message {
    let who = who(answer.session);
    match cell.gets {
        Gets::All => msg!("lookup-line-seen", who),
        _ if matches!(cell.reason, CellReason::SentOn(_)) => msg!("lookup-line-some-turns", who),
        Gets::Part => msg!("lookup-line-in-part", who),
        Gets::None if matches!(answer.fix, Some(Fix::MakeRoom { .. } | Fix::Keep { .. })) => {
            msg!("lookup-line-cut", who)
        }
        Gets::None if cell.reachable_by().is_empty() => msg!("lookup-line-unseen", who),
        Gets::None => msg!("lookup-line-with-a-tool", who),
    }
}

/// Why the agent may have forgotten a text that this session does see.
pub fn other_causes(answer: &PhraseAnswer) -> Vec<Message> {
    let lacking =
        list_if_any(&answer.not_sent_to, 4).map(|sessions| msg!("lookup-others-lack", sessions));
    let near = answer
        .near_cut
        .as_ref()
        .map(|(file, room)| msg!("chat-near", file, room));
    let overlooked = (answer.seen_places > 0 && answer.seen_places == answer.all_places)
        .then(|| msg!("lookup-overlooked"));
    [lacking, near, overlooked].into_iter().flatten().collect()
}

/// For a phrase that is nowhere: it may have been written in other words, in a part that is cut.
pub fn where_else_to_look(assessment: &Assessment) -> Vec<Message> {
    let hint = |file: &InjectedFile| {
        let cut = CutPart::of(file)?;
        Some(msg!("lookup-other-words", file = file.relative).followed_by(lost_sections(&cut)))
    };
    let files = assessment.injection.files.iter();
    files
        .filter(|file| file.is_over())
        .filter_map(hint)
        .collect()
}

fn verdict_on(answer: &PhraseAnswer, phrase: Message) -> Message {
    let who = who(answer.session);
    let (seen, places) = (Count(answer.seen_places), Count(answer.all_places));
    let first = answer.places.first().map(|place| &place.cell);
    match first {
        None => msg!("lookup-nowhere", phrase),
        Some(cell) if cell.gets == Gets::All => msg!("lookup-yes", who, phrase),
        Some(_) if seen.0 > 0 => msg!("lookup-in-some-places", who, phrase, seen, places),
        Some(cell) if matches!(cell.reason, CellReason::SentOn(_)) => {
            msg!("lookup-on-some-turns", who, phrase)
        }
        Some(cell) if cell.gets == Gets::Part => msg!("lookup-in-part", who, phrase),
        Some(cell) if answer.is_about_privacy() && !cell.reachable_by().is_empty() => {
            msg!("lookup-only-with-a-tool", who, phrase)
        }
        Some(_) => msg!("lookup-no", who, phrase),
    }
}

/// Why a place is lost. For a cut, that is the size of its file.
pub fn phrase_reason(reason: &CellReason, fix: Option<&Fix>, assessment: &Assessment) -> Message {
    let over = match fix {
        Some(Fix::MakeRoom { file } | Fix::Keep { file, .. }) => assessment.injection.file(file),
        _ => None,
    };
    match (reason, over) {
        (CellReason::Passage(PassageFate::Cut { .. }), Some(file)) => {
            let headline = assessment.outcome(file);
            if file.map.keeps_tail() {
                msg!("lookup-why-middle", headline)
            } else {
                msg!("lookup-why-end", headline)
            }
        }
        _ => reason.message(),
    }
}

/// What to do, in order.
pub fn phrase_fixes(fix: &Fix, assessment: &Assessment) -> Vec<Message> {
    match fix {
        Fix::MakeRoom { .. } => assessment.advice().iter().map(Say::message).collect(),
        Fix::Keep { file, line } => {
            let place = shell_word(&format!("{file}:{line}"));
            let flags = &assessment.setup().flags;
            vec![msg!("lookup-fix-keep", place, flags)]
        }
        Fix::MendFile { file } => {
            let path = assessment.setup().workspace.join(file);
            let finding = assessment
                .advised_findings()
                .find(|one| one.finding.file == path);
            Vec::from_iter(finding.map(|one| advice_on(&one, assessment.setup())))
        }
        Fix::MoveBack { file } => vec![msg!("lookup-fix-move-back", file)],
        Fix::Move { to: AGENTS } => vec![msg!("lookup-fix-move-to-agents")],
        Fix::Move { to } => vec![msg!("lookup-fix-move-to-memory", file = *to)],
    }
}

/// The answer, why, what to change, and how the other sessions stand.
pub fn row_answer(row: &AuditRow, cell: &Cell) -> Vec<Message> {
    let session = cell.session;
    let (who, name) = (who(session), &row.name);
    let mut sentences = vec![match (row.kind, cell.gets) {
        (RowKind::Tool, Gets::All) => msg!("lookup-tool-yes", who, name),
        (RowKind::Tool, Gets::Part) => msg!("lookup-tool-maybe", who, name),
        (RowKind::Tool, Gets::None) => msg!("lookup-tool-no", who, name),
        (_, Gets::All) => msg!("lookup-skill-yes", who, name),
        (_, Gets::Part) => msg!("lookup-skill-in-part", who, name),
        (_, Gets::None) => msg!("lookup-skill-no", who, name),
    }];
    match &cell.reason {
        reason @ CellReason::LastTurn { .. } => sentences.push(reason.message()),
        _ if cell.gets == Gets::All => {}
        CellReason::Tool(rule) => {
            sentences.push(msg!("lookup-because", reason = rule));
            if let ToolRule::Removed {
                layer: Layer::Sandbox,
                ..
            } = rule
            {
                sentences.push(msg!("lookup-fix-sandbox", name));
            }
        }
        CellReason::Skill {
            cause: Some(cause), ..
        } => sentences.push(msg!("lookup-because", reason = cause)),
        reason => sentences.push(reason.message()),
    }
    let is_given = cell.gets != Gets::None;
    let differs =
        |other: &Session| *other != session.with_own_key() && row.reaches(*other) != is_given;
    if let Some(sessions) = list_if_any(Session::ALL.into_iter().filter(differs), 4) {
        sentences.push(if is_given {
            msg!("lookup-others-lack", sessions)
        } else {
            msg!("lookup-others-have", sessions)
        });
    }
    sentences
}
