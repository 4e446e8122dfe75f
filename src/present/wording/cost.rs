//! The window, and what a request costs.

use std::time::Duration;

use super::{Count, Message, Say, by_variant, list, msg};
use crate::analysis::cost::{Basis, Charge, Cost, PartKind, SavingKind, Scheduled, Trigger};
use crate::model::{Billing, Model, Source};

pub fn window_share(cost: &Cost) -> Message {
    let tokens = Count(cost.tokens());
    let percent = format!("{:.1}", cost.percent_of_window(cost.tokens()));
    let model = &cost.model.shown.value;
    match cost.basis {
        Basis::OtherRuntime { .. } => msg!("cost-share-at-least", tokens, percent, model),
        _ => msg!("cost-share", tokens, percent, model),
    }
}

pub fn window_source(model: &Model) -> Message {
    let tokens = Count(model.context_window.value);
    match &model.context_window.source {
        Source::Default => msg!("cost-window-guessed", tokens),
        source => msg!("cost-window-source", tokens, source),
    }
}

pub fn cost_caveats(cost: &Cost) -> Message {
    let vocabulary = cost.vocabulary;
    let counting = if cost.token_factor > 1.0 {
        let factor = cost.token_factor.to_string();
        msg!("cost-counted-with-factor", vocabulary, factor)
    } else {
        msg!("cost-counted", vocabulary)
    };
    msg!("cost-caveats", counting, basis = cost.basis)
}

pub fn request_price(cost: &Cost) -> Message {
    let tokens = Count(cost.tokens());
    match (&cost.model.billing, cost.charge) {
        (Billing::Priced(price), Some(Charge { cold, cached })) => {
            let (cold, source) = (dollars(cold), &price.source);
            match cached.map(dollars) {
                Some(cached) => msg!("cost-request-cached", cold, cached, source),
                None => msg!("cost-request-cold", cold, source),
            }
        }
        (Billing::Subscription { source }, _) => match source {
            Source::Default => msg!("cost-subscription", tokens),
            _ => msg!("cost-subscription-from", tokens, source),
        },
        _ => msg!("cost-no-price", tokens),
    }
}

/// With two digits that count, however small.
fn dollars(amount: f64) -> String {
    let decimals = if amount > 0.0 {
        (1.0 - amount.log10().floor()).clamp(2.0, 6.0)
    } else {
        2.0
    };
    format!("${amount:.*}", decimals as usize)
}

fn interval(every: Duration) -> Message {
    match every.as_secs() as usize {
        seconds if seconds % 3600 == 0 => msg!("cost-hours", hours = seconds / 3600),
        seconds if seconds % 60 == 0 => msg!("cost-minutes", minutes = seconds / 60),
        seconds => msg!("cost-seconds", seconds),
    }
}

impl Say for Basis {
    fn message(&self) -> Message {
        match self {
            Self::Measured { release } => msg!("cost-basis-measured", release),
            Self::OtherRuntime { title } => msg!("cost-basis-other-runtime", title),
            _ => by_variant!("cost-basis", Basis, self),
        }
    }
}

impl Say for PartKind {
    fn message(&self) -> Message {
        match self {
            Self::File { path: name } => name.message(),
            _ => by_variant!("cost-part", PartKind, self),
        }
    }
}

impl Say for SavingKind {
    fn message(&self) -> Message {
        match self {
            Self::OutsideSkills { listed: 0 } => msg!("cost-saving-all-skills"),
            Self::OutsideSkills { listed: skills } => msg!("cost-saving-skills", skills),
            Self::ToolGroup {
                name,
                tools,
                is_unused: true,
            } => msg!("cost-saving-unused-tools", name, tools = list(tools, 3)),
            Self::ToolGroup { name, tools, .. } => {
                msg!("cost-saving-tools", name, tools = list(tools, 3))
            }
            Self::MoveText => msg!("cost-saving-move-text"),
            Self::LightHeartbeat => msg!("cost-saving-light-heartbeat"),
        }
    }
}

impl Say for Scheduled {
    fn message(&self) -> Message {
        let mut what = match &self.trigger {
            Trigger::Heartbeat(every) => msg!("cost-heartbeat", interval = interval(*every)),
            Trigger::Job { name } => msg!("cost-job", name),
        };
        if self.is_light {
            what = msg!("cost-light", what);
        }
        let each = Count(self.tokens);
        let (Some(runs), Some(tokens)) = (self.runs_a_day, self.tokens_a_day()) else {
            return msg!("cost-unread-schedule", what, each);
        };
        let runs = ((runs * 100.0).round() / 100.0).to_string();
        let usage = msg!("cost-daily-usage", what, runs, each, tokens = Count(tokens));
        match self.dollars_a_day.map(dollars) {
            Some(price) if self.is_cached => msg!("cost-daily-cached", usage, price),
            Some(price) => match self.dollars_if_cached.map(dollars) {
                Some(cached) => msg!("cost-daily-either", usage, price, cached),
                None => msg!("cost-daily-cold", usage, price),
            },
            None => msg!("cost-daily-unpriced", usage),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_sums_keep_two_digits() {
        assert_eq!(
            [12.0, 0.5, 0.034, 0.00271].map(dollars),
            ["$12.00", "$0.50", "$0.034", "$0.0027"]
        );
    }
}
