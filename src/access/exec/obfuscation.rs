//! The older releases' test for a command that hides what it runs. It looks at the raw text, quotes and all.

use regex::Regex;

use crate::text::Chars;

const SHELL: &str = "(?:sh|bash|zsh|dash|ksh|fish)";
const DECODER: &str = r"(?:base64\s+(?:-d|--decode)|xxd\s+-r|printf\b[^\n]*\\x[0-9a-f]{2})";

/// What about the command looks obfuscated.
pub fn obfuscation(command: &str) -> Option<&'static str> {
    let signs = [
        ("it pipes into a shell", format!(r"(?m)\|\s*{SHELL}\b[^|;\n\r]*$")),
        (
            "it pipes a download or decoded text into a shell",
            format!(r"(?:{DECODER}|\bcurl\s|\bwget\s).*\|\s*{SHELL}\b"),
        ),
        ("it gives a shell a heredoc", format!(r"{SHELL}\s+<<")),
        ("it gives a shell decoded text", format!(r"{SHELL}\s+-c\s.*\$\([^)]*{DECODER}")),
        ("it gives a shell a download", format!(r"(?:{SHELL}|source|\.)\s+<\(\s*(?:curl|wget)\b")),
        ("it evaluates decoded text", r"\beval\s.*(?:base64|xxd|printf|decode)".into()),
        (
            "its inline code decodes or executes",
            r"(?:python[0-9.]*|perl|ruby)\s+-[ce]\s.*(?:base64|decode|exec|system|eval)".into(),
        ),
        ("it spells text in escapes", r"\$'(?:(?:[^']*\\[0-7]{3}){2}|(?:[^']*\\x[0-9a-f]{2}){2})".into()),
        ("it builds a command from variables", r"(?:[a-z_]\w*=[^;\s]+\s*;\s*){2}[^$]*\$[a-z_{]".into()),
    ];
    if Chars::of(command) > Chars(10_000) {
        return Some("it is over 10,000 characters long");
    }
    let is_seen = |pattern: &str| Regex::new(&format!("(?i){pattern}")).is_ok_and(|sign| sign.is_match(command));
    signs.into_iter().find(|(_, pattern)| is_seen(pattern)).map(|(sign, _)| sign)
}
