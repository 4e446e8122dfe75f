//! A size over its history, a column for each change.

use std::ops::Range;

use super::{Styled, Tone};
use crate::analysis::history::{Point, Track};
use crate::text::Chars;

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const CUT: &str = "╳";

/// The points that a column stands for. There is at least one.
fn points_in(column: usize, columns: usize, points: usize) -> Range<usize> {
    let first = column * points / columns;
    first..((column + 1) * points / columns).max(first + 1)
}

/// For each column its largest point, so that no cut is hidden.
fn peaks(track: &Track, columns: usize) -> Vec<&Point> {
    let peak = |column| {
        let points = track
            .points
            .get(points_in(column, columns, track.points.len()))?;
        points
            .iter()
            .max_by_key(|point| (point.is_cut, point.chars))
    };
    (0..columns).filter_map(peak).collect()
}

/// One row of at most so many columns, in which a full cell is the limit.
pub fn sparkline(track: &Track, most_columns: usize) -> Styled {
    let cell = |point: &Point| {
        let eighth = (point.chars.0 * 8 / track.limit.0.max(1)).min(7);
        match point.is_cut {
            true => (Tone::Bad, CUT),
            false if point.chars.is_near(track.limit) => (Tone::Warn, EIGHTHS[eighth]),
            false => (Tone::Accent, EIGHTHS[eighth]),
        }
    };
    let peaks = peaks(track, most_columns.min(track.points.len()));
    peaks.into_iter().map(cell).collect()
}

pub struct Chart {
    /// From the top.
    pub rows: Vec<Styled>,
    /// The index of the row whose foot is the limit.
    pub limit_row: usize,
    pub largest: Chars,
}

impl Chart {
    /// What is over the limit stands above its line. At least two rows are drawn.
    pub fn of(track: &Track, columns: usize, rows: usize) -> Self {
        let rows = rows.max(2);
        let limit = track.limit.0.max(1);
        let peaks = peaks(track, columns);
        let largest = peaks
            .iter()
            .map(|point| point.chars)
            .max()
            .unwrap_or_default();
        let below = (rows * limit / largest.0.max(limit)).clamp(1, rows - 1);
        let cell = |point: &Point, level: usize| {
            let eighths = (point.chars.0 * below * 8)
                .div_ceil(limit)
                .saturating_sub(level * 8)
                .min(8);
            match eighths {
                0 if level == below => (Tone::Dim, "_"),
                0 => (Tone::Plain, " "),
                _ if point.is_cut && (level >= below || point.chars.0 <= limit) => (Tone::Bad, CUT),
                _ => (Tone::Accent, EIGHTHS[eighths - 1]),
            }
        };
        let row = |level| Styled::from_iter(peaks.iter().map(|point| cell(point, level)));
        Self {
            rows: (0..rows).rev().map(row).collect(),
            limit_row: rows - 1 - below,
            largest,
        }
    }

    /// The columns that stand for a point.
    pub fn columns_of(point: usize, track: &Track, columns: usize) -> Range<usize> {
        let holds =
            |column: &usize| points_in(*column, columns, track.points.len()).contains(&point);
        let first = (0..columns).find(holds).unwrap_or(0);
        first..first + (first..columns).take_while(holds).count()
    }
}
