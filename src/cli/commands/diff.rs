//! `diff`: what the model gains and loses under another release, session, revision or config.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::diff::Diff;
use crate::analysis::findings::Advised;
use crate::analysis::{Assessment, Subject, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help};
use crate::cli::context::Context;
use crate::load::{load_agents, load_alone};
use crate::model::{Caveat, FindingId, Result, Session, Target};
use crate::present::wording::{Say, session_help};
use crate::present::wording::{label, msg};
use crate::present::{Styled, Tone, text};

pub const COMMAND: Command = Command::of::<Arguments>(
    "diff",
    Job::Explain,
    label!("overview-diff"),
    label!("help-diff-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[command(flatten)]
    against: Against,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Against {
    #[arg(long, value_name = "RELEASE", help = help(msg!("help-against-release")))]
    against_release: Option<String>,
    #[arg(
        long,
        value_parser = described(session_help),
        ignore_case = true,
        value_name = "SESSION",
        help = help(msg!("help-against-session"))
    )]
    against_session: Option<Session>,
    #[arg(long, value_name = "REV", help = help(msg!("help-against-git")))]
    against_git: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help(msg!("help-against-config")))]
    against_config: Option<PathBuf>,
}

/// One side of a difference, and what to call it.
struct Side {
    assessment: Assessment,
    name: String,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let subject = match &self.against {
            Against {
                against_config: Some(config),
                ..
            } => return against_config(context, config),
            Against {
                against_release: Some(_),
                ..
            } => Subject::TwoReleases,
            Against {
                against_session: Some(_),
                ..
            } => Subject::TwoSessions,
            _ => Subject::TwoRevisions,
        };
        let [before, after] = sides(context, &self.against)?;
        let diff = Diff::between(&before.assessment, &after.assessment);
        let lines = text::diff::diff(&diff, &before.name, &after.name, context.language);
        let caveats = [before, after].map(|side| side.assessment.caveats_for(subject));
        Ok(Answer::new(Body::Lines(lines), caveats.concat()).passing(diff.is_empty()))
    }
}

fn sides(context: &Context, against: &Against) -> Result<[Side; 2]> {
    // No turn ran under the other release or revision, so both sides are predicted.
    let target = Target {
        ignore_last_turn: against.against_session.is_none(),
        ..context.target.clone()
    };
    let here = context.assess_quietly(&target)?;
    let same_place = Target {
        workspace: Some(here.setup().workspace.clone()),
        agent: Some(here.setup().agent.id.clone()),
        ..target
    };
    let release_of = |assessment: &Assessment| assessment.snapshot.release().name.to_string();

    if let Some(release) = &against.against_release {
        let other = context.assess_quietly(&Target {
            release: Some(release.clone()),
            ..same_place
        })?;
        return Ok([here, other].map(|assessment| Side {
            name: release_of(&assessment),
            assessment,
        }));
    }
    if let Some(session) = against.against_session {
        let other = assess(&here.snapshot, &context.view.of(session));
        return Ok([here, other].map(|assessment| Side {
            name: msg!("command-session", session = assessment.session.to_string())
                .say(context.language),
            assessment,
        }));
    }
    let revision = against.against_git.clone().unwrap_or_default();
    let past = Target {
        revision: Some(revision.clone()),
        release: Some(release_of(&here)),
        ..same_place
    };
    Ok([
        Side {
            assessment: context.assess_quietly(&past)?,
            name: revision,
        },
        Side {
            assessment: here,
            name: context
                .target
                .revision
                .clone()
                .unwrap_or_else(|| msg!("diff-files-on-disk").say(context.language)),
        },
    ])
}

fn against_config(context: &Context, config: &Path) -> Result<Answer> {
    let setting = context.typesetting();
    let now = Target {
        ignore_last_turn: true,
        ..context.target.clone()
    };
    let proposed = Target {
        config: Some(config.to_owned()),
        ..now.clone()
    };
    let [here, there] = [
        context.look_at(&load_alone(&now)?),
        context.look_at(&load_alone(&proposed)?),
    ];
    let [ids_now, ids_proposed] = [&here, &there].map(|side| &side.setup().agent_ids);

    // OpenClaw runs no turn under a config that it refuses, which is the largest change of all.
    let refusals = Vec::from_iter(
        there
            .advised_findings()
            .filter(|one: &Advised| one.finding.problem.id() == FindingId::ConfigInvalid),
    );
    let mut blocks = vec![text::check::findings(
        refusals.iter(),
        there.setup(),
        &now.environment.cwd,
        setting,
    )];
    let (kept, removed): (Vec<&String>, Vec<_>) =
        ids_now.iter().partition(|id| ids_proposed.contains(id));
    let added = ids_proposed
        .iter()
        .filter(|id| !ids_now.contains(id))
        .map(|agent| msg!("diff-agent-added", agent));
    let notes = removed
        .iter()
        .map(|agent| msg!("diff-agent-removed", agent))
        .chain(added);
    blocks.extend(notes.map(|note| setting.paragraph(Tone::Warn, &note)));

    let (mut caveats, mut objections) = (Vec::new(), Vec::new());
    let [before, after] =
        [&now, &proposed].map(|target| load_agents(target, None, kept.iter().copied()));
    for (agent, sides) in kept.iter().zip(before.zip(after)) {
        let sides = match sides {
            (Ok(before), Ok(after)) => [before, after],
            (Err(before), Err(after)) if before == after && after.absent_workspace().is_some() => {
                caveats.push(Caveat::AgentUnloaded(after));
                continue;
            }
            (_, Err(cause)) | (Err(cause), _) => {
                objections.push(Caveat::AgentUnloaded(cause));
                continue;
            }
        };
        for session in Session::ALL {
            let [before, after] = sides
                .each_ref()
                .map(|side| assess(side, &context.view.of(session)));
            let diff = Diff::between(&before, &after);
            if !diff.is_empty() {
                let name = msg!("diff-session-of", agent, session = session.to_string())
                    .say(context.language);
                blocks.push(text::diff::diff(
                    &diff,
                    &name,
                    &config.display().to_string(),
                    context.language,
                ));
            }
        }
    }
    let is_same = blocks.iter().all(Vec::is_empty) && objections.is_empty();
    let scope = if is_same {
        msg!("diff-config-same")
    } else {
        msg!("diff-config-scope")
    };
    blocks.push(setting.paragraph(Tone::Dim, &scope));
    Ok(Answer::new(Body::Lines(Styled::spaced(blocks)), caveats)
        .passing(is_same)
        .unless(objections))
}
