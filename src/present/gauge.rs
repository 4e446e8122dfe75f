//! Bars: how full a budget is, and which parts of a file are kept.

use std::ops::Range;

use super::styled::Styled;
use super::tone::Tone;
use crate::engine::bootstrap::{InjectedFile, Status, Survival};
use crate::text::Count;

/// These do not fill their cells, so the gauges of adjacent rows stay apart.
const USED: &str = "━";
const FREE: &str = "─";
const LOST: &str = "×";

fn cells_for(used: usize, limit: usize, cells: usize) -> usize {
    ((used as f64 / limit.max(1) as f64 * cells as f64).round() as usize).min(cells)
}

/// The stretch from `start` to `start + used` of a limit. Anything at all shows as a cell.
pub fn stretch(start: usize, used: usize, limit: usize, cells: usize, tone: Tone) -> Styled {
    let least = usize::from(used > 0).min(cells);
    let from = cells_for(start, limit, cells).min(cells - least);
    let to = cells_for(start + used, limit, cells).max(from + least);
    Styled::new(Tone::Dim, FREE.repeat(from))
        .and(tone, USED.repeat(to - from))
        .and(Tone::Dim, FREE.repeat(cells - to))
}

/// A part of the file in equal slices, each as what most of its cut part is. One that loses
/// anything is never kept.
pub fn slices(file: &InjectedFile, part: Range<usize>, cells: usize) -> Vec<Survival> {
    let Some(text) = file.document.as_ref().map(|document| document.text()) else {
        return Vec::new();
    };
    let edge = |cell: usize| text.floor_char_boundary(part.start + part.len() * cell / cells);
    let slice = |cell: usize| {
        let bytes = edge(cell)..edge(cell + 1).max(text.ceil_char_boundary(edge(cell) + 1));
        let copied: usize = file.map.digest_in(&bytes).iter().map(Range::len).sum();
        match file.survival(&bytes) {
            Survival::DigestOnly if copied * 2 < bytes.len() => Survival::Lost,
            survival => survival,
        }
    };
    (0..cells).map(slice).collect()
}

pub fn file_bar(file: &InjectedFile, cells: usize) -> Styled {
    let cell = |slice| match slice {
        Survival::Kept => (Tone::Accent, "█"),
        Survival::DigestOnly => (Tone::Warn, "▒"),
        Survival::Partly | Survival::Lost => (Tone::Bad, "╳"),
    };
    Styled::from_iter(slices(file, file.all_bytes(), cells).into_iter().map(cell))
}

/// The same for a part of the file, in a row among others.
pub fn part_gauge(file: &InjectedFile, part: Range<usize>, cells: usize) -> Styled {
    let cell = |slice| match slice {
        Survival::Kept => (Tone::Accent, USED),
        Survival::DigestOnly => (Tone::Digest, LOST),
        Survival::Partly | Survival::Lost => (Tone::Lost, LOST),
    };
    Styled::from_iter(slices(file, part, cells).into_iter().map(cell))
}

/// How full a file that fits is, or where one that does not is cut.
pub fn file_gauge(file: &InjectedFile, cells: usize, tone: Tone) -> Styled {
    match file.status {
        Status::Cut | Status::Starved => part_gauge(file, file.all_bytes(), cells),
        Status::Whole => {
            let (size, ceiling) = file.size_and_ceiling();
            stretch(0, size, ceiling, cells, tone)
        }
        _ => Styled::default().padded(cells),
    }
}

/// `used / limit`, for a file that takes part in the budget.
pub fn figures(file: &InjectedFile) -> String {
    if let Some(bytes) = file.byte_limit() {
        return format!("{} / {} B", Count(bytes.used), Count(bytes.limit));
    }
    match file.status {
        Status::Whole => format!("{} / {}", file.raw_chars, file.ceiling),
        Status::Cut | Status::Starved => format!("{} / {}", file.raw_chars, file.limit()),
        _ if file.document.is_some() => file.raw_chars.to_string(),
        _ => String::new(),
    }
}
