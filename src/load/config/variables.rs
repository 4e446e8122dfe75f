//! The variables that OpenClaw would have, and putting them into the config's strings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Config;
use super::dotenv::parse_dotenv;
use super::node::{Node, Value};
use crate::host::Files;
use crate::model::{ConfigFault, Environment, Error, Places, Result};
use crate::rules::SetupRules;

const MAX_ENV_BYTES: u64 = 1 << 20;
/// How much the values of variables may add to the config, in all.
const MAX_FILLED_BYTES: usize = 4 << 20;

/// Replaces each `${NAME}` in the config. Returns the environment with `.env` files and `env.vars`
/// added.
pub fn substitute(
    config: &mut Config,
    disk: &dyn Files,
    own: &Environment,
    places: &Places,
    rules: &SetupRules,
) -> Result<Environment> {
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
    let direct = config.at("env").entries().filter(|_| rules.direct_env);
    for (name, key) in direct.chain(config.at("env.vars").entries()) {
        if let Some(value) = key.text()
            && !value.contains("${")
            && environment.get(name).is_none()
        {
            environment.variables.insert(name.into(), value.into());
        }
    }
    if let Some(tree) = &mut config.tree {
        let mut room = MAX_FILLED_BYTES;
        fill(Arc::make_mut(tree), &environment.variables, &mut room)?;
    }
    Ok(environment)
}

fn fill(node: &mut Node, variables: &BTreeMap<String, String>, room: &mut usize) -> Result<()> {
    match &mut node.value {
        Value::Text { value, written } if value.contains("${") => {
            let too_large = ConfigFault::VariablesTooLarge {
                most_bytes: MAX_FILLED_BYTES,
            };
            let filled = expand(value, variables, room)
                .ok_or_else(|| Error::in_config(&node.place, too_large))?;
            *written = Some(std::mem::replace(value, filled));
        }
        Value::List(items) => {
            for item in items {
                fill(item, variables, room)?;
            }
        }
        Value::Map(entries) => {
            for child in entries.values_mut() {
                fill(child, variables, room)?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// `None` when the values do not fit in `room`.
fn expand(text: &str, variables: &BTreeMap<String, String>, room: &mut usize) -> Option<String> {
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
        let escaped = before.strip_suffix('$').filter(|_| is_name);

        filled.push_str(escaped.unwrap_or(before));
        match variables
            .get(name)
            .filter(|value| is_name && escaped.is_none() && !value.is_empty())
        {
            Some(value) => {
                *room = room.checked_sub(value.len())?;
                filled.push_str(value);
                rest = &after[length + 1..];
            }
            None => {
                filled.push_str("${");
                rest = after;
            }
        }
    }
    Some(filled + rest)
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
            &mut 100,
        )
        .unwrap();
        assert_eq!(filled, "${B} b ${B} ${lower} ${UNSET} ${EMPTY} ${B:-d} ${");
    }
}
