//! One bootstrap file, and what became of it.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::body::Body;
use super::source_map::SourceMap;
use super::{FileCause, Refusal};
use crate::model::{Amount, LimitKind, Unread};
use crate::rules::Destination;
use crate::text::{Chars, Document, LineRange, is_blank, is_name_of, is_near, is_only_comments};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Whole,
    Cut,
    /// The total ran out before its turn.
    Starved,
    Missing,
    /// It is on disk, and the read fails or is refused.
    Unreadable,
    /// This session is not given it.
    Withheld,
    /// No session is given it.
    Ignored,
}

/// Which limit is the lowest for a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TightestLimit {
    Limit(LimitKind),
    /// A limit for this file's name, which no setting raises.
    Fixed,
    /// What the last real turn had room for, by a rule that we do not know.
    Seen,
    /// That of a runtime that reads the file for itself.
    Bytes(ByteLimit),
}

/// In UTF-8 bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ByteLimit {
    pub used: usize,
    pub limit: usize,
}

impl ByteLimit {
    pub fn excess(self) -> usize {
        self.used.saturating_sub(self.limit)
    }
}

/// How a file stands against its limit, at a glance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Fits,
    Near,
    Over,
    /// It is not in the prompt, for a reason other than size.
    Out,
}

/// A file's status, with the kinds of whole file told apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileState {
    Empty,
    Near,
    Is(Status),
}

#[derive(Debug, Clone)]
pub struct InjectedFile {
    pub name: String,
    /// From the workspace.
    pub relative: String,
    /// The path that heads it in the prompt.
    pub heading: String,
    /// Where to edit it.
    pub path: PathBuf,
    pub is_extra: bool,
    pub destination: Destination,
    /// It is printed below the cache boundary.
    pub is_dynamic: bool,
    /// It is a sandbox's copy, and differs from the workspace's file.
    pub is_stale_copy: bool,
    pub status: Status,
    /// Why it is missing, unreadable, withheld or ignored.
    pub cause: Option<FileCause>,
    pub document: Option<Arc<Document>>,
    /// What stands in for a file that was not read.
    pub(super) stand_in: Option<StandIn>,
    /// Why it is not printed although it spends budget.
    pub held_back: Option<FileCause>,
    pub spending_rank: Option<usize>,
    pub raw_chars: Chars,
    /// Its limit, whatever is left of the total.
    pub ceiling: Chars,
    /// What was left of the total at its turn.
    pub available: Chars,
    pub tightest_limit: TightestLimit,
    /// The body as it spends budget.
    pub budgeted: Option<Body>,
    pub injected_chars: Chars,
    /// The body as it reaches the model.
    pub body: Option<Body>,
    pub map: SourceMap,
}

#[derive(Debug, Clone)]
pub enum StandIn {
    /// It is exempt from the per-file limit.
    MissingMarker(String),
    /// It is treated as the file's content.
    UnreadableText(String),
}

impl InjectedFile {
    /// A hook or a plugin takes text out of it, so its size is not what is wrong.
    pub fn is_shortened(&self) -> bool {
        matches!(self.cause, Some(FileCause::ShortenedInLastTurn))
    }

    pub fn is_printed(&self) -> bool {
        self.budgeted.is_some() && self.held_back.is_none()
    }

    pub fn limit(&self) -> Chars {
        self.ceiling.min(self.available)
    }

    /// How much must go for the rest to fit whole.
    pub fn excess(&self) -> Chars {
        self.raw_chars - self.limit()
    }

    /// Its sizes, as OpenClaw's report of a turn would give them.
    pub fn amount(&self) -> Amount {
        Amount {
            raw: self.raw_chars,
            injected: Some(self.injected_chars),
            is_missing: self.status == Status::Missing,
            is_cut: self.is_over(),
        }
    }

    /// The length of the marker that stands in for it, if one does.
    pub fn stand_in_chars(&self) -> Chars {
        self.stand_in.as_ref().map_or(
            Chars::ZERO,
            |(StandIn::MissingMarker(text) | StandIn::UnreadableText(text))| Chars::of(text),
        )
    }

    /// Whether it is what a user means by this name.
    pub fn is_called(&self, typed: &str) -> bool {
        is_name_of(&self.relative, typed)
    }

    pub fn is_too_large(&self) -> bool {
        matches!(
            self.cause,
            Some(FileCause::Refused(Refusal::Unread(Unread::TooLarge { .. })))
        )
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Cut | Status::Starved)
    }

    /// It is printed, or would be if there were room.
    pub fn is_meant_for_model(&self) -> bool {
        self.is_printed() || self.is_over()
    }

    /// Whether no session gets it, although it has something to say or will have.
    pub fn is_not_loaded(&self) -> bool {
        match (self.status, &self.cause) {
            (Status::Unreadable, _) | (Status::Ignored, Some(FileCause::RecordedAsUntrusted)) => {
                true
            }
            (Status::Ignored, _) => self
                .document
                .as_ref()
                .is_none_or(|document| !is_only_comments(document.text())),
            _ => false,
        }
    }

    pub fn all_bytes(&self) -> Range<usize> {
        0..self
            .document
            .as_ref()
            .map_or(0, |document| document.text().len())
    }

    pub fn byte_limit(&self) -> Option<ByteLimit> {
        match self.tightest_limit {
            TightestLimit::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// Its size and its own limit, in that limit's unit.
    pub fn size_and_ceiling(&self) -> (usize, usize) {
        self.byte_limit()
            .map_or((self.raw_chars.0, self.ceiling.0), |bytes| {
                (bytes.used, bytes.limit)
            })
    }

    fn is_near_limit(&self) -> bool {
        let (size, ceiling) = self.size_and_ceiling();
        is_near(size, ceiling)
    }

    /// How much of it is sent. That is what it spends, unless the runtime reads it for itself.
    pub fn sent_chars(&self) -> Chars {
        self.budgeted.as_ref().map_or(Chars::ZERO, Body::chars)
    }

    pub fn fill(&self) -> Fill {
        match self.status {
            Status::Whole if self.is_near_limit() => Fill::Near,
            Status::Whole => Fill::Fits,
            Status::Cut | Status::Starved => Fill::Over,
            _ => Fill::Out,
        }
    }

    /// How it stands, for a word beside its name.
    pub fn state(&self) -> FileState {
        match self.status {
            Status::Whole if self.raw_chars == Chars::ZERO => FileState::Empty,
            Status::Whole if self.fill() == Fill::Near => FileState::Near,
            status => FileState::Is(status),
        }
    }

    /// Whether it gets a turn at the budget. It holds only until the budget is spent.
    pub fn is_listed(&self) -> bool {
        self.status == Status::Whole || self.stand_in.is_some()
    }

    pub fn first_lost_line(&self) -> usize {
        self.map.lost.first().map_or(1, |lost| lost.first_line)
    }

    /// Whether any of the file's own text reaches the model.
    pub fn reaches_model(&self) -> bool {
        self.document.is_some() && self.is_printed()
    }

    /// Whether its text reaches the model, or would but for the limits.
    pub fn is_given(&self) -> bool {
        self.reaches_model() || self.is_over()
    }

    /// The lost lines for a person to read: ranges are joined across blank lines.
    pub fn stretches_of(&self, lines: &[LineRange]) -> Vec<LineRange> {
        let Some(document) = &self.document else {
            return Vec::new();
        };
        let mut stretches = lines.to_vec();
        stretches.dedup_by(|next, last| {
            let between = document.line(last.last_line).end..document.line(next.first_line).start;
            let joins = is_blank(&document.text()[between]);
            if joins {
                last.last_line = next.last_line;
            }
            joins
        });
        stretches
    }

    /// Fills in the source map, once the body is final.
    pub(super) fn trace(&mut self) {
        if let (Some(document), Status::Whole | Status::Cut | Status::Starved) =
            (&self.document, self.status)
        {
            self.map = SourceMap::trace(document, self.body.as_ref().unwrap_or(&Body::default()));
        }
    }
}
