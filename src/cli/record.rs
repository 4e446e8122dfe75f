//! The `record` command: progress, Ctrl-C, and what it says at the end.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::Outcome;
use super::arguments::RecordArgs;
use super::context::Context;
use crate::engine::inspection::{Inspection, inspect};
use crate::load::{Target, load};
use crate::model::error::{Result, fail};
use crate::model::view::{Session, View};
use crate::present::{Styled, Tone};
use crate::record::{self, Progress, Recording, Runner};
use crate::text::count;

#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM];

pub fn record(context: &Context, arguments: &RecordArgs) -> Result<Outcome> {
    if context.view.of(Session::Main) != View::default().of(Session::Main) {
        fail!("record runs OpenClaw with its real settings; leave out --light and trial limits");
    }
    let target = Target { ignore_recordings: true, ..context.target.clone() };
    let mut snapshot = load(&target)?;
    if let Some(file) = &arguments.from {
        if snapshot.rules.is_standalone() {
            fail!(
                "a recording belongs to an OpenClaw release, and none is known here; give --release, or pin one in clawscope.toml"
            );
        }
        let real = inspect(&snapshot, &context.view.of(context.view.session()));
        return save(context, &real, &record::import(&target.environment.absolute(file), &real)?)
            .map(|()| Outcome::Fine);
    }
    // Only the installed release can be recorded, whichever is being inspected. A check holds that one to account.
    if let Some(install) = snapshot.install.clone().filter(|_| !arguments.verify || snapshot.rules.is_standalone()) {
        snapshot = load(&Target { release: Some(install.version.to_string()), ..target.clone() })?;
    }
    let sessions = if arguments.verify { vec![context.view.session()] } else { record::sessions(context.view.session) };
    let mut ticker =
        Ticker { turns: if arguments.verify { 1 } else { sessions.len() * record::TURNS_PER_SESSION }, last: None };
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register(*signal, interrupted.clone()).ok();
    }
    let (time_limit, mut report) =
        (Duration::from_secs(arguments.timeout as u64), |progress: Progress| ticker.show(&progress));
    let mut runner =
        Runner::new(&snapshot, &target.environment, arguments.node.as_deref(), time_limit, interrupted, &mut report)?;
    for session in sessions {
        let real = inspect(&snapshot, &context.view.of(session));
        if arguments.verify {
            return verify(context, &mut runner, &real);
        }
        let recording = record::record(&mut runner, &real);
        Ticker::clear();
        save(context, &real, &recording?)?;
    }
    Ok(Outcome::Fine)
}

fn save(context: &Context, real: &Inspection, recording: &Recording) -> Result<()> {
    let path = recording.save(&real.snapshot, &context.target.environment)?;
    let (session, release, path) =
        (real.session, &real.snapshot.release.name, real.snapshot.setup.places.abbreviate(&path));
    let done = format!(
        "Recorded session {session} of {release}, with {}, in {path}",
        count(recording.tools.len(), "tool schema")
    );
    context.output.styled(&[
        Styled::new(Tone::Plain, done),
        Styled::new(Tone::Dim, format!("  {}", recording.left_out.join(" "))),
    ])
}

fn verify(context: &Context, runner: &mut Runner, real: &Inspection) -> Result<Outcome> {
    let verification = record::verify(runner, real);
    Ticker::clear();
    let (verification, snapshot) = (verification?, &real.snapshot);
    let installed = snapshot.install.as_ref().map(|install| install.version.to_string()).unwrap_or_default();
    let extras = if snapshot.extra_patterns.is_some() {
        "; extra files are left out, since their hook does not run in such a turn"
    } else {
        ""
    };
    let mut lines: Vec<Styled> = (verification.differences.iter())
        .map(|(is_real, line)| {
            if *is_real { Styled::new(Tone::Good, "+ ") } else { Styled::new(Tone::Bad, "- ") }.and(Tone::Plain, line)
        })
        .collect();
    let (files, skills) = (count(verification.files, "file"), count(verification.skills, "skill"));
    lines.push(match verification.differences.len() {
        0 => Styled::new(Tone::Good, "ok").and(
            Tone::Plain,
            format!(
                ": OpenClaw {installed} agrees with the prediction for session {}: {files}, {skills}{extras}",
                real.session
            ),
        ),
        differing => Styled::new(Tone::Bad, "differs").and(
            Tone::Plain,
            format!(
                ": {} between the prediction for {} (-) and OpenClaw {installed} (+){extras}",
                count(differing, "line"),
                snapshot.release.name
            ),
        ),
    });
    context.output.styled(&lines)?;
    Ok(Outcome::from_check(verification.differences.is_empty()))
}

/// One line that counts the seconds on a terminal, and a line a turn elsewhere.
struct Ticker {
    turns: usize,
    last: Option<(usize, u64)>,
}

impl Ticker {
    fn show(&mut self, progress: &Progress) {
        let is_live = std::io::stderr().is_terminal();
        let now = (progress.turn, if is_live { progress.elapsed.as_secs() } else { 0 });
        if self.last.replace(now) != Some(now) {
            let line = format!("Running OpenClaw, turn {} of {} ({})", progress.turn, self.turns, progress.label);
            Self::clear();
            write!(
                std::io::stderr(),
                "{line}{}",
                if is_live { format!(": {} s, Ctrl-C stops", now.1) } else { "\n".into() }
            )
            .ok();
        }
    }

    fn clear() {
        if std::io::stderr().is_terminal() {
            crossterm::execute!(
                std::io::stderr(),
                crossterm::cursor::MoveToColumn(0),
                crossterm::terminal::Clear(crossterm::terminal::ClearType::CurrentLine)
            )
            .ok();
        }
    }
}
