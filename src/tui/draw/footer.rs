//! The lines below the panes: a notice, and either key hints or the line being typed.

use crate::present::wording::{Label, by_variant, label, msg};
use crate::present::{Quoting, Styled, Tone};
use crate::text::width;
use crate::tui::action::Question;
use crate::tui::app::App;
use crate::tui::keys::hints_with;
use crate::tui::overlays::Overlay;

type Hint = (&'static str, Label);

const PICKER_HINTS: [Hint; 3] = [
    ("↑↓", label!("hint-move")),
    ("Enter", label!("hint-choose")),
    ("Esc", label!("hint-close")),
];
const CONFIRM_HINTS: [Hint; 2] = [
    ("y Enter", label!("hint-yes")),
    ("n Esc", label!("hint-no")),
];
const CARD_HINTS: [Hint; 3] = [
    ("↑↓", label!("hint-move")),
    ("Enter", label!("hint-go-there")),
    ("Esc", label!("hint-close")),
];
const READER_HINTS: [Hint; 9] = [
    ("↑↓", label!("hint-move")),
    ("{ }", label!("hint-headings")),
    ("←", label!("hint-back")),
    ("x", label!("hint-next-cut")),
    ("p", label!("hint-as-sent")),
    ("e", label!("hint-edit")),
    ("/", label!("hint-search")),
    ("?", label!("hint-help")),
    ("q", label!("hint-quit")),
];
const PLAN_HINTS: [Hint; 9] = [
    ("Space", label!("hint-mark")),
    ("w", label!("hint-apply")),
    ("A", label!("hint-accept")),
    ("f", label!("hint-close")),
    ("T", label!("hint-to-top")),
    ("u", label!("hint-undo")),
    ("/", label!("hint-search")),
    ("?", label!("hint-help")),
    ("q", label!("hint-quit")),
];
const BOX_HINTS: [Hint; 3] = [
    ("↑↓", label!("hint-scroll")),
    ("Esc", label!("hint-close")),
    ("q", label!("hint-quit")),
];

pub fn lines(app: &App, columns: usize) -> Vec<Styled> {
    let mut lines = Vec::new();
    if let Some((tone, notice)) = &app.status {
        lines = Styled::paragraph_in_pane(*tone, notice, " ", columns.saturating_sub(1));
        lines.truncate(2);
    }
    lines.push(match &app.overlay {
        Some(Overlay::Input { question, text }) => {
            let (typed, aside) = input(app, *question, text, columns);
            typed.against(aside, columns)
        }
        Some(Overlay::Confirm { .. }) => hints(app, &CONFIRM_HINTS, columns),
        Some(Overlay::Picker { .. }) => hints(app, &PICKER_HINTS, columns),
        Some(Overlay::Card(card)) if !card.places.is_empty() => hints(app, &CARD_HINTS, columns),
        Some(Overlay::Help { .. } | Overlay::Card(_)) => hints(app, &BOX_HINTS, columns),
        None => {
            let counter = search_counter(app);
            let room = columns.saturating_sub(counter.width() + 1);
            let mut all = if app.is_planning() {
                PLAN_HINTS.into()
            } else if app.is_reading() {
                READER_HINTS.into()
            } else {
                hints_with(app.tabs.view().hints())
            };
            all.retain(|(key, _)| {
                *key != "A" || app.scene.offered.is_some() || app.scene.marks.accepts_offers
            });
            if app.pane().has_reader() && !app.is_reading() {
                all.insert(1, ("→", label!("hint-read")));
            }
            hints(app, &all, room).against(counter, columns)
        }
    });
    lines
}

fn search_counter(app: &App) -> Styled {
    if app.search.query.is_empty() {
        return Styled::default();
    }
    let query = Styled::new(Tone::Accent, format!("/{}", app.search.query)).clipped(20);
    let counter = app.search.counter(app.scene.language);
    query.and(Tone::Plain, format!(" {counter} "))
}

/// Those that do not fit are dropped from the end, but for the last two and the search.
fn hints(app: &App, hints: &[Hint], columns: usize) -> Styled {
    let mut hints: Vec<(&str, String)> = hints
        .iter()
        .map(|(key, hint)| (*key, app.scene.say(*hint)))
        .collect();
    let needs = |hints: &[(&str, String)]| -> usize {
        hints
            .iter()
            .map(|(key, word)| width(key) + width(word) + 3)
            .sum()
    };
    while hints.len() > 2 && needs(&hints) > columns + 1 {
        let others = hints[..hints.len() - 2]
            .iter()
            .rposition(|(key, _)| *key != "/");
        hints.remove(others.unwrap_or(0));
    }
    let mut line = Styled::default();
    let mut gap = " ";
    for (key, word) in hints {
        line = line
            .and(Tone::Accent, format!("{gap}{key}"))
            .and(Tone::Dim, format!(" {word}"));
        gap = "  ";
    }
    line
}

/// The question with the end of its answer, and a note for the right.
fn input(app: &App, question: Question, text: &str, columns: usize) -> (Styled, Styled) {
    let scene = &app.scene;
    let label = match question {
        Question::Search => "/".into(),
        Question::Find => scene.say(msg!("overlay-who-gets")),
        Question::Command => scene.say(msg!("overlay-would-it-run")),
        Question::ReportPath { .. } => scene.say(msg!("overlay-write-to")),
    };
    let aside = match question {
        Question::Search if !text.is_empty() => app.search.counter(scene.language),
        Question::Search | Question::Find if text.is_empty() && !app.past_searches.is_empty() => {
            format!("↑ {}", scene.say(label!("hint-history")))
        }
        Question::Search | Question::Find => String::new(),
        Question::Command => scene.say(msg!("overlay-never-executed")),
        Question::ReportPath { quoting } => {
            scene.say(by_variant!("overlay-quotes", Quoting, quoting))
        }
    };
    let room = columns.saturating_sub(width(&label) + width(&aside) + 4);
    let endings = text.char_indices().rev().map(|(at, _)| &text[at..]);
    let ending = endings.take_while(|ending| width(ending) <= room).last();
    let typed =
        Styled::new(Tone::Accent, format!(" {label}")).and(Tone::Plain, ending.unwrap_or_default());
    (typed, Styled::new(Tone::Dim, format!("{aside} ")))
}

/// The column of the text cursor, while a line is being typed.
pub fn caret(app: &App, columns: usize) -> Option<u16> {
    let Some(Overlay::Input { question, text }) = &app.overlay else {
        return None;
    };
    let (typed, _) = input(app, *question, text, columns);
    Some(typed.width().min(columns.saturating_sub(1)) as u16)
}
