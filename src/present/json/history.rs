//! `history --json`.

use chrono::{DateTime, SecondsFormat, Utc};
use serde_json::{Value, json};

use super::{each, joined, name_of, release};
use crate::analysis::history::{Event, FileHistory, Forecast, History, Passage, Point, Track};
use crate::engine::Inspection;
use crate::model::{Commit, Gaps};
use crate::present::wording::{Say, file_history};

pub fn history(inspection: &Inspection, history: &History) -> Value {
    let file = |file: &FileHistory| {
        let about = json!({
            "name": file.today.file,
            "message": file_history(file, &history.calendar).english(),
            "no_history": file.untraced,
        });
        let grown = file.growth.iter().flat_map(|growth| &growth.headings);
        let mut fields = joined(about, track(&file.track));
        fields["grew_most"] = each(
            grown,
            |(heading, chars)| json!({"heading": heading, "chars": chars}),
        );
        fields
    };
    let fields =
        json!({"files": each(&history.files, file), "total": history.total.as_ref().map(track)});
    joined(fields, basis(inspection, &history.gaps))
}

pub fn passage(inspection: &Inspection, passage: &Passage) -> Value {
    let fields = json!({
        "message": passage.english(),
        "state": name_of(passage.presence()),
        "arrived": passage.arrival().map(event),
        "stopped": passage.stop().map(event),
        "events": each(&passage.events, event),
    });
    joined(fields, basis(inspection, &passage.gaps))
}

fn basis(inspection: &Inspection, gaps: &Gaps) -> Value {
    json!({"no_history": gaps.no_history, "shallow": gaps.is_shallow, "release": release(inspection)})
}

fn track(track: &Track) -> Value {
    let forecast = |forecast: Forecast| {
        json!({
            "chars_per_day": (forecast.chars_per_day * 10.0).round() / 10.0,
            "over_on": forecast.over_on.to_string(),
            "earliest": forecast.earliest.to_string(),
            "latest": forecast.latest.to_string(),
        })
    };
    json!({
        "limit": track.limit,
        "points": each(&track.points, point),
        "first_cut": track.first_cut().map(point),
        "cut_since": track.cut_since().map(|(since, _)| point(since)),
        "forecast": track.forecast.ok().map(forecast),
        "no_forecast": track.forecast.err().map(name_of),
    })
}

fn moment(commit: Option<&Commit>, time: DateTime<Utc>) -> Value {
    json!({"commit": commit.map(|commit| &commit.id), "time": time.to_rfc3339_opts(SecondsFormat::Secs, true)})
}

fn point(point: &Point) -> Value {
    let size = json!({"chars": point.chars, "cut": point.is_cut});
    joined(moment(point.commit.as_deref(), point.time), size)
}

fn event(event: &Event) -> Value {
    let change = json!({"file": event.file, "state": name_of(event.after)});
    joined(moment(event.commit.as_deref(), event.time), change)
}
