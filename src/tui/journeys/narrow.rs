//! Few columns, long titles and wide characters.

use super::journey::{Journey, filler};
use crate::present::wording::TabName;
use crate::text::width;

#[test]
fn at_60_columns_the_audit_keeps_its_names_and_the_header_its_session() {
    let mut journey = Journey::new("2026.9.6", (60, 40));
    journey
        .press("2")
        .open(TabName::Audit)
        .shows("s subagent")
        .shows("IDENTITY.md ");
    let titles = journey.row("Files");
    assert!(
        titles.contains("subagent") && titles.contains("cron"),
        "{titles}"
    );
}

#[test]
fn figures_line_up_beside_long_and_wide_titles() {
    let mut journey = Journey::with_notes((60, 40));
    let titles = [
        "짧다".into(),
        "긴 제목".repeat(20),
        "x".to_owned() + &"가".repeat(40),
    ];
    journey.save("MEMORY.md", |_| {
        titles.map(|title| format!("## {title}\nText.\n")).concat()
    });
    let column = |row: String| width(&row[..row.find("kept").unwrap()]);
    let columns =
        ["짧다", "긴 제목", "x가"].map(|title| column(journey.row(&format!("▸ {title}"))));
    assert_eq!(columns, [columns[0]; 3]);
}

#[test]
fn a_wide_character_leaves_a_boxs_border_whole() {
    for shift in ["", "x"] {
        let mut journey = Journey::with_notes((80, 24));
        let lines = format!("{shift}{}\n", "가".repeat(30)).repeat(40);
        journey.save("MEMORY.md", |_| {
            filler("a", 740) + &lines + &filler("b", 500)
        });
        let screen = journey.press("xr").frame().0;
        let rows = screen
            .lines()
            .skip_while(|line| !line.contains("╭ Release"));
        let mut rows = rows.take_while(|line| !line.contains('╰'));
        let top = rows.next().unwrap();
        let column = width(&top[..top.find("╭ Release").unwrap()]);
        for row in rows {
            assert!(
                row.match_indices('│')
                    .any(|(at, _)| width(&row[..at]) == column),
                "{screen}"
            );
        }
    }
}
