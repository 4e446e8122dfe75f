//! The panels beside the list: the selected file explained, and the reason for the selected cell of the audit.

use ratatui::layout::Rect;

use super::Canvas;
use crate::engine::bootstrap::Fill;
use crate::present::{Styled, Tone, audit, explain};
use crate::text::Chars;
use crate::tui::app::App;
use crate::tui::tree::Content;

pub fn explanation(app: &mut App, canvas: &mut Canvas, area: Rect) {
    if area.is_empty() {
        return;
    }
    let (file, columns) =
        (app.pane().selected().and_then(|(_, node)| node.subject.file), usize::from(area.width.saturating_sub(4)));
    let last = app.side.made_for.replace((file, columns));
    if last != app.side.made_for {
        app.side.lines = lines(app, file, columns);
        app.side.scroll = if last.is_some() { 0 } else { app.side.scroll };
    }
    app.layout.side = area;
    canvas.scrolling(area, if file.is_some() { "This file" } else { "Budget" }, &app.side.lines, &mut app.side.scroll);
}

fn lines(app: &App, selected: Option<usize>, columns: usize) -> Vec<Styled> {
    let (inspection, files) = (&app.inspection, &app.inspection.injection.files);
    let prose = |tone, text: &str| Styled::paragraph(tone, text, "", columns);
    let waterfall = explain::waterfall(inspection, columns);
    let blocks: Vec<Vec<Styled>> = match selected {
        Some(index) => {
            let tokens = app.tokens.as_ref().and_then(|tokens| tokens.files.get(index));
            let tokens = tokens.map_or(Vec::new(), |tokens| {
                prose(Tone::Dim, &format!("About {} tokens reach the model (an estimate).", Chars(*tokens)))
            });
            vec![
                explain::file_story(inspection, &files[index], columns),
                tokens,
                explain::outline(&files[index], columns),
                waterfall,
            ]
        }
        None => {
            let worst =
                [Fill::Over, Fill::Near].into_iter().find_map(|fill| files.iter().find(|file| file.fill() == fill));
            let story = worst.map_or_else(
                || prose(Tone::Plain, &inspection.summary().join(" ")),
                |file| explain::file_story(inspection, file, columns),
            );
            [waterfall, story]
                .into_iter()
                .chain(inspection.assumptions().iter().map(|sentence| prose(Tone::Dim, sentence)))
                .collect()
        }
    };
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&Styled::default())
}

pub fn cell(app: &App, canvas: &mut Canvas, area: Rect) {
    let columns = usize::from(area.width.saturating_sub(4));
    let (title, tone, text) = match app.pane().selected().map(|(_, node)| &node.content) {
        _ if area.is_empty() => return,
        Some(Content::Cells { name, cells }) => {
            (format!("{} · {}", name.plain(), cells[app.column].session), Tone::Plain, cells[app.column].why.clone())
        }
        _ => ("Why".into(), Tone::Dim, format!("Select a cell for its reason. {}.", audit::LEGEND)),
    };
    canvas.scrolling(area, &title, &Styled::paragraph(tone, &text, "", columns), &mut 0);
}
