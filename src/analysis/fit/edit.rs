//! A file's next text, as the lines that it keeps and those that it gains.

use std::ops::Range;

const BOM: &str = "\u{FEFF}";

#[derive(Debug, Clone)]
pub enum Part {
    /// Whole lines of the old text.
    Old(Range<usize>),
    New(String),
}

#[derive(Debug, Clone, Default)]
pub struct Edit {
    /// Exactly as on disk.
    pub old: String,
    /// The old ones are in order.
    pub parts: Vec<Part>,
}

impl Edit {
    /// Takes out stretches, which are in order and start at lines, and puts `note` at `place`, which
    /// is inside none of them.
    pub fn moving(old: String, moved: &[Range<usize>], mut place: usize, note: &str) -> Self {
        let mut edit = Self {
            old,
            parts: Vec::new(),
        };
        let has_mark = edit.old.starts_with(BOM);
        // The mark has to stay first, and the note carries it.
        if has_mark && moved.first().is_some_and(|first| first.start == 0) {
            place = 0;
        }
        let moves_mark = has_mark && place == 0;
        let mut kept = Vec::new();
        let mut done = 0;
        for bytes in moved.iter().chain([&(edit.old.len()..edit.old.len())]) {
            let middle = place.clamp(done.min(bytes.start), bytes.start);
            kept.extend([done..middle, middle..bytes.start]);
            done = edit.whole_lines(bytes).end;
        }
        kept.retain(|bytes| !bytes.is_empty());
        let (above, below) = kept.split_at(kept.partition_point(|bytes| bytes.start < place));
        for bytes in above {
            edit.keep_apart(bytes.clone(), false);
        }
        let mark = if moves_mark { BOM } else { "" };
        edit.add_blank_line();
        edit.add(format!("{mark}{note}{}", edit.line_end()));
        for (index, bytes) in below.iter().enumerate() {
            if moves_mark && bytes.start == 0 {
                let first_line = BOM.len()..edit.whole_lines(&(0..BOM.len())).end;
                edit.add_blank_line();
                edit.add(edit.old[first_line.clone()].into());
                edit.keep(first_line.end..bytes.end);
            } else {
                edit.keep_apart(bytes.clone(), index == 0);
            }
        }
        edit
    }

    /// What was set apart from the text above it stays so.
    fn keep_apart(&mut self, bytes: Range<usize>, follows_note: bool) {
        let was_apart = ends_in_blank_line(&self.old[..bytes.start]);
        if (follows_note || was_apart) && !starts_with_blank_line(&self.old[bytes.clone()]) {
            self.add_blank_line();
        }
        self.keep(bytes);
    }

    pub fn unchanged(old: String) -> Self {
        let mut edit = Self {
            old,
            parts: Vec::new(),
        };
        edit.keep(0..edit.old.len());
        edit
    }

    pub fn replacing(old: String, text: &str) -> Self {
        Self {
            old,
            parts: vec![Part::New(text.into())],
        }
    }

    pub fn appending(old: String, text: &str) -> Self {
        let mut edit = Self::unchanged(old);
        edit.add_blank_line();
        edit.add(text.into());
        edit
    }

    /// The same bytes, to the end of their last line.
    pub fn whole_lines(&self, bytes: &Range<usize>) -> Range<usize> {
        if self.old[..bytes.end].ends_with('\n') {
            return bytes.clone();
        }
        let rest = self.old[bytes.end..].find('\n');
        bytes.start..rest.map_or(self.old.len(), |at| bytes.end + at + 1)
    }

    /// That of the first line.
    pub fn line_end(&self) -> &'static str {
        match self.old.split_once('\n') {
            Some((first, _)) if first.ends_with('\r') => "\r\n",
            _ => "\n",
        }
    }

    pub fn text_of<'a>(&'a self, part: &'a Part) -> &'a str {
        match part {
            Part::Old(bytes) => &self.old[bytes.clone()],
            Part::New(text) => text,
        }
    }

    pub fn new_text(&self) -> String {
        self.parts.iter().map(|part| self.text_of(part)).collect()
    }

    pub fn changes_anything(&self) -> bool {
        !matches!(&self.parts[..], [Part::Old(bytes)] if bytes.len() == self.old.len())
    }

    /// Each stretch of the old text that is kept, with where it starts in the new.
    pub fn kept(&self) -> Vec<(Range<usize>, usize)> {
        let mut kept = Vec::new();
        let mut start = 0;
        for part in &self.parts {
            if let Part::Old(bytes) = part {
                kept.push((bytes.clone(), start));
            }
            start += self.text_of(part).len();
        }
        kept
    }

    fn keep(&mut self, bytes: Range<usize>) {
        if !bytes.is_empty() {
            self.parts.push(Part::Old(bytes));
        }
    }

    fn add(&mut self, text: String) {
        self.parts.push(Part::New(text));
    }

    /// Unless there is one already, or nothing above it.
    fn add_blank_line(&mut self) {
        let line_end = self.line_end();
        // A last line that gains its line feed is another line.
        if let Some(Part::Old(bytes)) = self.parts.last().cloned()
            && !self.old[bytes.clone()].ends_with('\n')
        {
            let last_line = self.old[..bytes.end].rfind('\n').map_or(0, |at| at + 1);
            self.parts.pop();
            self.keep(bytes.start..last_line);
            self.add(format!("{}{line_end}", &self.old[last_line..bytes.end]));
        }
        if let Some(last) = self.parts.last()
            && !ends_in_blank_line(self.text_of(last))
        {
            self.add(line_end.into());
        }
    }
}

pub fn ends_in_blank_line(text: &str) -> bool {
    text.lines()
        .next_back()
        .is_some_and(|line| line.trim().is_empty())
}

fn starts_with_blank_line(text: &str) -> bool {
    text.lines()
        .next()
        .is_some_and(|line| line.trim().is_empty())
}
