//! Lists of tool names, with their groups, aliases and wildcards.

use crate::model::ToolList;
use crate::rules::{AccessRules, Words};

/// Entries of an allow or deny list, expanded into names and wildcard patterns.
#[derive(Debug, Clone, Default)]
pub struct Names(Vec<String>);

impl Names {
    pub fn of(entries: impl IntoIterator<Item = impl AsRef<str>>, rules: &AccessRules) -> Self {
        let mut names = Self::default();
        for entry in entries {
            names.add(&entry.as_ref().trim().to_lowercase(), rules);
        }
        names
    }

    /// The entries of a list other than the built-in groups.
    pub fn outside_groups(list: &[String], rules: &AccessRules) -> Self {
        let is_group = |entry: &str| {
            entry
                .to_lowercase()
                .strip_prefix("group:")
                .is_some_and(|name| rules.groups.contains_key(name))
        };
        Self::of(list.iter().filter(|entry| !is_group(entry)), rules)
    }

    fn add(&mut self, entry: &str, rules: &AccessRules) {
        let group = entry.strip_prefix("group:");
        if group == Some("plugins") {
            self.0.push(entry.to_owned());
            self.add_all(rules.plugins.values());
        } else if let Some(members) = group.and_then(|group| rules.groups.get(group)) {
            for member in members.iter() {
                self.add(member, rules);
            }
        } else {
            let name = rules.aliases.get(entry).map_or(entry, String::as_str);
            self.0.push(name.to_owned());
            self.add_all(rules.plugins.get(entry));
            self.add_all(rules.implies.get(entry));
        }
    }

    fn add_all<'a>(&mut self, lists: impl IntoIterator<Item = &'a Words>) {
        let tools = lists.into_iter().flat_map(Words::iter);
        self.0.extend(tools.map(str::to_owned));
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn without(mut self, is_dropped: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|name| !is_dropped(name));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has this very name, as against a wildcard that covers it.
    pub fn names(&self, tool: &str) -> bool {
        self.0.iter().any(|name| name == tool)
    }

    /// Whether an entry names, or may name, a tool that starts with this.
    pub fn has_any_under(&self, prefix: &str) -> bool {
        self.0.iter().any(|name| {
            name.starts_with(prefix)
                || name
                    .split_once('*')
                    .is_some_and(|(start, _)| prefix.starts_with(start))
        })
    }

    pub fn covers(&self, tool: &str) -> bool {
        self.0.iter().any(|pattern| matches(pattern, tool))
    }
}

pub fn entries(list: &ToolList) -> impl Iterator<Item = &str> {
    list.iter().flat_map(|list| &list.value).map(String::as_str)
}

/// `*` is any run of characters, and the only wildcard.
fn matches(pattern: &str, name: &str) -> bool {
    let Some((first, wild)) = pattern.split_once('*') else {
        return pattern == name;
    };
    let (middle, last) = wild.rsplit_once('*').unwrap_or(("", wild));
    let between = name
        .strip_prefix(first)
        .and_then(|rest| rest.strip_suffix(last));
    between
        .and_then(|between| {
            middle
                .split('*')
                .try_fold(between, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_star_matches_anywhere() {
        assert!(
            ["*", "web_*", "*_fetch", "w*_*h", "web_fetch*"]
                .iter()
                .all(|pattern| super::matches(pattern, "web_fetch"))
        );
        assert!(
            !["web", "web_?etch", "web_f*_fetch", "*x*"]
                .iter()
                .any(|pattern| super::matches(pattern, "web_fetch"))
        );
    }
}
