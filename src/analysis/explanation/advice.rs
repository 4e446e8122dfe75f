//! What to do about a file that does not fit, in a way that is true for this release.

use std::cmp::Reverse;

use crate::engine::Inspection;
use crate::engine::bootstrap::{Fill, InjectedFile, Status};
use crate::model::{LimitKind, Source};
use crate::text::Chars;

#[derive(Debug, Clone)]
pub enum Advice {
    /// It is near its limit.
    MoveOutSoon,
    Trim {
        trim: Trim,
        or_else: Raise,
    },
}

#[derive(Debug, Clone, Copy)]
pub enum Trim {
    Own(Chars),
    Bytes(usize),
    /// The files before it must give way, and it may be over its own limit too.
    Others {
        chars: Chars,
        own: Option<Chars>,
    },
}

#[derive(Debug, Clone)]
pub enum Raise {
    /// No setting lifts this file's limit.
    Impossible {
        fixed: Chars,
        name: String,
    },
    Settings(Vec<LimitChange>),
    /// With the runtime's title and its own key.
    InRuntime(&'static str, &'static str),
}

/// The lines that would make `value` the real limit.
#[derive(Debug, Clone)]
pub struct LimitChange {
    pub kind: LimitKind,
    pub value: Chars,
    /// Where the config sets the limit now, if the config needs the line.
    pub in_config: Option<Source>,
    pub in_settings_file: bool,
}

/// The titles and sizes of a file's largest sections, as candidates to move out.
#[derive(Debug, Clone)]
pub struct LargestSections(pub Vec<(String, Chars)>);

impl Advice {
    pub fn of(inspection: &Inspection, file: &InjectedFile) -> Option<Self> {
        let limits = &inspection.limits;
        let trim = match file.status {
            Status::Cut => match file.byte_limit() {
                Some(bytes) => Trim::Bytes(bytes.excess()),
                None => Trim::Own(file.excess()),
            },
            Status::Starved => Trim::Others {
                chars: demand(inspection, file, limits.file.value, file.spending_rank)
                    - limits.total.value,
                own: (file.raw_chars > file.ceiling).then(|| file.raw_chars - file.ceiling),
            },
            _ if file.fill() == Fill::Near => return Some(Self::MoveOutSoon),
            _ => return None,
        };
        let fixed = fixed_limit(inspection, file);
        let or_else = if let Some(own) = &inspection.runtime.own_file
            && file.byte_limit().is_some()
        {
            Raise::InRuntime(&inspection.runtime.title, &own.limit_key)
        } else if file.raw_chars > fixed {
            Raise::Impossible {
                fixed,
                name: file.name.clone(),
            }
        } else {
            Raise::Settings(raised_limits(inspection, file))
        };
        Some(Self::Trim { trim, or_else })
    }
}

impl LimitChange {
    pub fn of(inspection: &Inspection, kind: LimitKind, value: Chars) -> Self {
        let settings = &inspection.snapshot.settings().bootstrap;
        let now = &settings.limits.get(kind).source;
        let needs_config =
            inspection.rules.assembler.has_gateway || matches!(now, Source::Config { .. });
        Self {
            kind,
            value,
            in_config: needs_config.then(|| settings.configured_limits.get(kind).source.clone()),
            in_settings_file: !needs_config || matches!(now, Source::Settings { .. }),
        }
    }
}

impl LargestSections {
    pub fn of(file: &InjectedFile) -> Option<Self> {
        let mut sections = file.outline();
        sections.retain(|section| section.heading.level > 0);
        if sections.len() < 2 || (file.spending_rank.is_none() && !file.is_printed()) {
            return None;
        }
        sections.sort_by_key(|section| Reverse(section.chars));
        let largest = sections.iter().take(3);
        Some(Self(
            largest
                .map(|section| (section.heading.title.clone(), section.chars))
                .collect(),
        ))
    }
}

fn fixed_limit(inspection: &Inspection, file: &InjectedFile) -> Chars {
    inspection
        .rules
        .era
        .fixed_limits
        .get(&file.name)
        .copied()
        .unwrap_or(Chars(usize::MAX))
}

/// The total at which the files, up to a spending rank, each get all that a per-file limit allows.
fn demand(
    inspection: &Inspection,
    file: &InjectedFile,
    per_file: Chars,
    last: Option<usize>,
) -> Chars {
    let mut total = Chars::ZERO;
    for other in inspection.injection.in_spending_order() {
        if other.spending_rank > last {
            break;
        }
        let allowed = other
            .raw_chars
            .min(per_file)
            .min(fixed_limit(inspection, other));
        let wanted = allowed
            .max(other.injected_chars)
            .max(other.stand_in_chars());
        total += if other.relative == file.relative {
            wanted.max(inspection.rules.era.least_budget)
        } else {
            wanted
        };
    }
    total
}

/// The settings under which the file is whole.
fn raised_limits(inspection: &Inspection, file: &InjectedFile) -> Vec<LimitChange> {
    let limits = &inspection.limits;
    let round_up = |Chars(value): Chars| Chars(value.div_ceil(1000) * 1000);
    let mut changes = Vec::new();
    let mut per_file = limits.file.value;
    let mut last = file.spending_rank;
    if file.raw_chars > per_file {
        per_file = round_up(file.raw_chars);
        changes.push(LimitChange::of(inspection, LimitKind::File, per_file));
        // A higher per-file limit takes from the files after this one, so the total must cover them
        // too.
        last = Some(usize::MAX);
    }
    let total = demand(inspection, file, per_file, last);
    if total > limits.total.value {
        changes.push(LimitChange::of(
            inspection,
            LimitKind::Total,
            round_up(total),
        ));
    }
    changes
}
