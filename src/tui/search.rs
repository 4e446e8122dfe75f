//! Searching a view, folded parts included.

use std::ops::Range;
use std::sync::Arc;

use super::page::Page;
use super::pane::{Pane, Row};
use super::scene::Scene;
use super::tree::{Node, Text, Tree};
use crate::analysis::assessment::PassageFate;
use crate::analysis::lookup::MOST_NEAREST;
use crate::present::Tone;
use crate::present::wording::{Language, Message, Say, msg, passage_verdict};
use crate::text::{Phrase, nearest_lines};

const MOST_MATCHES: usize = 10_000;

#[derive(Default)]
pub struct Search {
    pub query: String,
    /// Each with its node, in reading order.
    matches: Vec<(usize, Range<usize>)>,
    current: Option<usize>,
    /// The row that the current match left selected.
    landed_on: Option<Row>,
    /// The phrase is nowhere, so the matches are the lines that are most like it, and the best is gone to first.
    best: Option<usize>,
}

impl Search {
    pub fn new(query: &str, tree: &Tree) -> Self {
        let mut search = Self {
            query: query.to_owned(),
            ..Self::default()
        };
        let Some(phrase) = Phrase::of(query) else {
            return search;
        };
        let texts = Vec::from_iter(tree.nodes.iter().map(Node::words));
        let place = |node: usize, bytes: Range<usize>| {
            (node, texts[node].1 + bytes.start..texts[node].1 + bytes.end)
        };
        let matches = &mut search.matches;
        for (node, (words, _)) in texts.iter().enumerate() {
            let found = phrase.places_in_text(words, MOST_MATCHES - matches.len());
            matches.extend(found.into_iter().map(|bytes| place(node, bytes)));
        }
        if matches.is_empty() {
            let near = nearest_lines(query, texts.iter().map(|(words, _)| &**words));
            let near = near.into_iter().take(MOST_NEAREST);
            matches.extend(near.map(|line| place(line.text, line.bytes)));
            let best = matches.first().cloned();
            matches.sort_by_key(|(node, bytes)| (*node, bytes.start));
            search.best = matches.iter().position(|one| Some(one) == best.as_ref());
        }
        search
    }

    /// Goes to the next or previous match from the selection, round the ends.
    pub fn step(&mut self, pane: &mut Pane, direction: isize) -> Option<(usize, Range<usize>)> {
        let (row, _) = pane.selected().filter(|_| !self.matches.is_empty())?;
        let next = match (self.current, self.best) {
            (None, Some(best)) => best.cast_signed(),
            (Some(current), _) if self.landed_on.as_ref() == Some(row) => {
                current.cast_signed() + direction
            }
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
        self.landed_on = pane.selected().map(|(row, _)| row.clone());
        Some((*node, bytes.clone()))
    }

    /// The matches on a page, in any of the nodes that show it, each with whether it is the current
    /// one.
    pub fn on_page(&self, tree: &Tree, page: &Arc<Page>) -> Vec<(Range<usize>, bool)> {
        let is_on_page = |node: usize| {
            tree.nodes[node]
                .text()
                .is_some_and(|text| Arc::ptr_eq(&text.page, page))
        };
        let all = self
            .matches
            .iter()
            .enumerate()
            .filter(|(_, (node, _))| is_on_page(*node));
        all.map(|(index, (_, bytes))| (bytes.clone(), self.current == Some(index)))
            .collect()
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
            _ if self.matches.is_empty() => msg!("search-no-match"),
            Some(current) => msg!("search-current", number = current + 1, total),
            None => msg!("search-found", total),
        };
        let order = self.best.map(|_| msg!("search-only-nearest").say(language));
        text.say(language) + &order.unwrap_or_default()
    }
}

/// Whether the text that was found in the Prompt view reaches the model.
pub fn verdict_on_match(scene: &Scene, node: &Node, bytes: &Range<usize>) -> (Tone, Message) {
    let inspection = &scene.inspection;
    let in_file = node.text().and_then(|text| {
        let start = text.page.file_byte(bytes.start)?;
        let file = scene.file(text.page.file()?);
        let document = file.document.as_ref()?;
        let end = document.text().floor_char_boundary(start + bytes.len());
        let fate = PassageFate::of(file, &(start..end));
        let tone = match fate {
            PassageFate::Reaches => Tone::Plain,
            PassageFate::Cut { .. } | PassageFate::Filtered { .. } => Tone::Bad,
            PassageFate::NotSent if file.is_not_loaded() => Tone::Bad,
            _ => Tone::Warn,
        };
        let line = document.line_at(start);
        Some((tone, passage_verdict(fate, &inspection.outcome(file), line)))
    });
    let subject = &node.subject;
    let is_prompt_text = |text: &Text| text.page.is_prompt_text(bytes.start);
    if let Some(verdict) = in_file {
        verdict
    } else if let Some(skill) = subject.skill.map(|skill| &inspection.skills.skills[skill])
        && !skill.state.is_listed()
    {
        let skill = &skill.name;
        (Tone::Warn, msg!("notice-skill-not-listed", skill))
    } else if let Some(section) = subject.section
        && subject.file.is_none()
        && node.text().is_some_and(is_prompt_text)
    {
        let title = &inspection.prompt().sections[section].title;
        (Tone::Plain, msg!("notice-in-section", title))
    } else {
        (Tone::Plain, msg!("notice-not-from-here"))
    }
}
