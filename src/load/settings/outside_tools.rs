//! The MCP servers of the config, and the tools that installed plugins declare.

use std::path::PathBuf;

use serde::Deserialize;

use crate::host::{Disk, Files};
use crate::load::inputs::Inputs;
use crate::model::{OutsideTool, Unread, Unseen};
use crate::text::decode_saved;

const MOST_PLUGINS: usize = 1000;
const MOST_MANIFEST_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
struct Manifest {
    id: String,
    contracts: Contracts,
}

#[derive(Deserialize)]
struct Contracts {
    tools: Vec<String>,
}

/// With the manifests that could not be read. The gateway may well read those, and so have more tools.
pub fn outside_tools(inputs: &Inputs) -> (Vec<OutsideTool>, Vec<Unseen>) {
    let config = inputs.config();
    let mut tools = Vec::new();
    for (name, server) in config.at("mcp.servers").entries() {
        if !server.is_disabled() {
            tools.push(OutsideTool::Server {
                name: name.to_owned(),
                source: server.source(),
            });
        }
    }
    let mut unread = Vec::new();
    for path in manifests(inputs) {
        let bytes = match Disk.read(&path, MOST_MANIFEST_BYTES) {
            Ok(bytes) => bytes,
            Err(cause @ (Unread::Failed(_) | Unread::TooLarge { .. })) => {
                unread.push(Unseen::File { path, cause });
                continue;
            }
            Err(_) => continue,
        };
        if let Ok(Manifest { id, contracts }) = json5::from_str(&decode_saved(&bytes))
            && config.runs_plugin(&id, true)
        {
            for name in contracts.tools {
                let plugin = id.clone();
                tools.push(OutsideTool::OfPlugin { name, plugin });
            }
        }
    }
    (tools, unread)
}

fn manifests(inputs: &Inputs) -> Vec<PathBuf> {
    let gateway = inputs.gateway;
    if !gateway.is_on_gateway {
        return Vec::new();
    }
    let state = &gateway.places.state;
    let inside = |folder: PathBuf| Disk.paths_in(&folder, MOST_PLUGINS);
    let mut folders = inside(state.join("extensions"));
    folders.extend(inside(gateway.workspace.join(".openclaw/extensions")));
    let mut projects = inside(state.join("npm/projects"));
    projects.push(state.join("npm"));
    for project in projects {
        for package in inside(project.join("node_modules")) {
            let name = package.file_name().unwrap_or_default();
            let is_scope = name.as_encoded_bytes().starts_with(b"@");
            if is_scope {
                folders.extend(inside(package));
            } else {
                folders.push(package);
            }
        }
    }
    folders.extend(gateway.expand_all(&gateway.config.at("plugins.load.paths")));
    let manifest = |folder: PathBuf| folder.join("openclaw.plugin.json");
    folders.into_iter().map(manifest).collect()
}
