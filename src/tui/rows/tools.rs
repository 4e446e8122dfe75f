//! The tools in the Tooling section, and the schemas that are sent beside the prompt.

use std::sync::Arc;

use super::measure::Measure;
use super::titled;
use crate::model::listed_tool;
use crate::present::wording::msg;
use crate::present::{Styled, Tone};
use crate::text::Chars;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub const SCHEMAS_KEY: &str = "schemas";

/// `words` is the text of the section, if that is known. A tool's size is that of its line there.
pub fn add_tools(tree: &mut Tree, head: usize, scene: &Scene, words: Option<&str>, columns: usize) {
    let inspection = &scene.inspection;
    // Each tool's text is its part of this page, so that the reader shows it among the others.
    let page = Arc::new(Page::prose(Tone::Plain, words.unwrap_or_default()));
    if let Some(words) = words {
        let title = scene.styled(Tone::Dim, msg!("pane-whole-section"));
        let whole = tree.label(head, "tooling text", title);
        tree.nodes[whole].size = Some(Chars::of(words));
        tree.text(whole, "tooling text/all", &page, 0..page.source.len());
    }
    let lines: Vec<_> = (1..=page.document.line_count())
        .map(|line| page.document.line(line))
        .collect();
    let tools = inspection.tools.tools.iter().enumerate();
    for (index, tool) in tools.filter(|(_, tool)| inspection.tools.offers(tool.name)) {
        let bytes = lines
            .iter()
            .find(|line| listed_tool(&page.source[(*line).clone()]) == Some(tool.name));
        let line = bytes.map_or(tool.name, |bytes| &page.source[bytes.clone()]);
        let size = words.map(|_| Chars::of(line));
        let mut measure = size.map(Measure::of_size).unwrap_or_default();
        if tool.deferred {
            measure.state = scene.styled(Tone::Dim, msg!("access-value-deferred"));
        }
        let name = Styled::new(Tone::Plain, tool.name);
        let figures = measure.laid_out(scene, columns);
        let node = tree.head(head, format!("tool {}", tool.name), name, figures);
        tree.nodes[node].size = size;
        tree.about(node).tool = Some(index);
        if let Some(bytes) = bytes {
            let key = format!("tool {}/line", tool.name);
            tree.text(node, key, &page, bytes.clone());
        }
    }
}

pub fn add_schemas(tree: &mut Tree, scene: &Scene, columns: usize) {
    let inspection = &scene.inspection;
    let weight = inspection.weight();
    if weight.schemas.is_empty() {
        return;
    }
    let note = msg!("section-note-schemas", schemas = weight.schemas.len());
    let title = titled(
        scene.styled(Tone::Strong, msg!("pane-tool-schemas")),
        scene.styled(Tone::Dim, note),
    );
    let total = weight.all_schemas();
    let measure = Measure {
        tokens: scene.tokens.as_ref().map(|tokens| tokens.tool_schemas),
        ..Measure::of_size(total)
    };
    let head = tree.head(None, SCHEMAS_KEY, title, measure.laid_out(scene, columns));
    tree.nodes[head].size = Some(total.chars);
    for (name, size) in &weight.schemas {
        let title = Styled::new(Tone::Plain, name);
        let figures = Measure::of_size(size).laid_out(scene, columns);
        let node = tree.head(head, format!("schema {name}"), title, figures);
        tree.nodes[node].size = Some(size.chars);
        let mut tools = inspection.tools.tools.iter();
        tree.about(node).tool = tools.position(|tool| tool.name == name);
        match inspection.schemas().find(|schema| schema.name == *name) {
            Some(schema) => tree.prose_as_it_is(node, Tone::Plain, &scene.shown(&schema.json)),
            None => tree.prose(node, Tone::Dim, msg!("pane-only-measured")),
        };
    }
}
