//! The public inspection.

use std::fmt;
use std::sync::OnceLock;

use super::finding::Finding;
use super::snapshot::Snapshot;
use crate::analysis::{Assessment, Subject, assess};
use crate::engine::prompt::Secrets;
use crate::model::View;
use crate::present::wording::Language;
use crate::present::{WordedFinding, json};

/// What a session gets from a workspace. Make one with [`inspect`].
pub struct Inspection {
    inner: Assessment,
    findings: OnceLock<Vec<Finding>>,
}

/// Works out what the model is sent. It reads no file, so trying another [`View`] is cheap.
pub fn inspect(snapshot: &Snapshot, view: &View) -> Inspection {
    Inspection {
        inner: assess(&snapshot.0, &view.as_asked_in(&snapshot.0.setup)),
        findings: OnceLock::new(),
    }
}

impl Inspection {
    /// The system prompt, exactly: secrets in workspace files are not masked.
    pub fn prompt(&self) -> String {
        self.inner.text(Secrets::Shown)
    }

    /// The findings, errors first, less those that `clawscope.toml` allows.
    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| {
            let worded = WordedFinding::all_of(&self.inner, Language::English);
            worded.into_iter().map(Finding::new).collect()
        })
    }

    /// The whole inspection, as `clawscope json` prints it: secrets are masked.
    pub fn to_json(&self) -> String {
        let fields = json::inspection(&self.inner, None, Secrets::Masked);
        json::document(
            fields,
            &self.inner.caveats_for(Subject::Everything),
            Secrets::Masked,
        )
    }
}

impl fmt::Debug for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inspection")
            .field("workspace", &self.inner.snapshot.workspace())
            .field("session", &self.inner.session)
            .field("mode", &self.inner.mode)
            .finish_non_exhaustive()
    }
}
