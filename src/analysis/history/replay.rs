//! Today's setup, with the files as each commit left them.

use chrono::{DateTime, Utc};

use super::Calendar;
use crate::analysis::Assessment;
use crate::engine::bootstrap::Turn;
use crate::model::{Gaps, Snapshot, Step};

pub struct Replay<'a> {
    pub today: &'a Assessment,
    pub gaps: Gaps,
    pub calendar: Calendar,
    snapshot: Snapshot,
}

impl<'a> Replay<'a> {
    /// Before the first commit.
    pub fn new(today: &'a Assessment, gaps: Gaps) -> Self {
        let mut snapshot = Snapshot::clone(&today.snapshot);
        for file in snapshot.files.injected_mut() {
            if !gaps.untraced.contains_key(&file.relative) {
                file.hold(None);
            }
        }
        let calendar = Calendar {
            zone: snapshot.settings().time_zone.value.clone(),
            now: snapshot.now,
        };
        Self {
            today,
            gaps,
            calendar,
            snapshot,
        }
    }

    /// Returns the step's time.
    pub fn advance(&mut self, step: &Step) -> DateTime<Utc> {
        for version in &step.versions {
            let files = self.snapshot.files.injected_mut();
            for file in files.filter(|file| file.relative == version.file) {
                let document = version.document.clone();
                file.hold(document.filter(|_| version.other_name.is_none()));
            }
        }
        step.commit
            .as_ref()
            .map_or(self.calendar.now, |commit| commit.time)
    }

    pub fn turn(&self) -> Turn<'_> {
        Turn {
            snapshot: &self.snapshot,
            ..self.today.turn()
        }
    }
}
