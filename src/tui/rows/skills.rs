//! The catalog's gauge, and every SKILL.md that was found.

use super::{GAUGE_CELLS, skill_key};
use crate::engine::bootstrap::Fill;
use crate::engine::prompt::Size;
use crate::present::wording::{PaneText, Say, SectionNote};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub fn skills_summary(scene: &Scene) -> Styled {
    let listing = &scene.inspection.skills;
    let found = listing.skills.len();
    let listed = listing.listed().count();
    if found == 0 {
        return scene.styled(Tone::Dim, SectionNote::None);
    }
    if listing.is_names_only {
        return scene.styled(Tone::Dim, SectionNote::SkillsByName(listed));
    }

    let spent = listing.catalog.spent;
    let budget = listing.budget.value;
    let fill = if listing.catalog.wanted > spent {
        Fill::Over
    } else if spent.is_near(budget) {
        Fill::Near
    } else {
        Fill::Fits
    };
    let size = Size {
        chars: spent,
        is_estimate: scene.inspection.rules.borrows_skills,
    };
    let figures = format!("{size} / {budget}");
    let tone = if fill == Fill::Fits {
        Tone::Dim
    } else {
        fill.tone()
    };
    gauge::stretch(Chars::ZERO, spent, budget, GAUGE_CELLS, fill.tone())
        .and(Tone::Plain, format!(" {figures:>15}  "))
        .then(scene.styled(tone, SectionNote::SkillsListed { listed, found }))
}

pub fn add_skills(
    tree: &mut Tree,
    section: usize,
    scene: &Scene,
    catalog: &str,
    name_width: usize,
) {
    let skills = &scene.inspection.skills.skills;
    if skills.is_empty() {
        return tree.prose(Some(section), Tone::Dim, &scene.say(PaneText::NoSkills));
    }
    if !catalog.is_empty() {
        let node = tree.label(
            Some(section),
            "catalog",
            scene.styled(Tone::Dim, PaneText::Catalog),
        );
        tree.prose(Some(node), Tone::Plain, catalog);
    }
    for skill in skills {
        let cause = skill
            .cause
            .as_ref()
            .map(|cause| cause.say(scene.language))
            .unwrap_or_default();
        let cause = scene.shown(&cause);
        let row = Styled::new(
            Tone::dim_unless(skill.state.is_listed()),
            scene.shown(&skill.name),
        )
        .in_column(name_width)
        .and(
            skill.state.tone(),
            format!("{:<11}", scene.say(skill.state)),
        )
        .and(Tone::Dim, &cause);
        let head = tree.label(Some(section), skill_key(&skill.path), row);
        tree.about(head).editable = Some((skill.path.clone(), skill.line));
        let description = skill.description.as_deref().unwrap_or_default();
        tree.prose(Some(head), Tone::Plain, &scene.shown(description));
        tree.prose(Some(head), Tone::Accent, &cause);
        tree.prose(
            Some(head),
            Tone::Dim,
            &scene.inspection.setup().short_path(&skill.path),
        );
    }
}
