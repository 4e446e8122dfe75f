//! The answer of `can`.

use super::Typesetting;
use crate::engine::access::{Answer, Ruling, Verdict};
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::Say;
use crate::text::mask;

const VERDICT_WIDTH: usize = 8;

pub fn answer(answer: &Answer, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let rule = |ruling: &Ruling| mask(&ruling.rule.say(language)).into_owned();
    let mut lines = labelled(
        "",
        answer.ruling.verdict,
        Tone::Plain,
        &rule(&answer.ruling),
        setting,
    );
    if answer.segments.len() > 1 {
        let indent = " ".repeat(VERDICT_WIDTH + 2);
        for segment in &answer.segments {
            lines.extend(labelled(
                "  ",
                segment.ruling.verdict,
                Tone::Strong,
                &mask(&segment.text),
                setting,
            ));
            lines.extend(Styled::paragraph(
                Tone::Plain,
                &rule(&segment.ruling),
                &indent,
                columns,
            ));
        }
    }
    let doubts: Vec<String> = answer
        .doubts
        .iter()
        .map(|doubt| doubt.say(language))
        .collect();
    lines.extend(Styled::paragraph(Tone::Dim, &doubts.join(" "), "", columns));
    lines
}

/// Text that wraps to the right of its verdict.
fn labelled(
    indent: &str,
    verdict: Verdict,
    tone: Tone,
    text: &str,
    setting: Typesetting,
) -> Vec<Styled> {
    let room = setting.columns.saturating_sub(indent.len() + VERDICT_WIDTH);
    let mut label = verdict.say(setting.language);
    let mut lines = Vec::new();
    for line in Styled::paragraph(tone, text, "", room) {
        lines.push(
            Styled::new(verdict.tone(), format!("{indent}{label:<VERDICT_WIDTH$}")).then(line),
        );
        label.clear();
    }
    lines
}
