//! What has got worse since the files were last looked at, for the plugin to tell.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Assessment;
use super::assessment::{Loss, Margin};
use super::findings::allows;
use super::fit::lost_lines;
use crate::engine::Inspection;
use crate::engine::bootstrap::{Fill, Survival};
use crate::model::{FindingId, Session, Vanished};
use crate::text::{Chars, sha256, trim};

const A_DAY: i64 = 86_400;

/// How the files stood, with none of their text. It is stored: a key may be added if it is optional, and any other change needs a new format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    will_drop: BTreeSet<String>,
    losing: BTreeMap<String, LostText>,
    near: BTreeSet<String>,
    total_near: bool,
    /// The hash of the text from which each file lost lines for good.
    #[serde(default)]
    vanished: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct LostText {
    chars: usize,
    /// A hash of each heading that loses text.
    headings: BTreeSet<String>,
    /// A hash of the lines on each side of the cut, which are the next to go.
    #[serde(default)]
    edges: BTreeSet<String>,
    /// When the owner last heard of it, in seconds.
    #[serde(default)]
    told_at: i64,
}

/// The most serious come first.
pub enum Alert {
    WillDrop {
        file: String,
    },
    Vanished(Vanished),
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
    Ended {
        file: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listener {
    /// Hears whenever more or other text is lost, or a loss comes near.
    Agent,
    /// Hears of a loss, again when it has doubled but at most once a day, and of its end.
    Owner,
}

impl Baseline {
    /// What `clawscope.toml` allows is left out, and so is a project's tag doing what it is for.
    pub fn of(main: &Assessment) -> Self {
        let setup = main.setup();
        let verdict = main.verdict();
        let mut baseline = Self {
            will_drop: verdict.at_risk.iter().cloned().collect(),
            total_near: main.total_fill() == Fill::Near
                && !allows(setup, FindingId::TotalNearLimit, &setup.workspace),
            ..Self::default()
        };
        for loss in verdict.with_retired() {
            if loss.finding() != FindingId::TextRewritten {
                let headings = losing_headings(main, loss.file());
                let lost = LostText {
                    chars: loss.chars.0,
                    headings: headings.iter().map(|title| hash(title)).collect(),
                    edges: lines_by_cut(main, loss.file()).0,
                    told_at: 0,
                };
                baseline.losing.insert(loss.file().to_owned(), lost);
            }
        }
        for Vanished { file, earlier, .. } in &main.snapshot.state.journal.vanished {
            if !allows(setup, FindingId::TextVanished, &setup.workspace.join(file)) {
                baseline.vanished.insert(file.clone(), hash(earlier.text()));
            }
        }
        for file in &main.injection.files {
            if file.fill() == Fill::Near && !allows(setup, FindingId::FileNearLimit, &file.path) {
                baseline.near.insert(file.relative.clone());
            }
        }
        baseline
    }

    /// Whether the owner must hear now, rather than after the agent has had time to act on a note.
    pub fn is_urgent(&self) -> bool {
        !self.will_drop.is_empty()
    }

    pub fn has_losses(&self) -> bool {
        !(self.will_drop.is_empty() && self.losing.is_empty() && self.vanished.is_empty())
    }

    /// What the owner knows after these alerts. A loss that is not among them keeps the size at which it was told.
    pub fn as_told(&self, before: &Self, alerts: &[Alert], now: DateTime<Utc>) -> Self {
        let mut told = self.clone();
        told.losing.retain(|file, lost| {
            lost.told_at = now.timestamp();
            let is_told = alerts
                .iter()
                .any(|alert| matches!(alert, Alert::Loses { loss, .. } if loss.file() == file));
            match before.losing.get(file).filter(|_| !is_told) {
                Some(was) => {
                    *lost = LostText {
                        chars: was.chars.min(lost.chars),
                        ..was.clone()
                    }
                }
                None => return is_told,
            }
            true
        });
        told
    }

    /// `self` is the baseline of `main`.
    pub fn alerts_since(&self, before: &Self, main: &Assessment, listener: Listener) -> Vec<Alert> {
        let dropping = self.will_drop.difference(&before.will_drop);
        let mut alerts =
            Vec::from_iter(dropping.map(|file| Alert::WillDrop { file: file.clone() }));
        // To shorten a file that is about to be dropped is the very edit that drops it.
        let is_safe_to_edit = |file: &str| !self.will_drop.contains(file);
        let vanished = &main.snapshot.state.journal.vanished;
        for (file, text) in &self.vanished {
            if is_safe_to_edit(file) && before.vanished.get(file) != Some(text) {
                let loss = vanished.iter().rfind(|loss| loss.file == *file);
                alerts.extend(loss.cloned().map(Alert::Vanished));
            }
        }
        for loss in main.verdict().with_retired() {
            let (Some(now), was) = (self.losing.get(loss.file()), before.losing.get(loss.file()))
            else {
                continue;
            };
            let is_worse = was.is_none_or(|was| match listener {
                Listener::Agent => {
                    now.chars > was.chars
                        || !was.edges.is_disjoint(&lines_by_cut(main, loss.file()).1)
                }
                Listener::Owner => {
                    now.chars >= 2 * was.chars.max(1)
                        && main.snapshot.now.timestamp() - was.told_at >= A_DAY
                }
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
            for file in self.near.difference(&before.near).cloned() {
                if !before.losing.contains_key(&file)
                    && is_safe_to_edit(&file)
                    && let Some(injected) = main.injection.file(&file)
                    && let Some(Margin { chars: room, .. }) = main.room_in(injected)
                {
                    alerts.push(Alert::Near { file, room });
                }
            }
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
        if listener == Listener::Owner {
            for file in before.losing.keys() {
                let goes_on = self.losing.contains_key(file) || self.vanished.contains_key(file);
                if !goes_on && is_safe_to_edit(file) {
                    alerts.push(Alert::Ended { file: file.clone() });
                }
            }
        }
        alerts
    }
}

impl Alert {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::WillDrop { file }
            | Self::Near { file, .. }
            | Self::Ended { file }
            | Self::Vanished(Vanished { file, .. }) => Some(file),
            Self::Loses { loss, .. } => Some(loss.file()),
            Self::TotalNear { .. } => None,
        }
    }

    /// A session hears nothing of a file that is kept from it, not even through the total.
    pub fn is_for(&self, session: &Inspection) -> bool {
        let file = self.file().and_then(|name| session.injection.file(name));
        session.session == Session::Main || file.is_some_and(|file| file.is_meant_for_model())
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

/// The hashes of the nearest lines on each side of a cut, and of the lines that the prompt has nowhere.
fn lines_by_cut(main: &Inspection, name: &str) -> (BTreeSet<String>, BTreeSet<String>) {
    let cut = main.injection.file(name).filter(|file| file.is_over());
    let Some((file, document)) = cut.and_then(|file| Some((file, file.document.as_ref()?))) else {
        return Default::default();
    };
    let text = |line: usize| trim(document.line_text(line));
    let lost = BTreeSet::from_iter(file.map.lost.iter().flat_map(|range| range.lines()));
    let seen = Vec::from_iter(
        (1..=document.line_count()).filter(|line| !lost.contains(line) && !text(*line).is_empty()),
    );
    let (head, tail) = seen.split_at(seen.partition_point(|line| Some(line) < lost.first()));
    let edges = head
        .last()
        .into_iter()
        .chain(tail.first())
        .map(|line| hash(text(*line)));
    let unseen = lost_lines(
        lost.iter().map(|line| text(*line)),
        seen.iter().map(|line| text(*line)),
    );
    (edges.collect(), unseen.into_iter().map(hash).collect())
}

fn hash(title: &str) -> String {
    sha256(title)[..12].to_owned()
}
