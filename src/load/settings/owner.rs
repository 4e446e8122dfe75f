//! The owner's own direct chat.

use crate::load::config::Config;
use crate::model::OwnerChat;

pub fn owner_chat(config: &Config) -> Option<OwnerChat> {
    let channels = config.channels();
    let chat_of = |entry: &str| {
        let named = entry.split_once(':').and_then(|(name, id)| {
            let name = name.to_lowercase();
            let name = if name == "tg" { "telegram" } else { &name };
            Some((*channels.iter().find(|channel| **channel == name)?, id))
        });
        let (channel, id) = match (named, channels.as_slice()) {
            (Some(named), _) => named,
            (None, [only]) => (*only, entry),
            (None, _) => return None,
        };
        Some(OwnerChat {
            to: address_of_person(channel, id.strip_prefix("user:").unwrap_or(id))?,
            channel: channel.into(),
        })
    };
    config
        .at("commands.ownerAllowFrom")
        .texts()
        .into_iter()
        .find_map(chat_of)
}

/// `None` unless the id is known to be one person's. On Telegram, for example, a name with `@` may be a public
/// channel's, and `-` starts a group's id.
fn address_of_person(channel: &str, id: &str) -> Option<String> {
    let has_prefix = |prefix| id.strip_prefix(prefix).is_some_and(is_plain);
    let is_person = match channel {
        "feishu" => id.starts_with("ou_"),
        "matrix" => id.starts_with('@') && id.contains(':'),
        "googlechat" => has_prefix("users/"),
        "imessage" => is_plain(id) || (id.find('@') > Some(0) && !id.contains([':', ';'])),
        "signal" => is_plain(id) || has_prefix("uuid:"),
        _ => is_plain(id),
    };
    // On these, a bare id could be a room's.
    let needs_prefix = [
        "discord",
        "slack",
        "mattermost",
        "msteams",
        "feishu",
        "matrix",
    ]
    .contains(&channel);
    is_person.then(|| format!("{}{id}", if needs_prefix { "user:" } else { "" }))
}

/// A plain id or a phone number.
fn is_plain(id: &str) -> bool {
    let id = id.strip_prefix('+').unwrap_or(id);
    id.contains(|letter: char| letter.is_ascii_digit())
        && id.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && id
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}
