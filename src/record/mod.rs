//! OpenClaw's own wording, taken from the user's install: running it harmlessly, and keeping the
//! frame of its prompt.

mod learn;
#[cfg(test)]
mod measure;
mod probes;
mod request;
mod runner;
mod scratch_home;
mod verify;

use std::path::Path;

use crate::analysis::real_prompt::recording_of;
use crate::analysis::real_prompt::split::{Expectations, split};
use crate::engine::Inspection;
use crate::engine::access::Sandbox;
use crate::engine::skills::{COUNTS_PLACEHOLDER, Catalog};
use crate::host::{Disk, Files};
use crate::load::PortableConfig;
use crate::model::{Frame, PromptFault, RecordError, Recording, Result, Session, View};
use learn::learn;
use probes::skill_forms;
use request::Request;
use scratch_home::with_real_paths;

pub use probes::Probe;
pub use runner::{Progress, Runner, USUAL_TIME_LIMIT};
pub use verify::{Verification, verify};

pub const TURNS_PER_SESSION: usize = Probe::ALL.len();
const MAX_IMPORT_BYTES: u64 = 64 << 20;

/// What is learnt of one session's prompt, before it is stored.
pub struct Capture {
    pub recording: Recording,
    pub left_out: Vec<Omission>,
}

/// How a capture falls short of the real setup.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Omission {
    /// Channels, MCP servers, hooks, added plugins and credentials.
    Extensions,
    OtherApi,
    NoContainer,
    /// A local turn counts as the owner's, whatever its key.
    OwnersTurn,
    /// An imported prompt does not show which lines come and go with the files.
    FixedLines,
    /// The same, until the plugin sees the next turn.
    LastTurn,
}

/// Runs OpenClaw on probe files, and learns from the differences which lines come and go.
pub fn record(runner: &mut Runner, real: &Inspection, config: &PortableConfig) -> Result<Capture> {
    let mut forms = skill_forms(real).into_iter();
    let mut frames = Vec::new();
    let mut tools = Vec::new();
    for probe in Probe::ALL {
        let mut copy = runner.scratch_home(real, config.for_probes.clone())?;
        probe.lay_out(&mut copy, forms.next(), real.session)?;
        let predicted = runner.predict(&copy, &View::default().of(real.session))?;
        let request = runner.turn(&copy, &predicted, Some(probe))?;
        let seen = split(&request.prompt, &Expectations::of(&predicted, true));
        let mut frame = seen.map_err(RecordError::NotAPrompt)?.frame;
        generalise_skills(&mut frame, &predicted.skills.catalog);
        frame.map_text(|text| with_real_paths(text, &predicted, real));
        frames.push(frame);
        // The one probe that is not a first run, which changes the tools.
        if probe == Probe::CutOnly {
            tools = request.tools;
            for tool in &mut tools {
                tool.json = with_real_paths(&tool.json, &predicted, real);
            }
        }
    }
    let mut left_out = vec![Omission::Extensions];
    if matches!(real.session, Session::Subagent | Session::Cron) {
        left_out.push(Omission::OwnersTurn);
    }
    if config.has_other_api {
        left_out.push(Omission::OtherApi);
    }
    if Sandbox::of(real.setup(), real.session).is_active {
        left_out.push(Omission::NoContainer);
    }
    let mut recording = recording_of(learn(&frames), tools, real);
    recording.imported = false;
    Ok(Capture {
        recording,
        left_out,
    })
}

/// Takes the frame from a request body or a prompt that was saved on a live gateway.
pub fn import(file: &Path, real: &Inspection) -> Result<Capture> {
    let failed = |fault| RecordError::Import {
        path: file.to_owned(),
        fault,
    };
    let bytes = Disk
        .read(file, MAX_IMPORT_BYTES)
        .map_err(|cause| failed(PromptFault::Unread(cause)))?;
    let request = Request::saved(&bytes).map_err(failed)?;
    let frame = split(&request.prompt, &Expectations::of(real, false))
        .map_err(failed)?
        .frame;
    Ok(Capture {
        recording: recording_of(frame, request.tools, real),
        left_out: vec![Omission::FixedLines],
    })
}

/// Notes that the intro was seen above this catalog, so that it can serve others of the same form.
fn generalise_skills(frame: &mut Frame, seen: &Catalog) {
    for intro in &mut frame.skill_intros {
        intro.form = Some(seen.form);
        intro.text = intro.text.replace(&seen.counts(), COUNTS_PLACEHOLDER);
    }
}
