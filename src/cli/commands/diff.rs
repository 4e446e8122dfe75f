//! `diff`: what the model gains and loses under another release, session, revision or config.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::audit::{Owners, chat_changes};
use crate::analysis::diff::Diff;
use crate::analysis::findings::{Advised, unaccepted};
use crate::analysis::{Assessment, Subject, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help};
use crate::cli::context::Context;
use crate::load::{load_agents, load_alone, load_any};
use crate::model::{Caveat, FindingId, Result, Session, Target, Topic};
use crate::present::wording::{Message, Say, label, msg, session_help};
use crate::present::{Tone, text};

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
    #[arg(long, value_name = "RELEASE", help = help!("help-against-release"))]
    against_release: Option<String>,
    #[arg(long, value_name = "SESSION", value_parser = described(session_help), help = help!("help-against-session"))]
    against_session: Option<Session>,
    #[arg(long, value_name = "REV", help = help!("help-against-git"))]
    against_git: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help!("help-against-config"))]
    against_config: Option<PathBuf>,
}

/// One side of a difference, and what to call it.
type Side = (Message, Assessment);

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let against = &self.against;
        if let Some(config) = &against.against_config {
            return against_config(context, config);
        }
        let subject = match (&against.against_release, against.against_session) {
            (Some(_), _) => Subject::TwoReleases,
            (_, Some(_)) => Subject::TwoSessions,
            _ => Subject::TwoRevisions,
        };
        let [(first_name, before), (second_name, after)] = sides(context, against)?;
        let diff = Diff::between(&before, &after);
        let body = context.lines(|out| text::diff::diff(out, &diff, first_name, second_name));
        let caveats = [before, after].map(|side| side.caveats_for(subject));
        Ok(Answer::new(body, caveats.concat()).passing(diff.is_empty()))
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
        return Ok([here, other].map(|side| (release_of(&side).message(), side)));
    }
    if let Some(session) = against.against_session {
        let other = assess(&here.snapshot, &context.view.of(session));
        let name = |side: &Assessment| msg!("command-session", session = side.session.to_string());
        return Ok([here, other].map(|side| (name(&side), side)));
    }
    let past = context.assess_quietly(&Target {
        revision: against.against_git.clone(),
        release: Some(release_of(&here)),
        ..same_place
    })?;
    let name = context.target.revision.as_ref().map(Say::message);
    let name = name.unwrap_or(msg!("diff-files-on-disk"));
    Ok([(against.against_git.message(), past), (name, here)])
}

fn against_config(context: &Context, config: &Path) -> Result<Answer> {
    let now = Target {
        ignore_last_turn: true,
        ..context.target.clone()
    };
    let proposed = Target {
        config: Some(config.to_owned()),
        ..now.clone()
    };
    let [here, there] = [
        context.look_at(&load_any(&now, load_alone)?),
        context.look_at(&load_any(&proposed, load_alone)?),
    ];
    let [ids_now, ids_proposed] = [&here, &there].map(|side| &side.setup().agent_ids);

    // OpenClaw runs no turn under a config that it refuses, which is the largest change of all.
    let is_refusal = |one: &Advised| one.finding.problem.id() == FindingId::ConfigInvalid;
    let refusals = Vec::from_iter(there.advised_findings().filter(is_refusal));
    let (kept, removed): (Vec<&String>, Vec<_>) =
        ids_now.iter().partition(|id| ids_proposed.contains(id));
    let added = Vec::from_iter(ids_proposed.iter().filter(|id| !ids_now.contains(id)));

    let (mut caveats, mut objections, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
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
        // What the workspace at hand accepts holds for every agent, as it does for its `[[forbid]]` rules.
        for side in &sides {
            let open =
                Vec::from_iter(unaccepted(&side.setup, here.setup()).map(|setting| &setting.key));
            for caveat in &side.caveats {
                if let Caveat::SettingsUnread(_, keys) = caveat
                    && caveat.objects_to(&[Topic::Tools])
                    && keys.iter().any(|key| open.contains(&key))
                {
                    objections.push(caveat.clone());
                }
            }
        }
        pairs.push((agent, sides));
    }
    let owners = [0, 1].map(|side| Owners::of(pairs.iter().map(|(_, sides)| &sides[side].setup)));
    let mut diffs = Vec::new();
    for (agent, sides) in &pairs {
        let changes = chat_changes(sides.each_ref(), &owners, &context.view);
        diffs.extend(changes.into_iter().map(|change| (agent, change)));
    }
    let is_same = refusals.len() + removed.len() + added.len() + diffs.len() == 0;
    let lines = context.sheet(|out| {
        let refusals = refusals.iter().map(|one| (one, there.setup()));
        text::check::findings(out, refusals, &now.environment.cwd);
        for agent in removed {
            out.gap().say(Tone::Warn, msg!("diff-agent-removed", agent));
        }
        for agent in added {
            out.gap().say(Tone::Warn, msg!("diff-agent-added", agent));
        }
        for (agent, change) in diffs {
            text::diff::chat_change(out.gap(), agent, &change);
        }
        if is_same && objections.is_empty() {
            out.gap().say(Tone::Dim, msg!("diff-config-same"));
        }
    });
    let answer = Answer::new(Body::Lines(lines), caveats);
    Ok(answer.passing(is_same).unless(objections))
}
