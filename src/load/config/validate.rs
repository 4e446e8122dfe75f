//! Holding the config against the keys and values that a release accepts.

use strum::VariantArray;

use super::{Config, Key, Value};
use crate::model::{ConfigProblem, Place, Source, ValueKind, Version};
use crate::rules::{KeyForm, forms_in};
use crate::text::nearest;

/// More would only bury the first.
const MOST_FAULTS: usize = 50;
/// The kind of object that a group's `tools` is. Each channel has its own schema around it.
const GROUP_TOOLS: &str = "tools.sandbox.tools";

/// Those that share OpenClaw's own values for a policy. A plugin may take others.
const USUAL_CHANNELS: [&str; 7] = [
    "defaults", "discord", "imessage", "signal", "slack", "telegram", "whatsapp",
];

/// The channels that refuse `groups`, each with the key that it has instead.
const NO_GROUPS: [(&str, &str); 2] = [("discord", "guilds"), ("slack", "channels")];

#[derive(Debug, Clone)]
pub struct KeyFault {
    pub key: String,
    pub place: Place,
    pub state: KeyState,
}

#[derive(Debug, Clone)]
pub enum KeyState {
    Refused(ConfigProblem),
    /// It holds a variable that is not set here, though it may be on the gateway.
    Unresolved,
}

impl KeyFault {
    pub fn decides_access(&self) -> bool {
        self.key
            .split('.')
            .any(|step| ["tools", "sandbox"].contains(&step))
    }

    pub fn source(&self) -> Source {
        Source::Config {
            key: self.key.clone(),
            place: self.place.clone(),
        }
    }
}

pub fn validate(config: &Config, release: &Version) -> Vec<KeyFault> {
    let mut validator = Validator {
        release,
        faults: Vec::new(),
    };
    validator.object(&config.root(), "root");
    for (name, channel) in config.at("channels").entries() {
        for block in channel.at("accounts").children().chain([channel]) {
            for form in forms_in("channel") {
                let key = block.child(form.key);
                if key.is_set() && USUAL_CHANNELS.contains(&name) {
                    validator.value(&key, *form);
                }
            }
            let groups = block.at("groups");
            if let Some((_, own_key)) = NO_GROUPS
                .iter()
                .find(|(channel, _)| *channel == name && groups.is_set())
            {
                let problem = ConfigProblem::UnknownKey {
                    key: groups.path().into(),
                    nearest: Some(own_key),
                    since: None,
                };
                validator.refuse(&groups, problem);
            }
            for group in groups.children() {
                validator.object(&group.at("tools"), GROUP_TOOLS);
            }
        }
    }
    validator.faults
}

struct Validator<'a> {
    release: &'a Version,
    faults: Vec<KeyFault>,
}

impl Validator<'_> {
    fn note(&mut self, key: &Key, state: KeyState) {
        if self.faults.len() < MOST_FAULTS
            && let Some(place) = key.place()
        {
            self.faults.push(KeyFault {
                key: key.path().to_owned(),
                place: place.clone(),
                state,
            });
        }
    }

    fn refuse(&mut self, key: &Key, problem: ConfigProblem) {
        self.note(key, KeyState::Refused(problem));
    }

    fn object(&mut self, object: &Key, kind: &str) {
        for (name, key) in object.entries() {
            let mut forms = forms_in(kind)
                .iter()
                .filter(|form| form.key == name || form.key == "*");
            match forms.find(|form| form.holds_in(self.release)) {
                Some(form) => self.value(&key, *form),
                None if self.faults.len() < MOST_FAULTS => {
                    self.refuse(&key, self.unknown(&key, name, forms_in(kind)))
                }
                None => {}
            }
        }
    }

    fn unknown(&self, key: &Key, name: &str, forms: &[KeyForm]) -> ConfigProblem {
        let key = key.path().to_owned();
        let mut own = forms.iter().filter(|form| form.key == name);
        if own.clone().any(|form| form.has_ended_by(self.release)) {
            return ConfigProblem::RetiredKey(key);
        }
        let known = forms.iter().filter(|form| form.holds_in(self.release));
        ConfigProblem::UnknownKey {
            key,
            nearest: nearest(name, known.map(|form| form.key)),
            since: own.find_map(|form| form.starts_after(self.release)),
        }
    }

    fn value(&mut self, key: &Key, form: KeyForm) {
        let is_taken = match key.value() {
            Some(Value::Text { value, .. }) => {
                form.takes(ValueKind::Text) || form.choices().any(|choice| choice == value)
            }
            Some(Value::Number(_)) => form.takes(ValueKind::Number),
            Some(Value::Bool(_)) => form.takes(ValueKind::Flag),
            Some(Value::List(_)) => form.takes(ValueKind::List),
            Some(Value::Map(_)) => form.takes(ValueKind::Object),
            Some(Value::Null) | None => false,
        };
        let is_unresolved = |key: &Key| key.text().is_some_and(|text| text.contains("${"));
        let is_text = |key: &Key| matches!(key.value(), Some(Value::Text { .. }));
        let is_unresolved_choice = form.choices().next().is_some() && is_unresolved(key);
        let is_name_list = ["allow", "alsoAllow", "deny"].contains(&form.key);
        if is_unresolved_choice || (is_name_list && key.items().iter().any(is_unresolved)) {
            self.note(key, KeyState::Unresolved);
        } else if !is_taken {
            let problem = ConfigProblem::WrongValue {
                key: key.path().to_owned(),
                choices: form.choices().collect(),
                kinds: ValueKind::VARIANTS
                    .iter()
                    .copied()
                    .filter(|kind| form.takes(*kind))
                    .collect(),
            };
            self.refuse(key, problem);
        } else if is_name_list && let Some(item) = key.items().iter().find(|item| !is_text(item)) {
            let problem = ConfigProblem::WrongValue {
                key: item.path().to_owned(),
                choices: Vec::new(),
                kinds: vec![ValueKind::Text],
            };
            self.refuse(item, problem);
        } else if let Some(kind) = form.inner_object() {
            self.object(key, kind);
            for item in key.items() {
                self.object(&item, kind);
            }
        }
    }
}
