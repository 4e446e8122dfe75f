//! The effective exec policy: the config and the store combined.

use crate::model::{ApprovalStore, Ask, ExecSettings, Security, Snapshot, Source, Sourced};
use crate::rules::{ExecDialect, Rules};

#[derive(Debug, Clone)]
pub struct ExecPolicy {
    pub security: Sourced<Security>,
    pub ask: Sourced<Ask>,
    /// What happens when nobody answers.
    pub fallback: Sourced<Security>,
}

impl ExecPolicy {
    pub fn of(snapshot: &Snapshot) -> Self {
        let settings = &snapshot.settings().exec;
        let store = &snapshot.state.approvals;
        match Rules::of(&snapshot.setup).access.exec {
            ExecDialect::Literal => Self::literal(settings, store),
            ExecDialect::Bound => Self::bound(settings, store),
        }
    }

    fn literal(settings: &ExecSettings, store: &ApprovalStore) -> Self {
        let security = settings
            .security
            .clone()
            .or(stored(store.defaults.security));
        let security = security.unwrap_or(Sourced::by_default(Security::Allowlist));
        let ask = settings.ask.clone().or(stored(store.defaults.ask));
        let ask = ask.unwrap_or(Sourced::by_default(Ask::OnMiss));
        Self {
            security: stricter(security, stored(store.policy.security)),
            ask: match stored(store.policy.ask) {
                // Here alone the looser value wins: the store's `off` silences the config.
                Some(off) if off.value == Ask::Off => off,
                other => stricter(ask, other),
            },
            fallback: fallback(store),
        }
    }

    fn bound(settings: &ExecSettings, store: &ApprovalStore) -> Self {
        let security = settings
            .security
            .clone()
            .unwrap_or(Sourced::by_default(Security::Full));
        let security = stricter(security, stored(store.policy.security));
        let ask = settings
            .ask
            .clone()
            .unwrap_or(Sourced::by_default(Ask::Off));
        Self {
            ask: stricter(ask, stored(store.policy.ask)),
            fallback: stricter(fallback(store), Some(security.clone())),
            security,
        }
    }

    /// Whether any command on the host could run, with approval if need be.
    pub fn runs_anything(&self) -> bool {
        self.security.value != Security::Deny
    }
}

fn stored<T>(value: Option<T>) -> Option<Sourced<T>> {
    Some(Sourced::new(value?, Source::ApprovalStore))
}

fn fallback(store: &ApprovalStore) -> Sourced<Security> {
    stored(store.policy.ask_fallback).unwrap_or(Sourced::by_default(Security::Deny))
}

fn stricter<T: Ord>(first: Sourced<T>, second: Option<Sourced<T>>) -> Sourced<T> {
    second
        .filter(|second| second.value < first.value)
        .unwrap_or(first)
}
