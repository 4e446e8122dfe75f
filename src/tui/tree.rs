//! What a view shows: a tree of foldable nodes, kept flat and in reading order.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::page::Page;
use crate::analysis::audit::Cell;
use crate::model::BySession;
use crate::present::text::audit::Columns;
use crate::present::wording::{Language, Say};
use crate::present::{Styled, Tone};
use crate::text::{Chars, is_blank, mask};

/// The columns that a row with no parent cannot use: its fold mark, and a gap at each end.
pub const ROW_MARGIN: usize = 4;

pub enum Content {
    /// One row, clipped to fit.
    Line {
        left: Styled,
        right: Styled,
    },
    /// One row of the audit.
    Cells {
        name: Styled,
        cells: Box<BySession<Cell>>,
    },
    /// A file may have thousands, so each is styled only when it is on screen.
    Heading(HeadingRow),
    Text(Text),
}

/// A part of a page, which wraps.
pub struct Text {
    pub page: Arc<Page>,
    pub bytes: Range<usize>,
}

pub struct HeadingRow {
    /// With its subsections.
    pub text: Text,
    /// Among the headings of its document.
    pub index: usize,
    /// The size that fills its bar.
    pub scale: Chars,
}

/// A place in the prompt view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    pub key: String,
    /// A line of the file that the key names.
    pub line: Option<usize>,
}

impl Link {
    pub fn to(key: String) -> Self {
        Self { key, line: None }
    }
}

/// What a node is about. Nodes inherit it from their parent. Each number is an index into the
/// inspection.
#[derive(Clone, Default)]
pub struct Subject {
    pub section: Option<usize>,
    pub file: Option<usize>,
    pub skill: Option<usize>,
    pub tool: Option<usize>,
    /// These three are indices into the history.
    pub entry: Option<usize>,
    pub track: Option<usize>,
    pub point: Option<usize>,
    /// The key of a real session.
    pub session: Option<Arc<str>>,
    /// What `e` opens.
    pub editable: Option<(PathBuf, usize)>,
    /// Where Enter goes.
    pub link: Option<Link>,
}

pub struct Node {
    /// Folds and the selection are remembered by it. All the text of one file shares a key.
    pub key: Arc<str>,
    pub parent: Option<usize>,
    /// It is the row of a file of the prompt.
    pub is_file: bool,
    /// How far it is indented.
    pub depth: usize,
    pub content: Content,
    pub subject: Arc<Subject>,
    pub starts_open: bool,
    /// What it is sorted by.
    pub size: Option<Chars>,
    /// Text that says no more than the row above it, and so takes no rows.
    pub is_echo: bool,
    /// It stands for text of OpenClaw's that a recording would show.
    pub is_unrecorded: bool,
}

/// A node, or `None` for the top.
pub trait Parent: Into<Option<usize>> + Copy {}
impl<T: Into<Option<usize>> + Copy> Parent for T {}

#[derive(Default)]
pub struct Tree {
    language: Language,
    pub nodes: Vec<Node>,
    /// Those of every audit row.
    pub columns: Columns,
    /// Its text is for the reader, and takes no rows.
    pub hides_text: bool,
}

impl Tree {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    pub fn push(
        &mut self,
        parent: impl Parent,
        key: impl Into<Arc<str>>,
        content: Content,
    ) -> usize {
        let parent = parent.into();
        let above = parent.map(|parent| &self.nodes[parent]);
        let depth = above.map_or(0, |above| above.depth + 1);
        let subject = above.map(|above| above.subject.clone()).unwrap_or_default();
        self.nodes.push(Node {
            key: key.into(),
            parent,
            is_file: false,
            depth,
            content,
            subject,
            starts_open: false,
            size: None,
            is_echo: false,
            is_unrecorded: false,
        });
        self.nodes.len() - 1
    }

    /// For a node that needs no name of its own.
    fn key_below(&self, parent: impl Parent) -> String {
        let parent = parent.into();
        let key = parent.map_or("", |parent| &self.nodes[parent].key);
        format!("{key}/{}", self.nodes.len() - parent.unwrap_or(0))
    }

    /// A row that folds what is then added below it.
    pub fn head(
        &mut self,
        parent: impl Parent,
        key: impl Into<Arc<str>>,
        left: Styled,
        right: Styled,
    ) -> usize {
        self.push(parent, key, Content::Line { left, right })
    }

    /// It is unfolded until the user folds it.
    pub fn open(&mut self, node: usize) {
        self.nodes[node].starts_open = true;
    }

    /// A head with nothing on its right.
    pub fn label(&mut self, parent: impl Parent, key: impl Into<Arc<str>>, left: Styled) -> usize {
        self.head(parent, key, left, Styled::default())
    }

    pub fn line(&mut self, parent: impl Parent, left: Styled) -> usize {
        self.label(parent, self.key_below(parent), left)
    }

    pub fn lines(&mut self, parent: impl Parent, lines: impl IntoIterator<Item = Styled>) {
        lines
            .into_iter()
            .for_each(|line| _ = self.line(parent, line));
    }

    pub fn cells(
        &mut self,
        parent: usize,
        key: &str,
        name: Styled,
        row: &BySession<Cell>,
    ) -> usize {
        let cells = Box::new(row.clone());
        self.push(parent, key, Content::Cells { name, cells })
    }

    /// A part of a page.
    pub fn text(
        &mut self,
        parent: impl Parent,
        key: impl Into<Arc<str>>,
        page: &Arc<Page>,
        bytes: Range<usize>,
    ) -> usize {
        let page = page.clone();
        self.push(parent, key, Content::Text(Text { page, bytes }))
    }

    pub fn page(&mut self, parent: impl Parent, page: Page) {
        let all = 0..page.source.len();
        self.text(parent, self.key_below(parent), &Arc::new(page), all);
    }

    pub fn prose(&mut self, parent: impl Parent, tone: Tone, text: impl Say) {
        self.prose_as_it_is(parent, tone, &mask(&text.say(self.language)));
    }

    /// For text that is masked already, unless the user has asked to see its secrets.
    pub fn prose_as_it_is(&mut self, parent: impl Parent, tone: Tone, text: &str) {
        if !is_blank(text) {
            self.page(parent, Page::prose(tone, text));
        }
    }

    /// Call it before adding the node's children, which inherit it.
    pub fn about(&mut self, node: usize) -> &mut Subject {
        Arc::make_mut(&mut self.nodes[node].subject)
    }

    pub fn is_hidden(&self, node: usize) -> bool {
        let node = &self.nodes[node];
        node.is_echo || (self.hides_text && node.text().is_some())
    }

    /// All that is inside a node, in order.
    fn below(&self, node: usize) -> impl Iterator<Item = usize> {
        let depth = self.nodes[node].depth;
        (node + 1..self.nodes.len()).take_while(move |below| self.nodes[*below].depth > depth)
    }

    pub fn can_fold(&self, node: usize) -> bool {
        self.below(node).any(|below| !self.is_hidden(below))
    }

    /// The node and all below it.
    pub fn subtree(&self, node: usize) -> Range<usize> {
        node..node + 1 + self.below(node).count()
    }

    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |parent| self.nodes[*parent].parent)
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.nodes.iter().position(|node| *node.key == *key)
    }

    /// What there is to read of a node: the first text at or below it, or else its parent's.
    pub fn text_of(&self, node: usize) -> Option<&Text> {
        if let Content::Heading(heading) = &self.nodes[node].content {
            return Some(&heading.text);
        }
        let first_below = |node| self.below(node).find_map(|below| self.nodes[below].text());
        self.nodes[node]
            .text()
            .or_else(|| first_below(node))
            .or_else(|| first_below(self.nodes[node].parent?))
    }

    /// The text node that holds a byte of a file, or else the first of that file.
    pub fn text_at(&self, file: usize, byte: usize) -> Option<usize> {
        let of_file = self
            .nodes
            .iter()
            .enumerate()
            .filter_map(|(index, node)| Some((index, node.text()?)))
            .filter(|(_, text)| text.page.file() == Some(file));
        let (index, _) = of_file
            .min_by_key(|(_, text)| byte.checked_sub(text.bytes.start).unwrap_or(usize::MAX))?;
        Some(index)
    }

    /// Puts the largest first among each node's children. Text stays above them, and what has no
    /// size below.
    pub fn sort_by_size(&mut self) {
        let mut children = vec![Vec::new(); self.nodes.len()];
        let mut pending = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            node.parent
                .map_or(&mut pending, |parent| &mut children[parent])
                .push(index);
        }
        // They are taken from the end, so the first goes last.
        let rank = |index: &usize| {
            let node = &self.nodes[*index];
            (node.text().is_some(), node.size, Reverse(*index))
        };
        pending.sort_by_key(rank);
        let mut places = vec![0; self.nodes.len()];
        let mut next_place = 0;
        while let Some(index) = pending.pop() {
            places[index] = next_place;
            next_place += 1;
            children[index].sort_by_key(rank);
            pending.append(&mut children[index]);
        }
        let mut placed: Vec<(usize, Node)> =
            places.iter().copied().zip(self.nodes.drain(..)).collect();
        placed.sort_unstable_by_key(|(place, _)| *place);
        let moved = |(_, node): (usize, Node)| Node {
            parent: node.parent.map(|parent| places[parent]),
            ..node
        };
        self.nodes = placed.into_iter().map(moved).collect();
    }
}

impl Node {
    pub fn text(&self) -> Option<&Text> {
        match &self.content {
            Content::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The columns before its content. A file's text is not indented further, since it has a
    /// gutter.
    pub fn indent(&self) -> usize {
        match &self.content {
            Content::Text(text) if text.page.file().is_some() => 1 + text.page.gutter_width(),
            Content::Text(_) => 1 + 2 * self.depth.max(1) + 2 * usize::from(self.depth > 1),
            Content::Line { .. } | Content::Cells { .. } | Content::Heading(_) => {
                1 + 2 * self.depth + 2
            }
        }
    }

    /// The first words of its row.
    pub fn name(&self) -> &str {
        match &self.content {
            Content::Line { left: name, .. } | Content::Cells { name, .. } => {
                name.parts().first().map_or("", |(_, words)| words)
            }
            Content::Heading(heading) => heading.title().unwrap_or_default(),
            Content::Text(_) => "",
        }
    }

    /// Its words, for searching and copying, and where they start in its source. A heading's are in
    /// the text below it.
    pub fn words(&self) -> (Cow<'_, str>, usize) {
        match &self.content {
            Content::Text(text) => (text.words().into(), text.bytes.start),
            // What follows a file's name repeats its headings, which are found where they stand.
            Content::Line { .. } if self.is_file => (self.name().into(), 0),
            Content::Line { left: name, .. } | Content::Cells { name, .. } => {
                (name.plain().into(), 0)
            }
            Content::Heading(_) => ("".into(), 0),
        }
    }
}

impl Text {
    pub fn words(&self) -> &str {
        &self.page.source[self.bytes.clone()]
    }
}

impl HeadingRow {
    /// `None` for the text above the first heading.
    pub fn title(&self) -> Option<&str> {
        self.text.page.document.headings()[self.index].named()
    }
}
