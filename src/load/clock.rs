//! The time zone that the prompt's clock is in.

use chrono_tz::{TZ_VARIANTS, Tz};

use super::config::Config;
use super::settings::Settings;
use super::{Environment, Source, Sourced};
use crate::error::{Result, fail};

fn named(name: &str) -> Option<Tz> {
    let name = name.trim();
    name.parse().ok().or_else(|| TZ_VARIANTS.into_iter().find(|zone| zone.name().eq_ignore_ascii_case(name)))
}

/// An unknown zone in the config is an error only when `strict`: OpenClaw falls back to the host's.
pub fn time_zone(config: &Config, settings: &Settings, environment: &Environment, strict: bool) -> Result<Sourced<Tz>> {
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
    Ok(Sourced::new(host.unwrap_or(Tz::UTC), Source::Other("this machine")))
}
