//! Every use of `msg!`, `label!` and `by_variant!`, held against every catalog in `assets/messages/`.
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use heck::ToKebabCase;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use regex::Regex;

/// A message's id, and the names of its arguments.
type Use = (String, BTreeSet<String>);
/// By id, the variables of each message, and the messages that it refers to with an `@` before them.
type Catalog = BTreeMap<String, BTreeSet<String>>;
/// The variants of each enum whose names `by_variant!` can take.
type Enums = BTreeMap<String, Vec<String>>;

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn text_in(folder: impl AsRef<Path>) -> String {
    files_in(folder)
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap() + "\n")
        .collect()
}

fn enums_in(source: &str) -> Enums {
    let named = |item| {
        let syn::Item::Enum(item) = item else {
            return None;
        };
        let attributes = item.to_token_stream().to_string();
        let name = |variant: &syn::Variant| {
            let written = variant.to_token_stream().to_string();
            match written.split_once("[strum (") {
                Some((_, own)) => own.split('"').nth(1).unwrap_or_default().into(),
                None => variant.ident.to_string(),
            }
        };
        let is_plain = attributes.contains("serialize_all = \"kebab-case\"");
        is_plain.then(|| {
            (
                item.ident.to_string(),
                item.variants.iter().map(name).collect(),
            )
        })
    };
    syn::parse_file(source)
        .unwrap()
        .items
        .into_iter()
        .filter_map(named)
        .collect()
}

fn uses_in(tokens: TokenStream, enums: &Enums, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let inside = Vec::from_iter(group.stream());
        let name = Vec::from_iter(tokens[at.saturating_sub(2)..at].iter().map(
            |token| match token {
                TokenTree::Group(_) => String::new(),
                word => word.to_string(),
            },
        ));
        if let ("msg!" | "label!" | "help!", Some(TokenTree::Literal(id))) =
            (&*name.concat(), inside.first())
        {
            let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
            let names = inside
                .split(is_comma)
                .skip(1)
                .filter_map(|argument| match argument {
                    [name] => Some(name.to_string()),
                    [name, equals, ..] if equals.to_string() == "=" => Some(name.to_string()),
                    _ => None,
                });
            uses.push((id.to_string().trim_matches('"').into(), names.collect()));
        }
        if let ("by_variant!", [TokenTree::Literal(prefix), _, kind, rest @ ..]) =
            (&*name.concat(), &inside[..])
        {
            let has_own_arm = |variant: &String| {
                let is_it =
                    |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word == variant);
                !rest.is_empty() && tokens.iter().any(is_it)
            };
            for variant in enums[&kind.to_string()]
                .iter()
                .filter(|variant| !has_own_arm(variant))
            {
                let id = format!(
                    "{}-{}",
                    prefix.to_string().trim_matches('"'),
                    variant.to_kebab_case()
                );
                uses.push((id, BTreeSet::new()));
            }
        }
        uses_in(group.stream(), enums, uses);
    }
}

fn names_in(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            names_in_expression(expression, names);
        }
    }
}

fn names_in_expression(expression: &Expression<&str>, names: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => names_in_inline(inline, names),
        Expression::Select { selector, variants } => {
            names_in_inline(selector, names);
            variants
                .iter()
                .for_each(|variant| names_in(&variant.value, names));
        }
    }
}

fn names_in_inline(inline: &InlineExpression<&str>, names: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::VariableReference { id } => drop(names.insert(id.name.into())),
        InlineExpression::MessageReference { id, .. }
        | InlineExpression::TermReference { id, .. } => drop(names.insert(format!("@{}", id.name))),
        InlineExpression::FunctionReference { id, arguments } => {
            assert_eq!((id.name, arguments.positional.len()), ("COUNT", 3));
            arguments
                .positional
                .iter()
                .for_each(|argument| names_in_inline(argument, names));
        }
        InlineExpression::Placeable { expression } => names_in_expression(expression, names),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
    }
}

fn catalog_of(source: &str) -> Catalog {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, faults)| {
        panic!(
            "{:?}",
            Vec::from_iter(
                faults
                    .iter()
                    .map(|fault| (&fault.kind, fault.slice.clone().map(|bytes| &source[bytes])))
            )
        )
    });
    let mut catalog = Catalog::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut names = BTreeSet::new();
            names_in(&message.value.unwrap(), &mut names);
            for gist in &message.attributes {
                names_in(&gist.value, &mut names);
            }
            assert!(
                catalog.insert(message.id.name.into(), names).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    catalog
}

/// The variables that a message needs. It notes each message on the way as used.
fn needs(catalog: &Catalog, id: &str, used: &mut BTreeSet<String>) -> Option<BTreeSet<String>> {
    used.insert(id.into());
    let mut variables = BTreeSet::new();
    for name in catalog.get(id)? {
        match name.strip_prefix('@') {
            Some(other) => variables.extend(needs(catalog, other, used)?),
            None => drop(variables.insert(name.clone())),
        }
    }
    Some(variables)
}

fn faults(uses: &[Use], catalogs: &[(String, Catalog)]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut unread = Vec::from_iter(uses.iter().map(|(_, given)| given.clone()));
    for (language, catalog) in catalogs {
        let mut used = BTreeSet::new();
        for ((id, given), unread) in uses.iter().zip(&mut unread) {
            let Some(needed) = needs(catalog, id, &mut used) else {
                faults.push(format!("{language} lacks {id}"));
                continue;
            };
            faults.extend(
                needed
                    .difference(given)
                    // The catalog gives this one to every message.
                    .filter(|name| *name != "flags")
                    .map(|name| format!("{id} in {language} is not given {name}")),
            );
            unread.retain(|name| !needed.contains(name));
        }
        faults.extend(
            catalog
                .keys()
                .filter(|id| !used.contains(*id))
                .map(|id| format!("{id} in {language} is never used")),
        );
    }
    for ((id, _), unread) in uses.iter().zip(unread) {
        faults.extend(
            unread
                .iter()
                .map(|name| format!("{id} has no use for {name}")),
        );
    }
    faults
}

#[test]
fn every_catalog_has_every_message_and_every_message_gets_its_arguments() {
    let mut uses = Vec::new();
    let mut files = files_in("src");
    files.retain(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let sources = Vec::from_iter(
        files
            .iter()
            .map(|file| std::fs::read_to_string(file).unwrap()),
    );
    let enums = sources.iter().flat_map(|source| enums_in(source)).collect();
    for source in sources {
        uses_in(source.parse().unwrap(), &enums, &mut uses);
    }
    let languages =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages")).unwrap();
    let catalogs = Vec::from_iter(languages.map(|folder| folder.unwrap()).map(|folder| {
        (
            folder.file_name().into_string().unwrap(),
            catalog_of(&text_in(folder.path())),
        )
    }));
    assert_eq!(faults(&uses, &catalogs), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut uses = Vec::new();
    uses_in(
        r#"f(msg!("a", x = g(1, 2), y), label!("b"), { K::Own => 1, _ => by_variant!("k", K, k) })"#.parse().unwrap(),
        &enums_in(r#"#[strum(serialize_all = "kebab-case")] enum K { Own, TwoWords }"#),
        &mut uses,
    );
    let catalogs = [(
        "en".into(),
        catalog_of("a = { c } { $x }\nc = { $z }\nd = D\n"),
    )];
    assert_eq!(
        faults(&uses, &catalogs),
        [
            "a in en is not given z",
            "en lacks b",
            "en lacks k-two-words",
            "d in en is never used",
            "a has no use for y"
        ]
    );
}

fn korean_lines_that_match(pattern: &Regex) -> Vec<String> {
    text_in("assets/messages/ko")
        .lines()
        .filter(|line| pattern.is_match(line))
        .map(str::to_owned)
        .collect()
}

/// The form of such a particle depends on the sound before it, so a noun or a counter goes between.
#[test]
fn in_korean_no_particle_that_changes_follows_a_name_or_a_number() {
    let particle =
        Regex::new(r#"\{ \$\w+ \}[`”’')"]*[은는이가을를과와로으나라며랑야여였]"#).unwrap();
    assert!(
        particle.is_match("`{ $file }`은") && !particle.is_match("{ $file } 파일은 { $n }자가")
    );
    assert_eq!(korean_lines_that_match(&particle), [""; 0]);
}

#[test]
fn in_korean_each_concept_has_one_term() {
    let others = "윈도우|감사|어휘|하위 에이전트|서브에이전트|작업 공간|작업공간|릴리즈|툴 |절단|프롬트|부트 파일|실행 허가|디렉터리|디렉토리";
    assert_eq!(
        korean_lines_that_match(&Regex::new(others).unwrap()),
        [""; 0]
    );
    assert!(!korean_lines_that_match(&Regex::new("워크스페이스").unwrap()).is_empty());
}

#[test]
fn each_language_has_a_gist_for_the_same_messages() {
    let with_gist = Regex::new(r"(?m)^([a-z-]+) =.*\n(?:    .*\n)*?    \.gist =").unwrap();
    let [english, korean] = ["en", "ko"].map(|language| {
        let text = text_in(format!("assets/messages/{language}"));
        BTreeSet::from_iter(
            with_gist
                .captures_iter(&text)
                .map(|found| found[1].to_owned()),
        )
    });
    assert!(!english.is_empty() && english == korean);
}
