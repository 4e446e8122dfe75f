//! The last real turn, and how it differs from the prediction.

use super::{Message, Say, msg};
use crate::engine::Inspection;
use crate::model::TurnDifference;
use crate::rules::{MEMORY, USER};

/// `None` if there is no turn, or too much has changed since to tell.
pub fn last_turn_note(inspection: &Inspection) -> Option<Message> {
    let turn = inspection.turn().last_real()?;
    let zone = &inspection.snapshot.settings().time_zone.value;
    let time = zone.minute_of(turn.at);
    Some(if turn.agrees()? {
        msg!("last-turn-agrees", time)
    } else {
        msg!("last-turn-differs", time)
    })
}

pub fn likely_cause(difference: &TurnDifference) -> Message {
    match difference {
        TurnDifference::Limit { kind, .. } => {
            msg!("last-turn-limit-cause", key = kind.config_key())
        }
        TurnDifference::FileLeftOut { file } if [MEMORY, USER].contains(&file.as_str()) => {
            msg!("last-turn-memory-cause")
        }
        TurnDifference::FileChanged { .. } => msg!("last-turn-changed-cause"),
        _ => msg!("last-turn-other-cause"),
    }
}

impl Say for TurnDifference {
    fn message(&self) -> Message {
        match self {
            Self::Limit {
                kind,
                seen,
                predicted,
            } => msg!("last-turn-limit", kind, seen, predicted),
            Self::FileLeftOut { file } => msg!("last-turn-file-left-out", file),
            Self::FileAdded { file } => msg!("last-turn-file-added", file),
            Self::FileChanged {
                file,
                seen,
                on_disk,
                ..
            } => msg!("last-turn-file-changed", file, seen, on_disk),
            Self::FileShare {
                file,
                seen,
                predicted,
            } => msg!("last-turn-file-share", file, seen, predicted),
            Self::SkillLeftOut { skill } => msg!("last-turn-skill-left-out", skill),
            Self::SkillAdded { skill } => msg!("last-turn-skill-added", skill),
            Self::ToolAdded { tool } => msg!("last-turn-tool-added", tool),
        }
    }
}
