//! What the copy key copies.

use std::borrow::Cow;

use super::page::PageKind;
use super::pane::Pane;
use super::reader::Reader;
use super::scene::Scene;
use super::tree::Content;
use crate::engine::bootstrap::SpanKind;

pub fn text_to_copy(scene: &Scene, pane: &Pane, reader: &Reader) -> Option<String> {
    lost_text(scene, pane, reader).or_else(|| selected_text(scene, pane))
}

/// The stretch that the model is not sent, when the cursor is in one.
fn lost_text(scene: &Scene, pane: &Pane, reader: &Reader) -> Option<String> {
    let is_on_text = reader.is_in_use(pane) || pane.selected_node()?.text().is_some();
    let (page, byte) = reader
        .place_in_text(pane)
        .filter(|(page, _)| is_on_text && matches!(page.kind, PageKind::Written { .. }))?;
    let span = scene.file(page.file()?).map.span_at(byte)?;
    (span.kind != SpanKind::Kept).then(|| page.source[span.bytes.clone()].to_owned())
}

/// A section or file as the model gets it, and anything else as it is shown.
fn selected_text(scene: &Scene, pane: &Pane) -> Option<String> {
    let tree = &pane.tree;
    let head = pane.selected_head()?;
    let top = &tree.nodes[head];
    let secrets = scene.secrets;
    if let Content::Heading(heading) = &top.content {
        return Some(heading.text.words().to_owned());
    }
    if let (0, Some(section)) = (top.depth, top.subject.section) {
        return Some(scene.inspection.text_of(secrets, |index| index == section));
    }
    if top.is_file
        && let Some(file) = scene.inspection.injection.files.get(top.subject.file?)
        && file.is_printed()
    {
        return secrets.as_sent(file);
    }
    if top.is_file
        && let Some(text) = tree.text_of(head)
    {
        return Some(text.page.source.to_string());
    }
    let nodes = &tree.nodes[tree.subtree(head)];

    let lines: Vec<Cow<str>> = nodes.iter().map(|node| node.words().0).collect();
    Some(lines.join("\n"))
}
