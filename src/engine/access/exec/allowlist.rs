//! Matching a program against the allowlist.

use std::path::Path;

use super::program::Call;
use super::rule::SegmentRule;
use crate::model::AllowEntry;
use crate::rules::ExecRules;
use crate::text::sha256;

const COMMAND_GRANT: &str = "=command:";
const FOLDER_GRANT: &str = "sha256:cwd-argv:v1:";

pub struct Allowlist<'a> {
    pub entries: &'a [AllowEntry],
    pub rules: &'static ExecRules,
    pub home: &'a Path,
}

impl Allowlist<'_> {
    /// Whether an "allow always" answer was saved for this very command.
    pub fn remembers(&self, command: &str) -> bool {
        let grant = format!("{COMMAND_GRANT}{}", &sha256(command.trim())[..16]);
        self.entries
            .iter()
            .any(|entry| entry.is_remembered && entry.pattern == grant)
    }

    pub fn admits_everything(&self) -> bool {
        let is_plain = |entry: &AllowEntry| {
            let has_pattern = self.rules.star_heeds_arguments && entry.arg_pattern.is_some();
            let is_for_folder = self.rules.grants_need_folder && entry.is_remembered;
            !has_pattern && !is_for_folder
        };
        self.entries
            .iter()
            .any(|entry| entry.pattern == "*" && is_plain(entry))
    }

    /// The entry that admits the program at `path`, or else why one might. `None` if none does.
    pub fn find(&self, call: Call, path: &Path) -> Option<SegmentRule> {
        let mut caveat = None;
        for entry in self
            .entries
            .iter()
            .filter(|entry| self.matches(&entry.pattern, call, path))
        {
            match self.admits_arguments(entry, call) {
                Ok(true) => {
                    return Some(SegmentRule::Listed {
                        pattern: entry.pattern.clone(),
                    });
                }
                Ok(false) => {}
                Err(unknown) => caveat = Some(unknown),
            }
        }
        caveat
    }

    fn admits_arguments(&self, entry: &AllowEntry, call: Call) -> Result<bool, SegmentRule> {
        if !self.rules.argument_patterns {
            return Ok(true);
        }
        match &entry.arg_pattern {
            Some(grant) if grant.starts_with(FOLDER_GRANT) => Err(SegmentRule::GrantForFolder),
            _ if entry.is_remembered && self.rules.grants_need_folder => Ok(false),
            Some(pattern) => {
                let arguments = call.texts().collect::<Vec<_>>().join(" ");
                matches_arguments(pattern, &arguments).ok_or(SegmentRule::ForeignRegex)
            }
            None => Ok(true),
        }
    }

    fn matches(&self, pattern: &str, call: Call, path: &Path) -> bool {
        match pattern.strip_prefix('~') {
            _ if pattern == "*" => false,
            Some(rest) => is_match(
                &format!("{}{rest}", self.home.display()),
                &path.to_string_lossy(),
            ),
            None if pattern.contains(['/', '\\']) => is_match(pattern, &path.to_string_lossy()),
            None => {
                self.rules.bare_names
                    && !call.program.contains('/')
                    && is_match(pattern, call.program)
            }
        }
    }
}

/// `None` where JavaScript would read the pattern differently from the regex crate.
fn matches_arguments(pattern: &str, arguments: &str) -> Option<bool> {
    let has = |marks: &[&str]| marks.iter().any(|mark| pattern.contains(mark));
    let is_foreign = has(&[
        "(?i", "(?s", "(?m", "(?x", "[[:", r"\p", r"\P", r"\A", r"\z", r"\<", r"\>",
    ]);
    let needs_ascii = has(&[r"\w", r"\W", r"\d", r"\D", r"\b", r"\B"]);
    if is_foreign || (needs_ascii && !arguments.is_ascii()) {
        return None;
    }
    Some(regex::Regex::new(pattern).ok()?.is_match(arguments))
}

/// `*` and `?` stop at a `/`, `**` does not, and brackets are literal.
fn is_match(pattern: &str, text: &str) -> bool {
    let translated = regex::escape(pattern)
        .replace(r"\*\*", ".*")
        .replace(r"\*", "[^/]*")
        .replace(r"\?", "[^/]");
    if pattern.contains(['*', '?']) {
        regex::Regex::new(&format!("^{translated}$")).is_ok_and(|glob| glob.is_match(text))
    } else {
        pattern == text
    }
}
