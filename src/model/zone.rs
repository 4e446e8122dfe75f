//! The time zone that the prompt's clock is in.

use chrono::{DateTime, FixedOffset, Utc};
use chrono_tz::Tz;

#[derive(Debug, Clone)]
pub struct Zone(Tz);

impl Zone {
    pub const UTC: Self = Self(Tz::UTC);

    /// The one form in which a time is shown.
    pub fn minute_of(&self, time: DateTime<Utc>) -> String {
        self.local(time).format("%Y-%m-%d %H:%M").to_string()
    }

    pub fn named(name: &str) -> Option<Self> {
        Tz::from_str_insensitive(name.trim()).ok().map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn local(&self, moment: DateTime<Utc>) -> DateTime<FixedOffset> {
        moment.with_timezone(&self.0).fixed_offset()
    }
}

impl std::fmt::Display for Zone {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
