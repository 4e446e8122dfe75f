//! The variables that OpenClaw would have, and putting them into the config's strings.

use std::collections::BTreeMap;

use super::Config;
use super::dotenv::parse_dotenv;
use super::node::{Node, Value};
use crate::host::Files;
use crate::model::{Environment, Places};
use crate::rules::SetupRules;

const MAX_ENV_BYTES: u64 = 1 << 20;

/// Replaces each `${NAME}` in the config. Returns the environment with `.env` files and `env.vars`
/// added.
pub fn substitute(
    config: &mut Config,
    disk: &dyn Files,
    own: &Environment,
    places: &Places,
    rules: &SetupRules,
) -> Environment {
    let mut environment = own.clone();
    let gateway = (rules.gateway_env && !places.state_is_moved)
        .then(|| places.home.join(".config/openclaw/gateway.env"));
    for file in std::iter::once(places.state.join(".env")).chain(gateway) {
        let bytes = disk.read(&file, MAX_ENV_BYTES).unwrap_or_default();
        // Within a file the last assignment wins; between files, the first file.
        for (name, value) in parse_dotenv(&String::from_utf8_lossy(&bytes))
            .into_iter()
            .rev()
        {
            environment.variables.entry(name).or_insert(value);
        }
    }
    let direct = if rules.direct_env {
        config.at("env").entries()
    } else {
        Vec::new()
    };
    for (name, key) in direct.into_iter().chain(config.at("env.vars").entries()) {
        if let Some(value) = key
            .text()
            .filter(|value| !value.contains("${") && environment.get(name).is_none())
        {
            environment
                .variables
                .insert(name.to_owned(), value.to_owned());
        }
    }
    if let Some(tree) = &mut config.tree {
        fill(tree, &environment.variables);
    }
    environment
}

fn fill(node: &mut Node, variables: &BTreeMap<String, String>) {
    match &mut node.value {
        Value::Text { value, written } if value.contains("${") => {
            let filled = expand(value, variables);
            *written = Some(std::mem::replace(value, filled));
        }
        Value::List(items) => {
            for item in items {
                fill(item, variables);
            }
        }
        Value::Map(entries) => {
            for child in entries.values_mut() {
                fill(child, variables);
            }
        }
        _ => {}
    }
}

fn expand(text: &str, variables: &BTreeMap<String, String>) -> String {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("${") {
        let length = after
            .bytes()
            .take_while(|b| b.is_ascii_uppercase() || b.is_ascii_digit() || *b == b'_')
            .count();
        let name = &after[..length];
        let is_name = after[length..].starts_with('}')
            && name.starts_with(|first: char| !first.is_ascii_digit());
        // `$${NAME}` stands for the text `${NAME}`, and an unset or empty variable is left as it is
        // written.
        let escaped = if is_name {
            before.strip_suffix('$')
        } else {
            None
        };
        let has_room = filled.len() < MAX_ENV_BYTES as usize;
        filled.push_str(escaped.unwrap_or(before));
        match variables
            .get(name)
            .filter(|value| is_name && escaped.is_none() && !value.is_empty() && has_room)
        {
            Some(value) => {
                filled.push_str(value);
                rest = &after[length + 1..];
            }
            None => {
                filled.push_str("${");
                rest = after;
            }
        }
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn fills_only_set_upper_case_names_and_only_once() {
        let variables = [("A", "${B}"), ("B", "b"), ("lower", "x"), ("EMPTY", "")]
            .map(|(k, v)| (k.into(), v.into()))
            .into();
        let filled = super::expand(
            "${A} ${B} $${B} ${lower} ${UNSET} ${EMPTY} ${B:-d} ${",
            &variables,
        );
        assert_eq!(filled, "${B} b ${B} ${lower} ${UNSET} ${EMPTY} ${B:-d} ${");
    }
}
