//! Extra files: those that the settings or the `bootstrap-extra-files` hook name.

use std::collections::HashSet;

use super::config::Config;
use super::disk::real;
use super::files::{Folder, MisplacedFile, Misplacement, SourceFile, Symlink};
use super::settings::Settings;
use super::target::normalise;
use super::{Sourced, glob};
use crate::model::error::{Result, fail};
use crate::rules::{BOOTSTRAP_NAMES, Rules};

pub const EXTRAS_HOOK: &str = "bootstrap-extra-files";
const MAX_TOTAL_BYTES: u64 = 64 << 20;

pub fn patterns(config: &Config, settings: &Settings, rules: &Rules) -> Option<Sourced<Vec<String>>> {
    settings.sourced("extra_files", &settings.written.extra_files).or_else(|| {
        let (hooks, hook) =
            (config.at("hooks.internal.enabled"), config.at("hooks.internal.entries").child(EXTRAS_HOOK));
        let is_off =
            hooks.is_false() || hook.at("enabled").is_false() || (rules.era.hooks_need_enabling && !hooks.is_true());
        let list = ["paths", "patterns", "files"]
            .map(|name| hook.at(name))
            .into_iter()
            .find(|list| !list.texts().is_empty())?;
        (!is_off).then(|| list.sourced(list.texts().into_iter().map(str::to_owned).collect()))
    })
}

/// The files in pattern order. Those that cannot be taken are added to `misplaced`.
pub fn read(
    folder: &Folder,
    patterns: &[String],
    rules: &Rules,
    misplaced: &mut Vec<MisplacedFile>,
) -> Result<Vec<SourceFile>> {
    let (mut spellings, mut files, mut bytes) = (HashSet::new(), Vec::new(), 0);
    for pattern in patterns.iter().map(|pattern| crate::text::trim(pattern)).filter(|pattern| !pattern.is_empty()) {
        let inside = normalise(&folder.path.join(pattern));
        let Ok(inside) = inside.strip_prefix(folder.path) else {
            misplaced.push(MisplacedFile { path: pattern.to_owned(), cause: Misplacement::OutsideWorkspace });
            continue;
        };
        let inside = inside.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let is_glob = pattern.contains(['*', '?', '{']) || (rules.is_standalone() && pattern.contains('['));
        let matches = if is_glob {
            glob::expand(folder.disk, folder.path, &inside, rules.is_standalone())?
        } else {
            vec![inside]
        };
        for relative in matches {
            let path = folder.path.join(&relative);
            let spelling = if is_glob { &relative } else { pattern };
            if !spellings.insert(spelling.to_owned()) || folder.disk.probe(&path).is_err() {
                continue;
            }
            let is_named_right = rules.is_standalone() || BOOTSTRAP_NAMES.iter().any(|name| path.ends_with(name));
            let file = (is_named_right && path.parent().is_some_and(|parent| real(parent).starts_with(&folder.real)))
                .then(|| folder.read(&relative))
                .filter(|file| file.symlink != Some(Symlink::Outside));
            let Some(file) = file else {
                let cause = if is_named_right { Misplacement::OutsideWorkspace } else { Misplacement::NameRejected };
                misplaced.push(MisplacedFile { path: relative, cause });
                continue;
            };
            bytes += if file.content.is_ok() { file.bytes } else { 0 };
            if bytes > MAX_TOTAL_BYTES || files.len() == glob::MAX_MATCHES {
                fail!("the extra files pass {} files or 64 MiB at `{pattern}`; narrow the patterns", glob::MAX_MATCHES);
            }
            files.push(file);
        }
    }
    Ok(files)
}
