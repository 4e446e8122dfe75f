//! The time zone that the prompt's clock is in.

use chrono::{DateTime, FixedOffset, Utc};

use super::config::Config;
use super::settings::Settings;
use super::{Environment, Source, Sourced};
use crate::model::error::{Result, fail};

/// Its rules come from `jiff`: `chrono-tz` has tens of thousands of pointers, which add 3 ms to every start.
#[derive(Debug, Clone)]
pub struct Zone(jiff::tz::TimeZone);

impl Zone {
    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn local(&self, moment: DateTime<Utc>) -> DateTime<FixedOffset> {
        let offset = jiff::Timestamp::from_second(moment.timestamp()).map(|moment| self.0.to_offset(moment).seconds());
        offset
            .ok()
            .and_then(FixedOffset::east_opt)
            .map_or(moment.fixed_offset(), |offset| moment.with_timezone(&offset))
    }
}

impl std::fmt::Display for Zone {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

fn named(name: &str) -> Option<Zone> {
    jiff::tz::TimeZone::get(name.trim()).ok().map(Zone)
}

/// An unknown zone in the config is an error only when `strict`: OpenClaw falls back to the host's.
pub fn time_zone(
    config: &Config,
    settings: &Settings,
    environment: &Environment,
    strict: bool,
) -> Result<Sourced<Zone>> {
    const FIX: &str = "use an IANA name such as Asia/Seoul";
    if let Some(Sourced::<String> { value, source }) = settings.sourced("time_zone", &settings.written.time_zone) {
        let at = settings.written.time_zone.as_ref().map_or(0, |zone| zone.span().start);
        let zone =
            named(&value).ok_or_else(|| settings.error_at(at, &format!("unknown time zone `{value}`; {FIX}")))?;
        return Ok(Sourced::new(zone, source));
    }
    let key = config.at("agents.defaults.userTimezone");
    match (key.text().map(named), key.place()) {
        (Some(Some(zone)), _) => return Ok(key.sourced(zone)),
        (Some(None), Some(place)) if strict => {
            let name = key.shown().unwrap_or_default();
            fail!("{}:{}: unknown time zone `{name}`; {FIX}", place.file.display(), place.line)
        }
        _ => {}
    }
    let host = match environment.get("TZ") {
        Some(name) => named(name.trim_start_matches(':')),
        None => iana_time_zone::get_timezone().ok().and_then(|name| named(&name)),
    };
    Ok(Sourced::new(host.unwrap_or(Zone(jiff::tz::TimeZone::UTC)), Source::Other("this machine")))
}
