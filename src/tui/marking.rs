//! What the list does with an open plan: showing its moves, and marking text.

use std::ops::Range;

use super::pane::Pane;
use super::planning::Part;
use super::reader::Reader;
use super::scene::Scene;
use super::tree::Content;
use crate::analysis::fit::{AfterPlan, MarkKind, Marks, check_marks};
use crate::engine::bootstrap::memory_record;
use crate::present::Tone;
use crate::present::wording::{Message, Say, msg};

/// Each file unfolds down to its first move or offer, and the first file's is selected.
pub fn reveal_first_moves(pane: &mut Pane, scene: &Scene) {
    let files = &scene.inspection.injection.files;
    let shown = scene.offered.as_ref().or(scene.plan());
    let firsts: Vec<(usize, usize)> = shown
        .iter()
        .flat_map(|plan| plan.moves.chunk_by(|a, b| a.file == b.file))
        .filter_map(|moves| {
            Some((
                files
                    .iter()
                    .position(|file| file.relative == moves[0].file)?,
                moves[0].bytes.start,
            ))
        })
        .collect();

    for (file, byte) in firsts.into_iter().rev() {
        if let Some(head) = pane
            .tree
            .text_at(file, byte)
            .and_then(|text| pane.tree.nodes[text].parent)
        {
            pane.reveal(head, 0);
        }
    }
}

/// A heading's section, or a line's entry: the file's index, and a byte of that line.
pub fn part_under_cursor(pane: &Pane, reader: &Reader) -> Option<(usize, usize, Part)> {
    let (_, node) = pane.selected()?;
    let file = node.subject.file?;
    match &node.content {
        Content::Heading(row) if !reader.is_in_use(pane) => {
            Some((file, row.text.bytes.start, Part::Section))
        }
        _ if reader.is_in_use(pane) || node.text().is_some() => {
            let (page, byte) = reader.place_in_text(pane)?;
            Some((file, page.file_byte(byte)?, Part::Entry))
        }
        _ => None,
    }
}

/// Marks all of it to move, or to stay if all of it moves. Returns what to say of that.
pub fn mark(scene: &mut Scene, file: usize, byte: usize, part: Part) -> Option<(Tone, String)> {
    let inspection = scene.inspection.clone();
    let file = &inspection.injection.files[file];
    let document = file
        .document
        .as_ref()
        .filter(|_| file.reaches_model() || file.is_over());
    let Some((document, bytes)) =
        document.and_then(|document| Some((document, part.around(document, byte)?)))
    else {
        return Some((Tone::Plain, scene.say(msg!("planning-not-markable"))));
    };
    let mut marks = scene.marks.clone();
    let is_marked = marks
        .plan_options(&inspection)
        .marks
        .get(&file.relative)
        .is_some_and(|own| own.covering(&bytes) == Some(MarkKind::Move));
    let moves = scene
        .plan()
        .is_some_and(|plan| plan.effect_on(file, &bytes) == AfterPlan::Moves);
    marks.add(
        &file.relative,
        document,
        byte,
        part,
        if is_marked || moves {
            MarkKind::Keep
        } else {
            MarkKind::Move
        },
    );
    if let Err(error) = check_marks(&inspection, &marks.plan_options(&inspection).marks) {
        return Some((Tone::Bad, scene.say(error)));
    }
    scene.marks = marks;
    scene.make_plan();

    let moved = scene
        .plan()
        .and_then(|plan| plan.moves_in(&file.relative, &bytes).next());
    moved.map(|moved| {
        (
            Tone::Plain,
            scene.say(msg!("planning-marked", to = moved.to, kind = moved.kind)),
        )
    })
}

/// The file and the bytes of the section around a byte, or why it cannot go to the top.
pub fn section_to_lift(
    scene: &Scene,
    file: usize,
    byte: usize,
) -> Result<(String, Range<usize>), Message> {
    let inspection = &scene.inspection;
    let file = &inspection.injection.files[file];
    let name = file.relative.clone();
    let document = file
        .document
        .as_ref()
        .filter(|_| file.reaches_model() || file.is_over());
    let bytes = document.and_then(|document| Part::Section.around(document, byte));
    let bytes = bytes.ok_or(msg!("planning-not-markable"))?;
    if memory_record(&inspection.snapshot, &name).is_some() {
        return Err(msg!("planning-top-by-agent", file = name));
    }
    let mut marks = Marks::new();
    marks
        .entry(name.clone())
        .or_default()
        .set(bytes.clone(), MarkKind::Move);
    check_marks(inspection, &marks).map_err(|error| error.message())?;
    Ok((name, bytes))
}
