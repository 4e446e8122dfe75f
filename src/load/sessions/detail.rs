//! One real session in full: what it called, its tools, and its prompt against today's.

use std::path::Path;

use super::activity::activity_of;
use crate::analysis::real_prompt::difference::{Difference, differences, predicted_text};
use crate::analysis::real_prompt::split::{Expectations, split};
use crate::analysis::sessions::{SkillsNow, ToolChanges, inspect_stored};
use crate::engine::Inspection;
use crate::engine::bootstrap::BOUNDARY_LINE;
use crate::model::{Activity, Snapshot, StoredSession};

#[derive(Debug, Clone)]
pub struct SessionDetail {
    pub activity: Activity,
    pub tools: Option<ToolChanges>,
    /// In the files and the skills. `None` if there is no prompt, or they cannot be found in it.
    pub differences: Option<Vec<Difference>>,
    /// Without the package, each of its skills would show as a line that has gone.
    pub leaves_skills_out: bool,
}

impl SessionDetail {
    /// `snapshot` is that of the session's agent, if the config still has it.
    pub fn of(stored: &StoredSession, state: &Path, snapshot: Option<&Snapshot>) -> Self {
        let activity = activity_of(stored, state, snapshot.map(|snapshot| &snapshot.setup));
        let now = snapshot
            .filter(|_| !stored.is_deleted)
            .map(|snapshot| inspect_stored(snapshot, stored));
        let skills = stored.catalog.as_ref().zip(now.as_ref());
        let leaves_skills_out = skills.is_some_and(|(catalog, now)| {
            SkillsNow::of(&now.snapshot, now, stored.kind())
                .changes_since(catalog)
                .is_partial
        });
        let prompt = activity.prompt.as_ref().zip(now.as_ref());
        let mut differences = prompt.and_then(|(prompt, now)| against(prompt, now));
        if let Some(lines) = differences.as_mut().filter(|_| leaves_skills_out) {
            lines.retain(|line| line.file.is_some());
        }
        Self {
            tools: stored
                .report
                .as_ref()
                .zip(now.as_ref())
                .map(|(report, now)| ToolChanges::since(report, now)),
            differences,
            leaves_skills_out,
            activity,
        }
    }
}

fn against(prompt: &str, now: &Inspection) -> Option<Vec<Difference>> {
    // It is stored before the boundary is taken out.
    let sent = prompt.replace(BOUNDARY_LINE, "\n");
    let seen = split(&sent, &Expectations::of(now, false)).ok()?;
    let real = seen.catalog_and_files();
    Some(differences(&predicted_text(now), &real, now))
}
