//! Laying `[tools]` and `[sandbox]` over the config, so that one reader serves both files.

use std::sync::Arc;

use super::Pins;
use crate::load::config::{Config, Node, Value};
use crate::model::Place;

impl Pins {
    pub fn overlay(&self, config: &mut Config) {
        let word = |text: &Option<String>| {
            text.as_deref()
                .map(|text| Value::text(text.trim().to_lowercase()))
        };
        if let Some(table) = &self.values.tools {
            let place = self.place(table.span().start);
            let tools = table.get_ref();
            let item = |name: &String| Node::new(Value::text(name), place.clone());
            let list = |names: &Option<Vec<String>>| {
                Some(Value::List(names.as_ref()?.iter().map(item).collect()))
            };
            set(config, &["tools", "profile"], word(&tools.profile), &place);
            set(config, &["tools", "allow"], list(&tools.allow), &place);
            set(config, &["tools", "deny"], list(&tools.deny), &place);
        }
        if let Some(table) = &self.values.sandbox {
            let place = self.place(table.span().start);
            let sandbox = table.get_ref();
            let own_block = config.agent_block.clone();
            let agent = match &own_block {
                Some(steps) => steps.iter().map(String::as_str).collect(),
                None => vec!["agents", "defaults"],
            };
            let network = sandbox.network.as_deref().map(Value::text);
            for (steps, value) in [
                (&["mode"][..], word(&sandbox.mode)),
                (&["backend"], word(&sandbox.backend)),
                (&["docker", "network"], network),
                (&["workspaceAccess"], word(&sandbox.workspace_access)),
            ] {
                let steps = [&agent, &["sandbox"][..], steps].concat();
                set(config, &steps, value, &place);
            }
        }
    }
}

fn set(config: &mut Config, steps: &[&str], value: Option<Value>, place: &Place) {
    if let Some(value) = value {
        let node = Node::new(value, place.clone());
        let tree = config.tree.get_or_insert_with(|| Arc::new(node.clone()));
        Arc::make_mut(tree).set(steps, node);
    }
}
