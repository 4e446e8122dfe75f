//! What it takes to change the config that was read.

use std::collections::{BTreeMap, BTreeSet};

use super::Place;

#[derive(Debug, Clone, Default)]
pub struct ConfigLayout {
    pub reached_by: Invocation,
    /// `openclaw config set` writes the file again without them.
    pub has_comments: bool,
    /// The top-level keys of which an included file holds any part. `config set` may refuse those.
    pub included: BTreeSet<String>,
    /// The root itself includes a file, so that it refuses every key.
    pub is_all_included: bool,
    /// Where each key is written, by its dotted path. It is empty if a command can set them all.
    pub places: BTreeMap<String, Place>,
}

/// What makes an `openclaw` command use this config.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Invocation {
    #[default]
    Plain,
    Profile(String),
    /// The variables that name the config and the state folder.
    Variables,
    /// OpenClaw is in a container, or the shell has no way to set a variable for one command.
    Unknown,
    /// Its config is a throwaway copy, so a command that was pasted would change the user's real one.
    Demo,
}
