//! The report as Markdown, to paste into a chat or a pull request.

use super::page::{Bar, Block, Ink, Passage, Picture, Table, TableCell, code_and_words};
use super::tone::Tone;
use crate::text::{mask, visible, visible_lines};

const GAUGE_CELLS: usize = 20;
/// As wide as a phone shows.
const PICTURE_CELLS: usize = 32;

pub fn render(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(block)).join("\n\n") + "\n"
}

/// Text that can start no markup, link, mention or workflow command.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in visible(&mask(text)).chars() {
        match letter {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '@' => safe.push_str("&#64;"),
            ':' if safe.ends_with(':') || safe.ends_with("http") || safe.ends_with("https") => {
                safe.push_str("&#58;")
            }
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => {
                safe.extend(['\\', letter])
            }
            '-' | '+' if safe.is_empty() => safe.extend(['\\', letter]),
            _ => safe.push(letter),
        }
    }
    safe
}

/// Code that holds any markup is escaped like the rest, since a chat app may not honour a code span.
fn prose(text: &str) -> String {
    let part = |(is_code, part): (bool, &str)| {
        let is_plain = part
            .chars()
            .all(|letter| letter.is_alphanumeric() || " .-_/=".contains(letter));
        if is_code && is_plain {
            format!("`{part}`")
        } else {
            escaped(part)
        }
    };
    code_and_words(&mask(text)).into_iter().map(part).collect()
}

fn block(content: &Block) -> String {
    match content {
        Block::Title(text) => format!("# {}", escaped(text)),
        Block::Heading(text) => format!("## {}", escaped(text)),
        Block::Paragraph(_, text) => prose(text),
        Block::Table(content) => table(content),
        Block::Picture(content) => picture(content),
        Block::Point { label, text } => {
            let paragraphs = Vec::from_iter(text.iter().map(|paragraph| prose(paragraph)));
            format!("**{label}** · {}", paragraphs.join("\n\n"))
        }
        // Text that is open would bury the answer in a chat or a pull request.
        Block::Folded {
            summary, inside, ..
        } => {
            let summary = maud::html!((visible(&mask(summary)))).into_string();
            let inside = render(inside);
            format!("<details><summary>{summary}</summary>\n\n{inside}\n</details>")
        }
        Block::Text(passages) => Vec::from_iter(passages.iter().map(passage)).join("\n\n"),
    }
}

fn table(content: &Table) -> String {
    let line = |cells: &[String]| format!("| {} |", cells.join(" | "));
    let alignment = |column| {
        if content.holds_figures(column) {
            "--:".into()
        } else {
            "---".into()
        }
    };
    let rule: Vec<String> = (0..content.head.len()).map(alignment).collect();
    let mut lines = vec![line(&content.head), line(&rule)];
    for row in &content.rows {
        let cells: Vec<String> = row.iter().map(cell).collect();
        lines.push(line(&cells));
    }
    lines.join("\n")
}

fn passage(passage: &Passage) -> String {
    let backticks = passage.text.split(|letter| letter != '`').map(str::len);
    let fence = "`".repeat(backticks.max().unwrap_or(0).max(2) + 1);
    // The gutter keeps any line of the file from starting a line of the report.
    let gutter = if passage.is_lost { "\n╳ " } else { "\n│ " };
    let text = visible_lines(&passage.text).replace('\n', gutter);
    let emphasis = if passage.is_lost { "**" } else { "" };
    let caption = &passage.caption;
    format!("{emphasis}{caption}{emphasis}\n\n{fence}text{gutter}{text}\n{fence}")
}

fn cell(content: &TableCell) -> String {
    match content {
        TableCell::Text(Tone::Bad | Tone::Strong, text) => format!("**{}**", escaped(text)),
        TableCell::Text(_, text) | TableCell::Figure(_, text) => escaped(text),
        TableCell::Bar(content) => bar(content, GAUGE_CELLS),
    }
}

fn glyph(ink: Ink) -> char {
    match ink {
        Ink::Free => '░',
        Ink::Used(_) => '█',
        Ink::Digest => '▒',
        Ink::Lost => '╳',
    }
}

fn bar(content: &Bar, cells: usize) -> String {
    let glyphs = String::from_iter(content.in_cells(cells).into_iter().map(glyph));
    format!("`{glyphs}`")
}

fn picture(content: &Picture) -> String {
    let legend = content
        .legend
        .iter()
        .map(|(ink, words)| format!("{} {words}", glyph(*ink)));
    let sections = content
        .sections
        .iter()
        .map(|section| format!(" · {}", escaped(&section.name)));
    let lines = [
        format!("**{}** · {}", escaped(&content.file), content.size),
        bar(&content.bar, PICTURE_CELLS),
        Vec::from_iter(legend).join(" · "),
        format!("**{}**{}", content.caption, String::from_iter(sections)),
    ];
    lines.join("  \n")
}
