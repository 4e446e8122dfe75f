//! `history --json`.

use chrono::{DateTime, SecondsFormat, Utc};
use serde::Serialize;

use super::{DoubtsJson, ReleaseJson, document};
use crate::analysis::doubts::doubts_on_sizes;
use crate::analysis::history::{
    Event, FileHistory, Forecast, History, NoForecast, Passage, Point, Presence, Track,
};
use crate::engine::Inspection;
use crate::model::{Commit, Gaps, NoHistory, Untraced};
use crate::present::wording::{Say, file_history};
use crate::text::Chars;

#[derive(Serialize)]
struct HistoryJson<'a> {
    files: Vec<FileJson<'a>>,
    total: Option<TrackJson<'a>>,
    #[serde(flatten)]
    basis: BasisJson,
}

#[derive(Serialize)]
struct BasisJson {
    no_history: Option<&'static str>,
    shallow: bool,
    release: ReleaseJson,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct FileJson<'a> {
    name: &'a str,
    message: String,
    no_history: Option<&'static str>,
    #[serde(flatten)]
    track: TrackJson<'a>,
    grew_most: Vec<GrowthJson<'a>>,
}

#[derive(Serialize)]
struct TrackJson<'a> {
    limit: Chars,
    points: Vec<PointJson<'a>>,
    first_cut: Option<PointJson<'a>>,
    cut_since: Option<PointJson<'a>>,
    forecast: Option<ForecastJson>,
    no_forecast: Option<&'static str>,
}

#[derive(Serialize)]
struct MomentJson<'a> {
    commit: Option<&'a str>,
    time: String,
}

#[derive(Serialize)]
struct PointJson<'a> {
    #[serde(flatten)]
    moment: MomentJson<'a>,
    chars: Chars,
    cut: bool,
}

#[derive(Serialize)]
struct ForecastJson {
    chars_per_day: f64,
    over_on: String,
    earliest: String,
    latest: String,
}

#[derive(Serialize)]
struct GrowthJson<'a> {
    heading: Option<&'a str>,
    chars: Chars,
}

#[derive(Serialize)]
struct PassageJson<'a> {
    message: String,
    state: &'static str,
    arrived: Option<EventJson<'a>>,
    stopped: Option<EventJson<'a>>,
    events: Vec<EventJson<'a>>,
    #[serde(flatten)]
    basis: BasisJson,
}

#[derive(Serialize)]
struct EventJson<'a> {
    #[serde(flatten)]
    moment: MomentJson<'a>,
    file: &'a str,
    state: &'static str,
}

pub fn history(inspection: &Inspection, history: &History) -> String {
    document(HistoryJson {
        files: history
            .files
            .iter()
            .map(|file| FileJson::of(file, history))
            .collect(),
        total: history.total.as_ref().map(TrackJson::of),
        basis: BasisJson::of(inspection, &history.gaps),
    })
}

pub fn passage(inspection: &Inspection, passage: &Passage) -> String {
    document(PassageJson {
        message: passage.english(),
        state: state_name(passage.presence()),
        arrived: passage.arrival().map(EventJson::of),
        stopped: passage.stop().map(EventJson::of),
        events: passage.events.iter().map(EventJson::of).collect(),
        basis: BasisJson::of(inspection, &passage.gaps),
    })
}

impl BasisJson {
    fn of(inspection: &Inspection, gaps: &Gaps) -> Self {
        Self {
            no_history: gaps.no_history.map(|cause| match cause {
                NoHistory::GitMissing => "no-git",
                NoHistory::NotARepository => "no-repository",
                NoHistory::NoCommits => "no-commits",
            }),
            shallow: gaps.is_shallow,
            release: ReleaseJson::of(inspection),
            doubts: DoubtsJson::of(&doubts_on_sizes(inspection)),
        }
    }
}

impl<'a> FileJson<'a> {
    fn of(file: &'a FileHistory, history: &History) -> Self {
        let grown = file.growth.iter().flat_map(|growth| &growth.headings);
        Self {
            name: &file.name,
            message: file_history(file, &history.calendar).english(),
            no_history: file.untraced.map(|cause| match cause {
                Untraced::NeverCommitted => "untracked",
                Untraced::Filtered => "filtered",
                Untraced::LinksOutside => "outside",
                Untraced::Unread => "unreadable",
            }),
            track: TrackJson::of(&file.track),
            grew_most: grown
                .map(|(title, chars)| GrowthJson {
                    heading: title.as_deref(),
                    chars: *chars,
                })
                .collect(),
        }
    }
}

impl<'a> TrackJson<'a> {
    fn of(track: &'a Track) -> Self {
        Self {
            limit: track.limit,
            points: track.points.iter().map(PointJson::of).collect(),
            first_cut: track.first_cut().map(PointJson::of),
            cut_since: track.cut_since().map(|(point, _)| PointJson::of(point)),
            forecast: track.forecast.ok().map(ForecastJson::of),
            no_forecast: track.forecast.err().map(|reason| match reason {
                NoForecast::AlreadyOver => "already-over",
                NoForecast::NotSent => "not-sent",
                NoForecast::TooFewPoints => "too-few-points",
                NoForecast::Unchanged(_) => "unchanged",
                NoForecast::NoTrend => "no-trend",
                NoForecast::YearsAway => "years-away",
                NoForecast::FilesFillFirst => "files-fill-first",
            }),
        }
    }
}

impl<'a> MomentJson<'a> {
    fn of(commit: Option<&'a Commit>, time: DateTime<Utc>) -> Self {
        Self {
            commit: commit.map(|commit| commit.id.as_str()),
            time: time.to_rfc3339_opts(SecondsFormat::Secs, true),
        }
    }
}

impl<'a> PointJson<'a> {
    fn of(point: &'a Point) -> Self {
        Self {
            moment: MomentJson::of(point.commit.as_deref(), point.time),
            chars: point.chars,
            cut: point.is_cut,
        }
    }
}

impl ForecastJson {
    fn of(forecast: Forecast) -> Self {
        Self {
            chars_per_day: (forecast.chars_per_day * 10.0).round() / 10.0,
            over_on: forecast.over_on.to_string(),
            earliest: forecast.earliest.to_string(),
            latest: forecast.latest.to_string(),
        }
    }
}

impl<'a> EventJson<'a> {
    fn of(event: &'a Event) -> Self {
        Self {
            moment: MomentJson::of(event.commit.as_deref(), event.time),
            file: &event.file,
            state: state_name(event.after),
        }
    }
}

fn state_name(presence: Presence) -> &'static str {
    match presence {
        Presence::Reaches => "reaches",
        Presence::Lost => "lost",
        Presence::NotSent => "not-sent",
        Presence::Absent => "absent",
    }
}
