//! The manual's examples, run as they are written, and its links.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use serde_json::json;

use crate::home::{Home, Run, assert_has, contents};
use crate::plugin::{ask_at, home_with};
use crate::stores::{CHILD, MAIN};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MEMORY: &str = include_str!("../../assets/demo/workspace/MEMORY.md");
const NOW: &str = "2026-12-30T15:00:00Z";

#[derive(Default)]
struct Page {
    path: PathBuf,
    /// Each with its language.
    blocks: Vec<(String, String)>,
    inline_code: Vec<String>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut page = Self {
            path,
            ..Self::default()
        };
        let (mut language, mut inside) = (String::new(), String::new());
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                    (language, inside) = (name.into_string(), String::new());
                }
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.push((language.clone(), inside.clone()));
                }
                Event::Start(Tag::Heading { .. }) => inside.clear(),
                Event::End(TagEnd::Heading(_)) => {
                    inside.retain(|char| char.is_alphanumeric() || " -".contains(char));
                    page.anchors.push(inside.to_lowercase().replace(' ', "-"));
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Code(code) => {
                    inside += &code;
                    page.inline_code.push(code.into_string());
                }
                Event::Text(text) => inside += &text,
                _ => {}
            }
        }
        page
    }

    fn blocks_in(&self, wanted: &str) -> impl Iterator<Item = &str> {
        let blocks = self.blocks.iter();
        blocks.filter_map(move |(language, text)| (language == wanted).then_some(text.as_str()))
    }
}

fn pages() -> Vec<Page> {
    let top = ["README.md", "README.ko.md", "CHANGELOG.md"].map(|name| Path::new(ROOT).join(name));
    let docs = contents(&Path::new(ROOT).join("docs")).into_keys();
    top.into_iter().chain(docs).map(Page::read).collect()
}

/// The arguments of a line that starts clawscope, up to any redirection.
fn arguments_of(line: &str) -> Option<Vec<String>> {
    let starts = ["clawscope ", "openclaw clawscope ", "cargo run -- "];
    let rest = starts.iter().find_map(|start| line.strip_prefix(start))?;
    let words = shlex::split(rest).unwrap().into_iter();
    Some(words.take_while(|word| word != ">").collect())
}

fn run(home: &Home, arguments: &[String]) -> Run {
    let folder = |path: PathBuf| path.to_str().unwrap().to_owned();
    let here = arguments.iter().map(|word| {
        word.replace("/srv/openclaw", &folder(home.state()))
            .replace("~/", &folder(home.path().join("")))
    });
    let is_beside_the_config = arguments.contains(&"openclaw.json".into());
    // The demo has no past, and its advice would repeat the flag.
    let is_demo = arguments.contains(&"--demo".into());
    home.command(if is_demo { &[] } else { &["--now", NOW] })
        .args(here)
        .current_dir(match is_beside_the_config {
            true => home.state(),
            false => home.workspace(),
        })
        .output()
        .unwrap()
        .into()
}

/// The guide's second case: the agent has written MEMORY.md again, without the lines that were cut.
fn wiped() -> Home {
    let home = home_with("");
    home.write("MEMORY.md", MEMORY);
    ask_at(&home, "2026-12-30T09:00:00Z", &json!({"ask": "look"}));
    let lines = Vec::from_iter(MEMORY.split_inclusive('\n'));
    home.write("MEMORY.md", lines[..170].concat() + &lines[269..].concat());
    let call = json!({"session": MAIN, "tool": "write", "path": "MEMORY.md", "since": 0});
    ask_at(
        &home,
        "2026-12-30T14:04:00Z",
        &json!({"ask": "look", "call": call}),
    );
    home
}

/// It has each thing that an example names.
fn lived_in() -> Home {
    let home = home_with("agents: {entries: {main: {default: true}, family: {}}}");
    let memory = format!("{MEMORY}\n## Contacts\nThe door code is 42.\n\n## Recipes\nSoup.\n");
    home.write("MEMORY.md", memory)
        .write("../workspace-family/AGENTS.md", "Be kind.")
        .write("../proposed.json", home.read("../openclaw.json"));
    // The Windows build's tests have no git.
    if !cfg!(wine) {
        home.git(&["init", "-q"]);
        for _ in 0..2 {
            home.git(&["add", "."]);
            home.git(&["commit", "-qm", "Save", "--allow-empty"]);
        }
    }
    home.database(
        "state/openclaw.sqlite",
        &format!("create table task_runs (runtime, child_session_key, owner_key, label, created_at, ended_at);
            insert into task_runs values ('subagent', '{CHILD}', '{MAIN}', 'digger', 1, 2)"),
    );
    let turn = json!({"session": {"key": MAIN}, "time": 1_798_621_200_000_i64});
    ask_at(
        &home,
        "2026-12-30T09:00:00Z",
        &json!({"ask": "look", "turns": [turn]}),
    );
    home
}

#[test]
fn each_command_prints_what_the_manual_shows() {
    let mut count = 0;
    for page in pages() {
        let mut home = None;
        for sample in page
            .blocks_in("console")
            .flat_map(|block| block.split("$ ").skip(1))
        {
            let (line, shown) = sample.split_once('\n').unwrap();
            let printed = run(home.get_or_insert_with(wiped), &arguments_of(line).unwrap());
            assert!(printed.code < 2, "{line}: {printed:?}");
            let parts = shown
                .split("\n…\n")
                .map(|part| part.trim_start_matches("…\n"));
            assert_has(&printed.stdout, &Vec::from_iter(parts));
            count += 1;
        }
    }
    assert!(count >= 11, "{count}");
}

#[test]
fn each_command_in_a_block_runs() {
    let mut count = 0;
    for page in pages() {
        let mut home = None;
        for mut arguments in page
            .blocks_in("sh")
            .flat_map(str::lines)
            .filter_map(arguments_of)
        {
            // `record` needs OpenClaw, so here only its flags are checked.
            let needs_git = arguments.iter().any(|word| word.starts_with("HEAD"));
            if arguments[0] == "record" || needs_git && cfg!(wine) {
                arguments.push("--help".into());
            }
            let printed = run(home.get_or_insert_with(lived_in), &arguments);
            assert!(printed.code < 2, "{arguments:?}: {printed:?}");
            count += 1;
        }
    }
    assert!(count >= 35, "{count}");
}

#[test]
fn each_command_in_a_sentence_has_flags_that_exist() {
    let home = Home::new();
    let codes = Vec::from_iter(pages().into_iter().flat_map(|page| page.inline_code));
    let mut lines = Vec::from_iter(codes.iter().filter_map(|code| arguments_of(code)));
    lines.sort();
    lines.dedup();
    assert!(lines.len() >= 15);
    for arguments in lines {
        let printed = run(&home, &[arguments.as_slice(), &["--help".into()]].concat());
        assert_eq!(printed.code, 0, "{arguments:?}: {printed:?}");
    }
}

#[test]
fn each_settings_file_loads() {
    let (home, pages) = (lived_in(), pages());
    let files = Vec::from_iter(pages.iter().flat_map(|page| page.blocks_in("toml")));
    assert!(files.len() >= 4);
    for settings in files {
        let printed = home.write("clawscope.toml", settings).run(&["check"]);
        assert!(printed.code < 2, "{settings}: {printed:?}");
    }
}

#[test]
fn each_link_and_package_name_is_real() {
    let tarball = format!("./dist/clawscope-{}.tgz", env!("CARGO_PKG_VERSION"));
    for page in pages() {
        for link in page.links.iter().filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.path.clone(),
                _ => page.path.with_file_name(file),
            };
            let is_there = target.exists()
                && (anchor.is_empty() || Page::read(target).anchors.contains(&anchor.into()));
            assert!(is_there, "{}: {link}", page.path.display());
        }
        let code = page
            .inline_code
            .iter()
            .chain(page.blocks.iter().map(|(_, text)| text));
        for line in code.flat_map(|text| text.lines()) {
            let is_install = line.contains(" install ") && line.contains(".tgz");
            assert!(!is_install || line.contains(&tarball), "{line}");
        }
    }
}
