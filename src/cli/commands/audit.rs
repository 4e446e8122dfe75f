//! `audit`: what each kind of session gets, and can get at.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::audit::{Assertion, Audit, turns_by_chat};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help, phrase};
use crate::cli::context::Context;
use crate::engine::access::Commands;
use crate::load::{load, load_all_agents, load_any, markdown_holding, search_chats};
use crate::model::{Result, Session};
use crate::present::wording::{label, msg, session_help};
use crate::present::{Tone, json, text};
use crate::text::Phrase;

pub const COMMAND: Command = Command::of::<Arguments>(
    "audit",
    Job::Audit,
    label!("overview-audit"),
    label!("help-audit-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = phrase, help = help!("help-find"))]
    find: Option<Phrase>,
    #[arg(long, value_name = "SESSION", requires = "find", value_parser = described(session_help), help = help!("help-not-in"))]
    not_in: Vec<Session>,
    #[arg(long, conflicts_with_all = ["find", "all"], help = help!("help-audit-all-agents"))]
    all_agents: bool,
    #[arg(long, help = help!("help-all-rows"))]
    all: bool,
    #[arg(long, help = help!("help-json"))]
    json: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        if self.all_agents {
            context.refuse_past("--all-agents")?;
            let all = load_all_agents(&context.target, &load_any(&context.target, load)?);
            let body = if self.json {
                Body::Json(json::all_agents(&all))
            } else {
                Body::Paragraphs(context.sheet(|out| text::all_agents::all_agents(out, &all)))
            };
            return Ok(Answer::new(body, all.caveats));
        }
        let snapshot = load(&context.target)?;
        let view = context.view.as_asked_in(&snapshot.setup);
        let audit = Audit::of(&snapshot, &view);
        if let Some(sought) = &self.find {
            return self.search(sought, &audit, context);
        }
        let body = if self.json {
            Body::Json(json::audit(&audit))
        } else {
            let session = match view.session {
                None => Session::Subagent,
                Some(Session::Heartbeat) => Session::Main,
                Some(asked) => asked,
            };
            Body::Paragraphs(context.sheet(|out| {
                text::audit::audit(out, &audit, session, self.all);
                if self.all {
                    let classes = turns_by_chat(&snapshot, &view.of(view.session()));
                    let turns = classes.iter().map(|class| &class.turn);
                    if let Some(freest) =
                        turns.min_by_key(|turn| Commands::of(&turn.snapshot, turn.role()))
                    {
                        text::audit::details(out, &audit, freest);
                    }
                }
            }))
        };
        Ok(Answer::new(body, audit.caveats()))
    }
}

impl Arguments {
    fn search(&self, sought: &Phrase, audit: &Audit, context: &Context) -> Result<Answer> {
        let main = audit.main();
        let others = markdown_holding(sought, &main.snapshot)?;
        let mut found = audit.find(sought, &others, &search_chats(main.setup(), sought));
        let mut assertions = Vec::new();
        for session in &self.not_in {
            let mut assertion = audit.assert_absent(sought, *session);
            if assertion.breach.is_none() {
                let more = context.objections(main, audit.unseen(&others), |other| {
                    Ok(Audit::of(&other.snapshot, &main.view)
                        .assert_absent(sought, *session)
                        .holds())
                })?;
                assertion.objections.extend(more);
            }
            let caveats = assertion.caveats.iter().chain(&assertion.objections);
            found.caveats.extend(caveats.cloned());
            assertions.push(assertion);
        }
        let answer = if self.json {
            let fields = json::matches(&found, &assertions);
            Answer::new(Body::Json(fields), found.caveats)
        } else {
            let lines = context.sheet(|out| text::audit::matches(out, &sought.typed, &found));
            // The rows above have no place for other people's direct chats.
            let is_unasked =
                main.session != Session::Direct && !self.not_in.contains(&Session::Direct);
            let guest =
                is_unasked.then(|| audit.assert_absent(sought, Session::Direct).breach?.chat);
            let closing = context.sheet(|out| {
                if let Some(chat) = guest.flatten() {
                    out.say(Tone::Warn, msg!("audit-guest-is-sent", chat));
                }
                for assertion in &assertions {
                    out.push(text::audit::assertion(assertion, out.language));
                }
                if main.setup().agent_ids.len() > 1 {
                    let agent = &main.setup().agent.id;
                    out.say(Tone::Dim, msg!("all-agents-only-one", agent));
                }
            });
            Answer::new(Body::Lines(lines), found.caveats).closing(closing)
        };
        Ok(answer.passing(assertions.iter().all(Assertion::holds)))
    }
}
