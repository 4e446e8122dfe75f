//! The owner's own direct chat.

use crate::load::config::Config;
use crate::model::OwnerChat;

/// On these, a bare id could be a room's.
const NEED_USER_PREFIX: [&str; 4] = ["discord", "slack", "mattermost", "msteams"];

pub fn owner_chat(config: &Config) -> Option<OwnerChat> {
    let channels = config.channels();
    let chat_of = |entry: &str| {
        let (channel, id) = match (entry.split_once(':'), channels.as_slice()) {
            (Some((channel, id)), _) => (channel.to_lowercase(), id),
            (None, [only]) => ((*only).to_owned(), entry),
            (None, _) => return None,
        };
        let id = id.strip_prefix("user:").unwrap_or(id);
        let prefix = if NEED_USER_PREFIX.contains(&&*channel) {
            "user:"
        } else {
            ""
        };
        (channels.contains(&&*channel) && is_one_person(id)).then(|| OwnerChat {
            to: format!("{prefix}{id}"),
            channel,
        })
    };
    config
        .at("commands.ownerAllowFrom")
        .texts()
        .into_iter()
        .find_map(chat_of)
}

/// Only a plain id or a phone number is known to be. A name with `@` may be a public channel's, and `-` starts a group's id.
fn is_one_person(id: &str) -> bool {
    let id = id.strip_prefix('+').unwrap_or(id);
    id.contains(|letter: char| letter.is_ascii_digit())
        && id.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && id
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}
