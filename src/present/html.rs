//! The report as one HTML file, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Tone;
use super::page::{Block, Cell};
use crate::text::{LineRange, mask, visible_lines};

const STYLES: &str = include_str!("../../assets/report.css");

pub fn render(blocks: &[Block]) -> String {
    let title = blocks.iter().find_map(|block| if let Block::Title(title) = block { Some(shown(title)) } else { None });
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title.unwrap_or_default()) }
                style { (PreEscaped(STYLES)) }
            }
            body { @for one in blocks { (block(one)) "\n" } }
        }
    };
    page.into_string() + "\n"
}

fn shown(text: &str) -> String {
    visible_lines(&mask(text))
}

fn class(tone: Tone) -> String {
    format!("{tone:?}").to_lowercase()
}

fn block(content: &Block) -> Markup {
    html! {
        @match content {
            Block::Title(text) => h1 { (shown(text)) },
            Block::Heading(text) => h2 { (shown(text)) },
            Block::Paragraph(tone, text) => p class=(class(*tone)) { (shown(text)) },
            Block::Table { head, rows } => table {
                @let is_figure = |column: usize| rows.first().is_some_and(|row| matches!(row.get(column), Some(Cell::Figure(..))));
                thead { tr { @for (column, title) in head.iter().enumerate() { th.figure[is_figure(column)] { (title) } } } }
                tbody { @for row in rows { tr { @for one in row { (cell(one)) } } } }
            },
            Block::Folded { summary, inside } => details { summary { (shown(summary)) } @for one in inside { (block(one)) } },
            Block::Text(passages) => @for passage in passages {
                @let lines = LineRange::describe(&[passage.lines]);
                @if passage.is_lost { p.caption.bad { "Lost: " (lines) } } @else { p.caption.dim { "Kept: " (lines) } }
                pre.lost[passage.is_lost] { (shown(&passage.text)) }
            },
        }
    }
}

fn cell(content: &Cell) -> Markup {
    html! {
        @match content {
            Cell::Text(tone, text) => td class=(class(*tone)) { (shown(text)) },
            Cell::Figure(tone, text) => td class={ "figure " (class(*tone)) } { (shown(text)) },
            Cell::Bar(stretches) => td.gauge { div.bar {
                @for (tone, share) in stretches { span class=(class(*tone)) style=(format!("width:{:.2}%", share * 100.0)) {} }
            } },
        }
    }
}
