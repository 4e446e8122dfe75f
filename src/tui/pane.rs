//! A tree on screen: its folds, its wrapped rows, the selection and the scroll.

use std::collections::HashMap;
use std::ops::Range;

use super::action::Motion;
use super::tree::{Content, Link, Node, Tree};
use crate::model::Session;
use crate::present::text::audit::CELL_WIDTH;
use crate::text::wrap;

/// Rows kept between the selection and the edge.
const MARGIN: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Row {
    pub node: usize,
    /// In the source of a text node.
    pub bytes: Range<usize>,
    /// The line of the text, from 1.
    pub line: usize,
    /// How many rows of the same line come before it.
    pub turn: usize,
}

/// The selection in terms that outlive the rows.
struct Anchor {
    /// The selected node's key, then those of its ancestors.
    keys: Vec<String>,
    line: usize,
    turn: usize,
    screen_row: usize,
}

#[derive(Default)]
pub struct Pane {
    pub tree: Tree,
    /// The folds that the user changed.
    folds: HashMap<String, bool>,
    /// Each text node's rows, once it has been shown.
    wrapped: HashMap<usize, Vec<Row>>,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// The selected cell, in a row that has one for each session.
    pub column: usize,
    pub top: usize,
    width: usize,
    height: usize,
}

impl Pane {
    pub fn set_tree(&mut self, tree: Tree, width: usize) {
        self.keeping_place(|pane| {
            pane.tree = tree;
            pane.width = width;
            pane.wrapped.clear();
        });
    }

    pub fn set_height(&mut self, height: usize) {
        let was = std::mem::replace(&mut self.height, height);
        // The first screen must answer "does it fit?", even below a recording's many sections.
        let is_file = |row: &Row| {
            self.tree.nodes[row.node].depth == 1 && self.tree.nodes[row.node].subject.file.is_some()
        };
        if was == 0
            && self.cursor == 0
            && self
                .rows
                .iter()
                .rposition(is_file)
                .is_some_and(|last| last >= height)
        {
            self.cursor = self.rows.iter().position(is_file).unwrap_or(0);
            self.top = self.cursor.saturating_sub(MARGIN);
        }
        if was != height {
            self.follow_cursor();
        }
    }

    pub fn selected(&self) -> Option<(&Row, &Node)> {
        self.rows
            .get(self.cursor)
            .map(|row| (row, &self.tree.nodes[row.node]))
    }

    pub fn selected_file(&self) -> Option<usize> {
        let (_, node) = self.selected()?;
        node.subject.file
    }

    pub fn selected_link(&self) -> Option<&Link> {
        let (_, node) = self.selected()?;
        node.subject.link.as_ref()
    }

    fn is_on_cells(&self) -> bool {
        self.selected()
            .is_some_and(|(_, node)| matches!(node.content, Content::Cells { .. }))
    }

    pub fn is_open(&self, node: usize) -> bool {
        let node = &self.tree.nodes[node];
        self.folds
            .get(&node.key)
            .copied()
            .unwrap_or(node.starts_open)
    }

    /// Makes a change, rebuilds the rows, and leaves the selection where it was on screen.
    fn keeping_place(&mut self, change: impl FnOnce(&mut Self)) {
        let anchor = self.selected().map(|(row, _)| Anchor {
            keys: std::iter::once(row.node)
                .chain(self.tree.ancestors(row.node))
                .map(|node| self.tree.nodes[node].key.clone())
                .collect(),
            line: row.line,
            turn: row.turn,
            screen_row: self.cursor.saturating_sub(self.top),
        });
        change(self);
        self.rebuild_rows();
        let nearest = |anchor: &Anchor, key: &String| {
            let rows = self
                .rows
                .iter()
                .enumerate()
                .filter(|(_, row)| self.tree.nodes[row.node].key == *key);
            rows.min_by_key(|(_, row)| {
                (
                    row.line.abs_diff(anchor.line),
                    row.turn.abs_diff(anchor.turn),
                )
            })
            .map(|(index, _)| index)
        };
        let found = anchor
            .as_ref()
            .and_then(|anchor| anchor.keys.iter().find_map(|key| nearest(anchor, key)));
        self.cursor = found
            .unwrap_or(self.cursor)
            .min(self.rows.len().saturating_sub(1));
        self.top = self
            .cursor
            .saturating_sub(anchor.map_or(0, |anchor| anchor.screen_row))
            .min(self.last_top());
    }

    fn rebuild_rows(&mut self) {
        self.rows.clear();
        let mut index = 0;
        while let Some(node) = self.tree.nodes.get(index) {
            match &node.content {
                Content::Text(_) => self.rows.extend_from_slice(
                    self.wrapped
                        .entry(index)
                        .or_insert_with(|| wrap_node(index, node, self.width)),
                ),
                _ => self.rows.push(Row {
                    node: index,
                    ..Row::default()
                }),
            }
            index = if self.is_open(index) {
                index + 1
            } else {
                self.tree.subtree(index).end
            };
        }
    }

    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.height)
    }

    fn follow_cursor(&mut self) {
        let margin = MARGIN.min(self.height.saturating_sub(1) / 2);
        let lowest = (self.cursor + margin + 1).saturating_sub(self.height);
        self.top = self
            .top
            .max(lowest)
            .min(self.cursor.saturating_sub(margin))
            .min(self.last_top());
    }

    pub fn go(&mut self, motion: Motion) {
        let rows = motion.rows(self.height);
        self.cursor = self
            .cursor
            .saturating_add_signed(rows)
            .min(self.rows.len().saturating_sub(1));
        if matches!(motion, Motion::HalfPages(_)) {
            self.top = self.top.saturating_add_signed(rows).min(self.last_top());
        }
        self.follow_cursor();
    }

    /// To the next or previous top-level row, or by one row where there is none.
    pub fn go_by_heads(&mut self, step: isize) {
        let row_after = |rows: isize| self.rows.get(self.cursor.checked_add_signed(rows)?);
        let mut ahead = (1..)
            .map(|count| count * step)
            .map_while(|rows| Some((rows, row_after(rows)?)));
        let rows = ahead
            .find(|(_, row)| self.tree.nodes[row.node].depth == 0)
            .map_or(step, |(rows, _)| rows);
        self.go(Motion::Rows(rows));
    }

    /// Moves the rows under the window, and the selection only if it would leave.
    pub fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows).min(self.last_top());
        self.cursor = self
            .cursor
            .min(self.top + self.height.saturating_sub(1))
            .max(self.top);
    }

    /// Folds or unfolds the selected node, or else folds the one that it is in.
    pub fn toggle(&mut self) {
        let Some((row, node)) = self.selected() else {
            return;
        };
        if let Some(head) = Some(row.node)
            .filter(|node| self.tree.can_fold(*node))
            .or(node.parent)
        {
            self.set_open(vec![head], !self.is_open(head));
        }
    }

    /// A click on a row of the window, so many columns from its left edge.
    pub fn click(&mut self, screen_row: usize, screen_column: usize) {
        let Some(row) = self.rows.get(self.top + screen_row) else {
            return;
        };
        self.cursor = self.top + screen_row;
        if self.tree.can_fold(row.node) {
            self.toggle();
        }
        if let Some(offset) = screen_column.checked_sub(self.tree.cells_start)
            && offset / CELL_WIDTH < Session::ALL.len()
        {
            self.column = offset / CELL_WIDTH;
        }
    }

    /// To the cell before, or else folds, or else goes to the parent.
    pub fn go_left(&mut self) {
        if self.is_on_cells() && self.column > 0 {
            self.column -= 1;
            return;
        }
        match self.selected().map(|(row, node)| (row.node, node.parent)) {
            Some((node, _)) if self.tree.can_fold(node) && self.is_open(node) => {
                self.set_open(vec![node], false)
            }
            Some((_, Some(parent))) => self.reveal(parent, 0),
            _ => {}
        }
    }

    /// To the next cell, or else unfolds, or else goes to the first child.
    pub fn go_right(&mut self) {
        if self.is_on_cells() {
            self.column = (self.column + 1).min(Session::ALL.len() - 1);
            return;
        }
        match self
            .selected()
            .map(|(row, _)| row.node)
            .filter(|node| self.tree.can_fold(*node))
        {
            Some(node) if self.is_open(node) => self.go(Motion::Rows(1)),
            Some(node) => self.set_open(vec![node], true),
            None => {}
        }
    }

    pub fn set_all_open(&mut self, is_open: bool) {
        self.set_open(
            (0..self.tree.nodes.len())
                .filter(|node| self.tree.can_fold(*node))
                .collect(),
            is_open,
        );
    }

    fn set_open(&mut self, nodes: Vec<usize>, is_open: bool) {
        self.keeping_place(|pane| {
            pane.folds.extend(
                nodes
                    .iter()
                    .map(|node| (pane.tree.nodes[*node].key.clone(), is_open)),
            )
        });
        self.follow_cursor();
    }

    /// Unfolds down to a byte of a node, and selects it.
    pub fn reveal(&mut self, node: usize, byte: usize) {
        let folded: Vec<usize> = self
            .tree
            .ancestors(node)
            .filter(|above| !self.is_open(*above))
            .collect();
        if !folded.is_empty() {
            self.set_open(folded, true);
        }
        let first = self.rows.partition_point(|row| row.node < node);
        let past = self
            .rows
            .partition_point(|row| (row.node, row.bytes.start) <= (node, byte));
        self.cursor = past
            .saturating_sub(1)
            .max(first)
            .min(self.rows.len().saturating_sub(1));
        if !(self.top..self.top + self.height).contains(&self.cursor) {
            self.top = self.cursor.saturating_sub(self.height / 3);
        }
        self.follow_cursor();
    }

    /// Whether the link is in this tree. Where a cut splits a line, it is the later part that is
    /// selected.
    pub fn go_to(&mut self, link: &Link) -> bool {
        let text_key = format!("{}/text", link.key);
        let at_line = |(index, node): (usize, &Node)| {
            let Content::Text(text) = &node.content else {
                return None;
            };
            if node.key != text_key {
                return None;
            }
            let (first_line, _) = text.numbering?;
            let skipped = link.line?.checked_sub(first_line)?;
            let before: usize = text.source[text.bytes.clone()]
                .split_inclusive('\n')
                .take(skipped)
                .map(str::len)
                .sum();
            Some((index, text.bytes.start + before))
        };
        let head = || {
            Some((
                self.tree
                    .nodes
                    .iter()
                    .position(|node| node.key == link.key)?,
                0,
            ))
        };
        let found = self
            .tree
            .nodes
            .iter()
            .enumerate()
            .rev()
            .find_map(at_line)
            .or_else(head);
        if let Some((node, byte)) = found {
            self.reveal(node, byte);
        }
        found.is_some()
    }
}

impl Motion {
    pub fn rows(self, height: usize) -> isize {
        match self {
            Self::Rows(rows) => rows,
            Self::HalfPages(halves) => halves * (height / 2).max(1).cast_signed(),
            Self::Top => isize::MIN,
            Self::Bottom => isize::MAX,
        }
    }
}

fn wrap_node(index: usize, node: &Node, width: usize) -> Vec<Row> {
    let Content::Text(text) = &node.content else {
        return Vec::new();
    };
    let columns = width.saturating_sub(node.indent() + 1).max(1);
    let mut rows = Vec::new();
    let mut start = text.bytes.start;
    let starts_mid_line = start > 0 && !text.source[..start].ends_with('\n');
    for (skipped, written) in text.source[text.bytes.clone()]
        .split_inclusive('\n')
        .enumerate()
    {
        let line = written
            .strip_suffix('\n')
            .map_or(written, |line| line.strip_suffix('\r').unwrap_or(line));
        let number = text.numbering.map_or(1, |(first, _)| first) + skipped;
        // The end of a line whose words are in the stretch before needs no row.
        if !(line.is_empty() && skipped == 0 && starts_mid_line) {
            let row = |(turn, bytes): (usize, Range<usize>)| Row {
                node: index,
                bytes: start + bytes.start..start + bytes.end,
                line: number,
                turn,
            };
            rows.extend(wrap(line, columns).enumerate().map(row));
        }
        start += written.len();
    }
    rows
}
