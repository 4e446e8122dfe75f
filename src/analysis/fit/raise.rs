//! The other way out: the settings under which everything fits as it is.

use super::goal::{Goal, is_meant_for_model};
use crate::analysis::config_command::config_set;
use crate::engine::Inspection;
use crate::model::{LimitKind, Source};
use crate::text::Chars;

/// The lines that would make `value` the real limit.
#[derive(Debug, Clone)]
pub struct LimitChange {
    pub kind: LimitKind,
    pub value: Chars,
    /// The agent's own key if it has one, and else the default's.
    pub key: String,
    pub profile: Option<String>,
    /// clawscope does not read the limit from the config, and has to be told of it too.
    pub in_settings_file: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Raise {
    pub changes: Vec<LimitChange>,
    /// To each request.
    pub adds: Chars,
    /// The files that the changes do not help, each with why.
    pub beyond: Vec<(String, OtherLimit)>,
}

/// A limit that OpenClaw's settings do not lift.
#[derive(Debug, Clone, Copy)]
pub enum OtherLimit {
    Fixed(Chars),
    InRuntime {
        title: &'static str,
        key: &'static str,
    },
    /// All of it would leave the model too little of its window.
    Window,
}

impl LimitChange {
    pub fn of(inspection: &Inspection, kind: LimitKind, value: Chars) -> Self {
        let settings = &inspection.snapshot.settings().bootstrap;
        let now = &settings.limits.get(kind).source;

        Self {
            kind,
            value,
            key: match &settings.configured_limits.get(kind).source {
                Source::Config { key, .. } => key.clone(),
                _ => format!("agents.defaults.{}", kind.config_key()),
            },
            profile: inspection.setup().places.profile().map(str::to_owned),
            in_settings_file: matches!(now, Source::Settings { .. })
                || (!inspection.rules.assembler.has_gateway && *now == Source::Default),
        }
    }

    pub fn command(&self) -> String {
        config_set(
            self.profile.as_deref(),
            &self.key,
            &self.value.0.to_string(),
        )
    }
}

impl Raise {
    pub(super) fn of(goal: Goal) -> Self {
        let Goal {
            inspection,
            headroom,
            ..
        } = goal;
        let Inspection {
            injection, runtime, ..
        } = inspection;
        let mut raise = Self::default();
        let mut largest = Chars::ZERO;
        for file in injection.given_a_turn().into_iter().filter(|file| {
            is_meant_for_model(file) && goal.only.is_none_or(|only| only == file.relative)
        }) {
            let fixed = goal.fixed_limit(file);
            let limit = match (file.byte_limit(), &runtime.own_file) {
                (Some(_), Some(own)) => goal.own_excess(file).map(|_| OtherLimit::InRuntime {
                    title: &runtime.title,
                    key: &own.limit_key,
                }),
                _ => {
                    largest = largest.max(file.raw_chars.min(Chars(headroom.within(fixed.0))));
                    (file.raw_chars > Chars(headroom.within(fixed.0)))
                        .then_some(OtherLimit::Fixed(fixed))
                }
            };
            raise
                .beyond
                .extend(limit.map(|limit| (file.relative.clone(), limit)));
        }
        let per_file = raise.lift(goal, LimitKind::File, largest, Chars::ZERO);
        let spenders = injection.in_spending_order().into_iter();
        let demand = spenders.map(|file| goal.demand(file, per_file)).sum();
        raise.lift(
            goal,
            LimitKind::Total,
            demand,
            inspection.rules.era.least_budget,
        );
        raise.adds = demand - injection.spent;
        // At about four characters a token, the files alone would take half of the window.
        if raise.adds > Chars::ZERO && demand.0 / 2 > inspection.model().context_window.value {
            raise.changes.clear();
            let over = injection.files.iter().filter(|file| file.is_over());
            raise
                .beyond
                .extend(over.map(|file| (file.relative.clone(), OtherLimit::Window)));
        }
        raise
    }

    /// Raises a limit, if it has to be, until `size` is within it and leaves `spare`. Returns it.
    fn lift(&mut self, goal: Goal, kind: LimitKind, size: Chars, spare: Chars) -> Chars {
        let now = goal.inspection.limits.get(kind).value;
        if size.0 <= goal.headroom.within(now.0) && size + spare <= now {
            return now;
        }
        let Chars(least) = goal.headroom.limit_for(size).max(size + spare);
        let value = Chars(least.div_ceil(1000) * 1000);
        self.changes
            .push(LimitChange::of(goal.inspection, kind, value));
        value
    }
}
