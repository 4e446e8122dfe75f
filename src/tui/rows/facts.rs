//! A list of facts.

use crate::present::facts::{FACT_NAME_WIDTH, Fact};
use crate::present::{Styled, Tone};
use crate::tui::tree::Tree;

pub fn add_facts(tree: &mut Tree, parent: usize, facts: Vec<Fact>, columns: usize) {
    let room = columns.saturating_sub(2 * tree.nodes[parent].depth + 6);
    tree.lines(parent, fact_lines(facts, room));
}

/// A note that does not fit beside its fact goes below it.
pub fn fact_lines(facts: Vec<Fact>, room: usize) -> Vec<Styled> {
    let mut lines = Vec::new();
    for mut fact in facts {
        if fact.line().width() <= room {
            lines.push(fact.line());
            continue;
        }
        let note = std::mem::take(&mut fact.note);
        lines.push(fact.line());
        let indent = " ".repeat(FACT_NAME_WIDTH);
        lines.extend(Styled::paragraph_in_pane(Tone::Dim, &note, &indent, room));
    }
    lines
}
