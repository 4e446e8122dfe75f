//! The files' sizes and cuts over git's history and the journal, each revision judged by today's rules.

mod forecast;
mod growth;
mod passage;
mod recorder;
mod replay;
mod timeline;

use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, Days, NaiveDate, Utc};

use super::assessment::FileOutcome;
use crate::model::{Commit, Gaps, Unseen, Untraced, Zone};
use crate::text::Chars;

pub use forecast::{Forecast, NoForecast};
pub use growth::Growth;
pub use passage::{Event, Passage, Presence, Tracer};
pub use recorder::Recorder;
pub use timeline::{Entry, Happening, exact_time, timeline};

pub struct History {
    /// Those that are cut come first, and then those that will be soonest.
    pub files: Vec<FileHistory>,
    /// What the files spend. `None` where only one file was asked about.
    pub total: Option<Track>,
    /// Oldest first. It is empty without a journal.
    pub timeline: Vec<Entry>,
    pub gaps: Gaps,
    pub calendar: Calendar,
}

/// The user's days.
#[derive(Debug, Clone)]
pub struct Calendar {
    pub zone: Zone,
    pub now: DateTime<Utc>,
}

/// A size over time, against a limit.
pub struct Track {
    /// Oldest first.
    pub points: Vec<Point>,
    pub limit: Chars,
    pub forecast: Result<Forecast, NoForecast>,
}

#[derive(Debug, Clone)]
pub struct Point {
    /// `None` for what is not committed.
    pub commit: Option<Arc<Commit>>,
    pub time: DateTime<Utc>,
    pub chars: Chars,
    pub is_cut: bool,
    pub other_name: Option<String>,
}

/// One file's past, and how it stands today.
pub struct FileHistory {
    pub today: FileOutcome,
    pub track: Track,
    pub untraced: Option<Untraced>,
    pub growth: Option<Growth>,
}

/// What the point at which a cut began did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Onset<'a> {
    Grew(Chars),
    Added,
    RenamedFrom(&'a str),
    /// It did not grow itself.
    TotalRanOut,
    /// The clone has nothing earlier.
    Unknown,
}

impl Calendar {
    pub fn day_of(&self, time: DateTime<Utc>) -> NaiveDate {
        self.zone.local(time).date_naive()
    }

    pub fn today(&self) -> NaiveDate {
        self.day_of(self.now)
    }
}

impl History {
    pub fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.files.iter().map(|file| &file.track).chain(&self.total)
    }

    /// The past that a forecast for these files would need, and git does not have.
    pub fn unseen(&self, workspace: &Path) -> Vec<Unseen> {
        let untraced = |file: &FileHistory| {
            let cause = file.untraced.filter(|_| file.today.room().is_some())?;
            Some(Unseen::Untraced {
                path: workspace.join(&file.today.file),
                cause,
            })
        };
        let shallow = self.gaps.is_shallow.then(|| Unseen::ShallowHistory {
            workspace: workspace.into(),
        });
        self.files
            .iter()
            .filter_map(untraced)
            .chain(shallow)
            .collect()
    }

    /// Whether anything is over, or is forecast to be within so many days.
    pub fn is_over_within(&self, days: usize) -> bool {
        let last_day = self
            .calendar
            .today()
            .checked_add_days(Days::new(days as u64))
            .unwrap_or(NaiveDate::MAX);
        let mut forecasts = self
            .tracks()
            .filter_map(|track| track.forecast.as_ref().ok());
        let is_anything_cut = self.files.iter().any(|file| file.today.is_too_long());
        is_anything_cut || forecasts.any(|forecast| forecast.over_on <= last_day)
    }
}

impl Track {
    pub fn chars(&self) -> Chars {
        self.points.last().map_or(Chars::ZERO, |point| point.chars)
    }

    pub fn first_cut(&self) -> Option<&Point> {
        self.points.iter().find(|point| point.is_cut)
    }

    /// The point from which it has been cut without a break, with what that point did.
    pub fn cut_since(&self) -> Option<(&Point, Onset<'_>)> {
        let fitting = self.points.iter().rposition(|point| !point.is_cut);
        let point = self.points.get(fitting.map_or(0, |last| last + 1))?;
        let is_boundary = point.commit.iter().any(|commit| commit.is_boundary);
        let onset = match fitting.map(|last| &self.points[last]) {
            None if is_boundary => Onset::Unknown,
            Some(Point {
                other_name: Some(name),
                ..
            }) => Onset::RenamedFrom(name),
            Some(before) if point.chars <= before.chars => Onset::TotalRanOut,
            Some(before) if before.chars > Chars::ZERO => Onset::Grew(point.chars - before.chars),
            _ => Onset::Added,
        };
        Some((point, onset))
    }

    /// The point that ended its last cut, if it is not cut now.
    pub fn mended_at(&self) -> Option<&Point> {
        self.points
            .get(self.points.iter().rposition(|point| point.is_cut)? + 1)
    }
}
