//! The parts of files that the user says must move, or must stay.

use std::collections::BTreeMap;
use std::ops::Range;

use super::sections::{Sections, entries, is_too_long};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::FitError;
use crate::text::{Document, collapse, composed, nearest};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    Keep,
    Move,
}

/// By each file's path from the workspace.
pub type Marks = BTreeMap<String, FileMarks>;

/// Stretches that do not overlap, by where each starts, with its end.
#[derive(Debug, Clone, Default)]
pub struct FileMarks(BTreeMap<usize, (usize, MarkKind)>);

impl FileMarks {
    /// It takes the place of what was marked for these bytes before.
    pub fn set(&mut self, bytes: Range<usize>, kind: MarkKind) {
        if bytes.is_empty() {
            return;
        }
        for (earlier, old) in Vec::from_iter(self.overlapping(&bytes)) {
            self.0.remove(&earlier.start);
            for rest in [earlier.start..bytes.start, bytes.end..earlier.end] {
                if !rest.is_empty() {
                    self.0.insert(rest.start, (rest.end, old));
                }
            }
        }
        self.0.insert(bytes.start, (bytes.end, kind));
    }

    /// The marks within these bytes, with the rest of them marked to move.
    pub(super) fn moving_rest_of(&self, bytes: &Range<usize>) -> Self {
        let mut marks = Self::default();
        marks.set(bytes.clone(), MarkKind::Move);
        self.overlapping(bytes)
            .for_each(|(own, kind)| marks.set(own, kind));
        marks
    }

    pub(super) fn has(&self, wanted: MarkKind) -> bool {
        self.0.values().any(|(_, kind)| *kind == wanted)
    }

    /// Last first.
    fn overlapping(&self, bytes: &Range<usize>) -> impl Iterator<Item = (Range<usize>, MarkKind)> {
        let earlier = self.0.range(..bytes.end).rev();
        earlier
            .map(|(start, (end, kind))| (*start..*end, *kind))
            .take_while(|(mark, _)| mark.end > bytes.start)
    }

    /// The kind of a mark that holds all of these bytes.
    pub fn covering(&self, bytes: &Range<usize>) -> Option<MarkKind> {
        let (mark, kind) = self.overlapping(bytes).next()?;
        (mark.start <= bytes.start && bytes.end <= mark.end).then_some(kind)
    }

    /// For what cannot be divided: it stays if any of it must.
    pub(super) fn touching(&self, bytes: &Range<usize>) -> Option<MarkKind> {
        let options = self.overlapping(bytes).map(|(_, kind)| kind);
        options.max_by_key(|kind| *kind == MarkKind::Keep)
    }
}

/// Those of `clawscope.toml`, with what is wrong with any of its names. A heading to move that is
/// no longer there has been moved, and is passed over.
pub fn stored_marks(inspection: &Inspection) -> (Marks, Vec<FitError>) {
    let Some(stored) = &inspection.snapshot.settings().preferences.fit else {
        return Default::default();
    };
    let (mut names, mut faults) = (Vec::new(), Vec::new());
    for (kind, listed) in [
        (MarkKind::Keep, &stored.keep),
        (MarkKind::Move, &stored.moved),
    ] {
        for name in listed {
            match places_named(inspection, None, kind, name) {
                // With the heading that was meant gone, "Log" must not come to mean "Login".
                Ok(places)
                    if kind == MarkKind::Move
                        && places.iter().any(|place| !place.has_whole_words) => {}
                Ok(_) => names.push((kind, name.as_str())),
                Err(FitError::NoSuchHeading { .. }) if kind == MarkKind::Move => {}
                Err(fault) => faults.push(fault),
            }
        }
    }
    let marks = marks_named(inspection, None, &names, Marks::new()).unwrap_or_else(|fault| {
        faults.push(fault);
        Marks::new()
    });
    (marks, faults)
}

/// Adds to `marks`. Each name is a heading or a part of one, `FILE:heading` or `FILE:LINE`. An inner
/// mark wins over an outer.
pub fn marks_named(
    inspection: &Inspection,
    only: Option<&str>,
    names: &[(MarkKind, &str)],
    mut marks: Marks,
) -> Result<Marks, FitError> {
    let mut found: Vec<(&InjectedFile, Range<usize>, MarkKind)> = Vec::new();
    for (kind, name) in names {
        for Place { file, bytes, .. } in places_named(inspection, only, *kind, name)? {
            let is_opposite =
                |(other, earlier, marked): &(&InjectedFile, Range<usize>, MarkKind)| {
                    other.relative == file.relative && *earlier == bytes && marked != kind
                };
            if found.iter().any(is_opposite) {
                return Err(FitError::KeptAndMoved((*name).into()));
            }
            found.push((file, bytes, *kind));
        }
    }
    found.sort_by_key(|(_, bytes, _)| std::cmp::Reverse(bytes.len()));
    for (file, bytes, kind) in found {
        marks
            .entry(file.relative.clone())
            .or_default()
            .set(bytes, kind);
    }
    Ok(marks)
}

fn folded(title: &str) -> String {
    collapse(&composed(title).to_lowercase().replace(['`', '*'], ""))
        .trim_start_matches(['#', ' '])
        .into()
}

struct Place<'a> {
    file: &'a InjectedFile,
    bytes: Range<usize>,
    has_whole_words: bool,
}

/// Several headings of one name can all be kept, but only one is moved.
fn places_named<'a>(
    inspection: &'a Inspection,
    only: Option<&str>,
    kind: MarkKind,
    name: &str,
) -> Result<Vec<Place<'a>>, FitError> {
    let mut files = inspection.injection.given_a_turn();
    files.retain(|file| only.is_none_or(|only| file.relative == only) && !is_too_long(file));
    let mut title = name;
    if let Some((typed, rest)) = name.split_once(':')
        && let Some(&file) = files.iter().find(|file| file.is_called(typed))
    {
        let rest = rest.trim();
        if let (Ok(line), Some(document)) = (rest.parse(), &file.document) {
            let bytes = at_line(document, line).ok_or(FitError::NoSuchLine(name.into()))?;
            return Ok(vec![Place {
                file,
                bytes,
                has_whole_words: true,
            }]);
        }
        (files, title) = (vec![file], rest);
    }

    let wanted = folded(title);
    let mut titles = Vec::new();
    let (mut exact, mut partial) = (Vec::new(), Vec::new());
    for file in files {
        let Some(document) = &file.document else {
            continue;
        };
        for (heading, bytes) in markable(document) {
            let title = document.headings()[heading].title.as_str();
            titles.push(title);
            let title = folded(title);
            let Some((before, after)) = title.split_once(&wanted).filter(|_| !wanted.is_empty())
            else {
                continue;
            };
            let is_in_word = |letter: char| letter.is_ascii_alphanumeric();
            let place = Place {
                file,
                bytes,
                has_whole_words: !before.ends_with(is_in_word) && !after.starts_with(is_in_word),
            };
            if title == wanted {
                exact.push(place);
            } else {
                partial.push(place);
            }
        }
    }
    let is_exact = !exact.is_empty();
    let places = if is_exact { exact } else { partial };
    if places.len() > 1 && (kind == MarkKind::Move || !is_exact) {
        let line = |Place { file, bytes, .. }: &Place| {
            let line = file.document.as_ref()?.line_at(bytes.start);
            Some(format!("{}:{line}", file.relative))
        };
        return Err(FitError::SeveralHeadings {
            name: name.into(),
            places: places.iter().filter_map(line).collect(),
        });
    }
    if places.is_empty() {
        return Err(FitError::NoSuchHeading {
            name: name.into(),
            nearest: nearest(title, titles).map(str::to_owned),
        });
    }
    Ok(places)
}

/// Each heading that can be marked, with what marking it takes in. For a title, that is all below it.
fn markable(document: &Document) -> Vec<(usize, Range<usize>)> {
    let sections = Sections::of(document);
    let whole = sections.opening..document.text().len();
    let mut all = Vec::from_iter(sections.title.map(|title| (title, whole)));
    for section in sections.all() {
        all.push((section.heading, section.bytes.clone()));
    }
    all
}

/// The innermost section that holds a line, or else its entry.
fn at_line(document: &Document, line: usize) -> Option<Range<usize>> {
    if !(1..=document.line_count()).contains(&line) {
        return None;
    }
    let byte = document.line(line).start;
    let sections = Sections::of(document);
    let all = sections.all();
    if let Some(section) = all.iter().rfind(|section| section.bytes.contains(&byte)) {
        return Some(section.bytes.clone());
    }
    if byte < sections.opening {
        return Some(sections.opening..document.text().len());
    }
    entry_at(document, byte)
}

/// What marking a heading takes in. For a title, that is all below it.
pub fn section_of(document: &Document, heading: usize) -> Range<usize> {
    let sections = Sections::of(document);
    let own = &document.headings()[heading].bytes;
    match sections
        .all()
        .into_iter()
        .find(|section| section.heading == heading)
    {
        Some(section) => section.bytes.clone(),
        None if sections.title == Some(heading) => sections.opening..document.text().len(),
        None => own.start.max(sections.opening)..own.end.max(sections.opening),
    }
}

/// The paragraph, list item, table or fence that holds a byte, or the section whose heading does.
pub fn entry_at(document: &Document, byte: usize) -> Option<Range<usize>> {
    let sections = Sections::of(document);
    let text = match sections.above(byte).last() {
        Some(section) if byte < section.body => return Some(section.bytes.clone()),
        Some(section) => section.own_text(),
        None => sections.own_text(document),
    };
    let entries = entries(document.text(), text).into_iter();
    entries
        .map(|entry| entry.bytes)
        .find(|entry| byte < entry.end)
}
