//! What kind of program a segment runs, as far as approvals care.

use super::shell::{Script, Word};

const SHELLS: [&str; 6] = ["sh", "bash", "zsh", "dash", "ksh", "fish"];
const BUILT_INS: [&str; 7] = ["cd", "pwd", "true", "false", "test", "[", ":"];
/// OpenClaw looks through this many, and takes a deeper command for a miss.
const MOST_WRAPPERS: usize = 4;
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

/// A program and its arguments, past any wrappers that are looked through.
#[derive(Clone, Copy, Default)]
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

/// The words after any `NAME=value` that they start with.
pub fn past_assignments(words: &[Word]) -> &[Word] {
    &words[words.iter().take_while(|word| is_assignment(word)).count()..]
}

fn is_assignment(word: &Word) -> bool {
    word.text.split_once('=').is_some_and(|(name, _)| {
        !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
    })
}

impl<'a> Call<'a> {
    pub fn of(words: &'a [Word]) -> Option<Self> {
        words.split_first().map(|(first, arguments)| Self {
            program: &first.text,
            arguments,
        })
    }

    /// One for each segment, as it is written.
    pub fn all_in(script: &'a Script) -> impl Iterator<Item = Self> {
        let segments = script.segments.iter();
        segments.filter_map(|segment| Self::of(&segment.words))
    }

    pub fn unwrap_from(all: &'a [Word]) -> (Self, Option<Prefix>) {
        let mut words = past_assignments(all);
        let prefix = (words.len() < all.len()).then_some(Prefix::Assignment);
        let mut depth = 0;
        loop {
            let Some(call) = Self::of(words) else {
                return (Self::default(), Some(Prefix::Unlisted));
            };
            match call.wrapped() {
                Ok(Some(_)) if depth == MOST_WRAPPERS => return (call, Some(Prefix::Blocked)),
                Ok(Some(inner)) => {
                    words = inner;
                    depth += 1;
                }
                Ok(None) => return (call, prefix),
                Err(wrapper) => return (call, Some(wrapper)),
            }
        }
    }

    fn wrapped(self) -> Result<Option<&'a [Word]>, Prefix> {
        let (switches, valued, operands): (&[&str], &[&str], usize) = match self.name() {
            "env" | "nohup" => (&[], &[], 0),
            "time" => (
                &["-p", "--portability", "-v", "--verbose", "-q", "--quiet"],
                &["-f", "--format"],
                0,
            ),
            "nice" => (&[], &["-n", "--adjustment"], 0),
            "timeout" => (
                &["--foreground", "--preserve-status", "-v", "--verbose"],
                &["-s", "--signal", "-k", "--kill-after"],
                1,
            ),
            "npm" | "pnpm" | "yarn" | "bun"
                if self
                    .first_operand()
                    .is_some_and(|verb| ["exec", "dlx", "x"].contains(&verb)) =>
            {
                return Err(Prefix::Unlisted);
            }
            name if BLOCKED_WRAPPERS.contains(&name) => return Err(Prefix::Blocked),
            name if UNLISTED_WRAPPERS.contains(&name) => return Err(Prefix::Unlisted),
            _ => return Ok(None),
        };
        let mut at = 0;
        while let Some(flag) = self.texts().nth(at).filter(|text| text.starts_with('-')) {
            let is_niceness =
                self.name() == "nice" && flag.trim_start_matches(['-', 'n']).parse::<u32>().is_ok();
            let has_value = flag
                .split_once('=')
                .is_some_and(|(name, _)| valued.contains(&name));
            at += match flag {
                _ if valued.contains(&flag) => 2,
                _ if flag == "--" || switches.contains(&flag) || is_niceness || has_value => 1,
                _ => return Err(Prefix::Blocked),
            };
        }
        let inner = self.arguments.get(at + operands..);
        inner
            .filter(|inner| inner.first().is_some_and(|first| !is_assignment(first)))
            .map(Some)
            .ok_or(Prefix::Blocked)
    }

    /// The command that `sudo`, `env` or the like would start, whatever they change on the way.
    pub fn carried(self) -> Option<Self> {
        if !["sudo", "doas", "env", "command", "builtin", "exec"].contains(&self.name()) {
            return None;
        }
        let mut rest = self.arguments;
        while let Some(word) = rest
            .first()
            .filter(|word| word.text.starts_with('-') || is_assignment(word))
        {
            rest = rest.get(1 + usize::from(["-u", "-g", "-C"].contains(&word.text.as_str()))..)?;
        }
        Self::of(rest)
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

    pub fn is_relative(self) -> bool {
        self.program.contains('/') && !self.program.starts_with(['/', '~'])
    }

    pub fn is_built_in(self) -> bool {
        BUILT_INS.contains(&self.program)
    }

    pub fn is_shell(self) -> bool {
        SHELLS.contains(&self.name())
    }

    /// A shell's one-letter options, and the operand that follows them.
    pub fn shell_options(self) -> Option<(String, Option<&'a str>)> {
        if !self.is_shell() {
            return None;
        }
        let mut letters = String::new();
        let mut texts = self.texts();
        while let Some(text) = texts.next() {
            match text.strip_prefix(['-', '+']) {
                None => return Some((letters, Some(text))),
                Some("-login") => letters.push('l'),
                Some(long) if long.starts_with('-') => {}
                Some(short) => letters.push_str(short),
            }
            // `-o` takes the next word as its value.
            if !text.starts_with("--") && text.ends_with(['o', 'O']) {
                texts.next();
            }
        }
        Some((letters, None))
    }

    /// `bash -lc '…'`, which runs the user's profile ahead of its command.
    pub fn reads_profile(self) -> bool {
        self.shell_options()
            .is_some_and(|(letters, _)| letters.contains('c') && letters.contains(['l', 'i']))
    }

    /// What `bash -c '…'` runs, also as `-lc`.
    pub fn shell_command(self) -> Option<&'a str> {
        self.shell_options()
            .filter(|(letters, _)| letters.contains('c'))?
            .1
    }

    /// The file that a shell or an interpreter runs, as typed.
    pub fn script(self) -> Option<&'a str> {
        if let Some((letters, operand)) = self.shell_options() {
            // With `-c` the operand is a command, and with `-s` an argument for what comes on the
            // input.
            return if letters.contains(['c', 's']) {
                None
            } else {
                operand
            };
        }
        let mut texts = self.texts();
        if self.is_awk() {
            return texts.skip_while(|text| *text != "-f").nth(1);
        }
        if !is_interpreter(self) {
            return None;
        }
        while let Some(text) = texts.next() {
            match text {
                // A module is not a file that can be named.
                "-m" => return None,
                "-W" | "-X" => {
                    texts.next();
                }
                flag if flag.starts_with('-') => {}
                file => return Some(file),
            }
        }
        None
    }

    pub fn is_awk(self) -> bool {
        ["awk", "gawk", "mawk", "nawk"].contains(&self.name())
    }

    /// It runs other programs that it is given.
    pub fn is_carrier(self) -> bool {
        ["xargs", "eval", "source", "."].contains(&self.name())
            || (self.name() == "find"
                && self
                    .texts()
                    .any(|text| ["-exec", "-execdir", "-ok", "-okdir"].contains(&text)))
    }
}

/// Each interpreter, and the arguments that give it inline code.
const INTERPRETERS: [(&str, &[&str]); 11] = [
    ("python", &["-c"]),
    ("pypy", &["-c"]),
    ("node", &["-e", "--eval", "-p", "--print"]),
    ("nodejs", &["-e", "--eval", "-p", "--print"]),
    ("bun", &["-e", "--eval", "-p", "--print"]),
    ("deno", &["eval"]),
    ("ruby", &["-e"]),
    ("perl", &["-e", "-E"]),
    ("php", &["-r"]),
    ("lua", &["-e"]),
    ("osascript", &["-e"]),
];

pub fn inline_flags(call: Call) -> Option<&'static [&'static str]> {
    let name = call
        .name()
        .trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    INTERPRETERS
        .iter()
        .find(|(known, _)| *known == name)
        .map(|(_, flags)| *flags)
}

pub fn is_interpreter(call: Call) -> bool {
    inline_flags(call).is_some()
}
