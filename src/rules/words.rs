//! A list of names, written in the release table as words with spaces between.

use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Words(String);

impl Words {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|listed| listed == word)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
