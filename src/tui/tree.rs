//! What a view shows: a tree of foldable nodes, kept flat and in reading order.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::audit::Cell;
use crate::model::BySession;
use crate::present::{Styled, Tone};

#[derive(Debug, Clone)]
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
    Text(Text),
}

/// Text that wraps.
#[derive(Debug, Clone)]
pub struct Text {
    pub source: Arc<str>,
    pub bytes: Range<usize>,
    pub tone: Tone,
    /// Its first line in the file, and the digits to leave room for.
    pub numbering: Option<(usize, usize)>,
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

/// What a node is about. Nodes inherit it from their parent.
#[derive(Debug, Clone, Default)]
pub struct Subject {
    pub section: Option<usize>,
    pub file: Option<usize>,
    /// What `e` opens.
    pub editable: Option<(PathBuf, usize)>,
    /// Where Enter goes.
    pub link: Option<Link>,
}

#[derive(Debug, Clone)]
pub struct Node {
    /// Folds and the selection are remembered by it. All the text of one file shares a key.
    pub key: String,
    pub parent: Option<usize>,
    pub depth: usize,
    pub content: Content,
    pub subject: Arc<Subject>,
    pub starts_open: bool,
    /// It stands where a file loses text.
    pub is_cut: bool,
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The column at which the cells of every audit row start.
    pub cells_start: usize,
}

impl Tree {
    fn push(&mut self, parent: Option<usize>, key: String, content: Content) -> usize {
        let above = parent.map(|parent| &self.nodes[parent]);
        let depth = above.map_or(0, |above| above.depth + 1);
        let subject = above.map(|above| above.subject.clone()).unwrap_or_default();
        self.nodes.push(Node {
            key,
            parent,
            depth,
            content,
            subject,
            starts_open: false,
            is_cut: false,
        });
        self.nodes.len() - 1
    }

    /// For a node that needs no name of its own.
    fn key_below(&self, parent: Option<usize>) -> String {
        let key = parent.map_or("", |parent| &self.nodes[parent].key);
        format!("{key}/{}", self.nodes.len() - parent.unwrap_or(0))
    }

    /// A row that folds what is then added below it.
    pub fn head(
        &mut self,
        parent: Option<usize>,
        key: impl Into<String>,
        left: Styled,
        right: Styled,
    ) -> usize {
        self.push(parent, key.into(), Content::Line { left, right })
    }

    /// The same, unfolded until the user folds it.
    pub fn open_head(
        &mut self,
        parent: Option<usize>,
        key: impl Into<String>,
        left: Styled,
        right: Styled,
    ) -> usize {
        let node = self.head(parent, key, left, right);
        self.nodes[node].starts_open = true;
        node
    }

    /// A head with nothing on its right.
    pub fn label(&mut self, parent: Option<usize>, key: impl Into<String>, left: Styled) -> usize {
        self.head(parent, key, left, Styled::default())
    }

    pub fn line(&mut self, parent: Option<usize>, left: Styled) -> usize {
        self.label(parent, self.key_below(parent), left)
    }

    pub fn cells(
        &mut self,
        parent: usize,
        key: String,
        name: Styled,
        cells: &BySession<Cell>,
    ) -> usize {
        self.push(
            Some(parent),
            key,
            Content::Cells {
                name,
                cells: Box::new(cells.clone()),
            },
        )
    }

    pub fn text(&mut self, parent: usize, key: String, text: Text) {
        self.push(Some(parent), key, Content::Text(text));
    }

    pub fn prose(&mut self, parent: Option<usize>, tone: Tone, text: &str) {
        let text = Text {
            source: text.into(),
            bytes: 0..text.len(),
            tone,
            numbering: None,
        };
        self.push(parent, self.key_below(parent), Content::Text(text));
    }

    /// Call it before adding the node's children, which inherit it.
    pub fn about(&mut self, node: usize) -> &mut Subject {
        Arc::make_mut(&mut self.nodes[node].subject)
    }

    pub fn can_fold(&self, node: usize) -> bool {
        self.nodes
            .get(node + 1)
            .is_some_and(|next| next.parent == Some(node))
    }

    /// The node and all below it.
    pub fn subtree(&self, node: usize) -> Range<usize> {
        node..node
            + 1
            + self.nodes[node + 1..]
                .iter()
                .take_while(|below| below.depth > self.nodes[node].depth)
                .count()
    }

    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |parent| self.nodes[*parent].parent)
    }
}

impl Node {
    /// The columns before its content. A file's text is not indented further, since it has a
    /// gutter.
    pub fn indent(&self) -> usize {
        match &self.content {
            Content::Text(Text {
                numbering: Some((_, digits)),
                ..
            }) => 3 + digits + 3,
            Content::Text(_) => 1 + 2 * self.depth.max(1) + 2 * usize::from(self.depth > 1),
            Content::Line { .. } | Content::Cells { .. } => 1 + 2 * self.depth + 2,
        }
    }

    /// Its words, for searching and copying, and where they start in its source.
    pub fn words(&self) -> (std::borrow::Cow<'_, str>, usize) {
        match &self.content {
            Content::Text(text) => (text.source[text.bytes.clone()].into(), text.bytes.start),
            Content::Line { left: name, .. } | Content::Cells { name, .. } => {
                (name.plain().into(), 0)
            }
        }
    }
}
