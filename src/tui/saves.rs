//! What each save did to the prompt.

use std::collections::BTreeSet;

use super::scene::Scene;
use crate::analysis::Assessment;
use crate::analysis::changes::{FileChange, SaveEffect};
use crate::load::hash_of;
use crate::model::KeptVersion;
use crate::present::Tone;
use crate::present::wording::save_notice;

/// The latest so many are kept.
const MOST_SAVES: usize = 500;

pub struct Save {
    /// The hash of each file that it changed, by which the journal's version is known.
    hashes: BTreeSet<String>,
    pub tone: Tone,
    pub notice: String,
}

#[derive(Default)]
pub struct Saves {
    all: Vec<Save>,
    own_notice: Option<String>,
}

impl Saves {
    pub fn of(&self, version: &KeptVersion) -> Option<&Save> {
        self.all
            .iter()
            .rfind(|save| save.hashes.contains(&version.hash))
    }

    /// Sets what is said of the next save, which is our own.
    pub fn announce_next(&mut self, notice: String) {
        self.own_notice = Some(notice);
    }

    /// `None` if the prompt has not changed.
    pub fn add(
        &mut self,
        mut changes: Vec<FileChange>,
        before: &Assessment,
        scene: &Scene,
    ) -> Option<&Save> {
        let skills_changed = before.skills.catalog.text != scene.inspection.skills.catalog.text;
        if changes.is_empty() && !skills_changed {
            return None;
        }
        // What is lost is said first, since the line may be clipped.
        changes.sort_by_key(|change| !change.loses_text());
        let effect = SaveEffect::between(before, &scene.inspection);
        let verdict = scene.verdict();
        let was_losing = !before.verdict().losses.is_empty();
        let is_at_risk = !verdict.at_risk.is_empty();
        let fits_now =
            was_losing && verdict.losses.is_empty() && verdict.caveats == 0 && !is_at_risk;
        let own_notice = self.own_notice.take();
        let tone = if own_notice.is_some() {
            Tone::Good
        } else if is_at_risk || changes.iter().any(FileChange::loses_text) {
            Tone::Bad
        } else if fits_now {
            Tone::Good
        } else if effect == Some(SaveEffect::WaitsForNew) {
            Tone::Warn
        } else {
            Tone::Plain
        };
        let notice = own_notice
            .unwrap_or_else(|| scene.say(save_notice(&changes, skills_changed, fits_now, effect)));
        if self.all.len() == MOST_SAVES {
            self.all.remove(0);
        }
        self.all.push(Save {
            hashes: changes
                .iter()
                .filter_map(|change| scene.inspection.injection.file(&change.file))
                .map(|file| hash_of(file.document.as_ref()))
                .collect(),
            tone,
            notice,
        });
        self.all.last()
    }
}
