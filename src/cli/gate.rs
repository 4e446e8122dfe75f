//! The one rule of the commands that a script relies on: a gate passes only if all that it rests on
//! was read, and only if it passes under every release that may apply.

use super::context::Context;
use crate::analysis::Assessment;
use crate::model::{Caveat, Evidence, Result, Target, Unseen};
use crate::rules::newest;

impl Context {
    /// The same under the newest release, where the standalone rules apply only for want of a sign
    /// of OpenClaw.
    pub fn under_newest(&self, assessment: &Assessment) -> Result<Option<Assessment>> {
        if assessment.snapshot.release().evidence != Evidence::Nothing {
            return Ok(None);
        }
        let target = Target {
            workspace: Some(assessment.setup().workspace.clone()),
            release: Some(newest().to_string()),
            ..self.target.clone()
        };
        self.assess_quietly(&target).map(Some)
    }

    /// Why a gate cannot pass although its answer under `assessment` is yes. `passes` asks the same
    /// question of another release.
    pub fn objections(
        &self,
        assessment: &Assessment,
        unseen: Vec<Unseen>,
        passes: impl FnOnce(&Assessment) -> Result<bool>,
    ) -> Result<Vec<Caveat>> {
        let mut objections = Vec::from_iter(unseen.into_iter().map(Caveat::Unseen));
        if let Some(other) = self.under_newest(assessment)?
            && !passes(&other)?
        {
            objections.push(Caveat::FailsUnder(newest()));
        }
        Ok(objections)
    }
}
