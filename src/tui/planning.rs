//! A plan that the user steers by marking.

use std::ops::Range;
use std::path::PathBuf;

use crate::analysis::fit::{Fate, Marks, Plan, Wish, Wishes, check_marks};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::FitError;

pub struct Planning {
    marks: Marks,
    pub plan: Plan,
    /// Until the plan changes.
    pub saved: Option<SavedPatch>,
}

pub struct SavedPatch {
    pub path: PathBuf,
    pub command: String,
}

impl Planning {
    /// With the moves of the usual plan marked.
    pub fn start(inspection: &Inspection) -> Self {
        let plan = Plan::usual(inspection);
        let mut marks = Marks::new();
        for moved in &plan.moves {
            marks
                .entry(moved.file.clone())
                .or_default()
                .set(moved.bytes.clone(), Wish::Move);
        }
        Self {
            marks,
            plan,
            saved: None,
        }
    }

    fn with_marks(inspection: &Inspection, marks: Marks) -> Self {
        let wishes = Wishes {
            marks,
            is_by_hand: true,
            ..Wishes::default()
        };
        Self {
            plan: Plan::of(inspection, &wishes),
            marks: wishes.marks,
            saved: None,
        }
    }

    /// Marks hold only for the text that they were made on. `None` once an edit has left nothing
    /// to plan.
    pub fn carried_over(self, before: &Inspection, after: &Inspection) -> Option<Self> {
        let texts = |inspection: &Inspection| {
            let files = inspection.snapshot.files.injected();
            Vec::from_iter(files.filter_map(|file| {
                Some((
                    file.path.clone(),
                    file.content.as_ref().ok()?.text().clone(),
                ))
            }))
        };
        if texts(before) != texts(after) {
            return Some(Self::start(after))
                .filter(|fresh| !fresh.plan.fits() || !fresh.plan.moves.is_empty());
        }
        let same = Self::with_marks(after, self.marks);
        let is_same_patch = same.plan.moved_chars() == self.plan.moved_chars();
        Some(Self {
            saved: self.saved.filter(|_| is_same_patch),
            ..same
        })
    }

    /// Marks all of these bytes, unless they all are.
    pub fn toggled(
        &self,
        inspection: &Inspection,
        file: &InjectedFile,
        bytes: Range<usize>,
    ) -> Result<Self, FitError> {
        let mut marks = self.marks.clone();
        let own = marks.entry(file.relative.clone()).or_default();
        let is_marked =
            own.covering(&bytes) == Some(Wish::Move) || self.plan.fate(file, &bytes) == Fate::Moves;
        own.set(bytes, if is_marked { Wish::Keep } else { Wish::Move });
        check_marks(inspection, &marks)?;
        Ok(Self::with_marks(inspection, marks))
    }
}
