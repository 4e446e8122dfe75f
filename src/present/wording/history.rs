//! Since when a file has been over today's limit, and what is next.

use chrono::{DateTime, Utc};

use super::{Count, Message, Say, by_variant, list, msg, quoted};
use crate::analysis::assessment::Fate;
use crate::analysis::history::{
    Calendar, Event, FileHistory, Growth, Onset, Passage, Point, Presence, Track,
};
use crate::model::{Author, Commit, NoHistory, Untraced};
use crate::text::Chars;

pub fn day_of(time: DateTime<Utc>, calendar: &Calendar) -> Message {
    Message::text(calendar.day_of(time))
}

fn moment(commit: Option<&Commit>, time: DateTime<Utc>, calendar: &Calendar) -> Message {
    let Some(commit) = commit else {
        return msg!("history-uncommitted-edit");
    };
    match &commit.by {
        Some(Author::Unknown) => msg!("journal-start", time = calendar.zone.minute_of(time)),
        Some(by) => msg!("journal-moment", time = calendar.zone.minute_of(time), by),
        None => {
            let day = day_of(time, calendar);
            msg!("history-commit", commit = commit.short_id(), day)
        }
    }
}

fn moment_of(point: &Point, calendar: &Calendar) -> Message {
    moment(point.commit.as_deref(), point.time, calendar)
}

pub fn changes_since(points: &[Point], calendar: &Calendar) -> Message {
    let changes = Count(points.len());
    match points.first().map(|first| day_of(first.time, calendar)) {
        Some(since) => msg!("history-changes-since", changes, since),
        None => msg!("history-changes", changes),
    }
}

pub fn grew_most(growth: &Growth, calendar: &Calendar) -> Message {
    let headings = growth.headings.iter().map(|(title, gain)| match title {
        Some(title) => msg!("history-gain", title = quoted(title), gain),
        None => msg!("history-untitled-gain", gain),
    });
    let since = day_of(growth.since.time, calendar);
    msg!("history-grew-most", since, headings = list(headings, 3))
}

pub fn total_history(track: &Track, calendar: &Calendar) -> Message {
    if let Some((point, _)) = track.cut_since() {
        return msg!("history-total-over", since = moment_of(point, calendar));
    }
    let state = msg!("history-total-fits", spare = track.limit - track.chars());
    with_outlook(state, track)
}

pub fn file_history(file: &FileHistory, calendar: &Calendar) -> Message {
    let (name, track) = (&file.today.file, &file.track);
    let state = match &file.today.fate {
        _ if file.today.is_too_long() => msg!("history-file-cut", name),
        Fate::Fits(room) => msg!("history-file-fits", name, spare = room.chars),
        Fate::Missing(_) => msg!("history-file-absent", name),
        _ => msg!("history-file-not-sent", name),
    };
    if let Some(cause) = file.untraced {
        return msg!("history-file-untraced", state, cause);
    }
    if let Some((point, onset)) = track.cut_since() {
        let cause = match onset {
            Onset::Grew(chars) => msg!("history-onset-grew", chars),
            Onset::RenamedFrom(name) => msg!("history-onset-renamed", name),
            _ => by_variant!("history-onset", Onset, onset),
        };
        let since = moment_of(point, calendar);
        return msg!("history-file-over", name, since, cause);
    }
    let today = with_outlook(state, track);
    match track.mended_at().map(|point| moment_of(point, calendar)) {
        Some(until) => msg!("history-file-mended", today, until),
        None => today,
    }
}

/// Ends a sentence that says how much is spare.
fn with_outlook(state: Message, track: &Track) -> Message {
    let Ok(forecast) = &track.forecast else {
        return msg!("history-no-outlook", state);
    };
    let rate = Chars(forecast.chars_per_day.round().max(1.0) as usize);
    let [day, earliest, latest] =
        [forecast.over_on, forecast.earliest, forecast.latest].map(Message::text);
    if forecast.earliest == forecast.latest {
        msg!("history-forecast", state, rate, day)
    } else {
        msg!("history-forecast-range", state, rate, day, earliest, latest)
    }
}

by_variant!("history-none", NoHistory);
by_variant!("history-untraced", Untraced);

impl Say for Passage {
    fn message(&self) -> Message {
        let Some(arrival) = self.arrival() else {
            return msg!("history-passage-nowhere");
        };
        let moment = |event: &Event| moment(event.commit.as_deref(), event.time, &self.calendar);
        let file = &arrival.file;
        let is_untraced = self.gaps.untraced.contains_key(file);
        let arrived = match &arrival.commit {
            _ if is_untraced => msg!("history-passage-is-in", file),
            Some(commit) if commit.is_boundary => {
                msg!("history-passage-was-in", file, moment = moment(arrival))
            }
            _ => msg!("history-passage-arrived", file, moment = moment(arrival)),
        };
        let outcome = match (self.stop(), self.presence()) {
            (_, Presence::Reaches) => msg!("history-passage-reaches"),
            (Some(stop), _) if stop.after == Presence::Absent => msg!(
                "history-passage-taken-out",
                moment = moment(stop),
                file = stop.file
            ),
            (Some(stop), _) => msg!("history-passage-stopped", moment = moment(stop)),
            (None, _) if is_untraced => msg!("history-passage-not-today"),
            (None, _) => msg!("history-passage-never"),
        };
        msg!("history-passage", arrived, outcome)
    }
}

impl Say for Event {
    fn message(&self) -> Message {
        match (self.before, self.after) {
            (_, Presence::Absent) => msg!("history-event-taken-out"),
            (Presence::Absent, Presence::Reaches) => msg!("history-event-arrives"),
            (Presence::Absent, Presence::Lost) => msg!("history-event-arrives-cut"),
            (Presence::Absent, Presence::NotSent) => msg!("history-event-arrives-not-sent"),
            (_, Presence::Reaches) => msg!("history-event-reaches"),
            (_, Presence::Lost) => msg!("history-event-cut"),
            (_, Presence::NotSent) => msg!("history-event-not-sent"),
        }
    }
}
