//! A bar, which both formats draw from the same stretches.

use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::present::gauge;
use crate::present::tone::{Tone, Toned};

const SLICES: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Free,
    Used(Tone),
    Digest,
    Lost,
}

impl Ink {
    pub const KEPT: Self = Self::Used(Tone::Good);
}

/// Stretches, each with its share of the whole. None is empty.
pub struct Bar(pub Vec<(Ink, f64)>);

impl Bar {
    /// The stretch from `start` to `start + used` of a limit.
    pub fn stretch(start: usize, used: usize, limit: usize, tone: Tone) -> Self {
        let share = |part: usize| (part as f64 / limit.max(1) as f64).min(1.0);
        let (from, to) = (share(start), share(start + used));
        let mut stretches = vec![
            (Ink::Free, from),
            (Ink::Used(tone), to - from),
            (Ink::Free, 1.0 - to),
        ];
        stretches.retain(|(_, share)| *share > 0.0);
        Self(stretches)
    }

    /// How full a file that fits is, or where one that does not is cut.
    pub fn gauge(file: &InjectedFile) -> Self {
        if file.is_over() {
            return Self::survival(file);
        }
        let (size, ceiling) = file.size_and_ceiling();
        let used = if file.reaches_model() { size } else { 0 };
        Self::stretch(0, used, ceiling, file.fill().tone())
    }

    /// What becomes of each part of a file, from its start to its end.
    pub fn survival(file: &InjectedFile) -> Self {
        let ink = |slice| match slice {
            Survival::Kept => Ink::KEPT,
            Survival::DigestOnly => Ink::Digest,
            Survival::Partly | Survival::Lost => Ink::Lost,
        };
        let slices = gauge::slices(file, file.all_bytes(), SLICES);
        let runs = slices.chunk_by(|a, b| ink(*a) == ink(*b));
        let stretches = runs.map(|run| (ink(run[0]), run.len() as f64 / SLICES as f64));
        Self(stretches.collect())
    }

    /// Each stretch's ink, start and end.
    fn placed(&self) -> impl Iterator<Item = (Ink, f64, f64)> {
        self.0.iter().scan(0.0, |end, (ink, share)| {
            let start = std::mem::replace(end, *end + share);
            Some((*ink, start, *end))
        })
    }

    /// From the start of the first stretch that is not kept to the end of the last.
    pub fn cut(&self) -> Option<(f64, f64)> {
        let cut = self
            .placed()
            .filter(|(ink, ..)| matches!(ink, Ink::Digest | Ink::Lost));
        cut.map(|(_, start, end)| (start, end))
            .reduce(|first, last| (first.0, last.1))
    }

    /// Each cell has the ink at its middle, but what is lost or used is never rounded away.
    pub fn in_cells(&self, count: usize) -> Vec<Ink> {
        let mut cells = vec![Ink::Free; count];
        let edge = |share: f64| ((share * count as f64).round() as usize).min(count);
        for (ink, start, end) in self.placed() {
            cells[edge(start)..edge(end)].fill(ink);
        }
        for (ink, start, _) in self.placed() {
            if ink != Ink::Free && !cells.contains(&ink) {
                cells[edge(start).min(count - 1)] = ink;
            }
        }
        cells
    }
}
