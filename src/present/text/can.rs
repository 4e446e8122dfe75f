//! The answer of `can`.

use super::Typesetting;
use crate::engine::access::{Answer, Ruling, Verdict};
use crate::model::Caveat;
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{Language, Say, msg};
use crate::text::{flush_left, width};

pub fn answer(answer: &Answer, caveats: &[Caveat], setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let rule = |ruling: &Ruling| ruling.rule.say(language);
    // A caveat about this setup stands beside the verdict, where it cannot be missed.
    let (routine, weighty): (Vec<&Caveat>, Vec<&Caveat>) =
        caveats.iter().partition(|caveat| caveat.is_routine());
    let words = |caveats: Vec<&Caveat>| -> String {
        let sentences: Vec<String> = caveats.iter().map(|caveat| caveat.say(language)).collect();
        sentences.join(" ")
    };
    let mut reason = rule(&answer.ruling);
    if !weighty.is_empty() {
        reason = msg!("command-in-caveat", reason, caveats = words(weighty)).say(language);
    }
    let mut lines = labelled("", answer.ruling.verdict, Tone::Plain, &reason, setting);
    if answer.segments.len() > 1 {
        let indent = " ".repeat(verdict_width(language) + 2);
        for segment in &answer.segments {
            lines.extend(labelled(
                "  ",
                segment.ruling.verdict,
                Tone::Strong,
                &segment.text,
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

    lines.extend(Styled::paragraph(Tone::Dim, &words(routine), "", columns));
    lines
}

fn verdict_width(language: Language) -> usize {
    width(&Verdict::Unknown.say(language)) + 1
}

/// Text that wraps to the right of its verdict.
fn labelled(
    indent: &str,
    verdict: Verdict,
    tone: Tone,
    text: &str,
    setting: Typesetting,
) -> Vec<Styled> {
    let verdict_width = verdict_width(setting.language);
    let room = setting.columns.saturating_sub(indent.len() + verdict_width);
    let mut label = verdict.say(setting.language);
    let mut lines = Vec::new();
    for line in Styled::paragraph(tone, text, "", room) {
        lines.push(
            Styled::new(
                verdict.tone(),
                indent.to_owned() + &flush_left(&label, verdict_width),
            )
            .then(line),
        );
        label.clear();
    }
    lines
}
