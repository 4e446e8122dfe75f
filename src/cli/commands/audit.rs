//! `audit`.

use crate::analysis::audit::Audit;
use crate::cli::Outcome;
use crate::cli::arguments::AuditArgs;
use crate::cli::context::Context;
use crate::engine::inspect;
use crate::load::{load, other_markdown};
use crate::model::Result;
use crate::present::text::audit::Rows;
use crate::present::{json, text};

pub fn run(context: &Context, arguments: &AuditArgs) -> Result<Outcome> {
    let snapshot = load(&context.target)?;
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
    let mut found = audit.find(sought, &other_markdown(audit.main().snapshot.workspace()));
    let assertions: Vec<_> = arguments
        .not_in
        .iter()
        .map(|session| audit.assert_absent(sought, *session))
        .collect();
    for doubt in assertions.iter().flat_map(|assertion| &assertion.doubts) {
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
        context.output.styled(&lines)?;
    }
    Ok(Outcome::from_check(
        assertions
            .iter()
            .all(|assertion| assertion.breach.is_none()),
    ))
}
