//! What each repair would do, as the owner reads it in a chat.

use super::chat::{WIDEST_LINE, as_data, lines, quoted_line, whole_line};
use super::{Count, Message, Say, list_if_any, msg, plan_verdict, restoration_words};
use crate::analysis::Assessment;
use crate::analysis::fit::{Kind, Move, Offer, Plan, Review};
use crate::store::Restoration;
use crate::text::{Chars, is_blank, mask};

const MOST_HEADINGS: usize = 12;
const SHOWN_LINES: usize = 6;
const LINES_A_PAGE: usize = 10;

/// One message for each yes that it takes.
pub type Pages = Vec<Message>;

pub fn fit_offer(plan: &Plan, main: &Assessment) -> Message {
    let mut said = vec![plan_verdict(plan).inert()];
    let review = Review::of(main, plan);
    let is_offer = |moved: &Move| matches!(moved.kind, Kind::Offered(_));
    let are_alike = |a: &Move, b: &Move| a.file == b.file && is_offer(a) == is_offer(b);
    for moves in plan.moves.chunk_by(are_alike) {
        let chars: Chars = moves.iter().map(|moved| moved.chars).sum();
        let (file, to) = (as_data(&moves[0].file), quoted_line(&moves[0].to));
        let titles = moves
            .iter()
            .flat_map(|moved| moved.heading.iter().chain(&moved.headings));
        let titles = indexmap::IndexSet::<&String>::from_iter(titles);
        let under = list_if_any(titles.iter().map(|title| as_data(title)), MOST_HEADINGS)
            .map(|headings| msg!("repair-under", headings));
        let effect = review
            .move_effects
            .iter()
            .find(|effect| effect.from == moves[0].file);
        let offer = match moves[0].kind {
            Kind::Offered(Offer::Elsewhere) => Some(effect.message().inert()),
            Kind::Offered(_) => Some(msg!("repair-is-offer")),
            _ => None,
        };
        let opening = msg!("repair-moves", chars, file, to);
        said.push(opening.followed_by(under.into_iter().chain(offer)));
    }
    said.extend(plan.cuts().map(|leftover| leftover.message().inert()));
    said.extend(plan.only.is_some().then(|| msg!("repair-one-at-a-time")));
    if plan.moves.is_empty() && !main.advice().is_empty() {
        said.push(msg!("chat-next-steps", advice = main.advice()));
    }
    lines(said)
}

pub fn restore_offer(one: &Restoration, main: &Assessment) -> Message {
    let words = restoration_words(one, &main.setup().settings.time_zone.value).map(Message::inert);
    let masked = mask(&one.lines);
    let all = Vec::from_iter(masked.lines().filter(|line| !is_blank(line)));
    let more = (all.len() > SHOWN_LINES)
        .then(|| msg!("restore-more-lines", lines = Count(all.len() - SHOWN_LINES)));
    let shown = all.iter().take(SHOWN_LINES).map(|line| quoted_line(line));
    lines(words.into_iter().chain(shown).chain(more))
}

/// The owner vouches for the new lines, so every word of them is shown.
pub fn keep_offer(file: &str, [gained, lost]: [Vec<&str>; 2]) -> Pages {
    let mut rows = vec![msg!(
        "repair-keep",
        file = as_data(file),
        gained = Count(gained.len()),
        lost = Count(lost.len())
    )];
    for line in mask(&gained.join("\n")).lines() {
        for part in Vec::from_iter(line.chars()).chunks(WIDEST_LINE) {
            let line = whole_line(&String::from_iter(part));
            rows.push(msg!("repair-gained", line));
        }
    }
    for line in mask(&lost.join("\n")).lines().take(SHOWN_LINES / 2) {
        rows.push(msg!("repair-lost", line = quoted_line(line)));
    }
    rows.chunks(LINES_A_PAGE)
        .map(|page| lines(page.to_vec()))
        .collect()
}
