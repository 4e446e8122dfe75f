//! What the commands say around their answers.

use super::{Count, Message, by_variant, list, msg};
use crate::model::{Severity, short_revision};

pub fn at_revision(revision: &str) -> Message {
    msg!("command-at", revision = short_revision(revision))
}

/// `findings` has how many there are of each severity that has any.
pub fn check_tally(findings: &[(Severity, usize)], caveats: usize) -> Message {
    if findings.is_empty() {
        return msg!("check-no-findings", count = Count(caveats));
    }
    let counted = |&(severity, count): &(Severity, usize)| match severity {
        Severity::Error => msg!("check-errors", count = Count(count)),
        Severity::Warning => msg!("check-warnings", count = Count(count)),
        Severity::Note => msg!("check-notes", count = Count(count)),
    };
    let caveats = (caveats > 0).then(|| msg!("check-caveats", count = Count(caveats)));
    list(findings.iter().map(counted).chain(caveats), 4)
}

by_variant!("severity", Severity);
