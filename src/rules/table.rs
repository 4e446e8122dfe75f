//! Looking a release up in the table.

use std::sync::{LazyLock, OnceLock};

use serde::de::DeserializeOwned;

use super::assembler::Assembler;
use super::{AccessRules, Era, Rules, SetupRules, SkillRules};
use crate::model::{ReleaseName, Version};

include!(concat!(env!("OUT_DIR"), "/releases.rs"));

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
static STARTS: LazyLock<Vec<Version>> = LazyLock::new(|| {
    ERA.iter()
        .filter_map(|(from, _)| from.parse().ok())
        .collect()
});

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
        Self {
            assembler: ASSEMBLERS.named(&era.assembler),
            era,
            setup: SETUPS.named(&era.setup),
            skills: SKILL_RULES.named(&era.skills),
            access: ACCESS_RULES.named(&era.access),
            stand_in,
            borrows_skills: name.is_other_than(&era.skills),
            borrows_access: name.is_other_than(&era.access),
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
                setup,
                skills,
                access,
                ..
            } = rules(name);
            assert_eq!(
                [&era.setup, &era.skills, &era.access],
                [&setup.release, &skills.release, &access.release]
            );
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
                "setup",
                "skills",
                "standalone"
            ]
        );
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
