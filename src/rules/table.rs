//! Looking a release up in the table.

use std::sync::{LazyLock, OnceLock};

use serde::de::DeserializeOwned;

use super::assembler::Assembler;
use super::{
    AccessRules, Era, ExecRules, OccasionalRules, Rules, RuntimeRules, SessionRules, SetupRules,
    Sizes, SkillRules, WindowRules,
};
use crate::model::{ReleaseName, Version};
use crate::text::Chars;

include!(concat!(env!("OUT_DIR"), "/releases.rs"));
include!(concat!(env!("OUT_DIR"), "/runtimes.rs"));
include!(concat!(env!("OUT_DIR"), "/sizes.rs"));

/// Rows of JSON by release, each parsed on first use.
struct Rows<T, const N: usize> {
    written: [(&'static str, &'static str); N],
    parsed: [OnceLock<T>; N],
}

impl<T: DeserializeOwned, const N: usize> Rows<T, N> {
    const fn new(written: [(&'static str, &'static str); N]) -> Self {
        Self {
            written,
            parsed: [const { OnceLock::new() }; N],
        }
    }

    #[expect(
        clippy::expect_used,
        reason = "the table is compiled in, and a test reads every row"
    )]
    fn at(&self, index: usize) -> &T {
        self.parsed[index].get_or_init(|| {
            serde_json::from_str(self.written[index].1).expect("a valid release table")
        })
    }

    fn named(&self, name: impl ToString) -> &T {
        let name = name.to_string();
        self.at(self
            .written
            .iter()
            .position(|(row, _)| *row == name)
            .unwrap_or(N - 1))
    }
}

static ERAS: Rows<Era, { ERA.len() }> = Rows::new(ERA);
static OWN: Rows<Era, 1> = Rows::new(STANDALONE);
static ASSEMBLERS: Rows<Assembler, { ASSEMBLER.len() }> = Rows::new(ASSEMBLER);
static SETUPS: Rows<SetupRules, { SETUP.len() }> = Rows::new(SETUP);
static SKILL_RULES: Rows<SkillRules, { SKILLS.len() }> = Rows::new(SKILLS);
static ACCESS_RULES: Rows<AccessRules, { ACCESS.len() }> = Rows::new(ACCESS);
static EXEC_RULES: Rows<ExecRules, { EXEC.len() }> = Rows::new(EXEC);
static SESSION_RULES: Rows<SessionRules, { SESSIONS.len() }> = Rows::new(SESSIONS);
static OCCASIONAL_RULES: Rows<OccasionalRules, { OCCASIONAL.len() }> = Rows::new(OCCASIONAL);
static WINDOW_RULES: Rows<WindowRules, { WINDOW.len() }> = Rows::new(WINDOW);
static MEASURED: Rows<Sizes, { SIZES.len() }> = Rows::new(SIZES);
static RUNTIMES: Rows<RuntimeRules, { RUNTIME.len() }> = Rows::new(RUNTIME);
static STARTS: LazyLock<Vec<Version>> = LazyLock::new(|| {
    ERA.iter()
        .filter_map(|(from, _)| from.parse().ok())
        .collect()
});

static SETUP_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&SETUP, SETUP_RUN));
static ACCESS_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&ACCESS, ACCESS_RUN));

static EXEC_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&EXEC, ACCESS_RUN));
static SESSION_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&SESSIONS, ""));
static OCCASIONAL_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&OCCASIONAL, ""));
static WINDOW_RELEASES: LazyLock<Releases> = LazyLock::new(|| Releases::of(&WINDOW, ""));

/// Where each row of a table starts, and the releases that were run to make it.
struct Releases {
    starts: Vec<Version>,
    run: Vec<Version>,
}

impl Releases {
    fn of(rows: &[(&str, &str)], run: &str) -> Self {
        Self {
            starts: rows
                .iter()
                .filter_map(|(start, _)| start.parse().ok())
                .collect(),
            run: run
                .split_ascii_whitespace()
                .filter_map(|release| release.parse().ok())
                .collect(),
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
    fn around<const N: usize>(
        name: &ReleaseName,
        rows: &'static Rows<T, N>,
        releases: &'static Releases,
    ) -> Self {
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
    all.extend(
        SKILLS
            .iter()
            .filter_map(|(release, _)| release.parse().ok()),
    );
    all.sort_by(Version::compare);
    all.dedup();
    all
}

/// The lowest per-file and total limits that any release has by default.
pub fn lowest_default_limits() -> (Chars, Chars) {
    LOWEST_LIMITS.map(Chars).into()
}

pub fn built_in_runtime() -> &'static RuntimeRules {
    RUNTIMES.at(0)
}

/// By its id or an alias, in lower case.
pub fn runtime_named(id: &str) -> Option<&'static RuntimeRules> {
    (0..RUNTIME.len())
        .map(|row| RUNTIMES.at(row))
        .find(|runtime| runtime.id == id || runtime.aliases.has(id))
}

/// Those of the last release that was measured up to this one, or else of the first.
pub fn sizes_for(name: &ReleaseName) -> Option<&'static Sizes> {
    let ReleaseName::OpenClaw(version) = name else {
        return None;
    };
    Some(MEASURED.at(Releases::of(&SIZES, "").row_of(version)))
}

pub fn newest() -> ReleaseName {
    ReleaseName::OpenClaw(ERAS.at(ERA.len() - 1).from.clone())
}

impl Rules {
    pub fn named(name: &ReleaseName) -> Self {
        let (era, stand_in) = match name {
            ReleaseName::Standalone => (OWN.at(0), None),
            ReleaseName::OpenClaw(version) => {
                let started = STARTS.partition_point(|start| start.compare(version).is_le());
                let era = ERAS.at(started.saturating_sub(1));
                let is_outside =
                    started == 0 || (started == ERA.len() && !era.from.is_same_release(version));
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
            borrows_skills: name.is_other_than(&era.skills),
            borrows_access: !access.was_run,
            borrows_setup: !setup.was_run,
            next_setup: setup.between.map(|[_, next]| next),
            access_between: access.between.or(exec.between),
            predates_access: access.is_before_first,
        }
    }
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
        assert_eq!(STARTS.len(), ERA.len());
        assert!(STARTS.is_sorted_by(|a, b| a.compare(b).is_lt()));
        for name in ERA.iter().map(|(from, _)| *from).chain(["standalone"]) {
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
        fn parse_all<T: DeserializeOwned, const N: usize>(rows: &Rows<T, N>) {
            for index in 0..N {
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
    }

    #[test]
    fn the_table_has_no_section_that_the_build_passes_over() {
        let table: toml::Table = include_str!("../../assets/releases.toml").parse().unwrap();
        let mut sections: Vec<&str> = table.keys().map(String::as_str).collect();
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
            (&*SETUP_RELEASES, SETUP.len(), SETUP_RUN),
            (&*ACCESS_RELEASES, ACCESS.len(), ACCESS_RUN),
            (&*EXEC_RELEASES, EXEC.len(), ACCESS_RUN),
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
