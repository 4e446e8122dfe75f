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
    let installed = inputs.gateway.places.state.join("extensions");
    let folders = Disk
        .list(&installed, MOST_PLUGINS)
        .into_iter()
        .map(|entry| installed.join(entry.name));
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
