//! The text that is sent on some turns, outside the prompt.

use super::measure::Measure;
use super::titled;
use crate::engine::bootstrap::{FileState, Status};
use crate::engine::occasional::{OccasionalText, TextOrigin};

use crate::present::wording::{Say, msg};
use crate::present::{Styled, Tone, Toned};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub fn occasional_key(origin: &TextOrigin) -> String {
    format!("occasional {origin:?}")
}

pub fn add_occasional(tree: &mut Tree, scene: &Scene, columns: usize) {
    let texts = OccasionalText::all_of(&scene.inspection.snapshot);
    if texts.is_empty() {
        return;
    }
    let total: Chars = texts.iter().map(OccasionalText::sent_chars).sum();
    let title = titled(
        scene.styled(Tone::Strong, msg!("audit-some-turns")),
        Styled::new(Tone::Dim, texts.len().to_string()),
    );
    let figures = Measure::of_size(total).laid_out(scene, columns);
    let head = tree.head(None, "occasional", title, figures);
    for text in &texts {
        let mut measure = Measure::of_size(text.sent_chars());
        if text.is_cut() {
            measure.state = scene.styled(text.tone(), FileState::Is(Status::Cut));
        }
        let name = Styled::new(Tone::Plain, text.origin.say(scene.language));
        let figures = measure.laid_out(scene, columns);
        let node = tree.head(head, occasional_key(&text.origin), name, figures);
        tree.nodes[node].size = Some(text.sent_chars());
        let first_line = text.line_at(text.sent.first().map_or(0, |bytes| bytes.start));
        tree.about(node).editable =
            (text.origin != TextOrigin::Database).then(|| (text.path.clone(), first_line));
        let source = scene.secrets.as_written(&text.document);
        let when = msg!("audit-sent-when", occasion = text.occasion, size = text);
        let mut paragraphs = vec![scene.say(when)];
        for bytes in &text.sent {
            paragraphs.push(source[bytes.clone()].to_owned());
        }
        tree.prose_as_it_is(node, Tone::Plain, &paragraphs.join("\n\n"));
    }
}
