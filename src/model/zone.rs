//! The time zone that the prompt's clock is in.

use chrono::{DateTime, FixedOffset, Utc};

/// Its rules come from `jiff`: `chrono-tz` has tens of thousands of pointers, which add 3 ms to
/// every start.
#[derive(Debug, Clone)]
pub struct Zone(jiff::tz::TimeZone);

impl Zone {
    pub const UTC: Self = Self(jiff::tz::TimeZone::UTC);

    pub fn named(name: &str) -> Option<Self> {
        // The system's own database would be listed first, and differs between machines.
        jiff::tz::TimeZoneDatabase::bundled()
            .get(name.trim())
            .ok()
            .map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn local(&self, moment: DateTime<Utc>) -> DateTime<FixedOffset> {
        let offset = jiff::Timestamp::from_second(moment.timestamp())
            .map(|moment| self.0.to_offset(moment).seconds());
        offset
            .ok()
            .and_then(FixedOffset::east_opt)
            .map_or(moment.fixed_offset(), |offset| {
                moment.with_timezone(&offset)
            })
    }
}

impl std::fmt::Display for Zone {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
