//! A plan to make the files fit, and the advice that is taken from it.

use super::{Count, Message, Say, by_variant, comments_warning, list, list_if_any, msg};
use crate::analysis::config_change::shell_word;
use crate::analysis::fit::{
    Advice, AdviceStep, Budget, Headroom, Kind, Leftover, LimitChange, Move, MoveEffect, Obstacle,
    Offer, OtherLimit, Plan,
};
use crate::engine::bootstrap::Survival;
use crate::model::{SETTINGS_FILE, Setup, own_command};
use crate::rules::TOOLS;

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

pub fn undone(files: &[String]) -> Message {
    match files {
        [] => msg!("fit-already-undone"),
        _ => msg!("fit-undone", files = list(files, 6)),
    }
}

/// `--undo` and `--verify` name the workspace, since from another folder they would be about another plan.
pub fn fit_command(flag: &str, setup: &Setup) -> String {
    let folder = shell_word(&setup.workspace.to_string_lossy());
    format!("{} fit {flag} --workspace {folder}", own_command())
}

pub fn move_title(moved: &Move) -> Message {
    match (&moved.heading, moved.is_section) {
        (Some(first), true) if moved.headings.len() > 1 => {
            msg!("fit-and-more", first, more = moved.headings.len() - 1)
        }
        (Some(heading), true) => heading.message(),
        (Some(heading), false) => msg!("fit-part-of", heading),
        (None, _) => msg!("fit-no-heading"),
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

/// Why raising OpenClaw's limits does not help this file.
fn beyond_raising(file: &str, limit: OtherLimit) -> Message {
    match limit {
        OtherLimit::Fixed(limit) => msg!("fit-beyond-fixed", file, limit),
        OtherLimit::InRuntime {
            title: runtime,
            key,
        } => msg!("fit-beyond-runtime", file, runtime, key),
        OtherLimit::Window => msg!("fit-beyond-window", file),
    }
}

by_variant!("fit-offer", Offer);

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
            Self::Offered(offer) => offer.message(),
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
        if let Some(sessions) = list_if_any(&self.losing, 4) {
            sentences.push(msg!("fit-sessions-losing", sessions));
        }
        if let Some(sessions) = list_if_any(&self.shut_out, 4) {
            sentences.push(msg!("fit-sessions-shut-out", sessions, to));
        }
        if let Some(sessions) = list_if_any(&self.gaining, 4) {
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

impl AdviceStep {
    /// What to do, to be followed by its commands.
    pub fn words(&self) -> Message {
        match self {
            Self::MoveSecret { file } => msg!("step-move-secret", file),
            Self::CarryOver {
                files, overflowing, ..
            } => {
                let has_tools = files.iter().any(|file| file == TOOLS);
                let merge = has_tools.then(|| msg!("step-merge-is-public"));
                let overflow =
                    list_if_any(overflowing, 3).map(|files| msg!("step-merge-overflows", files));
                msg!("step-carry-over", files = list(files, 2))
                    .followed_by(merge.into_iter().chain(overflow))
            }
            Self::Archive {
                chars,
                files,
                needs_agent,
                resumes_promotion,
                ..
            } => {
                let files = list(files, 3);
                let step = if *needs_agent {
                    msg!("step-archive-with-agent", chars, files)
                } else {
                    msg!("step-archive", chars, files)
                };
                step.followed_by(
                    resumes_promotion.map(|limit| msg!("fit-resumes-promotion", limit)),
                )
            }
            Self::Raise {
                ends_a_cut: false, ..
            } => msg!("step-raise-for-room"),
            Self::Raise { adds, files, .. } => msg!("step-raise", adds)
                .followed_by(list_if_any(files, 3).map(|files| msg!("step-raise-ends", files))),
            Self::Choose {
                leftover, limit, ..
            } => {
                let limit = limit
                    .iter()
                    .map(|(file, limit)| beyond_raising(file, *limit));
                Message::joined(limit.chain([msg!("step-choose", leftover)]), " ")
            }
        }
    }

    pub fn command(&self) -> Option<&str> {
        match self {
            Self::CarryOver { command, .. }
            | Self::Archive { command, .. }
            | Self::Choose { command, .. } => Some(command),
            Self::MoveSecret { .. } | Self::Raise { .. } => None,
        }
    }
}

/// With its commands inside the sentence.
impl Say for AdviceStep {
    fn message(&self) -> Message {
        let commands = match (self, self.command()) {
            (Self::Raise { changes, .. }, _) => limit_changes(changes),
            (_, Some(command)) => Message::Text(format!("`{command}`")),
            (_, None) => return self.words(),
        };
        msg!("step-with-commands", words = self.words(), commands)
    }
}

impl Say for Advice {
    fn message(&self) -> Message {
        if let [only] = &self[..] {
            return only.message();
        }
        let numbered = |(number, step): (usize, &AdviceStep)| msg!("step-numbered", number, step);
        Message::joined((1..).zip(self.iter()).map(numbered), " ")
    }
}
