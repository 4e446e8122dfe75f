//! What `record` says at the end.

use std::path::Path;

use super::Sheet;
use crate::engine::Inspection;
use crate::present::wording::{Count, Message, Say, msg};
use crate::present::{Styled, Tone};
use crate::record::{Omission, Verification};

pub fn recorded(
    out: &mut Sheet,
    real: &Inspection,
    schemas: usize,
    path: &Path,
    left_out: &[Omission],
) {
    let setup = real.setup();
    let done = msg!(
        "record-recorded",
        session = real.session.to_string(),
        release = setup.release.name,
        schemas,
        path = setup.places.abbreviate(path)
    );
    let left_out = Message::joined(left_out, " ").say(out.language);
    out.line(Tone::Plain, done);
    out.line(Tone::Dim, format!("  {left_out}"));
}

pub fn verified(out: &mut Sheet, real: &Inspection, verification: &Verification) {
    for difference in &verification.differences {
        let sign = if difference.is_real {
            Styled::new(Tone::Good, "+ ")
        } else {
            Styled::new(Tone::Bad, "- ")
        };
        out.push(sign.and(Tone::Plain, &difference.line));
    }

    let release = real.snapshot.release();
    let installed = release.install.as_ref().map(|install| &install.version);
    let lines = verification.differences.len();
    let (tone, verdict, detail) = if lines == 0 {
        let detail = msg!(
            "record-agrees",
            installed,
            session = real.session.to_string(),
            files = Count(verification.files),
            skills = Count(verification.skills)
        );
        (Tone::Good, msg!("record-ok"), detail)
    } else {
        let detail = msg!(
            "record-difference",
            lines,
            release = release.name,
            installed
        );
        (Tone::Bad, msg!("record-differs"), detail)
    };
    let mut detail = format!(": {}", detail.say(out.language));
    if real.snapshot.settings().bootstrap.extra_patterns.is_some() {
        detail += &format!("; {}", msg!("record-extras-left-out").say(out.language));
    }
    out.push(out.styled(tone, verdict).and(Tone::Plain, detail));
}
