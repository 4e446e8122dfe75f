//! The headings and captions of a report.

use super::Say;
use super::grammar::{lines, listing};
use crate::analysis::audit::RowKind;
use crate::text::LineRange;

#[derive(Clone, Copy)]
pub enum ReportText<'a> {
    /// For the page's `lang` attribute.
    LanguageTag,
    Title {
        agent: &'a str,
    },
    Total,
    Findings,
    WhoGetsWhat,
    SubagentLacks(RowKind, &'a [&'a str]),
    Sections,
    Doubts,
    TextOf(&'a str),
    WholePrompt,
    Lost(LineRange),
    Kept(LineRange),
}

impl Say for ReportText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::LanguageTag => "en".into(),
            Self::Title { agent } => format!("What {agent} gets from its workspace"),
            Self::Total => "Total".into(),
            Self::Findings => "Findings".into(),
            Self::WhoGetsWhat => "Who gets what".into(),
            Self::SubagentLacks(kind, names) => {
                format!(
                    "{} that a sub-agent lacks: {}.",
                    kind.english(),
                    listing(names, 60)
                )
            }
            Self::Sections => "The prompt's sections".into(),
            Self::Doubts => "What the files could not tell".into(),
            Self::TextOf(file) => format!("The text of {file}"),
            Self::WholePrompt => "The whole prompt".into(),
            Self::Lost(range) => format!("Lost: {}", lines(&[range])),
            Self::Kept(range) => format!("Kept: {}", lines(&[range])),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Column {
    File,
    Gauge,
    Characters,
    State,
    Line,
    Section,
    Fate,
    Share,
    Spends,
    Leaves,
    Kind,
    Where,
    What,
}

impl Say for Column {
    fn english(&self) -> String {
        let words = match self {
            Self::File => "File",
            Self::Gauge => "Gauge",
            Self::Characters => "Characters",
            Self::State => "State",
            Self::Line => "Line",
            Self::Section => "Section",
            Self::Fate => "Reaches the model",
            Self::Share => "Share",
            Self::Spends => "Spends",
            Self::Leaves => "Leaves",
            Self::Kind => "Kind",
            Self::Where => "Where",
            Self::What => "What",
        };
        words.into()
    }
}
