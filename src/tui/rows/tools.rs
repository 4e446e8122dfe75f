//! The tools in the Tooling section, and the recorded schemas that are sent beside the prompt.

use std::sync::Arc;

use super::measure::Measure;
use super::titled;
use crate::engine::prompt::Section;
use crate::model::listed_tool;
use crate::present::wording::{AccessValue, PaneText, SectionNote};
use crate::present::{Styled, Tone};
use crate::text::Chars;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::tree::{Content, Text, Tree};

/// `words` is the text of the section. A tool's size is that of its line there.
pub fn add_tools(
    tree: &mut Tree,
    head: usize,
    scene: &Scene,
    section: &Section,
    words: &str,
    columns: usize,
) {
    let inspection = &scene.inspection;
    let whole = tree.label(
        Some(head),
        "tooling text",
        scene.styled(Tone::Dim, PaneText::WholeSection),
    );
    tree.nodes[whole].size = Some(section.chars);
    // Each tool's text is its part of this page, so that the reader shows it among the others.
    let page = Arc::new(Page::prose(Tone::Plain, words));
    let part = |bytes| {
        Content::Text(Text {
            page: page.clone(),
            bytes,
        })
    };
    tree.push(Some(whole), "tooling text/all", part(0..page.source.len()));
    let lines: Vec<_> = (1..=page.document.line_count())
        .map(|line| page.document.line(line))
        .collect();
    let tools = inspection.tools.tools.iter().enumerate();
    for (index, tool) in tools.filter(|(_, tool)| inspection.tools.offers(tool.name)) {
        let bytes = lines
            .iter()
            .find(|line| listed_tool(&page.source[(*line).clone()]) == Some(tool.name));
        let line = bytes.map_or(tool.name, |bytes| &page.source[bytes.clone()]);
        let mut measure = Measure::of_size(inspection.size(Chars::of(line), section.source));
        if tool.deferred {
            measure.state = scene.styled(Tone::Dim, AccessValue::Deferred);
        }
        let node = tree.head(
            Some(head),
            format!("tool {}", tool.name),
            Styled::new(Tone::Plain, tool.name),
            measure.laid_out(scene, columns),
        );
        tree.nodes[node].size = Some(Chars::of(line));
        tree.about(node).tool = Some(index);
        if let Some(bytes) = bytes {
            tree.push(
                Some(node),
                format!("tool {}/line", tool.name),
                part(bytes.clone()),
            );
        }
    }
}

pub fn add_schemas(tree: &mut Tree, scene: &Scene, columns: usize) {
    let schemas: Vec<_> = scene.inspection.schemas().collect();
    if schemas.is_empty() {
        return;
    }
    let title = titled(
        scene.styled(Tone::Strong, PaneText::ToolSchemas),
        scene.styled(Tone::Dim, SectionNote::Schemas(schemas.len())),
    );
    let total: Chars = schemas.iter().map(|schema| Chars::of(&schema.json)).sum();
    let measure = Measure {
        tokens: scene.tokens.as_ref().map(|tokens| tokens.tool_schemas),
        ..Measure::of_size(total)
    };
    let head = tree.head(None, "schemas", title, measure.laid_out(scene, columns));
    tree.nodes[head].size = Some(total);
    for schema in schemas {
        let size = Chars::of(&schema.json);
        let node = tree.head(
            Some(head),
            format!("schema {}", schema.name),
            Styled::new(Tone::Plain, &schema.name),
            Measure::of_size(size).laid_out(scene, columns),
        );
        tree.nodes[node].size = Some(size);
        tree.about(node).tool = scene
            .inspection
            .tools
            .tools
            .iter()
            .position(|tool| tool.name == schema.name);
        tree.prose(Some(node), Tone::Plain, &scene.shown(&schema.json));
    }
}
