//! Reading a prompt that OpenClaw really sent, and holding it against the predicted one.

pub mod difference;
pub mod live;
pub mod split;

use crate::engine::Inspection;
use crate::model::{Frame, RECORDING_FORMAT, Recording, ToolSchema};

/// It has no time and no settings until it is stored.
pub fn recording_of(frame: Frame, tools: Vec<ToolSchema>, real: &Inspection) -> Recording {
    Recording {
        format: RECORDING_FORMAT,
        agent: real.setup().agent.id.clone(),
        release: real.setup().release.name.to_string(),
        session: real.session,
        recorded_at: String::new(),
        imported: true,
        left_out: Vec::new(),
        settings: Default::default(),
        frame,
        tools,
    }
}
