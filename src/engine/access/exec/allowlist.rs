//! Matching a program against the allowlist.

use std::path::{Path, PathBuf};

use super::program::Call;
use super::store::AllowEntry;
use crate::load::real;
use crate::rules::ExecDialect;
use crate::text::sha256;

const COMMAND_GRANT: &str = "=command:";
const FOLDER_GRANT: &str = "sha256:cwd-argv:v1:";

pub struct Allowlist<'a> {
    pub entries: &'a [AllowEntry],
    pub dialect: ExecDialect,
    pub home: PathBuf,
}

impl Allowlist<'_> {
    /// Whether an "allow always" answer was saved for this very command.
    pub fn remembers(&self, command: &str) -> bool {
        let grant = format!("{COMMAND_GRANT}{}", &sha256(command.trim())[..16]);
        self.entries.iter().any(|entry| entry.is_remembered && entry.pattern == grant)
    }

    pub fn admits_everything(&self) -> bool {
        let is_plain = |entry: &AllowEntry| entry.arg_pattern.is_none() && !entry.is_remembered;
        self.entries
            .iter()
            .any(|entry| entry.pattern == "*" && (self.dialect == ExecDialect::Literal || is_plain(entry)))
    }

    /// The pattern that admits the program at `path`. An error says why that cannot be told.
    pub fn find(&self, call: Call, path: &Path) -> Result<Option<&str>, &'static str> {
        let is_bound = self.dialect == ExecDialect::Bound;
        let path = if is_bound { real(path) } else { path.to_owned() };
        let mut doubt = None;
        for entry in self.entries.iter().filter(|entry| self.matches(&entry.pattern, call, &path)) {
            let admits = match &entry.arg_pattern {
                _ if !is_bound => Ok(true),
                Some(grant) if grant.starts_with(FOLDER_GRANT) => {
                    Err("an allow-always grant depends on the working folder")
                }
                _ if entry.is_remembered => Ok(false),
                Some(pattern) => matches_arguments(pattern, &call.texts().collect::<Vec<_>>().join(" "))
                    .ok_or("an argPattern uses JavaScript regex syntax that is not read here"),
                None => Ok(true),
            };
            match admits {
                Ok(true) => return Ok(Some(&entry.pattern)),
                Ok(false) => {}
                Err(cause) => doubt = Some(cause),
            }
        }
        doubt.map_or(Ok(None), Err)
    }

    fn matches(&self, pattern: &str, call: Call, path: &Path) -> bool {
        match pattern.strip_prefix('~') {
            _ if pattern == "*" => false,
            Some(rest) => is_match(&format!("{}{rest}", self.home.display()), &path.to_string_lossy()),
            None if pattern.contains(['/', '\\']) => is_match(pattern, &path.to_string_lossy()),
            None => {
                self.dialect == ExecDialect::Bound && !call.program.contains('/') && is_match(pattern, call.program)
            }
        }
    }
}

/// `None` where JavaScript would read the pattern differently from the regex crate.
fn matches_arguments(pattern: &str, arguments: &str) -> Option<bool> {
    let has = |marks: &[&str]| marks.iter().any(|mark| pattern.contains(mark));
    let is_foreign = has(&["(?i", "(?s", "(?m", "(?x", "[[:", r"\p", r"\P", r"\A", r"\z", r"\<", r"\>"]);
    let needs_ascii = has(&[r"\w", r"\W", r"\d", r"\D", r"\b", r"\B"]);
    if is_foreign || (needs_ascii && !arguments.is_ascii()) {
        return None;
    }
    Some(regex::Regex::new(pattern).ok()?.is_match(arguments))
}

/// `*` and `?` stop at a `/`, `**` does not, and brackets are literal.
fn is_match(pattern: &str, text: &str) -> bool {
    let translated = regex::escape(pattern).replace(r"\*\*", ".*").replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
    if pattern.contains(['*', '?']) {
        regex::Regex::new(&format!("^{translated}$")).is_ok_and(|glob| glob.is_match(text))
    } else {
        pattern == text
    }
}
