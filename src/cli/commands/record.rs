//! `record`: importing a prompt, recording real turns, or checking the prediction against one.

use std::time::Duration;

use crate::cli::Outcome;
use crate::cli::arguments::RecordArgs;
use crate::cli::context::Context;
use crate::cli::ticker::Ticker;
use crate::engine::access::never_has;
use crate::engine::{Inspection, inspect};
use crate::host::Interruption;
use crate::load::{PortableConfig, load_for_recording};
use crate::model::{RecordError, Result, Session, Target, View};
use crate::present::text;
use crate::present::wording::Say;
use crate::record::{Capture, Progress, Runner, TURNS_PER_SESSION, import, record, store, verify};
use crate::rules::Rules;

pub fn run(context: &Context, arguments: &RecordArgs) -> Result<Outcome> {
    context.refuse_past("record")?;
    if context.view.of(Session::Main) != View::default().of(Session::Main) {
        return Err(RecordError::TrialSettings.into());
    }
    let target = Target {
        ignore_recordings: true,
        ..context.target.clone()
    };
    let (mut snapshot, mut configs) = load_for_recording(&target)?;
    if context.view.session == Some(Session::Heartbeat) {
        return Err(RecordError::Heartbeat.into());
    }
    let has_release = Rules::of(&snapshot.setup).assembler.has_own_wording;
    let session = context.view.session();

    if let Some(file) = &arguments.from {
        if !has_release {
            return Err(RecordError::NoRelease.into());
        }
        let real = inspect(&snapshot, &context.view.of(session));
        let capture = import(&target.environment.absolute(file), &real)?;
        save(context, capture, &real, &configs[&session])?;
        return Ok(Outcome::Fine);
    }

    // Only the installed release can be recorded, whichever is being inspected. A check holds the
    // inspected one to account.
    let keeps_release = arguments.verify && has_release;
    if !keeps_release && let Some(install) = &snapshot.release().install {
        let installed = Target {
            release: Some(install.version.to_string()),
            ..target.clone()
        };
        (snapshot, configs) = load_for_recording(&installed)?;
    }

    let of_key = context
        .target
        .session_key
        .as_ref()
        .map(|_| context.view.session());
    let mut sessions = match context.view.session.or(of_key) {
        None if !arguments.verify => Session::ALL.into(),
        _ => vec![session],
    };
    // A sub-agent may have a model of its own, on another runtime.
    sessions.retain(|session| snapshot.setup.runtime(*session).is_built_in());
    if sessions.is_empty() {
        return Err(RecordError::OtherRuntime(snapshot.setup.runtime(session).id.clone()).into());
    }
    let turns = if arguments.verify {
        1
    } else {
        sessions.len() * TURNS_PER_SESSION
    };
    let mut ticker = Ticker::new(turns, context.language);
    let mut report = |progress: Progress| ticker.show(&progress);
    let time_limit = Duration::from_secs(arguments.timeout as u64);
    let mut runner = Runner::new(
        &snapshot.setup,
        &target.environment,
        arguments.node.as_deref(),
        time_limit,
        Interruption::listen(),
        &mut report,
    )?;

    if arguments.verify {
        let real = inspect(&snapshot, &context.view.of(session));
        let verification = verify(&mut runner, &real, &configs[&session]);
        Ticker::clear();
        let verification = verification?;
        context.output.styled(&text::record::verified(
            &real,
            &verification,
            context.language,
        ))?;
        return Ok(Outcome::from_check(verification.differences.is_empty()));
    }
    for session in sessions {
        let real = inspect(&snapshot, &context.view.of(session));
        let capture = record(&mut runner, &real, &configs[&session]);
        Ticker::clear();
        save(context, capture?, &real, &configs[&session])?;
    }
    Ok(Outcome::Fine)
}

fn save(
    context: &Context,
    capture: Capture,
    real: &Inspection,
    config: &PortableConfig,
) -> Result<()> {
    let schemas = capture
        .tools
        .iter()
        .filter(|tool| !never_has(real.role(), &tool.name, real.rules.access))
        .count();
    let left_out = capture.left_out.clone();
    // A recording passes these on to JSON, which is never translated.
    let stored_words = left_out.iter().map(Say::english).collect();
    let path = store(
        capture,
        stored_words,
        real,
        config,
        &context.target.environment,
    )?;
    context.output.styled(&text::record::recorded(
        real,
        schemas,
        &path,
        &left_out,
        context.language,
    ))
}
