//! A list of facts.

use crate::present::facts::{FACT_NAME_WIDTH, Fact};
use crate::present::{Styled, Tone};
use crate::tui::tree::Tree;

/// A note that does not fit beside its fact goes below it.
pub fn add_facts(tree: &mut Tree, parent: usize, facts: Vec<Fact>, columns: usize) {
    let room = columns.saturating_sub(2 * tree.nodes[parent].depth + 6);
    for mut fact in facts {
        if fact.line().width() <= room {
            tree.line(Some(parent), fact.line());
            continue;
        }
        let note = std::mem::take(&mut fact.note);
        tree.line(Some(parent), fact.line());
        for line in Styled::paragraph(Tone::Dim, &note, &" ".repeat(FACT_NAME_WIDTH), room) {
            tree.line(Some(parent), line);
        }
    }
}
