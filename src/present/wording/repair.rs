//! What each repair would do, as the owner reads it in a chat.

use super::chat::{WIDEST_LINE, as_data, lines, quoted_line, whole_line};
use super::{Count, Message, Say, list, msg, plan_verdict, restoration_words};
use crate::analysis::Assessment;
use crate::analysis::fit::{Kind, Plan};
use crate::store::Restoration;
use crate::text::{Chars, is_blank, mask};

const MOST_HEADINGS: usize = 12;
const SHOWN_LINES: usize = 6;
const LINES_A_PAGE: usize = 10;

/// One message for each yes that it takes.
pub type Pages = Vec<Message>;

pub fn fit_offer(plan: &Plan, main: &Assessment) -> Message {
    let mut said = vec![plan_verdict(plan).inert()];
    for moves in plan.moves.chunk_by(|a, b| {
        (&a.file, matches!(a.kind, Kind::Offered(_)))
            == (&b.file, matches!(b.kind, Kind::Offered(_)))
    }) {
        let chars: Chars = moves.iter().map(|moved| moved.chars).sum();
        let titles = moves
            .iter()
            .flat_map(|moved| moved.heading.iter().chain(&moved.headings));
        let titles = indexmap::IndexSet::<&String>::from_iter(titles);
        let mut line = vec![msg!(
            "repair-moves",
            chars,
            file = as_data(&moves[0].file),
            to = quoted_line(&moves[0].to)
        )];
        line.extend((!titles.is_empty()).then(|| {
            msg!(
                "repair-under",
                headings = list(titles.iter().map(|title| as_data(title)), MOST_HEADINGS)
            )
        }));
        line.extend(matches!(moves[0].kind, Kind::Offered(_)).then(|| msg!("repair-is-offer")));
        said.push(Message::joined(line, " "));
    }
    said.extend(plan.cuts().map(|leftover| leftover.message().inert()));
    said.extend(
        (plan.moves.is_empty() && !main.advice().is_empty())
            .then(|| msg!("chat-next-steps", advice = main.advice())),
    );
    lines(said)
}

pub fn restore_offer(one: &Restoration, main: &Assessment) -> Message {
    let words = restoration_words(one, &main.setup().settings.time_zone.value).map(Message::inert);
    let masked = mask(&one.lines);
    let all = Vec::from_iter(masked.lines().filter(|line| !is_blank(line)));
    let more = (all.len() > SHOWN_LINES)
        .then(|| msg!("restore-more-lines", lines = Count(all.len() - SHOWN_LINES)));
    lines(
        words
            .into_iter()
            .chain(all.iter().take(SHOWN_LINES).map(|line| quoted_line(line)))
            .chain(more),
    )
}

/// The owner vouches for the new lines, so every word of them is shown.
pub fn keep_offer(file: &str, [gained, lost]: [Vec<&str>; 2]) -> Pages {
    let opening = msg!(
        "repair-keep",
        file = as_data(file),
        gained = Count(gained.len()),
        lost = Count(lost.len())
    );
    let mut rows = Vec::new();
    for line in mask(&gained.join("\n")).lines() {
        let letters = Vec::from_iter(line.chars());
        rows.extend(
            letters
                .chunks(WIDEST_LINE)
                .map(|part| msg!("repair-gained", line = whole_line(&String::from_iter(part)))),
        );
    }
    let lost = mask(&lost.join("\n")).into_owned();
    rows.extend(
        lost.lines()
            .take(SHOWN_LINES / 2)
            .map(|line| msg!("repair-lost", line = quoted_line(line))),
    );
    rows.insert(0, opening);
    rows.chunks(LINES_A_PAGE)
        .map(|page| lines(page.to_vec()))
        .collect()
}
