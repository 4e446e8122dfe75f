//! The command that sets one key of OpenClaw's config, for the user to run.

/// `profile` is the one whose config it is, unless that is the usual one.
pub fn config_set(profile: Option<&str>, key: &str, value: &str) -> String {
    let profile = profile
        .into_iter()
        .flat_map(|profile| ["--profile", profile]);
    let words = ["openclaw"]
        .into_iter()
        .chain(profile)
        .chain(["config", "set", key, value]);
    Vec::from_iter(words.map(quoted)).join(" ")
}

/// The library would put JSON in double quotes, and so hide its own behind backslashes.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(plain) if plain == word => word.to_owned(),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
