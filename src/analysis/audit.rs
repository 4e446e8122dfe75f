//! Who gets what: every file, section, skill and tool against the four kinds of session.

use std::ops::Range;
use std::sync::Arc;

use clap::ValueEnum;
use indexmap::IndexMap;
use serde::Serialize;

use crate::engine::access::{ExecPolicy, Sandbox, ToolStatus, WorkspaceAccess};
use crate::engine::bootstrap::{InjectedFile, Status, Survival};
use crate::engine::inspection::{Inspection, inspect};
use crate::engine::prompt::{Section, SectionId};
use crate::engine::skills::SkillState;
use crate::load::Snapshot;
use crate::model::view::{Session, View};
use crate::rules::{MEMORY, USER};
use crate::text::{Chars, clip, listing, mask, trim};

const MOST_MATCHES: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RowKind {
    File,
    Section,
    Skill,
    Tool,
}

impl RowKind {
    pub const ALL: [(Self, &str); 4] =
        [(Self::File, "Files"), (Self::Section, "Sections"), (Self::Skill, "Skills"), (Self::Tool, "Tools")];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gets {
    All,
    Part,
    None,
}

#[derive(Debug, Clone, Serialize)]
pub struct Cell {
    pub session: Session,
    pub gets: Gets,
    /// Its size or state in a word or two.
    pub label: String,
    pub chars: Option<Chars>,
    pub why: String,
    /// The tools that could still get at a file that is not injected.
    pub reachable_by: Vec<&'static str>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Row {
    pub kind: RowKind,
    pub name: String,
    /// In the order of [`Session::ALL`].
    pub cells: [Cell; 4],
}

/// A place where searched-for text stands.
#[derive(Debug, Clone, Serialize)]
pub struct Match {
    /// A file, or the title of a section.
    pub path: String,
    pub line: usize,
    pub text: String,
    pub cells: [Cell; 4],
}

pub struct Audit {
    pub sessions: [Inspection; 4],
    pub rows: Vec<Row>,
}

impl Cell {
    fn new(inspection: &Inspection, gets: Gets, label: impl Into<String>, why: impl AsRef<str>) -> Self {
        let why = mask(why.as_ref()).into_owned();
        Self { session: inspection.session, gets, label: label.into(), chars: None, why, reachable_by: Vec::new() }
    }

    fn absent(inspection: &Inspection) -> Self {
        Self::new(inspection, Gets::None, "-", "It is not in this session's prompt.")
    }
}

impl Row {
    /// The main session gets it, and a sub-agent does not.
    pub fn subagent_lacks(&self) -> bool {
        self.cells[0].gets != Gets::None && self.cells[2].gets == Gets::None
    }
}

impl Audit {
    pub fn of(snapshot: &Arc<Snapshot>, view: &View) -> Self {
        let sessions = Session::ALL.map(|session| inspect(snapshot, &view.of(session)));
        let mut table: IndexMap<(RowKind, String), [Cell; 4]> = IndexMap::new();
        for (column, inspection) in sessions.iter().enumerate() {
            for (kind, name, cell) in cells(inspection) {
                table.entry((kind, name)).or_insert_with(|| sessions.each_ref().map(Cell::absent))[column] = cell;
            }
        }
        let mut rows: Vec<Row> =
            table.into_iter().map(|((kind, name), cells)| Row { kind, name: mask(&name).into(), cells }).collect();
        rows.sort_by_key(|row| row.kind as usize);
        Self { sessions, rows }
    }

    pub fn rows_of(&self, kind: RowKind) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.kind == kind)
    }

    /// Where `text` stands, whatever its case, and what each session gets of it.
    pub fn find(&self, text: &str) -> Vec<Match> {
        let Some(pattern) = searcher(text, false) else { return Vec::new() };
        let mut matches: IndexMap<(String, usize, String), [Cell; 4]> = IndexMap::new();
        for (column, inspection) in self.sessions.iter().enumerate() {
            let mut add = |path: &str, line: usize, text: &str, cell: Cell| {
                let key = (path.to_owned(), line, clip(trim(text), 200).into_owned());
                let known =
                    &mut matches.entry(key).or_insert_with(|| self.sessions.each_ref().map(Cell::absent))[column];
                if known.gets != Gets::All {
                    *known = cell;
                }
            };
            for (file, document) in
                inspection.injection.files.iter().filter_map(|file| Some((file, file.document.as_ref()?)))
            {
                for found in pattern.find_iter(document.text()).take(MOST_MATCHES) {
                    let line = document.line_at(found.start());
                    add(
                        &file.relative,
                        line,
                        &document.masked()[document.line(line)],
                        passage(inspection, file, &found.range()),
                    );
                }
            }
            let prompt = inspection.assembled();
            for piece in prompt.pieces.iter().filter(|piece| piece.file.is_none()) {
                for line in piece.text.lines().filter(|line| pattern.is_match(line)) {
                    let title = format!("section {}", prompt.sections[piece.section].id.title());
                    add(&title, 0, &mask(line), Cell::new(inspection, Gets::All, "gets it", "It is in this section."));
                }
            }
        }
        matches.into_iter().map(|((path, line, text), cells)| Match { path, line, text, cells }).collect()
    }
}

/// A search for literal text. `None` if it is empty or too long.
pub fn searcher(text: &str, is_case_sensitive: bool) -> Option<regex::Regex> {
    regex::RegexBuilder::new(&regex::escape(text))
        .case_insensitive(!is_case_sensitive)
        .build()
        .ok()
        .filter(|_| !text.is_empty())
}

fn cells(inspection: &Inspection) -> Vec<(RowKind, String, Cell)> {
    let files = inspection.injection.files.iter().filter(|file| file.status != Status::Missing);
    let files = files.map(|file| (RowKind::File, file.relative.clone(), file_cell(inspection, file)));
    // By id, since a recorded session has many more sections than one in our wording.
    let sections = SectionId::value_variants().iter().filter_map(|id| {
        let mut alike = inspection.assembled().sections.iter().filter(|section| section.id == *id);
        let chars: Chars = alike.clone().map(|section| section.chars).sum();
        let size = inspection.size_of(&Section { chars, ..alike.next().filter(|_| chars > Chars::ZERO)?.clone() });
        let why = format!("It has {size} characters in mode {}.", inspection.mode);
        Some((
            RowKind::Section,
            id.title().to_owned(),
            Cell { chars: Some(chars), ..Cell::new(inspection, Gets::All, size, why) },
        ))
    });
    // The shadowed come last, and would overwrite the winner of their name.
    let skills = inspection.skills.skills.iter().filter(|skill| skill.state != SkillState::Shadowed).map(|skill| {
        let gets = match skill.state {
            SkillState::Full => Gets::All,
            state => {
                if state.is_listed() {
                    Gets::Part
                } else {
                    Gets::None
                }
            }
        };
        let why = skill.cause.as_ref().map_or("It is listed with its description.".into(), |cause| {
            format!("It is {}: {cause}.", skill.state.label())
        });
        let chars = skill
            .state
            .is_listed()
            .then(|| Chars::of(&skill.name) + Chars::of(skill.description.as_deref().unwrap_or_default()));
        (RowKind::Skill, skill.name.clone(), Cell { chars, ..Cell::new(inspection, gets, skill.state.label(), why) })
    });
    let tools = inspection.tools.tools.iter().map(|tool| {
        let gets = match tool.status {
            ToolStatus::Offered => Gets::All,
            ToolStatus::IfPresent => Gets::Part,
            ToolStatus::Denied | ToolStatus::Absent => Gets::None,
        };
        (
            RowKind::Tool,
            tool.name.to_owned(),
            Cell::new(inspection, gets, tool.status.label(), format!("It is {} ({}).", tool.status.label(), tool.rule)),
        )
    });
    files.chain(sections).chain(skills).chain(tools).collect()
}

fn file_cell(inspection: &Inspection, file: &InjectedFile) -> Cell {
    let (gets, label) = match file.status {
        Status::Whole => (Gets::All, file.injected_chars.to_string()),
        Status::Cut => (Gets::Part, format!("{} cut", file.injected_chars)),
        _ => (Gets::None, file.label().to_lowercase()),
    };
    let stale = if file.is_stale_copy { " It is the sandbox's stale copy." } else { "" };
    let cell = Cell::new(inspection, gets, label, inspection.explain(file).headline() + stale);
    with_reach(Cell { chars: (gets != Gets::None).then_some(file.injected_chars), ..cell }, inspection, file)
}

fn passage(inspection: &Inspection, file: &InjectedFile, bytes: &Range<usize>) -> Cell {
    let is_all_seen = || file.document.as_ref().is_some_and(|document| file.map.unseen_in(document, bytes).is_empty());
    let (gets, label, why) = match file.survival(bytes) {
        _ if !file.is_printed() => return file_cell(inspection, file),
        Survival::Kept => (Gets::All, "gets it", "It is in the prompt."),
        _ if is_all_seen() => (Gets::All, "in digest", "That part is cut, but the line is copied into the digest."),
        Survival::Lost if file.status == Status::Whole => (Gets::None, "rewritten", "A rewrite deletes it."),
        Survival::Lost => (Gets::None, "cut", "It is in the part of the file that is cut."),
        Survival::Partly | Survival::DigestOnly => (Gets::Part, "partly cut", "The cut goes through it."),
    };
    with_reach(Cell::new(inspection, gets, label, why), inspection, file)
}

/// Not injected is not the same as unreadable.
fn with_reach(mut cell: Cell, inspection: &Inspection, file: &InjectedFile) -> Cell {
    if cell.gets == Gets::All {
        return cell;
    }
    let (snapshot, sandbox) = (&inspection.snapshot, Sandbox::of(&inspection.snapshot, inspection.session));
    let is_copied =
        !file.is_extra && !file.name.eq_ignore_ascii_case(MEMORY) && snapshot.rules.era.files.has(&file.name);
    let is_mounted = !sandbox.is_active || sandbox.access.value != WorkspaceAccess::None || is_copied;
    let policy = ExecPolicy::of(snapshot);
    let is_on_host = !sandbox.is_active || policy.host.value == "gateway";
    let can_exec = if is_on_host { policy.runs_anything() } else { is_mounted };
    let is_memory = file.relative.eq_ignore_ascii_case(MEMORY)
        || (file.relative == USER && snapshot.rules.era.personal_user_file)
        || file.relative.starts_with("memory/");
    let ways = [("read", is_mounted), ("exec", can_exec), ("memory_search", is_memory), ("memory_get", is_memory)];
    cell.reachable_by = ways
        .into_iter()
        .filter(|(tool, works)| *works && inspection.tools.offers(tool))
        .map(|(tool, _)| tool)
        .collect();
    cell.why += &match cell.reachable_by.as_slice() {
        [] => " It has no file, exec or memory tool that reaches it.".into(),
        tools => format!(" It could still reach the file with {}.", listing(tools, 4)),
    };
    cell
}
