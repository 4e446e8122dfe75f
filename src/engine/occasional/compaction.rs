//! The sections of AGENTS.md that are sent again after a compaction. They come from the uncut file.

use std::ops::Range;

use super::{Occasion, OccasionalLimit, OccasionalText};
use crate::model::{Snapshot, SourceFile};
use crate::rules::AGENTS;
use crate::text::{Chars, Document, is_space, trim, trim_end, trim_start};

/// When the usual headings are asked for and the file has neither, their earlier names are tried.
const USUAL_HEADINGS: [&str; 2] = ["Session Startup", "Red Lines"];
const EARLIER_HEADINGS: [&str; 2] = ["Every Session", "Safety"];
/// The blank line between two sections.
const GAP: Chars = Chars(2);

/// A heading of the second or third level. No other starts or ends a section.
struct Subheading<'a> {
    start: usize,
    level: usize,
    title: &'a str,
}

pub fn sections(snapshot: &Snapshot) -> Option<OccasionalText> {
    let settings = &snapshot.settings().occasional;
    let names = &settings.compaction_sections;
    let is_read =
        |file: &&SourceFile| file.relative == AGENTS && !file.hard_linked && !names.is_empty();
    let file = snapshot.files.root.iter().find(is_read)?;
    let document = file.content.as_ref().ok()?;
    let headings = subheadings(document);
    let section = |name: &str| section_under(name, &headings, document.text());

    let mut found: Vec<Range<usize>> = names.iter().filter_map(|name| section(name)).collect();
    let is_asked = |usual: &&str| names.iter().any(|name| name.eq_ignore_ascii_case(usual));
    if found.is_empty()
        && names.len() == USUAL_HEADINGS.len()
        && USUAL_HEADINGS.iter().all(is_asked)
    {
        found = EARLIER_HEADINGS.into_iter().filter_map(section).collect();
    }

    let mut left = settings.compaction_limit;
    let mut sent = Vec::new();
    for bytes in &found {
        let kept = left.head_of(&document.text()[bytes.clone()]).byte;
        sent.extend((kept > 0).then_some(bytes.start..bytes.start + kept));
        left = left - document.chars_in(bytes) - GAP;
    }
    Some(OccasionalText {
        chars: found.iter().map(|bytes| document.chars_in(bytes)).sum(),
        sent,
        limit: Some(OccasionalLimit::Own(settings.compaction_limit)),
        ..OccasionalText::whole_file(Occasion::Compaction, file, document)
    })
}

fn subheadings(document: &Document) -> Vec<Subheading<'_>> {
    let mut headings = Vec::new();
    let mut is_fenced = false;
    for bytes in (1..=document.line_count()).map(|line| document.line(line)) {
        let line = &document.text()[bytes.clone()];
        is_fenced ^= trim_start(line).starts_with("```");
        let rest = line.trim_start_matches('#');
        let level = line.len() - rest.len();
        if !is_fenced
            && (2..=3).contains(&level)
            && rest.starts_with(is_space)
            && !trim(rest).is_empty()
        {
            headings.push(Subheading {
                start: bytes.start,
                level,
                title: trim(rest),
            });
        }
    }
    headings
}

fn section_under(name: &str, headings: &[Subheading], text: &str) -> Option<Range<usize>> {
    let name = name.to_lowercase();
    let mut from_own = headings
        .iter()
        .skip_while(|heading| heading.title.to_lowercase() != name);
    let own = from_own.next()?;
    let end = from_own
        .find(|later| later.level <= own.level)
        .map_or(text.len(), |later| later.start);
    Some(own.start..own.start + trim_end(&text[own.start..end]).len())
}
