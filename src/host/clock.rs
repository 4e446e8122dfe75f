//! The time, and this machine's time zone.

use chrono::{DateTime, Utc};

pub fn now() -> DateTime<Utc> {
    Utc::now()
}

/// The name that the system gives, which takes no account of `TZ`.
pub fn system_time_zone() -> Option<String> {
    iana_time_zone::get_timezone().ok()
}
