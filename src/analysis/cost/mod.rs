//! The fixed part of every request: what it takes of the window, and what it costs.

mod savings;
mod schedule;

use std::collections::BTreeMap;

pub use savings::{Saving, SavingKind};
pub use schedule::{Scheduled, Trigger};

use super::Tokens;
use crate::analysis::Assessment;
use crate::engine::Inspection;
use crate::engine::prompt::{Size, TextSource};
use crate::model::{Billing, CacheRetention, Job, Model, SectionId, StoreProblem};
use crate::text::Chars;

/// A write to the one-hour cache, against the price of plain input.
const LONG_WRITE_FACTOR: f64 = 2.0;

/// What the state tells of how the agent is used.
#[derive(Debug, Clone, Default)]
pub struct Usage {
    pub jobs: Vec<Job>,
    /// It is among the jobs, unless its owner has deleted it.
    pub is_heartbeat_a_job: bool,
    /// How often each tool was called of late. `None` if there is no record to tell from.
    pub calls: Option<BTreeMap<String, usize>>,
    /// What kept the jobs, or the list of models, from being read.
    pub problems: Vec<StoreProblem>,
}

#[derive(Debug, Clone)]
pub struct Cost {
    pub model: Model,
    pub parts: Vec<Part>,
    pub vocabulary: &'static str,
    pub token_factor: f64,
    pub basis: Basis,
    /// The largest first.
    pub savings: Vec<Saving>,
    pub charge: Option<Charge>,
    pub scheduled: Vec<Scheduled>,
    pub problems: Vec<StoreProblem>,
}

/// Where the sizes of OpenClaw's own text and schemas come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Basis {
    Recorded,
    LastTurn,
    Measured {
        release: &'static str,
    },
    OtherRuntime {
        title: &'static str,
    },
    /// No release applies, or the mode has none of them.
    OwnWording,
}

#[derive(Debug, Clone)]
pub struct Part {
    pub kind: PartKind,
    pub size: Size,
    pub tokens: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PartKind {
    OwnText,
    Schemas,
    Skills,
    File { path: String },
}

/// In dollars.
#[derive(Debug, Clone, Copy)]
pub struct Charge {
    pub cold: f64,
    /// `None` if nothing is cached, or at a price that is not known.
    pub cached: Option<f64>,
}

impl Charge {
    fn of(model: &Model, tokens: usize) -> Option<Self> {
        let Billing::Priced(price) = &model.billing else {
            return None;
        };
        let price = price.value.for_request_of(tokens);
        let with_cache =
            |rate: f64| (model.cache != CacheRetention::None && rate > 0.0).then_some(rate);
        let at = |rate: f64| rate * tokens as f64 / 1e6;
        let write = match model.cache {
            CacheRetention::Long if price.cache_write > 0.0 => price.input * LONG_WRITE_FACTOR,
            _ => price.cache_write,
        };
        Some(Self {
            cold: at(with_cache(write).unwrap_or(price.input)),
            cached: with_cache(price.cache_read).map(at),
        })
    }
}

impl Cost {
    pub fn of(inspection: &Assessment, usage: Usage) -> Self {
        let tokens = Tokens::of(inspection);
        let parts = parts_of(inspection, &tokens);
        let basis = match inspection.weight().measured {
            _ if !inspection.runtime.is_built_in => Basis::OtherRuntime {
                title: &inspection.runtime.title,
            },
            _ if inspection.prompt().is_recorded => Basis::Recorded,
            _ if inspection.weight().is_seen => Basis::LastTurn,
            Some(sizes) => Basis::Measured {
                release: &sizes.release,
            },
            None => Basis::OwnWording,
        };
        Self {
            model: inspection.model().clone(),
            vocabulary: tokens.vocabulary,
            token_factor: tokens.factor,
            basis,
            savings: Saving::all(inspection, &parts, &usage),
            charge: Charge::of(inspection.model(), tokens.total),
            scheduled: Scheduled::all(inspection, &usage),
            problems: usage.problems,
            parts,
        }
    }

    pub fn size(&self) -> Size {
        self.parts.iter().map(|part| part.size).sum()
    }

    pub fn tokens(&self) -> usize {
        self.parts.iter().map(|part| part.tokens).sum()
    }

    pub fn window(&self) -> usize {
        self.model.context_window.value
    }

    /// As much of the reserve as the parts leave room for.
    pub fn reserve(&self) -> usize {
        self.model
            .reserve
            .value
            .min(self.window().saturating_sub(self.tokens()))
    }

    pub fn free(&self) -> usize {
        self.window().saturating_sub(self.tokens() + self.reserve())
    }

    pub fn overflow(&self) -> usize {
        self.tokens().saturating_sub(self.window())
    }

    pub fn percent_of_window(&self, tokens: usize) -> f64 {
        tokens as f64 * 100.0 / self.window().max(1) as f64
    }
}

/// OpenClaw's own text is what the other parts leave.
fn parts_of(inspection: &Inspection, tokens: &Tokens) -> Vec<Part> {
    let weight = inspection.weight();
    let mut skills = Part {
        kind: PartKind::Skills,
        size: Size {
            chars: weight.unseen_skills,
            is_estimate: weight.unseen_skills > Chars::ZERO,
        },
        tokens: tokens.unseen_skills,
    };
    for (section, tokens) in inspection.prompt().sections.iter().zip(&tokens.sections) {
        if section.id == SectionId::Skills && section.source == TextSource::Workspace {
            // The catalog counts as it does against its budget, and the rest is OpenClaw's own text.
            let catalog = &inspection.skills.catalog;
            let chars = catalog
                .text
                .as_ref()
                .map_or(section.chars, |_| catalog.spent);
            skills.size.chars += chars;
            skills.tokens += tokens * chars.0 / section.chars.0.max(1);
        }
    }
    let mut parts = vec![
        Part {
            kind: PartKind::Schemas,
            size: weight.all_schemas(),
            tokens: tokens.tool_schemas,
        },
        skills,
    ];
    let pieces = inspection.prompt().pieces.iter();
    for index in pieces.filter_map(|piece| piece.file) {
        let file = &inspection.injection.files[index];
        if let Some(body) = file.body.as_ref().filter(|_| file.reaches_model()) {
            let path = file.relative.clone();
            parts.push(Part {
                kind: PartKind::File { path },
                size: Size::exact(body.chars()),
                tokens: tokens.files[index],
            });
        }
    }
    let own = Part {
        kind: PartKind::OwnText,
        size: Size {
            chars: weight.chars() - parts.iter().map(|part| part.size.chars).sum(),
            is_estimate: weight.prompt().is_estimate,
        },
        tokens: tokens
            .total
            .saturating_sub(parts.iter().map(|part| part.tokens).sum()),
    };
    parts.insert(0, own);
    parts.retain(|part| part.size.chars > Chars::ZERO);
    parts
}
