//! `diff` as text: a summary by file and heading, then the lines.

use super::Sheet;
use crate::analysis::audit::{Change, ChatChange, RowKind};
use crate::analysis::diff::{ChangedLine, Diff, FileDiff, LineCounts, NameDiff};
use crate::engine::bootstrap::FileState;
use crate::model::Session;
use crate::present::wording::{
    Count, Language, Say, list, list_if_any, msg, section_title, standing_changes,
};
use crate::present::{Styled, Tone};

/// `before` and `after` name the two sides.
pub fn diff(out: &mut Sheet, diff: &Diff, before: impl Say, after: impl Say) {
    if diff.is_empty() {
        return out.line(Tone::Plain, msg!("diff-no-difference", before, after));
    }
    out.line(Tone::Strong, msg!("diff-heading", before, after));
    changes(out.gap(), diff);
}

/// What another config changes for some of an agent's chats.
pub fn chat_change(out: &mut Sheet, agent: &str, one: &ChatChange) {
    let chats = list(&one.chats, 8);
    match &one.change {
        Change::Added if one.session == Session::Main => {
            out.say(Tone::Warn, msg!("diff-owner-added", agent, chats))
        }
        Change::Added => out.say(Tone::Warn, msg!("diff-chats-added", agent, chats)),
        Change::Removed => out.say(Tone::Warn, msg!("diff-chats-removed", agent, chats)),
        Change::Altered(altered) => {
            let mut who = msg!("diff-session-of", agent, session = one.session.to_string());
            if let Some(details) = list_if_any(&one.chats, 4) {
                who = msg!("chats-with-details", name = who, details);
            }
            out.say(Tone::Strong, msg!("diff-changes-for", who));
            for line in standing_changes(&altered.1) {
                out.say(Tone::Warn, line);
            }
            changes(out, &altered.0);
        }
    }
}

fn changes(out: &mut Sheet, diff: &Diff) {
    diff.files.iter().for_each(|file| summary(out, file));
    names(out, RowKind::Skill, &diff.skills);
    names(out, RowKind::Tool, &diff.tools);
    for file in &diff.files {
        out.gap().line(Tone::Strong, format!("--- {}", file.name));
        out.extend(file.lines.iter().map(changed_line));
    }
}

fn summary(out: &mut Sheet, file: &FileDiff) {
    let language = out.language;
    let word = |state: Option<FileState>| match state {
        Some(state) => state.say(language).to_lowercase(),
        None => msg!("diff-absent").say(language),
    };
    let states = match file.states {
        [was, is] if was == is => format!("  {}", word(is)),
        [was, is] => format!("  {} → {}", word(was), word(is)),
    };
    let name = Styled::new(Tone::Strong, &file.name).and(Tone::Plain, states);
    out.push(name.then(change(file.total(), language)));
    for (heading, counts) in file.by_heading() {
        let title = format!("  {}", section_title(heading).say(language));
        let title = Styled::new(Tone::Plain, title).padded(40);
        out.push(title.then(change(counts, language)));
    }
}

fn change(counts: LineCounts, language: Language) -> Styled {
    let part = |sign: char, lines: usize| {
        let words = msg!("diff-lines", lines = Count(lines)).say(language);
        String::from_iter((lines > 0).then(|| format!("  {sign}{words}")))
    };
    Styled::new(Tone::Bad, part('-', counts.lost)).and(Tone::Good, part('+', counts.gained))
}

fn changed_line(line: &ChangedLine) -> Styled {
    let sign = if line.is_gained {
        Styled::new(Tone::Good, "+")
    } else {
        Styled::new(Tone::Bad, "-")
    };
    let number = line.line.map_or(String::new(), |number| number.to_string());
    sign.and(Tone::Dim, format!("{number:>5} │ "))
        .and(Tone::Plain, &line.text)
}

fn names(out: &mut Sheet, kind: RowKind, diff: &NameDiff) {
    let changed = msg!("diff-described-differently");
    for (tone, label, names) in [
        (Tone::Bad, msg!("diff-lost"), &diff.lost),
        (Tone::Good, msg!("diff-gained"), &diff.gained),
        (Tone::Warn, changed, &diff.changed),
    ] {
        if !names.is_empty() {
            let label = format!(" {}: ", label.say(out.language));
            let head = out.styled(Tone::Strong, kind).and(tone, label);
            out.push(head.then(out.styled(Tone::Plain, list(names, 60))));
        }
    }
}
