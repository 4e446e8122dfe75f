//! `audit`.

use crate::analysis::audit::{Assertion, Audit};
use crate::cli::Outcome;
use crate::cli::arguments::AuditArgs;
use crate::cli::context::Context;
use crate::engine::inspect;
use crate::load::{load, load_all_agents, other_markdown, search_chats};
use crate::model::Result;
use crate::present::text::audit::Rows;
use crate::present::wording::msg;
use crate::present::{Tone, json, text};

pub fn run(context: &Context, arguments: &AuditArgs) -> Result<Outcome> {
    let snapshot = load(&context.target)?;
    if arguments.all_agents {
        context.refuse_past("--all-agents")?;
        let all = load_all_agents(&context.target, &snapshot);
        if arguments.json {
            context.output.line(&json::all_agents(&all))?;
        } else {
            context
                .output
                .styled(&text::all_agents::all_agents(&all, context.typesetting()))?;
        }
        return Ok(Outcome::Fine);
    }
    let view = context.view.as_asked_in(&snapshot.setup);
    let audit = Audit::of(&snapshot, &view);
    if let Some(sought) = &arguments.find {
        return find(context, &audit, sought, arguments);
    }
    if arguments.json {
        context.output.line(&json::audit(&audit))?;
    } else {
        let chosen = inspect(&snapshot, &view.of(view.session()));
        let rows = if arguments.all {
            Rows::All
        } else {
            Rows::Differing
        };
        context.output.styled(&text::audit::audit(
            &audit,
            &chosen,
            rows,
            context.typesetting(),
        ))?;
    }
    Ok(Outcome::Fine)
}

fn find(context: &Context, audit: &Audit, sought: &str, arguments: &AuditArgs) -> Result<Outcome> {
    let others = other_markdown(&audit.main().snapshot)?;
    let mut found = audit.find(sought, &others, &search_chats(audit.main().setup(), sought));
    let mut assertions = Vec::new();
    for session in &arguments.not_in {
        let mut assertion = audit.assert_absent(sought, *session);
        if assertion.breach.is_none() {
            assertion.objections =
                context.objections(audit.main(), audit.unseen(&others), |other| {
                    let audit = Audit::of(&other.snapshot, &audit.main().view);
                    Ok(audit.assert_absent(sought, *session).holds())
                })?;
        }
        assertions.push(assertion);
    }
    for doubt in assertions
        .iter()
        .flat_map(|assertion| assertion.doubts.iter().chain(&assertion.objections))
    {
        if !found.doubts.contains(doubt) {
            found.doubts.push(doubt.clone());
        }
    }
    if arguments.json {
        context.output.line(&json::matches(&found, &assertions))?;
    } else {
        let mut lines = text::audit::matches(sought, &found, context.language);
        lines.extend(
            assertions
                .iter()
                .map(|assertion| text::audit::assertion(assertion, context.language)),
        );
        let setup = audit.main().setup();
        if setup.agent_ids.len() > 1 {
            let hint = msg!("all-agents-only-one", agent = setup.agent.id);
            lines.extend(context.typesetting().paragraph(Tone::Dim, &hint));
        }
        context.output.styled(&lines)?;
    }
    Ok(Outcome::from_check(assertions.iter().all(Assertion::holds)))
}
