//! Findings about the release: settings that contradict it, a config that it refuses, and what the newest would cut.

use super::{Finding, FindingId, Severity};
use crate::engine::bootstrap::{InjectedFile, Injection, Status, Turn};
use crate::engine::inspection::Inspection;
use crate::load::{Evidence, Key, LimitKind, Place, SETTINGS_FILE, Source};
use crate::rules::{ReleaseName, Rules, newest};
use crate::text::Chars;

/// Keys below `tools` that may not stand together.
const EXCLUSIVE_KEYS: [[&str; 2]; 4] = [
    ["allow", "alsoAllow"],
    ["subagents.tools.allow", "subagents.tools.alsoAllow"],
    ["exec.mode", "exec.security"],
    ["exec.mode", "exec.ask"],
];

pub fn disagreements(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let finding = |source: &Source, message: String| {
        let Source::Settings { place, .. } = source else { return None };
        let advice =
            format!("Run `clawscope pin` on the gateway and use its output, or remove the line from {SETTINGS_FILE}.");
        Some(Finding::at(FindingId::SettingsDisagree, Severity::Warning, place).saying(message, advice))
    };
    let release = snapshot.release.pinned.as_ref().zip(snapshot.release.found.as_ref()).and_then(
        |(pinned, (found, evidence))| {
            let agrees = matches!(&pinned.value, ReleaseName::OpenClaw(version) if version.is_same_release(found));
            let witness = if *evidence == Evidence::Installed {
                "the installed package is"
            } else {
                "the config was last written by"
            };
            finding(&pinned.source, format!("{SETTINGS_FILE} pins release {}, but {witness} {found}.", pinned.value))
                .filter(|_| !agrees)
        },
    );
    let limits = LimitKind::BOTH.map(|kind| {
        let (pinned, real) = (snapshot.limits.get(kind), snapshot.configured_limits.get(kind));
        let is_known = real.source != Source::Default
            || (snapshot.setup.places.config.is_some() && !snapshot.rules.is_standalone());
        let message = format!(
            "{SETTINGS_FILE} pins the {} at {}, but OpenClaw uses {} ({}).",
            kind.noun(),
            pinned.value,
            real.value,
            real.source
        );
        finding(&pinned.source, message).filter(|_| is_known && pinned.value != real.value)
    });
    release.into_iter().chain(limits.into_iter().flatten()).collect()
}

pub fn invalid_config(inspection: &Inspection) -> Vec<Finding> {
    let (snapshot, config) = (&inspection.snapshot, inspection.snapshot.config());
    let finding = |place: Option<&Place>, problem: &str, fix: &str| {
        let message =
            format!("The config {problem}, which {} refuses: no turn runs until it is mended.", snapshot.rules.name);
        Some(Finding::at(FindingId::ConfigInvalid, Severity::Error, place?).saying(message, format!("{fix}.")))
    };
    let roster = snapshot.roster_fault.iter().filter(|fault| !fault.mends_itself);
    let roster = roster.filter_map(|fault| finding(fault.place.as_ref(), fault.problem, fault.fix));
    let blocks = [config.at("tools"), config.agent().at("tools")];
    let pairs = blocks.iter().flat_map(|tools| EXCLUSIVE_KEYS.map(|pair| pair.map(|path| tools.at(path))));
    let is_given = |key: &Key| key.text().is_some() || !key.texts().is_empty();
    let clashes =
        pairs.filter(|pair| pair.iter().all(is_given) && !snapshot.rules.is_standalone()).filter_map(|[one, other]| {
            finding(other.place(), &format!("has both {} and {}", one.path(), other.path()), "Keep one of them")
        });
    roster.chain(clashes).collect()
}

/// What fits here, and the newest known release would cut or stop reading.
pub fn upgrade(inspection: &Inspection) -> Vec<Finding> {
    let (snapshot, newest) = (&inspection.snapshot, Rules::of(&newest()));
    let is_known = snapshot.release.evidence.is_known();
    if std::ptr::eq(snapshot.rules.era, newest.era) || (is_known && snapshot.rules.is_standalone()) {
        return Vec::new();
    }
    let limits = inspection.limits.upgraded_to(newest.era);
    let upgraded = Injection::of(Turn { era: newest.era, limits: &limits, ..inspection.turn() });
    let finding = |now: &InjectedFile| {
        let then = upgraded.file(&now.relative)?;
        let fate = match then.status {
            Status::Cut => {
                format!("would cut it at {}. {}", then.limit(), inspection.explain(then).loss().unwrap_or_default())
            }
            Status::Starved => format!("would leave it out: its total limit of {} runs out first.", limits.total.value),
            Status::Ignored | Status::Unreadable => format!("would skip it: {}.", then.cause.as_deref()?),
            Status::Whole | Status::Missing | Status::Withheld => return None,
        };
        let (name, line) = (&now.relative, then.map.lost.first().map_or(1, |lost| lost.first_line));
        Some(match is_known {
            true => Finding::new(FindingId::UpgradeCuts, Severity::Note, &now.path, line).saying(
                format!("{name} fits on {}, but {} {fate}", snapshot.rules.name, newest.name),
                format!("Before you upgrade, see `clawscope diff --against-release {}`.", newest.name),
            ),
            false => Finding::new(FindingId::ReleaseUnknown, Severity::Warning, &now.path, line).saying(
                format!("No OpenClaw release is known. {name} fits here, but {} {fate}", newest.name),
                format!("Pin yours: run `clawscope pin` on the gateway, or write `release = \"{}\"` (or \"standalone\") in {SETTINGS_FILE}.", newest.name),
            ),
        })
    };
    inspection
        .injection
        .files
        .iter()
        .filter(|file| file.status == Status::Whole && file.raw_chars > Chars::ZERO)
        .filter_map(finding)
        .collect()
}
