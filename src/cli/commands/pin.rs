//! `pin`.

use crate::analysis::pin;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::cli::output::complain;
use crate::load::load;
use crate::model::{Error, Quoted, Release, Result, SystemAction, Target};
use crate::present::wording::{CommandText, Say};

/// On a gateway, the pins are made from OpenClaw's own setup and not from earlier pins.
pub fn run(context: &Context) -> Result<Outcome> {
    let pinned = load(&context.target)?;
    // An earlier pin of the release is better than a guess.
    let earlier = match pinned.release() {
        Release {
            pinned: Some(release),
            found: None,
            ..
        } => Some(release.value.to_string()),
        _ => None,
    };
    let fresh = load(&Target {
        ignore_settings_file: true,
        release: context.target.release.clone().or(earlier),
        ..context.target.clone()
    })?;
    let shows_openclaw = fresh.release().found.is_some() || fresh.setup.places.config.is_some();
    let snapshot = if fresh.setup.is_on_gateway && shows_openclaw {
        &fresh
    } else {
        &pinned
    };
    let evidence = snapshot.release().evidence;
    if !evidence.is_known() {
        complain(&CommandText::ReleaseIsAGuess(evidence), context.language);
    }

    let limits = snapshot.settings().bootstrap.limits.tried_in(&context.view);
    let settings = pin(snapshot, &limits, &pinned.settings().preferences);
    let text = toml::to_string(&settings)
        .map_err(|cause| Error::System(SystemAction::WriteSettings, Quoted::of(cause)))?;
    let header = CommandText::PinHeader.say(context.language);
    context.output.exact(&format!("# {header}\n{text}"))?;
    Ok(Outcome::Fine)
}
