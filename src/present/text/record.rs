//! What `record` says at the end.

use std::path::Path;

use crate::analysis::real_prompt::difference::Difference;
use crate::engine::Inspection;
use crate::present::styled::Styled;
use crate::present::tone::Tone;
use crate::present::wording::{Count, Language, Say, msg};
use crate::record::{Omission, Verification};

pub fn recorded(
    real: &Inspection,
    schemas: usize,
    path: &Path,
    left_out: &[Omission],
    language: Language,
) -> Vec<Styled> {
    let setup = real.setup();
    let done = msg!(
        "record-recorded",
        session = real.session.to_string(),
        release = setup.release.name,
        schemas,
        path = setup.places.abbreviate(path)
    );
    let left_out: Vec<String> = left_out
        .iter()
        .map(|omission| omission.say(language))
        .collect();
    vec![
        Styled::new(Tone::Plain, done.say(language)),
        Styled::new(Tone::Dim, format!("  {}", left_out.join(" "))),
    ]
}

pub fn verified(real: &Inspection, verification: &Verification, language: Language) -> Vec<Styled> {
    let mut lines = Vec::new();
    for Difference { is_real, line, .. } in &verification.differences {
        let sign = if *is_real {
            Styled::new(Tone::Good, "+ ")
        } else {
            Styled::new(Tone::Bad, "- ")
        };
        lines.push(sign.and(Tone::Plain, line));
    }

    let release = real.snapshot.release();
    let install = release.install.as_ref();
    let installed = &install
        .map(|install| install.version.to_string())
        .unwrap_or_default();
    let (tone, verdict, detail) = if lines.is_empty() {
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
            lines = lines.len(),
            release = release.name,
            installed
        );
        (Tone::Bad, msg!("record-differs"), detail)
    };
    let mut detail = format!(": {}", detail.say(language));
    if real.snapshot.settings().bootstrap.extra_patterns.is_some() {
        detail += &format!("; {}", msg!("record-extras-left-out").say(language));
    }
    lines.push(Styled::new(tone, verdict.say(language)).and(Tone::Plain, detail));
    lines
}
