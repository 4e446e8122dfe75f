//! What each tool can read and write, from `assets/tool-reach.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Words;
use super::rows::{parse, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolReach {
    pub reads_files: Words,
    pub writes_files: Words,
    pub runs_commands: Words,
    pub reads_memory: Words,
    pub reads_chats: Words,
    answers_from_network: Words,
    reaches_no_file: Words,
}

pub static TOOL_REACH: LazyLock<ToolReach> =
    LazyLock::new(|| read(parse(include_str!("../../assets/tool-reach.toml"))));

impl ToolReach {
    pub fn is_from_network(&self, tool: &str) -> bool {
        self.answers_from_network.has(tool) || tool.contains("__")
    }

    pub fn knows(&self, tool: &str) -> bool {
        [
            &self.reads_files,
            &self.writes_files,
            &self.runs_commands,
            &self.reads_memory,
            &self.reads_chats,
            &self.reaches_no_file,
        ]
        .iter()
        .any(|tools| tools.has(tool))
    }
}
