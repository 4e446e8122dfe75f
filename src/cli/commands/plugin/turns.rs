//! A real turn, as the journal and the recordings keep it.

use serde::Deserialize;

use super::Chat;
use crate::analysis::real_prompt::live::LiveTurn;
use crate::engine::inspect;
use crate::load::{load_for_recording, other_markdown};
use crate::model::{RecordError, Result, Target, View};
use crate::present::wording::Say;
use crate::record::Omission;
use crate::store::{TurnFrame, store_recording};

#[derive(Deserialize)]
pub struct SeenTurn {
    pub session: Chat,
    /// In milliseconds.
    pub time: i64,
    /// The plugin is shown it only with the conversation permission, and sends it only when it has changed.
    live: Option<LiveTurn>,
    #[serde(default)]
    is_as_last_time: bool,
}

impl SeenTurn {
    /// A turn that is the usual one of its kind becomes that kind's recording too.
    pub fn frame(&self, target: &Target) -> Result<TurnFrame> {
        let Some(live) = &self.live else {
            return Ok(if self.is_as_last_time {
                TurnFrame::AsLastTime
            } else {
                TurnFrame::Unseen
            });
        };
        let (snapshot, configs) = load_for_recording(&self.session.target(target))?;
        let real = inspect(
            &snapshot,
            &View::of_chat(self.session.kind(), &snapshot.setup),
        );
        if !real.runtime.is_built_in {
            return Ok(TurnFrame::Unseen);
        }
        let recording = live
            .recording(&real, &other_markdown(&snapshot)?)
            .map_err(RecordError::NotAPrompt)?;
        if let Some(config) = configs.get(&real.session)
            && live.is_usual_for(&real)
        {
            let left_out = vec![Omission::LastTurn.english()];
            store_recording(
                recording.clone(),
                left_out,
                &real,
                config,
                &target.environment,
            )?;
        }
        Ok(TurnFrame::Seen(Box::new(recording)))
    }
}
