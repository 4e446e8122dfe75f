//! `explain`, for a phrase, a tool or a skill.

use super::Sheet;
use super::fit::steps;
use crate::analysis::Assessment;
use crate::analysis::audit::{AuditRow, Cell, ChatTurn, Gets};
use crate::analysis::fit::AdviceStep;
use crate::analysis::lookup::{Fix, Lookup, PhraseAnswer, PhrasePlace};
use crate::present::wording::{
    Count, Message, Say, about_chats, gone_verdict, line_verdict, list, msg, other_causes,
    phrase_fixes, phrase_reason, phrase_verdict, quoted, restore_command, row_answer,
    where_else_to_look,
};
use crate::present::{Styled, Tone};

pub fn phrase(out: &mut Sheet, phrase: &str, lookup: &Lookup, assessment: &Assessment) {
    if let Some(gone) = &lookup.gone {
        out.say(Tone::Strong, gone_verdict(gone, quoted(phrase), assessment));
        out.gap().indented("    ", Tone::Plain, &gone.line);
        out.gap().say(Tone::Plain, msg!("journal-to-get-back"));
        return out.command("  ", restore_command(gone, assessment));
    }
    out.say(Tone::Strong, phrase_verdict(lookup, quoted(phrase)));
    out.gap();
    if lookup.nearest.is_empty() {
        return exact(out, &lookup.exact, assessment);
    }
    for answer in &lookup.nearest {
        for found in &answer.places {
            let tone = match found.cell.gets {
                Gets::All => Tone::Good,
                _ => Tone::Bad,
            };
            let place = place_label(out, &found.place);
            out.hanging(place, tone, line_verdict(answer, &found.cell));
            out.indented("    ", Tone::Plain, &found.line);
        }
    }
    for found in &lookup.exact.places {
        place_lines(out.gap(), found, &lookup.exact);
    }
    let answer = lookup.to_mend();
    if let Some(PhrasePlace { place, .. }) = answer.places.first() {
        what_to_do(out, msg!("lookup-to-fix-line", place), answer, assessment);
    }
}

fn what_to_do(out: &mut Sheet, title: Message, answer: &PhraseAnswer, assessment: &Assessment) {
    let Some(fix) = &answer.fix else { return };
    let ways = phrase_fixes(fix, assessment);
    if !ways.is_empty() {
        let title = out.styled(Tone::Strong, title).and(Tone::Strong, ":");
        out.gap().push(title);
    }
    let is_retired = |name| {
        let file = assessment.injection.file(name);
        file.is_some_and(|file| assessment.is_retired(file))
    };
    match fix {
        Fix::MakeRoom { file } => {
            let advice = assessment.advice();
            steps(out, advice, |_| true);
            let is_its = |step: &AdviceStep| matches!(step, AdviceStep::Choose { leftover, .. } if leftover.excess.budget.file() == Some(file));
            if let Some(index) = advice.iter().position(is_its).filter(|_| advice.len() > 1) {
                out.say(Tone::Plain, msg!("lookup-one-step", step = index + 1, file));
            }
        }
        Fix::MendFile { file } if is_retired(file) => steps(out, assessment.advice(), |_| true),
        _ => ways.iter().for_each(|way| out.item(way)),
    }
}

fn exact(out: &mut Sheet, answer: &PhraseAnswer, assessment: &Assessment) {
    for place in &answer.places {
        place_lines(out, place, answer);
    }
    if answer.all_places > answer.places.len() {
        let more = Count(answer.all_places - answer.places.len());
        out.say(Tone::Dim, msg!("lookup-more-places", more));
    }
    if let Some(PhrasePlace { cell, .. }) = answer.places.first()
        && cell.gets != Gets::All
    {
        let reason = phrase_reason(&cell.reason, answer.fix.as_ref(), assessment);
        let can_open = (!answer.is_about_privacy() && !cell.reachable_by().is_empty())
            .then(|| msg!("lookup-can-open"));
        let why = reason.followed_by(can_open);
        let label = out.styled(Tone::Strong, msg!("lookup-why"));
        out.gap()
            .hanging(label.and(Tone::Strong, ": "), Tone::Plain, why);
    }
    what_to_do(out, msg!("lookup-to-fix"), answer, assessment);
    let causes = other_causes(answer);
    if !causes.is_empty() {
        out.gap().say(Tone::Plain, Message::joined(causes, " "));
    }
    let is_within_reach = |place: &PhrasePlace| {
        place.cell.gets != Gets::None || !place.cell.reachable_by().is_empty()
    };
    if answer.is_another_agents {
        out.gap().say(Tone::Plain, msg!("lookup-ask-other-agent"));
    }
    if answer.is_about_privacy() && answer.places.iter().any(is_within_reach) {
        let advice = if answer.is_another_agents {
            // It is about an agent that this run's flags do not name.
            msg!("all-agents-confine", flags = "")
        } else {
            msg!("lookup-keep-out", session = answer.session.to_string())
        };
        out.gap().say(Tone::Plain, advice);
    }
    if answer.places.is_empty() {
        for hint in where_else_to_look(assessment) {
            out.gap().say(Tone::Plain, hint);
        }
    }
}

fn place_lines(out: &mut Sheet, found: &PhrasePlace, answer: &PhraseAnswer) {
    let place = match found.heading.as_deref().map(quoted) {
        Some(heading) => msg!("lookup-place", place = found.place, heading),
        None => found.place.message(),
    };
    let state = match found.cell.gets {
        _ if [0, answer.all_places].contains(&answer.seen_places) => Styled::default(),
        Gets::All => out.styled(Tone::Good, msg!("lookup-place-seen")),
        Gets::Part | Gets::None => out.styled(Tone::Bad, msg!("lookup-place-unseen")),
    };
    out.push(place_label(out, place).then(state));
    out.push(Styled::new(Tone::Plain, format!("    {}", found.line)).clipped(out.columns));
}

fn place_label(out: &Sheet, place: impl Say) -> Styled {
    Styled::new(Tone::Accent, format!("  {}  ", place.say(out.language)))
}

/// `cells` has one for each kind of chat that the session stands for.
pub fn tool_or_skill(out: &mut Sheet, row: &AuditRow, cells: &[(&ChatTurn, Cell)]) {
    let name = &row.name;
    match cells {
        [(_, first), rest @ ..] if rest.iter().all(|(_, cell)| cell.gets == first.gets) => {
            for (index, sentence) in row_answer(row, first).iter().enumerate() {
                out.say(Tone::Strong.when(index == 0), sentence);
            }
            which_chats(out, cells.iter().map(|(class, _)| *class));
        }
        _ => {
            out.say(Tone::Strong, msg!("chats-depends", name));
            for (chats, cell) in cells {
                out.item(msg!("chats-answer-in", chats, answer = cell));
            }
        }
    }
    out.gap().say(Tone::Dim, msg!("lookup-as-text", name));
}

pub fn which_chats<'a>(out: &mut Sheet, classes: impl IntoIterator<Item = &'a ChatTurn>) {
    let classes = Vec::from_iter(classes);
    let chats = classes.iter().flat_map(|class| &class.chats);
    if let Some(first) = classes.first()
        && let Some(about) = about_chats(first.turn.session, chats.map(|chat| &chat.address))
    {
        out.gap().say(Tone::Dim, about);
    }
}

/// Which chats are sent a text and which are not, before the answer for the first that is not.
pub fn split_by_chat(out: &mut Sheet, phrase: &str, sent: &[&ChatTurn], unsent: &[&ChatTurn]) {
    out.say(Tone::Strong, msg!("chats-depends", name = quoted(phrase)));
    out.item(msg!("chats-sent-to", chats = list(sent, 4)));
    out.item(msg!("chats-not-sent-to", chats = list(unsent, 4)));
    let rest = msg!("chats-rest-is-about", chats = unsent.first());
    out.gap().say(Tone::Dim, rest);
    out.gap();
}
