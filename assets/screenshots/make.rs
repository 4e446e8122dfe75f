//! Runs the inspector on the demo in a pseudo-terminal, and saves its screen as the README's
//! picture.
//!
//!     cargo build && cargo run --example screenshot
#![allow(clippy::unwrap_used, reason = "a failure here should stop the script")]

#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/cli/terminal.rs"]
mod terminal;

use std::path::Path;

use maud::{Markup, html};
use vt100::{Cell, Color};

const SIZE: (u16, u16) = (136, 39);
/// Any key clears the demo's greeting. This one changes nothing else.
const KEYS: &str = "0";
const CELL: (u32, u32) = (9, 19);
const INK: &str = "#d4d7dc";
const PAPER: &str = "#17191e";

fn colours(cell: &Cell) -> (&'static str, &'static str) {
    let ink = match cell.fgcolor() {
        Color::Idx(2) => "#3fb36b",
        Color::Idx(3) => "#dcae3c",
        Color::Idx(6) => "#4db5d6",
        Color::Idx(8) => "#7d8590",
        Color::Idx(9) => "#f4706a",
        _ => INK,
    };
    if cell.inverse() {
        (PAPER, ink)
    } else {
        (ink, PAPER)
    }
}

fn main() {
    let binary = std::env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .with_file_name("clawscope");
    let words = [binary.to_str().unwrap(), "--demo", "--theme", "dark"];
    let mut inspector = terminal::Terminal::start(&words, &std::env::temp_dir(), Vec::new(), SIZE);
    let screen = inspector
        .wait_for("This is the demo")
        .press(KEYS)
        .wait_until("the greeting to go", |inspector| {
            !inspector.text().contains("This is the demo")
        })
        .parser
        .screen()
        .clone();
    inspector.press("q").child.wait().unwrap();

    let width = u32::from(SIZE.0) * CELL.0;
    let height = u32::from(SIZE.1) * CELL.1;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg"
            viewBox={ "-8 -8 " (width + 16) " " (height + 16) }
            font-size="15"
            font-family="DejaVu Sans Mono, Menlo, Consolas, monospace"
        {
            rect x="-8" y="-8" width="100%" height="100%" rx="8" fill=(PAPER) {}
            @for row in 0..SIZE.1 { (draw_row(&screen, row)) "\n" }
        }
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/screenshots/inspector.svg");
    std::fs::write(path, picture.into_string()).unwrap();
}

fn is_bar(cell: &Cell) -> bool {
    cell.contents() == "━"
}

fn is_blank(cell: &Cell) -> bool {
    cell.contents().trim().is_empty()
}

fn draw_row(screen: &vt100::Screen, row: u16) -> Markup {
    let placed = |column: u16| {
        (
            u32::from(column) * CELL.0,
            screen.cell(row, column).unwrap(),
        )
    };
    let cells: Vec<(u32, &Cell)> = (0..SIZE.0).map(placed).collect();
    let look = |cell: &Cell| (colours(cell), cell.bold(), is_bar(cell), is_blank(cell));
    let runs = cells.chunk_by(|a, b| look(a.1) == look(b.1));
    html! { @for run in runs { (draw_run(run, u32::from(row) * CELL.1)) } }
}

/// A word, a bar or a gap: cells that look alike, each with its left edge.
fn draw_run(run: &[(u32, &Cell)], top: u32) -> Markup {
    let (left, first) = run[0];
    let (ink, paper) = colours(first);
    let length = run.len() as u32 * CELL.0;

    // Each letter is placed by itself, so the columns hold in any font.
    let edges: Vec<String> = run.iter().map(|(x, _)| x.to_string()).collect();

    let weight = first.bold().then_some("bold");
    html! {
        @if paper != PAPER {
            rect x=(left) y=(top) width=(length) height=(CELL.1) fill=(paper)
                shape-rendering="crispEdges" {}
        }
        @if is_bar(first) {
            rect x=(left) y=(top + 6) width=(length) height=(CELL.1 - 12) fill=(ink) {}
        } @else if !is_blank(first) {
            text x=(edges.join(" ")) y=(top + 14) fill=(ink) font-weight=[weight] {
                @for (_, cell) in run { (cell.contents()) }
            }
        }
    }
}
