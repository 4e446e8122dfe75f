//! The effective exec policy: the config and the store combined.

use std::fmt;

use clap::ValueEnum;

use super::ApprovalStore;
use crate::load::{Key, Snapshot, Source, Sourced};
use crate::model::view::write_name;
use crate::rules::ExecDialect;

/// Strictest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Security {
    Deny,
    Allowlist,
    Full,
}

/// Strictest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Ask {
    Always,
    OnMiss,
    Off,
}

#[derive(Debug, Clone)]
pub struct ExecPolicy {
    pub host: Sourced<String>,
    pub security: Sourced<Security>,
    pub ask: Sourced<Ask>,
    /// What happens when nobody answers.
    pub fallback: Sourced<Security>,
    /// A model reviews a miss before anyone is asked.
    pub reviews: bool,
    /// The config itself says `deny`, which can hold even inside a sandbox.
    pub is_denied_in_config: bool,
}

const STORE: Source = Source::Other("the approvals store");

pub fn parse<T: ValueEnum>(text: &str) -> Option<T> {
    T::from_str(text, false).ok()
}

fn configured<T: ValueEnum>(key: &Key) -> Option<Sourced<T>> {
    Some(key.sourced(parse(key.text()?)?))
}

fn stored<T: ValueEnum>(store: &ApprovalStore, name: &str) -> Option<Sourced<T>> {
    Some(Sourced::new(store.field(name).find_map(parse)?, STORE))
}

fn stricter<T: Ord>(first: Sourced<T>, second: Option<Sourced<T>>) -> Sourced<T> {
    second.filter(|second| second.value < first.value).unwrap_or(first)
}

impl ExecPolicy {
    pub fn of(snapshot: &Snapshot) -> Self {
        let (config, store, dialect) = (snapshot.config(), &snapshot.approvals, snapshot.rules.access.exec);
        let (mut security, mut ask, mut reviews) = (None, None, false);
        for block in [config.at("tools.exec"), config.agent().at("tools.exec")] {
            let mode = block.at("mode");
            let (mode_security, mode_ask) = match mode.text().filter(|_| dialect == ExecDialect::Bound) {
                Some("deny") => (Security::Deny, Ask::Off),
                Some("allowlist") => (Security::Allowlist, Ask::Off),
                Some("ask" | "auto") => (Security::Allowlist, Ask::OnMiss),
                Some("full") => (Security::Full, Ask::Off),
                _ => {
                    let (own_security, own_ask) = (configured(&block.at("security")), configured(&block.at("ask")));
                    reviews &= own_security.is_none() && own_ask.is_none();
                    (security, ask) = (own_security.or(security), own_ask.or(ask));
                    continue;
                }
            };
            (security, ask, reviews) =
                (Some(mode.sourced(mode_security)), Some(mode.sourced(mode_ask)), mode.text() == Some("auto"));
        }
        let is_denied_in_config = security.as_ref().is_some_and(|security| security.value == Security::Deny);
        let (stored_ask, fallback) =
            (stored(store, "ask"), stored(store, "askFallback").unwrap_or(Sourced::by_default(Security::Deny)));
        let (security, ask, fallback) = match dialect {
            ExecDialect::Literal => {
                let security = security
                    .or(store.default_field("security").and_then(parse).map(|value| Sourced::new(value, STORE)));
                let ask = ask.or(store.default_field("ask").and_then(parse).map(|value| Sourced::new(value, STORE)));
                let security =
                    stricter(security.unwrap_or(Sourced::by_default(Security::Allowlist)), stored(store, "security"));
                match stored_ask {
                    Some(off) if off.value == Ask::Off => (security, off, fallback),
                    other => (security, stricter(ask.unwrap_or(Sourced::by_default(Ask::OnMiss)), other), fallback),
                }
            }
            ExecDialect::Bound => {
                let security =
                    stricter(security.unwrap_or(Sourced::by_default(Security::Full)), stored(store, "security"));
                let fallback = stricter(fallback, Some(security.clone()));
                (security, stricter(ask.unwrap_or(Sourced::by_default(Ask::Off)), stored_ask), fallback)
            }
        };
        Self {
            host: config.agent_or_global("tools.exec.host").shown_or("auto"),
            security,
            ask,
            fallback,
            reviews,
            is_denied_in_config,
        }
    }

    /// Whether any command on the host could run, with approval if need be.
    pub fn runs_anything(&self) -> bool {
        self.security.value != Security::Deny
    }
}

impl fmt::Display for Security {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}

impl fmt::Display for Ask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}
