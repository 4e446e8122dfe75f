//! The rules for finding a setup and reading its config.

use super::Words;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupRules {
    /// With `OPENCLAW_STATE_DIR` set, the config is still looked for in the default folders.
    pub config_leaves_state_dir: bool,
    /// `--profile` replaces a state folder and a config that were inherited from another profile.
    pub profile_replaces_state: bool,
    /// The approvals store moves with the state folder.
    pub approvals_follow_state: bool,
    /// A retired key makes the config invalid, rather than being converted as it loads.
    pub refuses_retired_keys: bool,
    /// `OPENCLAW_WORKSPACE_DIR` is read.
    pub workspace_variable: bool,
    /// The default workspace moves with the state folder or profile.
    pub workspace_follows_state: bool,
    /// Other agents' workspaces lie inside `agents.defaults.workspace`.
    pub nests_agent_workspaces: bool,
    /// `OPENCLAW_INCLUDE_ROOTS` is read.
    pub include_roots: bool,
    /// `~/.config/openclaw/gateway.env` is read.
    pub gateway_env: bool,
    /// Strings directly under `env` are variables.
    pub direct_env: bool,
    /// The roster is `agents.entries`, and must say which agent is the default.
    pub roster_entries: bool,
    /// A config of `null` is an empty one.
    pub null_config: bool,
    pub default_model: String,
    /// A model with no provider takes the only provider that lists it.
    pub infers_provider: bool,
    /// `agents.defaults.subagents.model` beats the agent's own model.
    pub defaults_lead_subagent_model: bool,
    /// A model's `contextTokens` lowers its window.
    pub model_context_tokens: bool,
    /// `agents.defaults.contextTokens` lowers the window.
    pub default_context_tokens: bool,
    pub runtime_keys: RuntimeKeys,
    /// The providers whose models go to Codex, if its plugin is there and no runtime is named.
    pub codex_providers: Words,
    /// A model's own request parameters or API keep it on the built-in runtime.
    pub parameters_keep_built_in: bool,
    /// An auth profile of Claude CLI takes Anthropic's models there.
    pub runtime_from_auth: bool,
}

/// Where the config names a runtime.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuntimeKeys {
    None,
    Agent,
    Model,
}
