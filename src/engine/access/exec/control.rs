//! Commands that steer OpenClaw itself, which exec refuses whatever the policy.

use super::Construct;
use super::program::{Call, past_assignments};
use super::rule::Control;
use super::segment::ExecContext;
use super::shell::{Syntax, split_command};
use crate::rules::ExecRules;

/// Keeps the work bounded on a command of shells within shells.
const MOST_NESTED: usize = 8;

/// Whether the test holds for any program that the command starts, itself or through `sudo`, `env`
/// or `sh -c`.
pub fn starts_any(command: &str, test: &dyn Fn(Call) -> bool) -> bool {
    starts_within(command, test, MOST_NESTED)
}

fn starts_within(command: &str, test: &dyn Fn(Call) -> bool, depth: usize) -> bool {
    let is_inside = |call: Call| {
        call.shell_command()
            .is_some_and(|inner| starts_within(inner, test, depth - 1))
    };
    split_command(command).segments.iter().any(|segment| {
        let first = Call::of(past_assignments(&segment.words));
        std::iter::successors(first, |call| call.carried())
            .any(|call| test(call) || (depth > 0 && is_inside(call)))
    })
}

/// What the command tries that no host allows.
pub fn control_command(command: &str, rules: &ExecRules) -> Option<Control> {
    let is_substituted = rules.parses_shell
        && substitutions(command).any(|inner| starts_any(inner, &answers_an_approval));
    if is_substituted || starts_any(command, &answers_an_approval) {
        return Some(Control::Approve);
    }
    (rules.forbids_login && starts_any(command, &logs_in)).then_some(Control::LogIn)
}

/// The text of each `$(…)` and each pair of backticks, up to the first mark that could end it.
fn substitutions(command: &str) -> impl Iterator<Item = &str> {
    let has_any = split_command(command)
        .syntax
        .contains(&Syntax::Opaque(Construct::Substitution));
    let text = if has_any { command } else { "" };
    let in_brackets = text
        .split("$(")
        .skip(1)
        .filter_map(|rest| rest.split(')').next());
    in_brackets.chain(text.split('`').skip(1).step_by(2))
}

fn answers_an_approval(call: Call) -> bool {
    let is_decision = |text: &str| {
        ["allow-once", "allow-always", "always", "deny"].contains(&&*text.to_lowercase())
    };
    call.program.split('@').next() == Some("/approve")
        && call.texts().nth(1).is_some_and(is_decision)
}

fn logs_in(call: Call) -> bool {
    let is_runner = ["npx", "bunx", "npm", "pnpm", "yarn"].contains(&call.name());
    let words = std::iter::once(call.name())
        .chain(call.texts())
        .skip_while(|word| is_runner && *word != "openclaw");
    matches!(
        words.take(3).collect::<Vec<_>>()[..],
        ["openclaw", "channels" | "channel", "login"]
    )
}

/// Whether it runs `sqlite3` on a file in the state folder, which holds the default workspace too.
pub fn opens_state(command: &str, context: &ExecContext) -> bool {
    let is_state = |typed: &str| {
        let path = typed
            .trim_start_matches("file:")
            .replace("${HOME}", "~")
            .replace("$HOME", "~");
        !path.is_empty() && !path.starts_with([':', '$']) && context.is_in_state(&path)
    };
    context.rules.guards_state
        && starts_any(command, &|call| {
            call.name() == "sqlite3" && call.first_operand().is_some_and(is_state)
        })
}
