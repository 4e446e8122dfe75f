//! Holding one segment of a command against the allowlist.

use std::path::{Path, PathBuf};

use super::allowlist::Allowlist;
use super::program::{Call, Prefix};
use super::rule::SegmentRule;
use super::safe_bins::{OPTIONAL_SAFE_BINS, has_safe_arguments, is_default_safe_bin};
use super::shell::Segment;
use crate::model::{ExecSettings, ProgramFiles, Setup, Snapshot, normalise};
use crate::rules::{ExecRules, Rules};

pub struct CheckedSegment<'a> {
    pub segment: &'a Segment,
    pub call: Call<'a>,
    pub prefix: Option<Prefix>,
    pub path: Option<PathBuf>,
    pub rule: SegmentRule,
}

/// The setup and the files that a command is judged in.
pub struct ExecContext<'a> {
    setup: &'a Setup,
    pub settings: &'a ExecSettings,
    pub files: &'a dyn ProgramFiles,
    pub allowlist: Allowlist<'a>,
    pub rules: &'static ExecRules,
}

impl<'a> ExecContext<'a> {
    pub fn new(snapshot: &'a Snapshot, files: &'a dyn ProgramFiles) -> Self {
        let setup = &snapshot.setup;
        let rules = Rules::of(setup).exec;
        let allowlist = Allowlist {
            entries: &snapshot.state.approvals.allowlist,
            rules,
            home: &setup.places.home,
        };
        Self {
            setup,
            settings: &setup.settings.exec,
            files,
            allowlist,
            rules,
        }
    }

    /// A path as typed. Commands start in the workspace.
    fn file(&self, typed: &str) -> PathBuf {
        match typed.strip_prefix("~/") {
            Some(rest) => normalise(&self.setup.places.home.join(rest)),
            None => normalise(&self.setup.workspace.join(typed)),
        }
    }

    pub fn is_in_state(&self, typed: &str) -> bool {
        let file = self.file(typed);
        let state = &self.setup.places.state;
        file.starts_with(state)
            || self
                .files
                .real_path(&file)
                .starts_with(self.files.real_path(state))
    }

    pub fn script(&self, call: Call) -> Option<PathBuf> {
        call.script().map(|script| self.file(script))
    }

    pub fn check<'s>(&self, segment: &'s Segment) -> CheckedSegment<'s> {
        let (call, prefix) = Call::unwrap_from(&segment.words);
        // A program typed as a path is matched by that path, whether or not it exists.
        let path = if call.program.contains('/') {
            Some(self.file(call.program))
        } else {
            self.files
                .find_program(&self.settings.search_path, call.program)
        };
        let rule = self
            .by_form(segment, call, prefix)
            .unwrap_or_else(|| match &path {
                Some(path) => self.by_path(call, path),
                None => SegmentRule::NotOnPath(call.program.to_owned()),
            });
        CheckedSegment {
            segment,
            call,
            prefix,
            path,
            rule,
        }
    }

    /// What settles it whichever file the program is.
    fn by_form(
        &self,
        segment: &Segment,
        call: Call,
        prefix: Option<Prefix>,
    ) -> Option<SegmentRule> {
        let name = || call.name().to_owned();
        let by_star = || SegmentRule::Listed {
            pattern: "*".into(),
        };
        let rules = self.rules;
        let admits_everything = self.allowlist.admits_everything();
        // Behind a wrapper, a built-in's name is a program.
        let is_built_in = call.is_built_in() && call.arguments.len() + 1 == segment.words.len();
        Some(match prefix {
            Some(Prefix::Unlisted) => SegmentRule::UnknownWrapper(name()),
            Some(Prefix::Assignment) if !rules.parses_shell && admits_everything => by_star(),
            Some(Prefix::Assignment) => SegmentRule::SetsVariable,
            Some(Prefix::Blocked) => SegmentRule::BlockedWrapper(name()),
            None if rules.harmless_built_ins && is_built_in => SegmentRule::BuiltIn,
            None if rules.parses_shell && call.is_carrier() => SegmentRule::RunsOthers(name()),
            None if admits_everything => by_star(),
            None if rules.shell_by_script && call.shell_command().is_some() => {
                SegmentRule::InlineShell
            }
            None => return None,
        })
    }

    fn by_path(&self, call: Call, path: &Path) -> SegmentRule {
        let script = if call.is_shell() {
            self.script(call)
        } else {
            None
        };
        // The newer releases judge a shell by its script alone, and the older by either.
        let candidates = match &script {
            Some(script) if self.rules.shell_by_script => vec![script.as_path()],
            Some(script) => vec![path, script],
            None => vec![path],
        };
        for candidate in candidates {
            if let Some(rule) = self.allowlist.find(call, &self.as_compared(candidate)) {
                return rule;
            }
        }
        match script {
            Some(script) if self.rules.shell_by_script => self.by_safe_bins(call, script),
            _ => self.by_safe_bins(call, self.as_compared(path)),
        }
    }

    fn as_compared(&self, path: &Path) -> PathBuf {
        if self.rules.resolves_symlinks {
            self.files.real_path(path)
        } else {
            path.to_owned()
        }
    }

    fn by_safe_bins(&self, call: Call, path: PathBuf) -> SegmentRule {
        let name = call.name();
        let is_named = match &self.settings.safe_bins {
            Some(names) => names.iter().any(|listed| listed.eq_ignore_ascii_case(name)),
            None => is_default_safe_bin(name),
        };
        let mut folders = self.settings.safe_bin_folders.iter();
        let is_trusted = folders.any(|folder| path.parent() == Some(folder));
        let has_own_profile = self.settings.profiled_bins.iter().any(|bin| bin == name);
        if !is_named || !is_trusted {
            SegmentRule::NotListed(path)
        } else if has_own_profile || OPTIONAL_SAFE_BINS.contains(&name) {
            SegmentRule::OtherSafeProfile(name.to_owned())
        } else if !is_default_safe_bin(name) {
            SegmentRule::NoSafeProfile(name.to_owned())
        } else if has_safe_arguments(call, self.rules) {
            SegmentRule::SafeBin
        } else {
            SegmentRule::UnsafeArguments
        }
    }
}
