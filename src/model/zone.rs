//! The time zone that the prompt's clock is in.

use chrono::{DateTime, FixedOffset, Offset, Utc};
use jiff::Timestamp;
use jiff::tz::TimeZone;

#[derive(Debug, Clone, derive_more::Display)]
#[display("{}", self.name())]
pub struct Zone(TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// The one form in which a time is shown.
    pub fn minute_of(&self, time: DateTime<Utc>) -> String {
        self.local(time).format("%Y-%m-%d %H:%M").to_string()
    }

    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name.trim())
            .ok()
            .filter(|zone| !zone.is_unknown())
            .map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn local(&self, moment: DateTime<Utc>) -> DateTime<FixedOffset> {
        let at = Timestamp::from_second(moment.timestamp()).unwrap_or(Timestamp::MAX);
        let offset = FixedOffset::east_opt(self.0.to_offset(at).seconds());
        moment.with_timezone(&offset.unwrap_or(Utc.fix()))
    }
}
