//! `history`.

use super::Sheet;
use super::explain::subject;
use crate::analysis::history::{
    Calendar, Entry, FileHistory, Happening, History, Passage, Presence, Track,
};
use crate::engine::Inspection;
use crate::model::{Commit, Gaps};
use crate::present::chart::sparkline;
use crate::present::wording::{
    Language, Message, Say, changes_since, entry_words, file_history, grew_most, list_if_any, msg,
    total_history,
};
use crate::present::{Styled, Tone};

const MOST_ENTRIES: usize = 15;
const FIGURES_WIDTH: usize = 15;
const STATE_WIDTH: usize = 4;

pub fn history(out: &mut Sheet, inspection: &Inspection, history: &History) {
    let calendar = &history.calendar;
    if history.gaps.no_history.is_some() {
        gap_lines(out, &history.gaps);
        out.gap();
        for file in history.files.iter().filter(|file| file.today.is_too_long()) {
            out.say(Tone::Bad, file_history(file, calendar));
        }
    } else {
        for file in &history.files {
            out.say(tone_of(file), file_history(file, calendar));
        }
        if let Some(total) = &history.total {
            out.say(Tone::Plain, total_history(total, calendar));
        }
        gap_lines(out.gap(), &history.gaps);
        sparklines(out.gap(), history);
        if !history.timeline.is_empty() {
            out.gap().say(Tone::Strong, msg!("journal-latest"));
            for entry in history.timeline.iter().rev().take(MOST_ENTRIES) {
                let (head, words) = entry_parts(entry, calendar);
                out.hanging(head, entry_tone(entry), words);
            }
            out.say(Tone::Dim, msg!("journal-at-hint"));
        }
        out.gap().say(Tone::Dim, msg!("history-by-todays-rules"));
    }
    out.gap().line(Tone::Dim, subject(inspection));
}

/// Its time, and then its file or chat with what happened.
pub fn entry_parts(entry: &Entry, calendar: &Calendar) -> (Styled, Message) {
    let (name, words) = entry_words(entry);
    let time = calendar.zone.minute_of(entry.time);
    let head = Styled::new(Tone::Dim, format!("{time}  "));
    (head, msg!("journal-entry", name, words))
}

pub fn entry_tone(entry: &Entry) -> Tone {
    match &entry.what {
        Happening::Change { version, .. } => {
            Tone::Bad.when(version.is_loss || !version.is_trusted())
        }
        Happening::Turn { .. } => Tone::Dim,
    }
}

pub fn tone_of(file: &FileHistory) -> Tone {
    if file.today.is_too_long() {
        Tone::Bad
    } else {
        Tone::dim_unless(file.today.room().is_some())
    }
}

fn gap_lines(out: &mut Sheet, gaps: &Gaps) {
    match gaps.no_history {
        Some(cause) => out.say(Tone::Strong, msg!("history-none", cause)),
        None if gaps.is_shallow => out.say(Tone::Warn, msg!("history-shallow")),
        None => {}
    }
}

/// A sparkline of so many columns, and today's size against the limit.
pub fn track_summary(track: &Track, columns: usize, language: Language) -> Styled {
    let figures = format!("{} / {}", track.chars(), track.limit);
    let state = track.cut_since().map(|_| msg!("history-cut").say(language));
    sparkline(track, columns)
        .padded(columns)
        .and(Tone::Plain, format!(" {figures:>FIGURES_WIDTH$} "))
        .then(Styled::new(Tone::Bad, state.unwrap_or_default()).padded(STATE_WIDTH))
}

fn sparklines(out: &mut Sheet, history: &History) {
    let (columns, language, calendar) = (out.columns, out.language, &history.calendar);
    let traced = history.files.iter().filter(|file| file.untraced.is_none());
    let files = traced.map(|file| (file.today.file.message(), &file.track, file.growth.as_ref()));
    let total = history.total.iter();
    let tracks = Vec::from_iter(files.chain(total.map(|all| (msg!("history-total"), all, None))));
    for (name, track, growth) in &tracks {
        let summary = track_summary(track, (columns / 2).min(60), language);
        let name = out.styled(Tone::Strong, name);
        out.push(name.against(summary, columns.min(100)));
        let span = changes_since(&track.points, calendar);
        let growth = growth.map(|growth| grew_most(growth, calendar)).message();
        out.indented("  ", Tone::Dim, Message::joined([span, growth], ". "));
    }
    if !tracks.is_empty() {
        out.line(Tone::Dim, msg!("history-legend"));
    }
}

pub fn passage(out: &mut Sheet, inspection: &Inspection, passage: &Passage) {
    out.say(Tone::Strong, passage);
    out.gap();
    for event in &passage.events {
        let commit = commit_line(event.commit.as_deref(), &passage.calendar, out.language);
        out.push(commit.clipped(out.columns));
        let what = format!("  {}: {}", event.file, event.say(out.language));
        out.line(Tone::Bad.when(event.after != Presence::Reaches), what);
    }
    let gaps = &passage.gaps;
    gap_lines(out.gap(), gaps);
    let text_of = |name: &str| inspection.injection.file(name)?.document.as_ref();
    let untraced = gaps.untraced.keys().filter(|name| text_of(name).is_some());
    if let Some(files) = list_if_any(untraced, 6).filter(|_| gaps.no_history.is_none()) {
        out.say(Tone::Warn, msg!("history-not-searched", files));
    }
    out.gap().say(Tone::Dim, msg!("history-by-todays-rules"));
    out.gap().line(Tone::Dim, subject(inspection));
}

/// Its id, its date and its subject.
pub fn commit_line(commit: Option<&Commit>, calendar: &Calendar, language: Language) -> Styled {
    match commit {
        Some(Commit {
            by: Some(by), time, ..
        }) => Styled::new(Tone::Dim, format!("{} ", calendar.zone.minute_of(*time)))
            .and(Tone::Plain, by.say(language)),
        Some(commit) => Styled::new(Tone::Accent, commit.short_id())
            .and(Tone::Dim, format!(" {} ", calendar.day_of(commit.time)))
            .and(Tone::Plain, &commit.subject),
        None => Styled::new(Tone::Warn, msg!("history-uncommitted").say(language)),
    }
}
