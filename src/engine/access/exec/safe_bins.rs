//! The filters that need no allowlist entry as long as they only read their input.

use super::program::Call;
use crate::rules::ExecRules;

struct Profile {
    name: &'static str,
    valued: &'static str,
    switches: &'static str,
}

const QUIET: &str = "-q -v -z --quiet --silent --verbose --zero-terminated";
const PROFILES: [Profile; 6] = [
    Profile {
        name: "cut",
        valued: "-b -c -f -d --bytes --characters --fields --delimiter --output-delimiter",
        switches: "-n -s -z --complement --only-delimited --zero-terminated",
    },
    Profile {
        name: "uniq",
        valued: "-f -s -w --skip-fields --skip-chars --check-chars --group",
        switches: "-c -d -u -i -z --count --repeated --unique --ignore-case --zero-terminated",
    },
    Profile {
        name: "head",
        valued: "-n -c --lines --bytes",
        switches: QUIET,
    },
    Profile {
        name: "tail",
        valued: "-n -c --lines --bytes --sleep-interval --max-unchanged-stats --pid",
        switches: QUIET,
    },
    Profile {
        name: "tr",
        valued: "",
        switches: "-C -c -d -s -t --complement --delete --squeeze-repeats --truncate-set1",
    },
    Profile {
        name: "wc",
        valued: "",
        switches: "-L -c -l -m -w --bytes --chars --lines --max-line-length --words",
    },
];

pub fn is_default_safe_bin(name: &str) -> bool {
    PROFILES.iter().any(|profile| profile.name == name)
}

/// Programs that have a built-in profile, which is not tabled here, and are safe bins only if the
/// config says so.
pub const OPTIONAL_SAFE_BINS: [&str; 3] = ["jq", "grep", "sort"];

/// Whether the call is one of the default safe programs, with harmless arguments only.
pub fn has_safe_arguments(call: Call, rules: &ExecRules) -> bool {
    let Some(profile) = PROFILES.iter().find(|profile| profile.name == call.name()) else {
        return false;
    };
    let switches = if rules.safe_switches {
        profile.switches
    } else {
        ""
    };
    let flags: Vec<(&str, bool)> = profile
        .valued
        .split_whitespace()
        .map(|flag| (flag, true))
        .chain(switches.split_whitespace().map(|flag| (flag, false)))
        .collect();
    count_operands(call, &flags, rules).is_some_and(|operands| {
        if profile.name == "tr" {
            (1..=2).contains(&operands)
        } else {
            operands == 0
        }
    })
}

fn is_safe_value(value: &str) -> bool {
    !value.contains(['*', '?', '[', ']'])
        && !["/", "./", "../", "~"]
            .iter()
            .any(|start| value.starts_with(start))
}

/// `None` if any argument is not allowed. Each flag comes with whether it takes a value.
fn count_operands(call: Call, flags: &[(&str, bool)], rules: &ExecRules) -> Option<usize> {
    let mut operands = 0;
    let mut arguments = call.texts();
    let mut has_flags = true;
    while let Some(argument) = arguments.next() {
        let value = match argument {
            "" | "-" => None,
            "--" if has_flags => {
                has_flags = false;
                None
            }
            _ if !has_flags || !argument.starts_with('-') => {
                operands += 1;
                Some(argument)
            }
            _ => {
                let attached = if argument.starts_with("--") {
                    long_flag(argument, flags)?
                } else {
                    short_flags(argument, flags, rules)?
                };
                if attached == Some("") && !argument.ends_with('=') {
                    Some(arguments.next().filter(|value| !value.is_empty())?)
                } else {
                    attached
                }
            }
        };
        if !value.is_none_or(is_safe_value) {
            return None;
        }
    }
    Some(operands)
}

/// `None` if it is not allowed; else its attached value, which is empty if the value is the next
/// argument.
fn long_flag<'a>(argument: &'a str, flags: &[(&str, bool)]) -> Option<Option<&'a str>> {
    let (name, value) = argument.split_once('=').unwrap_or((argument, ""));
    let begun: Vec<_> = flags
        .iter()
        .filter(|(flag, _)| flag.starts_with(name))
        .collect();
    let (_, takes_value) = match begun[..] {
        // A long flag may be abbreviated, as long as only one starts so.
        [only] => only,
        _ => *begun.iter().find(|(flag, _)| *flag == name)?,
    };
    if *takes_value {
        Some(Some(value))
    } else {
        (name == argument).then_some(None)
    }
}

/// The older releases know no switches, but pass over any letters ahead of a flag that takes a
/// value.
fn short_flags<'a>(
    argument: &'a str,
    flags: &[(&str, bool)],
    rules: &ExecRules,
) -> Option<Option<&'a str>> {
    for (at, letter) in argument.char_indices().skip(1) {
        match flags.iter().find(|(flag, _)| *flag == format!("-{letter}")) {
            Some((_, true)) => return Some(Some(&argument[at + letter.len_utf8()..])),
            None if rules.safe_switches => return None,
            _ => {}
        }
    }
    rules.safe_switches.then_some(None)
}
