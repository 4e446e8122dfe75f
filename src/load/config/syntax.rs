//! Parsing JSON5 into a tree whose values know their lines.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::node::{MAX_DEPTH, Node, Value, error_at_start, too_deep};
use crate::model::{ConfigFault, Error, Place, Position, Quoted, Result};

/// An error names the line and column, and never quotes the text.
pub fn parse_json5(text: &str, file: &Path) -> Result<Node> {
    let text = &*without_lone_surrogates(text.strip_prefix('\u{FEFF}').unwrap_or(text));
    let lines = Lines {
        text,
        file: file.into(),
        ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect(),
        current: Cell::new(1),
    };
    let mut parser = json5::Deserializer::from_str(text);
    let parsed = NodeReader {
        lines: &lines,
        depth: 0,
    }
    .deserialize(&mut parser);
    // The parser looks past the value only when it is given the whole text.
    let whole = parsed.and_then(|node| json5::from_str::<de::IgnoredAny>(text).map(|_| node));
    whole.map_err(|error| match (error.code(), error.position()) {
        (None, _) => too_deep(&lines.place()),
        (Some(json5::ErrorCode::EofParsingValue), None)
            if lines.current.get() == 1 && !text.contains(['{', '[']) =>
        {
            error_at_start(file, ConfigFault::Empty)
        }
        (Some(code), position) => {
            let position = Position {
                file: file.to_owned(),
                line: position.map_or(lines.ends.len(), |position| position.line) + 1,
                column: position.map(|position| position.column + 1),
            };
            Error::Config {
                position,
                fault: ConfigFault::Syntax(Quoted::of(code)),
            }
        }
    })
}

/// JavaScript takes an escape for half of a surrogate pair, which no Rust string can hold.
fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    static ESCAPES: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"\\\\|\\u(?i:d[89ab]..)\\u(?i:d[c-f]..)|(?<lone>\\u(?i:d[89a-f][0-9a-f]{2}))")
            .ok()
    });
    if (text.contains("\\ud") || text.contains("\\uD"))
        && let Some(escapes) = &*ESCAPES
    {
        return escapes.replace_all(text, |found: &Captures| match found.name("lone") {
            Some(_) => "\\uFFFD".to_owned(),
            None => found[0].to_owned(),
        });
    }
    text.into()
}

/// The parser tells no positions, but it lends keys and strings straight from the text. Any other
/// value takes the line of the last one lent, which is that of its key.
struct Lines<'a> {
    text: &'a str,
    file: Arc<Path>,
    ends: Vec<usize>,
    current: Cell<usize>,
}

impl Lines<'_> {
    fn move_to(&self, lent: &str) {
        let offset = lent.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if offset <= self.text.len() {
            self.current
                .set(1 + self.ends.partition_point(|end| *end < offset));
        }
    }

    fn place(&self) -> Place {
        Place {
            file: self.file.clone(),
            line: self.current.get(),
        }
    }
}

#[derive(Clone, Copy)]
struct NodeReader<'a> {
    lines: &'a Lines<'a>,
    depth: usize,
}

impl NodeReader<'_> {
    fn node<E>(self, value: Value) -> Result<Node, E> {
        Ok(Node::new(value, self.lines.place()))
    }

    fn below(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        // The parser has no limit of its own, and would overflow the stack.
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom("depth"));
        }
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON5")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.node(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        self.node(Value::Bool(flag))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        self.node(Value::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        self.node(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        self.node(Value::Number(number as f64))
    }

    fn visit_i128<E>(self, number: i128) -> Result<Node, E> {
        self.node(Value::Number(number as f64))
    }

    fn visit_u128<E>(self, number: u128) -> Result<Node, E> {
        self.node(Value::Number(number as f64))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.lines.move_to(text);
        self.node(Value::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let place = self.lines.place();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.below())? {
            items.push(item);
        }
        Ok(Node::new(Value::List(items), place))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let place = self.lines.place();
        let mut entries = IndexMap::new();
        while let Some(key) = object.next_key_seed(self)? {
            let node = object.next_value_seed(self.below())?;
            if let Value::Text { value: name, .. } = key.value {
                entries.insert(name, node);
            }
        }
        Ok(Node::new(Value::Map(entries), place))
    }
}
