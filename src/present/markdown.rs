//! The report as Markdown, to paste into a chat or a pull request.

use super::Tone;
use super::page::{Block, Cell};
use crate::text::{LineRange, mask, visible, visible_lines};

const BAR_CELLS: usize = 20;

pub fn render(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n") + "\n"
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
            ':' if safe.ends_with(':') || safe.ends_with("http") || safe.ends_with("https") => safe.push_str("&#58;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => safe.extend(['\\', letter]),
            '-' | '+' if safe.is_empty() => safe.extend(['\\', letter]),
            _ => safe.push(letter),
        }
    }
    safe
}

fn block(content: &Block) -> String {
    match content {
        Block::Title(text) => format!("# {}", escaped(text)),
        Block::Heading(text) => format!("## {}", escaped(text)),
        Block::Paragraph(_, text) => escaped(text),
        Block::Table { head, rows } => {
            let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
            let is_figure =
                |column: usize| rows.first().is_some_and(|row| matches!(row.get(column), Some(Cell::Figure(..))));
            let rule = (0..head.len()).map(|column| if is_figure(column) { "--:" } else { "---" }.to_owned()).collect();
            let body = rows.iter().map(|row| line(row.iter().map(cell).collect()));
            [line(head.clone()), line(rule)].into_iter().chain(body).collect::<Vec<_>>().join("\n")
        }
        Block::Folded { summary, inside } => {
            format!(
                "<details><summary>{}</summary>\n\n{}\n</details>",
                maud::html!((visible(&mask(summary)))).into_string(),
                render(inside)
            )
        }
        Block::Text(passages) => {
            let passages = passages.iter().map(|passage| {
                let longest = passage.text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
                let (fence, lines) = ("`".repeat(longest.max(2) + 1), LineRange::describe(&[passage.lines]));
                // The gutter keeps any line of the file from starting a line of the report.
                let text = visible_lines(&passage.text).replace('\n', if passage.is_lost { "\n╳ " } else { "\n│ " });
                match passage.is_lost {
                    true => format!("**Lost: {lines}**\n\n{fence}text\n╳ {text}\n{fence}"),
                    false => format!("Kept: {lines}\n\n{fence}text\n│ {text}\n{fence}"),
                }
            });
            passages.collect::<Vec<_>>().join("\n\n")
        }
    }
}

fn cell(content: &Cell) -> String {
    match content {
        Cell::Text(Tone::Bad | Tone::Strong, text) => format!("**{}**", escaped(text)),
        Cell::Text(_, text) | Cell::Figure(_, text) => escaped(text),
        Cell::Bar(stretches) => {
            let (mut bar, mut end, mut cells) = (String::new(), 0.0, 0);
            for (tone, share) in stretches.iter().filter(|(_, share)| *share > 0.0) {
                end += share * BAR_CELLS as f64;
                let more = (end.round() as usize).saturating_sub(cells).max(usize::from(*tone != Tone::Dim));
                let is_cut_file = stretches.iter().all(|(tone, _)| *tone != Tone::Dim);
                bar += &match tone {
                    Tone::Dim => "░",
                    Tone::Bad if is_cut_file => "╳",
                    Tone::Warn if is_cut_file => "▒",
                    _ => "█",
                }
                .repeat(more);
                cells += more;
            }
            format!("`{bar}`")
        }
    }
}
