//! One bootstrap file: its gauge, its headings and its text.

use std::collections::HashMap;
use std::sync::Arc;

use super::file_key;
use super::measure::{BUDGET_WIDTH, GAUGE_CELLS, Measure, meter_tone, state_tone};
use crate::analysis::fit::AfterPlan;
use crate::engine::bootstrap::{Fill, InjectedFile, Survival, memory_record};
use crate::model::MemoryRecord;
use crate::present::wording::{msg, section_title, sentences_of};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::{Chars, is_blank};
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::tree::{Content, HeadingRow, Node, Text, Tree};

/// More than a row has room for.
const MOST_NAMED: usize = 12;
/// In fewer columns the gauge gives way to the note on a memory file.
const ROOM_FOR_NOTE_AND_GAUGE: usize = 72;

pub fn add_file(tree: &mut Tree, section: usize, scene: &Scene, index: usize, columns: usize) {
    let file = scene.file(index);
    let mut name = Styled::new(
        Tone::dim_unless(file.reaches_model() || scene.loss_of(index).is_some()),
        &file.relative,
    );
    if let Some(resize) = scene.resizes.get(&file.relative) {
        name = name.and(Tone::Accent, format!(" {resize}"));
    }
    if file.is_stale_copy {
        name = name.then(scene.styled(Tone::Warn, msg!("pane-stale-copy")));
    }
    let record = memory_record(&scene.inspection.snapshot, &file.relative);
    match record {
        Some(MemoryRecord::Matches) => {
            name = name.then(scene.styled(Tone::Warn, msg!("pane-hand-edit-drops")))
        }
        Some(MemoryRecord::Differs) => {
            name = name.then(scene.styled(Tone::Bad, msg!("pane-will-drop")))
        }
        Some(MemoryRecord::Untrusted) | None => {}
    }
    let counted = scene.counted_file(index);
    // Beside a reader there is no room, and the reader shows what is lost.
    if !scene.has_room_for_reader && record != Some(MemoryRecord::Differs) {
        name = name.then(lost_headings(scene, counted));
    }
    let mut measure = Measure {
        gauge: gauge::file_gauge(counted, GAUGE_CELLS, meter_tone(scene, counted.fill())),
        figure: Styled::new(
            Tone::dim_unless(file.is_meant_for_model()),
            format!("{:>BUDGET_WIDTH$}", gauge::figures(counted)),
        ),
        state: state_of(scene, index),
        tokens: scene.tokens_of_file(index),
    };
    if matches!(record, Some(MemoryRecord::Matches | MemoryRecord::Differs))
        && columns < ROOM_FOR_NOTE_AND_GAUGE
    {
        measure.gauge = Styled::default();
    }
    let figures = measure.laid_out(scene, columns);
    let head = tree.head(section, file_key(&file.relative), name, figures);
    tree.nodes[head].size = Some(file.raw_chars);
    tree.nodes[head].is_file = true;
    let subject = tree.about(head);
    subject.file = Some(index);
    subject.editable = Some((file.path.clone(), 1));

    // The reader makes its own page of what is sent.
    if scene.is_as_sent
        && !tree.hides_text
        && let Some(page) = Page::sent(index, file, scene.secrets)
    {
        tree.page(head, page);
    } else if let Some(page) = Page::written(index, file, scene.secrets) {
        add_headings(tree, head, &Arc::new(page));
    } else {
        let mut paragraphs = sentences_of(&scene.inspection.explanation(file), scene.language);
        paragraphs.extend(file.body.as_ref().map(|marker| marker.text().to_owned()));
        tree.prose(head, Tone::Plain, paragraphs.join("\n\n"));
    }
}

fn lost_headings(scene: &Scene, file: &InjectedFile) -> Styled {
    if !file.is_over() {
        return Styled::default();
    }
    let mut lost = file.headings_that_are(Survival::Lost);
    lost.truncate(MOST_NAMED);
    if lost.is_empty() {
        return Styled::default();
    }
    Styled::new(Tone::Plain, "  ")
        .then(scene.styled(Tone::Bad, msg!("pane-loses", headings = lost.join(", "))))
}

pub fn state_of(scene: &Scene, index: usize) -> Styled {
    let file = scene.counted_file(index);
    let tone = match file.fill() {
        Fill::Out if scene.loss_of(index).is_some() => Tone::Bad,
        fill => state_tone(fill),
    };
    scene.styled(tone, file.state())
}

/// Each heading holds its own text, and then its subsections.
fn add_headings(tree: &mut Tree, file: usize, page: &Arc<Page>) {
    let document = &page.document;
    let text_key: Arc<str> = format!("{}/text", tree.nodes[file].key).into();
    let add_text =
        |tree: &mut Tree, parent, bytes| tree.text(parent, text_key.clone(), page, bytes);
    if document.headings().iter().all(|heading| heading.level == 0) {
        add_text(tree, file, 0..page.source.len());
        return;
    }
    let first = tree.nodes.len();
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    // The headings that the next may lie under, each with its level.
    let mut above: Vec<(u8, usize)> = Vec::new();
    for (index, heading) in document.headings().iter().enumerate() {
        above.retain(|(level, _)| (1..heading.level).contains(level));
        let earlier = namesakes.entry(&heading.title).or_default();
        *earlier += 1;
        let key = format!("{}/{earlier} {}", tree.nodes[file].key, heading.title);
        let text = Text {
            page: page.clone(),
            bytes: heading.bytes.clone(),
        };
        let parent = above.last().map_or(file, |(_, node)| *node);
        let row = HeadingRow {
            text,
            index,
            scale: Chars::ZERO,
        };
        let node = tree.push(parent, key, Content::Heading(row));
        above.push((heading.level, node));
        let chars = document.chars_in(&heading.bytes);
        for (_, holder) in &above {
            let Node { size, content, .. } = &mut tree.nodes[*holder];
            *size = Some(size.unwrap_or_default() + chars);
            if let Content::Heading(row) = content {
                row.text.bytes.end = heading.bytes.end;
            }
        }
        let text = add_text(tree, node, heading.bytes.clone());
        let next = document.headings().get(index + 1);
        tree.nodes[text].is_echo = heading.level > 0
            && next.is_some_and(|next| next.level > heading.level)
            && is_blank(document.body_of(heading))
            && !page.has_mark_in(&heading.bytes);
    }
    scale_and_open(tree, first);
}

/// A bar is measured against the largest of its siblings. A heading with none, such as a file's
/// title, starts unfolded.
fn scale_and_open(tree: &mut Tree, first: usize) {
    let mut families: HashMap<Option<usize>, (Chars, usize)> = HashMap::new();
    for node in &tree.nodes[first..] {
        if let (Content::Heading(row), Some(size)) = (&node.content, node.size) {
            let (largest, named) = families.entry(node.parent).or_default();
            *largest = size.max(*largest);
            *named += usize::from(row.title().is_some());
        }
    }
    for index in first..tree.nodes.len() {
        let has_subsections = families.contains_key(&Some(index));
        let node = &mut tree.nodes[index];
        if let (Content::Heading(row), Some((largest, named))) =
            (&mut node.content, families.get(&node.parent))
        {
            row.scale = *largest;
            node.starts_open = *named == 1 && has_subsections;
        }
    }
}

/// A heading's name, and its right side.
pub fn heading_row(
    scene: &Scene,
    file: &InjectedFile,
    row: &HeadingRow,
    size: Chars,
) -> (Styled, Measure) {
    let title = scene.say(section_title(row.title()));
    let bytes = &row.text.bytes;
    let mut measure = Measure::of_size(size);
    if !file.is_meant_for_model() {
        return (Styled::new(Tone::Dim, title), measure);
    }
    let cells = (size.0 * GAUGE_CELLS).div_ceil(row.scale.0.max(1));
    measure.gauge = gauge::part_gauge(file, bytes.clone(), cells).padded(GAUGE_CELLS);
    if let Some(plan) = scene.plan() {
        let outcome = plan.effect_on(file, bytes);
        let (tone, mark) = match outcome {
            AfterPlan::Moves => (Tone::Accent, "[x] "),
            AfterPlan::Splits => (Tone::Accent, "[-] "),
            _ if scene.is_offered(file, bytes) => (Tone::Warn, "[?] "),
            _ => (Tone::Dim, "[ ] "),
        };
        measure.state = scene.styled(outcome.tone(), outcome);
        return (Styled::new(tone, mark).and(Tone::Plain, title), measure);
    }
    let survival = file.survival_of_section(bytes);
    let (title_tone, state_tone) = match survival {
        Survival::Kept => (Tone::Plain, Tone::Dim),
        Survival::Partly => (Tone::Plain, Tone::Warn),
        Survival::DigestOnly => (Tone::Digest, Tone::Warn),
        Survival::Lost => (Tone::Lost, Tone::Bad),
    };
    measure.state = scene.styled(state_tone, survival);
    (Styled::new(title_tone, title), measure)
}
