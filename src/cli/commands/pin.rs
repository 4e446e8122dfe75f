//! `pin`. On a gateway, the pins are made from OpenClaw's own setup and not from earlier pins.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::pin;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::Folder;
use crate::cli::context::Context;
use crate::load::{load, with_project};
use crate::model::{Error, Quoted, Result, SettingsFile, SystemAction, Target};
use crate::present::json::escape_controls;
use crate::present::wording::{Say, label, msg};
use crate::text::mask_setting;
use toml::de::{DeTable, DeValue};

pub const COMMAND: Command = Command::of::<Arguments>(
    "pin",
    Job::Other,
    label!("overview-pin"),
    label!("help-pin-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let pinned = load(&context.target)?;
        // An earlier pin of the release is better than a guess.
        let release = pinned.release();
        let earlier = release.pinned.as_ref().filter(|_| release.found.is_none());
        let earlier = earlier.map(|pin| pin.value.to_string());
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
            context.complain(msg!("command-release-is-a-guess", evidence));
        }

        let limits = snapshot.settings().bootstrap.limits.tried_in(&context.view);
        let preferences = &pinned.settings().preferences;
        let mut settings = pin(&with_project(snapshot), &limits, preferences);
        // A rule that forbids a key has to keep it, and its owner wrote it into this file.
        let rules = SettingsFile {
            forbid: settings.forbid.take(),
            ..SettingsFile::default()
        };
        let text = mask_setting(&written(&settings)?) + &written(&rules)?.replacen("[[", "\n[[", 1);
        let header = msg!("command-pin-header").say(context.language);
        Ok(Answer::new(Body::Exact(format!("# {header}\n{text}")), []))
    }
}

fn written(settings: &SettingsFile) -> Result<String> {
    let text = toml::to_string(settings).map_err(|cause| Error::System {
        action: SystemAction::WriteSettings,
        cause: Quoted::of(cause),
    })?;
    Ok(with_controls_escaped(&text))
}

/// TOML lets a string hold C1 controls as they are, and some terminals act on them. Its writer may
/// also pick a form of string that has no escapes, so each such string is written again.
fn with_controls_escaped(toml: &str) -> String {
    let mut text = toml.to_owned();
    let tokens = DeTable::parse(toml).map(|table| DeValue::Table(table.into_inner()));
    let mut strings = Vec::new();
    let mut pending = Vec::from_iter(tokens.iter().map(|value| (0..0, value)));
    while let Some((place, value)) = pending.pop() {
        let inside = match value {
            DeValue::Table(table) => Vec::from_iter(table.values()),
            DeValue::Array(items) => Vec::from_iter(items.iter()),
            _ => Vec::new(),
        };
        pending.extend(inside.iter().map(|value| (value.span(), value.get_ref())));
        let string = value
            .as_str()
            .filter(|text| text.contains(char::is_control));
        strings.extend(string.map(|string| (place, string)));
    }
    strings.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
    for (place, string) in strings {
        // A JSON string is a TOML string too.
        let json = serde_json::Value::from(string).to_string();
        text.replace_range(place, &escape_controls(json));
    }
    text
}
