//! One git process that serves every blob.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout};

use super::git::Git;

/// No load reads a larger file.
pub const MAX_BLOB_BYTES: u64 = 16 << 20;

pub struct BlobReader {
    git: Child,
    /// `None` once they have all been made.
    requests: Option<ChildStdin>,
    answers: BufReader<ChildStdout>,
}

impl Git {
    pub fn blob_reader(&self) -> io::Result<BlobReader> {
        self.start_reader(&["cat-file", "--batch"])
    }

    /// One that gives these blobs in turn, and reads ahead.
    pub fn blobs_in_turn<'a>(&self, ids: impl Iterator<Item = &'a str>) -> io::Result<BlobReader> {
        let mut reader = self.start_reader(&["cat-file", "--batch", "--buffer"])?;
        feed(reader.requests.take(), ids)?;
        Ok(reader)
    }

    fn start_reader(&self, arguments: &[&str]) -> io::Result<BlobReader> {
        let mut git = self.start(arguments)?;
        let answers = git.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(BlobReader {
            requests: git.stdin.take(),
            answers: BufReader::with_capacity(1 << 16, answers),
            git,
        })
    }
}

/// From another thread, since git stops reading while its answers are not taken.
pub(super) fn feed<'a>(
    pipe: Option<ChildStdin>,
    lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    std::thread::Builder::new().spawn(move || pipe.write_all(text.as_bytes()))?;
    Ok(())
}

impl BlobReader {
    /// `None` if the repository lacks it.
    pub fn read(&mut self, id: &str) -> io::Result<Option<Vec<u8>>> {
        let mut requests = self.requests.as_ref().ok_or(io::ErrorKind::BrokenPipe)?;
        writeln!(requests, "{id}")?;
        self.next_blob()
    }

    /// The same, for the next that was asked for. Of a huge one, only the start.
    pub fn next_blob(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        let size = header
            .split_once(" blob ")
            .and_then(|(_, size)| size.trim_end().parse::<u64>().ok());
        let Some(size) = size else { return Ok(None) };
        let taken = size.min(MAX_BLOB_BYTES);
        let mut bytes = vec![0; taken as usize];
        self.answers.read_exact(&mut bytes)?;
        // A line feed follows the content.
        io::copy(
            &mut self.answers.by_ref().take(size - taken + 1),
            &mut io::sink(),
        )?;
        Ok(Some(bytes))
    }
}

impl Drop for BlobReader {
    fn drop(&mut self) {
        self.git.kill().ok();
        self.git.wait().ok();
    }
}
