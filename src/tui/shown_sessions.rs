//! What has been read of the real sessions. It stays on screen while it is read again.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::analysis::sessions::Sessions;
use crate::load::SessionDetail;

#[derive(Default)]
pub struct ShownSessions {
    pub list: Option<Arc<Sessions>>,
    /// For each that has been selected, by its key. `None` until it is read.
    pub details: HashMap<String, Option<SessionDetail>>,
    /// Those whose detail is no older than the list.
    current: HashSet<String>,
    selected: Option<String>,
}

impl ShownSessions {
    pub fn replace(&mut self, sessions: Sessions) {
        self.list = Some(Arc::new(sessions));
        self.current.clear();
    }

    /// The latest, until any has been selected.
    pub fn first_to_select(&self) -> Option<String> {
        let latest = self.list.as_ref()?.rows.first()?;
        self.selected.is_none().then(|| latest.stored.key.clone())
    }

    pub fn is_selected(&self, key: &str) -> bool {
        self.selected.as_deref() == Some(key)
    }

    pub fn select(&mut self, key: &str) {
        self.selected = Some(key.to_owned());
        self.details.entry(key.to_owned()).or_default();
    }

    pub fn add_detail(&mut self, key: String, detail: SessionDetail) {
        self.current.insert(key.clone());
        self.details.insert(key, Some(detail));
    }

    /// The selected session, by its index, if its detail has to be read.
    pub fn lacking_detail(&self) -> Option<(Arc<Sessions>, usize)> {
        let (key, list) = (self.selected.as_ref()?, self.list.as_ref()?);
        if self.current.contains(key) {
            return None;
        }
        let index = list.rows.iter().position(|row| row.stored.key == *key)?;
        Some((list.clone(), index))
    }
}
