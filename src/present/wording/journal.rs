//! What the journal tells: who changed a file, what a turn had, and what `restore` does.

use chrono::{DateTime, Utc};

use super::{Count, Message, Say, list_if_any, msg};
use crate::analysis::config_change::shell_word;
use crate::analysis::history::{Entry, Happening, exact_time};
use crate::engine::Inspection;
use crate::model::{Author, JournalError, KeptMatch, Zone, chat_of, own_command};
use crate::store::{Cause, Restoration};

impl Say for Author {
    fn message(&self) -> Message {
        match self {
            Self::Unknown => msg!("journal-by-unknown"),
            Self::Outside => msg!("journal-by-outside"),
            Self::Agent { session, tool } => {
                msg!("journal-by-agent", session = chat_of(session), tool)
            }
        }
    }
}

impl Say for JournalError {
    fn message(&self) -> Message {
        match self {
            Self::Absent => msg!("journal-error-absent"),
            Self::TooEarly(start) => msg!("journal-error-too-early", start),
            Self::NoTurn(session) => msg!("journal-error-no-turn", session),
            Self::Unusable { path, cause } => msg!("journal-error-unusable", path, cause),
            Self::Busy(path) => msg!("journal-error-busy", path),
            Self::NewerFormat(path) => msg!("journal-error-newer", path),
            Self::LacksTrusted(file) => msg!("journal-error-lacks-trusted", file),
        }
    }
}

/// The file or the chat, and what happened.
pub fn entry_words(entry: &Entry) -> (&str, Message) {
    match &entry.what {
        Happening::Change { version, was } => {
            let ([gained, lost], by, is) = (version.lines.map(Count), &version.by, version.chars);
            let words = match (by, version.text) {
                (Author::Unknown, _) => msg!("journal-first-seen", is),
                (_, None) => msg!("journal-deleted", by),
                _ => msg!("journal-changed", was, is, gained, lost, by),
            };
            (&version.file, words)
        }
        Happening::Turn {
            session,
            earlier_alike,
            difference,
            ..
        } => {
            let mut parts = vec![msg!("journal-turns", turns = Count(earlier_alike + 1))];
            if let Some(change) = difference {
                let files = list_if_any(&change.files, 3);
                parts.extend(files.map(|files| msg!("journal-after-files", files)));
                parts.extend(change.has_other_frame.then(|| msg!("journal-after-frame")));
            }
            (chat_of(session), Message::joined(parts, ", "))
        }
    }
}

fn when((time, by): &(DateTime<Utc>, Author), zone: &Zone) -> Message {
    msg!("journal-when", time = zone.minute_of(*time), by)
}

pub fn gone_verdict(gone: &KeptMatch, phrase: Message, today: &Inspection) -> Message {
    let (file, zone) = (&gone.file, &today.setup().settings.time_zone.value);
    match &gone.taken_out {
        Some(change) => msg!("journal-taken-out", phrase, file, when = when(change, zone)),
        None => msg!(
            "journal-was-in",
            phrase,
            file,
            time = zone.minute_of(gone.time)
        ),
    }
}

pub fn restore_command(gone: &KeptMatch, today: &Inspection) -> String {
    format!(
        "{} restore {} --at {}{}",
        own_command(),
        shell_word(&gone.file),
        exact_time(gone.time),
        today.setup().flags
    )
}

/// What is wrong with the file and since when, and then what would be done.
pub fn restoration_words(one: &Restoration, zone: &Zone) -> [Message; 2] {
    let (file, lines, aside) = (&one.file, Count(one.line_count()), &one.other_file);
    let harm = match one.cause {
        Cause::Vanished | Cause::VanishedFromAgentsFile => msg!("restore-vanished", file, lines),
        Cause::ChangedByHand => msg!("restore-changed-by-hand", file),
        Cause::Dropped => msg!("restore-dropped", file),
    };
    let since = one.change.as_ref().map(|change| when(change, zone));
    let cause = since.map(|when| msg!("restore-cause", when));
    let effect = match one.cause {
        Cause::Vanished | Cause::VanishedFromAgentsFile => msg!("restore-puts-back"),
        _ if lines.0 == 0 => msg!("restore-to-trusted"),
        _ => msg!("restore-sets-aside", lines, aside),
    };
    [harm.followed_by(cause), effect]
}
