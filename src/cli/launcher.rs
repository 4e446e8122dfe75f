//! Being started by the plugin, for a chat or as `openclaw clawscope`.

use std::path::{Path, PathBuf};

use crate::analysis::config_change::shell_word;
use crate::host::own_variable;
use crate::load::package_running;
use crate::model::run_through_openclaw;

/// The plugin sets this to the script that OpenClaw was started with.
const VARIABLE: &str = "CLAWSCOPE_OPENCLAW_LAUNCHER";

pub fn name_own_command() {
    if own_variable(VARIABLE).is_some() {
        let profile = own_variable("OPENCLAW_PROFILE")
            .filter(|name| !name.eq_ignore_ascii_case("default"))
            .map(|name| shell_word(&name));
        run_through_openclaw(profile.as_deref());
    }
}

/// The OpenClaw that is running, which need not be the one on `PATH`.
pub fn running_package() -> Option<PathBuf> {
    package_running(Path::new(&own_variable(VARIABLE)?))
}
