//! `sessions`: the sessions that have really run, each beside what it would get now.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::load::{SessionDetail, load_sessions};
use crate::model::{Caveat, Result, UsageError};
use crate::present::wording::{label, msg};
use crate::present::{Tone, json, text};

pub const COMMAND: Command = Command::of::<Arguments>(
    "sessions",
    Job::Audit,
    label!("overview-sessions"),
    label!("help-sessions-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(help = help(msg!("help-one-session")))]
    key: Option<String>,
    #[arg(long, help = help(msg!("help-json")))]
    json: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        context.refuse_past("sessions")?;
        let assessment = context.assess_quietly(&context.target)?;
        let (setup, setting) = (assessment.setup(), context.typesetting());
        let sessions = load_sessions(&context.target, &assessment.snapshot);
        let mut caveats = assessment.caveats_for(Subject::Text);
        caveats.extend(sessions.unloaded.iter().cloned().map(Caveat::AgentUnloaded));
        let Some(key) = self.key else {
            let body = if self.json {
                Body::Json(json::sessions(&sessions, None))
            } else {
                Body::Lines(text::sessions::list(&sessions, setup, setting))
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
        if self.json {
            return Ok(Answer::new(
                Body::Json(json::sessions(&sessions, Some((row, &detail)))),
                caveats,
            ));
        }
        let mut lines = text::sessions::one(
            row,
            &sessions,
            Some(&detail),
            &setup.settings.time_zone.value,
            setting,
        );
        lines.extend(
            sessions
                .problems
                .iter()
                .flat_map(|problem| setting.paragraph(Tone::Warn, problem)),
        );
        Ok(Answer::new(Body::Lines(lines), caveats))
    }
}
