//! The languages, and how a message comes to be in one.

use clap::ValueEnum;

use super::korean::{self, Korean};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

impl Language {
    /// From a locale's name, such as `ko_KR.UTF-8` or `ko-KR`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::from_str(locale.split(['_', '-', '.', '@']).next()?, true).ok()
    }

    pub fn tag(self) -> String {
        let value = self.to_possible_value();
        value
            .map(|value| value.get_name().into())
            .unwrap_or_default()
    }
}

/// JSON, and the library, are always in this.
pub trait English {
    fn english(&self) -> String;
}

/// A message that is in every language. One that is missing from any does not compile.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

impl<T: English + Korean> Say for T {
    fn say(&self, language: Language) -> String {
        match language {
            Language::English => self.english(),
            Language::Korean => self.korean(),
        }
    }
}

/// The keys that type this letter while an input method is on, whatever language is shown.
pub fn latin_keys(letter: char) -> Option<String> {
    korean::latin_keys(letter)
}
