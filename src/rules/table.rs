//! Looking a release up in the table.

use std::sync::{LazyLock, OnceLock};

use serde::de::DeserializeOwned;

use super::assembler::Assembler;
use super::rows::{RELEASE_TABLE, RUNTIME_TABLE, Rows, latest, latest_inside, read};
use super::{
    AccessRules, Era, ExecRules, OccasionalRules, Rules, RuntimeRules, SessionRules, SetupRules,
    Sizes, SkillRules, WindowRules,
};
use crate::model::{ReleaseName, Version};
use crate::text::Chars;

include!(concat!(env!("OUT_DIR"), "/sizes.rs"));

type Section<T> = LazyLock<Rows<T>>;

fn section<T: DeserializeOwned>(name: &str, key: &'static str) -> Rows<T> {
    Rows::new(&RELEASE_TABLE[name], key, |rows| latest(rows))
}

static ERAS: Section<Era> = LazyLock::new(|| section("era", "from"));
static OWN: LazyLock<Era> = LazyLock::new(|| {
    read(latest([
        &RELEASE_TABLE["era"][0],
        &RELEASE_TABLE["standalone"],
    ]))
});
static ASSEMBLERS: Section<Assembler> = LazyLock::new(|| section("assembler", "name"));
static SETUPS: Section<SetupRules> = LazyLock::new(|| section("setup", "release"));
static SKILL_RULES: Section<SkillRules> = LazyLock::new(|| section("skills", "release"));
static ACCESS_RULES: Section<AccessRules> =
    LazyLock::new(|| Rows::new(&RELEASE_TABLE["access"], "release", latest_inside));
static EXEC_RULES: Section<ExecRules> = LazyLock::new(|| section("exec", "release"));
static SESSION_RULES: Section<SessionRules> = LazyLock::new(|| section("sessions", "release"));
static OCCASIONAL_RULES: Section<OccasionalRules> =
    LazyLock::new(|| section("occasional", "release"));
static WINDOW_RULES: Section<WindowRules> =
    LazyLock::new(|| Rows::new(&RELEASE_TABLE["window"], "release", latest_inside));
/// Each row is laid over the first alone.
static RUNTIMES: Section<RuntimeRules> = LazyLock::new(|| {
    Rows::new(&RUNTIME_TABLE["runtime"], "id", |rows| {
        latest(rows.first().into_iter().chain(rows.last()))
    })
});
static STARTS: LazyLock<Vec<Version>> = LazyLock::new(|| versions(ERAS.names()));

static SETUP_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(SETUPS.names(), run("setup")));
static ACCESS_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(ACCESS_RULES.names(), run("access")));
static EXEC_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(EXEC_RULES.names(), run("access")));
static SESSION_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(SESSION_RULES.names(), ""));
static OCCASIONAL_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(OCCASIONAL_RULES.names(), ""));
static WINDOW_RELEASES: LazyLock<Releases> =
    LazyLock::new(|| Releases::of(WINDOW_RULES.names(), ""));

fn run(name: &str) -> &'static str {
    RELEASE_TABLE["run"][name].as_str().unwrap_or_default()
}

fn versions<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Version> {
    names.filter_map(|name| name.parse().ok()).collect()
}

/// Where each row of a table starts, and the releases that were run to make it.
struct Releases {
    starts: Vec<Version>,
    run: Vec<Version>,
}

impl Releases {
    fn of<'a>(starts: impl Iterator<Item = &'a str>, run: &str) -> Self {
        Self {
            starts: versions(starts),
            run: versions(run.split_ascii_whitespace()),
        }
    }

    fn row_of(&self, version: &Version) -> usize {
        self.starts
            .partition_point(|start| start.compare(version).is_le())
            .saturating_sub(1)
    }
}

/// Where a release falls among those that were run.
struct Span<T: 'static> {
    row: &'static T,
    /// The releases that were run on each side, if their rows differ.
    between: Option<[&'static Version; 2]>,
    was_run: bool,
    is_before_first: bool,
}

impl<T: DeserializeOwned> Span<T> {
    fn around(name: &ReleaseName, rows: &'static Rows<T>, releases: &'static Releases) -> Self {
        let ReleaseName::OpenClaw(version) = name else {
            return Self {
                row: rows.at(0),
                between: None,
                was_run: true,
                is_before_first: false,
            };
        };
        let earlier = releases
            .run
            .partition_point(|run| run.compare(version).is_lt());
        let next_run = releases.run.get(earlier);
        let was_run = next_run.is_some_and(|run| run.is_same_release(version));
        let own = releases.row_of(version);
        let sides = releases.run[..earlier].last().zip(next_run);
        let between = sides
            .filter(|(_, next)| releases.row_of(next) != own)
            .map(Into::into);
        Self {
            row: rows.at(own),
            between,
            was_run,
            is_before_first: earlier == 0 && !was_run,
        }
    }
}

/// The first release of each era, and each release that was checked in full, oldest first.
pub fn known_releases() -> Vec<Version> {
    let mut all = STARTS.clone();
    all.extend(versions(SKILL_RULES.names()));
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

pub fn built_in_runtime() -> &'static RuntimeRules {
    RUNTIMES.at(0)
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
    let row = Releases::of(SIZES.iter().map(|(release, _)| *release), "").row_of(version);
    PARSED[row]
        .get_or_init(|| serde_json::from_str(SIZES[row].1).ok())
        .as_ref()
}

pub fn newest() -> ReleaseName {
    ReleaseName::OpenClaw(ERAS.at(ERAS.len() - 1).from.clone())
}

impl Rules {
    pub fn named(name: &ReleaseName) -> Self {
        let (era, stand_in) = match name {
            ReleaseName::Standalone => (&*OWN, None),
            ReleaseName::OpenClaw(version) => {
                let started = STARTS.partition_point(|start| start.compare(version).is_le());
                let era = ERAS.at(started.saturating_sub(1));
                let is_outside =
                    started == 0 || (started == ERAS.len() && !era.from.is_same_release(version));
                (era, is_outside.then_some(&era.from))
            }
        };
        let setup = Span::around(name, &SETUPS, &SETUP_RELEASES);
        let access = Span::around(name, &ACCESS_RULES, &ACCESS_RELEASES);
        let exec = Span::around(name, &EXEC_RULES, &EXEC_RELEASES);
        Self {
            exec: exec.row,
            sessions: Span::around(name, &SESSION_RULES, &SESSION_RELEASES).row,
            occasional: Span::around(name, &OCCASIONAL_RULES, &OCCASIONAL_RELEASES).row,
            window: Span::around(name, &WINDOW_RULES, &WINDOW_RELEASES).row,
            assembler: ASSEMBLERS.named(&era.assembler),
            era,
            setup: setup.row,
            skills: SKILL_RULES.named(&era.skills),
            access: access.row,
            stand_in,
            is_past_table: matches!(name, ReleaseName::OpenClaw(version) if stand_in.is_some_and(|known| known.compare(version).is_lt())),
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
        assert_eq!(STARTS.len(), ERAS.len());
        assert!(STARTS.is_sorted_by(|a, b| a.compare(b).is_lt()));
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
        for (releases, rows, run) in [
            (&*SETUP_RELEASES, SETUPS.len(), run("setup")),
            (&*ACCESS_RELEASES, ACCESS_RULES.len(), run("access")),
            (&*EXEC_RELEASES, EXEC_RULES.len(), run("access")),
        ] {
            assert_eq!(
                (releases.starts.len(), releases.run.len()),
                (rows, run.split_whitespace().count())
            );
            for list in [&releases.starts, &releases.run] {
                assert!(list.is_sorted_by(|a, b| a.compare(b).is_lt()));
            }
            assert!(
                releases
                    .starts
                    .iter()
                    .all(|start| releases.run.contains(start))
            );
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
