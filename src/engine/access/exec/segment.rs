//! Judging one segment of a command.

use std::path::{Path, PathBuf};

use super::allowlist::Allowlist;
use super::program::{Call, Prefix};
use super::safe_bins::{OPTIONAL_SAFE_BINS, has_safe_arguments, is_default_safe_bin};
use super::shell::Segment;
use crate::load::{Key, Programs, Snapshot, normalise, real};
use crate::rules::ExecDialect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AllowlistMatch {
    Satisfied,
    Miss,
    Unknown,
}

pub struct CheckedSegment<'a> {
    pub segment: &'a Segment,
    pub call: Call<'a>,
    pub prefix: Option<Prefix>,
    pub path: Option<PathBuf>,
    pub outcome: AllowlistMatch,
    pub rule: String,
}

pub struct ExecContext<'a> {
    snapshot: &'a Snapshot,
    programs: Programs<'a>,
    pub allowlist: Allowlist<'a>,
    pub dialect: ExecDialect,
}

impl<'a> ExecContext<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        let (setup, dialect) = (&snapshot.setup, snapshot.rules.access.exec);
        let first = setup.config.agent_or_global("tools.exec.pathPrepend").texts();
        let first = first.into_iter().map(|folder| setup.environment.expand(folder, &setup.places.home)).collect();
        let allowlist = Allowlist { entries: &snapshot.approvals.allowlist, dialect, home: setup.places.home.clone() };
        Self { snapshot, programs: Programs::new(&setup.environment, snapshot.rules.skills, first), allowlist, dialect }
    }

    pub fn setting(&self, name: &str) -> Key<'a> {
        self.snapshot.config().agent_or_global(&format!("tools.exec.{name}"))
    }

    /// A path as typed. Commands start in the workspace.
    pub fn file(&self, typed: &str) -> PathBuf {
        let from_home = typed.strip_prefix("~/").map(|rest| self.allowlist.home.join(rest));
        normalise(&from_home.unwrap_or_else(|| self.snapshot.workspace().join(typed)))
    }

    pub fn is_in_state(&self, typed: &str) -> bool {
        let (file, state) = (self.file(typed), &self.snapshot.setup.places.state);
        file.starts_with(state) || real(&file).starts_with(real(state))
    }

    /// A program typed as a path is matched by that path, whether or not it exists.
    fn resolve(&self, program: &str) -> Option<PathBuf> {
        if program.contains('/') { Some(self.file(program)) } else { self.programs.find(program) }
    }

    pub fn script(&self, call: Call) -> Option<PathBuf> {
        call.script().map(|script| self.file(script))
    }

    pub fn judge<'s>(&self, segment: &'s Segment) -> CheckedSegment<'s> {
        let (call, prefix) = Call::unwrap_from(&segment.words);
        let path = self.resolve(call.program);
        let (outcome, rule) = self
            .outcome(segment, call, prefix, path.as_deref())
            .unwrap_or_else(|doubt| (AllowlistMatch::Unknown, doubt));
        CheckedSegment { segment, call, prefix, path, outcome, rule }
    }

    /// An error says why it cannot be told.
    fn outcome(
        &self,
        segment: &Segment,
        call: Call,
        prefix: Option<Prefix>,
        path: Option<&Path>,
    ) -> Result<(AllowlistMatch, String), String> {
        let (name, is_bound) = (call.name(), self.dialect == ExecDialect::Bound);
        let miss = |rule: String| Ok((AllowlistMatch::Miss, rule));
        let listed = |pattern: &str| Ok((AllowlistMatch::Satisfied, format!("the allowlist has {pattern}")));
        match prefix {
            Some(Prefix::Unlisted) => {
                return Err(format!("`{name}` wraps another command in a way that the known rules do not cover"));
            }
            Some(Prefix::Assignment) if !is_bound && self.allowlist.admits_everything() => return listed("*"),
            Some(Prefix::Assignment) => return miss("it sets a variable for the command".into()),
            Some(Prefix::Blocked) => return miss(format!("`{name}` changes how the command runs")),
            // Behind a wrapper, the same name is a program.
            None if is_bound && call.is_built_in() && call.arguments.len() + 1 == segment.words.len() => {
                return Ok((AllowlistMatch::Satisfied, "a harmless shell built-in".into()));
            }
            None if is_bound && call.is_carrier() => return miss(format!("`{name}` runs other programs")),
            None if self.allowlist.admits_everything() => return listed("*"),
            None if is_bound && call.shell_command().is_some() => {
                return miss("listing a shell does not admit its inline command".into());
            }
            None => {}
        }
        let Some(path) = path else { return miss(format!("`{}` is not on PATH", call.program)) };
        let script = self.script(call).filter(|_| call.is_shell());
        let own = Some(path).filter(|_| !is_bound || script.is_none());
        for candidate in own.into_iter().chain(script.as_deref()) {
            if let Some(pattern) = self.allowlist.find(call, candidate)? {
                return listed(pattern);
            }
        }
        let compared =
            script.filter(|_| is_bound).unwrap_or_else(|| if is_bound { real(path) } else { path.to_owned() });
        let has_own_profile = [self.snapshot.config().root(), self.snapshot.config().agent()]
            .iter()
            .any(|block| block.at("tools.exec.safeBinProfiles").child(name).is_set());
        match self.is_safe_bin(call, &compared) {
            true if has_own_profile || OPTIONAL_SAFE_BINS.contains(&name) => {
                Err(format!("`{name}` is a safe bin with a profile that is not the default"))
            }
            true if !is_default_safe_bin(name) => miss(format!("`{name}` is in safeBins, but has no profile")),
            true if has_safe_arguments(call, self.dialect) => {
                Ok((AllowlistMatch::Satisfied, "a safe bin that only reads its input".into()))
            }
            true => miss("a safe bin, but not with these arguments".into()),
            false => miss(format!("{} is not in the allowlist", compared.display())),
        }
    }

    fn is_safe_bin(&self, call: Call, path: &Path) -> bool {
        let (names, mut folders) = (self.setting("safeBins"), self.setting("safeBinTrustedDirs").texts());
        folders.extend(["/bin", "/usr/bin"]);
        let is_named = if names.is_set() {
            names.texts().iter().any(|name| name.eq_ignore_ascii_case(call.name()))
        } else {
            is_default_safe_bin(call.name())
        };
        is_named && folders.iter().any(|folder| path.parent() == Some(Path::new(folder)))
    }
}
