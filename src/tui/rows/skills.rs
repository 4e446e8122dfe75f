//! The catalog against its budget, and every SKILL.md that was found.

use super::measure::{BUDGET_WIDTH, GAUGE_CELLS, Measure, meter_tone, state_tone};
use super::skill_key;
use crate::engine::bootstrap::{FileState, Fill, Status};
use crate::engine::prompt::{Secrets, Size};
use crate::engine::skills::{SkillEntry, SkillState};
use crate::present::wording::{Say, msg};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

/// In fewer columns the gauge gives way to the count of skills.
const ROOM_FOR_NOTE_AND_GAUGE: usize = 64;

pub fn skills_note(scene: &Scene) -> Styled {
    let listing = &scene.inspection.skills;
    let found = listing.skills.len();
    let listed = listing.listed().count();
    let note = match found {
        0 => msg!("section-note-none"),
        _ if listing.is_names_only => msg!("section-note-skills-by-name", listed),
        _ if listed == found => msg!("section-note-all-skills", listed),
        _ => msg!("section-note-some-skills", listed, found),
    };
    scene.styled(Tone::Dim, note)
}

/// What the catalog needs, against its budget. `None` where it has no budget.
pub fn skills_measure(scene: &Scene, columns: usize) -> Option<Measure> {
    let listing = &scene.inspection.skills;
    listing.catalog.text.as_ref()?;
    let wanted = listing.catalog.wanted.max(listing.catalog.spent);
    let budget = listing.budget.value;
    let (fill, state) = if wanted > listing.catalog.spent {
        (Fill::Over, FileState::Is(Status::Cut))
    } else if wanted.is_near(budget) {
        (Fill::Near, FileState::Near)
    } else {
        (Fill::Fits, FileState::Is(Status::Whole))
    };
    let size = Size {
        chars: wanted,
        is_estimate: scene.inspection.rules.borrows_skills,
    };
    let tone = meter_tone(scene, fill);
    let figure = format!("{size} / {budget}");
    Some(Measure {
        gauge: if columns < ROOM_FOR_NOTE_AND_GAUGE {
            Styled::default()
        } else {
            gauge::stretch(0, wanted.0, budget.0, GAUGE_CELLS, tone)
        },
        figure: Styled::new(Tone::Plain, format!("{figure:>BUDGET_WIDTH$}")),
        state: scene.styled(state_tone(fill), state),
        tokens: None,
    })
}

pub fn add_skills(tree: &mut Tree, section: usize, scene: &Scene, catalog: &str, columns: usize) {
    let skills = &scene.inspection.skills.skills;
    if skills.is_empty() {
        return tree.prose(section, Tone::Dim, msg!("pane-no-skills"));
    }
    if !catalog.is_empty() {
        let title = scene.styled(Tone::Dim, msg!("pane-catalog"));
        let node = tree.label(section, "catalog", title);
        tree.nodes[node].size = Some(Chars::of(catalog));
        tree.prose_as_it_is(node, Tone::Plain, catalog);
    }
    for (index, skill) in skills.iter().enumerate() {
        let name = Styled::new(Tone::dim_unless(skill.state.is_listed()), &skill.name);
        let tone = match skill.state {
            SkillState::Full => Tone::Dim,
            state => state.tone(),
        };
        let measure = Measure {
            state: scene.styled(tone, skill.state),
            ..Measure::of_size(skill.chars())
        };
        let figures = measure.laid_out(scene, columns);
        let head = tree.head(section, skill_key(&skill.path), name, figures);
        tree.nodes[head].size = Some(skill.chars());
        let subject = tree.about(head);
        subject.skill = Some(index);
        subject.editable = Some((skill.path.clone(), skill.line));
        tree.prose_as_it_is(head, Tone::Plain, &scene.shown(&about(scene, skill)));
    }
}

fn about(scene: &Scene, skill: &SkillEntry) -> String {
    let masked = skill
        .masked_description
        .clone()
        .filter(|_| scene.secrets == Secrets::Masked);
    let mut paragraphs = Vec::from_iter(masked.or(skill.description.clone()));
    paragraphs.extend(skill.cause.as_ref().map(|cause| cause.say(scene.language)));
    paragraphs.push(scene.inspection.setup().short_path(&skill.path));
    paragraphs.join("\n\n")
}
