//! Tones as terminal styles: the terminal's own foreground and background, and a few colours.

use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray};

use crate::model::Environment;
use crate::present::Tone;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    /// Middle tones that read on any background
    Any,
    /// The terminal's 16 colours, for a dark background
    Dark,
    /// The same, for a light one
    Light,
    /// No colours at all
    Mono,
}

impl ThemeName {
    /// Some terminals name their background in `COLORFGBG`.
    pub fn guess(environment: &Environment) -> Self {
        match environment
            .get("COLORFGBG")
            .unwrap_or_default()
            .rsplit(';')
            .next()
        {
            Some("7" | "15") => Self::Light,
            Some("0") => Self::Dark,
            _ => Self::Any,
        }
    }

    pub fn style(self, tone: Tone) -> Style {
        let [any, dark, light] = match tone {
            Tone::Plain | Tone::Strong | Tone::Emphasis => [Color::Reset; 3],
            Tone::Dim => [Color::Indexed(244), Color::DarkGray, Color::DarkGray],
            Tone::Accent | Tone::Heading => [Color::Indexed(32), Color::Cyan, Color::Blue],
            Tone::Good => [Color::Indexed(29), Color::Green, Color::Green],
            Tone::Warn | Tone::Digest => [Color::Indexed(172), Color::Yellow, Color::Magenta],
            Tone::Bad | Tone::Lost => [Color::Indexed(167), Color::LightRed, Color::Red],
        };
        // Under NO_COLOR any change of colour is written as a full reset, which would wipe the
        // selection too.
        let colour = [any, dark, light, Color::Reset][self as usize];
        let weight = match tone {
            Tone::Strong | Tone::Warn | Tone::Bad | Tone::Heading => Modifier::BOLD,
            Tone::Emphasis => Modifier::ITALIC,
            Tone::Lost if self == Self::Mono => Modifier::DIM | Modifier::ITALIC,
            Tone::Digest if self == Self::Mono => Modifier::UNDERLINED,
            Tone::Dim if self == Self::Mono => Modifier::DIM,
            _ => Modifier::empty(),
        };
        Style::new().fg(colour).add_modifier(weight)
    }

    pub fn selection(self) -> Style {
        Style::new()
            .fg(Color::Reset)
            .remove_modifier(Modifier::DIM)
            .add_modifier(Modifier::REVERSED)
    }

    pub fn found(self, is_current: bool) -> Style {
        let emphasis = if is_current {
            Modifier::UNDERLINED | Modifier::BOLD
        } else {
            Modifier::UNDERLINED
        };
        self.style(Tone::Accent)
            .add_modifier(emphasis | Modifier::REVERSED)
    }
}
