//! The Fluent catalogs of `assets/messages/`, and putting a message into words from one.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::{Language, Message};
use crate::model::{own_command, own_flags};
use crate::text::{Count, inert};

// Each language's tag, with all its files as one text.
include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

type Catalog = FluentBundle<FluentResource>;
type Part = fn(FluentMessage<'static>) -> Option<&'static Pattern<&'static str>>;

impl Message {
    pub(super) fn render(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number {
                value,
                is_grouped: true,
            } => Count(*value).to_string(),
            Self::Number { value, .. } => value.to_string(),
            Self::Joined { parts, separator } => {
                Vec::from_iter(parts.iter().map(|part| part.render(language))).join(separator)
            }
            Self::Lowercase(message) => message.render(language).to_lowercase(),
            Self::Inert(message) => inert(&message.render(language)),
            Self::Catalog { .. } => self.formatted(|message| message.value(), language),
            Self::Gist(whole) => whole.formatted(
                |message| Some(message.get_attribute("gist")?.value()),
                language,
            ),
        }
    }

    fn formatted(&self, part: Part, language: Language) -> String {
        let Self::Catalog { id, arguments } = self else {
            return String::new();
        };
        let catalog = catalog_of(language);
        let values = arguments
            .iter()
            .map(|(name, value)| (*name, value.value(language)));
        // Any message may name `$flags`, and one about another agent passes its own.
        let mut values = FluentArgs::from_iter(values);
        if values.get("flags").is_none() {
            values.set("flags", own_flags());
        }
        let words = |pattern| catalog.format_pattern(pattern, Some(&values), &mut Vec::new());
        catalog
            .get_message(id)
            .and_then(part)
            .map(words)
            .unwrap_or_default()
            .into_owned()
    }

    /// A number stays one, so that a catalog can choose a plural by it.
    fn value(&self, language: Language) -> FluentValue<'static> {
        match *self {
            // Fluent's numbers are floats, which are exact only so far.
            Self::Number { value, is_grouped } if value as u64 <= 1 << f64::MANTISSA_DIGITS => {
                let options = FluentNumberOptions {
                    // A selector such as `[1]` matches only a number with the default options.
                    use_grouping: is_grouped || value < 1000,
                    ..Default::default()
                };
                FluentNumber::new(value as f64, options).into()
            }
            _ => self.render(language).into(),
        }
    }
}

fn catalog_of(language: Language) -> &'static Catalog {
    static PARSED: [OnceLock<Catalog>; CATALOGS.len()] =
        [const { OnceLock::new() }; CATALOGS.len()];
    let index = CATALOGS
        .iter()
        .position(|(tag, _)| *tag == <&str>::from(language))
        .unwrap_or(0);
    PARSED[index].get_or_init(|| {
        let (tag, source) = CATALOGS[index];
        let mut catalog = Catalog::new_concurrent(tag.parse().into_iter().collect());
        catalog.set_use_isolating(false);
        catalog.set_transform(Some(as_shown));
        catalog.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(written(number)),
            _ => None,
        }));
        catalog.add_function("COUNT", count).ok();
        catalog.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed),
        );
        catalog
    })
}

/// A message that is wrapped in its file is one line, and a command in it is as this user types it.
/// Arguments do not pass through here, so a user's own text stays as it is.
fn as_shown(text: &str) -> Cow<'_, str> {
    let line = text.replace('\n', " ");
    line.replace("`clawscope ", &format!("`{} ", own_command()))
        .into()
}

fn written(number: &FluentNumber) -> String {
    let value = number.value as usize;
    if number.options.use_grouping {
        Count(value).to_string()
    } else {
        value.to_string()
    }
}

/// `COUNT($files, "file", "files")` is "1 file" or "1,200 files". A language with more forms than
/// two uses Fluent's own selectors.
fn count<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let (number, noun) = match values {
        [FluentValue::Number(number), one, _] if number.value == 1.0 => (Cow::from("1"), one),
        [FluentValue::Number(number), _, many] => {
            (Count(number.value as usize).to_string().into(), many)
        }
        [FluentValue::String(number), _, many] => (number.clone(), many),
        _ => return FluentValue::Error,
    };
    match noun {
        FluentValue::String(noun) => format!("{number} {noun}").into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use crate::present::wording::{Language, Say, list};

    #[test]
    fn lists_read_well_in_each_language() {
        let said = |items: &[&str]| {
            [Language::English, Language::Korean].map(|language| list(items, 2).say(language))
        };
        assert_eq!(said(&["a"]), ["a", "a"]);
        assert_eq!(said(&["a", "b", "c"]), ["a, b and c", "a, b, c"]);
        assert_eq!(
            said(&["a", "b", "c", "d"]),
            ["a, b and 2 more", "a, b 외 2개"]
        );
    }
}
