//! The answer of `can`.

use super::Sheet;
use crate::analysis::audit::ChatTurn;
use crate::engine::access::{Answer, Ruling, Verdict};
use crate::model::Caveat;
use crate::present::wording::{Message, Say, msg};
use crate::present::{Styled, Tone, Toned};
use crate::text::{flush_left, width};

pub fn answer(out: &mut Sheet, answer: &Answer, caveats: &[Caveat]) {
    // A caveat about this setup stands beside the verdict, where it cannot be missed.
    let (routine, weighty): (Vec<&Caveat>, Vec<&Caveat>) =
        caveats.iter().partition(|caveat| caveat.is_routine());
    let mut reason = answer.ruling.rule.message();
    if !weighty.is_empty() {
        let caveats = Message::joined(weighty, " ");
        reason = msg!("command-in-caveat", reason, caveats);
    }
    let language = out.language;
    let column = width(&Verdict::Unknown.say(language)) + 1;
    let label = |indent: &str, Ruling { verdict, .. }: &Ruling| {
        let word = flush_left(&verdict.say(language), column);
        Styled::new(verdict.tone(), format!("{indent}{word}"))
    };
    out.hanging(label("", &answer.ruling), Tone::Plain, reason);
    if answer.segments.len() > 1 {
        for segment in &answer.segments {
            out.hanging(label("  ", &segment.ruling), Tone::Strong, &segment.text);
            out.indented(&" ".repeat(column + 2), Tone::Plain, &segment.ruling.rule);
        }
    }
    out.say(Tone::Dim, Message::joined(routine, " "));
}

pub fn by_chat(out: &mut Sheet, rulings: &[(&ChatTurn, Ruling)]) {
    let column = width(&Verdict::Unknown.say(out.language)) + 1;
    for (chats, Ruling { verdict, rule }) in rulings {
        let word = out.styled(verdict.tone(), verdict).padded(column);
        let answer = msg!("chats-answer-in", chats, answer = rule);
        let label = Styled::new(Tone::Plain, "  ").then(word);
        out.hanging(label, Tone::Plain, answer);
    }
}
