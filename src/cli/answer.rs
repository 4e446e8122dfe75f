//! The one way out. A command returns an [`Answer`], and [`Context::emit`] adds its caveats, masks it, prints it
//! and picks the exit code.

use std::process::ExitCode;

use indexmap::IndexSet;
use serde_json::Value;

use super::context::Context;
use crate::engine::access;
use crate::engine::prompt::Secrets;
use crate::model::{Caveat, Result};
use crate::present::text::check::caveat_annotation;
use crate::present::text::{can, caveat_line};
use crate::present::wording::msg;
use crate::present::{Styled, json};

/// What a command has to say. There is no way to make one without naming its caveats.
pub struct Answer {
    body: Body,
    caveats: IndexSet<Caveat>,
    /// The lines that come after the caveats.
    closing: Vec<Styled>,
    passes: bool,
}

/// The form of an answer, which decides where its caveats go. A [`Styled`] line is masked as it is made.
pub enum Body {
    /// The caveats follow the last line.
    Lines(Vec<Styled>),
    /// The same, after a blank line.
    Paragraphs(Vec<Styled>),
    /// Lines that a script may read, so the caveats go to stderr.
    Rows(Vec<Styled>),
    /// The fields of a document.
    Json(Value),
    /// The same, with secrets in it if `--reveal` was given.
    JsonWithText(Value),
    /// For GitHub, which gets each caveat as a notice.
    Annotations(String),
    /// Whether a command runs. A caveat stands beside the verdict, where it cannot be missed.
    Ruling(access::Answer),
    /// Text that must stay byte for byte as it is, such as a patch. The caveats go to stderr.
    Exact(String),
    /// The same, with none of the user's text in it.
    Bytes(Vec<u8>),
}

impl Answer {
    pub fn new(body: Body, caveats: impl IntoIterator<Item = Caveat>) -> Self {
        Self {
            body,
            caveats: caveats.into_iter().collect(),
            closing: Vec::new(),
            passes: true,
        }
    }

    pub fn closing(self, closing: Vec<Styled>) -> Self {
        Self { closing, ..self }
    }

    /// An answer of no is exit code 1.
    pub fn passing(self, passes: bool) -> Self {
        Self {
            passes: self.passes && passes,
            ..self
        }
    }

    /// Each objection is a caveat, and turns a yes into a no.
    pub fn unless(mut self, objections: Vec<Caveat>) -> Self {
        self.passes &= objections.is_empty();
        self.caveats.extend(objections);
        self
    }
}

impl Context {
    pub fn emit(&self, answer: Answer) -> Result<ExitCode> {
        let (output, language) = (&self.output, self.language);
        let caveats = Vec::from_iter(answer.caveats);
        let in_lines =
            || Vec::from_iter(caveats.iter().map(|caveat| caveat_line(caveat, language)));
        let to_stderr = || {
            for caveat in &caveats {
                self.complain(msg!("command-caveat", caveat));
            }
        };
        match answer.body {
            Body::Lines(lines) => output.styled(&[lines, in_lines()].concat()),
            Body::Paragraphs(lines) => output.styled(&self.sheet(|out| {
                out.extend(lines);
                out.gap().extend(in_lines());
            })),
            Body::Rows(lines) => output.styled(&lines).map(|()| to_stderr()),
            Body::Json(fields) => output.line(&json::document(fields, &caveats, Secrets::Masked)),
            Body::JsonWithText(fields) => {
                output.line(&json::document(fields, &caveats, self.secrets))
            }
            Body::Annotations(mut text) => {
                for caveat in &caveats {
                    text += &caveat_annotation(caveat, language);
                }
                output.bytes(text.as_bytes())
            }
            Body::Ruling(ruling) => {
                output.styled(&self.sheet(|out| can::answer(out, &ruling, &caveats)))
            }
            Body::Exact(text) => output.exact(&text).map(|()| to_stderr()),
            Body::Bytes(bytes) => output.bytes(&bytes),
        }?;
        output.styled(&answer.closing)?;
        Ok(if answer.passes {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}
