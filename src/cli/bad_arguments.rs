//! The facts in one of clap's errors, so that it can be worded in one line like any other.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::model::Quoted;
use crate::present::wording::{ArgumentFault, ArgumentTip, BadArguments};

pub fn facts_of(error: &clap::Error) -> BadArguments {
    BadArguments {
        fault: fault(error),
        tips: tips(error),
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        Some(ContextValue::StyledStrs(texts)) => texts.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    }
}

fn fault(error: &clap::Error) -> ArgumentFault {
    let arguments = context(error, ContextKind::InvalidArg);
    let argument = arguments.concat();
    let value = context(error, ContextKind::InvalidValue).concat();
    let choices = context(error, ContextKind::ValidValue);
    let others = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => ArgumentFault::Unexpected(argument),
        ErrorKind::InvalidSubcommand => {
            ArgumentFault::UnknownCommand(context(error, ContextKind::InvalidSubcommand).concat())
        }
        ErrorKind::MissingRequiredArgument => ArgumentFault::Missing(arguments),
        ErrorKind::ArgumentConflict if others == arguments => ArgumentFault::Repeated(argument),
        ErrorKind::ArgumentConflict => ArgumentFault::Conflict { argument, others },
        ErrorKind::InvalidValue if value.is_empty() => ArgumentFault::NoValue { argument, choices },
        ErrorKind::InvalidValue => ArgumentFault::UnknownValue {
            argument,
            value,
            choices,
        },
        ErrorKind::ValueValidation if let Some(cause) = error.source() => ArgumentFault::BadValue {
            argument,
            value,
            cause: Quoted::of(cause),
        },
        ErrorKind::TooManyValues => ArgumentFault::SpareValue { argument, value },
        other => ArgumentFault::Other(Quoted::of(other)),
    }
}

fn tips(error: &clap::Error) -> Vec<ArgumentTip> {
    let similar = |kind, tip: fn(Vec<String>) -> ArgumentTip| {
        let names = context(error, kind);
        (!names.is_empty()).then(|| tip(names))
    };
    let mut tips = Vec::new();
    tips.extend(similar(
        ContextKind::SuggestedSubcommand,
        ArgumentTip::Commands,
    ));
    tips.extend(similar(ContextKind::SuggestedArg, ArgumentTip::Arguments));
    tips.extend(similar(ContextKind::SuggestedValue, ArgumentTip::Values));
    for tip in context(error, ContextKind::Suggested) {
        let word = context(error, ContextKind::InvalidArg).concat();
        let is_about_dashes = tip.contains(&format!("'-- {word}'"));
        tips.push(if is_about_dashes {
            ArgumentTip::AsValue(word)
        } else {
            ArgumentTip::Other(Quoted(tip))
        });
    }
    tips
}
