//! `history --json`.

use chrono::{DateTime, SecondsFormat, Utc};
use serde_json::{Value, json};

use super::{each, joined, name_of, release};
use crate::analysis::history::{
    Entry, Event, FileHistory, Forecast, Happening, History, Passage, Point, Track,
};
use crate::engine::Inspection;
use crate::model::{Author, Commit, Gaps};
use crate::present::wording::{Say, file_history};

pub fn history(inspection: &Inspection, history: &History) -> Value {
    let file = |file: &FileHistory| {
        let about = json!({
            "name": file.today.file,
            "message": file_history(file, &history.calendar).english(),
            "no_history": file.untraced,
        });
        let grown = file.growth.iter().flat_map(|growth| &growth.headings);
        let gain = |(heading, chars): &(_, _)| json!({"heading": heading, "chars": chars});
        let mut fields = joined(about, track(&file.track));
        fields["grew_most"] = each(grown, gain);
        fields
    };
    let fields = json!({"files": each(&history.files, file), "total": history.total.as_ref().map(track), "timeline": each(&history.timeline, entry)});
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
    json!({
        "commit": commit.filter(|commit| commit.by.is_none()).map(|commit| &commit.id),
        "time": time.to_rfc3339_opts(SecondsFormat::Secs, true),
        "by": commit.and_then(|commit| commit.by.as_ref()).map(author),
    })
}

fn author(by: &Author) -> Value {
    match by {
        Author::Unknown => Value::Null,
        Author::Outside => json!({"session": null, "tool": null}),
        Author::Agent { session, tool } => json!({"session": session, "tool": tool}),
    }
}

fn entry(entry: &Entry) -> Value {
    let own = match &entry.what {
        Happening::Change { version, .. } => json!({
            "kind": "change",
            "file": version.file,
            "chars": version.text.map(|_| version.chars),
            "by": author(&version.by),
            "trusted": version.is_trusted(),
            "vanished": version.is_loss,
        }),
        Happening::Turn {
            session,
            earlier_alike,
            difference,
            is_prompt_kept,
        } => json!({
            "kind": "turn",
            "session_key": session,
            "turns": earlier_alike + 1,
            "changed_files": difference.as_ref().map(|change| &change.files),
            "prompt_kept": is_prompt_kept,
        }),
    };
    joined(json!({"time": entry.moment()}), own)
}

fn point(point: &Point) -> Value {
    let size = json!({"chars": point.chars, "cut": point.is_cut});
    joined(moment(point.commit.as_deref(), point.time), size)
}

fn event(event: &Event) -> Value {
    let change = json!({"file": event.file, "state": name_of(event.after)});
    joined(moment(event.commit.as_deref(), event.time), change)
}
