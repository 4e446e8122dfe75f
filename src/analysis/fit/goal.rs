//! What it means to fit, and how far the files are from it.

use super::PlanOptions;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Injection, Status};
use crate::text::Chars;

/// The percentage of each limit that is to be left free.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Headroom(pub u8);

/// With this much, no file is "near".
impl Default for Headroom {
    fn default() -> Self {
        Self(15)
    }
}

impl Headroom {
    pub const MOST: u8 = 90;

    /// The largest size that leaves more than the headroom free.
    pub fn within(self, limit: usize) -> usize {
        if self.0 == 0 {
            return limit;
        }
        limit
            .saturating_mul(self.used_percent())
            .div_ceil(100)
            .saturating_sub(1)
    }

    /// A limit that this size is within.
    pub fn limit_for(self, size: Chars) -> Chars {
        Chars(size.0.saturating_mul(100) / self.used_percent() + usize::from(self.0 > 0))
    }

    fn used_percent(self) -> usize {
        usize::from(100 - self.0.min(Self::MOST))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Budget {
    File(String),
    /// Of a file that the runtime reads for itself.
    Bytes(String),
    Total,
}

impl Budget {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::File(file) | Self::Bytes(file) => Some(file),
            Self::Total => None,
        }
    }

    /// Whether it is this file's, or the total.
    pub(super) fn bears_on(&self, file: &InjectedFile) -> bool {
        self.file().is_none_or(|name| name == file.relative)
    }
}

/// How much must go from a budget, in its own unit.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Excess {
    pub budget: Budget,
    /// For nothing to be cut.
    pub over_limit: usize,
    /// For the headroom to be free too. It is never zero.
    pub over_goal: usize,
}

#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub inspection: &'a Inspection,
    pub headroom: Headroom,
    /// The one file that has to fit.
    pub only: Option<&'a str>,
}

impl<'a> Goal<'a> {
    pub fn of(inspection: &'a Inspection, options: &'a PlanOptions) -> Self {
        Self {
            inspection,
            headroom: options.headroom,
            only: options.only.as_deref(),
        }
    }

    /// Whether the file has to fit.
    pub fn covers(&self, file: &InjectedFile) -> bool {
        self.only.is_none_or(|only| only == file.relative)
    }

    /// Those that have to fit, and of which all text would be sent but for the limits.
    pub fn files<'b>(&self, injection: &'b Injection) -> Vec<&'b InjectedFile> {
        let mut files = injection.given_a_turn();
        files.retain(|file| self.covers(file) && is_meant_for_model(file));
        files
    }

    /// Each file's, and then the total's.
    pub fn excesses(&self, injection: &Injection) -> Vec<Excess> {
        let files = self.files(injection).into_iter();
        let own = files.filter_map(|file| self.own_excess(file));
        own.chain(self.total_excess(injection)).collect()
    }

    pub fn own_excess(&self, file: &InjectedFile) -> Option<Excess> {
        let (size, ceiling) = file.size_and_ceiling();
        let over_goal = size.saturating_sub(self.headroom.within(ceiling));
        let name = file.relative.clone();
        (is_meant_for_model(file) && over_goal > 0).then(|| Excess {
            budget: if file.byte_limit().is_some() {
                Budget::Bytes(name)
            } else {
                Budget::File(name)
            },
            over_limit: size.saturating_sub(ceiling),
            over_goal,
        })
    }

    fn total_excess(&self, injection: &Injection) -> Option<Excess> {
        let mut spenders = injection.in_spending_order();
        if let Some(only) = self.only {
            // Those that come after it take nothing from it.
            spenders.truncate(spenders.iter().rposition(|file| file.relative == only)? + 1);
        }
        let limits = &self.inspection.limits;
        let wanted = |file: &&InjectedFile| self.demand(file, limits.file.value);
        let demand: Chars = spenders.iter().map(wanted).sum();
        let mut over_limit = demand - limits.total.value;
        // OpenClaw stops when little is left, even if the rest would fit in it.
        if spenders.iter().any(|file| file.status == Status::Starved) {
            over_limit = over_limit
                .max(self.inspection.rules.era.least_budget)
                .max(Chars(1));
        }
        let over_goal = over_limit.max(demand - Chars(self.headroom.within(limits.total.value.0)));
        (over_goal > Chars::ZERO).then_some(Excess {
            budget: Budget::Total,
            over_limit: over_limit.0,
            over_goal: over_goal.0,
        })
    }

    pub fn total_demand(&self, injection: &Injection, per_file: Chars) -> Chars {
        let spenders = injection.in_spending_order().into_iter();
        spenders.map(|file| self.demand(file, per_file)).sum()
    }

    /// What a file would spend of a total that never ran out.
    pub fn demand(&self, file: &InjectedFile, per_file: Chars) -> Chars {
        let allowed = file.raw_chars.min(per_file).min(self.fixed_limit(file));
        allowed.max(file.injected_chars).max(file.stand_in_chars())
    }

    pub fn fixed_limit(&self, file: &InjectedFile) -> Chars {
        let fixed = self.inspection.rules.era.fixed_limits.get(&file.name);
        let real = self.inspection.turn().last_real();
        let seen = real.and_then(|real| real.ceilings.get(&file.relative));
        seen.or(fixed).copied().unwrap_or(Chars(usize::MAX))
    }
}

/// Whether all its text would be sent, but for the limits.
fn is_meant_for_model(file: &InjectedFile) -> bool {
    file.is_given() && !file.is_shortened()
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

        #[test]
        fn the_default_headroom_ends_just_short_of_near(limit in 2usize..3_000_000) {
            let most = Chars(Headroom::default().within(limit));
            assert!(!most.is_near(Chars(limit)) && (most + Chars(1)).is_near(Chars(limit)));
        }

        #[test]
        fn a_size_is_within_the_limit_for_it(size in 0usize..3_000_000, percent in 0..=Headroom::MOST) {
            let headroom = Headroom(percent);
            assert!(headroom.within(headroom.limit_for(Chars(size)).0) >= size);
        }
    }
}
