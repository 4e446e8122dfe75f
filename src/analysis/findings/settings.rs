//! Findings about settings that have no effect, or that clawscope does not follow.

use indexmap::IndexMap;

use super::problem::Problem;
use super::{Check, Finding, allows_named};
use crate::analysis::Assessment;
use crate::model::{Caveat, FindingId, Setup, UnreadSetting};

pub const CHECKS: &[Check] = &[ignored, unread];

fn ignored(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let all = setup.settings.ignored.iter();
    all.filter(|setting| !allows_named(setup, FindingId::SettingIgnored, &setting.key))
        .map(|setting| {
            let (key, by) = (setting.key.clone(), setting.by.clone());
            Problem::SettingIgnored { key, by }.at_place(&setting.place)
        })
        .collect()
}

fn unread(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let finding = |setting: &UnreadSetting| {
        let (key, bearing) = (setting.key.clone(), setting.bearing);
        Problem::SettingUnread { key, bearing }.at_place(&setting.place)
    };
    unaccepted(setup, setup).map(finding).collect()
}

/// An agent's unread settings, less those that the `clawscope.toml` of `judge` accepts.
pub fn unaccepted<'a>(
    agent: &'a Setup,
    judge: &'a Setup,
) -> impl Iterator<Item = &'a UnreadSetting> {
    let all = agent.settings.unread.iter();
    all.filter(|setting| !allows_named(judge, FindingId::SettingUnread, &setting.key))
}

/// One for each thing that they may change.
pub fn about_unread(setup: &Setup) -> impl Iterator<Item = Caveat> {
    let mut keys: IndexMap<_, Vec<String>> = IndexMap::new();
    for setting in unaccepted(setup, setup) {
        keys.entry(setting.bearing)
            .or_default()
            .push(setting.key.clone());
    }
    keys.into_iter()
        .map(|(bearing, keys)| Caveat::SettingsUnread(bearing, keys))
}
