//! What each part of a load works from.

use super::files::Folder;
use super::machine::GatewayConfig;
use super::settings_file::Pins;
use crate::host::Files;
use crate::model::{Target, Version};
use crate::rules::Rules;

/// What a snapshot is made from, once the release, the agent and the workspace are known.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub disk: &'a dyn Files,
    pub target: &'a Target,
    pub rules: Rules,
    pub gateway: &'a GatewayConfig,
    pub pins: &'a Pins,
    pub folder: &'a Folder<'a>,
}

impl Inputs<'_> {
    /// For a release that was not run, the same under the access rules of the next that was.
    pub fn as_next_release(&self) -> Option<(Self, &'static Version)> {
        let [_, next] = self.rules.access_between?;
        Some((
            Self {
                rules: self.rules.with_access_of(next),
                ..*self
            },
            next,
        ))
    }
}
