//! The History view: the journal's changes and turns, and since when each file has been cut. Enter on a change, a turn
//! or a commit shows the prompt as it was.

use super::{Panel, PanelPlace, PanelSize, Slow, TabView};
use crate::analysis::history::{Happening, History, Point, Track};
use crate::model::SETTINGS_FILE;
use crate::present::chart::Chart;
use crate::present::text::history::{commit_line, entry_parts, entry_tone, tone_of, track_summary};
use crate::present::wording::{
    Count, Label, TabName, changes_since, day_of, file_history, grew_most, label, msg,
    total_history,
};
use crate::present::{Styled, Tone};
use crate::text::Chars;
use crate::tui::pane::Pane;
use crate::tui::rows::file_key;
use crate::tui::scene::Scene;
use crate::tui::tree::{Link, Tree};

/// For the sizes down the chart's side.
const AXIS_WIDTH: usize = 14;
/// The rest are folded, so that the files below stay in reach.
const LATEST_ENTRIES: usize = 12;

pub struct HistoryView;

impl TabView for HistoryView {
    fn name(&self) -> TabName {
        TabName::History
    }

    fn has_anything(&self, scene: &Scene) -> bool {
        scene.stores.has_history
    }

    fn hints(&self) -> &'static [Label] {
        &[
            label!("hint-fold"),
            label!("hint-go-there"),
            label!("hint-fit"),
        ]
    }

    fn waits_for(&self) -> Option<Slow> {
        Some(Slow::History)
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let mut tree = Tree::new(scene.language);
        match &scene.history {
            None => tree.prose(None, Tone::Dim, msg!("history-loading")),
            Some(Err(error)) => tree.prose(None, Tone::Bad, error),
            Some(Ok(history)) => match history.gaps.no_history {
                Some(cause) => tree.prose(None, Tone::Strong, msg!("history-none", cause)),
                None => add_history(&mut tree, scene, history, columns),
            },
        }
        tree
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Chart)
    }

    fn panel(&self, scene: &Scene, pane: &Pane, size: PanelSize) -> Panel {
        let subject = pane.selected_node().map(|node| node.subject.clone());
        let subject = subject.unwrap_or_default();
        if let Some((history, entry)) = scene.known_history().zip(subject.entry) {
            return entry_panel(scene, history, entry, size);
        }
        let (index, point) = (subject.track.unwrap_or(0), subject.point);
        let chart = |history: &History| {
            let name = history.files.get(index).map(|file| file.today.file.clone());
            Some(Panel {
                title: name.unwrap_or_else(|| scene.say(msg!("history-total"))),
                lines: chart_lines(scene, history, history.tracks().nth(index)?, point, size),
            })
        };
        scene.known_history().and_then(chart).unwrap_or_default()
    }
}

/// A row may be clipped, so the panel has all its words, and what a save did to the prompt if the inspector saw it.
fn entry_panel(scene: &Scene, history: &History, index: usize, size: PanelSize) -> Panel {
    let Some(entry) = history.timeline.get(index) else {
        return Panel::default();
    };
    let (time, words) = entry_parts(entry, &history.calendar);
    let lines = scene.typesetting(size.columns).sheet(|out| {
        out.say(Tone::Plain, words);
        match &entry.what {
            Happening::Turn { .. } => {}
            Happening::Change { version, .. } => {
                if let Some(save) = scene.saves.of(version) {
                    out.say(save.tone, &save.notice);
                }
                if version.is_loss {
                    let flags = &scene.latest.setup.flags;
                    let advice = msg!("finding-vanished-advice", flags, settings = SETTINGS_FILE);
                    out.say(Tone::Bad, advice);
                }
            }
        }
    });
    Panel {
        title: time.plain().trim_end().into(),
        lines,
    }
}

fn add_timeline(tree: &mut Tree, scene: &Scene, history: &History) {
    if history.timeline.is_empty() {
        return;
    }
    let title = scene.styled(Tone::Strong, msg!("journal-latest"));
    let note = scene.styled(Tone::Dim, msg!("journal-pick-one"));
    let mut head = tree.head(None, "timeline", title, note);
    tree.open(head);
    for (shown, (index, entry)) in history.timeline.iter().enumerate().rev().enumerate() {
        if shown == LATEST_ENTRIES {
            let earlier = Count(history.timeline.len() - shown);
            let title = scene.styled(Tone::Strong, msg!("journal-earlier", earlier));
            head = tree.label(None, "earlier", title);
        }
        let (time, words) = entry_parts(entry, &history.calendar);
        let change = match &entry.what {
            Happening::Change { version, .. } => Some(version),
            Happening::Turn { .. } => None,
        };
        let mark = change
            .filter(|version| version.is_loss)
            .map(|_| scene.styled(Tone::Bad, msg!("journal-lost")));
        let left = time.and(entry_tone(entry), scene.say(words));
        let row = tree.head(head, entry.moment(), left, mark.unwrap_or_default());
        let subject = tree.about(row);
        subject.entry = Some(index);
        subject.link = change.map(|version| Link::to(file_key(&version.file)));
    }
}

fn add_history(tree: &mut Tree, scene: &Scene, history: &History, columns: usize) {
    let calendar = &history.calendar;
    add_timeline(tree, scene, history);
    for (index, track) in history.tracks().enumerate() {
        let file = history.files.get(index);
        let name = file.map_or_else(
            || scene.say(msg!("history-total")),
            |file| file.today.file.clone(),
        );
        let summary = track_summary(track, (columns / 3).min(40), scene.language);
        let title = Styled::new(Tone::Strong, &name);
        let head = tree.head(None, file_key(&name), title, summary);
        if history.timeline.is_empty() {
            tree.open(head);
        }
        tree.about(head).track = Some(index);
        match file {
            Some(file) => tree.prose(head, tone_of(file), file_history(file, calendar)),
            None => tree.prose(head, Tone::Plain, total_history(track, calendar)),
        }
        if let Some(growth) = file.and_then(|file| file.growth.as_ref()) {
            tree.prose(head, Tone::Dim, grew_most(growth, calendar));
        }
        if file.is_some_and(|file| file.untraced.is_some()) {
            continue;
        }
        let span = scene.styled(Tone::Plain, changes_since(&track.points, calendar));
        let note = scene.styled(Tone::Dim, msg!("history-pick-a-commit"));
        let changes = tree.head(head, format!("{name} changes"), span, note);
        for (at, point) in track.points.iter().enumerate().rev() {
            let before = at
                .checked_sub(1)
                .map_or(Chars::ZERO, |before| track.points[before].chars);
            let left = commit_line(point.commit.as_deref(), calendar, scene.language);
            let note = point_figures(scene, point, before);
            let row = tree.head(changes, format!("{name} {at}"), left, note);
            let subject = tree.about(row);
            subject.point = Some(at);
            subject.link = file.map(|file| Link::to(file_key(&file.today.file)));
        }
    }
    if history.gaps.is_shallow {
        tree.prose(None, Tone::Warn, msg!("history-shallow"));
    }
    tree.prose(None, Tone::Dim, msg!("history-by-todays-rules"));
}

fn point_figures(scene: &Scene, point: &Point, before: Chars) -> Styled {
    let change = if point.chars < before {
        format!("−{}", before - point.chars)
    } else {
        format!("+{}", point.chars - before)
    };
    let state = point
        .is_cut
        .then(|| scene.styled(Tone::Bad, msg!("history-cut")));
    Styled::new(Tone::Dim, change)
        .and(Tone::Plain, format!(" {:>7} ", point.chars))
        .then(state.unwrap_or_default().padded(4))
}

/// Its last line has the dates of its ends, or points at the selected commit.
fn chart_lines(
    scene: &Scene,
    history: &History,
    track: &Track,
    selected: Option<usize>,
    size: PanelSize,
) -> Vec<Styled> {
    let columns = size.columns.saturating_sub(AXIS_WIDTH);
    let chart = Chart::of(track, columns, size.rows.saturating_sub(1));
    let labelled = |(index, row): (usize, Styled)| {
        let label = match index {
            _ if index == chart.limit_row => {
                format!("{} {}", scene.say(msg!("history-limit")), track.limit)
            }
            0 if chart.largest > track.limit => chart.largest.to_string(),
            _ => String::new(),
        };
        Styled::default()
            .against(Styled::new(Tone::Dim, label + " "), AXIS_WIDTH)
            .then(row)
    };
    let mut lines = Vec::from_iter(chart.rows.iter().cloned().enumerate().map(labelled));
    let day = |point: Option<&Point>| {
        let day = point.map(|point| day_of(point.time, &history.calendar));
        day.map(|day| scene.styled(Tone::Dim, day))
            .unwrap_or_default()
    };
    let foot = match selected.map(|point| Chart::columns_of(point, track, columns)) {
        Some(at) => Styled::default()
            .padded(at.start)
            .and(Tone::Strong, "▲".repeat(at.len())),
        None => day(track.points.first()).against(day(track.points.last()), columns),
    };
    lines.push(Styled::default().padded(AXIS_WIDTH).then(foot));
    lines
}
