//! The text that is sent on some turns, outside the prompt.

use crate::engine::occasional::{OccasionalText, TextOrigin};
use crate::engine::prompt::Secrets;
use crate::present::wording::{AuditText, Say};
use crate::present::{Styled, Tone, Toned};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::{Text, Tree};

pub fn occasional_key(origin: &TextOrigin) -> String {
    format!("occasional {origin:?}")
}

pub fn add_occasional(tree: &mut Tree, scene: &Scene) {
    let texts = OccasionalText::all_of(&scene.inspection.snapshot);
    if texts.is_empty() {
        return;
    }
    let total: Chars = texts.iter().map(OccasionalText::sent_chars).sum();
    let title = scene
        .styled(Tone::Strong, AuditText::SomeTurns)
        .and(Tone::Dim, format!("  {}", texts.len()));
    let head = tree.head(
        None,
        "occasional",
        title,
        Styled::new(Tone::Plain, total.to_string()),
    );
    for text in &texts {
        let name = Styled::new(Tone::Plain, text.origin.say(scene.language))
            .and(Tone::Dim, format!("  {}", scene.say(text.occasion)));
        let key = occasional_key(&text.origin);
        let node = tree.head(
            Some(head),
            &key,
            name,
            Styled::new(text.tone(), text.say(scene.language)),
        );
        let first_line = text.line_at(text.sent.first().map_or(0, |bytes| bytes.start));
        tree.about(node).editable =
            (text.origin != TextOrigin::Database).then(|| (text.path.clone(), first_line));
        let source = match scene.secrets {
            Secrets::Masked => text.document.masked(),
            Secrets::Shown => text.document.text(),
        };
        for bytes in &text.sent {
            let digits = Chars(text.document.line_count()).digits().max(3);
            let is_file = matches!(text.origin, TextOrigin::File(_));
            let numbering = is_file.then(|| (text.line_at(bytes.start), digits));
            tree.text(
                node,
                format!("{key}/text"),
                Text {
                    source: source.clone(),
                    bytes: bytes.clone(),
                    tone: Tone::Plain,
                    numbering,
                },
            );
        }
    }
}
