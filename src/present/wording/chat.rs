//! What the plugin says, to the agent before its next turn and to its owner in a chat.

use super::lookup::{line_verdict, phrase_fixes, phrase_reason, phrase_verdict};
use super::{
    Count, Length, Message, Say, gone_verdict, list_if_any, msg, restore_command, verdict_line,
};
use crate::analysis::alerts::Alert;
use crate::analysis::assessment::{Fate, Margin};
use crate::analysis::audit::{Gets, MatchPlace};
use crate::analysis::fit::{Plan, PlanOptions};
use crate::analysis::lookup::{Fix, Lookup, PhrasePlace};
use crate::analysis::{Assessment, Subject};
use crate::engine::bootstrap::memory_record;
use crate::model::{Caveat, MemoryRecord};
use crate::rules::{MEMORY, USER};
use crate::text::{clip, collapse, inert};

const MOST_ALERTS: usize = 3;
const MOST_HEADINGS: usize = 4;
const WIDEST_NAME: usize = 40;
pub(super) const WIDEST_LINE: usize = 160;

/// A heading, a path or a phrase of the user's, set so that neither a chat app nor OpenClaw acts on it.
pub(super) fn as_data(text: &str) -> Message {
    Message::Text(format!("`{}`", clip(&inert(&collapse(text)), WIDEST_NAME)))
}

pub(super) fn quoted_line(text: &str) -> Message {
    Message::Text(format!("`{}`", clip(&inert(&collapse(text)), WIDEST_LINE)))
}

pub(super) fn whole_line(text: &str) -> Message {
    Message::Text(format!("`{}`", inert(&collapse(text))))
}

pub(super) fn lines(lines: impl IntoIterator<Item = Message>) -> Message {
    Message::joined(lines, "\n")
}

fn caveat_lines(caveats: &[Caveat]) -> impl Iterator<Item = Message> {
    caveats
        .iter()
        .take(MOST_ALERTS)
        .map(|caveat| msg!("command-caveat", caveat).inert())
}

/// What is wrong, in one or two sentences.
fn facts(alert: &Alert) -> Message {
    let file = as_data(alert.file().unwrap_or_default());
    match alert {
        Alert::WillDrop { .. } => msg!("chat-will-drop", file),
        Alert::Vanished(loss) => msg!(
            "chat-vanished",
            file,
            lines = Count(loss.lines.len()),
            by = loss.by.message().inert()
        ),
        Alert::Ended { .. } => msg!("chat-ended", file),
        Alert::Near { room, .. } => msg!("chat-near", file, room),
        Alert::TotalNear { room } => msg!("chat-total-near", room),
        Alert::Loses { loss, headings } => {
            let lines = Count(loss.lines);
            let what = match &loss.outcome.fate {
                Fate::Cut(Margin {
                    bytes: Some(bytes), ..
                }) => msg!("chat-over-in-bytes", file, bytes = Count(*bytes), lines),
                Fate::Cut(over) if over.is_of_total() => {
                    msg!("chat-over-total", file, excess = over.chars, lines)
                }
                Fate::Cut(over) => msg!("chat-over", file, excess = over.chars, lines),
                Fate::Starved { .. } => {
                    msg!("chat-over-total", file, excess = loss.outcome.chars, lines)
                }
                Fate::NotLoaded(None) => return msg!("chat-not-loaded", file),
                _ => return loss.outcome.message().inert(),
            };
            match list_if_any(headings.iter().map(|title| as_data(title)), MOST_HEADINGS) {
                Some(headings) => msg!("chat-with-headings", what, headings),
                None => what,
            }
        }
    }
}

fn is_about_size(alert: &Alert) -> bool {
    match alert {
        Alert::Loses { loss, .. } => loss.outcome.fate.is_over(),
        Alert::Near { .. } | Alert::TotalNear { .. } => true,
        Alert::WillDrop { .. } | Alert::Vanished(_) | Alert::Ended { .. } => false,
    }
}

/// An edit of a memory file in any chat but the owner's makes OpenClaw drop it.
pub fn agent_note(alerts: &[Alert], is_owners_chat: bool) -> Message {
    let with_step = |alert: &Alert| {
        let is_memory = matches!(alert.file(), Some(MEMORY | USER));
        let step = match alert {
            Alert::WillDrop { .. } => msg!("chat-agent-will-drop"),
            Alert::Vanished(_) => msg!("chat-agent-vanished"),
            _ if !is_about_size(alert) => msg!("chat-agent-tell-owner"),
            _ if is_memory && is_owners_chat => msg!("chat-agent-to-memory"),
            _ if is_memory => msg!("chat-agent-leave-memory"),
            _ => msg!("chat-agent-to-reference"),
        };
        facts(alert).followed_by([step])
    };
    let said = alerts.iter().take(MOST_ALERTS).map(with_step);
    lines([msg!("chat-agent-opening")].into_iter().chain(said))
}

pub fn owner_notice(alerts: &[Alert], main: &Assessment) -> Message {
    let agent = as_data(&main.setup().agent.id);
    let opening = match alerts.first() {
        Some(Alert::Ended { .. }) => msg!("chat-owner-all-clear", agent),
        Some(Alert::WillDrop { .. }) => msg!("chat-owner-at-risk", agent),
        _ => msg!("chat-owner-opening", agent),
    };
    lines([opening].into_iter().chain(with_steps(alerts, main)))
}

fn with_steps(alerts: &[Alert], main: &Assessment) -> Vec<Message> {
    let mut said = Vec::from_iter(alerts.iter().take(MOST_ALERTS).map(facts));
    if alerts.len() > MOST_ALERTS {
        said.push(msg!("chat-more", more = alerts.len() - MOST_ALERTS));
    }
    let agent = as_data(&main.setup().agent.id);
    let is_dropped = |file| memory_record(&main.snapshot, file) == Some(MemoryRecord::Untrusted);
    match alerts.first() {
        None | Some(Alert::Ended { .. }) => {}
        Some(Alert::WillDrop { .. }) => said.push(msg!("chat-to-keep", agent)),
        Some(Alert::Vanished(_)) => said.push(msg!("chat-to-restore", agent)),
        Some(first) if first.file().is_some_and(is_dropped) => {
            said.push(msg!("chat-to-restore", agent))
        }
        Some(first) if is_about_size(first) => said.extend(next_steps(main)),
        Some(first) => {
            let file = first.file().unwrap_or_default().to_owned();
            said.extend(steps_of(&Fix::MendFile { file }, main));
        }
    }
    said
}

/// `alerts` are all that there are today.
pub fn status_reply(alerts: &[Alert], main: &Assessment, undelivered: Option<&str>) -> Message {
    let agent = as_data(&main.setup().agent.id);
    let release = &main.snapshot.release().name;
    let mut said = vec![msg!("chat-status-opening", agent, release)];
    let is_only_near =
        |alert: &Alert| matches!(alert, Alert::Near { .. } | Alert::TotalNear { .. });
    if alerts.iter().all(is_only_near) {
        said.push(verdict_line(main.verdict(), Length::Medium).inert());
    }
    said.extend(with_steps(alerts, main));
    said.extend(caveat_lines(&main.caveats_for(Subject::Findings)));
    said.extend(undelivered.map(|cause| msg!("chat-undelivered", cause = quoted_line(cause))));
    said.push(msg!("chat-status-hint"));
    lines(said)
}

pub fn phrase_reply(phrase: &str, lookup: &Lookup, main: &Assessment) -> Message {
    if let Some(gone) = &lookup.gone {
        let command = whole_line(&restore_command(gone, main));
        return lines([
            gone_verdict(gone, as_data(phrase), main),
            quoted_line(&gone.line),
            msg!("chat-to-get-back", command),
        ]);
    }
    let mut said = vec![phrase_verdict(lookup, as_data(phrase))];
    let place_of = |found: &PhrasePlace| {
        let tick = Message::text("`");
        let place = Message::joined([&tick, &found.place.message().inert(), &tick], "");
        match &found.heading {
            Some(heading) => msg!("lookup-place", place, heading = as_data(heading)),
            None => place,
        }
    };
    for answer in &lookup.nearest {
        for found in &answer.places {
            let (place, verdict) = (place_of(found), line_verdict(answer, &found.cell));
            let line = quoted_line(&found.line);
            said.push(msg!("chat-near-line", place, verdict, line));
        }
    }
    for found in &lookup.exact.places {
        let place = place_of(found);
        said.push(match (&found.place, found.cell.gets) {
            (MatchPlace::Chat { .. }, _) => msg!("chat-place-said", place),
            (_, Gets::All) => msg!("chat-place-seen", place),
            _ => msg!("chat-place-unseen", place),
        });
    }
    let answer = lookup.to_mend();
    if let Some(first) = answer.places.first()
        && first.cell.gets != Gets::All
    {
        said.push(phrase_reason(&first.cell.reason, answer.fix.as_ref(), main).inert());
    }
    said.extend(answer.fix.iter().flat_map(|fix| steps_of(fix, main)));
    said.extend(caveat_lines(&lookup.exact.caveats));
    lines(said)
}

fn steps_of(fix: &Fix, main: &Assessment) -> Vec<Message> {
    match fix {
        Fix::MakeRoom { .. } => Vec::from_iter(next_steps(main)),
        _ => Vec::from_iter(phrase_fixes(fix, main).into_iter().map(Message::inert)),
    }
}

fn next_steps(main: &Assessment) -> Option<Message> {
    let advice = main.advice();
    if advice.is_empty() {
        return None;
    }
    let with_offers = || PlanOptions::stored(main).accepting_offers();
    if main.plan().moves.is_empty() && Plan::of(main, &with_offers()).moves.is_empty() {
        return Some(msg!("chat-next-steps", advice));
    }
    let agent = as_data(&main.setup().agent.id);
    Some(msg!("chat-to-fit", agent, advice))
}
