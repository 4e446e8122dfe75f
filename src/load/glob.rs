//! Expanding a glob below a folder, listing only the folders that it can match in.

use std::cmp::Reverse;
use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};

use super::files::Folder;
use crate::host::{FileKind, Files};
use crate::model::{PatternFault, Quoted};
use crate::rules::ExtraFiles;

pub const MAX_MATCHES: usize = 1000;
const MAX_ENTRIES: usize = 500_000;
const MAX_ALTERNATIVES: usize = 256;

enum Step {
    Name(String),
    Wild {
        matcher: GlobMatcher,
        takes_dots: bool,
    },
    AnyDepth,
}

/// Matches in Node's order: a folder's own files, then its folders in descending order, and braces
/// in reverse.
pub fn expand_glob(
    folder: &Folder,
    pattern: &str,
    kind: ExtraFiles,
) -> Result<Vec<String>, PatternFault> {
    let skip_vendored = kind == ExtraFiles::AnyName;
    let mut walk = Walk {
        root: &folder.path,
        skip_vendored,
        matches: Vec::new(),
        entries: 0,
    };
    // Alternatives that differ only in the file's name are found in one walk, and keep their
    // written order.
    let is_one_walk = pattern
        .rsplit_once('/')
        .is_some_and(|(folders, _)| !folders.contains('{'));
    let mut alternatives = alternatives(pattern)?;
    if !is_one_walk {
        alternatives.reverse();
    }
    for alternative in &alternatives {
        let names = alternative
            .split('/')
            .filter(|name| !["", "."].contains(name));
        let mut steps: Vec<Step> = names.map(step).collect::<Result<_, _>>()?;
        if matches!(steps.last(), Some(Step::AnyDepth)) {
            steps.push(step("*")?);
        }
        walk.visit(folder.files, "", &steps)?;
    }
    if skip_vendored {
        walk.matches.sort();
    } else if is_one_walk && alternatives.len() > 1 {
        walk.matches.sort_by_cached_key(|path| {
            let folders = path
                .rsplit_once('/')
                .into_iter()
                .flat_map(|(folders, _)| folders.split('/'));
            folders
                .map(|folder| Reverse(folder.to_owned()))
                .collect::<Vec<_>>()
        });
    }
    Ok(walk.matches)
}

fn step(name: &str) -> Result<Step, PatternFault> {
    Ok(match name {
        "**" => Step::AnyDepth,
        _ if !name.contains(['*', '?', '[']) => Step::Name(name.to_owned()),
        _ => {
            let glob = GlobBuilder::new(name).allow_unclosed_class(true).build();
            let glob = glob.map_err(|error| PatternFault::Invalid(Quoted::of(error.kind())))?;
            Step::Wild {
                matcher: glob.compile_matcher(),
                takes_dots: name.starts_with('.'),
            }
        }
    })
}

/// Braces are expanded first, since an alternative may hold a `/`.
fn alternatives(pattern: &str) -> Result<Vec<String>, PatternFault> {
    let mut done = Vec::new();
    let mut pending = vec![pattern.to_owned()];
    while let Some(next) = pending.pop() {
        let innermost = next
            .find('}')
            .and_then(|close| Some((next[..close].rfind('{')?, close)));
        match innermost {
            Some((open, close)) => {
                let choices = next[open + 1..close].rsplit(',');
                pending.extend(
                    choices.map(|choice| [&next[..open], choice, &next[close + 1..]].concat()),
                );
            }
            None => done.push(next),
        }
        if done.len() + pending.len() > MAX_ALTERNATIVES {
            return Err(PatternFault::TooManyAlternatives(MAX_ALTERNATIVES));
        }
    }
    Ok(done)
}

/// Dependencies and other repositories, which are not the agent's own files.
pub fn is_vendored(files: &dyn Files, folder: &Path) -> bool {
    folder.ends_with("node_modules") || files.follow(&folder.join(".git")).is_ok()
}

struct Walk<'a> {
    root: &'a Path,

    skip_vendored: bool,
    matches: Vec<String>,
    entries: usize,
}

impl Walk<'_> {
    fn visit(&mut self, files: &dyn Files, at: &str, steps: &[Step]) -> Result<(), PatternFault> {
        let path = self.root.join(at);
        let below = |name: &str| {
            if at.is_empty() {
                name.to_owned()
            } else {
                format!("{at}/{name}")
            }
        };
        let (step, rest) = match steps.split_first() {
            Some((Step::Name(name), rest)) => return self.visit(files, &below(name), rest),
            Some(first) => first,
            None if files
                .probe(&path)
                .is_ok_and(|found| found.kind != FileKind::Folder) =>
            {
                return self.add(at);
            }
            None => return Ok(()),
        };
        let mut entries = files.list(&path, MAX_ENTRIES);
        self.entries += entries.len();
        if self.entries > MAX_ENTRIES {
            return Err(PatternFault::ReachesTooFar(MAX_ENTRIES));
        }
        if matches!(step, Step::AnyDepth) {
            self.visit(files, at, rest)?;
        }
        if !rest.is_empty() {
            entries.retain(|entry| entry.kind != FileKind::File);
            entries.reverse();
        }
        for entry in &entries {
            let Some(name) = entry.name.to_str() else {
                continue;
            };
            let next = match step {
                Step::AnyDepth if entry.kind == FileKind::Folder && !name.starts_with('.') => steps,
                Step::Wild {
                    matcher,
                    takes_dots,
                } if (*takes_dots || !name.starts_with('.')) && matcher.is_match(name) => rest,
                _ => continue,
            };
            let enters_vendored =
                matches!(step, Step::AnyDepth) && is_vendored(files, &path.join(name));
            if !enters_vendored {
                self.visit(files, &below(name), next)?;
            } else if !self.skip_vendored {
                // OpenClaw looks in there, so we do, but only its matches are worth a watch.
                self.visit(files.unwatched(), &below(name), next)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, relative: &str) -> Result<(), PatternFault> {
        if self.matches.len() == MAX_MATCHES {
            return Err(PatternFault::TooManyMatches(MAX_MATCHES));
        }
        self.matches.push(relative.to_owned());
        Ok(())
    }
}
