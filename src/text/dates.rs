//! Dates as people write them in notes.

use chrono::{Month, NaiveDate};

use super::composed;

/// A date further into a line is something that the line mentions, and does not date it.
const OPENING_LETTERS: usize = 48;
/// What may stand between the numbers of a date that starts with its year.
const SEPARATORS: [&str; 7] = ["-", "/", ".", "년", "월", "年", "月"];

/// The date near the start of a heading or an entry. A month alone is its first day.
pub fn opening_date(text: &str) -> Option<NaiveDate> {
    let line = text.lines().next()?;
    let end = line
        .char_indices()
        .nth(OPENING_LETTERS)
        .map_or(line.len(), |(at, _)| at);
    let opening = &line[..end];
    if !opening.contains("20") && !opening.contains("19") {
        return None;
    }
    let opening = composed(opening);
    let tokens = tokens(&opening);
    (0..tokens.len()).find_map(|at| date_around(&tokens[..at], tokens[at], &tokens[at + 1..]))
}

/// Runs of digits, of Latin letters, and of anything else, less spaces and commas.
fn tokens(text: &str) -> Vec<&str> {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let mut start = 0;
    let runs = text.as_bytes().chunk_by(|a, b| class(a) == class(b));
    runs.map(|run| {
        start += run.len();
        text[start - run.len()..start].trim_matches([' ', ','])
    })
    .filter(|token| !token.is_empty())
    .collect()
}

fn date_around(before: &[&str], year: &str, after: &[&str]) -> Option<NaiveDate> {
    let year: i32 = year
        .parse()
        .ok()
        .filter(|year| (1990..2100).contains(year))?;
    let number = |token: &str| token.parse::<u32>().ok();
    let named = |token: &str| {
        token
            .parse::<Month>()
            .ok()
            .map(|month| month.number_from_month())
    };
    let date = |month: Option<u32>, day: Option<u32>| NaiveDate::from_ymd_opt(year, month?, day?);
    let is_separator = |token: &&str| SEPARATORS.contains(token);
    let month = match after {
        [first, month, ..] if is_separator(first) && month.len() <= 2 => number(month),
        _ => None,
    };
    let day = match after {
        [_, _, second, day, ..] if is_separator(second) => number(day),
        _ => None,
    };
    let with_named_month = match before {
        [.., first, second] => date(named(first), number(second))
            .or(date(named(second), number(first)))
            .or(date(named(second), Some(1))),
        [month] => date(named(month), Some(1)),
        [] => None,
    };
    date(month, day)
        .or(with_named_month)
        .or(date(month, Some(1)))
}

#[cfg(test)]
mod tests {
    use super::opening_date;

    #[test]
    fn dates_are_read_in_three_languages() {
        let dates = [
            ("- 2026-03-04 called", "2026-03-04"),
            ("**2026/3/4**: called", "2026-03-04"),
            ("2026. 3. 4. 통화", "2026-03-04"),
            ("2026년 3월 4일", "2026-03-04"),
            (
                "2026\u{1102}\u{1167}\u{11AB} 3\u{110B}\u{116F}\u{11AF} 4",
                "2026-03-04",
            ),
            ("2026年3月4日", "2026-03-04"),
            ("Notes of March 4, 2026", "2026-03-04"),
            ("4 Mar 2026 - 12 calls", "2026-03-04"),
            ("March 2026", "2026-03-01"),
            ("Log 2026-03", "2026-03-01"),
        ];
        for (text, date) in dates {
            assert_eq!(opening_date(text), date.parse().ok(), "{text}");
        }
        for text in [
            "Room 2026",
            "2026-13-01",
            "010-2026-1234",
            "first\n2026-03-04",
        ] {
            assert_eq!(opening_date(text), None, "{text}");
        }
    }
}
