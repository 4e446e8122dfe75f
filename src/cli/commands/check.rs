//! `check`: the findings, as a gate for scripts.

use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::{Command, Job, Run};
use crate::analysis::audit::ForbidCheck;
use crate::analysis::findings::Problem;
use crate::analysis::{Assessment, Checkup};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help};
use crate::cli::context::Context;
use crate::host::repository_root;
use crate::load::{load_agents, load_alone, load_any, other_markdown};
use crate::model::{FindingId, Result, Snapshot};
use crate::present::wording::{Language, Message, label};
use crate::present::{Tone, WordedFinding, json, text};

pub const COMMAND: Command = Command::of::<Arguments>(
    "check",
    Job::Fix,
    label!("overview-check"),
    label!("help-check-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[arg(long, value_enum, default_value = "text", help = help!("help-format"))]
    format: Format,
    #[arg(long, help = help!("help-strict"))]
    strict: bool,
    #[arg(long, help = help!("help-all-agents"))]
    all_agents: bool,
    #[arg(long, value_name = "ID", value_parser = described::<FindingId>(|_| Message::text("")), hide_possible_values = true, help = help!("help-only"))]
    only: Vec<FindingId>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Github,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let first = context.look_at(&if self.all_agents {
            load_any(&context.target, load_alone)?
        } else {
            load_alone(&context.target)?
        });
        let checkup = self.checkup(&first, context)?;
        let (setup, tokens) = (first.setup(), context.tokens(&first));
        let cwd = if context.target.is_demo {
            &setup.workspace
        } else {
            &context.target.environment.cwd
        };
        let worded = |language| {
            let word = |(one, setup)| WordedFinding::of(one, setup, language);
            Vec::from_iter(checkup.findings().map(word))
        };
        let mut closing = Vec::new();
        let body = match self.format {
            Format::Json => {
                let findings = worded(Language::English);
                Body::Json(json::check(&first, &findings, tokens.as_ref()))
            }
            Format::Github => {
                // GitHub takes a path from the root of the repository, whatever the step's own folder.
                let root = repository_root(cwd).unwrap_or(cwd);
                let annotation = |finding: &_| text::check::annotation(finding, root);
                Body::Annotations(worded(context.language).iter().map(annotation).collect())
            }
            Format::Text => {
                closing.push(text::check::tally(
                    &checkup,
                    &first,
                    self.all_agents,
                    context.language,
                ));
                context.lines(|out| {
                    tokens.iter().for_each(|count| out.say(Tone::Plain, count));
                    text::check::findings(out, checkup.findings(), cwd);
                })
            }
        };
        let passes = checkup.passes();
        Ok(Answer::new(body, checkup.caveats)
            .closing(closing)
            .passing(passes))
    }
}

impl Arguments {
    fn checkup(&self, first: &Assessment, context: &Context) -> Result<Checkup<'_>> {
        let setup = first.setup();
        let has_rules = |agent: &Snapshot| !agent.settings().preferences.forbidden.is_empty();
        let mut checkup = Checkup::new(&self.only, self.strict);
        checkup.add_agent(first);
        // A `[[forbid]]` rule may be about any agent, so the others are read even where they are not checked.
        let needs_others = self.all_agents || has_rules(&first.snapshot);
        let others = setup
            .agent_ids
            .iter()
            .filter(|id| needs_others && **id != setup.agent.id);
        let mut agents: Vec<Arc<Snapshot>> = vec![first.snapshot.clone()];
        for agent in load_agents(&context.target, None, others) {
            match agent {
                Ok(snapshot) => {
                    if self.all_agents {
                        checkup.add_agent(&context.look_at(&snapshot));
                    }
                    agents.push(snapshot);
                }
                Err(cause) if self.all_agents => {
                    checkup.add(Problem::unloaded(cause, setup), &first.snapshot)
                }
                Err(_) => {}
            }
        }
        let mut forbid = ForbidCheck::new(&agents);
        let checked = &agents[..checkup.agents];
        for owner in checked.iter().filter(|agent| has_rules(agent)) {
            for finding in forbid.findings(owner, &other_markdown(owner)?) {
                checkup.add(finding, owner);
            }
        }
        if let Some(newest) = context.under_newest(first)? {
            checkup.add_newest(&newest);
        }
        Ok(checkup)
    }
}
