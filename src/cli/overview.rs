//! `clawscope --help`: examples, and the commands by job. The flags are under each command's own help.

use std::fmt::Display;

use super::commands::{ALL, Command, Job};
use crate::model::own_command;
use crate::present::wording::{Label, Language, Say, label, msg};

type Row = (&'static str, Label);

/// What follows the program's name.
const EXAMPLES: [Row; 5] = [
    ("", label!("overview-watch")),
    ("--demo", label!("overview-demo")),
    ("explain 'door code'", label!("overview-example-explain")),
    ("fit --apply", label!("overview-example-fit")),
    ("report -o why.html", label!("overview-example-report")),
];

const JOBS: [(Job, Label); 4] = [
    (Job::Fix, label!("overview-job-fix")),
    (Job::Audit, label!("overview-job-audit")),
    (Job::Explain, label!("overview-job-explain")),
    (Job::Other, label!("overview-job-other")),
];

const OPTIONS: &[Row] = &[
    ("[WORKSPACE]", label!("overview-workspace")),
    ("--agent ID", label!("overview-agent")),
    ("--lang en|ko", label!("overview-lang")),
    ("--theme NAME", label!("overview-theme")),
    ("--poll", label!("overview-poll")),
    ("--no-mouse", label!("overview-no-mouse")),
];

pub fn overview(language: Language) -> String {
    let mut parts = vec![msg!("help-about").say(language), examples(language)];
    for (job, title) in JOBS {
        let lines = ALL
            .chunk_by(|one, next| one.summary == next.summary)
            .filter(|alike| alike[0].job == job);
        let row = |alike: &[Command]| {
            let names = Vec::from_iter(alike.iter().map(|command| command.name));
            (names.join(", "), alike[0].summary)
        };
        parts.push(table(title, &Vec::from_iter(lines.map(row)), 18, language));
    }
    parts.push(table(label!("overview-options"), OPTIONS, 18, language));
    parts.push(msg!("overview-more").say(language));
    parts.join("\n\n")
}

pub fn examples(language: Language) -> String {
    let own = own_command();
    let rows = EXAMPLES.map(|(words, meaning)| (format!("{own} {words}"), meaning));
    table(label!("overview-examples"), &rows, own.len() + 22, language)
}

fn table(title: Label, rows: &[(impl Display, Label)], width: usize, language: Language) -> String {
    let rows = rows
        .iter()
        .map(|(words, meaning)| format!("\n  {words:width$}{}", meaning.say(language)));
    format!("{}:{}", title.say(language), String::from_iter(rows))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::text::width;

    #[test]
    fn it_fits_fifty_lines_of_eighty_columns() {
        for language in Language::VARIANTS {
            let text = overview(*language);
            assert!(
                text.lines().count() <= 50 && text.lines().all(|line| width(line) <= 80),
                "{text}"
            );
        }
    }
}
