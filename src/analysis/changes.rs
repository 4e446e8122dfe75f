//! What a save did: to each file's size, and to the headings and lines that reach the model.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fmt;

use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::model::{CacheRetention, Snapshot};
use crate::text::{Chars, Document, LineRange, trim};

#[derive(Debug, Clone, Copy)]
pub struct Resize {
    pub from: Chars,
    pub to: Chars,
}

#[derive(Debug, Clone, Default)]
pub struct FileChange {
    pub file: String,
    /// `None` if its text is the same, and only its share of the budget has changed.
    pub resize: Option<Resize>,
    /// The titles of the sections that the model had more of before, or that are new and cut.
    pub left: Vec<String>,
    pub returned: Vec<String>,
    /// Those that reached the model, and are now in no file.
    pub deleted: Vec<String>,
    /// For when no heading tells of it.
    pub pushed_out: Option<PushedOut>,
    /// It reached the model, and is no longer there to be read.
    pub is_gone: bool,
}

/// Lines that reached the model before, and no longer do.
#[derive(Debug, Clone)]
pub struct PushedOut {
    pub lines: Vec<LineRange>,
    /// The first of them, with secrets masked.
    pub first_line: String,
}

struct Section<'a> {
    title: &'a str,
    /// Below the heading's own line.
    body: &'a str,
    survival: Survival,
}

/// Releases after 2026.9.6 may pin the prompt on their routes.
const PINNING_PROVIDERS: [&str; 2] = ["anthropic", "openai"];

/// What a save means for the requests of a session that is running.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SaveEffect {
    /// The session keeps what it has until `/new`.
    WaitsForNew,
    DropsCache,
    /// The release may keep a session's first prompt, and send each change as a later message.
    MayKeepCache,
    /// Only what is below the cache boundary has changed.
    BelowBoundary,
    SamePrompt,
}

impl SaveEffect {
    /// `None` where there is no cache to speak of.
    pub fn between(before: &Inspection, after: &Inspection) -> Option<Self> {
        let differ = |is_meant: fn(&InjectedFile) -> bool| {
            let [before, after] = [before, after].map(|inspection| {
                let files = inspection
                    .injection
                    .printed()
                    .filter(move |file| is_meant(file));
                files.map(|file| (&file.heading, file.body.as_ref().map(|body| body.text())))
            });
            before.ne(after)
        };
        let skills_differ = before.skills.catalog.text != after.skills.catalog.text;
        let is_root_edited = |file: &InjectedFile| {
            !file.is_extra && text_of(Some(file)) != text_of(before.injection.file(&file.relative))
        };
        let waits = after.rules.sessions.keeps_first_files
            && after.rules.assembler.has_gateway
            && (skills_differ || after.injection.files.iter().any(is_root_edited));
        if waits {
            Some(Self::WaitsForNew)
        } else if after.model().cache == CacheRetention::None || !after.runtime.is_built_in {
            None
        } else if skills_differ || differ(|file| !file.is_dynamic) {
            let may_pin = after.rules.is_past_table
                && PINNING_PROVIDERS.contains(&after.model().provider.as_str());
            Some(if may_pin {
                Self::MayKeepCache
            } else {
                Self::DropsCache
            })
        } else if differ(|file| file.is_dynamic) {
            Some(Self::BelowBoundary)
        } else {
            Some(Self::SamePrompt)
        }
    }
}

/// Whether a file is gone, empty or without its last sections, as it is while an editor writes it.
pub fn looks_half_saved(before: &Snapshot, after: &Snapshot) -> bool {
    let now: HashMap<&str, &Document> = after
        .files
        .injected()
        .filter_map(|file| Some((file.relative.as_str(), file.document()?)))
        .collect();
    let is_half_of = |new: &Document, old: &Document| {
        let lacks_the_end =
            || new.headings().len() < old.headings().len() && last_title(new) != last_title(old);
        new.chars == Chars::ZERO || (new.chars < old.chars && lacks_the_end())
    };
    before.files.injected().any(|file| match &file.content {
        Ok(old) if old.chars > Chars::ZERO => now
            .get(file.relative.as_str())
            .is_none_or(|new| is_half_of(new, old)),
        _ => false,
    })
}

fn last_title(document: &Document) -> Option<&str> {
    Some(&document.headings().last()?.title)
}

impl FileChange {
    /// One for each file that differs.
    pub fn all_between(before: &Inspection, after: &Inspection) -> Vec<Self> {
        let is_gone = |file: &&InjectedFile| after.injection.file(&file.relative).is_none();
        let gone = before.injection.files.iter().filter(is_gone);
        let files = after.injection.files.iter().chain(gone);
        files
            .filter_map(|file| {
                Self::of(&file.relative, before.injection.file(&file.relative), after)
            })
            .collect()
    }

    fn of(name: &str, old: Option<&InjectedFile>, after: &Inspection) -> Option<Self> {
        let new = after.injection.file(name);
        let is_edited = text_of(old) != text_of(new);
        let share =
            |file: Option<&InjectedFile>| file.map(|file| (file.is_printed(), file.map.lost_chars));
        if !is_edited && (share(old) == share(new) || text_of(new).is_none()) {
            return None;
        }
        let size = |file: Option<&InjectedFile>| file.map_or(Chars::ZERO, |file| file.raw_chars);
        let mut change = Self {
            file: name.to_owned(),
            resize: is_edited.then(|| Resize {
                from: size(old),
                to: size(new),
            }),
            is_gone: text_of(new).is_none() && old.is_some_and(InjectedFile::reaches_model),
            ..Self::default()
        };
        change.compare_sections(old, new, after);
        if change.left.is_empty()
            && let Some(new) = new
        {
            change.pushed_out = newly_lost(old, new);
        }
        Some(change)
    }

    /// Sections are known by their titles, and those with one title by their order.
    fn compare_sections(
        &mut self,
        old: Option<&InjectedFile>,
        new: Option<&InjectedFile>,
        after: &Inspection,
    ) {
        let earlier = sections_of(old);
        let mut unmatched: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, section) in earlier.iter().enumerate().rev() {
            unmatched.entry(section.title).or_default().push(index);
        }
        let is_meant_for_model = new.is_some_and(InjectedFile::is_meant_for_model);
        for section in sections_of(new) {
            let was = unmatched
                .get_mut(section.title)
                .and_then(Vec::pop)
                .map(|index| earlier[index].survival);
            match was {
                Some(was) if section.survival < was => self.returned.push(section.title.into()),
                Some(was) if section.survival > was => self.left.push(section.title.into()),
                None if is_meant_for_model && section.survival > Survival::Partly => {
                    self.left.push(section.title.into())
                }
                _ => {}
            }
        }
        let mut gone: Vec<usize> = unmatched
            .into_values()
            .flatten()
            .filter(|index| earlier[*index].survival != Survival::Lost)
            .collect();
        if gone.is_empty() {
            return;
        }
        gone.sort_unstable();
        // One whose text is still somewhere was only renamed, or moved.
        let files = after.injection.files.iter();
        let everywhere = files.flat_map(|file| sections_of(Some(file)));
        let bodies: HashSet<&str> = everywhere
            .map(|section| section.body)
            .filter(|body| !body.is_empty())
            .collect();
        let gone = gone.into_iter().map(|index| &earlier[index]);
        self.deleted = gone
            .filter(|section| !bodies.contains(section.body))
            .map(|section| section.title.into())
            .collect();
    }

    pub fn loses_text(&self) -> bool {
        self.is_gone
            || !self.left.is_empty()
            || !self.deleted.is_empty()
            || self.pushed_out.is_some()
    }
}

fn document_of(file: Option<&InjectedFile>) -> Option<&Document> {
    file?.document.as_deref()
}

fn text_of(file: Option<&InjectedFile>) -> Option<&str> {
    Some(document_of(file)?.text())
}

fn sections_of(file: Option<&InjectedFile>) -> Vec<Section<'_>> {
    let Some((file, document)) = file.zip(document_of(file)) else {
        return Vec::new();
    };
    let mut sections = Vec::new();
    for heading in document.headings() {
        sections.extend(heading.named().map(|title| Section {
            title,
            body: trim(document.body_of(heading)),
            survival: file.survival(&heading.bytes),
        }));
    }
    sections
}

/// Lines are known by their text, since an edit above them changes their numbers.
fn newly_lost(before: Option<&InjectedFile>, after: &InjectedFile) -> Option<PushedOut> {
    let earlier: Vec<(usize, &str)> = before.into_iter().flat_map(lost_lines).collect();
    let later: Vec<(usize, &str)> = lost_lines(after).collect();
    // Most of a long cut is the same on both sides, and is not worth hashing.
    let is_same = |(old, new): &(&(usize, &str), &(usize, &str))| old.1 == new.1;
    let start = earlier.iter().zip(&later).take_while(is_same).count();
    let end = earlier[start..]
        .iter()
        .rev()
        .zip(later[start..].iter().rev())
        .take_while(is_same)
        .count();

    let mut already: HashMap<&str, usize> = HashMap::new();
    for (_, text) in &earlier[start..earlier.len() - end] {
        *already.entry(text).or_default() += 1;
    }
    let mut new = Vec::new();
    for (line, text) in &later[start..later.len() - end] {
        match already.get_mut(text) {
            Some(left) if *left > 0 => *left -= 1,
            _ => new.push((*line, *text)),
        }
    }
    let (_, first_line) = new.first()?;
    Some(PushedOut {
        lines: LineRange::gather(new.iter().map(|(line, _)| *line)),
        first_line: (*first_line).to_owned(),
    })
}

fn lost_lines(file: &InjectedFile) -> impl Iterator<Item = (usize, &str)> {
    let numbers = file.map.lost.iter().flat_map(|range| range.lines());
    numbers.filter_map(|line| {
        let document = file.document.as_ref()?;
        Some((line, trim(document.masked_line(line))))
    })
}

impl fmt::Display for Resize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = *self;
        match to.cmp(&from) {
            Ordering::Greater => write!(f, "+{}", to - from),
            Ordering::Less => write!(f, "-{}", from - to),
            Ordering::Equal => f.write_str("±0"),
        }
    }
}
