//! Keeps the layers that docs/architecture.md describes: their order, and what only some of them
//! may do.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{Item, UseTree};

/// Each imports only those before it.
const LAYERS: [&str; 13] = [
    "text", "model", "rules", "engine", "analysis", "host", "load", "record", "store", "present",
    "api", "tui", "cli",
];
const PURE_LAYERS: &[&str] = LAYERS.split_at(5).0;

/// The disk, the clock, the environment and other processes, by the start of a path.
const OUTSIDE: [&str; 17] = [
    "std::fs",
    "std::env",
    "std::process",
    "std::net",
    "std::os",
    "std::time::Instant",
    "std::time::SystemTime",
    "Utc::now",
    "chrono::Utc::now",
    "chrono::Local",
    "iana_time_zone",
    "notify",
    "rusqlite",
    "rustix",
    "signal_hook",
    "tempfile",
    "std::path::absolute",
];
/// The methods of a path that read the disk.
const DISK_METHODS: [&str; 10] = [
    "exists",
    "try_exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "symlink_metadata",
    "canonicalize",
    "read_dir",
    "read_link",
];
const IMPURE: [&str; 3] = ["std::io", "std::thread", "crossterm"];
const PRINTING_MACROS: [&str; 5] = ["print", "println", "eprint", "eprintln", "dbg"];
const PLATFORMS: [&str; 4] = ["unix", "windows", "target_os", "target_family"];

/// Text for the model or for another program, and words that are looked for, are not for
/// translating. So these files may hold sentences too.
const UNTRANSLATED: [&str; 15] = [
    "engine/prompt/standalone.rs",
    "host/journal/mod.rs",
    "host/journal/texts.rs",
    "host/journal/writer.rs",
    "engine/prompt/unrecorded.rs",
    "engine/bootstrap/cut.rs",
    "engine/bootstrap/read.rs",
    "engine/bootstrap/rewrite.rs",
    "analysis/fit/lasting.rs",
    "analysis/fit/patch.rs",
    "analysis/fit/pointer.rs",
    "store/apply.rs",
    "host/session_rows.rs",
    "analysis/real_prompt/live.rs",
    "tui/hangul.rs",
];
const WORDS_OF_A_SENTENCE: [&str; 10] = [
    "the", "a", "an", "it", "is", "are", "has", "not", "cannot", "no",
];

#[derive(Debug, PartialEq)]
enum Breach {
    NotInALayer,
    Imports(String),
    ReachesOutside(String),
    AsksForPlatform,
    Sentence(String),
}

/// One source file, checked against what its layer may do.
struct Checker<'a> {
    /// From `src`, with `/` between folders.
    file: &'a str,
    layer: &'a str,
    module_depth: usize,
    breaches: Vec<Breach>,
}

fn breaches(file: &str, source: &str) -> Vec<Breach> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let Some((layer, _)) = file
        .split_once('/')
        .filter(|(layer, _)| LAYERS.contains(layer))
    else {
        return vec![Breach::NotInALayer];
    };
    let mut checker = Checker {
        file,
        layer,
        module_depth: module.split('/').count(),
        breaches: Vec::new(),
    };
    for item in syn::parse_file(source).unwrap().items {
        if !is_test_module(&item) {
            checker.visit_item(&item);
            checker.tokens(item.to_token_stream());
        }
    }
    checker.breaches.dedup();
    checker.breaches
}

fn is_test_module(item: &Item) -> bool {
    matches!(item, Item::Mod(module) if module.ident == "tests")
}

impl Visit<'_> for Checker<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.use_tree("", &item.tree);
    }
}

impl Checker<'_> {
    fn may_reach_outside(&self) -> bool {
        self.layer == "host" || self.file == "tui/terminal.rs"
    }

    fn use_tree(&mut self, above: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => self.use_tree(&format!("{above}{}::", step.ident), &step.tree),
            UseTree::Name(leaf) => self.path(&format!("{above}{}", leaf.ident)),
            UseTree::Rename(leaf) => self.path(&format!("{above}{}", leaf.ident)),
            UseTree::Glob(_) => self.path(&format!("{above}*")),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.use_tree(above, tree);
                }
            }
        }
    }

    fn path(&mut self, path: &str) {
        let is_under = |start: &&str| format!("{path}::").starts_with(&format!("{start}::"));
        let is_outside = OUTSIDE.iter().any(is_under)
            && !self.may_reach_outside()
            && path != "std::process::ExitCode";
        let is_impure = IMPURE.iter().any(is_under) && PURE_LAYERS.contains(&self.layer);
        if is_outside || is_impure {
            self.breaches.push(Breach::ReachesOutside(path.into()));
        }

        let steps: Vec<&str> = path.split("::").collect();
        let climbs = steps.iter().take_while(|step| **step == "super").count();
        let from_root = if steps[0] == "crate" {
            steps.get(1)
        } else if climbs >= self.module_depth {
            steps.get(climbs)
        } else {
            None
        };
        let mut allowed = LAYERS
            .iter()
            .rev()
            .skip_while(|layer| **layer != self.layer);
        if from_root.is_some_and(|target| !allowed.any(|layer| layer == target)) {
            self.breaches.push(Breach::Imports(path.into()));
        }
    }

    /// Tokens rather than syntax, so that the inside of a macro is seen too.
    fn tokens(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = tokens.as_slice();
        while let Some((first, after)) = rest.split_first() {
            rest = after;
            match first {
                TokenTree::Group(group) if is_doc_comment(group) => {}
                TokenTree::Group(group) => self.tokens(group.stream()),
                TokenTree::Literal(literal) => self.literal(&literal.to_string()),
                TokenTree::Punct(mark) if mark.as_char() == '.' => self.method(after),
                TokenTree::Punct(_) => {}
                // Its message is for whoever edits the source.
                TokenTree::Ident(word) if word == "expect" => {
                    rest = after.get(1..).unwrap_or_default()
                }
                TokenTree::Ident(word) if word == "use" => {
                    let length = after
                        .iter()
                        .take_while(|token| !is_mark(token, ';'))
                        .count();
                    rest = &after[length..];
                }
                TokenTree::Ident(word) => rest = self.word(word.to_string(), after),
            }
        }
    }

    /// Takes the path that starts with `word`, and returns what follows it.
    fn word<'t>(&mut self, mut word: String, mut after: &'t [TokenTree]) -> &'t [TokenTree] {
        let is_macro = after.first().is_some_and(|next| is_mark(next, '!'));
        if is_macro && PRINTING_MACROS.contains(&word.as_str()) {
            self.breaches.push(Breach::ReachesOutside(word.clone()));
        }
        if ["cfg", "cfg_attr"].contains(&word.as_str()) && !self.may_reach_outside() {
            let condition = after
                .get(usize::from(is_macro))
                .map(ToString::to_string)
                .unwrap_or_default();
            if PLATFORMS.iter().any(|name| condition.contains(name)) {
                self.breaches.push(Breach::AsksForPlatform);
            }
        }
        while let [one, two, TokenTree::Ident(step), rest @ ..] = after
            && is_mark(one, ':')
            && is_mark(two, ':')
        {
            word = format!("{word}::{step}");
            after = rest;
        }
        if word.contains("::") {
            self.path(&word);
        }
        after
    }

    fn method(&mut self, after_dot: &[TokenTree]) {
        if let [TokenTree::Ident(name), TokenTree::Group(arguments), ..] = after_dot
            && arguments.stream().is_empty()
            && DISK_METHODS.iter().any(|method| name == method)
            && !self.may_reach_outside()
        {
            self.breaches.push(Breach::ReachesOutside(name.to_string()));
        }
    }

    fn literal(&mut self, literal: &str) {
        let text = literal.trim_matches('"');
        let words: Vec<String> = text.split(' ').map(str::to_lowercase).collect();
        let is_sentence = words.len() > 2
            && words
                .iter()
                .any(|word| WORDS_OF_A_SENTENCE.contains(&word.as_str()));
        if is_sentence && !UNTRANSLATED.contains(&self.file) {
            self.breaches.push(Breach::Sentence(text.into()));
        }
    }
}

fn is_mark(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

fn is_doc_comment(attribute: &proc_macro2::Group) -> bool {
    let first = attribute.stream().into_iter().next();
    matches!(first, Some(TokenTree::Ident(name)) if name == "doc" )
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn the_source_keeps_its_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for path in rust_files(&root) {
        let file = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        let is_test = file.starts_with("tui/journeys/")
            || file.ends_with("/tests.rs")
            || file == "record/measure.rs";
        // The two roots name every layer.
        if ["lib.rs", "main.rs"].contains(&file.as_str()) || is_test {
            continue;
        }
        for breach in breaches(&file, &fs::read_to_string(&path).unwrap()) {
            found.push(format!("src/{file}: {breach:?}"));
        }
    }
    assert!(
        found.is_empty(),
        "see docs/architecture.md\n{}",
        found.join("\n")
    );
    assert!(
        LAYERS
            .iter()
            .all(|layer| root.join(layer).join("mod.rs").is_file())
    );
}

#[test]
fn an_import_against_the_order_is_found_however_it_is_written() {
    for (source, path) in [
        ("use crate::load::load;", "crate::load::load"),
        (
            "use crate::{model::View, present::{Styled as S}};",
            "crate::present::Styled",
        ),
        ("use super::super::host::*;", "super::super::host::*"),
        ("use crate::Finding;", "crate::Finding"),
        ("fn f() { use crate::cli; }", "crate::cli"),
        (
            "fn f() { format!(\"{}\", crate::analysis::pin()); }",
            "crate::analysis::pin",
        ),
    ] {
        assert_eq!(
            breaches("engine/a.rs", source),
            [Breach::Imports(path.into())]
        );
    }
    let allowed = "use crate::{engine::A, text::B}; use super::super::C;";
    assert_eq!(breaches("engine/a/b.rs", allowed), []);
    assert_eq!(breaches("loose.rs", ""), [Breach::NotInALayer]);
}

#[test]
fn only_the_host_reaches_outside() {
    for (source, name) in [
        ("use std::{fmt, fs};", "std::fs"),
        ("use std::time::Instant;", "std::time::Instant"),
        ("use std::process::Command;", "std::process::Command"),
        ("fn f() { std::env::var(\"HOME\"); }", "std::env::var"),
        ("fn f() { Utc::now(); }", "Utc::now"),
        ("fn f(path: &Path) { assert!(path.exists()); }", "exists"),
    ] {
        assert_eq!(
            breaches("analysis/a.rs", source),
            [Breach::ReachesOutside(name.into())]
        );
        assert_eq!(breaches("host/a.rs", source), []);
    }
    assert_eq!(
        breaches("load/a.rs", "#[cfg(not(unix))] fn f() {}"),
        [Breach::AsksForPlatform]
    );
    assert_eq!(
        breaches("engine/a.rs", "const W: bool = cfg!(windows);"),
        [Breach::AsksForPlatform]
    );
}

#[test]
fn a_sentence_is_found_outside_the_catalogs() {
    let source = "/// This is a comment.\nconst WHY: &str = \"it is missing\";";
    assert_eq!(
        breaches("engine/a.rs", source),
        [Breach::Sentence("it is missing".into())]
    );
    assert_eq!(breaches(UNTRANSLATED[0], source), []);
}
