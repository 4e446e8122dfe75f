//! A tree on screen: its folds, its wrapped rows, the selection and the scroll.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::action::Motion;
use super::page::{Mark, PageRow};
use super::tree::{Content, Link, Node, Text, Tree};
use crate::model::Session;
use crate::present::text::audit::Columns;

/// The margin before the name of an audit row.
pub const CELLS_INDENT: usize = 5;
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
    pub mark: Option<Mark>,
}

/// The selection in terms that outlive the rows.
struct Anchor {
    /// The selected node's key, then those of its ancestors.
    keys: Vec<Arc<str>>,
    line: usize,
    turn: usize,
    screen_row: usize,
}

#[derive(Default)]
pub struct Pane {
    pub tree: Tree,
    /// The folds that the user changed.
    folds: HashMap<Arc<str>, bool>,
    /// Each text node's rows, once it has been shown.
    wrapped: HashMap<usize, Vec<Row>>,
    pub rows: Vec<Row>,
    pub cursor: usize,
    /// The selected cell, in a row that has one for each session.
    pub column: usize,
    pub top: usize,
    /// A hidden text node and a byte of it, which the reader is to go to.
    pub sought: Option<(usize, usize)>,
    width: usize,
    height: usize,
}

impl Pane {
    pub fn set_tree(&mut self, tree: Tree, width: usize) {
        self.keeping_place(|pane| {
            pane.tree = tree;
            pane.width = width;
            pane.wrapped.clear();
            pane.sought = None;
        });
    }

    pub fn set_height(&mut self, height: usize) {
        if std::mem::replace(&mut self.height, height) != height {
            self.follow_cursor();
        }
    }

    pub fn selected(&self) -> Option<(&Row, &Node)> {
        self.rows
            .get(self.cursor)
            .map(|row| (row, &self.tree.nodes[row.node]))
    }

    pub fn selected_node(&self) -> Option<&Node> {
        self.selected().map(|(_, node)| node)
    }

    /// The selected node, or the one above it if it is text.
    pub fn selected_head(&self) -> Option<usize> {
        let (row, node) = self.selected()?;
        Some(node.text().and(node.parent).unwrap_or(row.node))
    }

    /// Whether its text is shown beside it, and takes no rows.
    pub fn has_reader(&self) -> bool {
        self.tree.hides_text
    }

    pub fn selected_link(&self) -> Option<&Link> {
        self.selected_node()?.subject.link.as_ref()
    }

    fn is_on_cells(&self) -> bool {
        self.selected_node()
            .is_some_and(|node| matches!(node.content, Content::Cells { .. }))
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
        let nearest = |anchor: &Anchor, key: &Arc<str>| {
            let distance = |row: &Row| {
                let lines = row.line.abs_diff(anchor.line);
                (lines, row.turn.abs_diff(anchor.turn))
            };
            (0..self.rows.len())
                .filter(|index| self.tree.nodes[self.rows[*index].node].key == *key)
                .min_by_key(|index| distance(&self.rows[*index]))
        };
        let found = anchor
            .as_ref()
            .and_then(|anchor| anchor.keys.iter().find_map(|key| nearest(anchor, key)));
        self.select(found.unwrap_or(self.cursor));
        let screen_row = anchor.map_or(0, |anchor| anchor.screen_row);
        self.top = self.cursor.saturating_sub(screen_row).min(self.last_top());
    }

    fn rebuild_rows(&mut self) {
        self.rows.clear();
        let mut index = 0;
        while let Some(node) = self.tree.nodes.get(index) {
            match &node.content {
                _ if self.tree.is_hidden(index) => {}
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
            let next = self.tree.nodes.get(index + 1);
            let has_children = next.is_some_and(|next| next.parent == Some(index));
            index = if !has_children || self.is_open(index) {
                index + 1
            } else {
                self.tree.subtree(index).end
            };
        }
    }

    /// That row, or else the last.
    fn select(&mut self, row: usize) {
        self.cursor = row.min(self.rows.len().saturating_sub(1));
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
        self.select(self.cursor.saturating_add_signed(rows));
        if matches!(motion, Motion::HalfPages(_)) {
            self.top = self.top.saturating_add_signed(rows).min(self.last_top());
        }
        self.follow_cursor();
    }

    /// To the next or previous row of a node that `is_wanted` picks, or by one row where there is
    /// none.
    pub fn go_to_next(&mut self, step: isize, is_wanted: fn(&Node) -> bool) {
        let row_after = |rows: isize| self.rows.get(self.cursor.checked_add_signed(rows)?);
        let mut ahead = (1..)
            .map(|count| count * step)
            .map_while(|rows| Some((rows, row_after(rows)?)));
        let rows = ahead
            .find(|(_, row)| is_wanted(&self.tree.nodes[row.node]))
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

    /// As far as the selection lets it.
    pub fn scroll_to_top(&mut self) {
        self.top = 0;
        self.follow_cursor();
    }

    /// Whether a window of this height has a row for every file.
    pub fn shows_every_file(&self, height: usize, files: usize) -> bool {
        let window = self.rows.iter().skip(self.top).take(height);
        window
            .filter(|row| self.tree.nodes[row.node].is_file)
            .count()
            == files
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
        let Columns { name, cell } = self.tree.columns;
        if self.is_on_cells()
            && let Some(offset) = screen_column.checked_sub(CELLS_INDENT + name)
        {
            self.column = (offset / cell).min(Session::ALL.len() - 1);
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
        let selected = self.selected().map(|(row, _)| row.node);
        match selected.filter(|node| self.tree.can_fold(*node)) {
            Some(node) if self.is_open(node) => self.go(Motion::Rows(1)),
            Some(node) => self.set_open(vec![node], true),
            None => {}
        }
    }

    pub fn set_all_open(&mut self, is_open: bool) {
        let heads = (0..self.tree.nodes.len()).filter(|node| self.tree.can_fold(*node));
        self.set_open(heads.collect(), is_open);
    }

    fn set_open(&mut self, nodes: Vec<usize>, is_open: bool) {
        self.keeping_place(|pane| {
            for node in nodes {
                let key = pane.tree.nodes[node].key.clone();
                pane.folds.insert(key, is_open);
            }
        });
        self.follow_cursor();
    }

    /// Unfolds down to a byte of a node, and selects it.
    pub fn reveal(&mut self, node: usize, byte: usize) {
        if self.tree.is_hidden(node) {
            if let Some(parent) = self.tree.nodes[node].parent {
                self.reveal(parent, 0);
            }
            self.sought = Some((node, byte));
            return;
        }
        let ancestors = self.tree.ancestors(node);
        let folded = Vec::from_iter(ancestors.filter(|above| !self.is_open(*above)));
        if !folded.is_empty() {
            self.set_open(folded, true);
        }
        let first = self.rows.partition_point(|row| row.node < node);
        let past = self
            .rows
            .partition_point(|row| (row.node, row.bytes.start) <= (node, byte));
        self.select(past.saturating_sub(1).max(first));
        if !(self.top..self.top + self.height).contains(&self.cursor) {
            self.top = self.cursor.saturating_sub(self.height / 3);
        }
        self.follow_cursor();
    }

    /// Selects a node, or else the nearest above it that no fold hides.
    pub fn select_nearest(&mut self, node: usize) {
        let past = self.rows.partition_point(|row| row.node <= node);
        self.cursor = past.saturating_sub(1);
        self.follow_cursor();
    }

    /// Whether the link is in this tree. Where a cut splits a line, it is the later part that is
    /// selected.
    pub fn go_to(&mut self, link: &Link) -> bool {
        let Some(head) = self.tree.find(&link.key) else {
            return false;
        };
        let at_line = || {
            let page = &self.tree.text_of(head)?.page;
            let file = page
                .file()
                .filter(|file| self.tree.nodes[head].subject.file == Some(*file))?;
            let byte = page.entry_to_file_line(link.line?);
            Some((self.tree.text_at(file, byte)?, byte))
        };
        let (node, byte) = at_line().unwrap_or((head, 0));
        self.reveal(node, byte);
        true
    }

    pub fn has_headings_below(&self) -> bool {
        let below = self
            .selected()
            .and_then(|(row, _)| self.tree.nodes.get(row.node + 1));
        below.is_some_and(|node| matches!(node.content, Content::Heading(_)))
    }

    pub fn unfold_selected(&mut self) {
        if let Some((row, _)) = self.selected() {
            self.set_open(vec![row.node], true);
        }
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
    let Some(Text { page, bytes }) = node.text() else {
        return Vec::new();
    };
    let columns = width.saturating_sub(node.indent() + 1);
    let mut rows = Vec::new();
    for line in page.document.lines_of(bytes).lines() {
        let whole = page.document.line(line);
        let part = whole.start.max(bytes.start)..whole.end.min(bytes.end);
        let row = |(turn, PageRow { bytes, mark })| Row {
            node: index,
            bytes,
            line,
            turn,
            mark,
        };
        rows.extend(page.rows_of(part, columns).into_iter().enumerate().map(row));
    }
    rows
}
