//! Our `PATH`, widened as the gateway widens its own.

use std::path::{Path, PathBuf};

use crate::host::path_folders;
use crate::model::Environment;
use crate::rules::SkillRules;

const IN_FRONT: [&str; 2] = ["/usr/bin", "/bin"];
const BEHIND: &str = "\
    /usr/local/bin /opt/homebrew/bin ~/.linuxbrew/bin ~/.linuxbrew/sbin
    /home/linuxbrew/.linuxbrew/bin /home/linuxbrew/.linuxbrew/sbin $MISE_DATA_DIR/shims
    ~/.local/share/mise/shims $XDG_BIN_HOME ~/.local/bin ~/.local/share/pnpm ~/.bun/bin
    ~/.yarn/bin ~/Library/pnpm";

pub fn widened_path(environment: &Environment, rules: &SkillRules) -> Vec<PathBuf> {
    let own = path_folders(environment);

    let mut folders: Vec<PathBuf> = IN_FRONT
        .into_iter()
        .map(PathBuf::from)
        .filter(|folder| !own.contains(folder))
        .collect();
    folders.extend(own);
    let behind = BEHIND
        .split_ascii_whitespace()
        .chain(rules.path_behind.iter());
    folders.extend(expand_folders(behind, environment));
    folders
}

/// Each may start with `~` or a variable. One whose variable is unset is left out.
pub fn expand_folders<'a>(
    written: impl Iterator<Item = &'a str>,
    environment: &Environment,
) -> Vec<PathBuf> {
    let home = environment.home();
    let expand = |folder: &str| match folder.strip_prefix('$') {
        Some(named) => {
            let (variable, rest) = named.split_once('/').unwrap_or((named, ""));
            Some(Path::new(environment.get(variable)?).join(rest))
        }
        None => Some(environment.expand(folder, &home)),
    };
    written.filter_map(expand).collect()
}
