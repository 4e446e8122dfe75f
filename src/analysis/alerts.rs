//! What has got worse since the files were last looked at, for the plugin to tell.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Assessment;
use super::assessment::Loss;
use super::findings::allows;
use crate::engine::Inspection;
use crate::engine::bootstrap::{Fill, InjectedFile, Survival};
use crate::model::{FindingId, Session};
use crate::text::{Chars, sha256};

/// How the files stood, with none of their text. It is stored, so a change needs a new format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    will_drop: BTreeSet<String>,
    losing: BTreeMap<String, LostText>,
    near: BTreeSet<String>,
    total_near: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct LostText {
    chars: usize,
    /// A hash of each heading that loses text.
    headings: BTreeSet<String>,
}

/// The most serious come first.
pub enum Alert {
    WillDrop {
        file: String,
    },
    /// With the headings that lose text, those that newly do first.
    Loses {
        loss: Loss,
        headings: Vec<String>,
    },
    Near {
        file: String,
        room: Chars,
    },
    TotalNear {
        room: Chars,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listener {
    /// Hears whenever its change loses more, or comes near to.
    Agent,
    /// Hears of a loss, and again only if it reaches another heading.
    Owner,
}

impl Baseline {
    /// What `clawscope.toml` allows is left out, and so is a project's tag doing what it is for.
    pub fn of(main: &Assessment) -> Self {
        let setup = main.setup();
        let verdict = main.verdict();
        let lost_text = |loss: &Loss| {
            let headings = losing_headings(main, loss.file())
                .into_iter()
                .map(|title| hash(&title));
            (
                loss.file().to_owned(),
                LostText {
                    chars: loss.chars.0,
                    headings: headings.collect(),
                },
            )
        };
        let is_near = |file: &&InjectedFile| {
            file.fill() == Fill::Near && !allows(setup, FindingId::FileNearLimit, &file.path)
        };
        Self {
            losing: verdict
                .with_retired()
                .filter(|loss| loss.finding() != FindingId::TextRewritten)
                .map(lost_text)
                .collect(),
            will_drop: verdict.at_risk.iter().cloned().collect(),
            near: main
                .injection
                .files
                .iter()
                .filter(is_near)
                .map(|file| file.relative.clone())
                .collect(),
            total_near: main.total_fill() == Fill::Near
                && !allows(setup, FindingId::TotalNearLimit, &setup.workspace),
        }
    }

    /// Whether the owner must hear now, rather than after the agent has had time to act on a note.
    pub fn is_urgent(&self) -> bool {
        !self.will_drop.is_empty()
    }

    /// `self` is the baseline of `main`.
    pub fn alerts_since(&self, before: &Self, main: &Assessment, listener: Listener) -> Vec<Alert> {
        let dropping = self.will_drop.difference(&before.will_drop);
        let mut alerts =
            Vec::from_iter(dropping.map(|file| Alert::WillDrop { file: file.clone() }));
        // To shorten a file that is about to be dropped is the very edit that drops it.
        let is_safe_to_edit = |file: &str| !self.will_drop.contains(file);
        for loss in main.verdict().with_retired() {
            let (Some(now), was) = (self.losing.get(loss.file()), before.losing.get(loss.file()))
            else {
                continue;
            };
            let is_worse = was.is_none_or(|was| match listener {
                Listener::Agent => now.chars > was.chars,
                Listener::Owner => now.chars >= was.chars && !now.headings.is_subset(&was.headings),
            });
            if is_worse && is_safe_to_edit(loss.file()) {
                let mut headings = losing_headings(main, loss.file());
                headings.sort_by_cached_key(|title| {
                    was.is_some_and(|was| was.headings.contains(&hash(title)))
                });
                alerts.push(Alert::Loses {
                    loss: loss.clone(),
                    headings,
                });
            }
        }
        if listener == Listener::Agent {
            let newly_near = self
                .near
                .difference(&before.near)
                .filter(|file| !before.losing.contains_key(*file) && is_safe_to_edit(file));
            let near = |file: &String| {
                let room = main.outcome(main.injection.file(file)?).room()?.chars;
                Some(Alert::Near {
                    file: file.clone(),
                    room,
                })
            };
            alerts.extend(newly_near.filter_map(near));
            if self.total_near
                && !before.total_near
                && before.losing.is_empty()
                && alerts.is_empty()
            {
                alerts.push(Alert::TotalNear {
                    room: main.left_of_total(),
                });
            }
        }
        alerts
    }
}

impl Alert {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::WillDrop { file } | Self::Near { file, .. } => Some(file),
            Self::Loses { loss, .. } => Some(loss.file()),
            Self::TotalNear { .. } => None,
        }
    }

    /// A session hears nothing of a file that is kept from it, not even through the total.
    pub fn is_for(&self, session: &Inspection) -> bool {
        let file = self.file().and_then(|name| session.injection.file(name));
        session.session == Session::Main
            || file.is_some_and(|file| file.is_printed() || file.is_over())
    }
}

/// Those that lose all their text come before those that lose a part.
fn losing_headings(main: &Inspection, name: &str) -> Vec<String> {
    let Some(file) = main.injection.file(name) else {
        return Vec::new();
    };
    let outcomes = [Survival::Lost, Survival::DigestOnly, Survival::Partly];
    outcomes
        .into_iter()
        .flat_map(|survival| file.headings_that_are(survival))
        .map(str::to_owned)
        .collect()
}

fn hash(title: &str) -> String {
    sha256(title)[..12].to_owned()
}
