//! The lines above the panes: what is being looked at, the verdict, the switches, and anything
//! amiss.

use std::path::Path;

use super::switches::switch_line;
use crate::analysis::fit::{LimitChange, Plan};
use crate::engine::prompt::Secrets;
use crate::model::{LimitKind, Mode, Source, short_revision};
use crate::present::wording::{
    Length, Message, Say, at_revision, last_turn_note, limit_changes, msg, plan_countdown,
    release_and_runtime, release_in_short, verdict_line,
};
use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::scene::Scene;

/// In fewer columns, the title does not say how a release that is certain is known.
const ROOM_FOR_EVIDENCE: usize = 80;

pub fn lines(app: &App, columns: usize) -> Vec<Styled> {
    let mut lines = vec![
        title(app, columns),
        with_last_turn(&app.scene, columns),
        switch_line(app, columns),
    ];
    for (tone, text) in banners(app) {
        let text = app.scene.say(text);
        let banner = Styled::paragraph_in_pane(tone, &text, " ", columns.saturating_sub(1));
        lines.extend(banner.into_iter().take(3));
    }
    lines
}

fn title(app: &App, columns: usize) -> Styled {
    let scene = &app.scene;
    let setup = scene.inspection.setup();
    let state = if app.stale.is_some() {
        Styled::new(Tone::Bad, format!("✗ {} ", scene.say(msg!("header-stale"))))
    } else if let Some(revision) = &scene.inspection.snapshot.revision {
        Styled::new(Tone::Warn, format!("{} ", scene.say(at_revision(revision))))
    } else {
        let watching = if app.is_polling {
            msg!("header-polling")
        } else {
            msg!("header-live")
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
    let release = if columns < ROOM_FOR_EVIDENCE && is_exact {
        scene.styled(tone, release_in_short(&scene.inspection))
    } else {
        scene.styled(tone, release_and_runtime(&scene.inspection))
    };
    let release = Styled::new(Tone::Plain, agent)
        .and(Tone::Dim, " · ")
        .then(release);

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
    let ending = endings.find(|ending| width(ending) < columns);
    format!("…{}", ending.unwrap_or_default())
}

/// The verdict comes first, so the turn is named only where a form of the verdict leaves room.
fn with_last_turn(scene: &Scene, columns: usize) -> Styled {
    let Some(note) = last_turn_note(&scene.inspection) else {
        return verdict(scene, columns);
    };
    let note = Styled::new(Tone::Dim, format!(" {} ", scene.say(note)));
    let beside = verdict(scene, columns.saturating_sub(note.width()));
    if beside.plain().ends_with('…') {
        return verdict(scene, columns);
    }
    beside.against(note, columns)
}

/// The longest form that fits.
fn verdict(scene: &Scene, columns: usize) -> Styled {
    if let Some(plan) = scene.plan() {
        return countdown(scene, plan).clipped(columns);
    }
    if scene.inspection.mode == Mode::None {
        let words = scene.say(msg!("verdict-mode-none"));
        return Styled::new(Tone::Plain, format!(" {words}")).clipped(columns);
    }
    let verdict = scene.verdict();
    let (tone, sign) = if !verdict.losses.is_empty() || !verdict.at_risk.is_empty() {
        (Tone::Bad, '✗')
    } else if verdict.skills.is_some() || !verdict.retired.is_empty() {
        (Tone::Warn, '!')
    } else if verdict.caveats > 0 {
        (Tone::Accent, '?')
    } else if verdict.tightest.is_some() || !verdict.allowed.is_empty() {
        (Tone::Good, '✓')
    } else {
        (Tone::Plain, '·')
    };
    let line = |length| {
        let words = scene.say(verdict_line(verdict, length));
        Styled::new(tone, format!(" {sign} {words}"))
    };
    let fitting = [Length::Long, Length::Medium]
        .map(line)
        .into_iter()
        .find(|line| line.width() <= columns);
    fitting.unwrap_or_else(|| line(Length::Short).clipped(columns))
}

fn countdown(scene: &Scene, plan: &Plan) -> Styled {
    let (tone, sign) = if plan.still_over(|excess| excess.over_limit) > 0 {
        (Tone::Bad, '✗')
    } else if !plan.leftovers.is_empty() {
        (Tone::Warn, '!')
    } else if scene.verdict().caveats > 0 {
        (Tone::Accent, '?')
    } else {
        (Tone::Good, '✓')
    };
    Styled::new(tone, format!(" {sign} {}", scene.say(plan_countdown(plan))))
}

fn banners(app: &App) -> Vec<(Tone, Message)> {
    let scene = &app.scene;
    let inspection = &scene.inspection;
    let mut banners = Vec::new();
    if let Some(error) = &app.stale {
        let setup = inspection.setup();
        let mut folders = vec![setup.workspace.as_path()];
        folders.extend(setup.places.config.as_deref().and_then(Path::parent));
        let error = error.clone().relative_to(&folders);
        banners.push((Tone::Bad, msg!("banner-stale", error)));
    }

    if let Some(revision) = &inspection.snapshot.revision {
        let revision = short_revision(revision);
        banners.push((Tone::Warn, msg!("banner-past", revision)));
    }
    let asked = inspection.snapshot.settings().sessions.asked_key.as_ref();
    if let Some(key) = asked.filter(|key| key.session() == inspection.session) {
        let banner = match &key.lineage {
            Some(lineage) => msg!(
                "banner-asked-child",
                key = key.to_string(),
                parent = lineage.parent.to_string()
            ),
            None => msg!("banner-asked-session", key = key.to_string()),
        };
        banners.push((Tone::Accent, banner));
    }
    let mut trials = Vec::new();
    for kind in LimitKind::BOTH {
        let limit = inspection.limits.get(kind);
        if limit.source == Source::Trial {
            trials.push(LimitChange::of(inspection, kind, limit.value));
        }
    }
    if !trials.is_empty() {
        let commands = limit_changes(&trials);
        banners.push((Tone::Warn, msg!("banner-trial-limits", commands)));
    }
    if inspection.is_unusual_mode() {
        let (session, mode) = (inspection.session, inspection.mode);
        banners.push((Tone::Warn, msg!("banner-unusual-mode", session, mode)));
    }
    if let Some(problem) = inspection.recording_problem() {
        banners.push((Tone::Warn, problem.message()));
    }
    if let Some(progress) = &app.recording {
        banners.push((Tone::Accent, progress.message()));
    }
    if scene.secrets == Secrets::Shown {
        banners.push((Tone::Warn, msg!("banner-secrets-revealed")));
    }
    banners
}
