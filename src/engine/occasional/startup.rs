//! The daily notes that go before the first message after a reset.

use super::{Occasion, OccasionalLimit, OccasionalText};
use crate::model::Snapshot;
use crate::text::{Chars, trim_start};

/// The lines around a note, its path aside. They count towards the total.
const FRAME: Chars = Chars(75);
const CUT_MARKER: Chars = Chars(18);

pub fn daily_notes(snapshot: &Snapshot) -> Vec<OccasionalText> {
    let Some(settings) = snapshot.settings().occasional.startup else {
        return Vec::new();
    };
    let mut left = settings.total_limit;
    let mut notes = Vec::new();
    for file in snapshot
        .files
        .daily_notes
        .iter()
        .filter(|file| !file.hard_linked)
    {
        let Ok(document) = &file.content else {
            continue;
        };
        let text = trim_start(document.text());
        let chars = Chars::of(text);
        let frame = FRAME + label_length(&file.relative);
        let cost = |kept: Chars| {
            let marker = if kept < chars {
                CUT_MARKER
            } else {
                Chars::ZERO
            };
            frame + quoted_length(&text[..kept.head_of(text).byte]) + marker
        };
        let wanted = chars.min(settings.file_limit);
        let (kept, limit) = if file.bytes > settings.most_bytes {
            (Chars::ZERO, OccasionalLimit::Bytes(settings.most_bytes))
        } else if chars == Chars::ZERO {
            continue;
        } else if cost(wanted) <= left {
            left = left - cost(wanted);
            (wanted, OccasionalLimit::Own(settings.file_limit))
        } else {
            let lengths: Vec<Chars> = (1..wanted.0).map(Chars).collect();
            let fitting = lengths.partition_point(|length| cost(*length) <= left);
            left = Chars::ZERO;
            (
                Chars(fitting),
                OccasionalLimit::Shared(settings.total_limit),
            )
        };
        let start = document.text().len() - text.len();
        let sent = start..start + kept.head_of(text).byte;
        notes.push(OccasionalText {
            chars,
            sent: Vec::from_iter((!sent.is_empty()).then_some(sent)),
            limit: Some(limit),
            ..OccasionalText::whole_file(Occasion::Reset, file, document)
        });
    }
    notes
}

/// Each backtick of a fence is escaped.
fn quoted_length(text: &str) -> Chars {
    Chars::of(text) + Chars(3 * text.matches("```").count())
}

/// A run of unusual characters in a path becomes one.
fn label_length(path: &str) -> Chars {
    let is_usual = |letter: &char| letter.is_ascii_alphanumeric() || "._/- []".contains(*letter);
    let mut letters: Vec<char> = path.chars().collect();
    letters.dedup_by(|next, last| !is_usual(next) && !is_usual(last));
    Chars(letters.len())
}
