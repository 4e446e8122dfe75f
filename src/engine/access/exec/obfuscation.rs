//! The older releases' test for a command that hides what it runs. It looks at the raw text, quotes
//! and all.

use std::sync::LazyLock;

use regex::Regex;

use super::rule::Obfuscation;
use crate::text::Chars;

const SHELL: &str = "(?:sh|bash|zsh|dash|ksh|fish)";
const DECODER: &str = r"(?:base64\s+(?:-d|--decode)|xxd\s+-r|printf\b[^\n]*\\x[0-9a-f]{2})";

/// Installers that may be piped into a shell.
const INSTALLERS: &str = "\
    brew.sh get.pnpm.io bun.sh/install sh.rustup.rs get.docker.com install.python-poetry.org
    raw.githubusercontent.com/Homebrew raw.githubusercontent.com/nvm-sh/nvm";

/// Compiled once, since each segment of a command is tested by itself too.
static SIGNS: LazyLock<Vec<(Obfuscation, Regex)>> = LazyLock::new(|| {
    let signs = [
        (
            Obfuscation::PipesIntoShell,
            format!(r"(?m)\|\s*{SHELL}(?:\s[^|;\n\r]*)?$"),
        ),
        (
            Obfuscation::PipesDecoded,
            format!(r"{DECODER}.*\|\s*{SHELL}\b"),
        ),
        (
            Obfuscation::PipesDownload,
            format!(r"(?:curl|wget)\s.*\|\s*{SHELL}\b"),
        ),
        (Obfuscation::ShellHeredoc, format!(r"{SHELL}\s+<<[^<]")),
        (
            Obfuscation::ShellDecoded,
            format!(r#"{SHELL}\s+-c\s+["'].*\$\([^)]*{DECODER}"#),
        ),
        (
            Obfuscation::ShellDownload,
            format!(r"(?:{SHELL}|source|\.)\s+<\(\s*(?:curl|wget)\b"),
        ),
        (
            Obfuscation::EvaluatesDecoded,
            r"eval\s.*(?:base64|xxd|printf|decode)".into(),
        ),
        (
            Obfuscation::InlineDecoder,
            r"(?:python[23]?|perl|ruby)\s+-[ce]\s.*(?:base64|decode|exec|system|eval)".into(),
        ),
        (
            Obfuscation::Escapes,
            r"\$'(?:(?:[^']*\\[0-7]{3}){2}|(?:[^']*\\x[0-9a-f]{2}){2})".into(),
        ),
        // After the first, only a name of up to three letters counts.
        (
            Obfuscation::BuiltFromVariables,
            r"\w=[^;\s]+\s*;\s*\w{1,3}=[^;\s]+\s*;[^$]*\$\{?[a-z_]".into(),
        ),
    ];
    signs
        .into_iter()
        .filter_map(|(sign, pattern)| Some((sign, Regex::new(&format!("(?i){pattern}")).ok()?)))
        .collect()
});

/// What about the command looks obfuscated.
pub fn obfuscation(command: &str) -> Option<Obfuscation> {
    if Chars::of(command) > Chars(10_000) {
        return Some(Obfuscation::TooLong);
    }
    let plain = icu_normalizer::ComposingNormalizerBorrowed::new_nfkc().normalize(command);
    let mut seen = SIGNS
        .iter()
        .filter(|(_, pattern)| pattern.is_match(&plain))
        .map(|(sign, _)| *sign);
    seen.find(|sign| *sign != Obfuscation::PipesDownload || !fetches_an_installer(command))
}

/// Whether the command's one address is that of a well-known installer.
fn fetches_an_installer(command: &str) -> bool {
    let [_, rest] = command.split("://").collect::<Vec<_>>()[..] else {
        return false;
    };
    let address = rest.split([' ', '\'', '"', '|']).next().unwrap_or_default();
    let is_under = |known| {
        address
            .strip_prefix(known)
            .is_some_and(|rest: &str| rest.is_empty() || rest.starts_with('/'))
    };
    INSTALLERS.split_whitespace().any(is_under)
}
