//! What each setting of OpenClaw's can change, from `assets/config-classes.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Words;
use super::rows::{parse, read};
use crate::model::Bearing;

/// The keys of one kind of object.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeyClasses {
    followed: Words,
    harmless: Words,
    tools: Words,
    chats: Words,
    other_turns: Words,
    is: BTreeMap<String, String>,
    holds: BTreeMap<String, String>,
}

pub enum KeyClass {
    /// It is followed, or changes no answer, and so is all that is below it.
    Accounted,
    Unread(Bearing),
    Is(&'static KeyClasses),
    /// A map or a list of such objects.
    Holds(&'static KeyClasses),
}

static CLASSES: LazyLock<BTreeMap<String, KeyClasses>> =
    LazyLock::new(|| read(parse(include_str!("../../assets/config-classes.toml"))));

impl KeyClasses {
    pub fn root() -> &'static Self {
        &CLASSES["root"]
    }

    /// `None` for a key that has never been seen.
    pub fn of(&self, key: &str) -> Option<KeyClass> {
        let inner = |kinds: &BTreeMap<String, String>, key: &str| CLASSES.get(kinds.get(key)?);
        let listed = [
            (&self.followed, KeyClass::Accounted),
            (&self.harmless, KeyClass::Accounted),
            (&self.tools, KeyClass::Unread(Bearing::Tools)),
            (&self.chats, KeyClass::Unread(Bearing::Chats)),
            (&self.other_turns, KeyClass::Unread(Bearing::OtherTurns)),
        ];
        let listed = listed.into_iter().find(|(keys, _)| keys.has(key));
        listed
            .map(|(_, class)| class)
            .or_else(|| inner(&self.holds, key).map(KeyClass::Holds))
            .or_else(|| {
                inner(&self.is, key)
                    .or(inner(&self.is, "*"))
                    .map(KeyClass::Is)
            })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::{KeyClass, KeyClasses};

    /// What may stand in an object or a list of the schema. `None` is any name.
    fn children<'a>(root: &'a Value, node: &'a Value) -> Vec<(Option<&'a str>, &'a Value)> {
        let node = node["$ref"]
            .as_str()
            .and_then(|path| root.pointer(&path[1..]))
            .unwrap_or(node);
        let named = node["properties"].as_object().into_iter().flatten();
        let mut found = Vec::from_iter(named.map(|(name, child)| (Some(&**name), child)));
        let unnamed = [&node["additionalProperties"], &node["items"]].into_iter();
        found.extend(
            unnamed
                .filter(|child| child.is_object())
                .map(|child| (None, child)),
        );
        let forms = ["anyOf", "oneOf", "allOf"]
            .into_iter()
            .filter_map(|key| node[key].as_array());
        found.extend(forms.flatten().flat_map(|form| children(root, form)));
        found
    }

    fn unclassed(root: &Value, node: &Value, classes: &KeyClasses, path: &str) -> Vec<String> {
        let of_child = |(name, child): (Option<&str>, &Value)| {
            let path = format!("{path}.{}", name.unwrap_or("*"));
            match name.map(|name| classes.of(name)) {
                Some(None) => vec![path],
                Some(Some(KeyClass::Is(inner))) => unclassed(root, child, inner, &path),
                Some(Some(KeyClass::Holds(inner))) => {
                    let each = children(root, child).into_iter();
                    each.flat_map(|(_, each)| unclassed(root, each, inner, &path))
                        .collect()
                }
                _ => Vec::new(),
            }
        };
        children(root, node)
            .into_iter()
            .flat_map(of_child)
            .collect()
    }

    #[test]
    #[ignore = "needs CLAWSCOPE_TEST_SCHEMA to name a file with the output of `openclaw config schema`"]
    fn every_key_of_the_real_schema_has_a_class() {
        let text = std::fs::read(std::env::var("CLAWSCOPE_TEST_SCHEMA").unwrap()).unwrap();
        let mut schema: Value = serde_json::from_slice(&text).unwrap();
        schema["properties"]["tools"]["properties"]["madeUp"] = true.into();
        assert_eq!(
            unclassed(&schema, &schema, KeyClasses::root(), ""),
            [".tools.madeUp"]
        );
    }
}
