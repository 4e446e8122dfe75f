//! A plan to make the files fit, and the advice that is taken from it.

use super::{Count, Message, Say, by_variant, comments_warning, list, msg};
use crate::analysis::config_change::shell_word;
use crate::analysis::fit::{
    Advice, Budget, Headroom, Kind, Leftover, LimitChange, Move, MoveEffect, Obstacle, OtherLimit,
    Plan,
};
use crate::engine::bootstrap::Survival;
use crate::model::{SETTINGS_FILE, Setup};
use crate::text::Chars;

pub fn plan_verdict(plan: &Plan) -> Message {
    let subject = match &plan.only {
        Some(file) => msg!("fit-subject-file", file),
        None => msg!("fit-subject-all"),
    };
    let spare = match plan.headroom {
        Headroom(percent @ 1..) if plan.leftovers.is_empty() => {
            Some(msg!("fit-spare", percent = usize::from(percent)))
        }
        _ => None,
    };
    let moved = plan.moved_chars();
    match (plan.fits(), plan.moves.is_empty()) {
        (true, true) => msg!("fit-nothing-to-move", subject, spare),
        (true, false) => msg!("fit-moves-suffice", moved, subject, spare),
        (false, true) => msg!("fit-nothing-safe"),
        (false, false) => msg!("fit-moves-help", moved),
    }
}

/// `--undo` and `--verify` name the workspace, since from another folder they would be about another plan.
pub fn fit_command(flag: &str, setup: &Setup) -> String {
    let folder = shell_word(&setup.workspace.to_string_lossy());
    format!("clawscope fit {flag} --workspace {folder}")
}

/// From the first and the last move of one row.
pub fn moves_title(first: &Move, last: &Move) -> Message {
    match (&first.heading, &last.heading, first.is_section) {
        (Some(first), Some(last), true) if first != last => {
            Message::Text(format!("{first} … {last}"))
        }
        (Some(heading), _, true) => heading.message(),
        (Some(heading), _, false) => msg!("fit-part-of", heading),
        (None, ..) => msg!("fit-no-heading"),
    }
}

/// Why it moves, and whether the model has it today.
pub fn move_reason(moved: &Move) -> Message {
    let kind = &moved.kind;
    match moved.survival {
        Survival::Kept => msg!("fit-reason-kept", kind),
        Survival::Partly => msg!("fit-reason-partly", kind),
        Survival::DigestOnly => msg!("fit-reason-digest", kind),
        Survival::Lost => msg!("fit-reason-lost", kind),
    }
}

pub fn cost_of_raise(adds: Chars) -> Message {
    match adds {
        Chars::ZERO => msg!("fit-adds-nothing"),
        _ => msg!("fit-adds", adds),
    }
}

/// Why raising OpenClaw's limits does not help this file.
pub fn beyond_raising(file: &str, limit: OtherLimit) -> Message {
    match limit {
        OtherLimit::Fixed(limit) => msg!("fit-beyond-fixed", file, limit),
        OtherLimit::InRuntime {
            title: runtime,
            key,
        } => msg!("fit-beyond-runtime", file, runtime, key),
        OtherLimit::Window => msg!("fit-beyond-window", file),
    }
}

impl Say for Kind {
    fn message(&self) -> Message {
        match self {
            Self::Repeated { line } => msg!("fit-kind-repeat", line),
            Self::Dated { first, last } if first.day == last.day => {
                msg!("fit-kind-log-entry", day = first.written)
            }
            Self::Dated { first, last } => msg!(
                "fit-kind-log-entries",
                first = first.written,
                last = last.written
            ),
            Self::Asked => msg!("fit-kind-asked"),
        }
    }
}

impl Say for Leftover {
    fn message(&self) -> Message {
        let (excess, obstacle) = (&self.excess, &self.obstacle);
        let is_over = excess.over_limit > 0;
        let count = Count(if is_over {
            excess.over_limit
        } else {
            excess.over_goal
        });
        let (name, amount) = match &excess.budget {
            Budget::File(file) => (file.message(), msg!("fit-characters", count)),
            Budget::Bytes(file) => (file.message(), msg!("fit-bytes", count)),
            Budget::Total => (msg!("fit-all-files"), msg!("fit-characters", count)),
        };
        if is_over {
            msg!("fit-must-go", amount, name, obstacle)
        } else {
            msg!("fit-headroom-takes", amount, name, obstacle)
        }
    }
}

impl Say for Obstacle {
    fn message(&self) -> Message {
        match self {
            Self::Unread | Self::TooLong => msg!("fit-obstacle-too-large"),
            _ => by_variant!("fit-obstacle", Obstacle, self),
        }
    }
}

impl Say for MoveEffect {
    fn message(&self) -> Message {
        let to = &self.to;
        let mut sentences = Vec::new();
        if !self.losing.is_empty() {
            let sessions = list(&self.losing, 4);
            sentences.push(msg!("fit-sessions-losing", sessions));
        }
        if !self.shut_out.is_empty() {
            let sessions = list(&self.shut_out, 4);
            sentences.push(msg!("fit-sessions-shut-out", sessions, to));
        }
        if !self.gaining.is_empty() {
            let sessions = list(&self.gaining, 4);
            sentences.push(msg!("fit-sessions-gaining", sessions, to));
        }
        if sentences.is_empty() {
            sentences.push(msg!("fit-sessions-same", to));
        }
        Message::joined(sentences, " ")
    }
}

/// For the inside of a sentence.
pub fn limit_changes(changes: &[LimitChange]) -> Message {
    let commands = list(changes, 2);
    match comments_warning(changes.iter().map(|limit| &limit.change)) {
        Some(warning) => msg!("config-change-with-warning", commands, warning),
        None => commands,
    }
}

impl Say for LimitChange {
    fn message(&self) -> Message {
        let command = self.change.message();
        if !self.in_settings_file {
            return command;
        }
        msg!(
            "fit-command-and-setting",
            command,
            key = self.kind.settings_key(),
            value = self.value.0,
            settings = SETTINGS_FILE
        )
    }
}

impl Say for Advice {
    fn message(&self) -> Message {
        let (moved, agent) = (self.moved, &self.agent_flag);
        let is_enough = self.is_archiving_enough();
        let mut sentences =
            Vec::from_iter(is_enough.then(|| msg!("fit-advice-archive", moved, agent)));
        let commands = limit_changes(&self.raise);
        sentences.extend(match self.raise.as_slice() {
            [] => None,
            _ if is_enough => Some(msg!("fit-advice-or-raise", commands)),
            _ => Some(msg!(
                "fit-advice-raise",
                commands,
                cost = cost_of_raise(self.adds)
            )),
        });
        sentences.extend(
            self.beyond
                .as_ref()
                .map(|(file, limit)| beyond_raising(file, *limit)),
        );
        if !is_enough && moved > Chars::ZERO {
            sentences.push(msg!("fit-advice-archive-too-little", moved, agent));
        }
        if let Some(leftover) = &self.leftover
            && !is_enough
            && self.raise.is_empty()
        {
            sentences.push(msg!("fit-advice-choose", leftover, agent));
        }
        Message::joined(sentences, " ")
    }
}
