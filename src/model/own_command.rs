//! What the user types to start clawscope, so that a message names a command that works for them.

use std::sync::OnceLock;

const PLAIN: &str = "clawscope";

static THROUGH_OPENCLAW: OnceLock<String> = OnceLock::new();
static FLAGS: OnceLock<String> = OnceLock::new();

/// `clawscope`, or `openclaw clawscope` for someone who has only the plugin.
pub fn own_command() -> &'static str {
    THROUGH_OPENCLAW.get().map_or(PLAIN, String::as_str)
}

pub fn runs_through_openclaw() -> bool {
    THROUGH_OPENCLAW.get().is_some()
}

/// For the rest of this process. A plugin is installed for one profile, so the command names that.
pub fn run_through_openclaw(profile: Option<&str>) {
    THROUGH_OPENCLAW.get_or_init(|| match profile {
        Some(profile) => format!("openclaw --profile {profile} {PLAIN}"),
        None => format!("openclaw {PLAIN}"),
    });
}

/// The flags that chose this run's agent, each after a space. A command that lacked them would act on another.
pub fn own_flags() -> &'static str {
    FLAGS.get().map_or("", String::as_str)
}

/// The first that are given hold for the rest of this process.
pub fn set_own_flags(flags: String) {
    if !flags.is_empty() {
        FLAGS.get_or_init(|| flags);
    }
}
