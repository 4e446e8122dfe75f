//! Finding programs on our `PATH`, widened as the gateway widens its own.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::Environment;
use crate::rules::SkillRules;

const IN_FRONT: [&str; 2] = ["/usr/bin", "/bin"];
const BEHIND: &str =
    "/usr/local/bin /opt/homebrew/bin ~/.linuxbrew/bin ~/.linuxbrew/sbin /home/linuxbrew/.linuxbrew/bin
    /home/linuxbrew/.linuxbrew/sbin $MISE_DATA_DIR/shims ~/.local/share/mise/shims $XDG_BIN_HOME ~/.local/bin
    ~/.local/share/pnpm ~/.bun/bin ~/.yarn/bin ~/Library/pnpm";

pub struct Programs<'a> {
    environment: &'a Environment,
    rules: &'a SkillRules,
    first: Vec<PathBuf>,
    folders: OnceCell<Vec<PathBuf>>,
}

impl<'a> Programs<'a> {
    /// `first` goes ahead of everything else.
    pub fn new(environment: &'a Environment, rules: &'a SkillRules, first: Vec<PathBuf>) -> Self {
        Self { environment, rules, first, folders: OnceCell::new() }
    }

    fn widened(&self) -> Vec<PathBuf> {
        let (own, home) = (self.environment.path(), self.environment.home());
        let in_front = IN_FRONT.into_iter().map(PathBuf::from).filter(|folder| !own.contains(folder));
        let behind = BEHIND.split_ascii_whitespace().chain(self.rules.path_behind.iter()).filter_map(|folder| {
            let Some(named) = folder.strip_prefix('$') else { return Some(self.environment.expand(folder, &home)) };
            let (variable, rest) = named.split_once('/').unwrap_or((named, ""));
            Some(Path::new(self.environment.get(variable)?).join(rest))
        });
        self.first
            .iter()
            .cloned()
            .chain(in_front)
            .chain(own.clone())
            .chain(behind)
            .filter(|folder| folder.is_dir())
            .collect()
    }

    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let name = name.trim_start_matches('/');
        self.folders
            .get_or_init(|| self.widened())
            .iter()
            .map(|folder| folder.join(name))
            .find(|path| is_executable(path))
    }
}

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|found| found.is_file() && std::os::unix::fs::MetadataExt::mode(&found) & 0o111 != 0);
    #[cfg(not(unix))]
    ["", "exe", "cmd", "bat"].iter().any(|extension| path.with_extension(extension).is_file())
}
