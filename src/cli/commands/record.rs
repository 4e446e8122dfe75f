//! `record`: importing a prompt, recording real turns, or checking the prediction against one.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, help, positive};
use crate::cli::context::Context;
use crate::cli::ticker::Ticker;
use crate::engine::access::never_has;
use crate::engine::{Inspection, inspect};
use crate::host::Interruption;
use crate::load::{PortableConfig, load_for_recording};
use crate::model::{RecordError, Result, Session, Target, View};
use crate::present::text;
use crate::present::wording::{Say, label};
use crate::record::{
    Capture, Progress, Runner, TURNS_PER_SESSION, USUAL_TIME_LIMIT, import, record, verify,
};
use crate::rules::Rules;
use crate::store::store_recording;

pub const COMMAND: Command = Command::of::<Arguments>(
    "record",
    Job::Other,
    label!("overview-record"),
    label!("help-record-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[arg(long, help = help!("help-verify"))]
    verify: bool,
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "verify",
        value_hint = ValueHint::FilePath,
        help = help!("help-from"),
    )]
    from: Option<PathBuf>,
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = USUAL_TIME_LIMIT.as_secs() as usize,
        value_parser = positive,
        help = help!("help-timeout"),
    )]
    timeout: usize,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help!("help-node"))]
    node: Option<PathBuf>,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        context.refuse_past("record")?;
        if context.view.of(Session::Main) != View::default().of(Session::Main) {
            return Err(RecordError::TrialSettings.into());
        }
        let target = Target {
            ignore_recordings: true,
            ..context.target.clone()
        };
        let (mut snapshot, mut configs) = load_for_recording(&target)?;
        let session = context.view.session();
        if session != session.with_own_key() {
            return Err(RecordError::Heartbeat.into());
        }
        let has_release = Rules::of(&snapshot.setup).assembler.has_own_wording;

        if let Some(file) = &self.from {
            if !has_release {
                return Err(RecordError::NoRelease.into());
            }
            let real = inspect(&snapshot, &context.view.of(session));
            let capture = import(&target.environment.absolute(file), &real)?;
            return save(context, capture, &real, &configs[&session]);
        }

        // Only the installed release can be recorded, whichever is being inspected. A check holds the
        // inspected one to account.
        let keeps_release = self.verify && has_release;
        if !keeps_release && let Some(install) = &snapshot.release().install {
            let installed = Target {
                release: Some(install.version.to_string()),
                ..target.clone()
            };
            (snapshot, configs) = load_for_recording(&installed)?;
        }

        let is_named = context.view.session.is_some() || target.session_key.is_some();
        let mut sessions = if is_named || self.verify {
            vec![session]
        } else {
            Session::ALL.into()
        };
        // A sub-agent may have a model of its own, on another runtime.
        sessions.retain(|session| snapshot.setup.runtime(*session).is_built_in());
        if sessions.is_empty() {
            let runtime = snapshot.setup.runtime(session).id.clone();
            return Err(RecordError::OtherRuntime(runtime).into());
        }
        let turns = if self.verify {
            1
        } else {
            sessions.len() * TURNS_PER_SESSION
        };
        let mut ticker = Ticker::new(turns, context.language);
        let mut report = |progress: Progress| ticker.show(&progress);
        let time_limit = Duration::from_secs(self.timeout as u64);
        let mut runner = Runner::new(
            &snapshot.setup,
            &target.environment,
            self.node.as_deref(),
            time_limit,
            Interruption::listen(),
            &mut report,
        )?;

        if self.verify {
            let real = inspect(&snapshot, &context.view.of(session));
            let verification = verify(&mut runner, &real, &configs[&session]);
            Ticker::clear();
            let verification = verification?;
            let body = context.lines(|out| text::record::verified(out, &real, &verification));
            return Ok(Answer::new(body, []).passing(verification.differences.is_empty()));
        }
        for session in sessions {
            let real = inspect(&snapshot, &context.view.of(session));
            let capture = record(&mut runner, &real, &configs[&session]);
            Ticker::clear();
            // Each is told of at once, since the next may fail.
            context.emit(save(context, capture?, &real, &configs[&session])?)?;
        }
        Ok(Answer::new(Body::Lines(Vec::new()), []))
    }
}

fn save(
    context: &Context,
    capture: Capture,
    real: &Inspection,
    config: &PortableConfig,
) -> Result<Answer> {
    let (recording, left_out) = (capture.recording, capture.left_out);
    let schemas = recording
        .tools
        .iter()
        .filter(|tool| !never_has(real.role(), &tool.name, real.rules.access))
        .count();
    let words = left_out.iter().map(Say::english).collect();
    let path = store_recording(recording, words, real, config, &context.target.environment)?;
    let body = context.lines(|out| text::record::recorded(out, real, schemas, &path, &left_out));
    Ok(Answer::new(body, []))
}
