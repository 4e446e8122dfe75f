//! A workspace file as OpenClaw decodes it: lossy UTF-8, less trailing white space.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::encoding::garbled_line;
use super::headings::{Heading, Outline, outline};
use super::secrets::{Secret, star_out};
use super::{Chars, secrets_in, trim, trim_end, trim_start};

#[derive(Debug, Default)]
pub struct Document {
    text: Arc<str>,
    /// The trailing white space, which OpenClaw drops.
    ending: Box<str>,
    masking: OnceLock<Masking>,
    folded: OnceLock<String>,
    pub chars: Chars,

    /// The first line that turns to garbage, when the file is not UTF-8.
    pub garbled_line: Option<usize>,
    line_starts: OnceLock<Vec<usize>>,
    outline: OnceLock<Outline>,
}

#[derive(Debug)]
struct Masking {
    secrets: Vec<Secret>,
    /// The text with its secrets starred out. Byte offsets are the same in both.
    masked: Arc<str>,
}

/// Lines `first_line` to `last_line`, both included, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
pub struct LineRange {
    pub first_line: usize,
    pub last_line: usize,
}

impl Document {
    pub fn decode(bytes: &[u8]) -> Self {
        Self {
            garbled_line: garbled_line(bytes),
            ..Self::of(&String::from_utf8_lossy(bytes))
        }
    }

    pub fn of(whole: &str) -> Self {
        let text = trim_end(whole);
        Self {
            text: text.into(),
            ending: whole[text.len()..].into(),
            chars: Chars::of(text),
            ..Self::default()
        }
    }

    fn masking(&self) -> &Masking {
        self.masking.get_or_init(|| {
            let secrets = secrets_in(&self.text);
            let masked = if secrets.is_empty() {
                self.text.clone()
            } else {
                star_out(&self.text, &secrets).into()
            };
            Masking { secrets, masked }
        })
    }

    pub fn secrets(&self) -> &[Secret] {
        &self.masking().secrets
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    pub fn folded(&self) -> &str {
        self.folded.get_or_init(|| super::fold(&self.text))
    }

    pub fn ending(&self) -> &str {
        &self.ending
    }

    /// The whole file, if it is UTF-8.
    pub fn exact(&self) -> String {
        [&*self.text, &*self.ending].concat()
    }

    pub fn masked(&self) -> &Arc<str> {
        &self.masking().masked
    }

    pub fn chars_in(&self, bytes: &Range<usize>) -> Chars {
        Chars::of(&self.text[bytes.clone()])
    }

    /// The outline, with secrets masked.
    pub fn headings(&self) -> &[Heading] {
        &self.outline().headings
    }

    pub fn is_heading(&self, line: usize) -> bool {
        self.starts_heading(self.line(line).start)
    }

    pub fn starts_heading(&self, byte: usize) -> bool {
        self.headings()
            .get(self.heading_at(byte))
            .is_some_and(|heading| heading.level > 0 && heading.bytes.start == byte)
    }

    /// That of the heading whose own text holds this byte.
    pub fn title_at(&self, byte: usize) -> Option<&str> {
        self.headings().get(self.heading_at(byte))?.named()
    }

    fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| outline(self.masked()))
    }

    pub fn is_in_code_block(&self, byte: usize) -> bool {
        let blocks = &self.outline().code_blocks;
        blocks
            .get(blocks.partition_point(|block| block.end <= byte))
            .is_some_and(|block| block.start <= byte)
    }

    /// The index of the heading whose own text holds this byte.
    pub fn heading_at(&self, byte: usize) -> usize {
        self.headings()
            .partition_point(|heading| heading.bytes.start <= byte)
            .saturating_sub(1)
    }

    /// The text below a heading's own line, down to the next heading.
    pub fn body_of(&self, heading: &Heading) -> &str {
        let (_, body) = self.text()[heading.bytes.clone()]
            .split_once('\n')
            .unwrap_or_default();
        body
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            std::iter::once(0)
                .chain(memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1))
                .collect()
        })
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The line that holds this byte, from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.line_starts().partition_point(|start| *start <= byte)
    }

    pub fn lines_of(&self, bytes: &Range<usize>) -> LineRange {
        let last = bytes.end.saturating_sub(1).max(bytes.start);
        LineRange {
            first_line: self.line_at(bytes.start),
            last_line: self.line_at(last),
        }
    }

    /// The lines of these bytes, white space at their ends aside. `None` if they are blank.
    pub fn worded_lines(&self, bytes: &Range<usize>) -> Option<LineRange> {
        let text = &self.text[bytes.clone()];
        let start = bytes.end - trim_start(text).len();
        let end = start + trim(text).len();
        (start < end).then(|| self.lines_of(&(start..end)))
    }

    pub fn line_text(&self, number: usize) -> &str {
        &self.text[self.line(number)]
    }

    pub fn masked_line(&self, number: usize) -> &str {
        &self.masked()[self.line(number)]
    }

    /// The bytes of a line, without its line feed.
    pub fn line(&self, number: usize) -> Range<usize> {
        let starts = self.line_starts();
        let start = starts
            .get(number.saturating_sub(1))
            .copied()
            .unwrap_or(self.text.len());
        start
            ..starts
                .get(number)
                .map_or(self.text.len(), |next| next.saturating_sub(1).max(start))
    }
}

impl LineRange {
    pub fn lines(self) -> std::ops::RangeInclusive<usize> {
        self.first_line..=self.last_line
    }

    /// Gathers ascending line numbers into ranges.
    pub fn gather(lines: impl IntoIterator<Item = usize>) -> Vec<Self> {
        let mut ranges: Vec<Self> = Vec::new();
        for line in lines {
            match ranges.last_mut() {
                Some(last) if line <= last.last_line + 1 => last.last_line = line,
                _ => ranges.push(Self {
                    first_line: line,
                    last_line: line,
                }),
            }
        }
        ranges
    }
}

impl fmt::Display for LineRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first_line == self.last_line {
            write!(f, "{}", self.first_line)
        } else {
            write!(f, "{}–{}", self.first_line, self.last_line)
        }
    }
}
