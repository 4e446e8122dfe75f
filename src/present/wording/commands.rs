//! What the commands say around their answers.

use super::{Count, Message, Say, by_variant, list_of, msg};
use crate::model::{Severity, short_revision};

pub fn at_revision(revision: &str) -> Message {
    msg!("command-at", revision = short_revision(revision))
}

/// `findings` has how many there are of each severity that has any.
pub fn check_tally(findings: &[(Severity, usize)], doubts: usize) -> Message {
    if findings.is_empty() {
        return msg!("check-no-findings", count = Count(doubts));
    }
    let counted = |&(severity, count): &(Severity, usize)| match severity {
        Severity::Error => msg!("check-errors", count = Count(count)),
        Severity::Warning => msg!("check-warnings", count = Count(count)),
        Severity::Note => msg!("check-notes", count = Count(count)),
    };
    let doubts = (doubts > 0).then(|| msg!("check-doubts", count = Count(doubts)));
    list_of(findings.iter().map(counted).chain(doubts), 4)
}

by_variant!("severity", Severity);
