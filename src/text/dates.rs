//! Dates as people write them in notes.

use std::ops::Range;
use std::sync::LazyLock;

use chrono::{Month, NaiveDate};
use regex::{Captures, Regex};

/// A date further into a line is something that the line mentions.
const OPENING_BYTES: usize = 120;
/// Each has `y`, `m` and `d` where it spells them. A longer spelling comes before its own start.
const SPELLINGS: [&str; 7] = [
    r"(?<y>[0-9]{4}) ?[-/.년年] ?(?<m>[0-9]{1,2})(?: ?[-/.월月] ?(?<d>[0-9]{1,2})[일日号]?|[월月])?",
    r"(?<d>[0-9]{1,2})\.(?<m>[0-9]{1,2})\.(?<y>[0-9]{4})",
    r"(?<m>[0-9]{1,2})/(?<d>[0-9]{1,2})/(?<y>[0-9]{4})",
    r"(?<m>[0-9]{1,2}) ?[월月] ?(?<d>[0-9]{1,2}) ?[일日号]",
    r"(?<m>[0-9]{2})[-/](?<d>[0-9]{2})",
    r"(?<d>[0-9]{1,2})(?:st|nd|rd|th)? (?<m>[A-Z][a-z]{2,8})(?:,? (?<y>[0-9]{4}))?",
    r"(?<m>[A-Z][a-z]{2,8})\.? (?:(?<d>[0-9]{1,2})(?:st|nd|rd|th)?(?-u:\b),? ?)?(?<y>[0-9]{4})?",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrittenDate {
    pub bytes: Range<usize>,
    pub year: Option<i32>,
    pub month: u32,
    /// A month alone is its first day.
    pub day: u32,
}

/// The first date near the start of a line, which is in the composed normal form.
pub fn first_date(line: &str) -> Option<WrittenDate> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        SPELLINGS
            .iter()
            .flat_map(|pattern| Regex::new(pattern))
            .collect()
    });
    let line = &line[..line.floor_char_boundary(OPENING_BYTES)];
    if !line.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let first_of = |pattern: &Regex| {
        pattern
            .captures_iter(line)
            .find_map(|found| date_in(line, &found))
    };
    PATTERNS
        .iter()
        .filter_map(first_of)
        .min_by_key(|date| date.bytes.start)
}

fn date_in(line: &str, found: &Captures) -> Option<WrittenDate> {
    let whole = found.get(0)?;
    let bytes = whole.start()..whole.start() + whole.as_str().trim_end_matches([' ', ',']).len();
    // Part of a longer number, such as a telephone's, is no date.
    let before = line[..bytes.start].trim_end_matches(['-', '.', '/']);
    let after = line[bytes.end..].trim_start_matches(['-', '.', '/']);
    let is_digit = |letter: char| letter.is_ascii_digit();
    if before.ends_with(is_digit) || after.starts_with(is_digit) {
        return None;
    }
    let part = |name| found.name(name).map(|part| part.as_str());
    let month = part("m")?;
    let month = match month.parse() {
        Ok(number) => number,
        Err(_) => month.parse::<Month>().ok()?.number_from_month(),
    };
    let year: Option<i32> = part("y").and_then(|year| year.parse().ok());
    let day: Option<u32> = part("d").and_then(|day| day.parse().ok());
    let day = day.or(year.map(|_| 1))?;
    // A leap year has every day that a date without a year could be.
    let some_year = Some(year.unwrap_or(2000)).filter(|year| (1990..2100).contains(year))?;
    NaiveDate::from_ymd_opt(some_year, month, day).map(|_| WrittenDate {
        bytes,
        year,
        month,
        day,
    })
}

#[cfg(test)]
mod tests {
    use super::first_date;

    #[test]
    fn dates_are_read_in_the_spellings_that_people_use() {
        let read = |text| first_date(text).map(|date| (date.year, date.month, date.day));
        for text in [
            "- 2026-03-04 called",
            "**2026/3/4**: called",
            "2026. 3. 4. 통화",
            "2026년 3월 4일",
            "2026年3月4日",
            "Notes of March 4, 2026",
            "4 Mar 2026 - 12 calls",
            "04.03.2026",
            "3/4/2026",
        ] {
            assert_eq!(read(text), Some((Some(2026), 3, 4)), "{text}");
        }
        for text in ["03-04 called", "3월 4일", "3月4日", "Mar 4: called"] {
            assert_eq!(read(text), Some((None, 3, 4)), "{text}");
        }
        for text in ["March 2026", "Log 2026-03"] {
            assert_eq!(read(text), Some((Some(2026), 3, 1)), "{text}");
        }
        for text in [
            "Room 2026",
            "2026-13-01",
            "010-2026-1234",
            "1/2 cup",
            "May I have 2",
            "10.03.04.1",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
