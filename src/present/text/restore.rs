//! `restore`.

use super::Sheet;
use crate::model::Setup;
use crate::present::wording::{Count, fit_command, msg, restoration_words};
use crate::present::{Styled, Tone};
use crate::store::{Cause, Restoration};
use crate::text::{is_blank, mask};

const MOST_LINES: usize = 200;

/// Each file is with whether it is left to the plugin. `command` is the one that applies it.
pub fn restore(
    out: &mut Sheet,
    files: &[(&Restoration, bool)],
    is_applied: bool,
    command: &str,
    setup: &Setup,
) {
    if files.is_empty() {
        return out.say(Tone::Good, msg!("restore-nothing"));
    }
    for (one, is_left_to_chat) in files {
        let [harm, effect] = restoration_words(one, &setup.settings.time_zone.value);
        let (file, other) = (&one.file, &one.other_file);
        out.gap().say(Tone::Strong, harm);
        if !is_applied {
            out.say(Tone::Plain, effect);
            lines(out.gap(), &one.lines);
        }
        match one.cause {
            _ if *is_left_to_chat => out.gap().say(Tone::Warn, msg!("restore-in-chat", file)),
            _ if !is_applied => {}
            Cause::ChangedByHand if !one.lines.is_empty() => {
                out.say(Tone::Good, msg!("restore-done-aside", file, other))
            }
            Cause::Vanished | Cause::ChangedByHand => {
                out.say(Tone::Good, msg!("restore-done", file))
            }
            Cause::VanishedFromAgentsFile => {
                out.say(Tone::Warn, msg!("restore-send-request", file, other));
                out.gap()
                    .command("", msg!("restore-request-put-back", file, other));
            }
            Cause::Dropped => {
                out.say(Tone::Warn, msg!("restore-send-deletion", file));
                out.gap().command("", msg!("restore-request-delete", file));
                out.gap().say(Tone::Plain, msg!("restore-then-again"));
                out.command("", command);
            }
        }
    }
    if files.iter().all(|(_, is_left_to_chat)| *is_left_to_chat) {
        return;
    }
    if !is_applied {
        out.gap().say(Tone::Plain, msg!("restore-to-apply"));
        out.command("", command);
    } else if files.iter().any(|(one, _)| !one.needs_agent()) {
        out.gap().say(Tone::Plain, msg!("restore-to-undo"));
        out.command("", fit_command("--undo", setup));
    }
}

fn lines(out: &mut Sheet, text: &str) {
    let masked = mask(text);
    let lines = Vec::from_iter(masked.lines().filter(|line| !is_blank(line)));
    for line in lines.iter().take(MOST_LINES) {
        let row = Styled::new(Tone::Dim, "  │ ").and(Tone::Plain, line);
        out.push(row.clipped(out.columns));
    }
    if lines.len() > MOST_LINES {
        let lines = Count(lines.len() - MOST_LINES);
        out.say(Tone::Dim, msg!("restore-more-lines", lines));
    }
}
