//! `fit`.

use super::Typesetting;
use super::explain::subject;
use crate::analysis::fit::{Choice, Move, MoveEffect, Plan, Raise, Review};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::SETTINGS_FILE;
use crate::present::wording::{
    Message, Request, Say, beyond_raising, cost_of_raise, line_ranges, list, move_reason,
    moves_title, msg, plan_verdict,
};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::store::Verification;
use crate::text::Count;
use crate::text::width;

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

pub fn fit(
    inspection: &Inspection,
    plan: &Plan,
    review: &Review,
    sequel: Sequel,
    setting: Typesetting,
) -> Vec<Styled> {
    let say = |tone, text: Message| setting.paragraph(tone, &text);
    let tone = if plan.fits() { Tone::Strong } else { Tone::Bad };
    let mut verdict = say(tone, plan_verdict(plan));
    if let Some(limit) = plan.resumes_promotion(inspection) {
        verdict.extend(say(Tone::Warn, msg!("fit-resumes-promotion", limit)));
    }
    for leftover in &plan.leftovers {
        verdict.extend(setting.paragraph(Tone::Plain, leftover));
    }
    if !review.still_losing.is_empty() {
        let files = list(&review.still_losing, 6);
        verdict.extend(say(Tone::Warn, msg!("fit-still-loses", files)));
    }

    let mut moves = Vec::from_iter(
        plan.moves
            .chunk_by(|a, b| a.file == b.file)
            .zip(&review.move_effects)
            .map(|(moves, move_effect)| moves_of_file(moves, move_effect, setting)),
    );
    if !plan.moves.is_empty() {
        moves.push(sizes(inspection, plan, setting));
    }
    moves.push(match sequel {
        Sequel::None => Vec::new(),
        Sequel::Command {
            line: command,
            needs_agent,
        } => {
            let lead = if needs_agent {
                msg!("fit-to-apply-with-agent")
            } else {
                msg!("fit-to-apply")
            };
            [say(Tone::Plain, lead), vec![command_line(command)]].concat()
        }
        Sequel::Applied => say(Tone::Good, msg!("fit-applied")),
        Sequel::Request(request) => Styled::spaced(vec![
            say(Tone::Warn, msg!("fit-send-request")),
            request
                .say(setting.language)
                .lines()
                .map(command_line)
                .collect(),
            say(Tone::Plain, msg!("fit-then-verify")),
        ]),
    });

    for (file, limit) in &plan.raise.beyond {
        verdict.extend(say(Tone::Plain, beyond_raising(file, *limit)));
    }
    let mut blocks = vec![verdict];
    blocks.extend(
        plan.needs_raise()
            .then(|| raise(&plan.raise, false, setting)),
    );
    blocks.extend(moves);
    blocks.push(choices(&review.choices, setting));
    if plan.fits() && (matches!(sequel, Sequel::Command { .. }) || !plan.leftovers.is_empty()) {
        blocks.push(raise(&plan.raise, !plan.moves.is_empty(), setting));
    }
    blocks.push(vec![Styled::new(
        Tone::Dim,
        subject(inspection, setting.language),
    )]);
    Styled::spaced(blocks)
}

/// It is not wrapped, so that it can be copied.
fn command_line(command: &str) -> Styled {
    Styled::new(Tone::Accent, format!("  {command}"))
}

fn raise(raise: &Raise, is_alternative: bool, setting: Typesetting) -> Vec<Styled> {
    let mut lines = Vec::new();
    if !raise.changes.is_empty() {
        let cost = cost_of_raise(raise.adds);
        let lead = if is_alternative {
            msg!("fit-or-raise", cost)
        } else {
            msg!("fit-raise", cost)
        };
        lines = setting.paragraph(Tone::Plain, &lead);
        lines.extend(setting.config_changes(raise.changes.iter().map(|limit| &limit.change), ""));
    }
    for change in raise
        .changes
        .iter()
        .filter(|change| change.in_settings_file)
    {
        let (key, value) = (change.kind.settings_key(), change.value.0);
        let tell = msg!("fit-tell-clawscope", key, value, settings = SETTINGS_FILE);
        lines.extend(setting.paragraph(Tone::Plain, &tell));
    }
    lines
}

fn choices(choices: &[Choice], setting: Typesetting) -> Vec<Styled> {
    if choices.is_empty() {
        return Vec::new();
    }
    let row = |Choice { file, title, chars }: &Choice| {
        Styled::new(Tone::Plain, format!("  {chars:>FIGURE_WIDTH$}  "))
            .and(Tone::Dim, format!("{file}:"))
            .and(Tone::Plain, title)
            .clipped(setting.columns)
    };
    let mut lines = setting.paragraph(Tone::Plain, &msg!("fit-choose"));
    lines.extend(choices.iter().map(row));
    lines
}

fn moves_of_file(moves: &[Move], move_effect: &MoveEffect, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut lines = vec![Styled::new(
        Tone::Strong,
        format!("{} → {}", move_effect.from, move_effect.to),
    )];
    // The days of a log are one row.
    for run in moves.chunk_by(|a, b| a.kind.dates().is_some() && a.runs_on_into(b)) {
        let mut moved = run[0].clone();
        for next in &run[1..] {
            moved.extend(next);
        }
        let title = moves_title(&run[0], &run[run.len() - 1]);
        let place = Styled::new(Tone::Dim, line_ranges(&[moved.lines]).say(language))
            .and(Tone::Plain, format!("{:>FIGURE_WIDTH$}", moved.chars));
        lines.push(
            Styled::new(Tone::Plain, format!("  {}", title.say(language))).against(place, columns),
        );
        lines.extend(Styled::paragraph(
            Tone::Dim,
            &move_reason(&moved).say(language),
            "    ",
            columns,
        ));
    }
    let tone = if move_effect.shut_out.is_empty() && move_effect.gaining.is_empty() {
        Tone::Plain
    } else {
        Tone::Warn
    };
    lines.extend(Styled::paragraph(
        tone,
        &move_effect.say(language),
        "  ",
        columns,
    ));
    lines
}

pub fn verification(verification: &Verification, setting: Typesetting) -> Vec<Styled> {
    let tone = if verification.passes() {
        Tone::Good
    } else {
        Tone::Bad
    };
    let mut lines = setting.paragraph(tone, verification);
    let missing = verification.missing.iter().take(MOST_MISSING);
    lines.extend(missing.map(|line| Styled::new(Tone::Plain, format!("  {line}"))));
    lines
}

fn sizes(inspection: &Inspection, plan: &Plan, setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let files = plan.sizes(inspection);
    let total = msg!("fit-total").say(language);
    let names = files
        .iter()
        .map(|(_, after)| &after.relative)
        .chain([&total]);
    let name_width = names
        .map(|name| width(name) + 3)
        .max()
        .unwrap_or(0)
        .min(setting.columns / 2);
    let row = |name: &str, before: Count, after: Styled| {
        Styled::new(Tone::Plain, format!("  {name}"))
            .in_column(name_width)
            .and(Tone::Dim, format!("{before:>FIGURE_WIDTH$} → "))
            .then(after)
            .clipped(setting.columns)
    };
    let figures = |figures: String| Styled::new(Tone::Plain, format!("{figures:>15} "));
    let file_row = |(before, after): &(Option<&InjectedFile>, &InjectedFile)| {
        let tone = after.fill().tone();
        let state = figures(gauge::figures(after))
            .then(gauge::file_gauge(after, GAUGE_CELLS, tone))
            .and(tone, format!(" {}", after.state().say(language)));
        row(
            &after.relative,
            Count(before.map_or(0, |file| file.size_and_ceiling().0)),
            state,
        )
    };
    let (spent, limit) = (plan.outcome.injection.spent, inspection.limits.total.value);
    let bar = gauge::stretch(0, spent.0, limit.0, GAUGE_CELLS, Tone::Accent);
    let mut lines = vec![setting.title(msg!("fit-columns"))];
    lines.extend(files.iter().map(file_row));
    lines.push(row(
        &total,
        Count(inspection.injection.spent.0),
        figures(format!("{spent} / {limit}")).then(bar),
    ));
    lines
}
