//! Setting messages as lines, in one width and one language.

use crate::analysis::config_change::ConfigChange;
use crate::present::wording::{Language, Say, comments_warning, msg};
use crate::present::{Styled, Tone};

/// The width and the language that prose is set in.
#[derive(Clone, Copy)]
pub struct Typesetting {
    pub columns: usize,
    pub language: Language,
}

/// Lines, written from top to bottom.
#[derive(derive_more::Deref)]
pub struct Sheet {
    #[deref]
    setting: Typesetting,
    lines: Vec<Styled>,
    is_gap_due: bool,
}

impl Typesetting {
    pub fn styled(self, tone: Tone, text: impl Say) -> Styled {
        Styled::new(tone, text.say(self.language))
    }

    pub fn paragraph(self, tone: Tone, text: impl Say) -> Vec<Styled> {
        Styled::paragraph(tone, &text.say(self.language), "", self.columns)
    }

    /// The lines that `write` puts on a new sheet.
    pub fn sheet(self, write: impl FnOnce(&mut Sheet)) -> Vec<Styled> {
        let mut sheet = Sheet {
            setting: self,
            lines: Vec::new(),
            is_gap_due: false,
        };
        write(&mut sheet);
        sheet.lines
    }
}

impl Sheet {
    /// A blank line, if there are lines before it and more follow.
    pub fn gap(&mut self) -> &mut Self {
        self.is_gap_due = !self.lines.is_empty();
        self
    }

    pub fn push(&mut self, line: Styled) {
        if std::mem::take(&mut self.is_gap_due) {
            self.lines.push(Styled::default());
        }
        self.lines.push(line);
    }

    pub fn extend(&mut self, lines: impl IntoIterator<Item = Styled>) {
        lines.into_iter().for_each(|line| self.push(line));
    }

    /// One line, which is not wrapped.
    pub fn line(&mut self, tone: Tone, text: impl Say) {
        self.push(self.styled(tone, text));
    }

    pub fn say(&mut self, tone: Tone, text: impl Say) {
        self.indented("", tone, text);
    }

    pub fn indented(&mut self, indent: &str, tone: Tone, text: impl Say) {
        let text = text.say(self.language);
        self.extend(Styled::paragraph(tone, &text, indent, self.columns));
    }

    /// Later lines start below the first word after the label.
    pub fn hanging(&mut self, label: Styled, tone: Tone, text: impl Say) {
        let (text, indent) = (text.say(self.language), " ".repeat(label.width()));
        self.extend(label.in_indent_of(Styled::paragraph(tone, &text, &indent, self.columns)));
    }

    pub fn item(&mut self, text: impl Say) {
        self.hanging(Styled::new(Tone::Warn, "  • "), Tone::Plain, text);
    }

    /// It is not wrapped, so that it can be copied.
    pub fn command(&mut self, indent: &str, command: impl Say) {
        let command = command.say(self.language);
        self.line(Tone::Accent, format!("{indent}  {command}"));
    }

    /// Nothing unless the commands would drop the config's comments.
    pub fn warn_of_comments<'a>(
        &mut self,
        indent: &str,
        changes: impl IntoIterator<Item = &'a ConfigChange>,
    ) {
        if let Some(warning) = comments_warning(changes) {
            self.indented(indent, Tone::Warn, msg!("config-change-warning", warning));
        }
    }
}
