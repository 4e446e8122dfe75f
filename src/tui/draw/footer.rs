//! The lines below the panes: news, and either key hints or the line being typed.

use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::app::{App, Overlay, Question};
use crate::tui::keys::BINDINGS;

pub fn lines(app: &App, columns: usize) -> Vec<Styled> {
    let news =
        app.status.iter().flat_map(|(tone, text)| Styled::paragraph(*tone, text, " ", columns.saturating_sub(1)));
    let last = match &app.overlay {
        Some(Overlay::Input(question, text)) => {
            let (typed, aside) = input(app, *question, text, columns);
            typed.against(aside, columns)
        }
        Some(Overlay::Picker { .. }) => hints([("↑↓", "move"), ("Enter", "choose"), ("Esc", "close")].into(), columns),
        Some(_) => hints([("↑↓", "scroll"), ("Esc", "close"), ("q", "quit")].into(), columns),
        None => {
            let for_tab =
                BINDINGS.iter().filter_map(|binding| binding.hint).filter(|(.., tabs)| tabs.contains(&app.tab));
            let counter = match app.search.query.as_str() {
                "" => Styled::default(),
                query => Styled::new(Tone::Accent, format!("/{query}"))
                    .clipped(20)
                    .and(Tone::Plain, format!(" {} ", app.search.counter())),
            };
            hints(for_tab.map(|(key, word, _)| (key, word)).collect(), columns.saturating_sub(counter.width() + 1))
                .against(counter, columns)
        }
    };
    news.take(2).chain([last]).collect()
}

fn hints(mut hints: Vec<(&str, &str)>, columns: usize) -> Styled {
    while hints.len() > 2 && hints.iter().map(|(key, word)| width(key) + word.len() + 3).sum::<usize>() > columns + 1 {
        hints.remove(hints.len() - 3);
    }
    let hint = |(index, (key, word))| {
        Styled::new(Tone::Accent, format!("{}{key}", if index == 0 { " " } else { "  " }))
            .and(Tone::Dim, format!(" {word}"))
    };
    hints.into_iter().enumerate().map(hint).fold(Styled::default(), Styled::then)
}

/// The question with the end of its answer, and a note for the right.
fn input(app: &App, question: Question, text: &str, columns: usize) -> (Styled, Styled) {
    let (label, aside) = match question {
        Question::Search if text.is_empty() => ("/", String::new()),
        Question::Search => ("/", app.search.counter()),
        Question::Find => ("Who gets: ", String::new()),
        Question::Command => ("Would it run? $ ", "never executed".into()),
        Question::ReportPath { with_text: true } => ("Write to: ", "Tab: WITH the files' text".into()),
        Question::ReportPath { with_text: false } => ("Write to: ", "Tab: without text".into()),
    };
    let room = columns.saturating_sub(label.len() + aside.len() + 4);
    let start = text
        .char_indices()
        .rev()
        .map(|(at, _)| at)
        .take_while(|at| width(&text[*at..]) <= room)
        .last()
        .unwrap_or(text.len());
    (
        Styled::new(Tone::Accent, format!(" {label}")).and(Tone::Plain, &text[start..]),
        Styled::new(Tone::Dim, format!("{aside} ")),
    )
}

/// The column of the text cursor, while a line is being typed.
pub fn caret(app: &App, columns: usize) -> Option<u16> {
    let Some(Overlay::Input(question, text)) = &app.overlay else { return None };
    Some(input(app, *question, text, columns).0.width().min(columns.saturating_sub(1)) as u16)
}
