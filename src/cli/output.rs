//! Data on stdout, messages on stderr, and no fuss when a pipe closes.

use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use clap::ColorChoice;

use crate::host::system_message;
use crate::model::{Error, Result, SystemAction};
use crate::present::Styled;
use crate::present::wording::{Language, Say};
use crate::text::{mask, visible, visible_lines};

pub struct Output {
    pub has_color: bool,
    pub is_terminal: bool,
}

impl Output {
    pub fn new(color: ColorChoice) -> Self {
        let has_color = match color {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            asked => asked == ColorChoice::Always,
        };
        Self {
            has_color,
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// The width to wrap prose at.
    pub fn columns(&self) -> usize {
        match self.is_terminal.then(crossterm::terminal::size) {
            Some(Ok((columns, _))) => usize::from(columns).clamp(40, 100),
            _ => 80,
        }
    }

    pub fn bytes(&self, bytes: &[u8]) -> Result<()> {
        let mut stdout = io::stdout().lock();
        match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::System {
                action: SystemAction::WriteOutput,
                cause: system_message(&cause),
            }),
            _ => Ok(()),
        }
    }

    pub fn line(&self, text: &str) -> Result<()> {
        self.bytes(text.as_bytes())?;
        self.bytes(b"\n")
    }

    pub fn styled(&self, lines: &[Styled]) -> Result<()> {
        self.bytes(Styled::render(lines, self.has_color).as_bytes())
    }

    /// Byte for byte into a pipe or file. A terminal gets control characters spelled out, and a
    /// last line feed.
    pub fn exact(&self, text: &str) -> Result<()> {
        if self.is_terminal {
            self.line(&visible_lines(text))
        } else {
            self.bytes(text.as_bytes())
        }
    }
}

pub fn complain(message: impl Say, language: Language) {
    let text = message.say(language);
    writeln!(io::stderr(), "clawscope: {}", visible(&mask(&text))).ok();
}
