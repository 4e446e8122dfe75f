//! Finding the settings that clawscope does not follow.

use super::config::{Config, Key, Value};
use crate::model::{Bearing, UnreadSetting};
use crate::rules::{KeyClass, KeyClasses};

/// More would only bury the first.
const MOST: usize = 200;

/// `counts_if_unknown` is asked of each key that has no class.
pub fn unread_settings(
    config: &Config,
    counts_if_unknown: &dyn Fn(&str) -> bool,
) -> Vec<UnreadSetting> {
    let mut found = Vec::new();
    gather(
        &config.root(),
        KeyClasses::root(),
        counts_if_unknown,
        &mut found,
    );
    found
}

fn gather(
    object: &Key,
    classes: &KeyClasses,
    counts_if_unknown: &dyn Fn(&str) -> bool,
    found: &mut Vec<UnreadSetting>,
) {
    if object.is_disabled() {
        return;
    }
    for (name, key) in object.entries() {
        let bearing = match classes.of(name) {
            Some(KeyClass::Accounted) => None,
            Some(KeyClass::Unread(bearing)) => is_on(&key).then_some(bearing),
            Some(KeyClass::Is(inner)) => {
                gather(&key, inner, counts_if_unknown, found);
                None
            }
            Some(KeyClass::Holds(inner)) => {
                for each in key.children().chain(key.items()) {
                    gather(&each, inner, counts_if_unknown, found);
                }
                None
            }
            None => counts_if_unknown(key.path()).then_some(Bearing::Chats),
        };
        if let Some((bearing, place)) = bearing.zip(key.place()).filter(|_| found.len() < MOST) {
            found.push(UnreadSetting {
                key: key.path().into(),
                place: place.clone(),
                bearing,
            });
        }
    }
}

fn is_on(key: &Key) -> bool {
    match key.value() {
        Some(Value::List(items)) => !items.is_empty(),
        Some(Value::Map(entries)) => !entries.is_empty() && !key.is_disabled(),
        _ => key.is_truthy() && key.text() != Some("off"),
    }
}
