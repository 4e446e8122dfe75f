//! Each view builds a tree from the state. A file per view.

mod access;
mod audit;
mod file;
mod findings;
mod prompt;
mod skills;

use std::borrow::Cow;

use super::app::{App, Tab};
use super::tree::Tree;
use crate::engine::prompt::Secrets;
use crate::present::access::Fact;
use crate::present::{Styled, Tone};
use crate::text::mask;

pub fn build(app: &App, width: usize) -> Tree {
    match app.tab {
        Tab::Prompt => prompt::tree(app, width),
        Tab::Audit => audit::tree(app, width),
        Tab::Access => access::tree(app, width),
        Tab::Findings => findings::tree(app),
    }
}

/// The keys of the prompt view, which the other views link to.
pub fn section_key(title: &str) -> String {
    format!("section {title}")
}

fn file_key(relative: &str) -> String {
    format!("file {relative}")
}

fn skill_key(path: &std::path::Path) -> String {
    format!("skill {}", path.display())
}

impl App {
    fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.secrets == Secrets::Masked { mask(text) } else { text.into() }
    }
}

impl Tree {
    /// A note that does not fit beside its fact goes below it.
    fn facts(&mut self, parent: usize, facts: Vec<Fact>, width: usize) {
        let room = width.saturating_sub(2 * self.nodes[parent].depth + 6);
        for fact in facts {
            if fact.line().width() <= room {
                self.line(Some(parent), fact.line());
                continue;
            }
            self.line(Some(parent), Fact { note: String::new(), value: fact.value.clone(), ..fact }.line());
            for line in Styled::paragraph(Tone::Dim, &fact.note, &" ".repeat(18), room) {
                self.line(Some(parent), line);
            }
        }
    }
}
