//! The one answer to "does this text reach the model?".

use std::ops::Range;

use crate::engine::bootstrap::{InjectedFile, SpanKind, Survival};
use crate::rules::Rewrite;

/// What becomes of a stretch of a file's text. With `is_partly`, some of it does reach the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PassageFate {
    Reaches,
    /// It is cut, and the digest has a copy of all of it.
    InDigest,
    Cut {
        is_partly: bool,
    },
    /// It is an entry that is tagged for another project.
    Filtered {
        is_partly: bool,
    },
    /// It is boilerplate, which OpenClaw deletes.
    Deleted {
        is_partly: bool,
    },
    /// The session is sent none of the file, for a reason other than size.
    NotSent,
}

impl PassageFate {
    pub fn of(file: &InjectedFile, bytes: &Range<usize>) -> Self {
        let Some(document) = file.document.as_ref().filter(|_| file.is_meant_for_model()) else {
            return Self::NotSent;
        };
        let survival = file.survival(bytes);
        let is_partly = survival != Survival::Lost;
        let mut spans = file.map.spans_in(bytes).iter();
        if survival == Survival::Kept {
            Self::Reaches
        } else if file.is_printed() && file.map.unseen_in(document, bytes).is_empty() {
            Self::InDigest
        } else if file.map.cuts_into(document, bytes) {
            Self::Cut { is_partly }
        } else if spans.any(|span| span.kind == SpanKind::Rewritten(Rewrite::ProjectFilter)) {
            Self::Filtered { is_partly }
        } else {
            Self::Deleted { is_partly }
        }
    }

    /// Whether the model gets all of it.
    pub fn is_seen(self) -> bool {
        matches!(self, Self::Reaches | Self::InDigest)
    }

    /// Whether the model gets some of it, and not all.
    pub fn is_partly_seen(self) -> bool {
        matches!(
            self,
            Self::Cut { is_partly: true }
                | Self::Filtered { is_partly: true }
                | Self::Deleted { is_partly: true }
        )
    }
}
