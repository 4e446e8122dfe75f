//! Extra files: those that `clawscope.toml` or the `bootstrap-extra-files` hook names.

use std::collections::HashSet;

use super::glob::{MAX_MATCHES, expand_glob};
use super::inputs::Inputs;
use crate::model::{
    Error, MisplacedFile, Misplacement, PatternFault, Result, Setup, SourceFile, Symlink,
    normalise, slashed,
};
use crate::rules::{BOOTSTRAP_NAMES, ExtraFiles};
use crate::text::trim;

const MAX_TOTAL_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct Extras {
    /// In pattern order.
    pub files: Vec<SourceFile>,
    pub misplaced: Vec<MisplacedFile>,
    pub unmatched: Vec<String>,
}

impl Extras {
    fn misplace(&mut self, path: String, cause: Misplacement) {
        self.misplaced.push(MisplacedFile { path, cause });
    }
}

pub fn extra_files(inputs: &Inputs, setup: &Setup) -> Result<Extras> {
    let Some(patterns) = &setup.settings.bootstrap.extra_patterns else {
        return Ok(Extras::default());
    };
    let folder = inputs.folder;
    let kind = inputs.rules.assembler.extra_files;
    let mut spellings = HashSet::new();
    let mut extras = Extras::default();
    let mut bytes = 0;
    let patterns = patterns.value.iter().map(|pattern| trim(pattern));
    for pattern in patterns.filter(|pattern| !pattern.is_empty()) {
        let refusal = |pattern: &str, fault| Error::Pattern {
            pattern: pattern.to_owned(),
            fault,
        };
        let absolute = normalise(&folder.path.join(pattern));
        let Ok(inside) = absolute.strip_prefix(&folder.path) else {
            extras.misplace(pattern.to_owned(), Misplacement::OutsideWorkspace);
            continue;
        };
        let inside = slashed(inside);
        let is_glob = pattern.contains(['*', '?', '{'])
            || (kind == ExtraFiles::AnyName && pattern.contains('['));
        let matches = if is_glob {
            expand_glob(folder, &inside, kind).map_err(|fault| refusal(&inside, fault))?
        } else if folder.files.probe(&absolute).is_ok() {
            vec![inside]
        } else {
            Vec::new()
        };
        if matches.is_empty() {
            extras.unmatched.push(pattern.to_owned());
        }
        for relative in matches {
            // OpenClaw tells paths apart by their spelling, so two spellings give one file twice.
            let spelling = if is_glob { &relative } else { pattern };
            if !spellings.insert(spelling.to_owned()) {
                continue;
            }
            let file = match take(inputs, &relative) {
                Ok(file) => file,
                Err(cause) => {
                    extras.misplace(relative, cause);
                    continue;
                }
            };
            if file.content.is_ok() {
                bytes += file.bytes;
            }
            if bytes > MAX_TOTAL_BYTES || extras.files.len() == MAX_MATCHES {
                let fault = PatternFault::TooMuchInAll {
                    most_files: MAX_MATCHES,
                    most_bytes: MAX_TOTAL_BYTES,
                };
                return Err(refusal(pattern, fault));
            }
            extras.files.push(file);
        }
    }
    Ok(extras)
}

fn take(inputs: &Inputs, relative: &str) -> Result<SourceFile, Misplacement> {
    let folder = inputs.folder;
    let path = folder.path.join(relative);
    let has_bootstrap_name = BOOTSTRAP_NAMES.iter().any(|name| path.ends_with(name));
    if inputs.rules.assembler.extra_files == ExtraFiles::Hook && !has_bootstrap_name {
        return Err(Misplacement::NameRejected);
    }
    if !path
        .parent()
        .is_some_and(|parent| folder.files.real(parent).starts_with(&folder.real))
    {
        return Err(Misplacement::OutsideWorkspace);
    }
    let file = folder.read(relative, inputs.rules.era);
    if file.symlink == Some(Symlink::Outside) {
        Err(Misplacement::OutsideWorkspace)
    } else {
        Ok(file)
    }
}
