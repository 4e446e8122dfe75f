//! Whether `openclaw config set` can change the config, and what it has to be told for that.

use std::collections::BTreeMap;
use std::path::Path;

use super::config::{Node, dotted};
use super::inputs::Inputs;
use crate::host::{Disk, Files, PLATFORM};
use crate::model::{ConfigLayout, Invocation, Place};

const MOST_BYTES: u64 = 2 << 20;

pub fn config_layout(inputs: &Inputs) -> ConfigLayout {
    let mut layout = ConfigLayout::default();
    if inputs.target.is_demo {
        layout.reached_by = Invocation::Demo;
    }
    if !inputs.gateway.is_on_gateway || inputs.target.is_demo {
        return layout;
    }
    layout.reached_by = invocation(inputs);
    let gateway = inputs.gateway;
    let (Some(root), Some(file)) = (&gateway.config.tree, &gateway.places.config) else {
        return layout;
    };
    layout.has_comments = has_comments(&Disk.read(file, MOST_BYTES).unwrap_or_default());
    layout.is_all_included = *root.place.file != **file;
    let sections = root
        .entries()
        .filter(|(_, section)| has_part_outside(section, file));
    layout.included = sections.map(|(name, _)| name).collect();
    if layout.is_all_included
        || !layout.included.is_empty()
        || layout.reached_by == Invocation::Unknown
    {
        add_places(&mut layout.places, String::new(), root);
    }
    layout
}

/// The owner's shell may lack the variables that this process has, so only the usual places go unsaid.
fn invocation(inputs: &Inputs) -> Invocation {
    let places = &inputs.gateway.places;
    let is_set = |name: &str| inputs.target.environment.get(name).is_some();
    let is_usual = !["OPENCLAW_CONFIG_PATH", "OPENCLAW_HOME"]
        .into_iter()
        .any(is_set)
        && places.state.parent() == Some(&places.os_home)
        && places
            .config
            .as_deref()
            .is_none_or(|config| config.parent() == Some(&places.state));
    match places.profile() {
        _ if places.mount.is_some() => Invocation::Unknown,
        Some(profile) if is_usual => Invocation::Profile(profile.into()),
        None if is_usual && !places.state_is_moved => Invocation::Plain,
        _ if PLATFORM.is_windows() => Invocation::Unknown,
        _ => Invocation::Variables,
    }
}

/// In JSON5 that parses, a slash outside a string can only start a comment.
fn has_comments(text: &[u8]) -> bool {
    let mut quote = None;
    let mut bytes = text.iter();
    while let Some(byte) = bytes.next() {
        match (quote, byte) {
            (None, b'/') => return true,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(_), b'\\') => drop(bytes.next()),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    false
}

fn has_part_outside(node: &Node, file: &Path) -> bool {
    *node.place.file != *file
        || node
            .entries()
            .any(|(_, child)| has_part_outside(child, file))
}

fn add_places(places: &mut BTreeMap<String, Place>, path: String, node: &Node) {
    for (step, child) in node.entries() {
        add_places(places, dotted(&path, &step), child);
    }
    places.insert(path, node.place.clone());
}
