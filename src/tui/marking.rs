//! What the list does with an open plan: showing its moves, and marking text.

use std::ops::Range;

use super::pane::Pane;
use super::planning::Part;
use super::reader::Reader;
use super::scene::Scene;
use super::tree::Content;
use crate::analysis::fit::{AfterPlan, MarkKind, Marks, check_marks};
use crate::engine::bootstrap::{InjectedFile, memory_record};
use crate::present::Tone;
use crate::present::wording::{Message, Say, msg};
use crate::text::Document;

/// Each file unfolds down to its first move or offer, and the first file's is selected.
pub fn reveal_first_moves(pane: &mut Pane, scene: &Scene) {
    let files = &scene.inspection.injection.files;
    let shown = scene.offered.as_ref().or(scene.plan());
    let by_file = shown
        .iter()
        .flat_map(|plan| plan.moves.chunk_by(|a, b| a.file == b.file));
    for moves in by_file.rev() {
        if let Some(file) = files.iter().position(|file| file.relative == moves[0].file)
            && let Some(text) = pane.tree.text_at(file, moves[0].bytes.start)
            && let Some(head) = pane.tree.nodes[text].parent
        {
            pane.reveal(head, 0);
        }
    }
}

/// A heading's section, or a line's entry: the file's index, and a byte of that line.
pub fn part_under_cursor(pane: &Pane, reader: &Reader) -> Option<(usize, usize, Part)> {
    let node = pane.selected_node()?;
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

/// The text of a file that a plan can change, and the bytes of its part around a byte.
fn markable(file: &InjectedFile, byte: usize, part: Part) -> Option<(&Document, Range<usize>)> {
    let document = file.document.as_ref().filter(|_| file.is_given())?;
    Some((document, part.around(document, byte)?))
}

/// Marks all of it to move, or to stay if all of it moves. Returns what to say of that.
pub fn mark(scene: &mut Scene, file: usize, byte: usize, part: Part) -> Option<(Tone, Message)> {
    let inspection = scene.inspection.clone();
    let file = &inspection.injection.files[file];
    let Some((document, bytes)) = markable(file, byte, part) else {
        return Some((Tone::Plain, msg!("planning-not-markable")));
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
    let kind = if is_marked || moves {
        MarkKind::Keep
    } else {
        MarkKind::Move
    };
    marks.add(&file.relative, document, byte, part, kind);
    if let Err(error) = check_marks(&inspection, &marks.plan_options(&inspection).marks) {
        return Some((Tone::Bad, error.message()));
    }
    scene.marks = marks;
    scene.make_plan();

    let moved = scene.plan()?.moves_in(&file.relative, &bytes).next()?;
    let notice = msg!("planning-marked", to = moved.to, kind = moved.kind);
    Some((Tone::Plain, notice))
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
    let (_, bytes) = markable(file, byte, Part::Section).ok_or(msg!("planning-not-markable"))?;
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
