//! The audit view: everything against the four sessions, and main beside a sub-agent.

use super::{file_key, section_key, skill_key};
use crate::analysis::audit::{Audit, Gets, Row, RowKind};
use crate::engine::prompt::SectionId;
use crate::present::audit::{column_titles, not_found, place};
use crate::present::{Styled, Tone};
use crate::text::{count, mask};
use crate::tui::app::App;
use crate::tui::tree::{Link, Tree};

pub fn tree(app: &App, columns: usize) -> Tree {
    let (audit, mut tree) = (Audit::of(&app.inspection.snapshot, &app.inspection.view), Tree::default());
    if !app.sought.is_empty() {
        matches(&mut tree, &audit, &app.sought);
    }
    for (kind, title) in RowKind::ALL {
        let name = Styled::new(Tone::Strong, title).and(Tone::Dim, format!("  {}", audit.rows_of(kind).count()));
        let head = tree.head(None, title, name, column_titles());
        tree.nodes[head].starts_open = kind == RowKind::File;
        for row in audit.rows_of(kind) {
            let node =
                tree.cells(head, format!("{title} {}", row.name), Styled::new(Tone::Plain, &row.name), &row.cells);
            tree.about(node).link = Some(Link { key: key_in_prompt(&audit, row), line: None });
        }
    }
    side_by_side(&mut tree, &audit, columns);
    tree
}

fn key_in_prompt(audit: &Audit, row: &Row) -> String {
    let skill = || audit.sessions[0].skills.skills.iter().find(|skill| skill.name == row.name);
    match row.kind {
        RowKind::File => file_key(&row.name),
        RowKind::Section => section_key(&row.name),
        RowKind::Skill => skill().map(|skill| skill_key(&skill.path)).unwrap_or_default(),
        RowKind::Tool => section_key(SectionId::Tooling.title()),
    }
}

fn matches(tree: &mut Tree, audit: &Audit, sought: &str) {
    let head =
        tree.head(None, "matches", Styled::new(Tone::Strong, format!("Who gets “{}”", mask(sought))), column_titles());
    tree.nodes[head].starts_open = true;
    let found = audit.find(sought);
    if found.is_empty() {
        tree.prose(Some(head), Tone::Plain, &not_found(sought));
    }
    for (index, one) in found.iter().enumerate() {
        let node = tree.cells(head, format!("match {index}"), Styled::new(Tone::Plain, place(one)), &one.cells);
        // A match outside the files is named as its section is.
        let spot = if one.line == 0 {
            Link { key: one.path.clone(), line: None }
        } else {
            Link { key: file_key(&one.path), line: Some(one.line) }
        };
        let text = tree.line(Some(head), Styled::new(Tone::Dim, format!("  {}", one.text)));
        [node, text].into_iter().for_each(|node| tree.about(node).link = Some(spot.clone()));
    }
}

fn side_by_side(tree: &mut Tree, audit: &Audit, columns: usize) {
    let half = columns.saturating_sub(8) / 2;
    let lacking = audit.rows.iter().filter(|row| row.subagent_lacks()).count();
    let title = Styled::new(Tone::Strong, "Main").padded(half + 2).and(Tone::Dim, "│ ").and(Tone::Strong, "Sub-agent");
    let head = tree.head(
        None,
        "beside",
        title.and(Tone::Warn, format!("  lacks {}", count(lacking, "thing"))),
        Styled::default(),
    );
    tree.nodes[head].starts_open = true;
    for (kind, title) in RowKind::ALL {
        let (differing, shared): (Vec<&Row>, Vec<&Row>) =
            (audit.rows_of(kind).filter(|row| row.cells[0].gets != Gets::None || row.cells[2].gets != Gets::None))
                .partition(|row| kind == RowKind::File || row.cells[0].gets == Gets::None || row.subagent_lacks());
        let both = |left: Styled, right: Styled| left.padded(half).and(Tone::Dim, "│ ").then(right);
        let caption = Styled::new(
            Tone::Dim,
            if shared.is_empty() { title.into() } else { format!("{title}: {} in common", shared.len()) },
        );
        tree.line(Some(head), both(caption, Styled::default()));
        for row in differing {
            let [main, subagent] = [&row.cells[0], &row.cells[2]].map(|cell| match cell.gets {
                Gets::None if cell.reachable_by.is_empty() => Styled::new(Tone::Warn, format!("  ✗ {}", cell.label)),
                Gets::None => Styled::new(Tone::Warn, format!("  ✗ {}", cell.label))
                    .and(Tone::Accent, format!(", but {} reaches it", cell.reachable_by[0])),
                _ => Styled::new(Tone::Plain, format!("  {}", row.name))
                    .against(Styled::new(Tone::Dim, format!("{} ", cell.label)), half),
            });
            tree.line(Some(head), both(main, subagent));
        }
    }
}
