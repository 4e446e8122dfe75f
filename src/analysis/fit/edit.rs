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
    /// Takes out stretches, which are in order and start at lines, and puts `note` at `opening`.
    pub fn moving(old: String, moved: &[Range<usize>], opening: usize, note: Option<&str>) -> Self {
        let mut edit = Self {
            old,
            parts: Vec::new(),
        };
        let mut kept = Vec::new();
        let mut done = opening;
        for bytes in moved {
            kept.push(done..bytes.start);
            done = edit.whole_lines(bytes).end;
        }
        kept.push(done..edit.old.len());
        kept.retain(|bytes| !bytes.is_empty());

        edit.keep(0..opening);
        let starts_as_before =
            opening > 0 || (note.is_none() && kept.first().is_some_and(|first| first.start == 0));
        let moves_mark = edit.old.starts_with(BOM) && !starts_as_before;
        if moves_mark || note.is_some() {
            let mark = if moves_mark { BOM } else { "" };
            edit.add_paragraph(&format!("{mark}{}", note.unwrap_or_default()));
        }
        let mut is_after_note = note.is_some();
        for mut bytes in kept {
            // What was set apart from the text above it stays so.
            let was_apart = ends_in_blank_line(&edit.old[..bytes.start]);
            if (is_after_note || was_apart) && !starts_with_blank_line(&edit.old[bytes.clone()]) {
                edit.add_blank_line();
            }
            is_after_note = false;
            if moves_mark && bytes.start == 0 {
                bytes.start = edit.whole_lines(&(0..BOM.len())).end;
                edit.parts
                    .push(Part::New(edit.old[BOM.len()..bytes.start].into()));
            }
            edit.keep(bytes);
        }
        edit
    }

    pub fn appending(old: String, text: &str) -> Self {
        let mut edit = Self {
            old,
            parts: Vec::new(),
        };
        edit.keep(0..edit.old.len());
        edit.add_blank_line();
        edit.parts.push(Part::New(text.into()));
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

    fn add_paragraph(&mut self, line: &str) {
        self.add_blank_line();
        self.parts
            .push(Part::New(format!("{line}{}", self.line_end())));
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
            self.parts.push(Part::New(format!(
                "{}{line_end}",
                &self.old[last_line..bytes.end]
            )));
        }
        if self
            .parts
            .last()
            .is_some_and(|last| !ends_in_blank_line(self.text_of(last)))
        {
            self.parts.push(Part::New(line_end.into()));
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
