//! Measures an installed OpenClaw's own text and tool schemas, for `assets/sizes/`. No wording is kept.
//!
//! Each kind of request is run twice, with every tool and with one. What the first has more is
//! put down to the tools that its lines name.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use indexmap::IndexMap;
use serde_json::json;

use super::runner::Runner;
use super::scratch_home::with_real_paths;
use crate::analysis::real_prompt::split::{Expectations, split};
use crate::analysis::tokens::count;
use crate::engine::{Inspection, inspect};
use crate::host::own_environment;
use crate::load::{PortableConfig, load_for_recording};
use crate::model::{Environment, Mode, SectionId, Session, Target, View, listed_tool};
use crate::rules::{AGENTS, CodeMode, MeasuredPiece, MeasuredRequest, Sizes, Surface};
use crate::text::Chars;

/// Every session may have it, and it can be deferred.
const ONE_TOOL: &str = "web_fetch";

/// The lines of each section, or of each schema, by its name.
type Pieces = IndexMap<String, Vec<String>>;

struct Turn {
    sections: Pieces,
    schemas: Pieces,
    skills_intro: usize,
    catalog: usize,
    tools: Vec<&'static str>,
}

struct Bench {
    package: PathBuf,
    home: tempfile::TempDir,
}

impl Bench {
    fn load(&self, tools: &serde_json::Value, session: Session) -> (Inspection, PortableConfig) {
        let state = self.home.path().join(".openclaw");
        let model = json!({"id": "model", "name": "model", "input": ["text", "image"]});
        let config = json!({
            "tools": tools,
            "agents": {"defaults": {"model": "stand-in/model"}},
            "models": {"providers": {"stand-in": {"api": "openai-completions", "models": [model]}}},
        });
        std::fs::create_dir_all(state.join("workspace")).unwrap();
        std::fs::write(state.join("openclaw.json"), config.to_string()).unwrap();
        let (snapshot, mut configs) = load_for_recording(&Target {
            openclaw: Some(self.package.clone()),
            ..Target::new(Environment::bare(self.home.path()))
        })
        .unwrap();
        (
            inspect(&snapshot, &View::default().of(session)),
            configs.remove(&session).unwrap(),
        )
    }

    fn turn(&self, runner: &mut Runner, tools: &serde_json::Value, session: Session) -> Turn {
        let (real, config) = self.load(tools, session);
        let copy = runner.scratch_home(&real, config.for_probes).unwrap();
        copy.write(AGENTS, "Probe.").unwrap();
        let predicted = runner.predict(&copy, &real.view).unwrap();
        let request = runner.turn(&copy, &predicted, None).unwrap();
        let prompt = with_real_paths(&request.prompt, &predicted, &real);
        let seen = split(&prompt, &Expectations::of(&predicted, false)).unwrap();

        let mut sections = Pieces::new();
        let mut title = SectionId::Identity.title();
        for text in seen.frame.texts() {
            let heading = text.strip_prefix("## ").or(text.strip_prefix("# "));
            title = heading.unwrap_or(title);
            let lines = sections.entry(title.into()).or_default();
            lines.push(format!("{text}\n"));
        }
        let lines = |json: &str| json.split_inclusive("\\n").map(str::to_owned).collect();
        let intro = seen.frame.skill_intros.first();
        let permitted = predicted
            .tools
            .tools
            .iter()
            .filter(|tool| tool.is_permitted());
        Turn {
            sections,
            schemas: request
                .tools
                .iter()
                .map(|tool| (tool.name.clone(), lines(&tool.json)))
                .collect(),
            skills_intro: intro.map_or(0, |intro| Chars::of(&intro.text).0),
            catalog: seen.catalog.map_or(0, |catalog| Chars::of(catalog).0),
            tools: permitted.map(|tool| tool.name).collect(),
        }
    }
}

fn chars(lines: &[String]) -> usize {
    lines.iter().map(|line| Chars::of(line).0).sum()
}

/// A tool's name may be a plain word too, so it counts only where it is marked as a name.
fn tool_named_in<'a>(line: &str, tools: &[&'a str]) -> Option<&'a str> {
    let opening = listed_tool(line).and_then(|words| words.split_whitespace().next());
    let listed = tools.iter().find(|tool| opening == Some(tool));
    let place = |tool: &str| {
        let marked = line
            .find(&format!("`{tool}`"))
            .or(line.find(&format!("`{tool}(")));
        marked.or(line.find(tool).filter(|_| tool.contains('_')))
    };
    let mentioned = tools.iter().filter_map(|tool| Some((place(tool)?, tool)));
    listed.or(mentioned.min().map(|(_, tool)| tool)).copied()
}

fn apportion(
    name: &str,
    with_all: &[String],
    with_one: &[String],
    tools: &[&str],
) -> MeasuredPiece {
    let fixed = chars(with_one).min(chars(with_all));
    let mut piece = MeasuredPiece {
        name: name.into(),
        fixed,
        ..MeasuredPiece::default()
    };
    let common: HashSet<&String> = with_one.iter().collect();
    let added: Vec<String> = with_all
        .iter()
        .filter(|line| !common.contains(line))
        .cloned()
        .collect();
    for line in &added {
        // A line may be the longer form of one that is in both, so they are scaled to the difference.
        let share = Chars::of(line).0 * (chars(with_all) - fixed) / chars(&added);
        match tool_named_in(line, tools) {
            Some(tool) => *piece.by_tool.entry(tool.into()).or_default() += share,
            None => piece.shared += share,
        }
    }
    piece
}

fn request(surface: Surface, mode: Mode, all: &Turn, one: &Turn) -> MeasuredRequest {
    let apportioned = |name: &str, lines: &[String], others: &Pieces| {
        apportion(
            name,
            lines,
            others.get(name).map_or(&[], Vec::as_slice),
            &all.tools,
        )
    };
    let schema = |(name, lines): (&String, &Vec<String>)| {
        let is_own = all.tools.contains(&name.as_str())
            && (name == ONE_TOOL || !one.schemas.contains_key(name));
        if is_own {
            MeasuredPiece {
                name: name.clone(),
                by_tool: [(name.clone(), chars(lines))].into(),
                ..MeasuredPiece::default()
            }
        } else {
            apportioned(name, lines, &one.schemas)
        }
    };
    MeasuredRequest {
        surface,
        mode,
        tools: all.tools.len(),
        skills_intro: all.skills_intro,
        sections: all
            .sections
            .iter()
            .map(|(name, lines)| apportioned(name, lines, &one.sections))
            .collect(),
        schemas: all
            .schemas
            .iter()
            .filter(|_| mode == Mode::Full)
            .map(schema)
            .collect(),
    }
}

fn density(pieces: &Pieces) -> f64 {
    let text: String = pieces.values().map(|lines| lines.concat()).collect();
    (Chars::of(&text).0 as f64 * 100.0 / count(&text) as f64).round() / 100.0
}

#[test]
#[ignore = "needs an installed OpenClaw"]
fn write_sizes() {
    let bench = Bench {
        package: std::env::var_os("CLAWSCOPE_TEST_OPENCLAW").unwrap().into(),
        home: tempfile::tempdir().unwrap(),
    };
    let (usual, _) = bench.load(&json!({}), Session::Main);
    let rules = usual.rules;
    let mut quiet = |_| {};
    let mut runner = Runner::new(
        usual.setup(),
        &own_environment(),
        None,
        Duration::from_mins(5),
        crate::host::Interruption::listen(),
        &mut quiet,
    )
    .unwrap();
    let surfaces = [
        (Surface::Direct, true, json!({})),
        (
            Surface::Search,
            rules.access.has_tool_search,
            json!({"toolSearch": {"enabled": true, "mode": "tools"}}),
        ),
        (
            Surface::Code,
            rules.window.code_mode != CodeMode::Absent,
            json!({"codeMode": true}),
        ),
    ];
    // Of the sessions in minimal mode, a cron job has the most tools.
    let minimal = [Session::Cron, Session::Subagent]
        .into_iter()
        .find(|session| rules.era.mode_for(*session) == Mode::Minimal);
    let mut requests = Vec::new();
    let mut first = None;
    for (surface, _, mut tools) in surfaces.into_iter().filter(|(_, exists, _)| *exists) {
        if surface == Surface::Direct && rules.access.searches_by_default {
            tools["toolSearch"] = false.into();
        }
        for (mode, session) in [
            (Mode::Full, Session::Main),
            (Mode::Minimal, minimal.unwrap()),
        ] {
            let mut only_one = tools.clone();
            only_one["allow"] = json!([ONE_TOOL]);
            let [all, one] =
                [&tools, &only_one].map(|tools| bench.turn(&mut runner, tools, session));
            assert!(all.schemas.len() >= one.schemas.len() && !one.schemas.is_empty());
            requests.push(request(surface, mode, &all, &one));
            first.get_or_insert(all);
        }
    }
    let first = first.unwrap();
    let sizes = Sizes {
        release: usual.snapshot.release().name.to_string(),
        prose_density: density(&first.sections),
        schema_density: density(&first.schemas),
        bundled_skills: first.catalog,
        requests,
    };
    // A line a piece, so that a new measurement reads as a diff.
    let text = serde_json::to_string(&sizes)
        .unwrap()
        .replace("{\"name\"", "\n  {\"name\"")
        .replace("{\"surface\"", "\n{\"surface\"");
    let path = format!(
        "{}/assets/sizes/{}.json",
        env!("CARGO_MANIFEST_DIR"),
        sizes.release
    );
    std::fs::write(path, text + "\n").unwrap();
}

#[test]
fn added_lines_go_to_the_tools_that_they_name() {
    let lines = |text: &str| Vec::from_iter(text.split_inclusive('\n').map(str::to_owned));
    let with_all = lines("Title\n- read: opens\nAsk `message` now\nread a message\n");
    let piece = apportion("Tools", &with_all, &lines("Title\n"), &["message", "read"]);
    assert_eq!((piece.fixed, piece.shared), (6, 15));
    assert_eq!(
        piece.by_tool,
        [("message".into(), 18), ("read".into(), 14)].into()
    );
}
