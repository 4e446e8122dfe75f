//! Making any text safe to show, and measuring it in terminal columns.

use std::borrow::Cow;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const TAB: &str = "→   ";

/// Controls, and the invisible characters that reorder or break a line.
fn is_hidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// One line of plain text: tabs and control characters are spelled out, so no escape sequence
/// survives.
pub fn visible(text: &str) -> Cow<'_, str> {
    if !text.contains(is_hidden) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for letter in text.chars() {
        match letter {
            '\t' => shown.push_str(TAB),
            '\0'..='\x1F' | '\x7F' => shown.extend(['^', char::from(letter as u8 ^ 0x40)]),
            _ if is_hidden(letter) => shown.push_str(&format!("<{:04X}>", letter as u32)),
            _ => shown.push(letter),
        }
    }
    shown.into()
}

/// The same for many lines, where line feeds and tabs are layout and stay.
pub fn visible_lines(text: &str) -> String {
    let pieces = text
        .split_inclusive(['\n', '\t'])
        .map(|piece| piece.split_at(piece.trim_end_matches(['\n', '\t']).len()));
    pieces
        .map(|(words, end)| format!("{}{end}", visible(words)))
        .collect()
}

/// The columns that one grapheme takes once it is made [`visible`].
pub fn grapheme_width(grapheme: &str) -> usize {
    // Terminals give half-width kana sound marks a cell of their own.
    visible(grapheme).width() + grapheme.matches(['\u{FF9E}', '\u{FF9F}']).count()
}

fn is_plain(text: &str) -> bool {
    text.bytes()
        .fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte))
}

pub fn width(text: &str) -> usize {
    if is_plain(text) {
        text.len()
    } else {
        let simple: Option<usize> = text.chars().map(simple_width).sum();
        simple.unwrap_or_else(|| text.graphemes(true).map(grapheme_width).sum())
    }
}

/// For letters that never join with one another, which most of a screen is made of. Finding
/// graphemes is several times slower.
pub fn simple_width(letter: char) -> Option<usize> {
    match letter {
        ' '..='~' | '×' | '…' | '≈' | '─'..='▟' | '▸' | '▾' => Some(1),
        '가'..='힣' => Some(2),
        _ => None,
    }
}

/// The end of the longest start of `text` that fits in `columns`.
fn fitting(text: &str, columns: usize) -> usize {
    if text
        .get(..text.len().min(columns.saturating_add(1)))
        .is_some_and(is_plain)
    {
        return text.len().min(columns);
    }
    let mut used = 0;
    let overflows = |(_, grapheme): &(usize, &str)| {
        used += grapheme_width(grapheme);
        used > columns
    };
    text.grapheme_indices(true)
        .find(overflows)
        .map_or(text.len(), |(at, _)| at)
}

/// `text` within `columns`, ending in `…` if it had to be shortened.
pub fn clip(text: &str, columns: usize) -> Cow<'_, str> {
    match columns {
        _ if fitting(text, columns) == text.len() => text.into(),
        0 => "".into(),
        _ => format!("{}…", &text[..fitting(text, columns - 1)]).into(),
    }
}

/// Divides one line into rows of at most `columns`, after a space where there is one. Every byte is
/// in a row.
pub fn wrap(line: &str, columns: usize) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &line[start..];
        let length = match fitting(rest, columns) {
            all if all == rest.len() => all,
            0 => rest.graphemes(true).next().map_or(rest.len(), str::len),
            most => {
                // A word too long for any row may as well start on this one.
                let is_worth_it = |after: &usize| {
                    let next_row = fitting(&rest[*after..], columns);
                    after * 2 > most
                        || after + next_row == rest.len()
                        || rest[*after..after + next_row].contains(' ')
                };
                rest[..most]
                    .rfind(' ')
                    .map(|space| space + 1)
                    .filter(is_worth_it)
                    .unwrap_or(most)
            }
        };
        next = (length < rest.len()).then_some(start + length);
        Some(start..start + length)
    })
}

/// `{text:<columns$}`, by the columns that it takes and not by its letters.
pub fn flush_left(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

pub fn flush_right(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}

/// Wraps prose. A command in backticks stays on one row, however wide, so that it can be copied.
pub fn wrap_around_commands(line: &str, columns: usize) -> Vec<Range<usize>> {
    let is_command = |code: &str| {
        ["openclaw ", "OPENCLAW_", "clawscope ", "git "]
            .iter()
            .any(|start| code.starts_with(start))
    };
    let mut joined = String::with_capacity(line.len());
    let mut commands = Vec::new();
    for (index, part) in line.split_inclusive('`').enumerate() {
        if index % 2 == 1 && part.ends_with('`') && is_command(part) {
            commands.push(joined.len() - 1..joined.len() + part.len());
            joined += &part.replace(' ', "_");
        } else {
            joined += part;
        }
    }
    let mut rows = Vec::new();
    let mut start = 0;
    while let Some(mut end) = wrap(&joined[start..], columns)
        .next()
        .map(|row| start + row.end)
    {
        let later = &commands[commands.partition_point(|command| command.end <= end)..];
        if let Some(command) = later.first().filter(|command| command.start < end) {
            end = match joined[start..command.start.max(start)].rfind(' ') {
                Some(space) => start + space + 1,
                None => joined[command.end..]
                    .find(' ')
                    .map_or(line.len(), |space| command.end + space + 1),
            };
        }
        rows.push(start..end);
        start = end;
        if start == line.len() {
            break;
        }
    }
    rows
}

/// Without secrets, and without the marks that start a link, a mention, a tag or an attachment.
pub fn inert(text: &str) -> String {
    let harmless = |letter| match letter {
        '`' => '\'',
        '[' | '<' => '(',
        ']' | '>' => ')',
        '@' => '＠',
        other => other,
    };
    visible(&super::mask(text))
        .replace("MEDIA:", "MEDIA ")
        .chars()
        .map(harmless)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_stays_on_one_row() {
        let rows = |line: &'static str| {
            Vec::from_iter(
                wrap_around_commands(line, 20)
                    .into_iter()
                    .map(|row| &line[row]),
            )
        };
        assert_eq!(
            rows("Now run `clawscope fit` here."),
            ["Now run ", "`clawscope fit` ", "here."]
        );
        assert_eq!(
            rows("Run `openclaw config set a.b 30000`. Then `one two three`."),
            [
                "Run ",
                "`openclaw config set a.b 30000`. ",
                "Then `one two ",
                "three`."
            ]
        );
    }

    #[test]
    fn controls_are_spelled_out() {
        assert_eq!(
            visible("\x1b[2J\ta\u{9b}\u{202E}\r"),
            "^[[2J→   a<009B><202E>^M"
        );
    }

    #[test]
    fn wide_text_takes_two_columns() {
        assert_eq!(
            ["한글", "中", "👨‍👩‍👧", "⚠️", "e\u{301}"].map(width),
            [4, 2, 2, 2, 1]
        );
        assert_eq!(clip("한글한글", 6), "한글…");
    }

    #[test]
    fn simple_letters_have_the_width_that_unicode_gives_them() {
        for letter in ('\0'..='\u{FFFF}').filter(|letter| simple_width(*letter).is_some()) {
            let twice = format!("{letter}{letter}");
            let widths: Vec<_> = twice
                .graphemes(true)
                .map(|one| Some(grapheme_width(one)))
                .collect();
            assert_eq!(widths, [simple_width(letter); 2], "{letter}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

        #[test]
        fn rows_fit_and_cover_the_line(
            line in "([a-z ]{0,9}|한|👨‍👩‍👧|\t|\x1b|e\u{301}|⚠️){0,40}",
            columns in 6usize..50
        ) {
            let rows: Vec<&str> = wrap(&line, columns).map(|row| &line[row]).collect();
            assert_eq!(rows.concat(), line);
            assert!(rows.iter().all(|row| width(row) <= columns), "{rows:?}");
        }
    }
}
