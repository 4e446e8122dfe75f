//! The languages, and how a message comes to be in one.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Message;

/// Each is written as the name of its folder in `assets/messages/`.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

impl Language {
    /// From a locale's name, such as `ko_KR.UTF-8` or `ko-KR`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', '@']).next()?.parse().ok()
    }
}

/// Facts that can be put into words.
pub trait Say {
    fn message(&self) -> Message;

    fn say(&self, language: Language) -> String {
        self.message().render(language)
    }

    /// JSON, and the library, are always in this.
    fn english(&self) -> String {
        self.say(Language::English)
    }
}
