//! Looking a release up in the table.

use std::sync::{LazyLock, OnceLock};

use serde::de::DeserializeOwned;

use super::assembler::Assembler;
use super::rows::{
    RELEASE_TABLE, RUNTIME_TABLE, Rows, latest, latest_inside, read, row_of, versions,
};
use super::{
    AccessRules, Era, ExecRules, OccasionalRules, Rules, RuntimeRules, SessionRules, SetupRules,
    Sizes, SkillRules, WindowRules,
};
use crate::model::{ReleaseName, Runtime, Version};
use crate::text::Chars;

include!(concat!(env!("OUT_DIR"), "/sizes.rs"));

type Section<T> = LazyLock<Rows<T>>;

fn section<T: DeserializeOwned>(name: &str, key: &'static str) -> Rows<T> {
    Rows::new(&RELEASE_TABLE[name], key, |rows| latest(rows))
}

/// A section whose rows are found by their release, which is no rule of theirs. A row may change
/// single keys of a table inside it.
fn by_release<T: DeserializeOwned>(name: &str) -> Rows<T> {
    Rows::new(&RELEASE_TABLE[name], "release", |rows| {
        let mut row = latest_inside(rows);
        row.remove("release");
        row
    })
}

static ERAS: Section<Era> = LazyLock::new(|| section("era", "from"));
static OWN: LazyLock<Era> = LazyLock::new(|| {
    read(latest([
        &RELEASE_TABLE["era"][0],
        &RELEASE_TABLE["standalone"],
    ]))
});
static ASSEMBLERS: Section<Assembler> = LazyLock::new(|| section("assembler", "name"));
static SETUPS: Section<SetupRules> = LazyLock::new(|| by_release("setup"));
static SKILL_RULES: Section<SkillRules> = LazyLock::new(|| section("skills", "release"));
static ACCESS_RULES: Section<AccessRules> = LazyLock::new(|| by_release("access"));
static EXEC_RULES: Section<ExecRules> = LazyLock::new(|| by_release("exec"));
static SESSION_RULES: Section<SessionRules> = LazyLock::new(|| by_release("sessions"));
static OCCASIONAL_RULES: Section<OccasionalRules> = LazyLock::new(|| by_release("occasional"));
static WINDOW_RULES: Section<WindowRules> = LazyLock::new(|| by_release("window"));
/// Each row is laid over the first alone.
static RUNTIMES: Section<RuntimeRules> = LazyLock::new(|| {
    Rows::new(&RUNTIME_TABLE["runtime"], "id", |rows| {
        latest(rows.first().into_iter().chain(rows.last()))
    })
});
/// The releases that were run to make the rows.
static RUN_FOR_SETUP: LazyLock<Vec<Version>> =
    LazyLock::new(|| versions(run("setup").split_ascii_whitespace()));
static RUN_FOR_ACCESS: LazyLock<Vec<Version>> =
    LazyLock::new(|| versions(run("access").split_ascii_whitespace()));

fn run(name: &str) -> &'static str {
    RELEASE_TABLE["run"][name].as_str().unwrap_or_default()
}

/// Where a release falls among those that were run.
struct Span {
    /// The releases that were run on each side, if their rows differ.
    between: Option<[&'static Version; 2]>,
    was_run: bool,
    is_before_first: bool,
}

impl Span {
    /// `starts` are those of a section's rows.
    fn around(name: &ReleaseName, starts: &[Version], run: &'static [Version]) -> Self {
        let ReleaseName::OpenClaw(version) = name else {
            return Self {
                between: None,
                was_run: true,
                is_before_first: false,
            };
        };
        let earlier = run.partition_point(|run| run.compare(version).is_lt());
        let next_run = run.get(earlier);
        let was_run = next_run.is_some_and(|run| run.is_same_release(version));
        let sides = run[..earlier].last().zip(next_run);
        let between = sides
            .filter(|(_, next)| row_of(starts, next) != row_of(starts, version))
            .map(Into::into);
        Self {
            between,
            was_run,
            is_before_first: earlier == 0 && !was_run,
        }
    }
}

/// The first release of each era, and each release that was checked in full, oldest first.
pub fn known_releases() -> Vec<Version> {
    let mut all = [&ERAS.starts[..], &SKILL_RULES.starts].concat();
    all.sort_by(Version::compare);
    all.dedup();
    all
}

/// The lowest per-file and total limits that any release has by default.
pub fn lowest_default_limits() -> (Chars, Chars) {
    let lowest = |key: &str| {
        let eras = RELEASE_TABLE["era"].as_array().into_iter().flatten();
        let limits = eras.filter_map(|era| usize::try_from(era.get(key)?.as_integer()?).ok());
        Chars(limits.min().unwrap_or_default())
    };
    (lowest("file_limit"), lowest("total_limit"))
}

impl RuntimeRules {
    /// Those of the built-in runtime stand in for one that is not known.
    pub fn of(runtime: &Runtime) -> &'static Self {
        runtime_named(&runtime.id).unwrap_or(RUNTIMES.at(0))
    }
}

/// By its id or an alias, in lower case.
pub fn runtime_named(id: &str) -> Option<&'static RuntimeRules> {
    (0..RUNTIMES.len())
        .map(|row| RUNTIMES.at(row))
        .find(|runtime| runtime.id == id || runtime.aliases.has(id))
}

/// Those of the last release that was measured up to this one, or else of the first.
pub fn sizes_for(name: &ReleaseName) -> Option<&'static Sizes> {
    let ReleaseName::OpenClaw(version) = name else {
        return None;
    };
    static PARSED: [OnceLock<Option<Sizes>>; SIZES.len()] =
        [const { OnceLock::new() }; SIZES.len()];
    let starts = versions(SIZES.iter().map(|(release, _)| *release));
    let row = row_of(&starts, version);
    PARSED[row]
        .get_or_init(|| serde_json::from_str(SIZES[row].1).ok())
        .as_ref()
}

pub fn newest() -> ReleaseName {
    ReleaseName::OpenClaw(ERAS.at(ERAS.len() - 1).from.clone())
}

impl Rules {
    pub fn named(name: &ReleaseName) -> Self {
        let (era, is_before_table, is_past_table) = match name {
            ReleaseName::Standalone => (&*OWN, false, false),
            ReleaseName::OpenClaw(version) => (
                ERAS.of_release(name),
                version.compare(&ERAS.starts[0]).is_lt(),
                version.compare(&ERAS.starts[ERAS.len() - 1]).is_gt(),
            ),
        };
        let setup = Span::around(name, &SETUPS.starts, &RUN_FOR_SETUP);
        let access = Span::around(name, &ACCESS_RULES.starts, &RUN_FOR_ACCESS);
        let exec = Span::around(name, &EXEC_RULES.starts, &RUN_FOR_ACCESS);
        Self {
            exec: EXEC_RULES.of_release(name),
            sessions: SESSION_RULES.of_release(name),
            occasional: OCCASIONAL_RULES.of_release(name),
            window: WINDOW_RULES.of_release(name),
            assembler: ASSEMBLERS.named(&era.assembler),
            era,
            setup: SETUPS.of_release(name),
            skills: SKILL_RULES.named(&era.skills),
            access: ACCESS_RULES.of_release(name),
            stand_in: (is_before_table || is_past_table).then_some(&era.from),
            is_past_table,
            borrows_skills: name.is_other_than(&era.skills),
            borrows_access: !access.was_run,
            borrows_setup: !setup.was_run,
            next_setup: setup.between.map(|[_, next]| next),
            access_between: access.between.or(exec.between),
            predates_access: access.is_before_first,
        }
    }
}

pub fn is_built_in_runtime(id: &str) -> bool {
    runtime_named(id).is_some_and(|runtime| runtime.is_built_in)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BOOTSTRAP_NAMES;

    fn rules(name: &str) -> Rules {
        Rules::named(&name.parse().unwrap())
    }

    #[test]
    fn every_row_parses_in_order_and_names_rows_that_exist() {
        assert_eq!(ERAS.starts.len(), ERAS.len());
        assert!(ERAS.starts.is_sorted_by(|a, b| a.compare(b).is_lt()));
        for name in ERAS.names().chain(["standalone"]) {
            let Rules {
                assembler,
                era,
                skills,
                access,
                ..
            } = rules(name);
            assert_eq!(era.skills, skills.release);
            assert_eq!(era.assembler, assembler.name);
            let keys = era
                .fixed_limits
                .keys()
                .chain(era.fallback_files.keys())
                .map(String::as_str);
            assert!(
                era.files
                    .iter()
                    .chain(keys)
                    .all(|file| BOOTSTRAP_NAMES.contains(&file)),
                "{name}"
            );
            let is_tool = |tool: &String| access.tools.has(tool) || access.unpredictable.has(tool);
            assert!(
                access
                    .switches
                    .keys()
                    .chain(access.implies.keys())
                    .all(is_tool),
                "{name}"
            );
        }
    }

    #[test]
    fn every_row_parses_even_if_no_era_names_it() {
        fn parse_all<T: DeserializeOwned>(rows: &Rows<T>) {
            for index in 0..rows.len() {
                rows.at(index);
            }
        }
        parse_all(&ASSEMBLERS);
        parse_all(&SETUPS);
        parse_all(&SKILL_RULES);
        parse_all(&ACCESS_RULES);
        parse_all(&EXEC_RULES);
        parse_all(&SESSION_RULES);
        parse_all(&OCCASIONAL_RULES);
        parse_all(&RUNTIMES);
        parse_all(&WINDOW_RULES);
        for (release, _) in SIZES {
            assert!(sizes_for(&release.parse().unwrap()).is_some(), "{release}");
        }
    }

    #[test]
    fn the_table_has_no_section_that_is_passed_over() {
        let mut sections: Vec<&str> = RELEASE_TABLE.keys().map(String::as_str).collect();
        sections.sort_unstable();
        assert_eq!(
            sections,
            [
                "access",
                "assembler",
                "era",
                "exec",
                "occasional",
                "run",
                "sessions",
                "setup",
                "skills",
                "standalone",
                "window"
            ]
        );
    }

    #[test]
    fn every_row_starts_at_a_release_that_was_run() {
        for (starts, rows, releases, run) in [
            (&SETUPS.starts, SETUPS.len(), &*RUN_FOR_SETUP, run("setup")),
            (
                &ACCESS_RULES.starts,
                ACCESS_RULES.len(),
                &*RUN_FOR_ACCESS,
                run("access"),
            ),
            (
                &EXEC_RULES.starts,
                EXEC_RULES.len(),
                &*RUN_FOR_ACCESS,
                run("access"),
            ),
        ] {
            assert_eq!(
                (starts.len(), releases.len()),
                (rows, run.split_whitespace().count())
            );
            for list in [starts, releases] {
                assert!(list.is_sorted_by(|a, b| a.compare(b).is_lt()));
            }
            assert!(starts.iter().all(|start| releases.contains(start)));
        }
    }

    #[test]
    fn releases_compare_as_numbers() {
        let limits = |name| (rules(name).era.file_limit.0, rules(name).era.total_limit.0);
        assert_eq!(limits("2026.4.9"), (20_000, 150_000));
        assert_eq!(limits("2026.4.15-beta.1"), (20_000, 150_000));
        assert_eq!(limits("2026.4.15-1"), (12_000, 60_000));
        assert_eq!(limits("2026.10.1"), (20_000, 60_000));
    }

    #[test]
    fn a_release_outside_the_table_names_its_stand_in() {
        let stand_in = |name| rules(name).stand_in.map(Version::to_string);
        assert_eq!(stand_in("2026.1.30").as_deref(), Some("2026.2.17"));
        assert_eq!(stand_in("2099.1.1"), Some(newest().to_string()));
        assert_eq!(stand_in("2026.6.35"), None);
    }
}
