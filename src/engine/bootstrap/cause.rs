//! Why a file's text does not reach the model, where that is not its size.

use crate::model::{Session, Source, Unread};
use crate::rules::Words;

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FileCause {
    NotOnDisk,
    /// It is not on disk, and OpenClaw creates it from its template on the next turn.
    WillBeSeeded,
    Refused(Refusal),
    /// The release reads no file of this name.
    NameNotRead(String),
    NameNotTaken {
        taken: &'static Words,
    },
    /// It is read only when this other file is absent.
    FallbackFor(&'static str),
    SameAsMemory,
    SameAsExcluded,
    LinkToNonMemory,
    RecordedAsUntrusted,
    NotInLastTurn,
    ShortenedInLastTurn,
    ChangedSinceAgentWrote,
    ExtraOutsideMemory,
    ModeNone,
    LightContext,
    InjectionOff(Source),
    NoHeartbeat(Source),
    NotForGroups,
    NotForSession {
        session: Session,
        given: &'static Words,
    },
    NotInSandbox,
    SetupComplete,
    DeletedNextTurn,
    NeverPrinted,
    OnlyOnSetupTurn,
    /// This and the rest have the runtime's title.
    LeftToMemoryTools(&'static str),
    NotSentBy(&'static str),
    ReplacedFor {
        runtime: &'static str,
        read_instead: String,
    },
}

/// Why a release does not take the text of a file that is on disk.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Symlink,
    DanglingSymlink,
    SymlinkLoop,
    HardLinked,
    Unread(Unread),
}
