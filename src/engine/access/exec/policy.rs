//! The effective exec policy: the config and the store combined.

use crate::model::{
    ApprovalStore, Ask, PermissionMode, Security, Session, Snapshot, Source, Sourced, StoredPolicy,
};
use crate::rules::Rules;

#[derive(Debug, Clone)]
pub struct ExecPolicy {
    pub security: Sourced<Security>,
    pub ask: Sourced<Ask>,
    /// What happens when nobody answers.
    pub fallback: Sourced<Security>,
    /// A model reviews a miss before anyone is asked.
    pub reviews: bool,
}

impl ExecPolicy {
    pub fn of(snapshot: &Snapshot, session: Session) -> Self {
        let mode = snapshot.setup.permission_mode(session);
        let mut settings = snapshot.settings().exec.clone();
        if let Some(mode) = mode {
            settings.set_mode(Sourced::new(mode.exec_mode(), Source::PermissionMode));
        }
        let no_store = ApprovalStore::default();
        let store = if mode == Some(PermissionMode::Full) {
            &no_store
        } else {
            &snapshot.state.approvals
        };
        let rules = Rules::of(&snapshot.setup).exec;
        let (security, ask) = if rules.runs_by_default {
            (Security::Full, Ask::Off)
        } else {
            (Security::Allowlist, Ask::OnMiss)
        };
        let defaults = if rules.stored_defaults_bind {
            store.defaults
        } else {
            StoredPolicy::default()
        };
        let security = settings
            .security
            .or(stored(defaults.security))
            .unwrap_or(Sourced::by_default(security));
        let security = stricter(security, stored(store.policy.security));
        let ask = settings
            .ask
            .or(stored(defaults.ask))
            .unwrap_or(Sourced::by_default(ask));
        Self {
            ask: match stored(store.policy.ask) {
                Some(off) if rules.stored_off_wins && off.value == Ask::Off => off,
                other => stricter(ask, other),
            },
            fallback: if rules.stored_off_wins {
                fallback(store)
            } else {
                stricter(fallback(store), Some(security.clone()))
            },
            security,
            reviews: settings.reviews,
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
