//! Which language to speak, and clap's own words in it.

use std::cell::Cell;

use clap::builder::PossibleValue;
use clap::{Arg, Command};
use strum::VariantArray;

use crate::host::{own_locale, own_variable};
use crate::model::{Result, UsageError};
use crate::present::wording::{Language, Say, msg};

const FLAG: &str = "--lang";
const VARIABLE: &str = "CLAWSCOPE_LANG";

thread_local! {
    /// Clap's derived code takes no argument, so this is how its help and its parsers learn of it.
    pub static OF_ARGUMENTS: Cell<Language> = Cell::default();
}

/// For a line that has not been parsed yet, and may turn out to be wrong or to ask for help.
pub fn likely(words: &[String]) -> Language {
    let flags = words.iter().take_while(|word| *word != "--");
    let mut parts = flags.flat_map(|word| word.splitn(2, '='));
    let asked = parts
        .find(|part| *part == FLAG)
        .and_then(|_| parts.next()?.parse().ok());
    chosen(asked).unwrap_or_else(|_| of_locale())
}

pub fn chosen(asked: Option<Language>) -> Result<Language> {
    match (asked, own_variable(VARIABLE)) {
        (Some(language), _) => Ok(language),
        (None, None) => Ok(of_locale()),
        (None, Some(value)) => Language::of_locale(&value).ok_or_else(|| {
            let known = Language::VARIANTS
                .iter()
                .map(|language| language.to_string())
                .collect();
            UsageError::UnknownLanguage {
                variable: VARIABLE,
                value,
                known,
            }
            .into()
        }),
    }
}

fn of_locale() -> Language {
    // As in gettext, LANGUAGE lists what is preferred, and LC_ALL=C overrides it.
    let is_plain = own_variable("LC_ALL").is_some_and(|locale| locale == "C" || locale == "POSIX");
    let preferred = own_variable("LANGUAGE")
        .filter(|_| !is_plain)
        .unwrap_or_default();
    let known = preferred.split(':').find_map(Language::of_locale);
    known
        .or_else(|| Language::of_locale(&own_locale()?))
        .unwrap_or_default()
}

pub fn with_translated_frame(command: Command, language: Language) -> Command {
    if language == Language::default() {
        return command;
    }
    let style = *command.get_styles().get_usage();
    let usage = msg!("help-frame-usage").say(language);
    let command = match command.get_name() {
        "help" => command.about(msg!("help-frame-help").say(language)),
        _ => command,
    };
    let command = command
        .help_template(format!("{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(msg!("help-frame-commands").say(language))
        .mut_args(|argument| translate_argument(argument, language));
    command.mut_subcommands(|inner| with_translated_frame(inner, language))
}

fn translate_argument(argument: Arg, language: Language) -> Arg {
    let mut help = match argument.get_id().as_str() {
        "help" => msg!("help-frame-help").say(language),
        "version" => msg!("help-frame-version").say(language),
        _ => argument
            .get_help()
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    let heading = match argument.get_help_heading() {
        Some(own) => own.to_owned(),
        None if argument.is_positional() => msg!("help-frame-arguments").say(language),
        None => msg!("help-frame-options").say(language),
    };
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None).help_heading(heading);
    }
    for value in argument.get_default_values() {
        let note = msg!("help-frame-default", value = value.to_string_lossy());
        help += &format!(" {}", note.say(language));
    }
    let mut choices = argument.get_possible_values();
    choices.retain(|_| !argument.is_hide_possible_values_set());
    if !choices.is_empty() {
        let names = Vec::from_iter(choices.iter().map(PossibleValue::get_name)).join(", ");
        let note = msg!("help-frame-choices", values = names);
        help += &format!(" {}", note.say(language));
    }
    let described = choices
        .iter()
        .filter_map(|choice| Some(format!("\n- {}: {}", choice.get_name(), choice.get_help()?)));
    let long_help = help.clone() + &String::from_iter(described);
    argument
        .help(help)
        .long_help(long_help)
        .help_heading(heading)
        .hide_default_value(true)
        .hide_possible_values(true)
}
