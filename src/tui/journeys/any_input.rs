//! Any keys, at any size, on any text.

use proptest::prelude::*;
use ratatui::layout::Position;

use super::journey::Journey;
use crate::present::wording::TabName;
use crate::tui::action::Action;
use crate::tui::draw;
use crate::tui::keys::BINDINGS;

#[test]
fn every_view_and_box_draws_at_the_smallest_sizes_and_where_the_reader_begins() {
    let mut journey = Journey::with_notes((80, 24));
    for keys in [
        "x",
        "i",
        "\x1b?",
        "\x1bS",
        "\x1br",
        "\x1b/line",
        "\r\x1bf",
        "\x1b\t",
        "\t",
        "\t",
        "\t",
        "\t",
        "\t",
    ] {
        journey.press(keys);
        for columns in (1..=12).chain([109, 110]) {
            for rows in 1..=8 {
                journey.size = (columns, rows);
                assert_eq!(journey.frame().0.lines().count(), usize::from(rows));
            }
        }
    }
    journey.size = (80, 24);
    journey.open(TabName::Findings).shows("MEMORY.md is 6,078");
}

#[derive(Debug, Clone)]
enum Step {
    Act(Action),
    Resize(u16, u16),
    Save(&'static str, String),
}

fn step() -> impl Strategy<Value = Step> {
    // Not `w`, which would write a report into the working folder.
    let bound: Vec<Action> = BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .map(|(_, action)| action.clone())
        .filter(|action| *action != Action::Report)
        .collect();
    let place = || (0..130u16, 0..45u16).prop_map(Position::from);
    let text = || {
        "(# |### |\\*\\*|`|```\n|- never |\n|\r\n|\t|\x1b\\[2J|한글|👨‍👩‍👧|e\u{301}|ｶﾞ|\u{200B}|<!-- \
         project: x -->|[a-z ]{0,12}){0,12}"
    };
    let files = prop::sample::select(
        &[
            "AGENTS.md",
            "MEMORY.md",
            "USER.md",
            "clawscope.toml",
            "skills/subway/SKILL.md",
        ][..],
    );
    prop_oneof![
        20 => prop::sample::select(bound).prop_map(Step::Act),
        2 => text().prop_map(|text| Step::Act(Action::Type(text.chars().take(2).collect()))),
        2 => place().prop_map(|at| Step::Act(Action::Click(at))),
        1 => (place(), -9..9isize).prop_map(|(at, rows)| Step::Act(Action::Wheel { at, rows })),
        2 => prop_oneof![(0..8u16, 0..8u16), (1..150u16, 1..45u16)]
            .prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        2 => (files, text(), 0..500usize)
            .prop_map(|(file, text, times)| Step::Save(file, text.repeat(times))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        ..crate::text::seeded()
    })]

    #[test]
    fn no_keys_sizes_or_edits_break_the_screen(
        release in "standalone|2026\\.4\\.1|2026\\.9\\.6",
        steps in prop::collection::vec(step(), 120)
    ) {
        let mut journey = Journey::new(&release, (1, 1));
        for step in steps {
            match step {
                Step::Act(action) => _ = journey.act(action),
                Step::Resize(columns, rows) => journey.size = (columns, rows),
                Step::Save(file, text) => _ = journey.save(file, |_| text),
            }
            let screen = journey.frame().0;
            prop_assert!(!screen.contains(|letter: char| letter.is_control() && letter != '\n'));
            let app = &journey.driver.app;
            let columns = usize::from(journey.driver.app.layout.list.width);
            for row in app.pane().rows.iter().skip(app.pane().top).take(50) {
                prop_assert!(draw::row_line(app, row, columns).width() <= columns);
            }
        }
    }
}
