//! The made-up workspaces that a recording is made on, so that it never holds the user's files.

use serde_json::json;

use super::scratch_home::ScratchHome;
use crate::engine::Inspection;
use crate::engine::skills::{Catalog, CatalogEntry, CatalogLimits, version_of};
use crate::model::{CatalogDetail, CatalogForm, Result, Session};
use crate::rules::{AGENTS, BOOTSTRAP, HEARTBEAT, IDENTITY, MEMORY, SOUL, TOOLS, USER};
use crate::text::Chars;

const FILE_LIMIT: usize = 2000;
const SKILLS: usize = 13;
const FEWER_SKILLS: usize = 11;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Probe {
    /// Every file, one of them cut, on a first run.
    Everything,
    CutOnly,
    FirstRunOnly,
}

impl Probe {
    pub const ALL: [Self; 3] = [Self::Everything, Self::CutOnly, Self::FirstRunOnly];

    pub fn lay_out(
        self,
        copy: &mut ScratchHome,
        skills: Option<CatalogLimits>,
        session: Session,
    ) -> Result<()> {
        let text = |name: &str| format!("Probe text for {name} in {session}.");
        let long = "Probe line.\n".repeat(if self == Self::FirstRunOnly {
            0
        } else {
            FILE_LIMIT / 4
        });
        copy.write(AGENTS, &(long + &text(AGENTS)))?;
        for name in [SOUL, USER, MEMORY] {
            // An absent SOUL.md would leave a marker, which counts as printed. An empty one leaves
            // nothing.
            let text = if self == Self::Everything {
                text(name)
            } else {
                String::new()
            };
            copy.write(name, &text)?;
        }
        for name in [TOOLS, IDENTITY, HEARTBEAT] {
            copy.write(name, &text(name))?;
        }
        if self != Self::CutOnly {
            copy.write(BOOTSTRAP, &text(BOOTSTRAP))?;
        }
        for name in skill_names() {
            copy.write(
                format!("skills/{name}/SKILL.md"),
                &format!("---\nname: {name}\ndescription: {}\n---\n", description()),
            )?;
        }
        copy.config["agents"]["defaults"]["bootstrapMaxChars"] = FILE_LIMIT.into();
        copy.agent()["skills"] = skill_names().into();
        if let Some(limits) = skills {
            copy.config["skills"] = json!({"limits": {
                "maxSkillsPromptChars": limits.budget,
                "maxSkillsInPrompt": limits.most_skills,
            }});
        }
        Ok(())
    }
}

fn skill_names() -> Vec<String> {
    (0..SKILLS)
        .map(|number| format!("probe-{number:02}"))
        .collect()
}

fn description() -> String {
    "Probe words. ".repeat(30).trim_end().to_owned()
}

/// Limits that put the probe skills into each form of catalog, the likeliest first. Sessions start
/// at different forms, so that between them they see all.
pub fn skill_forms(real: &Inspection) -> Vec<CatalogLimits> {
    let names = skill_names();
    let description = description();
    // Every version has the same length, so the form comes out right without the files.
    let version = version_of("");
    let entry = |name| CatalogEntry {
        name,
        description: &description,
        location: format!("~/.openclaw/workspace/skills/{name}/SKILL.md"),
        version: &version,
    };
    let entries: Vec<CatalogEntry> = names.iter().map(String::as_str).map(entry).collect();
    let limits_for = |form: CatalogForm| {
        let most_skills = if form.leaves_some_out {
            FEWER_SKILLS
        } else {
            SKILLS
        };
        let tried = (10..120).map(|step| CatalogLimits {
            budget: Chars(step * 100),
            most_skills,
            context_tokens: usize::MAX,
        });
        let giving: Vec<_> = tried
            .filter(|limits| Catalog::fit(&entries, *limits, real.rules.skills).form == form)
            .collect();
        giving.get(giving.len() / 2).copied()
    };
    let form = |detail, leaves_some_out| CatalogForm {
        detail,
        leaves_some_out,
    };
    let mut likely = vec![
        form(CatalogDetail::Shortened, false),
        form(CatalogDetail::Names, true),
        form(CatalogDetail::Names, false),
        form(CatalogDetail::Shortened, true),
        form(CatalogDetail::Full, true),
    ];
    likely.rotate_left(
        Session::ALL
            .iter()
            .position(|session| *session == real.session)
            .unwrap_or(0),
    );
    let mut forms = vec![form(CatalogDetail::Full, false)];
    for next in std::iter::once(real.skills.catalog.form).chain(likely) {
        if !forms.contains(&next) {
            forms.push(next);
        }
    }
    forms.into_iter().filter_map(limits_for).collect()
}
