//! Resolving `tools.exec`.

use std::path::PathBuf;

use crate::load::config::Key;
use crate::load::inputs::Inputs;
use crate::load::machine::GatewayConfig;
use crate::load::programs::widened_path;
use crate::model::{Ask, ExecSettings, Security};

const TRUSTED_FOLDERS: [&str; 2] = ["/bin", "/usr/bin"];

pub fn exec_settings(inputs: &Inputs) -> ExecSettings {
    let GatewayConfig {
        config,
        environment,
        ..
    } = inputs.gateway;
    let blocks = [config.at("tools.exec"), config.agent().at("tools.exec")];
    let setting = |name: &str| blocks[1].at(name).or(blocks[0].at(name));

    let mut search_path: Vec<PathBuf> = setting("pathPrepend")
        .texts()
        .into_iter()
        .map(|folder| inputs.gateway.expand(folder))
        .collect();
    search_path.extend(widened_path(environment, inputs.rules.skills));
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
    if let Some((security, ask)) = mode.text().and_then(meaning_of_mode) {
        settings.security = Some(mode.sourced(security));
        settings.ask = Some(mode.sourced(ask));
        settings.reviews = mode.text() == Some("auto");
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

fn meaning_of_mode(mode: &str) -> Option<(Security, Ask)> {
    match mode {
        "deny" => Some((Security::Deny, Ask::Off)),
        "allowlist" => Some((Security::Allowlist, Ask::Off)),
        "ask" | "auto" => Some((Security::Allowlist, Ask::OnMiss)),
        "full" => Some((Security::Full, Ask::Off)),
        _ => None,
    }
}
