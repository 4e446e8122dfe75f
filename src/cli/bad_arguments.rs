//! One of clap's errors, worded in one line like any other.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::present::wording::{Message, msg};

pub fn message_of(error: &clap::Error) -> Message {
    let (fault, tips) = (fault(error), tips(error));
    if tips.is_empty() {
        return msg!("arguments-bad", fault);
    }
    let tips = tips.iter().map(|tip| msg!("arguments-tip", tip));
    let tips = Message::joined(tips, " ");
    msg!("arguments-bad-with-tips", fault, tips)
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        Some(ContextValue::StyledStrs(texts)) => texts.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    }
}

fn fault(error: &clap::Error) -> Message {
    let arguments = context(error, ContextKind::InvalidArg);
    let argument = arguments.concat();
    let value = context(error, ContextKind::InvalidValue).concat();
    let values = context(error, ContextKind::ValidValue);
    let choices =
        (!values.is_empty()).then(|| msg!("arguments-choices", values = values.join(", ")));
    let others = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => msg!("arguments-unexpected", argument),
        ErrorKind::InvalidSubcommand => {
            let name = context(error, ContextKind::InvalidSubcommand).concat();
            msg!("arguments-unknown-command", name)
        }
        ErrorKind::MissingRequiredArgument => {
            msg!("arguments-missing", arguments = arguments.join(" "))
        }
        ErrorKind::ArgumentConflict if others == arguments => msg!("arguments-repeated", argument),
        ErrorKind::ArgumentConflict => match others.as_slice() {
            [other] => msg!("arguments-conflict", argument, other),
            _ => msg!(
                "arguments-conflicts",
                argument,
                spaced = others.join(" "),
                quoted = others.join("', '")
            ),
        },
        ErrorKind::InvalidValue if value.is_empty() => {
            msg!("arguments-no-value", argument, choices)
        }
        ErrorKind::InvalidValue => msg!("arguments-unknown-value", argument, value, choices),
        ErrorKind::ValueValidation if let Some(cause) = error.source() => {
            let cause = cause.to_string();
            msg!("arguments-bad-value", argument, value, cause)
        }
        ErrorKind::TooManyValues => msg!("arguments-spare-value", argument, value),
        other => Message::text(other),
    }
}

fn tips(error: &clap::Error) -> Vec<Message> {
    let similar = |kind, tip: fn(usize, String) -> Message| {
        let names = context(error, kind);
        (!names.is_empty()).then(|| tip(names.len(), names.join("', '")))
    };
    let mut tips = Vec::new();
    tips.extend(similar(ContextKind::SuggestedSubcommand, |count, names| {
        msg!("arguments-similar-subcommands", count, names)
    }));
    tips.extend(similar(ContextKind::SuggestedArg, |count, names| {
        msg!("arguments-similar-arguments", count, names)
    }));
    tips.extend(similar(ContextKind::SuggestedValue, |count, names| {
        msg!("arguments-similar-values", count, names)
    }));
    for tip in context(error, ContextKind::Suggested) {
        let word = context(error, ContextKind::InvalidArg).concat();
        let is_about_dashes = tip.contains(&format!("'-- {word}'"));
        tips.push(if is_about_dashes {
            msg!("arguments-as-value", word)
        } else {
            Message::Text(tip)
        });
    }
    tips
}
