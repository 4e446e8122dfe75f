//! The Audit view: everything against each session, and main beside a sub-agent.

use super::{Panel, PanelPlace, TabView};
use crate::analysis::audit::{Audit, AuditRow, Found, MatchPlace, RowKind};
use crate::model::{SectionId, Session};
use crate::present::text::audit::column_titles;
use crate::present::wording::{AuditText, CellLabel, KeyHint, Say, TabName};
use crate::present::{Styled, Tone};
use crate::text::mask;
use crate::tui::action::{Action, Question};
use crate::tui::pane::Pane;
use crate::tui::rows::{file_key, section_key, skill_key};
use crate::tui::scene::Scene;
use crate::tui::tree::{Content, Link, Tree};

#[derive(Default)]
pub struct AuditView {
    /// The text that it is asked about, if any.
    sought: String,
}

impl TabView for AuditView {
    fn name(&self) -> TabName {
        TabName::Audit
    }

    fn hints(&self) -> &'static [KeyHint] {
        &[KeyHint::Session, KeyHint::GoThere]
    }

    fn interpret(&self, action: Action, pane: &Pane) -> Action {
        match action {
            Action::Ask(Question::Search) => Action::Ask(Question::Find),
            Action::Choose => Action::ChooseAs(Session::ALL[pane.column]),
            other => other,
        }
    }

    fn answer(&mut self, question: Question, text: &str) -> Option<usize> {
        if question != Question::Find {
            return None;
        }
        self.sought = text.to_owned();
        Some(1)
    }

    fn forget_answer(&mut self) {
        self.sought.clear();
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let audit = Audit::of(&scene.inspection.snapshot, &scene.inspection.view);
        let mut tree = Tree::default();
        if !self.sought.is_empty() {
            add_matches(&mut tree, scene, &audit, &self.sought);
        }
        for kind in RowKind::ALL {
            let count = audit.rows_of(kind).count();
            let title = scene
                .styled(Tone::Strong, kind)
                .and(Tone::Dim, format!("  {count}"));
            let head = tree.head(None, format!("{kind:?}"), title, column_titles());
            tree.nodes[head].starts_open = kind == RowKind::File;
            for row in audit.rows_of(kind) {
                let name = Styled::new(Tone::Plain, &row.name);
                let node = tree.cells(head, format!("{kind:?} {}", row.name), name, &row.cells);
                tree.about(node).link = Some(Link::to(key_in_prompt(&audit, row)));
            }
        }
        add_side_by_side(&mut tree, scene, &audit, columns);
        tree
    }

    fn panel_place(&self) -> Option<PanelPlace> {
        Some(PanelPlace::Below)
    }

    fn panel(&self, scene: &Scene, pane: &Pane, columns: usize) -> Panel {
        let setting = scene.typesetting(columns);
        match pane.selected().map(|(_, node)| &node.content) {
            Some(Content::Cells { name, cells }) => {
                let cell = &cells[pane.column];
                Panel {
                    title: format!("{} · {}", name.plain(), cell.session),
                    lines: setting.paragraph(Tone::Plain, cell),
                }
            }
            _ => Panel {
                title: scene.say(AuditText::Why),
                lines: setting.paragraph(Tone::Dim, &AuditText::SelectACell),
            },
        }
    }
}

fn key_in_prompt(audit: &Audit, row: &AuditRow) -> String {
    match row.kind {
        RowKind::File => file_key(&row.name),
        RowKind::Section => section_key(&row.name),
        RowKind::Skill => {
            let mut skills = audit.session(Session::Main).skills.skills.iter();
            let skill = skills.find(|skill| skill.name == row.name);
            skill
                .map(|skill| skill_key(&skill.path))
                .unwrap_or_default()
        }
        RowKind::Tool => section_key(SectionId::Tooling.title()),
    }
}

fn add_matches(tree: &mut Tree, scene: &Scene, audit: &Audit, sought: &str) {
    let masked = mask(sought);
    let title = scene.styled(Tone::Strong, AuditText::WhoGets(&masked));
    let head = tree.open_head(None, "matches", title, column_titles());
    let Found { matches, doubts } = audit.find(sought);
    for doubt in &doubts {
        tree.prose(Some(head), Tone::Accent, &doubt.say(scene.language));
    }
    if matches.is_empty() {
        tree.prose(
            Some(head),
            Tone::Plain,
            &scene.say(AuditText::NotFound {
                text: &masked,
                is_sure: doubts.is_empty(),
            }),
        );
    }
    for (index, found) in matches.iter().enumerate() {
        let link = match &found.place {
            MatchPlace::File { path, line } => Link {
                key: file_key(path),
                line: Some(*line),
            },
            MatchPlace::Section(id) => Link::to(section_key(id.title())),
        };
        let place = Styled::new(Tone::Plain, found.place.say(scene.language));
        let cells = tree.cells(head, format!("match {index}"), place, &found.cells);
        tree.about(cells).link = Some(link.clone());
        let text = tree.line(
            Some(head),
            Styled::new(Tone::Dim, format!("  {}", found.text)),
        );
        tree.about(text).link = Some(link);
    }
}

fn add_side_by_side(tree: &mut Tree, scene: &Scene, audit: &Audit, columns: usize) {
    let half = columns.saturating_sub(8) / 2;
    let lacking = audit.rows.iter().filter(|row| row.subagent_lacks()).count();
    let title = scene
        .styled(Tone::Strong, AuditText::Main)
        .padded(half + 2)
        .and(Tone::Dim, "│ ")
        .then(scene.styled(Tone::Strong, AuditText::Subagent))
        .and(
            Tone::Warn,
            format!("  {}", scene.say(AuditText::Lacks(lacking))),
        );
    let head = tree.open_head(None, "beside", title, Styled::default());
    let both = |left: Styled, right: Styled| left.padded(half).and(Tone::Dim, "│ ").then(right);

    for kind in RowKind::ALL {
        let given = audit
            .rows_of(kind)
            .filter(|row| row.reaches(Session::Main) || row.reaches(Session::Subagent));
        // Files are few and matter most, so all of them are listed.
        let is_listed = |row: &&AuditRow| {
            kind == RowKind::File || row.reaches(Session::Main) != row.reaches(Session::Subagent)
        };
        let (listed, shared): (Vec<&AuditRow>, Vec<&AuditRow>) = given.partition(is_listed);
        let caption = if shared.is_empty() {
            scene.styled(Tone::Dim, kind)
        } else {
            scene.styled(Tone::Dim, AuditText::InCommon(kind, shared.len()))
        };
        tree.line(Some(head), both(caption, Styled::default()));
        for row in listed {
            let side = |session| one_side(scene, row, session, half);
            tree.line(
                Some(head),
                both(side(Session::Main), side(Session::Subagent)),
            );
        }
    }
}

fn one_side(scene: &Scene, row: &AuditRow, session: Session, columns: usize) -> Styled {
    let cell = row.cell(session);
    let label = scene.say(CellLabel(cell));
    if row.reaches(session) {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        return name.against(Styled::new(Tone::Dim, format!("{label} ")), columns);
    }
    let lack = Styled::new(Tone::Warn, format!("  ✗ {label}"));
    match cell.reachable_by().first() {
        Some(tool) => lack.then(scene.styled(Tone::Accent, AuditText::ButReachedBy(tool))),
        None => lack,
    }
}
