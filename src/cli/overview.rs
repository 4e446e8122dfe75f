//! `clawscope --help`: examples, and the commands by job. The flags are under each command's own help.

use crate::present::wording::{Label, Language, Say, label, msg};

type Row = (&'static str, Label);

const EXAMPLES: &[Row] = &[
    ("clawscope", label!("overview-watch")),
    ("clawscope --demo", label!("overview-demo")),
    (
        "clawscope explain 'door code'",
        label!("overview-example-explain"),
    ),
    ("clawscope fit --apply", label!("overview-example-fit")),
    (
        "clawscope report -o why.html",
        label!("overview-example-report"),
    ),
];

const GROUPS: [(Label, &[Row]); 5] = [
    (
        label!("overview-job-fix"),
        &[
            ("explain", label!("overview-explain")),
            ("check", label!("overview-check")),
            ("fit", label!("overview-fit")),
            ("room", label!("overview-room")),
        ],
    ),
    (
        label!("overview-job-audit"),
        &[
            ("audit", label!("overview-audit")),
            ("can", label!("overview-can")),
            ("sessions", label!("overview-sessions")),
        ],
    ),
    (
        label!("overview-job-explain"),
        &[
            ("report", label!("overview-report")),
            ("history", label!("overview-history")),
            ("diff", label!("overview-diff")),
            ("cost", label!("overview-cost")),
        ],
    ),
    (
        label!("overview-job-other"),
        &[
            ("print, json", label!("overview-print")),
            ("record", label!("overview-record")),
            ("pin", label!("overview-pin")),
            ("completions, man", label!("overview-manual")),
        ],
    ),
    (
        label!("overview-options"),
        &[
            ("[WORKSPACE]", label!("overview-workspace")),
            ("--agent ID", label!("overview-agent")),
            ("--lang en|ko", label!("overview-lang")),
            ("--theme NAME", label!("overview-theme")),
            ("--poll", label!("overview-poll")),
            ("--no-mouse", label!("overview-no-mouse")),
        ],
    ),
];

pub fn overview(language: Language) -> String {
    let groups = GROUPS
        .iter()
        .map(|(title, rows)| table(*title, rows, 18, language));
    let parts = [msg!("help-about").say(language), examples(language)]
        .into_iter()
        .chain(groups);
    Vec::from_iter(parts.chain([msg!("overview-more").say(language)])).join("\n\n")
}

pub fn examples(language: Language) -> String {
    table(label!("overview-examples"), EXAMPLES, 31, language)
}

fn table(title: Label, rows: &[Row], width: usize, language: Language) -> String {
    let rows = rows
        .iter()
        .map(|(words, meaning)| format!("\n  {words:width$}{}", meaning.say(language)));
    format!("{}:{}", title.say(language), String::from_iter(rows))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use strum::VariantArray;

    use super::*;
    use crate::cli::arguments::Cli;
    use crate::text::width;

    #[test]
    fn it_names_every_command_within_fifty_lines_of_eighty_columns() {
        let named = Vec::from_iter(
            GROUPS
                .iter()
                .flat_map(|(_, rows)| *rows)
                .flat_map(|(words, _)| words.split(", ")),
        );
        for command in Cli::command()
            .get_subcommands()
            .filter(|command| !command.is_hide_set())
        {
            assert!(named.contains(&command.get_name()), "{command}");
        }
        for language in Language::VARIANTS {
            let text = overview(*language);
            assert!(
                text.lines().count() <= 50 && text.lines().all(|line| width(line) <= 80),
                "{text}"
            );
        }
    }
}
