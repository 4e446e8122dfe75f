//! Searching a view, folded parts included.

use std::ops::Range;

use super::pane::Pane;
use super::tree::Tree;
use crate::analysis::audit::searcher;

const MOST_MATCHES: usize = 10_000;

#[derive(Default)]
pub struct Search {
    pub query: String,
    /// Each with its node, in reading order.
    matches: Vec<(usize, Range<usize>)>,
    current: Option<usize>,
}

impl Search {
    /// Case matters only if the query has a capital.
    pub fn new(query: &str, tree: &Tree) -> Self {
        let mut matches = Vec::new();
        if let Some(pattern) = searcher(query, query.chars().any(char::is_uppercase)) {
            for (index, node) in tree.nodes.iter().enumerate() {
                let (words, start) = node.words();
                let found = pattern.find_iter(&words).take(MOST_MATCHES - matches.len());
                matches.extend(found.map(|found| (index, start + found.start()..start + found.end())));
            }
        }
        Self { query: query.to_owned(), matches, current: None }
    }

    /// Goes to the next or previous match from the selection, round the ends.
    pub fn step(&mut self, pane: &mut Pane, direction: isize) {
        let Some((row, _)) = pane.selected().filter(|_| !self.matches.is_empty()) else { return };
        let is_selected = |index: &usize| {
            let (node, bytes) = &self.matches[*index];
            *node == row.node && (row.bytes.is_empty() || row.bytes.contains(&bytes.start))
        };
        let ahead = self.matches.partition_point(|(node, bytes)| (*node, bytes.start) < (row.node, row.bytes.start));
        let next = self
            .current
            .filter(is_selected)
            .map_or(ahead.cast_signed() + direction.min(0), |current| current.cast_signed() + direction);
        let (node, bytes) =
            &self.matches[*self.current.insert(next.rem_euclid(self.matches.len().cast_signed()).cast_unsigned())];
        pane.reveal(*node, bytes.start);
    }

    /// The matches that touch these bytes of a node, each with whether it is the current one.
    pub fn within(&self, node: usize, bytes: Range<usize>) -> impl Iterator<Item = (Range<usize>, bool)> {
        let first = self.matches.partition_point(|(other, found)| (*other, found.end) <= (node, bytes.start));
        let touching = self
            .matches
            .iter()
            .enumerate()
            .skip(first)
            .take_while(move |(_, (other, found))| *other == node && found.start < bytes.end);
        touching.map(move |(index, (_, found))| {
            (found.start.max(bytes.start)..found.end.min(bytes.end), self.current == Some(index))
        })
    }

    pub fn counter(&self) -> String {
        let total = format!("{}{}", self.matches.len(), if self.matches.len() == MOST_MATCHES { "+" } else { "" });
        match (self.current, self.matches.len()) {
            (_, 0) => "no match".into(),
            (Some(current), _) => format!("{} of {total}", current + 1),
            (None, _) => format!("{total} found"),
        }
    }
}
