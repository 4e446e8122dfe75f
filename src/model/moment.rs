//! A time in the past, as people type it.

use chrono::{DateTime, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};

use super::Zone;

const UNITS: [(&[&str], i64); 5] = [
    (&["s", "second", "seconds"], 1),
    (&["m", "min", "mins", "minute", "minutes"], 60),
    (&["h", "hour", "hours"], 3600),
    (&["d", "day", "days"], 86_400),
    (&["w", "week", "weeks"], 604_800),
];
/// Each with the seconds that it spans.
const CLOCKS: [(&str, i64); 3] = [("%H:%M:%S", 1), ("%H:%M", 60), ("%I:%M%p", 60)];

/// The last instant that `typed` covers, so that 14:05 takes in a turn at 14:05:30. `None` if it is no time.
pub fn parse_moment(typed: &str, zone: &Zone, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
    let typed = typed.trim().to_lowercase();
    if let Ok(exact) = DateTime::parse_from_rfc3339(&typed) {
        return Some(exact.to_utc());
    }
    if let Some(span) = typed.strip_suffix(" ago") {
        let (number, unit) = span.split_at(span.find(|letter: char| !letter.is_ascii_digit())?);
        let (_, seconds) = UNITS
            .iter()
            .find(|(names, _)| names.contains(&unit.trim()))?;
        return now.checked_sub_signed(TimeDelta::try_seconds(
            number.parse::<i64>().ok()?.checked_mul(*seconds)?,
        )?);
    }
    let today = zone.local(now).date_naive();
    let yesterday = today.checked_sub_days(Days::new(1))?;
    let named = [("today", today), ("yesterday", yesterday)];
    let named = named
        .into_iter()
        .find_map(|(word, day)| Some((day, typed.strip_prefix(word)?)));
    let (day, clock) = named
        .or(NaiveDate::parse_and_remainder(&typed, "%Y-%m-%d").ok())
        .unzip();
    let clock = clock
        .unwrap_or(&typed)
        .trim_start_matches('t')
        .replace(' ', "");
    let read =
        |(form, span): &(&str, i64)| Some((NaiveTime::parse_from_str(&clock, form).ok()?, *span));
    let (time, span) = match day {
        Some(_) if clock.is_empty() => (NaiveTime::MIN, 86_400),
        _ => CLOCKS.iter().find_map(read)?,
    };
    let day = day.unwrap_or(if time > zone.local(now).time() {
        yesterday
    } else {
        today
    });
    let end = day
        .and_time(time)
        .checked_add_signed(TimeDelta::milliseconds(span * 1000 - 1))?;
    in_zone(end, zone)
}

/// The offset is looked up twice, since the first guess may lie across a change of clocks.
fn in_zone(local: NaiveDateTime, zone: &Zone) -> Option<DateTime<Utc>> {
    let corrected = |guess| {
        Some(
            local
                .checked_sub_offset(*zone.local(guess).offset())?
                .and_utc(),
        )
    };
    corrected(corrected(local.and_utc())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_the_agents_zone_and_covers_its_whole_minute() {
        let (zone, now) = (
            Zone::named("Europe/Berlin").unwrap(),
            "2026-10-25T12:00:00Z".parse().unwrap(),
        );
        for (typed, meant) in [
            ("12:05", "2026-10-25T11:05:59.999Z"),
            ("2:05 PM", "2026-10-24T12:05:59.999Z"),
            ("Yesterday", "2026-10-24T21:59:59.999Z"),
            ("2026-07-01T09:30:15", "2026-07-01T07:30:15.999Z"),
            ("90 min ago", "2026-10-25T10:30:00Z"),
            ("2026-10-25T01:00:00+09:00", "2026-10-24T16:00:00Z"),
        ] {
            assert_eq!(
                parse_moment(typed, &zone, now),
                meant.parse().ok(),
                "{typed}"
            );
        }
        for revision in [
            "HEAD~2",
            "main",
            "1405",
            "todays-work",
            "2026-10-25-backup",
            "99999999999999999w ago",
        ] {
            assert_eq!(parse_moment(revision, &zone, now), None);
        }
    }
}
