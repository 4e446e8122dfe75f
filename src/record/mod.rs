//! OpenClaw's own wording, taken from the user's install: running it harmlessly, and keeping the frame of its prompt.

mod carried;
mod child;
mod endpoint;
mod frame;
mod learn;
mod probes;
mod request;
mod runner;
mod scratch_home;
mod split;
mod store;
mod verify;

use std::path::Path;

pub use carried::foreign_runtime;
pub use frame::{Condition, Part};
pub use runner::{Progress, Runner};
pub use store::{Recording, Recordings};
pub use verify::verify;

use crate::engine::inspection::{Inspection, inspect};
use crate::load::Disk;
use crate::model::error::{Error, Result};
use crate::model::view::{Session, View};
use probes::Probe;
use request::Request;
use scratch_home::ScratchHome;

#[cfg(any(test, fuzzing))]
pub use split::{Expectations, split};

pub const TURNS_PER_SESSION: usize = Probe::ALL.len();
const LEFT_OUT: &str = "It was made without channels, MCP servers, hooks, added plugins or credentials, so their text and tools are not in it.";
const IMPORT_LIMIT: &str = "It was imported, so the lines that come and go with the files stay as they were.";

/// Runs OpenClaw on probe files, and learns from the differences which lines come and go.
pub fn record(runner: &mut Runner, real: &Inspection) -> Result<Recording> {
    let (snapshot, session) = (&real.snapshot, real.session);
    let mut forms = probes::skill_forms(real);
    let (mut frames, mut tools, mut left_out) = (Vec::new(), Vec::new(), vec![LEFT_OUT.to_owned()]);
    for probe in Probe::ALL {
        let mut copy = ScratchHome::new(runner, snapshot, session)?;
        probe.lay_out(&mut copy, forms.next(), session)?;
        let predicted = inspect(&copy.load(runner)?, &View::default().of(session));
        let request = runner.turn(&copy, &predicted, &format!("{session}, {}", probe.label()))?;
        let mut frame =
            split::split(&request.prompt, &split::Expectations::of(&predicted, true)).map_err(Error::new)?.frame;
        frame.generalise_skills(&predicted.skills.catalog);
        frame.map_text(|text| copy.with_real_paths(text, &predicted, real));
        frames.push(frame);
        if probe == Probe::CutOnly {
            tools = request
                .tools
                .into_iter()
                .map(|tool| tool.map_text(|json| copy.with_real_paths(json, &predicted, real)))
                .collect();
            left_out.extend(copy.changes.iter().cloned());
        }
    }
    Ok(Recording::new(real, learn::learn(&frames), tools, left_out, false))
}

/// Takes the frame from a request body or a prompt that was saved on a live gateway.
pub fn import(file: &Path, real: &Inspection) -> Result<Recording> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("cannot import {}: {cause}", file.display()));
    let bytes = Disk::default().read(file, 64 << 20).map_err(|cause| failed(&cause))?;
    let request = Request::saved(&bytes).map_err(|cause| failed(&cause))?;
    let frame =
        split::split(&request.prompt, &split::Expectations::of(real, false)).map_err(|cause| failed(&cause))?.frame;
    Ok(Recording::new(real, frame, request.tools, vec![IMPORT_LIMIT.into()], true))
}

/// The sessions to record when none is named.
pub fn sessions(named: Option<Session>) -> Vec<Session> {
    named.map_or(Session::ALL.into(), |session| vec![session])
}
