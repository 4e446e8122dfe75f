//! Logs: runs of three or more siblings that begin with a date, or whose titles differ only by one.

use std::ops::Range;

use chrono::{Datelike, NaiveDate, Weekday};

use super::EntryDate;
use crate::text::{WrittenDate, composed, first_date};

const SHORTEST_LOG: usize = 3;
const NEWEST_THAT_STAY: usize = 2;
/// The start of one is that day too.
const OTHER_WEEKDAYS: &str = "월요일 화요일 수요일 목요일 금요일 토요일 일요일 montag dienstag mittwoch donnerstag freitag samstag sonntag";

pub struct LogEntry {
    /// Its place among the siblings.
    pub index: usize,
    pub date: EntryDate,
    /// It is not among the newest of its log, and is not a plan for a later day.
    pub is_old: bool,
}

struct Dated {
    date: WrittenDate,
    written: String,
    /// The rest of the title, or nothing if the date comes first.
    pattern: String,
}

/// A title's place among the others, and its date if it has one.
type Sibling = (usize, Option<Dated>);

/// `titles` are those of siblings, with `None` for one that cannot be in a log.
pub fn log_entries<'a>(
    titles: impl ExactSizeIterator<Item = Option<&'a str>>,
    today: NaiveDate,
) -> Vec<LogEntry> {
    if titles.len() < SHORTEST_LOG {
        return Vec::new();
    }
    let siblings = Vec::from_iter(titles.map(|title| dated(title?)).enumerate());
    let pattern = |(_, dated): &Sibling| dated.as_ref().map(|dated| dated.pattern.clone());
    siblings
        .chunk_by(|a, b| pattern(a) == pattern(b))
        .filter(|run| run.len() >= SHORTEST_LOG)
        .flat_map(|run| by_age(run, today))
        .collect()
}

/// Those of the titles that have a date anywhere in them, as if they were one log.
pub fn dated_entries<'a>(titles: impl Iterator<Item = &'a str>, today: NaiveDate) -> Vec<LogEntry> {
    by_age(&Vec::from_iter(titles.map(dated).enumerate()), today)
}

fn dated(title: &str) -> Option<Dated> {
    let title = composed(title);
    let date = first_date(&title)?;
    let words = |bytes: Range<usize>| {
        let words = title[bytes].split(|letter: char| !letter.is_alphanumeric() && letter != ':');
        let says_when = |word: &&str| {
            word.parse::<Weekday>().is_ok()
                || (word.len() > 1
                    && OTHER_WEEKDAYS
                        .split(' ')
                        .any(|day| day.starts_with(&word.to_lowercase())))
                || word.contains(':')
        };
        let words = words
            .map(|word| word.trim_matches(':'))
            .filter(|word| !says_when(word));
        words.collect::<String>().to_lowercase()
    };
    let mut pattern = words(0..date.bytes.start);
    if !pattern.is_empty() {
        pattern += &words(date.bytes.end..title.len());
    }
    Some(Dated {
        written: title[date.bytes.clone()].into(),
        date,
        pattern,
    })
}

/// Oldest first.
fn by_age(siblings: &[Sibling], today: NaiveDate) -> Vec<LogEntry> {
    let mut run: Vec<(usize, &Dated)> = siblings
        .iter()
        .filter_map(|(index, dated)| Some((*index, dated.as_ref()?)))
        .collect();
    let order = |dated: &Dated| (dated.date.year, dated.date.month, dated.date.day);
    let rising: isize = run
        .windows(2)
        .map(|pair| order(pair[1].1).cmp(&order(pair[0].1)) as isize)
        .sum();
    if rising >= 0 {
        run.reverse();
    }
    // From the newest on, a date with no year is the last such day before the one that follows it.
    let mut later = today;
    let mut entries = Vec::new();
    for (index, Dated { date, written, .. }) in run {
        let in_year = |year| NaiveDate::from_ymd_opt(year, date.month, date.day);
        let inferred = || {
            (0..8)
                .filter_map(|back| in_year(later.year() - back))
                .find(|day| *day <= later)
        };
        later = date
            .year
            .and_then(in_year)
            .or_else(inferred)
            .unwrap_or(later);
        entries.push(LogEntry {
            index,
            date: EntryDate {
                day: later,
                written: written.clone(),
            },
            is_old: false,
        });
    }
    entries.reverse();
    entries.sort_by_key(|entry| entry.date.day);
    let past = entries.partition_point(|entry| entry.date.day <= today);
    for entry in &mut entries[..past.saturating_sub(NEWEST_THAT_STAY)] {
        entry.is_old = true;
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    fn old(titles: &[&str]) -> Vec<usize> {
        let today = NaiveDate::from_ymd_opt(2026, 4, 1).unwrap();
        let entries = log_entries(titles.iter().copied().map(Some), today);
        entries
            .iter()
            .filter(|entry| entry.is_old)
            .map(|entry| entry.index)
            .collect()
    }

    #[test]
    fn the_oldest_go_first_whichever_way_the_log_runs() {
        assert_eq!(old(&["12-30 a", "12-31 b", "01-02 c", "01-03 d"]), [0, 1]);
        assert_eq!(
            old(&[
                "3월 4일 (수)",
                "3월 3일 (화)",
                "3월 2일 (월)",
                "3월 1일 (일)"
            ]),
            [3, 2]
        );
        assert_eq!(
            old(&[
                "Update: Mon 2026-03-02 09:30",
                "Update: Tue 2026-03-03",
                "Update: 2026-03-04"
            ]),
            [0]
        );
    }

    #[test]
    fn facts_short_runs_and_plans_are_no_log() {
        for titles in [
            [
                "Server 1 (2026-01-05)",
                "Server 2 (2026-01-06)",
                "Server 3 (2026-01-07)",
            ],
            ["2026-01-05", "2026-01-06", "Home"],
            [
                "2026-05-05 Dentist",
                "2026-06-06 Flight",
                "2026-07-07 Wedding",
            ],
        ] {
            assert_eq!(old(&titles), [0; 0], "{titles:?}");
        }
    }
}
