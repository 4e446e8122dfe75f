//! A workspace as it was at a git revision, written to a scratch folder so that it loads like any other.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Component, Path};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::model::error::{Error, Result, fail};

/// A larger file is written as a hole of its size: no release would read it.
const MAX_BLOB_BYTES: u64 = 16 << 20;
const TEXT_ENDINGS: [&str; 6] = ["md", "txt", "toml", "json", "yaml", "yml"];

struct Blob<'a> {
    id: &'a str,
    path: &'a Path,
    size: u64,
    is_symlink: bool,
}

fn git(workspace: &Path) -> Command {
    let mut command = Command::new("git");
    // A partial clone would otherwise fetch what it lacks.
    command.arg("-C").arg(workspace).env("GIT_NO_LAZY_FETCH", "1").env("GIT_OPTIONAL_LOCKS", "0");
    command
}

/// Writes the text files and symlinks, and any file whose ending is in one of `patterns`.
pub fn check_out(workspace: &Path, revision: &str, patterns: &[String]) -> Result<TempDir> {
    let failed = |cause: std::io::Error| Error::io("run git in", workspace, &cause);
    let listing = git(workspace)
        .args(["ls-tree", "-r", "-z", "--long", "--end-of-options", revision])
        .output()
        .map_err(failed)?;
    if !listing.status.success() {
        let cause = String::from_utf8_lossy(&listing.stderr);
        let cause = cause.lines().next().unwrap_or_default().trim_start_matches("fatal: ");
        fail!("cannot read revision `{revision}`: {cause}; give a commit of the workspace's git repository");
    }
    let listing = String::from_utf8_lossy(&listing.stdout);
    let is_wanted = |blob: &Blob| {
        let ending = blob.path.extension().and_then(|ending| ending.to_str()).unwrap_or_default().to_lowercase();
        blob.is_symlink
            || TEXT_ENDINGS.contains(&ending.as_str())
            || patterns.iter().any(|p| p.ends_with('*') || p.contains(&ending))
    };
    let mut blobs: Vec<Blob> = listing.split('\0').filter_map(parse_entry).filter(is_wanted).collect();
    blobs.sort_by_key(|blob| blob.is_symlink);
    let scratch = super::scratch_folder().map_err(failed)?;
    write_blobs(workspace, &blobs, scratch.path()).map_err(failed)?;
    Ok(scratch)
}

fn parse_entry(entry: &str) -> Option<Blob<'_>> {
    let (facts, path) = entry.split_once('\t')?;
    let [mode, "blob", id, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let path = Path::new(path);
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(name) if name != "node_modules"));
    stays_inside.then_some(Blob { id, path, size: size.parse().ok()?, is_symlink: mode == "120000" })
}

fn write_blobs(workspace: &Path, blobs: &[Blob], folder: &Path) -> std::io::Result<()> {
    // Folders come first, so that nothing is ever written through a symlink.
    blobs
        .iter()
        .filter_map(|blob| blob.path.parent())
        .try_for_each(|parent| std::fs::create_dir_all(folder.join(parent)))?;
    let mut reader =
        git(workspace).args(["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (Some(mut ask), Some(answers)) = (reader.stdin.take(), reader.stdout.take()) else { return Ok(()) };
    let mut answers = BufReader::new(answers);
    for blob in blobs {
        let path = folder.join(blob.path);
        if blob.size > MAX_BLOB_BYTES {
            std::fs::File::create_new(path)?.set_len(blob.size)?;
            continue;
        }
        writeln!(ask, "{}", blob.id)?;
        let mut header = String::new();
        answers.read_line(&mut header)?;
        if !header.contains(" blob ") {
            return Err(std::io::Error::other(format!("the repository lacks {}", blob.path.display())));
        }
        let mut bytes = vec![0; blob.size as usize + 1];
        answers.read_exact(&mut bytes)?;
        bytes.pop();
        match blob.is_symlink {
            true => super::symlink(Path::new(&*String::from_utf8_lossy(&bytes)), &path)?,
            false => std::fs::File::create_new(path)?.write_all(&bytes)?,
        }
    }
    drop(ask);
    reader.wait().map(drop)
}
