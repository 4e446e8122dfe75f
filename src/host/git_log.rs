//! The commits that changed some files, through their renames. The number of processes does not
//! depend on the number of commits.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsStr;
use std::io::ErrorKind;

use bstr::ByteSlice;
use chrono::DateTime;

use super::git::Git;
use super::git_blobs::feed;
use crate::model::{Commit, NoHistory, Result};

/// Each earlier name takes another pass over the commits.
const MOST_RENAMES: usize = 16;
/// A user's settings must not change what is printed.
const LOG: [&str; 21] = [
    "-c",
    "diff.relative=false",
    "-c",
    "log.follow=false",
    "-c",
    "log.diffMerges=separate",
    "-c",
    "log.showSignature=false",
    "log",
    "--first-parent",
    "-m",
    "--root",
    "--raw",
    "-z",
    "--no-abbrev",
    "--no-renames",
    "--no-color",
    "--encoding=UTF-8",
    "--format=%H %at %P%x09%s",
    "--no-notes",
    "--end-of-options",
];
const RENAMES: [&str; 4] = ["-M", "-z", "--raw", "--diff-filter=R"];

/// Where a history ends.
pub struct Tip {
    id: String,
    pub is_shallow: bool,
    /// The workspace's path from the repository's root, with a `/` at its end.
    prefix: String,
}

/// One commit's changes to the files that were asked about.
pub struct Touch {
    pub commit: Commit,
    pub blobs: Vec<StoredFile>,
}

pub struct StoredFile {
    /// Its index among those that were asked about.
    pub file: usize,
    /// From the repository's root, as it was then.
    pub path: String,
    /// `None` where it was deleted, or was no plain file.
    pub id: Option<String>,
}

/// What git prints for one commit.
#[derive(Default)]
struct Entry {
    header: String,
    changes: Vec<Change>,
}

struct Change {
    path: String,
    renamed_from: Option<String>,
    is_added: bool,
    blob: Option<String>,
}

impl Git {
    pub fn tip(&self, revision: Option<&str>) -> Result<Result<Tip, NoHistory>> {
        let name = format!("{}^{{commit}}", revision.unwrap_or("HEAD"));
        let mut command = self.command(&[
            "rev-parse",
            "--is-shallow-repository",
            "--show-prefix",
            "--verify",
            "--quiet",
            "--end-of-options",
            &name,
        ]);
        let output = match command.output() {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                return Ok(Err(NoHistory::GitMissing));
            }
            output => output.map_err(|cause| self.failure(&cause))?,
        };
        match output.stdout.to_str_lossy().lines().collect::<Vec<_>>()[..] {
            [is_shallow, prefix, id] => Ok(Ok(Tip {
                id: id.into(),
                is_shallow: is_shallow == "true",
                prefix: prefix.into(),
            })),
            [_, _] => Ok(Err(NoHistory::NoCommits)),
            _ if !self.is_in_repository() => Ok(Err(NoHistory::NotARepository)),
            _ => Err(self.refusal(revision.unwrap_or("HEAD"), &output.stderr)),
        }
    }

    /// Oldest first, along first parents. `files` are paths from the workspace. With
    /// `is_today`, a rename that is only staged counts too.
    pub fn touches(&self, tip: &Tip, files: &[String], is_today: bool) -> Result<Vec<Touch>> {
        let mut names: Vec<String> = files
            .iter()
            .map(|file| format!("{}{file}", tip.prefix))
            .collect();
        if is_today {
            let arguments = [&["diff-index", "--cached"], &RENAMES[..], &[&tip.id]].concat();
            let staged = parse(&self.ask(&arguments, &[]).unwrap_or_default());
            for change in staged.iter().flat_map(|entry| &entry.changes) {
                follow(&mut names, change);
            }
        }

        let mut paths: BTreeSet<String> = names.iter().cloned().collect();
        let mut renames: HashMap<String, Vec<Change>> = HashMap::new();
        let mut entries = self.log(tip, &paths)?;
        for _ in 0..MOST_RENAMES {
            self.find_renames(&entries, &mut renames);
            let earlier: Vec<String> = renames
                .values()
                .flatten()
                .filter(|change| paths.contains(&change.path))
                .filter_map(|change| change.renamed_from.clone())
                .filter(|path| !paths.contains(path))
                .collect();
            if earlier.is_empty() {
                break;
            }
            paths.extend(earlier);
            entries = self.log(tip, &paths)?;
        }

        let mut touches = Vec::new();
        for entry in entries {
            let blobs = entry.stored(&names);
            for change in renames.get(entry.id()).into_iter().flatten() {
                follow(&mut names, change);
            }
            if !blobs.is_empty() {
                touches.extend(entry.commit(tip).map(|commit| Touch { commit, blobs }));
            }
        }
        touches.reverse();
        Ok(touches)
    }

    fn log(&self, tip: &Tip, paths: &BTreeSet<String>) -> Result<Vec<Entry>> {
        let mut command = self.command(&LOG);
        command.args([&tip.id, "--"].map(OsStr::new));
        command.args(paths.iter().map(|path| format!(":(top,literal){path}")));
        // Into a pipe, git would otherwise write after every commit.
        command.env("GIT_FLUSH", "0");
        Ok(parse(&self.ask_about(&tip.id, command)?))
    }

    /// Looks into the commits that add a file and have not been looked into. If git cannot tell,
    /// the file is new.
    fn find_renames(&self, entries: &[Entry], renames: &mut HashMap<String, Vec<Change>>) {
        let adding = entries
            .iter()
            .filter(|entry| entry.changes.iter().any(|change| change.is_added));
        let pairs: Vec<(&str, &str)> = adding
            .filter(|entry| !renames.contains_key(entry.id()))
            .filter_map(|entry| Some((entry.id(), entry.parent()?)))
            .collect();
        if pairs.is_empty() {
            return;
        }
        renames.extend(pairs.iter().map(|(id, _)| ((*id).to_owned(), Vec::new())));
        let lines: Vec<String> = pairs
            .iter()
            .map(|(id, parent)| format!("{id} {parent}"))
            .collect();
        let arguments = [&["diff-tree", "--stdin", "-r"], &RENAMES[..]].concat();
        let output = self.start(&arguments).and_then(|mut git| {
            feed(git.stdin.take(), lines.iter().map(String::as_str))?;
            git.wait_with_output()
        });
        for entry in output.iter().flat_map(|output| parse(&output.stdout)) {
            renames.insert(entry.header, entry.changes);
        }
    }
}

/// Goes back over a rename.
fn follow(names: &mut [String], change: &Change) {
    for name in names.iter_mut().filter(|name| **name == change.path) {
        name.clone_from(change.renamed_from.as_ref().unwrap_or(&change.path));
    }
}

impl Entry {
    fn facts(&self) -> impl Iterator<Item = &str> {
        self.header
            .split('\t')
            .take(1)
            .flat_map(str::split_whitespace)
    }

    fn id(&self) -> &str {
        self.facts().next().unwrap_or_default()
    }

    fn parent(&self) -> Option<&str> {
        self.facts().nth(2)
    }

    fn commit(&self, tip: &Tip) -> Option<Commit> {
        let seconds = self.facts().nth(1).and_then(|seconds| seconds.parse().ok());
        Some(Commit {
            id: self.id().into(),
            by: None,
            time: seconds
                .and_then(DateTime::from_timestamp_secs)
                .unwrap_or_default(),
            subject: self.header.split_once('\t')?.1.into(),
            is_boundary: tip.is_shallow && self.parent().is_none(),
        })
    }

    fn stored(&self, names: &[String]) -> Vec<StoredFile> {
        let changes: HashMap<&str, &Change> = self
            .changes
            .iter()
            .map(|change| (&*change.path, change))
            .collect();
        let stored = |(file, path): (usize, &String)| {
            let id = changes.get(path.as_str())?.blob.clone();
            Some(StoredFile {
                file,
                path: path.clone(),
                id,
            })
        };
        names.iter().enumerate().filter_map(stored).collect()
    }
}

/// Git's raw format with `-z`: headers, and changes that are each followed by a path or two.
fn parse(output: &[u8]) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut fields = output.split_str("\0").map(|field| field.to_str_lossy());
    while let Some(field) = fields.next() {
        let Some(facts) = field.trim_start().strip_prefix(':') else {
            entries.push(Entry {
                header: field.into(),
                changes: Vec::new(),
            });
            continue;
        };
        let [_, mode, _, blob, status] = facts.split(' ').collect::<Vec<_>>()[..] else {
            break;
        };
        let mut next_path = || fields.next().unwrap_or_default().into_owned();
        let change = Change {
            renamed_from: status.starts_with('R').then(&mut next_path),
            path: next_path(),
            is_added: status == "A",
            blob: mode.starts_with("100").then(|| blob.into()),
        };
        match entries.last_mut() {
            Some(entry) => entry.changes.push(change),
            None => entries.push(Entry {
                changes: vec![change],
                ..Entry::default()
            }),
        }
    }
    entries
}
