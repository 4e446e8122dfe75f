//! What holds for every plan of `fit`, whether clawscope applies it or a real program applies its patch.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::home::{Home, contents, items, named};

const FILES: [&str; 5] = [
    "AGENTS.md",
    "SOUL.md",
    "USER.md",
    "MEMORY.md",
    "일 하나/AGENTS.md",
];
/// It is in every line that may leave the prompt, and in no other.
const SPARE: &str = "spare";
const TITLES: [&str; 6] = [
    "Notes",
    "Work log",
    "Hard rules",
    "Deploys (2026-01-05)",
    "여행",
    "日志",
];

/// What may not be split. A heading is one too.
#[derive(Debug, Clone)]
enum Block {
    Heading(usize, &'static str),
    Paragraph,
    Item,
    /// So many dated items under a heading, of which the second is a rule.
    Log(u8),
    /// A date that is in no log.
    DatedFact,
    Rule,
    Fence,
    Table,
    Repeated,
}

#[derive(Debug, Clone)]
struct File {
    /// Each with about how many words a line of it has.
    blocks: Vec<(Block, usize)>,
    opening: &'static str,
    line_end: &'static str,
    has_headings: bool,
    has_last_line_end: bool,
}

#[derive(Debug, Clone, Copy)]
enum Repository {
    None,
    AtWorkspace,
    Above,
}

#[derive(Debug, Clone)]
struct Case {
    files: Vec<File>,
    release: &'static str,
    limits: (usize, usize),
    /// What the usual destinations hold already.
    destination: Option<&'static str>,
    repository: Repository,
    /// `None` for `fit --apply`.
    program: Option<[&'static str; 2]>,
}

impl Block {
    /// `id` makes its lines unlike any other block's.
    fn text(&self, id: &str, words: usize) -> String {
        let filler = ["plain ", "한글 ", "😀 ", "汉字 "][words % 4].repeat(words);
        match self {
            Self::Heading(level, title) => format!("{} {title}\n\n", "#".repeat(*level)),
            Self::Paragraph => format!("{id} {filler}one\n{id} {filler}two  \n\n"),
            Self::Item => format!("- {id} {filler}\n  {id} goes on\n\n  - {id} inner\n\n"),
            Self::Log(days) => {
                let entry = |day| {
                    format!(
                        "- 2026-01-{day:02} {id} {} {filler}\n",
                        if day == 2 { "never" } else { SPARE }
                    )
                };
                format!(
                    "## Diary {id}\n\n{}\nEnd of {id}.\n\n",
                    (1..=*days).map(entry).collect::<String>()
                )
            }
            Self::DatedFact => format!("- Allergy {id} (2026-01-05) {filler}\n\n"),
            Self::Rule => format!("Never {filler}{id}.\n\n"),
            Self::Fence => format!("```\n# {id} {filler}\n\n--- {id}\n```\n\n"),
            Self::Table => format!("| {id} | b |\n|---|---|\n| {filler} | {id} |\n\n"),
            Self::Repeated => {
                format!("The same {SPARE} paragraph, word for word, in many places.\n\n")
            }
        }
    }
}

impl File {
    fn blocks(&self, name: usize) -> Vec<String> {
        let blocks = self.blocks.iter().enumerate();
        blocks
            .filter(|(_, (block, _))| self.has_headings || !matches!(block, Block::Heading(..)))
            .map(|(index, (block, words))| block.text(&format!("f{name}b{index}"), *words))
            .map(|text| text.replace('\n', self.line_end))
            .collect()
    }

    fn text(&self, name: usize) -> String {
        let text = self.opening.replace('\n', self.line_end) + &self.blocks(name).concat();
        let ending = if self.has_last_line_end {
            self.line_end
        } else {
            ""
        };
        format!("{}{ending}", text.trim_end_matches(['\r', '\n']))
    }
}

fn file() -> impl Strategy<Value = File> {
    let block = prop_oneof![
        3 => (2..5usize, select(&TITLES)).prop_map(|(level, title)| Block::Heading(level, title)),
        2 => (3..20u8).prop_map(Block::Log),
        9 => select(vec![Block::Paragraph, Block::Item, Block::Rule, Block::Fence, Block::Table, Block::Repeated, Block::DatedFact]),
    ];
    let openings = &[
        "",
        "\u{FEFF}",
        "# Title\n\n",
        "\u{FEFF}# Title\n",
        "---\nkey: value\n---\n",
    ];
    (
        prop::collection::vec((block, 1..40usize), 1..30),
        select(openings),
        select(&["\n", "\r\n"]),
        prop::bool::weighted(0.8),
        any::<bool>(),
    )
        .prop_map(
            |(blocks, opening, line_end, has_headings, has_last_line_end)| File {
                blocks,
                opening,
                line_end,
                has_headings,
                has_last_line_end,
            },
        )
}

fn case() -> impl Strategy<Value = Case> {
    (
        prop::collection::vec(file(), FILES.len()),
        select(&["2026.4.1", "2026.9.6"]),
        (1500..9000usize, 5000..30_000usize),
        select(&[
            None,
            Some(""),
            Some("Earlier text.\n"),
            Some("\u{FEFF}Earlier\r\ntext."),
        ]),
        select(&[Repository::None, Repository::AtWorkspace, Repository::Above]),
        select(&[None, None, Some(["git", "apply"]), Some(["patch", "-p1"])]),
    )
        .prop_map(
            |(files, release, limits, destination, repository, program)| Case {
                files,
                release,
                limits,
                destination,
                repository,
                program,
            },
        )
}

impl Case {
    fn home(&self) -> Home {
        let home = Home::new();
        let (file, total) = self.limits;
        home.config_of(self.release, &format!(
            "agents: {{defaults: {{skipBootstrap: true, bootstrapMaxChars: {file}, bootstrapTotalMaxChars: {total}}}}}, \
             hooks: {{internal: {{enabled: true, entries: {{'bootstrap-extra-files': {{enabled: true, paths: ['*/AGENTS.md']}}}}}}}}"
        ));
        for (index, file) in self.files.iter().enumerate() {
            home.write(FILES[index], file.text(index));
        }
        if let Some(text) = self.destination {
            home.write("memory/archive.md", text)
                .write("reference/agents-notes.md", text);
        }
        match self.repository {
            Repository::None => {}
            Repository::AtWorkspace => drop(home.git(&["init", "."])),
            Repository::Above => drop(home.git(&["init", ".."])),
        }
        home
    }
}

fn texts_on_disk(home: &Home) -> Vec<String> {
    let files = contents(&home.workspace()).into_iter();
    files
        .filter(|(path, _)| path.extension().is_some_and(|ending| ending == "md"))
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap())
        .collect()
}

fn line_counts(texts: &[String]) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    let lines = texts
        .iter()
        .flat_map(|text| text.trim_start_matches('\u{FEFF}').lines());
    for line in lines.filter(|line| !line.is_empty()) {
        *counts.entry(line).or_default() += 1;
    }
    counts
}

fn assert_plan_holds(case: &Case) {
    let home = case.home();
    let before = texts_on_disk(&home);
    let on_disk = contents(&home.workspace());
    let sent_before = home.json(&[]);
    let plan = home.parsed(&["fit", "--format", "json"]);
    let has_moves = items(&plan["moves"]).count() > 0;
    match case.program {
        Some(program) if has_moves => {
            home.apply(&program, &home.run(&["fit", "--format", "patch"]).stdout)
        }
        _ => assert_eq!(
            home.run(&["fit", "--apply"]).code,
            i32::from(plan["fits"] == false)
        ),
    }

    let sent = home.json(&[]);
    let is_cut = |file: &serde_json::Value| file["status"] == "cut" || file["status"] == "starved";
    assert_eq!(plan["fits"], !items(&sent["files"]).any(is_cut));
    for (index, file) in case.files.iter().enumerate() {
        let (old, new) = (file.text(index), home.read(FILES[index]));
        let sent_text = |json: &serde_json::Value| {
            let file = items(&json["files"]).find(|file| file["relative_path"] == FILES[index]);
            file.unwrap()["text"]
                .as_str()
                .unwrap_or_default()
                .to_owned()
        };
        let (was_sent, is_sent) = (sent_text(&sent_before), sent_text(&sent));
        for line in old
            .trim_start_matches('\u{FEFF}')
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.contains(SPARE))
        {
            assert!(new.contains(line), "left {}: {line}", FILES[index]);
            // A digest picks its lines afresh, and a short line may be part of another.
            let is_own =
                line.contains(&format!("f{index}b")) && !FILES[index].ends_with("AGENTS.md");
            assert!(
                !is_own || !was_sent.contains(line) || is_sent.contains(line),
                "left the prompt: {line}"
            );
        }
    }
    for file in items(&plan["files"]) {
        let text = home.read(file["name"].as_str().unwrap());
        assert_eq!(file["after"], text.trim_end().encode_utf16().count());
    }
    named(&plan["files"], FILES[4]);

    let after = texts_on_disk(&home);
    let kept = line_counts(&after);
    for (line, count) in line_counts(&before) {
        assert!(kept.get(line) >= Some(&count), "lost: {line}");
    }
    for (index, file) in case.files.iter().enumerate() {
        for block in file
            .blocks(index)
            .into_iter()
            .filter(|block| !block.contains("## Diary"))
        {
            let block = block.trim_end();
            assert!(
                after.iter().any(|text| text.contains(block)),
                "split: {block}"
            );
        }
        let has_mark = |text: &str| text.starts_with('\u{FEFF}');
        assert_eq!(has_mark(&home.read(FILES[index])), has_mark(file.opening));
    }
    assert!(after.iter().all(|text| text.rfind('\u{FEFF}') <= Some(0)));

    assert_eq!(
        home.parsed(&["fit", "--format", "json"])["moves"],
        serde_json::json!([]),
        "a second run"
    );
    if case.program.is_none() && has_moves {
        assert_eq!(home.run(&["fit", "--undo"]).code, 0);
        assert_eq!(contents(&home.workspace()), on_disk);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    #[cfg_attr(wine, ignore = "needs git")]
    fn only_logs_and_repeats_leave_no_line_is_lost_and_undo_restores_every_byte(case in case()) {
        assert_plan_holds(&case);
    }
}
