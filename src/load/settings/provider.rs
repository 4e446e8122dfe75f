//! Finding a provider, and one of its models, in the config.

use crate::load::config::{Config, Key};

pub fn provider_block<'a>(config: &'a Config, provider: &str) -> Key<'a> {
    let providers = config.at("models.providers");
    providers.child_where(|name| name.eq_ignore_ascii_case(provider))
}

/// Unset if the provider does not list it.
pub fn model_entry<'a>(provider: &Key<'a>, id: &str) -> Key<'a> {
    let mut entries = provider.at("models").items().into_iter();
    entries
        .find(|entry| entry.at("id").text() == Some(id))
        .unwrap_or(Key::UNSET)
}
