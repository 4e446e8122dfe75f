//! What the model gains and loses between two inspections.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexMap;
use similar::{ChangeTag, TextDiff};

use super::audit::tools_from_outside;
use crate::engine::Inspection;
use crate::engine::access::ToolStatus;
use crate::engine::bootstrap::{FileState, InjectedFile};
use crate::text::{Document, is_blank};

#[derive(Debug, Clone)]
pub struct ChangedLine {
    pub is_gained: bool,
    /// Its line in the file on the side that has it; `None` for a marker.
    pub line: Option<usize>,
    /// `None` above the first heading. It may be long, so its lines share it.
    heading: Option<Arc<str>>,
    /// With secrets masked.
    pub text: String,
}

pub struct FileDiff {
    pub name: String,
    /// Before and after. `None` for a side that does not have the file.
    pub states: [Option<FileState>; 2],
    pub lines: Vec<ChangedLine>,
}

#[derive(Clone, Copy, Default)]
pub struct LineCounts {
    pub lost: usize,
    pub gained: usize,
}

impl LineCounts {
    fn add(&mut self, line: &ChangedLine) {
        if line.is_gained {
            self.gained += 1;
        } else {
            self.lost += 1;
        }
    }
}

/// Names that only one side has, and those that both have in different forms.
#[derive(Default, PartialEq)]
pub struct NameDiff {
    pub lost: Vec<String>,
    pub gained: Vec<String>,
    pub changed: Vec<String>,
}

pub struct Diff {
    pub files: Vec<FileDiff>,
    pub skills: NameDiff,
    pub tools: NameDiff,
}

impl Diff {
    pub fn between(before: &Inspection, after: &Inspection) -> Self {
        let sides = [before, after];
        let mut seen = BTreeSet::new();
        let names = sides
            .iter()
            .flat_map(|side| &side.injection.files)
            .map(|file| file.relative.as_str())
            .filter(|name| seen.insert(*name));
        let files =
            names.map(|name| FileDiff::between(name, sides.map(|side| side.injection.file(name))));
        let skills = sides.map(|side| {
            side.skills
                .listed()
                .map(|skill| (skill.name.as_str(), skill.description.as_deref()))
                .collect()
        });
        // A tool that either side is unsure of is no known change.
        let is_unsure = |name: &str| {
            let mut tools = sides.iter().filter_map(|side| side.tools.get(name));
            tools.any(|tool| tool.status() == ToolStatus::IfPresent)
        };
        let outside = sides.map(tools_from_outside);
        let tools = [0, 1].map(|side| {
            let own = sides[side]
                .tools
                .offered()
                .map(|tool| tool.name)
                .filter(|name| !is_unsure(name));
            own.chain(outside[side].iter().map(String::as_str))
                .map(|name| (name, None))
                .collect()
        });
        Self {
            files: files.filter(|file| !file.lines.is_empty()).collect(),
            skills: NameDiff::between(skills),
            tools: NameDiff::between(tools),
        }
    }

    pub fn is_empty(&self) -> bool {
        let same = NameDiff::default();
        self.files.is_empty() && self.skills == same && self.tools == same
    }
}

impl NameDiff {
    fn between([before, after]: [IndexMap<&str, Option<&str>>; 2]) -> Self {
        let mut diff = Self::default();
        for (name, was) in &before {
            match after.get(name) {
                None => diff.lost.push(name.to_string()),
                Some(is) if is != was => diff.changed.push(name.to_string()),
                Some(_) => {}
            }
        }
        let gained = after.keys().filter(|name| !before.contains_key(*name));
        diff.gained.extend(gained.map(ToString::to_string));
        diff
    }
}

impl FileDiff {
    fn between(name: &str, sides: [Option<&InjectedFile>; 2]) -> Self {
        let [before, after] = sides.map(|file| file.map(given_lines).unwrap_or_default());
        let exact = [&before, &after]
            .map(|lines| Vec::from_iter(lines.iter().map(|(exact, _)| exact.as_str())));
        let diff = TextDiff::configure()
            .timeout(Duration::from_secs(2))
            .diff_slices(&exact[0], &exact[1]);
        let changed = diff
            .iter_all_changes()
            .filter_map(|change| match change.tag() {
                ChangeTag::Equal => None,
                ChangeTag::Delete => Some(before[change.old_index()?].1.clone()),
                ChangeTag::Insert => Some(ChangedLine {
                    is_gained: true,
                    ..after[change.new_index()?].1.clone()
                }),
            });
        Self {
            name: name.to_owned(),
            states: sides.map(|file| file.map(InjectedFile::state)),
            lines: changed.collect(),
        }
    }

    /// How many lines are lost and gained under each heading.
    pub fn by_heading(&self) -> IndexMap<Option<&str>, LineCounts> {
        let mut by_title: IndexMap<Option<&str>, LineCounts> = IndexMap::new();
        // A run of lines shares its title, which may be too long to compare or hash for each.
        let title = |line: &ChangedLine| line.heading.as_ref().map(Arc::as_ptr);
        for run in self.lines.chunk_by(|one, next| title(one) == title(next)) {
            let mut counted = run.iter().filter(|line| line.line.is_some()).peekable();
            if counted.peek().is_some() {
                let counts = by_title.entry(run[0].heading.as_deref()).or_default();
                counted.for_each(|line| counts.add(line));
            }
        }
        by_title
    }

    pub fn total(&self) -> LineCounts {
        let mut counts = LineCounts::default();
        for line in self.lines.iter().filter(|line| line.line.is_some()) {
            counts.add(line);
        }
        counts
    }
}

/// What reaches the model of each line, once however often the digest repeats it: exact for
/// comparing, masked for showing.
fn given_lines(file: &InjectedFile) -> Vec<(String, ChangedLine)> {
    let Some(body) = &file.body else {
        return Vec::new();
    };
    let Some(document) = &file.document else {
        let marker = ChangedLine {
            is_gained: false,
            line: None,
            heading: None,
            text: body.text().into(),
        };
        return vec![(body.text().into(), marker)];
    };
    let headings = document.headings();
    let titles: Vec<Option<Arc<str>>> = headings
        .iter()
        .map(|heading| heading.named().map(Arc::from))
        .collect();
    let given = |line: usize| {
        let (exact, text) = given_text(file, document, line)?;
        let start = document.line(line).start;
        let section = headings.partition_point(|heading| heading.bytes.end <= start);
        let shown = ChangedLine {
            is_gained: false,
            line: Some(line),
            heading: titles.get(section)?.clone(),
            text,
        };
        Some((exact, shown))
    };
    (1..=document.line_count()).filter_map(given).collect()
}

/// What reaches the model of one line, exact and masked. `None` if that is nothing but white space.
fn given_text(file: &InjectedFile, document: &Document, line: usize) -> Option<(String, String)> {
    let bytes = document.line(line);
    let mut parts = Vec::new();
    let mut start = bytes.start;
    if file.map.is_lost(line) {
        for gap in file.map.unseen_in(document, &bytes) {
            parts.push(start..gap.start);
            start = gap.end;
        }
    }
    parts.push(start..bytes.end);
    if parts
        .iter()
        .all(|part| is_blank(&document.text()[part.clone()]))
    {
        return None;
    }
    let joined = |text: &str| {
        let parts: Vec<&str> = parts.iter().map(|part| &text[part.clone()]).collect();
        parts.join("…").trim_end_matches('\r').to_owned()
    };
    Some((joined(document.text()), joined(document.masked())))
}
