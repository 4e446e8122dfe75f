//! Choosing the pieces that go.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::goal::{Budget, Excess};
use super::kind::Kind;
use super::pieces::Piece;
use super::source::Source;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::rules::MEMORY;
use crate::text::{Chars, trim};

/// Shorter texts are alike by chance.
const LEAST_REPEAT: usize = 24;
/// The same, for a text under another heading.
const LEAST_RETITLED_REPEAT: usize = 120;

/// Marks the pieces whose text is also higher up, or in a file that spends earlier.
pub fn find_repeats(sources: &mut [Source]) {
    let mut seen: HashMap<&str, (&str, usize)> = HashMap::new();
    for source in sources {
        let document = source.document;
        for piece in &mut source.pieces.all {
            let whole = trim(&document.text()[piece.bytes.clone()]);
            // Another heading makes rules and dated entries say something else.
            let body = whole
                .split_once('\n')
                .map(|(_, body)| trim(body))
                .filter(|body| piece.is_section && body.len() >= LEAST_RETITLED_REPEAT);
            let retitled = body.filter(|_| piece.kind == Kind::Other);
            let first = seen.get(whole).or_else(|| seen.get(retitled?));
            if let Some((file, line)) = first {
                piece.kind = Kind::Repeated {
                    file: (*file).into(),
                    line: *line,
                };
            } else if whole.len() >= LEAST_REPEAT {
                let place = (
                    source.file.relative.as_str(),
                    document.line_at(piece.bytes.start),
                );
                seen.insert(whole, place);
                if let Some(body) = body {
                    seen.entry(body).or_insert(place);
                }
            }
        }
    }
}

struct Candidate<'a> {
    source: usize,
    index: usize,
    piece: &'a Piece,
    /// In the budget's unit.
    frees: Chars,
}

/// Chooses about enough to clear an excess. Returns whether there was anything to choose.
pub fn choose(sources: &mut [Source], excess: &Excess, relieves: impl Fn(&Source) -> bool) -> bool {
    let mut candidates = Vec::new();
    for (at, source) in sources
        .iter()
        .enumerate()
        .filter(|(_, source)| relieves(source))
    {
        for (index, piece) in source.pieces.all.iter().enumerate() {
            let frees = match excess.budget {
                Budget::Bytes(_) => Chars(piece.bytes.len()),
                Budget::File(_) | Budget::Total => piece.chars,
            };
            if piece.wish.is_none() && !source.chosen[index] {
                candidates.push(Candidate {
                    source: at,
                    index,
                    piece,
                    frees,
                });
            }
        }
    }
    candidates.sort_by_cached_key(|candidate| turn_of(candidate, sources[candidate.source].file));

    let mut pointers: Vec<Chars> = sources.iter().map(Source::cost_of_pointer).collect();
    let mut left = excess.over_goal;
    let mut picks = Vec::new();
    for (place, next) in candidates.iter().enumerate() {
        let suffices = |other: &Candidate| other.frees >= left + pointers[other.source];
        // Age orders the rest, but of these the last to go may as well be the smallest that does.
        let is_free_choice = |other: &Candidate| {
            other.piece.is_section
                && other.piece.kind >= Kind::Other
                && other.piece.kind == next.piece.kind
        };
        let mut pick = next;
        if suffices(next) && is_free_choice(next) {
            let others = candidates[place..]
                .iter()
                .filter(|other| is_free_choice(other) && suffices(other));
            pick = others
                .min_by_key(|other| {
                    let file = sources[other.source].file;
                    (
                        other.frees,
                        file.survival(&other.piece.bytes) == Survival::Kept,
                    )
                })
                .unwrap_or(next);
        }
        picks.push((pick.source, pick.index));
        left = left + std::mem::take(&mut pointers[pick.source]) - pick.frees;
        if left == Chars::ZERO {
            break;
        }
    }
    for (source, index) in &picks {
        sources[*source].chosen[*index] = true;
    }
    !picks.is_empty()
}

fn turn_of(candidate: &Candidate, file: &InjectedFile) -> impl Ord + use<> {
    let Piece {
        kind, chars, bulk, ..
    } = candidate.piece;
    let kind = match kind {
        // The less of it is rules, the sooner it goes.
        Kind::HoldsRules { lines } => Kind::HoldsRules {
            lines: lines * 1_000_000 / chars.0.max(1),
        },
        other => other.clone(),
    };
    // Notes grow at the end, and instructions put what matters at the top.
    let is_top_first = kind < Kind::Other || file.name.eq_ignore_ascii_case(MEMORY);
    let place = candidate.index.cast_signed();
    (
        kind,
        Reverse(*bulk),
        candidate.source,
        if is_top_first { place } else { -place },
    )
}
