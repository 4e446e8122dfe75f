//! The day on which a size passes its limit, if it goes on growing as it has lately.
//!
//! The size is taken for a walk with a steady drift. The range allows both for the walk's own
//! scatter and for the error in the drift.

use chrono::{Days, NaiveDate, TimeDelta};

use super::{Calendar, Point};
use crate::text::Chars;

/// How far back growth is recent.
pub const WINDOW: TimeDelta = TimeDelta::days(60);
/// Fewer changes, each on a day of its own, show no trend.
pub const LEAST_CHANGES: usize = 4;
/// A change so many times the usual one is a paste or a clean-up.
const OUTLIER: f64 = 4.0;
/// The width of the range, and the strength that a trend needs, in standard errors.
const ERRORS: f64 = 2.0;
/// A file has stopped growing after two weeks, or after so many of its longest gaps.
const LEAST_QUIET_DAYS: f64 = 14.0;
const QUIET_GAPS: f64 = 3.0;
const FARTHEST_DAYS: f64 = 5.0 * 365.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Forecast {
    pub chars_per_day: f64,
    pub over_on: NaiveDate,
    pub earliest: NaiveDate,
    pub latest: NaiveDate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoForecast {
    AlreadyOver,
    NotSent,
    TooFewPoints,
    /// Since this day.
    Unchanged(NaiveDate),
    NoTrend,
    YearsAway,
    /// The files that grow reach their own limits before the total runs out.
    FilesFillFirst,
}

/// From one day on which the size changed to the next.
#[derive(Clone, Copy)]
struct Stride {
    days: f64,
    chars: f64,
}

pub fn forecast(
    points: &[Point],
    limit: Chars,
    calendar: &Calendar,
) -> Result<Forecast, NoForecast> {
    let today = calendar.today();
    let sizes = daily_sizes(points, calendar);
    let mut strides = recent_strides(&sizes, today);
    let Some(&(mut start, size)) = sizes.last().filter(|_| strides.len() >= LEAST_CHANGES) else {
        return Err(NoForecast::TooFewPoints);
    };
    let longest_gap = strides.iter().map(|stride| stride.days).fold(0.0, f64::max);
    let quiet = days_between(start, today);
    if quiet > LEAST_QUIET_DAYS.max(QUIET_GAPS * longest_gap) {
        return Err(NoForecast::Unchanged(start));
    }
    drop_outliers(&mut strides);
    // A shorter silence is only the wait for the next change.
    if quiet > longest_gap {
        strides.push(Stride {
            days: quiet,
            chars: 0.0,
        });
        start = today;
    }

    let days: f64 = strides.iter().map(|stride| stride.days).sum();
    let rate = strides.iter().map(|stride| stride.chars).sum::<f64>() / days;
    let scatter = |stride: &Stride| (stride.chars - rate * stride.days).powi(2) / stride.days;
    let daily_variance = strides.iter().map(scatter).sum::<f64>() / (strides.len() - 1) as f64;
    let spread = ERRORS.powi(2) * daily_variance;
    // The range's ends solve (room - rate × t)² = spread × (t + t² / days).
    let room = (limit - size).0 as f64 + 1.0;
    let (a, half_b) = (rate.powi(2) - spread / days, room * rate + spread / 2.0);
    if !(rate > 0.0 && a > 0.0) {
        return Err(NoForecast::NoTrend);
    }
    if room / rate > FARTHEST_DAYS {
        return Err(NoForecast::YearsAway);
    }
    let root = (half_b.powi(2) - a * room.powi(2)).max(0.0).sqrt();
    let day =
        |ahead: f64| (start + Days::new(ahead.min(2.0 * FARTHEST_DAYS).ceil() as u64)).max(today);
    // The size passes the limit only on a day when it changes.
    let wait = days / strides.len() as f64 - 1.0;
    Ok(Forecast {
        chars_per_day: rate,
        over_on: day(room / rate),
        earliest: day((half_b - root) / a),
        latest: day((half_b + root) / a + wait),
    })
}

fn days_between(earlier: NaiveDate, later: NaiveDate) -> f64 {
    (later - earlier).num_days() as f64
}

/// The size at the end of each day on which it changed. A rebase can leave dates out of order, and a
/// wrong clock in the future.
fn daily_sizes(points: &[Point], calendar: &Calendar) -> Vec<(NaiveDate, Chars)> {
    let mut sizes: Vec<(NaiveDate, Chars)> = Vec::new();
    let mut day = calendar.today();
    for point in points.iter().rev() {
        day = day.min(calendar.day_of(point.time));
        if sizes.last().is_none_or(|(later, _)| *later > day) {
            sizes.push((day, point.chars));
        }
    }
    sizes.reverse();
    sizes.dedup_by_key(|(_, chars)| *chars);
    sizes
}

/// Those that end in the window, or else as many as are needed.
fn recent_strides(sizes: &[(NaiveDate, Chars)], today: NaiveDate) -> Vec<Stride> {
    let old = sizes.partition_point(|(day, _)| *day < today - WINDOW);
    let first = old
        .saturating_sub(1)
        .min(sizes.len().saturating_sub(LEAST_CHANGES + 1));
    let stride = |pair: &[(NaiveDate, Chars)]| Stride {
        days: days_between(pair[0].0, pair[1].0),
        chars: pair[1].1.0 as f64 - pair[0].1.0 as f64,
    };
    sizes[first..].windows(2).map(stride).collect()
}

/// Every clean-up, and one paste. Pastes that recur are how the file grows.
fn drop_outliers(strides: &mut Vec<Stride>) {
    let mut changes: Vec<f64> = strides.iter().map(|stride| stride.chars.abs()).collect();
    changes.sort_by(f64::total_cmp);
    let usual = changes[(changes.len() - 1) / 2];
    strides.retain(|stride| stride.chars >= -OUTLIER * usual);
    strides.sort_by(|a, b| a.chars.total_cmp(&b.chars));
    if let [.., second, largest] = strides[..]
        && largest.chars > OUTLIER * usual
        && largest.chars > 2.0 * second.chars
    {
        strides.pop();
    }
}

#[cfg(test)]
mod tests;
