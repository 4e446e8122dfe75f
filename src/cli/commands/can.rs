//! `can`.

use std::borrow::Cow;

use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::engine::access::{Verdict, judge};
use crate::engine::doubts_about_spawn;
use crate::host::Disk;
use crate::load::load;
use crate::model::{Result, UsageError};
use crate::present::{json, text};
use crate::rules::Rules;

pub fn run(context: &Context, words: &[String], as_json: bool) -> Result<Outcome> {
    let command = match words {
        [whole] => whole.clone(),
        several => {
            let words: Vec<Cow<str>> = several.iter().map(|word| requoted(word)).collect();
            words.join(" ")
        }
    };
    if command.trim().is_empty() {
        return Err(UsageError::EmptyCommand.into());
    }
    let snapshot = load(&context.target)?;
    let view = context.view.as_asked_in(&snapshot.setup);
    let role = Rules::of(&snapshot.setup).role_in(&view);
    let mut answer = judge(&snapshot, role, &command, &Disk);
    answer
        .doubts
        .extend(doubts_about_spawn(&snapshot.setup, &view));
    if as_json {
        context.output.line(&json::answer(&answer))?;
    } else {
        context
            .output
            .styled(&text::can::answer(&answer, context.typesetting()))?;
    }
    Ok(Outcome::from_check(answer.ruling.verdict == Verdict::Run))
}

/// Several words have been through the user's shell already, so a word with a space in it was
/// quoted.
fn requoted(word: &str) -> Cow<'_, str> {
    match shlex::try_quote(word) {
        Ok(quoted) if word.contains(' ') => quoted,
        _ => word.into(),
    }
}
