//! What becomes of one file, and how much room it has.

use std::sync::Arc;

use super::Assessment;
use crate::engine::Inspection;
use crate::engine::bootstrap::{
    FileCause, InjectedFile, Refusal, Status, TightestLimit, memory_record,
};
use crate::model::{LimitKind, MemoryRecord, Sourced, Unread};
use crate::text::{Chars, Document};

/// What becomes of a file, as far as one sentence can tell.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FileOutcome {
    /// From the workspace.
    pub file: String,
    pub chars: Chars,
    pub fate: Fate,
    /// The agent's next edit would take all of it out of the prompt.
    pub is_at_risk: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Fate {
    /// With its room: how much can be added before anything, in any file, is lost.
    Fits(Margin),
    /// With how much has to go for the rest to fit.
    Cut(Margin),
    /// The total ran out before its turn.
    Starved {
        total: Sourced<Chars>,
        /// Largest first. There are none if the total is too small for any file.
        spenders: Arc<[(String, Chars)]>,
    },
    Missing(Option<FileCause>),
    /// No session is given it.
    NotLoaded(Option<FileCause>),
    /// It is for other sessions, so no limit of this one applies.
    Withheld(Option<FileCause>),
}

/// How far a file is from the limit that binds it, on either side.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Margin {
    /// Under a limit in bytes, it is as many characters as the file's kind of text has for them.
    pub chars: Chars,
    /// Only under a limit in bytes.
    pub bytes: Option<usize>,
    pub limit: FileLimit,
}

/// A limit on one file, and where it was set.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum FileLimit {
    /// In bytes, for a runtime that reads the file for itself.
    OfRuntime {
        title: &'static str,
        used: usize,
        limit: usize,
    },
    /// For this file's name, and no setting raises it.
    Fixed {
        chars: Chars,
        name: String,
    },
    /// What the last real turn had room for.
    Seen {
        chars: Chars,
    },
    PerFile(Sourced<Chars>),
    /// What the other files leave of the total.
    LeftOfTotal {
        left: Chars,
        total: Sourced<Chars>,
    },
}

impl FileOutcome {
    /// For a file that the inspection does not list.
    pub fn unlisted(file: &str, fate: Fate) -> Self {
        Self {
            file: file.into(),
            chars: Chars::ZERO,
            fate,
            is_at_risk: false,
        }
    }

    pub fn room(&self) -> Option<&Margin> {
        match &self.fate {
            Fate::Fits(room) => Some(room),
            _ => None,
        }
    }

    /// Whether it loses text for its size, even if that is by being too large to read.
    pub fn is_too_long(&self) -> bool {
        matches!(
            self.fate,
            Fate::NotLoaded(Some(FileCause::Refused(Refusal::Unread(
                Unread::TooLarge { .. }
            ))))
        ) || self.fate.is_over()
    }

    /// Whether text that is added to it can reach any session.
    pub fn is_loaded(&self) -> bool {
        !self.is_at_risk && !matches!(self.fate, Fate::NotLoaded(_) | Fate::Missing(_))
    }

    /// Whether so much more would lose nothing.
    pub fn takes(&self, more: Chars) -> bool {
        let has_room = self.room().is_some_and(|room| more <= room.chars);
        self.is_loaded() && (has_room || matches!(self.fate, Fate::Withheld(_)))
    }
}

impl Fate {
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Cut(_) | Self::Starved { .. })
    }
}

impl Margin {
    pub fn is_of_total(&self) -> bool {
        matches!(self.limit, FileLimit::LeftOfTotal { .. })
    }
}

impl Assessment {
    /// `file` is one of this assessment's own.
    pub fn outcome(&self, file: &InjectedFile) -> FileOutcome {
        let cause = file.cause.clone();
        let fate = match file.status {
            Status::Whole => Fate::Fits(self.room(file)),
            Status::Cut => Fate::Cut(Margin {
                chars: file.excess(),
                bytes: file.byte_limit().map(|bytes| bytes.excess()),
                limit: self.limit(file),
            }),
            Status::Starved => Fate::Starved {
                total: self.limits.total.clone(),
                spenders: self.spenders.clone(),
            },
            Status::Missing => Fate::Missing(cause),
            Status::Unreadable | Status::Ignored => Fate::NotLoaded(cause),
            Status::Withheld => Fate::Withheld(cause),
        };
        FileOutcome {
            file: file.relative.clone(),
            chars: file.raw_chars,
            fate,
            is_at_risk: memory_record(&self.snapshot, &file.relative)
                == Some(MemoryRecord::Differs),
        }
    }

    /// Those of the files that are on disk.
    pub fn outcomes(&self) -> impl Iterator<Item = FileOutcome> {
        self.present_files().map(|file| self.outcome(file))
    }

    /// How much can be added to a file, if it fits.
    pub fn room_in(&self, file: &InjectedFile) -> Option<Margin> {
        (file.status == Status::Whole).then(|| self.room(file))
    }

    fn room(&self, file: &InjectedFile) -> Margin {
        // Trailing white space counts as soon as there is text after it.
        let ending = file.document.as_deref().map_or("", Document::ending);
        let (chars, bytes) = match file.byte_limit() {
            Some(bytes) => {
                let left = bytes.limit.saturating_sub(bytes.used + ending.len());
                let chars = left * file.raw_chars.0.max(1) / bytes.used.max(1);
                (Chars(chars), Some(left))
            }
            None => (file.ceiling - file.raw_chars - Chars::of(ending), None),
        };
        // The copy of a file that the runtime reads for itself stops spending at the per-file limit.
        let can_spend = self.limits.file.value - file.injected_chars;
        let spare = file.spending_rank.map(|rank| self.spare_of_total[rank]);
        let spare = spare.filter(|spare| {
            bytes.is_none() || (*spare < can_spend && file.raw_chars < self.limits.file.value)
        });
        match spare {
            Some(spare) if spare - Chars::of(ending) < chars => Margin {
                chars: spare - Chars::of(ending),
                bytes: None,
                limit: FileLimit::LeftOfTotal {
                    left: file.injected_chars + spare,
                    total: self.limits.total.clone(),
                },
            },
            _ => Margin {
                chars,
                bytes,
                limit: self.limit(file),
            },
        }
    }

    fn limit(&self, file: &InjectedFile) -> FileLimit {
        match file.tightest_limit {
            TightestLimit::Bytes(bytes) => FileLimit::OfRuntime {
                title: &self.runtime.title,
                used: bytes.used,
                limit: bytes.limit,
            },
            TightestLimit::Seen => FileLimit::Seen {
                chars: file.ceiling,
            },
            TightestLimit::Fixed => FileLimit::Fixed {
                chars: file.ceiling,
                name: file.name.clone(),
            },
            TightestLimit::Limit(LimitKind::File) => FileLimit::PerFile(self.limits.file.clone()),
            TightestLimit::Limit(LimitKind::Total) => FileLimit::LeftOfTotal {
                left: file.available,
                total: self.limits.total.clone(),
            },
        }
    }
}

/// For each file in spending order, the least that it or a later one has to spare of the total.
pub(super) fn spare_of_total(inspection: &Inspection) -> Vec<Chars> {
    let files = inspection.injection.in_spending_order();
    let mut spares = vec![Chars::ZERO; files.len()];
    let mut left_after = inspection.limits.total.value - inspection.injection.spent;
    let mut of_later = Chars(usize::MAX);
    for (rank, file) in files.iter().enumerate().rev() {
        spares[rank] = left_after.min(of_later);
        left_after += file.injected_chars;
        if file.raw_chars > Chars::ZERO && file.held_back.is_none() && file.byte_limit().is_none() {
            let needs = file
                .raw_chars
                .min(file.ceiling)
                .max(inspection.rules.era.least_budget);
            of_later = of_later.min(left_after - needs);
        }
    }
    spares
}
