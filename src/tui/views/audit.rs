//! The Audit view: everything against each session, and main beside a sub-agent.

use strum::VariantArray;

use super::access::{add_access, add_verdict};
use super::{Panel, PanelPlace, PanelSize, Slow, TabView};
use crate::analysis::audit::{Audit, AuditRow, Found, MatchPlace, RowKind};
use crate::engine::occasional::TextOrigin;
use crate::model::{SectionId, Session};
use crate::present::text::all_agents::all_agents;
use crate::present::text::audit::{Columns, answer, fix, permits, search_answer, spawn_lines};
use crate::present::text::caveat_line;
use crate::present::wording::{Label, Say, TabName, cell_label, label, msg, same_for_all};
use crate::present::{Styled, Tone};
use crate::tui::action::{Action, Question};
use crate::tui::pane::{CELLS_INDENT, Pane};
use crate::tui::rows::{
    add_occasional, file_key, file_link, occasional_key, section_key, skill_key,
};
use crate::tui::scene::Scene;
use crate::tui::tree::{Content, Link, Tree};

const MOST_PERMITS: usize = 8;

#[derive(Default)]
pub struct AuditView {
    /// The text that it is asked about, if any.
    sought: String,
    /// The command that it is asked about.
    command: Option<String>,
}

impl TabView for AuditView {
    fn name(&self) -> TabName {
        TabName::Audit
    }

    fn hints(&self) -> &'static [Label] {
        &[
            label!("hint-session"),
            label!("hint-go-there"),
            label!("hint-try-a-command"),
        ]
    }

    fn interpret(&self, action: Action, pane: &Pane) -> Action {
        match action {
            Action::Ask(Question::Search) => Action::Ask(Question::Find),
            Action::Choose => Action::ChooseAs(Session::ALL[pane.column]),
            other => other,
        }
    }

    fn answer(&mut self, question: Question, text: &str) -> bool {
        match question {
            Question::Find => (self.sought, self.command) = (text.to_owned(), None),
            Question::Command if !text.trim().is_empty() => self.command = Some(text.to_owned()),
            _ => return false,
        }
        true
    }

    fn waits_for(&self) -> Option<Slow> {
        Some(if self.sought.is_empty() {
            Slow::Agents
        } else {
            Slow::Search(self.sought.clone())
        })
    }

    fn forget_answer(&mut self) {
        *self = Self::default();
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let mut tree = Tree::new(scene.language);
        if let Some(command) = &self.command {
            add_verdict(&mut tree, scene, command, columns);
        }
        let Some((audit, audited)) = &scene.audit else {
            tree.prose(None, Tone::Dim, msg!("audit-working"));
            return tree;
        };
        let answered = scene.found.as_ref();
        let answered = answered.filter(|(sought, _)| *sought == self.sought);
        let found = answered.and_then(|(_, found)| found.as_ref().ok());
        let matches = found.iter().flat_map(|found| &found.matches);
        let places = Vec::from_iter(matches.map(|found| scene.say(&found.place)));
        let differing = audit.rows.iter().filter(|row| !row.is_same_for_all());
        let names = differing.map(|row| &row.name).chain(&places);
        let room = columns.saturating_sub(CELLS_INDENT);
        tree.columns = Columns::for_names(names.map(String::as_str), room);
        match answered {
            _ if self.sought.is_empty() => {}
            Some((sought, Ok(found))) => add_matches(&mut tree, scene, sought, found),
            Some((_, Err(error))) => tree.prose(None, Tone::Bad, error),
            None => tree.prose(None, Tone::Dim, msg!("audit-searching")),
        }
        let setting = scene.typesetting(columns.saturating_sub(6));
        tree.lines(None, setting.sheet(|out| answer(out, audited)));
        if !audited.routes.is_empty() {
            let ways = audited.routes.len();
            let title = scene.styled(Tone::Warn, msg!("audit-more-ways", ways));
            let head = tree.label(None, "routes", title);
            let lines = setting.sheet(|out| {
                audited.routes.iter().for_each(|route| out.item(route));
                fix(out.gap(), &audited.fix, true);
                permits(out.gap(), audit, MOST_PERMITS);
            });
            for line in lines {
                if line.width() <= setting.columns {
                    tree.line(head, line);
                } else {
                    tree.prose(head, Tone::Accent, line.plain().trim());
                }
            }
        }
        add_all_agents(&mut tree, scene, columns);
        for kind in audit.kinds().filter(|kind| *kind != RowKind::Section) {
            add_table(&mut tree, scene, audit, kind);
        }
        add_access(&mut tree, scene, columns);
        add_occasional(&mut tree, scene, columns);
        add_side_by_side(&mut tree, scene, audit, columns);
        tree
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Below)
    }

    fn panel(&self, scene: &Scene, pane: &Pane, PanelSize { columns, .. }: PanelSize) -> Panel {
        let setting = scene.typesetting(columns);
        match pane.selected_node().map(|node| &node.content) {
            Some(Content::Cells { name, cells }) => {
                let cell = &cells[pane.column];
                Panel {
                    title: format!("{} · {}", name.plain(), cell.session),
                    lines: setting.paragraph(Tone::Plain, cell),
                }
            }
            _ => Panel {
                title: scene.say(msg!("audit-why")),
                lines: setting.paragraph(Tone::Dim, &msg!("audit-select-a-cell")),
            },
        }
    }
}

fn add_all_agents(tree: &mut Tree, scene: &Scene, columns: usize) {
    if scene.latest.setup.agent_ids.len() < 2 {
        return;
    }
    let setting = scene.typesetting(columns.saturating_sub(6));
    let title = scene.styled(Tone::Strong, msg!("all-agents-title"));
    let head = tree.label(None, "agents", title);
    tree.open(head);
    let lines = setting.sheet(|out| match &scene.all_agents {
        Some(all) => {
            all_agents(out, all);
            let caveats = all.caveats.iter();
            out.gap()
                .extend(caveats.map(|one| caveat_line(one, scene.language)));
        }
        None => out.say(Tone::Dim, msg!("all-agents-reading")),
    });
    tree.lines(head, lines);
}

/// A title, with the sessions' names above their cells.
fn above_cells(tree: &Tree, title: Styled) -> Styled {
    title
        .in_column(tree.columns.name + 2)
        .then(tree.columns.titles())
}

fn add_table(tree: &mut Tree, scene: &Scene, audit: &Audit, kind: RowKind) {
    let (differing, same) = audit.differing_and_same(kind);
    let title = scene
        .styled(Tone::Strong, kind)
        .and(Tone::Dim, format!("  {}", differing.len() + same.len()));
    let head = tree.label(None, format!("{kind:?}"), above_cells(tree, title));
    tree.open(head);
    let add_rows = |tree: &mut Tree, parent: usize, rows: &[&AuditRow]| {
        for row in rows {
            let name = Styled::new(Tone::Plain, &row.name);
            let node = tree.cells(parent, &format!("{kind:?} {}", row.name), name, &row.cells);
            tree.about(node).link = Some(Link::to(key_in_prompt(audit, row)));
        }
    };
    add_rows(tree, head, &differing);
    if !same.is_empty() {
        let title = scene.styled(Tone::Dim, same_for_all(&same));
        let fold = tree.label(head, format!("{kind:?} same"), title);
        add_rows(tree, fold, &same);
    }
}

fn key_in_prompt(audit: &Audit, row: &AuditRow) -> String {
    match row.kind {
        RowKind::File => file_key(&row.name),
        RowKind::Section => section_key(&row.name),
        RowKind::Skill => {
            let mut skills = audit.main().skills.skills.iter();
            let skill = skills.find(|skill| skill.name == row.name);
            skill
                .map(|skill| skill_key(&skill.path))
                .unwrap_or_default()
        }
        RowKind::Tool => section_key(SectionId::Tooling.title()),
    }
}

fn add_matches(tree: &mut Tree, scene: &Scene, sought: &str, found: &Found) {
    let title = scene.styled(Tone::Strong, search_answer(sought, found));
    let head = tree.label(None, "matches", title);
    tree.open(head);
    if !found.matches.is_empty() {
        let titles = Styled::default()
            .padded(tree.columns.name)
            .then(tree.columns.titles());
        tree.line(head, titles);
    }
    for (index, found) in found.matches.iter().enumerate() {
        let link = match &found.place {
            MatchPlace::Text {
                origin: TextOrigin::File { path },
                line,
            } if scene.inspection.injection.file(path).is_some() => file_link(path, *line),
            MatchPlace::Text { origin, .. } => Link::to(occasional_key(origin)),
            MatchPlace::Section(id) => Link::to(section_key(id.title())),
            MatchPlace::Chat { .. } | MatchPlace::Journal { .. } => Link::to(String::new()),
        };
        let place = Styled::new(Tone::Plain, found.place.say(scene.language));
        let cells = tree.cells(head, &format!("match {index}"), place, &found.cells);
        tree.about(cells).link = Some(link.clone());
        let text = tree.line(head, Styled::new(Tone::Dim, format!("  {}", found.text)));
        tree.about(text).link = Some(link);
        tree.lines(head, spawn_lines(found, scene.language));
    }
    for caveat in &found.caveats {
        tree.prose(head, Tone::Accent, caveat);
    }
    tree.line(None, Styled::default());
}

fn add_side_by_side(tree: &mut Tree, scene: &Scene, audit: &Audit, columns: usize) {
    let half = columns.saturating_sub(8) / 2;
    let lacking = audit.rows.iter().filter(|row| row.subagent_lacks()).count();
    let title = scene
        .styled(Tone::Strong, msg!("audit-main"))
        .padded(half + 2)
        .and(Tone::Dim, "│ ")
        .then(scene.styled(Tone::Strong, msg!("audit-subagent")))
        .and(Tone::Warn, "  ")
        .then(scene.styled(Tone::Warn, msg!("audit-lacks", things = lacking)));
    let head = tree.label(None, "beside", title);
    let both = |left: Styled, right: Styled| left.padded(half).and(Tone::Dim, "│ ").then(right);

    for &kind in RowKind::VARIANTS {
        let given = audit
            .rows_of(kind)
            .filter(|row| row.reaches(Session::Main) || row.reaches(Session::Subagent));
        // Files are few and matter most, so all of them are listed.
        let is_listed = |row: &&AuditRow| {
            kind == RowKind::File || row.reaches(Session::Main) != row.reaches(Session::Subagent)
        };
        let (listed, shared): (Vec<&AuditRow>, Vec<&AuditRow>) = given.partition(is_listed);
        let caption = match shared.len() {
            0 => scene.styled(Tone::Dim, kind),
            rows => scene.styled(Tone::Dim, msg!("audit-in-common", kind, rows)),
        };
        tree.line(head, both(caption, Styled::default()));
        for row in listed {
            let side = |session| one_side(scene, row, session, half);
            tree.line(head, both(side(Session::Main), side(Session::Subagent)));
        }
    }
}

fn one_side(scene: &Scene, row: &AuditRow, session: Session, columns: usize) -> Styled {
    let cell = row.cell(session);
    let label = scene.say(cell_label(cell));
    if row.reaches(session) {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        return name.against(Styled::new(Tone::Dim, format!("{label} ")), columns);
    }
    let lack = Styled::new(Tone::Warn, format!("  ✗ {label}"));
    match cell.reachable_by().first() {
        Some(tool) => lack.then(scene.styled(Tone::Accent, msg!("audit-but-reached-by", tool))),
        None => lack,
    }
}
