//! Resolving an agent's `sandbox` over that of `agents.defaults`.

use crate::load::config::Key;
use crate::load::machine::GatewayConfig;
use crate::model::{Choice, SandboxScope, SandboxSettings, WorkspaceAccess};

pub fn sandbox_settings(gateway: &GatewayConfig) -> SandboxSettings {
    let own = gateway.config.agent().at("sandbox");
    let defaults = gateway.config.at("agents.defaults.sandbox");
    let setting = |path: &str| own.at(path).or(defaults.at(path));
    let scope = scope(&setting("scope"), &setting("perSession"));

    // When one container serves all agents, no agent's own settings for it count.
    let own_container = if scope.is(SandboxScope::Shared) {
        Key::UNSET
    } else {
        own.clone()
    };
    let container = |path: &str| own_container.at(path).or(defaults.at(path));
    let binds = [
        defaults.at("docker.binds").items(),
        own_container.at("docker.binds").items(),
    ]
    .concat();

    let access = setting("workspaceAccess");
    SandboxSettings {
        mode: setting("mode").choice_or("off"),
        backend: setting("backend").choice_or("docker"),
        network: container("docker.network").shown_or("none"),
        access: access
            .named()
            .unwrap_or_else(|| access.sourced(WorkspaceAccess::None)),
        binds: binds
            .iter()
            .filter_map(Key::shown)
            .map(str::to_owned)
            .collect(),
        root: match setting("workspaceRoot").text() {
            Some(root) => gateway.expand(root),
            None => gateway.places.state.join("sandboxes"),
        },
        container_workdir: container("docker.workdir").shown_or("/workspace").value,
        remote_root: container("ssh.workspaceRoot")
            .shown_or("/tmp/openclaw-sandboxes")
            .value,
        scope,
    }
}

/// `perSession` is the older way to say it, and still holds where `scope` is not set.
fn scope(scope: &Key, per_session: &Key) -> Choice<SandboxScope> {
    if scope.is_set() || !per_session.is_set() {
        return scope.choice_or("agent");
    }
    let meant = if per_session.is_true() {
        "session"
    } else {
        "shared"
    };
    Choice {
        source: per_session.source(),
        ..scope.choice_or(meant)
    }
}
