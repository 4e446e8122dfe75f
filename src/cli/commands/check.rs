//! `check`.

use indexmap::IndexSet;

use crate::cli::Outcome;
use crate::cli::arguments::CheckFormat;
use crate::cli::context::Context;
use crate::cli::output::complain;
use crate::host::repository_root;
use crate::model::{Result, Severity, Target};
use crate::present::wording::{CommandText, Language};
use crate::present::{WordedFinding, json, text};

pub fn run(
    context: &Context,
    format: CheckFormat,
    is_strict: bool,
    all_agents: bool,
) -> Result<Outcome> {
    let target = Target {
        skip_tree: true,
        ..context.target.clone()
    };
    let language = match format {
        CheckFormat::Json => Language::English,
        CheckFormat::Text | CheckFormat::Github => context.language,
    };
    let first = context.inspect_other(&target)?;
    let setup = first.setup();
    let mut findings = WordedFinding::all_of(&first, language);
    let mut agents = 1;
    let mut is_complete = true;
    if all_agents {
        // Agents share a config, and may share a workspace.
        let mut distinct: IndexSet<WordedFinding> = findings.into_iter().collect();
        for id in setup.agent_ids.iter().filter(|id| **id != setup.agent.id) {
            match context.inspect_other(&target.for_agent(id)) {
                Err(cause) if cause.is_no_workspace() => {
                    is_complete = false;
                    complain(
                        &CommandText::AgentNotChecked { id, cause: &cause },
                        context.language,
                    );
                }
                inspection => {
                    distinct.extend(WordedFinding::all_of(&inspection?, language));
                    agents += 1;
                }
            }
        }
        findings = distinct.into_iter().collect();
    }

    let cwd = if context.is_demo() {
        &setup.workspace
    } else {
        &target.environment.cwd
    };
    match format {
        CheckFormat::Json => context.output.line(&json::findings(&findings))?,
        CheckFormat::Github => {
            // GitHub takes a path from the root of the repository, whatever the step's own folder.
            let root = repository_root(cwd).unwrap_or(cwd);
            let annotations: String = findings
                .iter()
                .map(|finding| text::check::annotation(finding, root))
                .collect();
            context.output.bytes(annotations.as_bytes())?;
        }
        CheckFormat::Text => context.output.styled(&text::check::check(
            &findings, &first, agents, cwd, language,
        ))?,
    }

    let mildest_failure = if is_strict {
        Severity::Warning
    } else {
        Severity::Error
    };
    let fails = findings
        .iter()
        .any(|finding| finding.severity <= mildest_failure);
    Ok(Outcome::from_check(!fails && (is_complete || !is_strict)))
}
