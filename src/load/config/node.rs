//! The config's tree, and parsing JSON5 into it.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;

use crate::model::{ConfigFault, Error, Place, Position, Quoted, Result};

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
    pub fn child(&self, step: &str) -> Option<&Self> {
        match &self.value {
            Value::Map(entries) => entries.get(step),
            Value::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// Puts `new` at a path, making the objects on the way.
    pub fn set(&mut self, steps: &[&str], new: Self) {
        let Some((step, rest)) = steps.split_first() else {
            return *self = new;
        };
        let empty = Self {
            value: Value::Map(IndexMap::new()),
            place: new.place.clone(),
        };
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
            (_, value) => {
                *self = Self {
                    value,
                    place: later.place,
                }
            }
        }
    }
}

/// An error names the line and column, and never quotes the text.
pub fn parse_json5(text: &str, file: &Path) -> Result<Node> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let options = jsonc_parser::ParseOptions {
        allow_missing_commas: false,
        ..Default::default()
    };
    let parsed =
        jsonc_parser::parse_to_ast(text, &Default::default(), &options).map_err(|error| {
            let position = Position {
                file: file.to_owned(),
                line: error.line_display(),
                column: Some(error.column_display()),
            };
            let cause = error.kind().to_string().to_lowercase();
            // A message about a string quotes part of it after a colon, and the string may be a
            // key.
            let cause = cause.split([':', '\'']).next().unwrap_or_default().trim();
            Error::Config(position, ConfigFault::Syntax(Quoted::of(cause)))
        })?;
    let value = parsed
        .value
        .ok_or_else(|| error_at_start(file, ConfigFault::Empty))?;
    let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    Converter {
        file: file.into(),
        line_ends,
    }
    .convert(value, 0)
}

struct Converter {
    file: Arc<Path>,
    line_ends: Vec<usize>,
}

impl Converter {
    fn convert(&self, parsed: ast::Value, depth: usize) -> Result<Node> {
        let line = 1 + self
            .line_ends
            .partition_point(|end| *end < parsed.range().start);
        let place = Place {
            file: self.file.clone(),
            line,
        };
        if depth > MAX_DEPTH {
            return Err(too_deep(&place));
        }
        let value = match parsed {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(flag) => Value::Bool(flag.value),
            ast::Value::NumberLit(number) => Value::Number(parse_number(number.value)),
            ast::Value::StringLit(text) => Value::text(text.value),
            ast::Value::Array(list) => Value::List(
                list.elements
                    .into_iter()
                    .map(|item| self.convert(item, depth + 1))
                    .collect::<Result<_>>()?,
            ),
            ast::Value::Object(object) => {
                let entry = |entry: ast::ObjectProp| {
                    Ok((
                        entry.name.into_string(),
                        self.convert(entry.value, depth + 1)?,
                    ))
                };
                Value::Map(
                    object
                        .properties
                        .into_iter()
                        .map(entry)
                        .collect::<Result<_>>()?,
                )
            }
        };
        Ok(Node { value, place })
    }
}

pub fn too_deep(place: &Place) -> Error {
    Error::in_config(place, ConfigFault::TooDeep { most: MAX_DEPTH })
}

pub fn error_at_start(file: &Path, fault: ConfigFault) -> Error {
    Error::Config(
        Position {
            file: file.to_owned(),
            line: 1,
            column: Some(1),
        },
        fault,
    )
}

fn parse_number(text: &str) -> f64 {
    let hex = || u64::from_str_radix(text.trim_start_matches(['+', '-']).get(2..)?, 16).ok();
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    text.parse()
        .ok()
        .or_else(|| hex().map(|number| sign * number as f64))
        .unwrap_or(f64::NAN)
}
