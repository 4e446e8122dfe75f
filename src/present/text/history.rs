//! `history`.

use super::Typesetting;
use super::explain::subject;
use crate::analysis::history::{Calendar, Event, FileHistory, History, Passage, Presence, Track};
use crate::engine::Inspection;
use crate::model::{Commit, Gaps};
use crate::present::chart::sparkline;
use crate::present::wording::{
    Language, Message, Say, changes_since, file_history, grew_most, list, msg, total_history,
};
use crate::present::{Styled, Tone};

const FIGURES_WIDTH: usize = 15;
const STATE_WIDTH: usize = 4;

pub fn history(inspection: &Inspection, history: &History, setting: Typesetting) -> Vec<Styled> {
    let calendar = &history.calendar;
    let mut blocks = vec![gap_lines(&history.gaps, setting)];
    if history.gaps.no_history.is_some() {
        let cut = history.files.iter().filter(|file| file.today.is_too_long());
        blocks.push(
            cut.flat_map(|file| setting.paragraph(Tone::Bad, &file_history(file, calendar)))
                .collect(),
        );
    } else {
        let sentence = |file| setting.paragraph(tone_of(file), &file_history(file, calendar));
        let mut sentences: Vec<Styled> = history.files.iter().flat_map(sentence).collect();
        if let Some(total) = &history.total {
            sentences.extend(setting.paragraph(Tone::Plain, &total_history(total, calendar)));
        }
        blocks.insert(0, sentences);
        blocks.push(sparklines(history, setting));
        blocks.push(setting.paragraph(Tone::Dim, &msg!("history-by-todays-rules")));
    }
    blocks.push(vec![Styled::new(
        Tone::Dim,
        subject(inspection, setting.language),
    )]);
    Styled::spaced(blocks)
}

pub fn tone_of(file: &FileHistory) -> Tone {
    if file.today.is_too_long() {
        Tone::Bad
    } else {
        Tone::dim_unless(file.today.room().is_some())
    }
}

fn gap_lines(gaps: &Gaps, setting: Typesetting) -> Vec<Styled> {
    match gaps.no_history {
        Some(cause) => setting.paragraph(Tone::Strong, &msg!("history-none", cause)),
        None if gaps.is_shallow => setting.paragraph(Tone::Warn, &msg!("history-shallow")),
        None => Vec::new(),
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

fn sparklines(history: &History, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut lines = Vec::new();
    let mut add = |name: &str, track: &Track, growth: Option<Message>| {
        let summary = track_summary(track, (columns / 2).min(60), language);
        lines.push(Styled::new(Tone::Strong, name).against(summary, columns.min(100)));
        let span = changes_since(&track.points, &history.calendar).say(language);
        let note = format!(
            "{span}. {}",
            growth.map(|text| text.say(language)).unwrap_or_default()
        );
        lines.extend(Styled::paragraph(Tone::Dim, &note, "  ", columns));
    };
    for file in history.files.iter().filter(|file| file.untraced.is_none()) {
        add(
            &file.today.file,
            &file.track,
            file.growth
                .as_ref()
                .map(|growth| grew_most(growth, &history.calendar)),
        );
    }
    if let Some(total) = &history.total {
        add(&msg!("history-total").say(language), total, None);
    }
    if !lines.is_empty() {
        lines.push(Styled::new(Tone::Dim, msg!("history-legend").say(language)));
    }
    lines
}

pub fn passage(inspection: &Inspection, passage: &Passage, setting: Typesetting) -> Vec<Styled> {
    let gaps = &passage.gaps;
    let mut notes = gap_lines(gaps, setting);
    let is_on_disk = |name: &&str| {
        inspection
            .injection
            .file(name)
            .is_some_and(|file| file.document.is_some())
    };
    let untraced: Vec<&str> = gaps
        .untraced
        .keys()
        .map(String::as_str)
        .filter(is_on_disk)
        .collect();
    if gaps.no_history.is_none() && !untraced.is_empty() {
        notes.extend(setting.paragraph(
            Tone::Warn,
            &msg!("history-not-searched", files = list(&untraced, 6)),
        ));
    }
    Styled::spaced(vec![
        setting.paragraph(Tone::Strong, passage),
        passage
            .events
            .iter()
            .flat_map(|event| event_lines(event, &passage.calendar, setting))
            .collect(),
        notes,
        setting.paragraph(Tone::Dim, &msg!("history-by-todays-rules")),
        vec![Styled::new(
            Tone::Dim,
            subject(inspection, setting.language),
        )],
    ])
}

fn event_lines(event: &Event, calendar: &Calendar, setting: Typesetting) -> [Styled; 2] {
    let tone = if event.after == Presence::Reaches {
        Tone::Plain
    } else {
        Tone::Bad
    };
    let what = format!("  {}: {}", event.file, event.say(setting.language));
    [
        commit_line(event.commit.as_deref(), calendar, setting.language).clipped(setting.columns),
        Styled::new(tone, what),
    ]
}

/// Its id, its date and its subject.
pub fn commit_line(commit: Option<&Commit>, calendar: &Calendar, language: Language) -> Styled {
    match commit {
        Some(commit) => Styled::new(Tone::Accent, commit.short_id())
            .and(Tone::Dim, format!(" {} ", calendar.day_of(commit.time)))
            .and(Tone::Plain, &commit.subject),
        None => Styled::new(Tone::Warn, msg!("history-uncommitted").say(language)),
    }
}
