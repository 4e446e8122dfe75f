//! The forecast on made-up histories, whose futures are known.

use chrono::{DateTime, TimeDelta, Utc};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::model::Zone;

fn time(day: usize) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(20_000 + day as i64)
}

/// `sizes` has one for each day, and today is the last.
fn forecast_after(sizes: &[usize], limit: usize) -> Result<Forecast, NoForecast> {
    let point = |(day, chars): (usize, &usize)| Point {
        commit: None,
        time: time(day),
        chars: Chars(*chars),
        is_cut: false,
        other_name: None,
    };
    let points: Vec<Point> = sizes.iter().enumerate().map(point).collect();
    forecast(
        &points,
        Chars(limit),
        &Calendar {
            zone: Zone::UTC,
            now: time(sizes.len() - 1),
        },
    )
}

fn steady(days: usize) -> Vec<usize> {
    (0..days).map(|day| 10_000 + 100 * day).collect()
}

#[test]
fn steady_growth_gives_the_very_day_whatever_one_paste_or_clean_up_did() {
    // After day 29 it has 12,900, so it has 20,000 on day 100 and is over on day 101.
    for (jump, over_on) in [(0, 101), (5000, 51), (-5000, 151)] {
        let mut sizes = steady(30);
        for size in &mut sizes[20..] {
            *size = size.strict_add_signed(jump);
        }
        let day = time(over_on).date_naive();
        let expected = Forecast {
            chars_per_day: 100.0,
            over_on: day,
            earliest: day,
            latest: day,
        };
        assert_eq!(forecast_after(&sizes, 20_000), Ok(expected));
    }
}

#[test]
fn a_forecast_is_withheld_with_its_reason() {
    let cases = [
        (steady(4), NoForecast::TooFewPoints),
        (
            [steady(30), vec![12_900; 15]].concat(),
            NoForecast::Unchanged(time(29).date_naive()),
        ),
        (steady(30).into_iter().rev().collect(), NoForecast::NoTrend),
        ([9000, 9300].repeat(15), NoForecast::NoTrend),
        ((100..130).collect(), NoForecast::YearsAway),
    ];
    for (sizes, reason) in cases {
        assert_eq!(forecast_after(&sizes, 20_000), Err(reason));
    }
}

/// A year of sizes. On a share of its days the file gains an amount that is drawn afresh.
fn made_up(random: &mut TestRng, share_of_days: f64, jump: isize) -> Vec<usize> {
    let daily = random.random_range(50.0..300.0);
    let jump_day = random.random_range(35..90);
    let mut size = 12_000.0;
    let next = |day| {
        if random.random_bool(share_of_days) {
            size += daily / share_of_days * random.random_range(0.0..2.0);
        }
        size += if day == jump_day { jump as f64 } else { 0.0 };
        size as usize
    };
    (0..365).map(next).collect()
}

/// docs/fidelity.md has what this prints.
#[test]
fn back_test() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let kinds = [
        ("daily", 1.0, 0),
        ("twice a week", 0.3, 0),
        ("a paste", 0.7, 8000),
        ("a clean-up", 0.7, -8000),
    ];
    for (kind, share_of_days, jump) in kinds {
        let mut errors = Vec::new();
        let mut in_range = 0;
        for _ in 0..1000 {
            let sizes = made_up(&mut random, share_of_days, jump);
            // Today is day 90, and the limit is passed two to eight weeks later.
            let limit = sizes[90 + random.random_range(14..56)];
            let real = time(
                sizes
                    .iter()
                    .skip(90)
                    .position(|size| *size > limit)
                    .unwrap()
                    + 90,
            )
            .date_naive();
            if let Ok(forecast) = forecast_after(&sizes[..=90], limit) {
                errors.push((forecast.over_on - real).num_days().abs());
                in_range += usize::from((forecast.earliest..=forecast.latest).contains(&real));
            }
        }
        errors.sort_unstable();
        let (given, median) = (errors.len(), errors[errors.len() / 2]);
        println!("{kind}: {given} forecasts, {in_range} in range, median error {median} days");
        assert!(given >= 900 && in_range * 10 >= given * 8 && median <= 12);
    }

    let wandering = |_| {
        let mut size = 15_000;
        let sizes = (0..=90).map(|_| {
            size = size + random.random_range(0..=400) - 200;
            size
        });
        forecast_after(&Vec::from_iter(sizes), 20_000)
    };
    let false_alarms = (0..1000).map(wandering).filter(Result::is_ok).count();
    println!("no trend: {false_alarms} forecasts");
    assert!(false_alarms <= 50);
}
