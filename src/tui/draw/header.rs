//! The lines above the panes: what is being looked at, the switches, the total, and anything amiss.

use ratatui::layout::Rect;

use super::Canvas;
use crate::engine::bootstrap::Fill;
use crate::engine::prompt::Secrets;
use crate::load::{LimitKind, Source};
use crate::model::view::Mode;
use crate::present::{Styled, Tone, gauge};
use crate::text::{Chars, width};
use crate::tui::action::Action;
use crate::tui::app::{App, Tab};

const SWITCH_ROW: usize = 1;

pub fn lines(app: &App, columns: usize) -> Vec<Styled> {
    let (left, right) = switches(app);
    let [left, right] = [left, right]
        .map(|buttons| buttons.into_iter().fold(Styled::default(), |line, button| line.then(button.label)));
    let mut lines = vec![title(app, columns), left.against(right, columns), total(app, columns)];
    for (tone, text) in banners(app) {
        lines.extend(Styled::paragraph(tone, &text, " ", columns.saturating_sub(1)).into_iter().take(3));
    }
    lines
}

fn title(app: &App, columns: usize) -> Styled {
    let (snapshot, name) = (&app.inspection.snapshot, Styled::new(Tone::Accent, " clawscope  "));
    let state = match () {
        _ if app.stale.is_some() => Styled::new(Tone::Bad, "✗ stale "),
        _ => Styled::new(Tone::Good, "● ").and(Tone::Dim, if app.is_polling { "polling " } else { "live " }),
    };
    let agent =
        if snapshot.setup.agent_ids.len() > 1 { format!(" · {}", snapshot.setup.agent.id) } else { String::new() };

    let tone = if snapshot.release.evidence.is_known() && snapshot.rules.stand_in.is_none() {
        Tone::Plain
    } else {
        Tone::Warn
    };
    let release = Styled::new(Tone::Plain, agent).and(Tone::Dim, " · ").and(tone, snapshot.release.to_string());
    let path = snapshot.setup.places.abbreviate(snapshot.workspace());
    // The product's name gives way before the path does, and the path gives way from its start.
    let room = columns.saturating_sub(release.width() + state.width() + 1);
    let name = if name.width() + width(&path) <= room { name } else { Styled::new(Tone::Plain, " ") };
    let ending = path
        .char_indices()
        .map(|(at, _)| &path[at..])
        .find(|ending| width(ending) + 1 + usize::from(ending.len() < path.len()) <= room.max(12));
    let path =
        ending.map_or(String::new(), |ending| format!("{}{ending}", if ending.len() < path.len() { "…" } else { "" }));
    name.and(Tone::Strong, path).then(release).against(state, columns)
}

struct Button {
    label: Styled,
    action: Action,
    is_current: bool,
}

/// Those on the left, and those on the right.
fn switches(app: &App) -> (Vec<Button>, Vec<Button>) {
    let inspection = &app.inspection;
    let mode = |(key, mode): (&str, Mode)| Button {
        label: Styled::new(Tone::Accent, format!(" {key} ")).and(Tone::Plain, format!("{mode} ")),
        action: Action::SetMode(mode),
        is_current: inspection.mode == mode,
    };
    let session = Styled::new(Tone::Accent, "  s ")
        .and(Tone::Strong, inspection.session.to_string())
        .and(Tone::Plain, if inspection.view.light { ", light" } else { "" });
    let modes = [("1", Mode::Full), ("2", Mode::Minimal), ("3", Mode::None)].map(mode).into_iter();
    let tab = |tab: Tab| {
        let findings = if tab == Tab::Findings { inspection.findings() } else { &[] };
        let count = findings
            .first()
            .map_or(Styled::default(), |worst| Styled::new(worst.severity.tone(), format!("{} ", findings.len())));
        Button {
            label: Styled::new(Tone::Plain, format!(" {tab:?} ")).then(count),
            action: Action::NextTab(tab as isize - app.tab as isize),
            is_current: tab == app.tab,
        }
    };
    (
        modes.chain([Button { label: session, action: Action::NextSession, is_current: false }]).collect(),
        Tab::ALL.map(tab).into(),
    )
}

/// Highlights the current switches, and tells the mouse where they all are.
pub fn mark_buttons(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let (left, right) = switches(app);
    let right_start = usize::from(area.width).saturating_sub(right.iter().map(|button| button.label.width()).sum());
    for (buttons, mut x, end) in [(left, 0, right_start), (right, right_start, area.width.into())] {
        for Button { label, action, is_current } in buttons {
            let columns = x.min(end)..(x + label.width()).min(end);
            x += label.width();
            if is_current {
                canvas.paint(area, SWITCH_ROW, columns.clone(), canvas.theme.selection());
            }
            app.layout
                .buttons
                .push((Rect::new(columns.start as u16, SWITCH_ROW as u16, columns.len() as u16, 1), action));
        }
    }
}

fn total(app: &App, columns: usize) -> Styled {
    let inspection = &app.inspection;
    let (spent, limit, fill) = (inspection.injection.spent, inspection.limits.total.value, inspection.total_fill());
    let state = match fill {
        Fill::Over => " SPENT".into(),
        Fill::Near => " near".into(),
        _ => format!(" {}%", spent.percent_of(limit)),
    };
    let figures = Styled::new(Tone::Plain, format!(" {spent} / {limit}"))
        .and(if fill == Fill::Fits { Tone::Dim } else { fill.tone() }, state);
    let prompt = inspection.assembled();
    let about = if prompt.is_recorded || inspection.snapshot.rules.is_standalone() { "" } else { "≈" };
    let whole = match (&app.tokens, app.wants_tokens) {
        (Some(tokens), _) => format!("≈{} tokens, {} of window ", Chars(tokens.total), tokens.share()),
        (None, true) => "estimating tokens… ".into(),
        (None, false) => {
            format!("{}prompt {about}{} ", if prompt.is_recorded { "recorded " } else { "" }, prompt.chars())
        }
    };
    let cells = columns.saturating_sub(figures.width() + width(&whole) + 10).min(columns / 3).min(40);
    let bar = gauge::stretch(Chars::ZERO, spent, limit, cells, fill.tone());
    let left = Styled::new(Tone::Strong, " Total ").then(bar).then(figures);
    let right = Styled::new(Tone::Dim, whole).clipped(columns.saturating_sub(left.width() + 1));
    left.against(right, columns)
}

fn banners(app: &App) -> Vec<(Tone, String)> {
    let inspection = &app.inspection;
    let stale = app.stale.as_ref().map(|error| {
        let folder = |file: &std::path::Path| format!("{}/", file.parent().unwrap_or(file).display());
        let known =
            [Some(inspection.snapshot.workspace().join("file")), inspection.snapshot.setup.places.config.clone()];
        let short = known.iter().flatten().find_map(|file| error.strip_prefix(&folder(file))).unwrap_or(error);
        (Tone::Bad, format!("STALE, showing the last good view. {short}"))
    });
    let tried = LimitKind::BOTH.into_iter().filter(|kind| inspection.limits.get(*kind).source == Source::Trial);
    let settings: Vec<String> =
        tried.map(|kind| inspection.setting_line(kind, inspection.limits.get(kind).value)).collect();
    let trial = (!settings.is_empty())
        .then(|| (Tone::Warn, format!("TRIAL, 0 resets. To make it real: {}", settings.join("; "))));
    let pairing = inspection.is_unusual_pairing().then(|| {
        (Tone::Warn, format!("TRIAL: OpenClaw never runs {} in mode {}.", inspection.session.noun(), inspection.mode))
    });
    let recording = inspection.snapshot.recordings.warning(inspection.session).map(|warning| (Tone::Warn, warning));
    let revealed = (app.secrets == Secrets::Shown)
        .then(|| (Tone::Warn, "Secrets are revealed, on screen and in copies. Press v to mask them.".into()));
    [stale, trial, pairing, recording, revealed].into_iter().flatten().collect()
}
