//! What each part of a load works from.

use super::files::Folder;
use super::machine::GatewayConfig;
use super::settings_file::Pins;
use crate::host::Files;
use crate::model::Target;
use crate::rules::Rules;

/// What a snapshot is made from, once the release, the agent and the workspace are known.
pub struct Inputs<'a> {
    pub disk: &'a dyn Files,
    pub target: &'a Target,
    pub rules: Rules,
    pub gateway: &'a GatewayConfig,
    pub pins: &'a Pins,
    pub folder: &'a Folder<'a>,
}
