//! A report's title, sentences and captions. Its first screen needs no knowledge of OpenClaw.

use super::English;
use super::grammar::{count, lines, listing};
use crate::analysis::explanation::Summary;
use crate::analysis::standing::{Shortfall, ShortfallCause, Standing};
use crate::engine::bootstrap::InjectedFile;
use crate::model::Session;
use crate::text::{Chars, LineRange};

/// The title.
pub struct Answer<'a> {
    pub agent: &'a str,
    pub session: Session,
    pub standing: &'a Standing,
    /// Errors and losses that are not about size.
    pub problems: usize,
}

impl English for Answer<'_> {
    fn english(&self) -> String {
        let Self {
            agent,
            session,
            standing,
            problems,
        } = *self;
        let who = match session {
            Session::Main => agent.to_owned(),
            Session::Subagent => format!("A sub-agent of {agent}"),
            other => format!("In {}, {agent}", other.english()),
        };
        let files = listing(
            standing.shortfalls.iter().map(|shortfall| &shortfall.file),
            2,
        );
        let are_counted = standing
            .shortfalls
            .iter()
            .all(|shortfall| shortfall.lines > 0);
        match standing.shortfalls.len() {
            1.. if are_counted => format!(
                "{who} never sees {} of {files}",
                count(standing.lost_lines(), "line")
            ),
            1.. => format!("{who} is missing text from {files}"),
            0 if standing.dropped_skills > 0 => format!(
                "{who} never hears of {}",
                count(standing.dropped_skills, "skill")
            ),
            0 if problems > 0 => format!(
                "{who} has {} to mend, though no file is cut",
                count(problems, "problem")
            ),
            0 if standing.tightest.is_none() => format!("{who} is given no files"),
            0 if standing.doubts > 0 => format!("{who} seems to get its files whole"),
            0 => format!("{who} gets its files whole"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum ReportText<'a> {
    SizeOf(&'a InjectedFile),
    KeptInk,
    DigestInk,
    LostInk,
    /// `None` for the whole file.
    NeverSeen(Option<LineRange>),
    PartOf(&'a str),
    More(usize),
    Why,
    Because(&'a Summary, &'a Standing),
    SinceWhen,
    WhatToDo,
    MoreProblems(usize),
    RestsOnDoubts(usize),
    OutlineOf(&'a str),
    AllFiles,
    Total,
    Window,
    Findings(usize),
    WhoGetsWhat,
    Doubts,
    TextOf(&'a str),
    WholePrompt,
    Lost(LineRange),
    Kept(LineRange),
}

impl English for ReportText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::SizeOf(file) => match file.byte_limit() {
                Some(bytes) => format!(
                    "{} bytes, with room for {}",
                    Chars(bytes.used),
                    Chars(bytes.limit)
                ),
                None if file.is_over() => format!(
                    "{} characters, with room for {}",
                    file.raw_chars,
                    file.limit()
                ),
                None => count(file.raw_chars.0, "character"),
            },
            Self::KeptInk => "the agent gets this".into(),
            Self::DigestInk => "only lines that look like rules".into(),
            Self::LostInk => "left out".into(),
            Self::NeverSeen(Some(range)) => format!("Left out, in {}", lines(&[range])),
            Self::NeverSeen(None) => "All of it is left out".into(),
            Self::PartOf(title) => format!("part of {title}"),
            Self::More(things) => format!("and {} more", Chars(things)),
            Self::Why => "Why".into(),
            Self::Because(summary, standing) => because(summary, standing),
            Self::SinceWhen => "Since when".into(),
            Self::WhatToDo => "What to do".into(),
            Self::MoreProblems(problems) => format!("The findings below have {problems} more."),
            Self::RestsOnDoubts(doubts) => format!(
                "This rests on {}: see “{}” below.",
                count(doubts, "assumption"),
                Self::Doubts.english()
            ),
            Self::OutlineOf(file) => format!("{file}, section by section"),
            Self::AllFiles => "Every file against its limit".into(),
            Self::Total => "Total".into(),
            Self::Window => "How much of the model's window this takes".into(),
            Self::Findings(findings) => format!("Findings ({})", Chars(findings)),
            Self::WhoGetsWhat => "Who gets what".into(),
            Self::Doubts => "What the files could not tell".into(),
            Self::TextOf(file) => format!("The text of {file}"),
            Self::WholePrompt => "The whole prompt".into(),
            Self::Lost(range) => format!("Lost: {}", lines(&[range])),
            Self::Kept(range) => format!("Kept: {}", lines(&[range])),
        }
    }
}

fn because(summary: &Summary, standing: &Standing) -> String {
    let background = &summary.background;
    if !background.runtime.sends_prompt {
        return background.english();
    }
    let outcome = if standing.shortfalls.is_empty() {
        summary.outcome.english()
    } else {
        format!(
            "{}, so the agent answers without that text unless it opens the file itself.",
            listing(standing.shortfalls.iter().map(cause), 3)
        )
    };
    format!(
        "The agent is handed its notes and instructions afresh with every message, up to {} characters a file and {} in all. {outcome}",
        background.file_limit, background.total_limit
    )
}

fn cause(Shortfall { file, cause, .. }: &Shortfall) -> String {
    match *cause {
        ShortfallCause::Over(excess) => format!(
            "{file} is {} longer than its room",
            count(excess.0, "character")
        ),
        ShortfallCause::OverInBytes(excess) => format!(
            "{file} is {} longer than the program that runs the agent reads",
            count(excess, "byte")
        ),
        ShortfallCause::NoRoom => format!("{file} comes after the room is used up"),
        ShortfallCause::NotLoaded => format!("{file} is not picked up at all"),
        ShortfallCause::Filtered => {
            format!("{file} has entries that are marked for another project")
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
    Part,
    Share,
    Tokens,
}

impl English for Column {
    fn english(&self) -> String {
        let words = match self {
            Self::File => "File",
            Self::Gauge => "Gauge",
            Self::Characters => "Characters",
            Self::State => "State",
            Self::Line => "Line",
            Self::Section => "Section",
            Self::Fate => "Reaches the model",
            Self::Part => "Part",
            Self::Share => "Share",
            Self::Tokens => "Tokens",
        };
        words.into()
    }
}
