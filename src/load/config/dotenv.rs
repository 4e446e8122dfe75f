//! `.env` files in the syntax of npm's `dotenv`, which, unlike Rust's, expands nothing and skips
//! bad lines.

pub fn parse_dotenv(text: &str) -> Vec<(String, String)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut pairs = Vec::new();
    let mut rest = crate::text::trim_start(&text);
    while !rest.is_empty() {
        if let Some((name, after)) = assignment(rest) {
            let (value, after) = value(after.trim_start_matches([' ', '\t']));
            pairs.push((name.to_owned(), value));
            rest = after;
        }
        rest = rest
            .split_once('\n')
            .map_or("", |(_, next)| next.trim_start());
    }
    pairs
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("export ").map_or(line, str::trim_start);
    let length =
        line.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_.-".contains(letter))?;
    let (name, after) = line.split_at(length);
    let after = after
        .trim_start_matches([' ', '\t'])
        .strip_prefix('=')
        .or(after.strip_prefix(": "))?;
    (!name.is_empty()).then_some((name, after))
}

/// The value, and the text after it. A quoted one may span lines.
fn value(text: &str) -> (String, &str) {
    let quote = text.chars().next().filter(|first| "\"'`".contains(*first));
    match quote.and_then(|quote| text[1..].split_once(quote)) {
        Some((inner, after)) if quote == Some('"') => {
            (inner.replace("\\n", "\n").replace("\\r", "\r"), after)
        }
        Some((inner, after)) => (inner.to_owned(), after),
        None => {
            let (value, after) = text.split_at(text.find(['#', '\n']).unwrap_or(text.len()));
            (value.trim().to_owned(), after)
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_the_usual_forms_and_skips_the_rest() {
        let pairs = super::parse_dotenv(
            "\u{FEFF}# note\r\nexport A = 1 # one\nnonsense\nB=\"x\\ny\"\nC='two\nlines'\nD=\nE=$A",
        );
        let pairs: Vec<_> = pairs
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        assert_eq!(
            pairs,
            [
                ("A", "1"),
                ("B", "x\ny"),
                ("C", "two\nlines"),
                ("D", ""),
                ("E", "$A")
            ]
        );
    }
}
