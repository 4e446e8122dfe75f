//! Searching a view, folded parts included.

use std::ops::Range;

use super::pane::Pane;
use super::tree::Tree;
use crate::present::wording::{Language, Say, SearchText};
use crate::text::searcher;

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
                matches
                    .extend(found.map(|found| (index, start + found.start()..start + found.end())));
            }
        }
        Self {
            query: query.to_owned(),
            matches,
            current: None,
        }
    }

    /// Goes to the next or previous match from the selection, round the ends.
    pub fn step(&mut self, pane: &mut Pane, direction: isize) {
        let Some((row, _)) = pane.selected() else {
            return;
        };
        if self.matches.is_empty() {
            return;
        }
        let is_selected = |index: usize| {
            let (node, bytes) = &self.matches[index];
            *node == row.node && (row.bytes.is_empty() || row.bytes.contains(&bytes.start))
        };
        let next = match self.current {
            Some(current) if is_selected(current) => current.cast_signed() + direction,
            _ => {
                let is_above = |(node, bytes): &(usize, Range<usize>)| {
                    (*node, bytes.start) < (row.node, row.bytes.start)
                };
                self.matches.partition_point(is_above).cast_signed() + direction.min(0)
            }
        };
        let next = next
            .rem_euclid(self.matches.len().cast_signed())
            .cast_unsigned();
        self.current = Some(next);
        let (node, bytes) = &self.matches[next];
        pane.reveal(*node, bytes.start);
    }

    /// The matches that touch these bytes of a node, each with whether it is the current one.
    pub fn within(
        &self,
        node: usize,
        bytes: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, bool)> {
        let first = self
            .matches
            .partition_point(|(other, found)| (*other, found.end) <= (node, bytes.start));
        let touching = self
            .matches
            .iter()
            .enumerate()
            .skip(first)
            .take_while(move |(_, (other, found))| *other == node && found.start < bytes.end);
        touching.map(move |(index, (_, found))| {
            (
                found.start.max(bytes.start)..found.end.min(bytes.end),
                self.current == Some(index),
            )
        })
    }

    pub fn counter(&self, language: Language) -> String {
        let more = if self.matches.len() == MOST_MATCHES {
            "+"
        } else {
            ""
        };
        let total = &format!("{}{more}", self.matches.len());
        let text = match self.current {
            _ if self.matches.is_empty() => SearchText::NoMatch,
            Some(current) => SearchText::Current {
                number: current + 1,
                total,
            },
            None => SearchText::Found { total },
        };
        text.say(language)
    }
}
