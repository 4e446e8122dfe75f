//! Each command's answer as lines of text. The inspector shows some of the same pieces.

pub mod all_agents;
pub mod audit;
pub mod can;
pub mod check;
pub mod cost;
pub mod diff;
pub mod explain;
pub mod fit;
pub mod history;
pub mod lookup;
pub mod record;
pub mod room;
pub mod sessions;

use super::styled::Styled;
use super::tone::Tone;
use super::wording::{Language, Say};
use crate::analysis::config_change::ConfigChange;
use crate::model::Caveat;
use crate::present::wording::{comments_warning, msg};

/// The width and the language that prose is set in.
#[derive(Clone, Copy)]
pub struct Typesetting {
    pub columns: usize,
    pub language: Language,
}

impl Typesetting {
    pub fn paragraph(self, tone: Tone, text: &impl Say) -> Vec<Styled> {
        Styled::paragraph(tone, &text.say(self.language), "", self.columns)
    }

    /// A line for each, which is not wrapped, so that it can be copied.
    pub fn config_changes<'a>(
        self,
        changes: impl Iterator<Item = &'a ConfigChange> + Clone,
        indent: &str,
    ) -> Vec<Styled> {
        let line = |change: &ConfigChange| {
            let text = change
                .command()
                .map_or_else(|| change.say(self.language), str::to_owned);
            Styled::new(Tone::Accent, format!("{indent}  {text}"))
        };
        let mut lines = Vec::from_iter(changes.clone().map(line));
        if let Some(warning) = comments_warning(changes) {
            let warning = msg!("config-change-warning", warning).say(self.language);
            lines.extend(Styled::paragraph(
                Tone::Warn,
                &warning,
                indent,
                self.columns,
            ));
        }
        lines
    }

    pub fn title(self, text: impl Say) -> Styled {
        Styled::new(Tone::Strong, text.say(self.language))
    }
}

pub fn caveat_line(caveat: &Caveat, language: Language) -> Styled {
    Styled::new(Tone::Accent, msg!("command-caveat", caveat).say(language))
}
