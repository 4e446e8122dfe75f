//! `sessions`: the sessions that have really run, each beside what it would get now.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::load::{SessionDetail, load, load_any, load_sessions};
use crate::model::{Caveat, Result, UsageError};
use crate::present::wording::label;
use crate::present::{json, text};

pub const COMMAND: Command = Command::of::<Arguments>(
    "sessions",
    Job::Audit,
    label!("overview-sessions"),
    label!("help-sessions-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(help = help!("help-one-session"))]
    key: Option<String>,
    #[arg(long, help = help!("help-json"))]
    json: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        context.refuse_past("sessions")?;
        let assessment = context.look_at(&load_any(&context.target, load)?);
        let setup = assessment.setup();
        let sessions = load_sessions(&context.target, &assessment.snapshot);
        let mut caveats = assessment.caveats_for(Subject::Text);
        caveats.extend(sessions.unloaded.iter().cloned().map(Caveat::AgentUnloaded));
        let Some(key) = self.key else {
            let body = if self.json {
                Body::Json(json::sessions(&sessions, None))
            } else {
                context.lines(|out| text::sessions::list(out, &sessions, setup))
            };
            return Ok(Answer::new(body, caveats));
        };

        let rows = sessions.named(&key);
        let [row] = rows[..] else {
            let matches = rows.iter().map(|row| row.stored.key.clone()).collect();
            return Err(UsageError::NotOneSession { key, matches }.into());
        };
        let detail =
            SessionDetail::of(&row.stored, &setup.places.state, sessions.snapshot_for(row));
        let body = if self.json {
            Body::Json(json::sessions(&sessions, Some((row, &detail))))
        } else {
            let zone = &setup.settings.time_zone.value;
            context.lines(|out| {
                text::sessions::one(out, row, &sessions, Some(&detail), zone);
                text::sessions::problems(out, &sessions.problems);
            })
        };
        Ok(Answer::new(body, caveats))
    }
}
