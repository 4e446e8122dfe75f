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
        if !server.at("enabled").is_false() {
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
            tools.extend(
                contracts
                    .tools
                    .into_iter()
                    .map(|name| OutsideTool::OfPlugin {
                        name,
                        plugin: id.clone(),
                    }),
            );
        }
    }
    (tools, unread)
}

fn manifests(inputs: &Inputs) -> Vec<PathBuf> {
    if !inputs.gateway.is_on_gateway {
        return Vec::new();
    }
    let state = &inputs.gateway.places.state;
    let inside = |folder: PathBuf| {
        Disk.list(&folder, MOST_PLUGINS)
            .into_iter()
            .map(move |entry| folder.join(entry.name))
    };
    let is_scope = |folder: &PathBuf| {
        folder
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"@"))
    };
    let packages = inside(state.join("npm/projects"))
        .chain([state.join("npm")])
        .flat_map(|project| inside(project.join("node_modules")));
    let packages = packages.flat_map(|folder| {
        if is_scope(&folder) {
            inside(folder).collect()
        } else {
            vec![folder]
        }
    });
    let folders = inside(state.join("extensions"))
        .chain(inside(
            inputs.gateway.workspace.join(".openclaw/extensions"),
        ))
        .chain(packages);
    let named = inputs
        .config()
        .at("plugins.load.paths")
        .texts()
        .into_iter()
        .map(|path| inputs.gateway.expand(path));
    folders
        .chain(named)
        .map(|folder| folder.join("openclaw.plugin.json"))
        .collect()
}
