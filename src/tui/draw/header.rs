//! The lines above the panes: what is being looked at, the switches, the total, and anything amiss.

use std::path::Path;

use super::switches::switch_line;
use crate::analysis::explanation::LimitChange;
use crate::engine::bootstrap::Fill;
use crate::engine::prompt::{Secrets, TextSource};
use crate::model::{LimitKind, Source};
use crate::present::wording::{Banner, HeaderText, ReleaseAndRuntime, Say};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::{Chars, width};
use crate::tui::app::App;
use crate::tui::scene::Scene;

pub fn lines(app: &App, columns: usize) -> Vec<Styled> {
    let mut lines = vec![
        title(app, columns),
        switch_line(app, columns),
        total(&app.scene, columns),
    ];
    for (tone, text) in banners(app) {
        let banner = Styled::paragraph(tone, &text, " ", columns.saturating_sub(1));
        lines.extend(banner.into_iter().take(3));
    }
    lines
}

fn title(app: &App, columns: usize) -> Styled {
    let scene = &app.scene;
    let setup = scene.inspection.setup();
    let state = if app.liveness.stale.is_some() {
        Styled::new(Tone::Bad, format!("✗ {} ", scene.say(HeaderText::Stale)))
    } else {
        let watching = if app.liveness.is_polling {
            HeaderText::Polling
        } else {
            HeaderText::Live
        };
        Styled::new(Tone::Good, "● ").and(Tone::Dim, format!("{} ", scene.say(watching)))
    };
    let agent = if setup.agent_ids.len() > 1 {
        format!(" · {}", setup.agent.id)
    } else {
        String::new()
    };
    let is_exact = setup.release.evidence.is_known() && scene.inspection.rules.stand_in.is_none();
    let tone = if is_exact { Tone::Plain } else { Tone::Warn };
    let release = Styled::new(Tone::Plain, agent)
        .and(Tone::Dim, " · ")
        .and(tone, scene.say(ReleaseAndRuntime(&scene.inspection)));

    // The product's name gives way before the path does.
    let path = setup.places.abbreviate(&setup.workspace);
    let room = columns.saturating_sub(release.width() + state.width() + 1);
    let mut name = Styled::new(Tone::Accent, " clawscope  ");
    if name.width() + width(&path) > room {
        name = Styled::new(Tone::Plain, " ");
    }
    name.and(Tone::Strong, end_of(&path, room.max(12) - 1))
        .then(release)
        .against(state, columns)
}

/// A path gives way from its start.
fn end_of(path: &str, columns: usize) -> String {
    if width(path) <= columns {
        return path.to_owned();
    }
    let mut endings = path.char_indices().map(|(at, _)| &path[at..]);
    format!(
        "…{}",
        endings
            .find(|ending| width(ending) < columns)
            .unwrap_or_default()
    )
}

fn total(scene: &Scene, columns: usize) -> Styled {
    let inspection = &scene.inspection;
    let spent = inspection.injection.spent;
    let limit = inspection.limits.total.value;
    let fill = inspection.total_fill();
    let state = match fill {
        Fill::Over => scene.say(HeaderText::Spent),
        Fill::Near => scene.say(HeaderText::Near),
        Fill::Fits | Fill::Out => format!("{}%", spent.percent_of(limit)),
    };
    let tone = if fill == Fill::Fits {
        Tone::Dim
    } else {
        fill.tone()
    };
    let figures =
        Styled::new(Tone::Plain, format!(" {spent} / {limit}")).and(tone, format!(" {state}"));
    let whole = format!("{} ", scene.say(whole_size(scene)));
    let room = columns.saturating_sub(figures.width() + width(&whole) + 10);
    let bar = gauge::stretch(
        Chars::ZERO,
        spent,
        limit,
        room.min(columns / 3).min(40),
        fill.tone(),
    );
    let left = Styled::new(Tone::Strong, format!(" {} ", scene.say(HeaderText::Total)))
        .then(bar)
        .then(figures);
    let right = Styled::new(Tone::Dim, whole).clipped(columns.saturating_sub(left.width() + 1));
    left.against(right, columns)
}

fn whole_size(scene: &Scene) -> HeaderText {
    let prompt = scene.inspection.prompt();
    let size = |source| scene.inspection.size(prompt.chars(), source);
    match &scene.tokens {
        Some(tokens) => HeaderText::Tokens {
            total: tokens.total,
            percent: tokens.percent_of_window(),
        },
        None if scene.wants_tokens => HeaderText::CountingTokens,
        None if prompt.is_recorded => HeaderText::RecordedPrompt(size(TextSource::Recorded)),
        None => HeaderText::Prompt(size(TextSource::BuiltIn)),
    }
}

fn banners(app: &App) -> Vec<(Tone, String)> {
    let scene = &app.scene;
    let inspection = &scene.inspection;
    let mut banners = Vec::new();
    if let Some(error) = &app.liveness.stale {
        let setup = inspection.setup();
        let mut folders = vec![setup.workspace.as_path()];
        folders.extend(setup.places.config.as_deref().and_then(Path::parent));
        let error = error.clone().relative_to(&folders);
        banners.push((Tone::Bad, scene.say(Banner::Stale(&error))));
    }

    let mut trials = Vec::new();
    for kind in LimitKind::BOTH {
        let limit = inspection.limits.get(kind);
        if limit.source == Source::Trial {
            trials.push(LimitChange::of(inspection, kind, limit.value));
        }
    }
    if !trials.is_empty() {
        banners.push((Tone::Warn, scene.say(Banner::TrialLimits(&trials))));
    }
    if inspection.is_unusual_mode() {
        banners.push((
            Tone::Warn,
            scene.say(Banner::UnusualMode(inspection.session, inspection.mode)),
        ));
    }
    if let Some(problem) = inspection.recording_problem() {
        banners.push((Tone::Warn, problem.say(scene.language)));
    }
    if scene.secrets == Secrets::Shown {
        banners.push((Tone::Warn, scene.say(Banner::SecretsRevealed)));
    }
    banners
}
