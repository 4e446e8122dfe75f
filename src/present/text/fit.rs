//! `fit`.

use super::Sheet;
use super::explain::subject;
use crate::analysis::fit::{Advice, AdviceStep, Choice, Kind, Leftover, Move, Plan, Review};
use crate::engine::Inspection;
use crate::model::{SETTINGS_FILE, Setup};
use crate::present::wording::{
    Message, Request, Say, change_to_copy, fit_command, line_ranges, list_if_any, move_reason,
    move_title, msg, plan_verdict,
};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::store::Verification;
use crate::text::{Count, width};

const GAUGE_CELLS: usize = 12;
const FIGURE_WIDTH: usize = 9;

const MOST_MISSING: usize = 20;

/// What has come of a plan.
pub enum Sequel {
    Nothing,
    Applied,
    Request(Request),
}

/// The plan with its offers accepted, and the command that accepts them.
pub struct Offered {
    pub plan: Plan,
    pub review: Review,
    pub command: String,
}

pub struct FitAnswer {
    pub plan: Plan,
    pub review: Review,
    pub sequel: Sequel,
    /// What is still to do.
    pub advice: Advice,
    pub offered: Option<Offered>,
}

pub fn fit(out: &mut Sheet, inspection: &Inspection, answer: &FitAnswer) {
    let FitAnswer {
        plan,
        review,
        sequel,
        advice,
        offered,
    } = answer;
    let tone = if plan.fits() { Tone::Strong } else { Tone::Bad };
    out.say(tone, plan_verdict(plan));
    // Until it is applied, the steps give these.
    if !matches!(sequel, Sequel::Nothing) {
        warn_of_promotion(out, inspection, plan);
        for file in &review.cut_secrets {
            out.say(Tone::Bad, msg!("fit-sends-secret", file));
        }
    }
    let is_in_step = |own: &&Leftover| {
        advice
            .iter()
            .any(|step| matches!(step, AdviceStep::Choose { leftover, .. } if leftover == *own))
    };
    for leftover in plan.leftovers.iter().filter(|own| !is_in_step(own)) {
        out.say(Tone::Plain, leftover);
    }
    if let Some(files) = list_if_any(&review.still_losing, 6) {
        out.say(Tone::Warn, msg!("fit-still-loses", files));
    }
    moves(out, &Vec::from_iter(&plan.moves), review);
    if !plan.moves.is_empty() {
        sizes(out.gap(), inspection, plan);
    }
    what_was_done(out.gap(), sequel, inspection.setup());
    if !advice.is_empty() {
        let lead = match sequel {
            Sequel::Nothing => msg!("fit-to-apply"),
            _ => msg!("fit-left-to-do"),
        };
        out.gap().say(Tone::Strong, lead);
        // To show this plan again would be no step.
        steps(out, advice, |step| {
            !matches!(step, AdviceStep::Choose { .. })
        });
    }
    if let Some(offered) = offered {
        let lead = if offered.plan.fits() {
            msg!("fit-offers-suffice")
        } else {
            msg!("fit-offers-help")
        };
        out.gap().say(Tone::Strong, lead);
        moves(out, &Vec::from_iter(offered.plan.offers()), &offered.review);
        warn_of_promotion(out, inspection, &offered.plan);
        out.gap().say(Tone::Plain, msg!("fit-to-accept"));
        out.command("", &offered.command);
    }
    if !review.choices.is_empty() {
        out.gap().say(Tone::Plain, msg!("fit-choose"));
    }
    for Choice { file, title, chars } in &review.choices {
        let size = Styled::new(Tone::Plain, format!("  {chars:>FIGURE_WIDTH$}  "));
        let name = Styled::new(Tone::Dim, format!("{file}:")).and(Tone::Plain, title);
        out.push(size.then(name).clipped(out.columns));
    }
    out.gap().line(Tone::Dim, subject(inspection));
}

fn warn_of_promotion(out: &mut Sheet, inspection: &Inspection, plan: &Plan) {
    if let Some(limit) = plan.resumes_promotion(inspection) {
        out.say(Tone::Warn, msg!("fit-resumes-promotion", limit));
    }
}

fn what_was_done(out: &mut Sheet, sequel: &Sequel, setup: &Setup) {
    match sequel {
        Sequel::Nothing => {}
        Sequel::Applied => {
            out.say(Tone::Good, msg!("fit-applied"));
            out.command("", fit_command("--undo", setup));
        }
        Sequel::Request(request) => {
            if setup.settings.has_plugin {
                out.say(Tone::Good, msg!("fit-in-chat"));
            }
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

/// Each command has a line of its own, so that it can be copied.
pub fn steps(out: &mut Sheet, advice: &Advice, shows_command: fn(&AdviceStep) -> bool) {
    const INDENT: &str = "   ";
    for (index, step) in advice.iter().enumerate() {
        let mark = match advice.len() {
            1 => "  •  ".into(),
            _ => format!("  {}. ", index + 1),
        };
        out.hanging(Styled::new(Tone::Warn, mark), Tone::Plain, step.words());
        if let Some(command) = step.command().filter(|_| shows_command(step)) {
            out.command(INDENT, command);
        }
        let AdviceStep::Raise { changes, .. } = step else {
            continue;
        };
        for limit in changes {
            out.command(INDENT, change_to_copy(&limit.change));
        }
        out.warn_of_comments(INDENT, changes.iter().map(|limit| &limit.change));
        for change in changes.iter().filter(|one| one.in_settings_file) {
            let (key, value) = (change.kind.settings_key(), change.value.0);
            let tell = msg!("fit-tell-clawscope", key, value, settings = SETTINGS_FILE);
            out.indented("     ", Tone::Plain, tell);
        }
    }
}

fn moves(out: &mut Sheet, moves: &[&Move], review: &Review) {
    for effect in &review.move_effects {
        let own = Vec::from_iter(moves.iter().filter(|moved| moved.file == effect.from));
        if own.is_empty() {
            continue;
        }
        out.gap()
            .line(Tone::Strong, format!("{} → {}", effect.from, effect.to));
        // What lies side by side, or is from one section, is one row.
        let is_one_row = |a: &Move, b: &Move| {
            (a.kind != Kind::Asked && a.runs_on_into(b))
                || (a.kind == b.kind && !a.is_section && !b.is_section && a.heading == b.heading)
        };
        for run in own.chunk_by(|a, b| is_one_row(a, b)) {
            let mut moved = Move::clone(run[0]);
            run[1..].iter().for_each(|next| moved.extend(next));
            move_row(out, &moved);
        }
        if own.iter().any(|moved| moved.kind.dates().is_some()) {
            out.indented("  ", Tone::Plain, msg!("fit-facts-go-too"));
        }
        let is_risky = !effect.shut_out.is_empty() || !effect.gaining.is_empty();
        out.indented("  ", Tone::Warn.when(is_risky), effect);
    }
}

fn move_row(out: &mut Sheet, moved: &Move) {
    let lines = out.styled(Tone::Dim, line_ranges(&[moved.lines]));
    let place = lines.and(Tone::Plain, format!("{:>FIGURE_WIDTH$}", moved.chars));
    let title = move_title(moved).say(out.language);
    let title = Styled::new(Tone::Plain, format!("  {title}"));
    let is_named = title.width() + place.width() < out.columns && moved.is_section;
    out.push(title.against(place, out.columns));
    if moved.headings.len() > usize::from(is_named) {
        let headings = Message::joined(&moved.headings, " · ");
        out.indented("    ", Tone::Plain, msg!("fit-headings", headings));
    }
    out.indented("    ", Tone::Dim, move_reason(moved));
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
