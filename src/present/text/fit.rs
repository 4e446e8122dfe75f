//! `fit`.

use super::Sheet;
use super::explain::subject;
use crate::analysis::fit::{Choice, Move, MoveEffect, Plan, Raise, Review};
use crate::engine::Inspection;
use crate::model::{SETTINGS_FILE, Setup};
use crate::present::wording::{
    Request, Say, beyond_raising, cost_of_raise, fit_command, line_ranges, list, move_reason,
    moves_title, msg, plan_verdict,
};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::store::Verification;
use crate::text::{Count, width};

const GAUGE_CELLS: usize = 12;
const FIGURE_WIDTH: usize = 9;

const MOST_MISSING: usize = 20;

/// What comes of a plan.
#[derive(Clone, Copy)]
pub enum Sequel<'a> {
    None,
    /// The shell line that applies it, and whether the agent will have a part in that.
    Command {
        line: &'a str,
        needs_agent: bool,
    },
    Applied,
    Request(&'a Request),
}

pub fn fit(out: &mut Sheet, inspection: &Inspection, plan: &Plan, review: &Review, sequel: Sequel) {
    let tone = if plan.fits() { Tone::Strong } else { Tone::Bad };
    out.say(tone, plan_verdict(plan));
    if let Some(limit) = plan.resumes_promotion(inspection) {
        out.say(Tone::Warn, msg!("fit-resumes-promotion", limit));
    }
    for leftover in &plan.leftovers {
        out.say(Tone::Plain, leftover);
    }
    for file in &review.cut_secrets {
        out.say(Tone::Bad, msg!("fit-sends-secret", file));
    }
    if !review.still_losing.is_empty() {
        let files = list(&review.still_losing, 6);
        out.say(Tone::Warn, msg!("fit-still-loses", files));
    }
    for (file, limit) in &plan.raise.beyond {
        out.say(Tone::Plain, beyond_raising(file, *limit));
    }
    if plan.needs_raise() {
        raise(out.gap(), &plan.raise, false);
    }
    let by_file = plan.moves.chunk_by(|a, b| a.file == b.file);
    for (moves, effect) in by_file.zip(&review.move_effects) {
        moves_of_file(out.gap(), moves, effect);
    }
    if !plan.moves.is_empty() {
        sizes(out.gap(), inspection, plan);
    }
    what_next(out.gap(), sequel, inspection.setup());
    if !review.choices.is_empty() {
        out.gap().say(Tone::Plain, msg!("fit-choose"));
    }
    for Choice { file, title, chars } in &review.choices {
        let size = Styled::new(Tone::Plain, format!("  {chars:>FIGURE_WIDTH$}  "));
        let name = Styled::new(Tone::Dim, format!("{file}:")).and(Tone::Plain, title);
        out.push(size.then(name).clipped(out.columns));
    }
    let is_open = match sequel {
        Sequel::None => !plan.leftovers.is_empty(),
        _ => matches!(sequel, Sequel::Command { .. }),
    };
    if plan.fits() && is_open {
        raise(out.gap(), &plan.raise, !plan.moves.is_empty());
    }
    out.gap().line(Tone::Dim, subject(inspection));
}

fn what_next(out: &mut Sheet, sequel: Sequel, setup: &Setup) {
    match sequel {
        Sequel::None => {}
        Sequel::Command { line, needs_agent } => {
            let lead = if needs_agent {
                msg!("fit-to-apply-with-agent")
            } else {
                msg!("fit-to-apply")
            };
            out.say(Tone::Plain, lead);
            out.command("", line);
        }
        Sequel::Applied => {
            out.say(Tone::Good, msg!("fit-applied"));
            out.command("", fit_command("--undo", setup));
        }
        Sequel::Request(request) => {
            out.say(Tone::Warn, msg!("fit-send-request"));
            out.gap();
            for line in request.say(out.language).lines() {
                out.command("", line);
            }
            out.gap().say(Tone::Plain, msg!("fit-then-verify"));
            out.command("", fit_command("--verify", setup));
        }
    }
}

fn raise(out: &mut Sheet, raise: &Raise, is_alternative: bool) {
    let changes = Vec::from_iter(raise.changes.iter().map(|limit| &limit.change));
    let cost = cost_of_raise(raise.adds);
    match changes[..] {
        [] => {}
        _ if is_alternative => out.say(Tone::Plain, msg!("fit-or-raise", cost)),
        _ => out.say(Tone::Plain, msg!("fit-raise", cost)),
    }
    out.config_changes("", &changes);
    for change in raise.changes.iter().filter(|one| one.in_settings_file) {
        let (key, value) = (change.kind.settings_key(), change.value.0);
        let tell = msg!("fit-tell-clawscope", key, value, settings = SETTINGS_FILE);
        out.say(Tone::Plain, tell);
    }
}

fn moves_of_file(out: &mut Sheet, moves: &[Move], effect: &MoveEffect) {
    out.line(Tone::Strong, format!("{} → {}", effect.from, effect.to));
    // The days of a log are one row.
    for run in moves.chunk_by(|a, b| a.kind.dates().is_some() && a.runs_on_into(b)) {
        let mut moved = run[0].clone();
        for next in &run[1..] {
            moved.extend(next);
        }
        let title = moves_title(&run[0], &run[run.len() - 1]).say(out.language);
        let lines = out.styled(Tone::Dim, line_ranges(&[moved.lines]));
        let place = lines.and(Tone::Plain, format!("{:>FIGURE_WIDTH$}", moved.chars));
        out.push(Styled::new(Tone::Plain, format!("  {title}")).against(place, out.columns));
        out.indented("    ", Tone::Dim, move_reason(&moved));
    }
    let is_risky = !effect.shut_out.is_empty() || !effect.gaining.is_empty();
    out.indented("  ", Tone::Warn.when(is_risky), effect);
}

pub fn verification(out: &mut Sheet, verification: &Verification) {
    let passes = verification.passes();
    out.say(if passes { Tone::Good } else { Tone::Bad }, verification);
    for line in verification.missing.iter().take(MOST_MISSING) {
        out.line(Tone::Plain, format!("  {line}"));
    }
}

fn sizes(out: &mut Sheet, inspection: &Inspection, plan: &Plan) {
    let (columns, language) = (out.columns, out.language);
    let files = plan.sizes(inspection);
    let total = msg!("fit-total").say(language);
    let names = files.iter().map(|(_, after)| width(&after.relative));
    let name_width = (names.fold(width(&total), usize::max) + 3).min(columns / 2);
    let row = |name: &str, before: usize, figures: String, gauge: Styled| {
        Styled::new(Tone::Plain, format!("  {name}"))
            .in_column(name_width)
            .and(Tone::Dim, format!("{:>FIGURE_WIDTH$} → ", Count(before)))
            .and(Tone::Plain, format!("{figures:>15} "))
            .then(gauge)
            .clipped(columns)
    };
    out.line(Tone::Strong, msg!("fit-columns"));
    for (before, after) in files {
        let (tone, state) = (after.fill().tone(), after.state().say(language));
        let bar = gauge::file_gauge(after, GAUGE_CELLS, tone).and(tone, format!(" {state}"));
        let before = before.map_or(0, |file| file.size_and_ceiling().0);
        out.push(row(&after.relative, before, gauge::figures(after), bar));
    }
    let (spent, limit) = (plan.outcome.injection.spent, inspection.limits.total.value);
    let bar = gauge::stretch(0, spent.0, limit.0, GAUGE_CELLS, Tone::Accent);
    let before = inspection.injection.spent.0;
    out.push(row(&total, before, format!("{spent} / {limit}"), bar));
}
