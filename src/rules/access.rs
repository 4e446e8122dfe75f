//! The rules for tools and the sandbox.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Words;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AccessRules {
    /// Tools that exist unless the config or the session removes them.
    pub tools: Words,
    /// Tools that depend on credentials, the model or the client.
    pub unpredictable: Words,
    pub aliases: BTreeMap<String, String>,
    /// A name that also covers other tools.
    pub implies: BTreeMap<String, Words>,
    pub groups: BTreeMap<String, Words>,
    pub profiles: BTreeMap<String, Words>,
    /// The plugins that are on by default, and their tools.
    pub plugins: BTreeMap<String, Words>,
    /// Built-in tools that go when plugins are off.
    pub needs_plugins: Words,
    /// Under an allowlist, a plugin's tool is loaded only if an entry other than a built-in group
    /// matches it.
    pub plugin_tools_need_naming: bool,
    /// The providers that get `apply_patch`; empty for all.
    pub patch_providers: Words,
    /// The config key that switches a tool off.
    pub switches: BTreeMap<String, String>,
    pub owner_only: Words,
    /// A channel's allowlist does not stand in for `commands.ownerAllowFrom`.
    pub owner_must_be_named: bool,
    pub subagent_denied: Words,

    pub leaf_denied: Words,
    pub cron_denied: Words,
    /// What a spawned child never has, unless it is a visible one.
    pub child_lacks: Words,
    pub visible_lacks: Words,
    pub heartbeat_lacks: Words,
    /// What a cron job has even if the profile leaves it out.
    pub cron_adds: Words,
    pub max_spawn_depth: usize,
    /// Naming a tool in the sub-agent allowlist lifts the built-in denial.
    pub subagent_regrants: bool,
    /// A `tools.exec` or `tools.fs` section adds its tools to the profile.
    pub sections_widen_profile: bool,
    pub write_denies_patch: bool,
    /// An allowlist that names no built-in tool is thrown away.
    pub discards_unusable_allow: bool,
    /// A model id that holds a `/` is looked up in `byProvider` without its provider.
    pub bare_model_ids: bool,
    /// `tools.toolsBySender` is read.
    pub sender_layer: bool,
    pub sandbox_allowed: Words,
    pub sandbox_denied: Words,
    pub sandbox_absent: Words,
    pub image_tool: String,
    /// What `localModelLean` takes away.
    pub lean_removes: Words,
    /// Tools sent directly while tool search is on.
    pub never_deferred: Words,
    /// The release has tool search.
    pub has_tool_search: bool,
    pub searches_by_default: bool,
    /// A sandbox's folder is named by hashes alone.
    pub hashed_sandbox_folder: bool,
}

impl AccessRules {
    pub fn all_tools(&self) -> impl Iterator<Item = &str> {
        self.tools.iter().chain(self.unpredictable.iter())
    }

    pub fn plugin_of(&self, tool: &str) -> Option<&str> {
        let (id, _) = self.plugins.iter().find(|(_, tools)| tools.has(tool))?;
        Some(id)
    }
}
