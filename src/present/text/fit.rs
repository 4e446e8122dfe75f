//! `fit`.

use super::Typesetting;
use super::explain::subject;
use crate::analysis::fit::{Move, Plan, Review};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::present::wording::{FitText, MoveReason, MoveTitle, Say};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::{Chars, width};

const GAUGE_CELLS: usize = 12;
const FIGURE_WIDTH: usize = 9;

/// `command` is the shell line that applies the plan.
pub fn fit(
    inspection: &Inspection,
    plan: &Plan,
    review: &Review,
    command: Option<&str>,
    setting: Typesetting,
) -> Vec<Styled> {
    let say = |tone, text: FitText| setting.paragraph(tone, &text);
    let mut caution = Vec::new();
    if plan.fits() && plan.guarded_moves().next().is_some() {
        caution = say(Tone::Warn, FitText::MovesRules(plan));
        if review.less_headroom_spares_rules {
            caution.extend(say(Tone::Plain, FitText::LessHeadroomSparesRules));
        }
    }
    let tone = if plan.fits() { Tone::Strong } else { Tone::Bad };
    let mut verdict = say(tone, FitText::Verdict(plan, plan.only.as_deref()));
    for leftover in &plan.leftovers {
        verdict.extend(setting.paragraph(Tone::Plain, leftover));
    }
    for file in &review.unreachable {
        verdict.extend(say(Tone::Warn, FitText::Unreachable(file)));
    }
    for handover in &review.handovers {
        verdict.extend(setting.paragraph(Tone::Warn, handover));
    }
    if !review.still_losing.is_empty() {
        verdict.extend(say(Tone::Warn, FitText::StillLoses(&review.still_losing)));
    }

    let mut blocks = vec![caution, verdict];
    blocks.extend(
        plan.moves
            .chunk_by(|a, b| a.file == b.file)
            .map(|moves| moves_of_file(moves, setting)),
    );
    if !plan.moves.is_empty() {
        blocks.push(sizes(inspection, plan, setting));
    }
    if plan.fits() && !plan.moves.is_empty() {
        blocks.push(match command {
            Some(command) => [
                say(Tone::Plain, FitText::ToApply),
                vec![Styled::new(Tone::Accent, format!("  {command}"))],
            ]
            .concat(),
            None => say(Tone::Plain, FitText::ToSeePatch),
        });
    }
    if plan.raise.says_anything() && !(plan.fits() && plan.moves.is_empty()) {
        blocks.push(setting.paragraph(Tone::Plain, &plan.raise));
    }
    blocks.push(vec![Styled::new(
        Tone::Dim,
        subject(inspection, setting.language),
    )]);
    Styled::spaced(blocks)
}

fn moves_of_file(moves: &[Move], setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut lines = vec![Styled::new(
        Tone::Strong,
        format!("{} → {}", moves[0].file, moves[0].to),
    )];
    for moved in moves {
        let tone = if moved.kind.is_guarded() {
            Tone::Warn
        } else {
            Tone::Plain
        };
        let place = Styled::new(Tone::Dim, FitText::Lines(moved.lines).say(language))
            .and(Tone::Plain, format!("{:>FIGURE_WIDTH$}", moved.chars));
        lines.push(
            Styled::new(tone, format!("  {}", MoveTitle(moved).say(language)))
                .against(place, columns),
        );
        lines.extend(Styled::paragraph(
            Tone::Dim,
            &MoveReason::WithReach(moved).say(language),
            "    ",
            columns,
        ));
    }
    lines
}

fn sizes(inspection: &Inspection, plan: &Plan, setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let files = plan.sizes(inspection);
    let total = FitText::Total.say(language);
    let names = files
        .iter()
        .map(|(_, after)| &after.relative)
        .chain([&total]);
    let name_width = names
        .map(|name| width(name) + 3)
        .max()
        .unwrap_or(0)
        .min(setting.columns / 2);
    let row = |name: &str, before: Chars, after: Styled| {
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
            before.map_or(Chars::ZERO, |file| file.size_and_ceiling().0),
            state,
        )
    };
    let (spent, limit) = (plan.outcome.injection.spent, inspection.limits.total.value);
    let bar = gauge::stretch(Chars::ZERO, spent, limit, GAUGE_CELLS, Tone::Accent);
    let mut lines = vec![setting.title(FitText::Columns)];
    lines.extend(files.iter().map(file_row));
    lines.push(row(
        &total,
        inspection.injection.spent,
        figures(format!("{spent} / {limit}")).then(bar),
    ));
    lines
}
