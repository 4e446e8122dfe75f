//! The config's tree.

use std::path::Path;

use indexmap::IndexMap;

use crate::model::{ConfigFault, Error, Place, Position};

/// How deep values may nest, through includes too.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone)]
pub struct Node {
    pub value: Value,
    pub place: Place,
}

#[derive(Clone)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    /// `written` is the text before variables were put in, which is the only form that may be
    /// shown.
    Text {
        value: String,
        written: Option<String>,
    },
    List(Vec<Node>),
    Map(IndexMap<String, Node>),
}

impl Value {
    pub fn text(value: impl Into<String>) -> Self {
        Self::Text {
            value: value.into(),
            written: None,
        }
    }
}

impl Node {
    pub fn new(value: Value, place: Place) -> Self {
        Self { value, place }
    }

    pub fn empty_map(place: &Place) -> Self {
        Self::new(Value::Map(IndexMap::new()), place.clone())
    }

    pub fn child(&self, step: &str) -> Option<&Self> {
        match &self.value {
            Value::Map(entries) => entries.get(step),
            Value::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// Each child, with the step that leads to it.
    pub fn entries(&self) -> Box<dyn Iterator<Item = (String, &Self)> + '_> {
        match &self.value {
            Value::Map(entries) => {
                Box::new(entries.iter().map(|(name, node)| (name.clone(), node)))
            }
            Value::List(items) => Box::new(
                (0..)
                    .zip(items)
                    .map(|(index, node)| (index.to_string(), node)),
            ),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// Puts `new` at a path, making the objects on the way.
    pub fn set(&mut self, steps: &[&str], new: Self) {
        let Some((step, rest)) = steps.split_first() else {
            return *self = new;
        };
        let empty = Self::empty_map(&new.place);
        match (&mut self.value, step.parse::<usize>()) {
            (Value::List(items), Ok(index)) if index < items.len() => items[index].set(rest, new),
            (Value::Map(entries), _) => entries
                .entry((*step).to_owned())
                .or_insert(empty)
                .set(rest, new),
            _ => {
                *self = empty;
                self.set(steps, new);
            }
        }
    }

    /// Objects merge by key, arrays are joined, and otherwise the later value wins.
    pub fn merge(&mut self, later: Self) {
        match (&mut self.value, later.value) {
            (Value::List(items), Value::List(more)) => items.extend(more),
            (Value::Map(entries), Value::Map(more)) => {
                for (name, node) in more {
                    match entries.get_mut(&name) {
                        // OpenClaw skips these, which would reach into a JavaScript object's
                        // prototype.
                        _ if ["__proto__", "prototype", "constructor"].contains(&name.as_str()) => {
                        }
                        Some(earlier) => earlier.merge(node),
                        None => drop(entries.insert(name, node)),
                    }
                }
            }
            (_, value) => *self = Self::new(value, later.place),
        }
    }
}

pub fn too_deep(place: &Place) -> Error {
    Error::in_config(place, ConfigFault::TooDeep { most: MAX_DEPTH })
}

pub fn error_at_start(file: &Path, fault: ConfigFault) -> Error {
    Error::Config {
        position: Position {
            file: file.to_owned(),
            line: 1,
            column: Some(1),
        },
        fault,
    }
}
