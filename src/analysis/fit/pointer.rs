//! The line that stays in a file to say where its text went. It is for the model, so it is never
//! translated.

use std::collections::HashSet;
use std::ops::Range;

use indexmap::IndexSet;

use super::{Kind, Move};
use crate::text::{Document, clip, trim};

const OPENING: &str = "More in `";
const CLOSING: &str = "): read it when one of these comes up.";
const DATES: &str = "entries from ";
const REPEATS: &str = "repeats of what is here";
const UNTITLED: &str = "other notes";
const MORE: &str = "…";
const MOST_TOPICS: usize = 6;
const TOPIC_COLUMNS: usize = 32;

/// It also names what `earlier`, the pointer that it replaces, did.
pub fn pointer(to: &str, moves: &[Move], earlier: Option<&str>) -> String {
    let listed = earlier
        .and_then(parts_of)
        .into_iter()
        .flat_map(|(_, listed)| listed);
    let mut dates: Option<(&str, &str)> = None;
    let mut topics = IndexSet::new();
    for topic in listed {
        match dates_in(topic) {
            Some(range) => dates = Some(range),
            None => drop(topics.insert(topic.to_owned())),
        }
    }
    let dated = moves.iter().filter_map(|moved| moved.kind.dates());
    if let Some(first) = dated.clone().map(|(first, _)| first).min()
        && let Some(last) = dated.map(|(_, last)| last).max()
    {
        let from = dates.map_or(&*first.written, |(earlier, _)| earlier);
        dates = Some((from, &last.written));
    }
    for moved in moves {
        let topic = match moved.kind {
            Kind::Repeated { .. } => Some(REPEATS),
            Kind::Dated { .. } => moved.parent.as_deref(),
            Kind::Offered(_) | Kind::Asked => moved.heading.as_deref().or(Some(UNTITLED)),
        };
        topics.extend(topic.map(as_topic));
    }
    let has_more = topics.shift_remove(MORE) | (topics.len() > MOST_TOPICS);
    let older = topics.len().saturating_sub(MOST_TOPICS);
    let mut list = Vec::from_iter(dates.map(|(first, last)| format!("{DATES}{first} to {last}")));
    list.extend(topics.into_iter().skip(older));
    list.extend(has_more.then(|| MORE.into()));
    format!("{OPENING}{to}` ({}{CLOSING}", list.join("; "))
}

fn as_topic(title: &str) -> String {
    clip(&title.replace(';', ","), TOPIC_COLUMNS).into_owned()
}

fn dates_in(topic: &str) -> Option<(&str, &str)> {
    topic.strip_prefix(DATES)?.split_once(" to ")
}

/// The path that a line names and what it lists, if it is a pointer from end to end.
fn parts_of(line: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let inside = trim(line).strip_prefix(OPENING)?.strip_suffix(CLOSING)?;
    let (path, listed) = inside.split_once("` (")?;
    Some((path, listed.split("; ")))
}

pub fn is_pointer(line: &str) -> bool {
    parts_of(line).is_some()
}

/// Whether a line is as a plan left it: it lists nothing but dates and headings of its archive.
pub fn is_own_pointer(line: &str, archive_at: impl Fn(&str) -> Option<Document>) -> bool {
    let Some((archive, mut listed)) =
        parts_of(line).and_then(|(path, listed)| Some((archive_at(path)?, listed)))
    else {
        return false;
    };
    let titles: HashSet<String> = archive
        .headings()
        .iter()
        .map(|heading| as_topic(&heading.title))
        .collect();
    listed.all(|topic| match dates_in(topic) {
        Some((first, last)) => archive.text().contains(first) && archive.text().contains(last),
        None => [REPEATS, UNTITLED, MORE].contains(&topic) || titles.contains(topic),
    })
}

/// The lines that start as a pointer does, each with the path that it names.
pub fn pointers_in(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    memchr::memmem::find_iter(text.as_bytes(), OPENING).filter_map(|at| {
        let start = match &text[..at] {
            "" | "\u{FEFF}" => 0,
            before if before.ends_with('\n') => at,
            _ => return None,
        };
        let line = text[at..].split_inclusive('\n').next()?;
        let (path, _) = line[OPENING.len()..].split_once('`')?;
        // With the blank line below it, it is a whole paragraph.
        let below = text[at + line.len()..].split_inclusive('\n');
        let blank: usize = below
            .take_while(|line| line.trim().is_empty())
            .map(str::len)
            .sum();
        Some((start..at + line.len() + blank, path))
    })
}
