//! Resolving `tools.exec`.

use std::path::PathBuf;

use crate::load::config::Key;
use crate::load::inputs::Inputs;
use crate::load::programs::widened_path;
use crate::model::ExecSettings;

const TRUSTED_FOLDERS: [&str; 2] = ["/bin", "/usr/bin"];

pub fn exec_settings(inputs: &Inputs) -> ExecSettings {
    let (gateway, config) = (inputs.gateway, inputs.config());
    let blocks = [config.at("tools.exec"), config.agent().at("tools.exec")];
    let setting = |name: &str| blocks[1].at(name).or(blocks[0].at(name));

    let mut search_path = gateway.expand_all(&setting("pathPrepend"));
    search_path.extend(widened_path(&gateway.environment, inputs.rules.skills));
    let trusted = setting("safeBinTrustedDirs")
        .texts()
        .into_iter()
        .chain(TRUSTED_FOLDERS);
    let profiles = blocks
        .iter()
        .flat_map(|block| block.at("safeBinProfiles").entries());
    let mut settings = ExecSettings {
        host: setting("host").choice_or("auto"),
        security: None,
        ask: None,
        reviews: false,
        strict_inline_code: setting("strictInlineEval").if_true(),
        safe_bins: setting("safeBins").list().map(|names| names.value),
        safe_bin_folders: trusted.map(PathBuf::from).collect(),
        profiled_bins: profiles
            .filter(|(_, profile)| profile.is_set())
            .map(|(name, _)| name.to_owned())
            .collect(),
        search_path,
    };
    for block in &blocks {
        apply_policy(&mut settings, block);
    }
    settings
}

/// A block's `mode` stands for both `security` and `ask`, in the releases that have it.
fn apply_policy(settings: &mut ExecSettings, block: &Key) {
    let mode = block.at("mode");
    if mode
        .text()
        .is_some_and(|name| settings.set_mode(mode.sourced(name)))
    {
        return;
    }
    if let Some(security) = block.at("security").named() {
        settings.security = Some(security);
        settings.reviews = false;
    }
    if let Some(ask) = block.at("ask").named() {
        settings.ask = Some(ask);
        settings.reviews = false;
    }
}
