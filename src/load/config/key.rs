//! A position in the config, which may be unset, and which can say where it is.

use std::ops::Range;
use std::str::FromStr;

use super::node::{Node, Value};
use crate::model::{Choice, ConfigFault, Error, IgnoredSetting, Place, Result, Source, Sourced};
use crate::text::trim;

#[derive(Clone)]
pub struct Key<'a> {
    node: Option<&'a Node>,
    path: String,
    /// The bytes of the path that are one name, though they may not look like one.
    odd_names: Vec<Range<usize>>,
}

/// The path one step below another, which is empty for the root.
pub fn dotted(path: &str, step: &str) -> String {
    if path.is_empty() {
        step.to_owned()
    } else {
        [path, step].join(".")
    }
}

impl<'a> Key<'a> {
    /// One that is nowhere in the config, as is all below it.
    pub const UNSET: Self = Self::root(None);

    pub const fn root(node: Option<&'a Node>) -> Self {
        Self {
            node,
            path: String::new(),
            odd_names: Vec::new(),
        }
    }

    /// Follows a dotted path.
    pub fn at(&self, path: &str) -> Self {
        let follow = |node| path.split('.').try_fold(node, Node::child);
        self.descend(path, self.node.and_then(follow))
    }

    /// Follows one name, which may hold dots.
    pub fn child(&self, name: &str) -> Self {
        self.named_child(name, self.node.and_then(|node| node.child(name)))
    }

    fn named_child(&self, name: &str, node: Option<&'a Node>) -> Self {
        let mut child = self.descend(name, node);
        if !name.starts_with(char::is_alphabetic) || name.contains(['.', '[', ' ']) {
            child
                .odd_names
                .push(child.path.len() - name.len()..child.path.len());
        }
        child
    }

    fn descend(&self, step: &str, node: Option<&'a Node>) -> Self {
        Self {
            node,
            odd_names: self.odd_names.clone(),
            path: dotted(&self.path, step),
        }
    }

    /// This key if it is set, else the other.
    pub fn or(self, other: Self) -> Self {
        if self.is_set() { self } else { other }
    }

    pub fn value(&self) -> Option<&'a Value> {
        self.node.map(|node| &node.value)
    }

    pub fn is_set(&self) -> bool {
        !matches!(self.value(), None | Some(Value::Null))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value(), Some(Value::Map(_)))
    }

    pub fn is_true(&self) -> bool {
        matches!(self.value(), Some(Value::Bool(true)))
    }

    pub fn is_false(&self) -> bool {
        matches!(self.value(), Some(Value::Bool(false)))
    }

    /// Whether it is a block with `enabled: false`.
    pub fn is_disabled(&self) -> bool {
        self.at("enabled").is_false()
    }

    pub fn has_entries(&self) -> bool {
        matches!(self.value(), Some(Value::Map(entries)) if !entries.is_empty())
    }

    /// Anything but null, false, 0 or a blank string.
    pub fn is_truthy(&self) -> bool {
        match self.value() {
            Some(Value::Number(number)) => *number != 0.0,
            Some(Value::Text { .. }) => self.text().is_some(),
            _ => self.is_set() && !self.is_false(),
        }
    }

    /// A string that is not blank, trimmed. It may come from a variable: to display it, use
    /// [`Self::shown`].
    pub fn text(&self) -> Option<&'a str> {
        let Value::Text { value, .. } = self.value()? else {
            return None;
        };
        Some(trim(value)).filter(|text| !text.is_empty())
    }

    /// The same string as it is written in the file.
    pub fn shown(&self) -> Option<&'a str> {
        match self.value()? {
            Value::Text {
                written: Some(written),
                ..
            } => Some(trim(written)),
            _ => self.text(),
        }
    }

    pub fn items(&self) -> Vec<Self> {
        let Some(Value::List(items)) = self.value() else {
            return Vec::new();
        };
        items
            .iter()
            .enumerate()
            .map(|(index, item)| self.descend(&index.to_string(), Some(item)))
            .collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let entries = match self.value() {
            Some(Value::Map(entries)) => entries.iter(),
            _ => Default::default(),
        };
        let parent = self.clone();
        entries.map(move |(name, node)| (name.as_str(), parent.named_child(name, Some(node))))
    }

    /// The entries without their names.
    pub fn children(&self) -> impl Iterator<Item = Self> + use<'a> {
        self.entries().map(|(_, child)| child)
    }

    /// The first entry whose name passes the test.
    pub fn child_where(&self, is_it: impl Fn(&str) -> bool) -> Self {
        let found = self.entries().find(|(name, _)| is_it(name));
        found.map_or(Self::UNSET, |(_, child)| child)
    }

    pub fn texts(&self) -> Vec<&'a str> {
        self.items().iter().filter_map(Self::text).collect()
    }

    pub fn owned_texts(&self) -> Vec<String> {
        self.texts().into_iter().map(str::to_owned).collect()
    }

    /// A list that may be set and empty.
    pub fn list(&self) -> Option<Sourced<Vec<String>>> {
        self.is_set().then(|| self.sourced(self.owned_texts()))
    }

    /// One of `T`'s names, exactly.
    pub fn named<T: FromStr>(&self) -> Option<Sourced<T>> {
        let value = T::from_str(self.text()?).ok()?;
        Some(self.sourced(value))
    }

    pub fn choice_or<T: FromStr>(&self, default: &str) -> Choice<T> {
        let shown = self.shown_or(default);
        Choice {
            meaning: T::from_str(self.text().unwrap_or(default)).ok(),
            written: shown.value,
            source: shown.source,
        }
    }

    /// Where it is set, if that is to `false`.
    pub fn if_false(&self) -> Option<Source> {
        self.is_false().then(|| self.source())
    }

    pub fn if_true(&self) -> Option<Source> {
        self.is_true().then(|| self.source())
    }

    /// A whole number from 0 up, if that is what it holds.
    pub fn count(&self) -> Option<usize> {
        match self.value()? {
            Value::Number(number) if *number >= 0.0 && number.fract() == 0.0 => {
                Some(*number as usize)
            }
            _ => None,
        }
    }

    pub fn sourced_count(&self) -> Option<Sourced<usize>> {
        self.count().map(|count| self.sourced(count))
    }

    pub fn positive(&self) -> Option<Sourced<usize>> {
        self.sourced_count().filter(|count| count.value > 0)
    }

    /// A limit, which must be a positive whole number if it is set.
    pub fn limit(&self) -> Result<Option<Sourced<usize>>> {
        match (self.positive(), self.place()) {
            (None, Some(place)) if self.is_set() => {
                let key = self.path.clone();
                Err(Error::in_config(place, ConfigFault::NotALimit { key }))
            }
            (limit, _) => Ok(limit),
        }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its path as `openclaw config set` takes it.
    pub fn settable_path(&self) -> String {
        let mut path = self.path.clone();
        for name in self.odd_names.iter().rev() {
            let quoted = format!("[{}]", serde_json::json!(self.path[name.clone()]));
            path.replace_range(name.start.saturating_sub(1)..name.end, &quoted);
        }
        path
    }

    /// `None` unless it is set.
    pub fn ignored_for(&self, winner: &Self) -> Option<IgnoredSetting> {
        Some(IgnoredSetting {
            key: self.path.clone(),
            place: self.place()?.clone(),
            by: winner.path.clone(),
        })
    }

    pub fn place(&self) -> Option<&'a Place> {
        self.node.map(|node| &node.place)
    }

    pub fn source(&self) -> Source {
        self.place()
            .map_or(Source::Default, |place| Source::Config {
                key: self.path.clone(),
                place: place.clone(),
            })
    }

    pub fn sourced<T>(&self, value: T) -> Sourced<T> {
        Sourced::new(value, self.source())
    }

    /// The string as it may be shown, or a default.
    pub fn shown_or(&self, default: &str) -> Sourced<String> {
        self.shown().map_or_else(
            || Sourced::by_default(default.to_owned()),
            |text| self.sourced(text.to_owned()),
        )
    }
}
