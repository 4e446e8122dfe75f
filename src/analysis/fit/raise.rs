//! The settings under which everything fits.

use super::PlanOptions;
use super::goal::Goal;
use crate::analysis::config_change::ConfigChange;
use crate::engine::Inspection;
use crate::engine::bootstrap::Injection;
use crate::model::{LimitKind, Session, Source};
use crate::text::Chars;

/// A file that is missing or unreadable spends this much at most, on the line that says so.
const LONGEST_MARKER: Chars = Chars(320);

/// The lines that would make `value` the real limit.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct LimitChange {
    pub kind: LimitKind,
    pub value: Chars,
    pub change: ConfigChange,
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
        let setup = inspection.setup();
        let settings = &setup.settings.bootstrap;
        let now = &settings.limits.get(kind).source;
        // A higher default would let another agent's first files take the room of its last.
        let may_have_own = setup.agent_ids.len() > 1 && inspection.rules.era.per_agent_limits;
        let key = match (
            &setup.settings.agent_key,
            &settings.configured_limits.get(kind).source,
        ) {
            (Some(agent), _) if may_have_own => format!("{agent}.{}", kind.config_key()),
            (_, Source::Config { key, .. }) => key.clone(),
            _ => format!("agents.defaults.{}", kind.config_key()),
        };
        Self {
            kind,
            value,
            change: ConfigChange::of(setup, key, &value.0.into()),
            in_settings_file: matches!(now, Source::Settings { .. })
                || (!inspection.rules.assembler.has_gateway && *now == Source::Default),
        }
    }
}

impl Raise {
    /// What makes the files fit as they are.
    pub fn of(inspection: &Inspection, options: &PlanOptions) -> Self {
        let (goal, headroom) = (Goal::of(inspection, options), options.headroom);
        let (injection, runtime) = (&inspection.injection, inspection.runtime);
        let mut raise = Self::default();
        let mut largest = Chars::ZERO;
        for file in goal.files(injection) {
            let fixed = goal.fixed_limit(file);
            let limit = if let (Some(_), Some(own)) = (file.byte_limit(), &runtime.own_file) {
                goal.own_excess(file).map(|_| OtherLimit::InRuntime {
                    title: &runtime.title,
                    key: &own.limit_key,
                })
            } else {
                let most = Chars(headroom.within(fixed.0));
                largest = largest.max(file.raw_chars.min(most));
                (file.raw_chars > most).then_some(OtherLimit::Fixed(fixed))
            };
            if let Some(limit) = limit {
                raise.beyond.push((file.relative.clone(), limit));
            }
        }
        let per_file = raise.lift(goal, LimitKind::File, largest, Chars::ZERO);
        let demand = goal.total_demand(injection, per_file);
        let size = demand.max(demand_elsewhere(goal, per_file));
        let spare = inspection.rules.era.least_budget;
        raise.lift(goal, LimitKind::Total, size, spare);
        raise.adds = demand - injection.spent;
        // At about four characters a token, the files alone would take half of the window.
        if raise.adds > Chars::ZERO && demand.0 / 2 > inspection.model().context_window.value {
            raise.changes.clear();
            for file in injection.files.iter().filter(|file| file.is_over()) {
                let name = file.relative.clone();
                raise.beyond.push((name, OtherLimit::Window));
            }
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

/// The most that the files would spend of the total in any other prompt that a higher limit for each file reaches.
fn demand_elsewhere(goal: Goal, per_file: Chars) -> Chars {
    let inspection = goal.inspection;
    let now = inspection.limits.file.value;
    if per_file == now {
        return Chars::ZERO;
    }
    let in_main = match inspection.session {
        Session::Main => Chars::ZERO,
        _ => goal.total_demand(
            &Injection::of(inspection.usual_turn(Session::Main)),
            per_file,
        ),
    };
    let agents = inspection.snapshot.sharing_limits.iter();
    let growing = agents.filter(|sizes| sizes.iter().any(|size| *size > now));
    let demand = |size: &Chars| per_file.min(*size).max(LONGEST_MARKER);
    let demands = growing.map(|sizes| sizes.iter().map(demand).sum());
    demands.fold(in_main, Chars::max)
}
