//! When a text arrived, and when it stopped reaching the model.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::Calendar;
use super::replay::Replay;
use crate::analysis::Assessment;
use crate::analysis::assessment::PassageFate;
use crate::engine::bootstrap::{InjectedFile, Injection};
use crate::model::{Commit, Gaps, Step};
use crate::text::{Document, Phrase};

pub struct Passage {
    /// Oldest first.
    pub events: Vec<Event>,
    pub gaps: Gaps,
    pub calendar: Calendar,
}

/// A change in how one file stands to the text.
pub struct Event {
    /// `None` for what is not committed.
    pub commit: Option<Arc<Commit>>,
    pub time: DateTime<Utc>,
    pub file: String,
    pub before: Presence,
    pub after: Presence,
}

/// From the nearest to the model to the farthest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    Reaches,
    /// All or some of it is cut or rewritten away.
    Lost,
    /// The session is sent none of the file, for a reason other than size.
    NotSent,
    #[default]
    Absent,
}

pub struct Tracer<'a> {
    replay: Replay<'a>,
    phrase: Option<Phrase>,
    only: Option<&'a str>,
    /// Where it is in each file's latest version.
    found: BTreeMap<String, (Vec<Range<usize>>, Presence)>,
    events: Vec<Event>,
}

impl<'a> Tracer<'a> {
    pub fn new(today: &'a Assessment, gaps: Gaps, only: Option<&'a str>, text: &str) -> Self {
        Self {
            replay: Replay::new(today, gaps),
            phrase: Phrase::of(text),
            only,
            found: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    pub fn take(&mut self, step: &Step) {
        let time = self.replay.advance(step);
        for version in &step.versions {
            if self.only.is_some_and(|only| only != version.file) {
                continue;
            }
            let searched = self.phrase.iter().zip(&version.document);
            let matches =
                searched.flat_map(|(phrase, document)| phrase.places_in(document, usize::MAX));
            self.found.entry(version.file.clone()).or_default().0 = matches.collect();
        }
        let injection = std::cell::LazyCell::new(|| Injection::of(self.replay.turn()));
        for (name, (matches, presence)) in &mut self.found {
            let presences = matches
                .iter()
                .map(|bytes| Presence::of(injection.file(name), bytes));
            let after = presences.min().unwrap_or_default();
            let before = std::mem::replace(presence, after);
            if before != after {
                self.events.push(Event {
                    commit: step.commit.clone(),
                    time,
                    file: name.clone(),
                    before,
                    after,
                });
            }
        }
    }

    pub fn finish(self) -> Passage {
        Passage {
            events: self.events,
            gaps: self.replay.gaps,
            calendar: self.replay.calendar,
        }
    }
}

impl Presence {
    fn of(file: Option<&InjectedFile>, bytes: &Range<usize>) -> Self {
        // A sandbox's copy may be shorter than the file that was searched.
        let lacks_them = |document: &Document| document.text().get(bytes.clone()).is_none();
        match file {
            None => Self::NotSent,
            Some(file) if file.document.as_deref().is_some_and(lacks_them) => Self::Lost,
            Some(file) => match PassageFate::of(file, bytes) {
                PassageFate::NotSent => Self::NotSent,
                fate if fate.is_seen() => Self::Reaches,
                _ => Self::Lost,
            },
        }
    }
}

impl Passage {
    pub fn arrival(&self) -> Option<&Event> {
        self.events.first()
    }

    /// The nearest that any file brings it to the model today.
    pub fn presence(&self) -> Presence {
        let latest: BTreeMap<&str, Presence> = self
            .events
            .iter()
            .map(|event| (&*event.file, event.after))
            .collect();
        latest.into_values().min().unwrap_or_default()
    }

    /// When it last stopped reaching the model, if it does not reach it today.
    pub fn stop(&self) -> Option<&Event> {
        let last = self
            .events
            .iter()
            .rfind(|event| event.before == Presence::Reaches);
        last.filter(|_| self.presence() != Presence::Reaches)
    }
}
