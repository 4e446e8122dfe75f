//! The report as one HTML file, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::page::{Bar, Block, Ink, Picture, Table, TableCell, code_and_words};
use super::tone::Tone;
use super::wording::Language;
use crate::text::{mask, visible_lines};

const STYLES: &str = include_str!("../../../assets/report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn render(blocks: &[Block], language: Language) -> String {
    let title = match blocks.first() {
        Some(Block::Title(title)) => shown(title),
        _ => String::new(),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(language.to_string()) {
            head {
                meta charset="utf-8";
                meta name="generator" content="clawscope";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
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

fn prose(text: &str) -> Markup {
    html! {
        @for (is_code, part) in code_and_words(&shown(text)) {
            @if is_code { code { (part) } } @else { (part) }
        }
    }
}

fn class(tone: Tone) -> String {
    format!("{tone:?}").to_lowercase()
}

fn block(content: &Block) -> Markup {
    html! {
        @match content {
            Block::Title(text) => h1 { (shown(text)) },
            Block::Heading(text) => h2 { (shown(text)) },
            Block::Paragraph(tone, text) => p class=(class(*tone)) { (prose(text)) },
            Block::Table(content) => div.wide { (table(content)) },
            Block::Picture(content) => (picture(content)),
            Block::Point { label, text } => section.point {
                h2 { (label) }
                div { @for paragraph in text { p { (prose(paragraph)) } } }
            },
            Block::Folded { summary, is_open, inside } => details open[*is_open] {
                summary { (shown(summary)) }
                @for one in inside { (block(one)) }
            },
            Block::Text(passages) => @for passage in passages {
                p.caption.bad[passage.is_lost].dim[!passage.is_lost] { (passage.caption) }
                pre.lost[passage.is_lost] { (shown(&passage.text)) }
            },
        }
    }
}

fn table(content: &Table) -> Markup {
    html! {
        table {
            thead { tr {
                @for (column, title) in content.head.iter().enumerate() {
                    th.figure[content.holds_figures(column)] { (title) }
                }
            } }
            tbody {
                @for row in &content.rows { tr { @for one in row { (cell(one)) } } }
            }
        }
    }
}

fn cell(content: &TableCell) -> Markup {
    html! {
        @match content {
            TableCell::Text(tone, text) => td class=(class(*tone)) { (prose(text)) },
            TableCell::Figure(tone, text) => td class={ "figure " (class(*tone)) } {
                (shown(text))
            },
            TableCell::Bar(content) => td.gauge { (bar(content)) },
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

fn ink_class(ink: Ink) -> String {
    match ink {
        Ink::Used(tone) => class(tone),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn bar(content: &Bar) -> Markup {
    html! {
        div.bar {
            @for (ink, share) in &content.0 {
                span class=(ink_class(*ink)) style={ "width:" (percent(*share)) } {}
            }
        }
    }
}

fn picture(content: &Picture) -> Markup {
    let (start, end) = content.bar.cut().unwrap_or((0.0, 1.0));
    html! {
        figure {
            figcaption { b { (shown(&content.file)) } span.dim { (content.size) } }
            ul.legend {
                @for (ink, words) in &content.legend { li { i class=(ink_class(*ink)) {} (words) } }
            }
            (bar(&content.bar))
            div.brace style={ "margin-left:" (percent(start)) ";width:" (percent(end - start)) } {}
            div.gone {
                b { (content.caption) }
                ul {
                    @for section in &content.sections {
                        li.whole[section.is_whole] { (shown(&section.name)) }
                    }
                }
            }
        }
    }
}
