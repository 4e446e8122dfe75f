//! A message apart from its language: an id in the catalogs, and its arguments.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::language::Say;
use crate::engine::prompt::Size;
use crate::model::{Mode, Place, Position, Quoted, ReleaseName, Spawn, Version};
use crate::text::{Chars, Count, LineRange, clip, mask};

/// What is to be said, before it is put into a language.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Message {
    /// The same in every language.
    Text(String),
    Number {
        value: usize,
        is_grouped: bool,
    },
    Catalog {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Message)>,
    },
    Joined {
        parts: Vec<Message>,
        separator: &'static str,
    },
    /// The `.gist` of a catalog's message, which is no words if it has none.
    Gist(Box<Message>),
    Lowercase(Box<Message>),
    /// For a chat, where the marks in a user's text could start a link or a mention.
    Inert(Box<Message>),
}

/// `msg!("file-cut", file, lines = Count(3))` is the message of that id in `assets/messages/`. A test
/// holds every use against every catalog, so the id must be a literal.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::present::wording::Say as _;
        $crate::present::wording::Message::Catalog {
            id: $id.into(),
            arguments: vec![$((stringify!($name), msg!(@value $name $($value)?).message())),*],
        }
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

/// The message that is named after an enum's variant: `by_variant!("tab", TabName, name)` is `tab-audit`
/// for `TabName::Audit`. Without a value, it makes that what the whole type says. The enum derives
/// `IntoStaticStr`, and a test finds each variant in every catalog, unless an arm beside this names it.
macro_rules! by_variant {
    ($prefix:literal, $kind:ty, $value:expr) => {{
        let value: &$kind = &$value;
        $crate::present::wording::Message::Catalog {
            id: [$prefix, value.into()].join("-").into(),
            arguments: Vec::new(),
        }
    }};
    ($prefix:literal, $kind:ty) => {
        impl $crate::present::wording::Say for $kind {
            fn message(&self) -> $crate::present::wording::Message {
                by_variant!($prefix, $kind, self)
            }
        }
    };
}
pub(crate) use by_variant;

/// A message with no arguments, where it has to be a constant or be compared.
macro_rules! label {
    ($id:literal) => {
        $crate::present::wording::Label($id)
    };
}
pub(crate) use label;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label(pub &'static str);

impl Message {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn joined(parts: impl IntoIterator<Item: Say>, separator: &'static str) -> Self {
        let parts = parts.into_iter().map(|part| part.message()).collect();
        Self::Joined { parts, separator }
    }

    /// This sentence, and then any others.
    pub fn followed_by(self, others: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined {
            parts: std::iter::once(self).chain(others).collect(),
            separator: " ",
        }
    }

    pub fn lowercase(self) -> Self {
        Self::Lowercase(Box::new(self))
    }

    pub fn inert(self) -> Self {
        Self::Inert(Box::new(self))
    }
}

/// "a, b and c", or "a, b and 3 more" past `most` items.
pub fn list(items: impl IntoIterator<Item: Say>, most: usize) -> Message {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.message()));
    if items.len() > most.saturating_add(1) {
        let more = Count(items.split_off(most).len());
        return msg!("list-more", shown = Message::joined(items, ", "), more);
    }
    match items.pop() {
        Some(last) if !items.is_empty() => msg!("list", rest = Message::joined(items, ", "), last),
        only => only.message(),
    }
}

/// `None` if there are no items.
pub fn list_if_any(items: impl IntoIterator<Item: Say>, most: usize) -> Option<Message> {
    let mut items = items.into_iter().peekable();
    items.peek().is_some().then(|| list(items, most))
}

/// "line 3", "lines 3–9 and 12".
pub fn line_ranges(ranges: &[LineRange]) -> Message {
    let each = ranges
        .iter()
        .map(|range| msg!("line-range", range = Message::text(range)));
    let ranges_text = list(each, 3);
    match ranges {
        [only] if only.first_line == only.last_line => msg!("one-line", ranges = ranges_text),
        _ => msg!("several-lines", ranges = ranges_text),
    }
}

pub fn quoted(title: &str) -> Message {
    msg!("quoted-title", title = clip(&mask(title), 48))
}

macro_rules! say_as {
    ($($kind:ty),* => |$value:ident| $message:expr) => {$(
        impl Say for $kind {
            fn message(&self) -> Message {
                let $value = self;
                $message
            }
        }
    )*};
}

say_as!(Message => |message| message.clone());
say_as!(Label => |label| Message::Catalog { id: label.0.into(), arguments: Vec::new() });
say_as!(str, String, Cow<'_, str>, Quoted => |text| Message::text(text));
say_as!(ReleaseName, Version, Place, Position, Spawn, Mode, Size, u64 => |name| Message::text(name));
say_as!(Path, PathBuf => |path| Message::text(path.display()));
say_as!(usize => |value| Message::Number { value: *value, is_grouped: false });
say_as!(Chars, Count => |count| Message::Number { value: count.0, is_grouped: true });

impl<T: Say + ?Sized> Say for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

/// Nothing is no words.
impl<T: Say> Say for Option<T> {
    fn message(&self) -> Message {
        self.as_ref()
            .map_or(Message::Text(String::new()), Say::message)
    }
}
