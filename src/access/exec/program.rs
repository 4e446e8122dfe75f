//! What kind of program a segment runs, as far as approvals care.

use super::shell::Word;

const SHELLS: [&str; 6] = ["sh", "bash", "zsh", "dash", "ksh", "fish"];
const BUILT_INS: [&str; 7] = ["cd", "pwd", "true", "false", "test", "[", ":"];
/// Wrappers that are never looked through, and never satisfied.
const BLOCKED_WRAPPERS: [&str; 6] = ["sudo", "doas", "setsid", "ionice", "chrt", "taskset"];
/// Wrappers and package runners that the known tables do not cover.
const UNLISTED_WRAPPERS: [&str; 19] = [
    "npx",
    "pnpx",
    "bunx",
    "uvx",
    "stdbuf",
    "busybox",
    "toybox",
    "command",
    "builtin",
    "exec",
    "script",
    "watch",
    "flock",
    "su",
    "runuser",
    "chroot",
    "nsenter",
    "unshare",
    "caffeinate",
];
const INTERPRETERS: [(&str, &[&str]); 10] = [
    ("python", &["-c"]),
    ("pypy", &["-c"]),
    ("node", &["-e", "--eval", "-p", "--print"]),
    ("bun", &["-e", "--eval", "-p", "--print"]),
    ("deno", &["eval"]),
    ("ruby", &["-e"]),
    ("perl", &["-e", "-E"]),
    ("php", &["-r"]),
    ("lua", &["-e"]),
    ("osascript", &["-e"]),
];

/// A program and its arguments, past any wrappers that are looked through.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub program: &'a str,
    pub arguments: &'a [Word],
}

/// What stands in front of a program and stops it from being judged plainly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prefix {
    /// `NAME=value command`.
    Assignment,
    Blocked,
    Unlisted,
}

fn is_assignment(word: &Word) -> bool {
    word.text
        .split_once('=')
        .is_some_and(|(name, _)| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_'))
}

impl<'a> Call<'a> {
    pub fn unwrap_from(words: &'a [Word]) -> (Self, Option<Prefix>) {
        let assignments = words.iter().take_while(|word| is_assignment(word)).count();
        let (mut words, prefix) = (&words[assignments..], (assignments > 0).then_some(Prefix::Assignment));
        loop {
            let Some((first, arguments)) = words.split_first() else {
                return (Self { program: "", arguments: &[] }, Some(Prefix::Unlisted));
            };
            let call = Self { program: &first.text, arguments };
            match call.wrapped() {
                Ok(Some(inner)) => words = inner,
                Ok(None) => return (call, prefix),
                Err(wrapper) => return (call, Some(wrapper)),
            }
        }
    }

    fn wrapped(self) -> Result<Option<&'a [Word]>, Prefix> {
        let (takes_value, operands): (&[&str], usize) = match self.name() {
            "env"
                if self.arguments.first().is_some_and(|first| is_assignment(first) || first.text.starts_with('-')) =>
            {
                return Err(Prefix::Blocked);
            }
            "env" | "nohup" | "time" => (&[], 0),
            "nice" => (&["-n", "--adjustment"], 0),
            "timeout" => (&["-s", "--signal", "-k", "--kill-after"], 1),
            "npm" | "pnpm" | "yarn" | "bun"
                if self.first_operand().is_some_and(|verb| ["exec", "dlx", "x"].contains(&verb)) =>
            {
                return Err(Prefix::Unlisted);
            }
            name if BLOCKED_WRAPPERS.contains(&name) => return Err(Prefix::Blocked),
            name if UNLISTED_WRAPPERS.contains(&name) => return Err(Prefix::Unlisted),
            _ => return Ok(None),
        };
        let mut at = 0;
        while let Some(flag) = self.arguments.get(at).filter(|word| word.text.starts_with('-')) {
            at += 1 + usize::from(takes_value.contains(&flag.text.as_str()));
        }
        Ok(self.arguments.get(at + operands..).filter(|inner| !inner.is_empty()))
    }

    pub fn name(self) -> &'a str {
        self.program.rsplit('/').next().unwrap_or_default()
    }

    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        self.arguments.iter().map(|word| word.text.as_str())
    }

    pub fn first_operand(self) -> Option<&'a str> {
        self.texts().find(|text| !text.starts_with('-'))
    }

    pub fn is_built_in(self) -> bool {
        BUILT_INS.contains(&self.program)
    }

    pub fn is_shell(self) -> bool {
        SHELLS.contains(&self.name())
    }

    /// `bash -c '…'`, also as `-lc`.
    pub fn is_shell_with_command(self) -> bool {
        self.is_shell()
            && self
                .texts()
                .take_while(|text| text.starts_with('-'))
                .any(|flag| !flag.starts_with("--") && flag.contains('c'))
    }

    /// The flags that give an interpreter inline code, if it is one.
    fn inline_flags(self) -> Option<&'static [&'static str]> {
        let name = self.name().trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        INTERPRETERS.iter().find(|(known, _)| *known == name).map(|(_, flags)| *flags)
    }

    pub fn is_interpreter(self) -> bool {
        self.inline_flags().is_some()
    }

    /// It runs other programs that it is given.
    pub fn is_carrier(self) -> bool {
        self.name() == "xargs"
            || (self.name() == "find"
                && self.texts().any(|text| ["-exec", "-execdir", "-ok", "-okdir"].contains(&text)))
    }

    pub fn has_inline_code(self) -> bool {
        let has_program =
            ["awk", "gawk", "mawk", "nawk", "sed"].contains(&self.name()) && !self.texts().any(|text| text == "-f");
        let has_flag = self.inline_flags().is_some_and(|flags| self.texts().any(|text| flags.contains(&text)));
        has_flag || self.is_carrier() || (has_program && self.first_operand().is_some())
    }
}
