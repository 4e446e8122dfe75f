//! Reading a file, beside the tree or unfolded in it.

use ratatui::style::{Color, Modifier};

use super::journey::Journey;
use crate::tui::action::Effect;
use crate::tui::theme::ThemeName;

#[test]
fn the_reader_opens_where_the_model_stops() {
    insta::assert_snapshot!(Journey::new("2026.9.6", (120, 36)).screen());
}

#[test]
fn it_takes_the_keys_jumps_by_headings_and_gives_them_back() {
    let mut journey = Journey::with_notes((120, 24));
    journey
        .press("lj\rjj")
        .selects("  3")
        .shows("MEMORY.md › Start");
    journey
        .press("}}")
        .selects("803")
        .shows("803 ╳ ## Deploys")
        .shows("MEMORY.md › Deploys");
    assert_eq!(
        journey.press("je").effect.take(),
        Some(Effect::Edit {
            path: journey.workspace.join("MEMORY.md"),
            line: 804
        })
    );
    journey
        .press("h")
        .selects("Deploys")
        .press("j")
        .selects("Log")
        .shows("805 ╳ ## Log");
}

#[test]
fn lines_mark_where_the_model_stops_and_resumes() {
    for columns in [80, 120] {
        Journey::with_notes((columns, 24))
            .press("x")
            .shows("746 │ strict    line 0044")
            .shows("the model stops reading here")
            .shows("747 ╳   line 0045")
            .press("/late line 0253\r")
            .shows("the model reads on from here")
            .shows("1058 │ late      line 0253");
    }
}

#[test]
fn a_key_shows_the_file_as_sent_at_the_same_place() {
    for columns in [80, 120] {
        Journey::with_notes((columns, 24))
            .press("xp")
            .shows("746 │ strict    line 0044")
            .shows("kept 14917+4972")
            .shows("1058 │ late      line 0253")
            .hides("line 0046")
            .press("p")
            .shows("748 ╳ strict    line 0046");
    }
}

#[test]
fn kept_lost_and_digest_lines_differ_in_sign_and_style_in_every_theme() {
    let mut journey = Journey::new("2026.9.6", (120, 40));
    // 2026.9.6 keeps the first 9,000 characters of an AGENTS.md that it digests: 375 lines.
    let prose = |word: &str, lines| format!("{word} words of no kind.\n").repeat(lines);
    let text = prose("Early", 375) + &prose("Later", 3) + "- Never guess.\n" + &prose("Later", 900);
    journey.save("AGENTS.md", |_| text).press("x");
    for theme in [
        ThemeName::Any,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::Mono,
    ] {
        journey.driver.app.theme = theme;
        journey
            .shows("375 │ Early")
            .shows("377 ╳ Later")
            .shows("379 ▒ - Never guess.");
        journey.shows("│ kept  ▒ digest: copies of rule-like lines  ╳ lost");
        let [kept, lost, digest] = ["Early", "Later", "Never"].map(|word| {
            let cell = journey.cell(word);
            (cell.fg, cell.modifier)
        });
        assert_eq!(kept, (Color::Reset, Modifier::empty()));
        assert!(
            lost != kept && digest != kept && digest != lost,
            "{theme:?}"
        );
        assert_eq!(lost.0 == Color::Reset, theme == ThemeName::Mono);
    }
}

#[test]
fn markdown_is_styled_and_keeps_its_characters() {
    let mut journey = Journey::with_notes((120, 24));
    journey
        .save("MEMORY.md", |_| {
            "# Title\nSay **this**, *that* and `those`.".into()
        })
        .shows("1 │ # Title")
        .shows("2 │ Say **this**, *that* and `those`.");
    assert!(journey.cell("this*").modifier.contains(Modifier::BOLD));
    assert!(journey.cell("that*").modifier.contains(Modifier::ITALIC));
    assert_ne!(journey.cell("those`").fg, journey.cell("Say").fg);
}

#[test]
fn the_map_marks_the_lost_part_of_the_whole_file() {
    // The cut runs from 57% to 81% of twenty cells.
    let map = "━".repeat(11) + &"×".repeat(6) + &"━".repeat(3);
    Journey::with_notes((140, 26)).shows(&format!("whole file {map}"));
}
