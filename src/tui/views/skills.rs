//! The Skills pane: the catalog's gauge, and every SKILL.md that was found.

use super::skill_key;
use crate::engine::bootstrap::Fill;
use crate::engine::inspection::Inspection;
use crate::engine::skills::SkillState;
use crate::present::{Styled, Tone, gauge};
use crate::text::Chars;
use crate::tui::app::App;
use crate::tui::tree::Tree;

pub fn summary(inspection: &Inspection) -> Styled {
    let (skills, rules) = (&inspection.skills, &inspection.snapshot.rules);
    let (spent, budget, listed) = (skills.catalog.spent, skills.budget.value, skills.listed().count());
    let fill = match () {
        _ if skills.skills.is_empty() => return Styled::new(Tone::Dim, "none"),
        _ if skills.is_names_only => return Styled::new(Tone::Dim, format!("{listed} by name")),
        _ if skills.catalog.wanted > spent => Fill::Over,
        _ if spent.is_near(budget) => Fill::Near,
        _ => Fill::Fits,
    };
    let about = if rules.approximates(&rules.skills.release) { "≈" } else { "" };
    let figures = format!(" {:>15}  ", format!("{about}{spent} / {budget}"));
    let tone = if fill == Fill::Fits { Tone::Dim } else { fill.tone() };
    gauge::stretch(Chars::ZERO, spent, budget, 10, fill.tone())
        .and(Tone::Plain, figures)
        .and(tone, format!("{listed} of {}", skills.skills.len()))
}

pub fn add(tree: &mut Tree, section: usize, app: &App, words: &str, name_width: usize) {
    let snapshot = &app.inspection.snapshot;
    if app.inspection.skills.skills.is_empty() {
        return tree.prose(
            Some(section),
            Tone::Dim,
            "No SKILL.md was found. A skill is a folder with one, under skills/.",
        );
    }
    if !words.is_empty() {
        let node =
            tree.head(Some(section), "catalog", Styled::new(Tone::Dim, "as the model reads it"), Styled::default());
        tree.prose(Some(node), Tone::Plain, words);
    }
    for skill in &app.inspection.skills.skills {
        let tone = match skill.state {
            SkillState::Full => Tone::Good,
            SkillState::Shortened | SkillState::NameOnly => Tone::Warn,
            SkillState::Dropped | SkillState::Invalid => Tone::Bad,
            SkillState::Gated | SkillState::Shadowed => Tone::Dim,
        };
        let name = Styled::new(if skill.state.is_listed() { Tone::Plain } else { Tone::Dim }, app.shown(&skill.name));
        let cause = app.shown(skill.cause.as_deref().unwrap_or_default());
        let left = name
            .clipped(name_width - 1)
            .padded(name_width)
            .and(tone, format!("{:<11}", skill.state.label()))
            .and(Tone::Dim, &cause);
        let head = tree.head(Some(section), skill_key(&skill.path), left, Styled::default());
        tree.about(head).editable = Some((skill.path.clone(), skill.line));
        let lines = [
            (Tone::Plain, app.shown(skill.description.as_deref().unwrap_or_default())),
            (Tone::Accent, cause),
            (Tone::Dim, snapshot.short_path(&skill.path).into()),
        ];
        lines.iter().for_each(|(tone, text)| tree.prose(Some(head), *tone, text));
    }
}
