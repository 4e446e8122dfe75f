//! Findings about the release: settings that contradict it, a config that it refuses, and what the
//! newest would cut.

use super::problem::{Problem, Upgrade, UpgradeEffect};
use super::{Check, Finding};
use crate::analysis::Assessment;
use crate::analysis::assessment::CutPart;
use crate::engine::bootstrap::{InjectedFile, Injection, Status, Turn};
use crate::model::{ConfigProblem, LimitKind, Limits, Place, ReleaseName, Source, Sourced};
use crate::rules::{Era, Rules, is_template_text, newest};
use crate::text::Chars;

pub const CHECKS: &[Check] = &[pinned_release, pinned_limits, invalid_config, upgrade];

fn pinned_release(assessment: &Assessment) -> Vec<Finding> {
    let release = assessment.snapshot.release();
    let Some((pinned, (found, evidence))) = release.pinned.as_ref().zip(release.found.as_ref())
    else {
        return Vec::new();
    };
    let agrees =
        matches!(&pinned.value, ReleaseName::OpenClaw(version) if version.is_same_release(found));
    match &pinned.source {
        Source::Settings { place, .. } if !agrees => {
            let problem = Problem::ReleaseDisagrees {
                pinned: pinned.value.clone(),
                found: found.clone(),
                evidence: *evidence,
            };
            vec![problem.at_place(place)]
        }
        _ => Vec::new(),
    }
}

fn pinned_limits(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let settings = &setup.settings.bootstrap;
    let defaults_are_real = assessment.rules.assembler.has_gateway && setup.places.config.is_some();
    let mut findings = Vec::new();
    for kind in LimitKind::BOTH {
        let pinned = settings.limits.get(kind);
        let real = settings.configured_limits.get(kind);
        let is_known = real.source != Source::Default || defaults_are_real;
        if is_known
            && pinned.value != real.value
            && let Source::Settings { place, .. } = &pinned.source
        {
            let problem = Problem::LimitDisagrees {
                kind,
                pinned: pinned.value,
                real: real.clone(),
            };
            findings.push(problem.at_place(place));
        }
    }
    findings
}

fn invalid_config(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let finding = |(place, problem): &(Place, ConfigProblem)| {
        let problem = Problem::ConfigInvalid {
            problem: problem.clone(),
            release: setup.release.name.clone(),
        };
        problem.at_place(place)
    };
    setup.settings.config_problems.iter().map(finding).collect()
}

/// What fits here, and the newest known release would cut or stop reading.
fn upgrade(assessment: &Assessment) -> Vec<Finding> {
    let release = assessment.snapshot.release();
    let era = Rules::named(&newest()).era;
    let is_known = release.evidence.is_known();
    let has_nothing_to_upgrade = is_known && !assessment.rules.assembler.has_gateway;
    if has_nothing_to_upgrade || std::ptr::eq(assessment.rules.era, era) {
        return Vec::new();
    }
    let limits = upgraded_limits(&assessment.limits, era);
    let upgraded = Injection::of(Turn {
        era,
        limits: &limits,
        ..assessment.turn()
    });
    let finding = |now: &InjectedFile| {
        let then = upgraded.file(&now.relative)?;
        if then.status == Status::Ignored && is_template_text(now.document.as_ref()?.text()) {
            return None;
        }
        let effect = match then.status {
            Status::Cut => UpgradeEffect::Cuts {
                limit: then.limit(),
                loss: CutPart::of(then),
            },
            Status::Starved => UpgradeEffect::Starves {
                total: limits.total.value,
            },
            Status::Ignored | Status::Unreadable => UpgradeEffect::Skips(then.cause.clone()?),
            Status::Whole | Status::Missing | Status::Withheld => return None,
        };
        let file = now.relative.clone();
        let upgrade = Upgrade {
            release: newest(),
            effect,
        };
        let problem = if is_known {
            Problem::UpgradeCuts {
                file,
                release: release.name.clone(),
                upgrade,
            }
        } else {
            Problem::ReleaseUnknown { file, upgrade }
        };
        Some(problem.at(&now.path, then.first_lost_line()))
    };
    let fits = |file: &&InjectedFile| file.status == Status::Whole && file.raw_chars > Chars::ZERO;
    let files = &assessment.injection.files;
    files.iter().filter(fits).filter_map(finding).collect()
}

/// Those that were set stay, and defaults move.
fn upgraded_limits(limits: &Limits, era: &Era) -> Limits {
    limits.replacing(|kind| {
        let default = match kind {
            LimitKind::File => era.file_limit,
            LimitKind::Total => era.total_limit,
        };
        (limits.get(kind).source == Source::Default).then(|| Sourced::by_default(default))
    })
}
