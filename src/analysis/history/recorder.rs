//! Making a history of the steps, oldest first.

use std::collections::HashMap;
use std::sync::Arc;

use super::forecast::{NoForecast, WINDOW, forecast};
use super::replay::Replay;
use super::{FileHistory, Growth, History, Point, Track};
use crate::analysis::Assessment;
use crate::analysis::assessment::{Fate, FileOutcome};
use crate::engine::bootstrap::{InjectedFile, Injection};
use crate::model::{Gaps, Step};
use crate::text::{Chars, Document};

pub struct Recorder<'a> {
    replay: Replay<'a>,
    files: HashMap<String, Record>,
    total: Vec<Point>,
}

#[derive(Default)]
struct Record {
    points: Vec<Point>,
    latest: Option<Arc<Document>>,
    /// These two are what growth may be measured from.
    last_that_fit: Option<(Point, Arc<Document>)>,
    at_window_start: Option<(Point, Arc<Document>)>,
}

fn is_cut(file: &InjectedFile) -> bool {
    file.is_over() || file.is_too_large()
}

impl<'a> Recorder<'a> {
    pub fn new(today: &'a Assessment, gaps: Gaps) -> Self {
        Self {
            replay: Replay::new(today, gaps),
            files: HashMap::new(),
            total: Vec::new(),
        }
    }

    pub fn take(&mut self, step: &Step) {
        if step.versions.is_empty() {
            return;
        }
        let time = self.replay.advance(step);
        let injection = Injection::budgeted(self.replay.turn());
        let point = |chars, is_cut, other_name| Point {
            commit: step.commit.clone(),
            time,
            chars,
            is_cut,
            other_name,
        };
        let is_old = time + WINDOW < self.replay.calendar.now;
        for version in &step.versions {
            let record = self.files.entry(version.file.clone()).or_default();
            record.latest.clone_from(&version.document);
            let chars = version
                .document
                .as_ref()
                .map_or(Chars::ZERO, |document| document.chars);
            let is_cut = injection.file(&version.file).is_some_and(is_cut);
            record.add(point(chars, is_cut, version.other_name.clone()), is_old);
        }
        // A file that did not change may gain or lose by what the others spend.
        for file in &injection.files {
            if let Some(record) = self.files.get_mut(&file.relative)
                && let Some(last) = record.points.last()
                && last.is_cut != is_cut(file)
            {
                record.add(point(file.raw_chars, is_cut(file), None), is_old);
            }
        }
        let total = point(injection.spent, injection.has_run_out(), None);
        let last = self.total.last().map(|last| (last.chars, last.is_cut));
        if last != Some((total.chars, total.is_cut)) {
            self.total.push(total);
        }
    }

    pub fn finish(mut self, only: Option<&str>) -> History {
        let today = self.replay.today;
        // The past ends where the workspace was read.
        if let (Some(_), Some(last)) = (&today.snapshot.revision, self.total.last()) {
            self.replay.calendar.now = last.time;
        }
        let mut files: Vec<FileHistory> = match only {
            Some(name) => vec![self.file(name)],
            None => Vec::from_iter(today.present_files().map(|file| self.file(&file.relative))),
        };
        files.sort_by_key(|file| {
            let over_on = file.track.forecast.map(|forecast| forecast.over_on);
            (!file.today.is_too_long(), over_on.map_err(drop))
        });
        let total = only.is_none().then(|| self.total_track(&files));
        History {
            files,
            total,
            timeline: Vec::new(),
            gaps: self.replay.gaps,
            calendar: self.replay.calendar,
        }
    }

    fn file(&mut self, name: &str) -> FileHistory {
        let (today, calendar) = (self.replay.today, &self.replay.calendar);
        let record = self.files.remove(name).unwrap_or_default();
        let file = today.injection.file(name);
        let outcome = file.map_or_else(
            || FileOutcome::unlisted(name, Fate::Missing(None)),
            |file| today.outcome(file),
        );
        let limit = file.map_or(today.limits.file.value, limit_in_chars);
        let untraced = self.replay.gaps.untraced.get(name).copied();
        let base = record
            .last_that_fit
            .filter(|_| outcome.is_too_long())
            .or(record.at_window_start);
        let growth = base
            .zip(record.latest)
            .and_then(|((since, then), now)| Growth::between(since, &then, &now));
        let forecast = match outcome.room() {
            Some(room) => forecast(
                &record.points,
                limit.min(outcome.chars + room.chars),
                calendar,
            ),
            None if outcome.is_too_long() => Err(NoForecast::AlreadyOver),
            None => Err(NoForecast::NotSent),
        };
        FileHistory {
            today: outcome,
            track: Track {
                points: record.points,
                limit,
                forecast,
            },
            untraced,
            growth,
        }
    }

    fn total_track(&mut self, files: &[FileHistory]) -> Track {
        let (today, calendar) = (self.replay.today, &self.replay.calendar);
        let limit = today.limits.total.value;
        // No file spends more than its own limit, however it grows.
        let growing = files
            .iter()
            .filter(|file| file.today.room().is_some() && file.growth.is_some());
        let can_grow: Chars = growing
            .map(|file| file.track.limit - file.track.chars())
            .sum();
        let forecast = match forecast(&self.total, limit, calendar) {
            _ if today.injection.has_run_out() => Err(NoForecast::AlreadyOver),
            Ok(_) if today.injection.spent + can_grow <= limit => Err(NoForecast::FilesFillFirst),
            forecast => forecast,
        };
        Track {
            points: std::mem::take(&mut self.total),
            limit,
            forecast,
        }
    }
}

/// A limit in bytes is as many characters as the file's text has for them.
fn limit_in_chars(file: &InjectedFile) -> Chars {
    match file.byte_limit() {
        Some(bytes) if bytes.used > 0 => Chars(bytes.limit * file.raw_chars.0 / bytes.used),
        _ => file.ceiling,
    }
}

impl Record {
    fn add(&mut self, point: Point, is_old: bool) {
        let version = self
            .latest
            .clone()
            .map(|document| (point.clone(), document));
        if is_old || self.at_window_start.is_none() {
            self.at_window_start.clone_from(&version);
        }
        if !point.is_cut {
            self.last_that_fit = version;
        }
        self.points.push(point);
    }
}
