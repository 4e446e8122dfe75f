//! The flags that every command takes, and the parsers that their values share.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, Utc};
use clap::builder::{
    NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, Resettable, TypedValueParser,
};
use clap::{Arg, ArgMatches, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueHint};
use strum::VariantArray;

use super::commands::{ALL, Job};
use super::language::OF_ARGUMENTS;
use crate::model::{Mode, Session, Spawn, own_command};
use crate::present::wording::{
    Language, Message, Say, by_variant, mode_help, msg, session_help, spawn_help,
};
use crate::text::Phrase;
use crate::tui::ThemeName;

static IS_HELP_WORDED: AtomicBool = AtomicBool::new(false);

macro_rules! help {
    ($id:literal) => {
        $crate::cli::arguments::worded($crate::present::wording::msg!($id))
    };
}
pub(super) use help;

#[derive(Debug, Parser)]
#[command(
    name = "clawscope",
    version,
    about = help!("help-about"),
    long_about = help!("help-long-about"),
    max_term_width = 110
)]
pub struct Cli {
    #[command(flatten)]
    pub folder: Folder,
    #[arg(long, help = help!("help-poll"))]
    pub poll: bool,
    #[arg(long, help = help!("help-no-mouse"))]
    pub no_mouse: bool,
    #[arg(long, value_parser = described(theme_help), help = help!("help-theme"))]
    pub theme: Option<ThemeName>,
    #[command(flatten)]
    pub options: Options,
}

// Wherever it stands, `Cli::of` takes it into the target.
#[derive(Debug, Args)]
pub struct Folder {
    #[arg(value_name = "WORKSPACE", value_hint = ValueHint::DirPath, help = help!("help-folder"))]
    pub operand: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = help!("help-options-heading"))]
pub struct Options {
    #[arg(
        long,
        value_name = "DIR",
        value_hint = ValueHint::DirPath,
        help = help!("help-workspace"),
    )]
    pub workspace: Option<PathBuf>,
    #[arg(long, help = help!("help-demo"))]
    pub demo: bool,
    #[arg(long, value_parser = described(mode_help), help = help!("help-mode"))]
    pub mode: Option<Mode>,
    #[arg(long, value_parser = described(session_help), help = help!("help-session"))]
    pub session: Option<Session>,
    #[arg(long, value_name = "KEY", help = help!("help-session-key"))]
    pub session_key: Option<String>,
    #[arg(long, help = help!("help-light"))]
    pub light: bool,
    #[arg(long, value_name = "AGENT", help = help!("help-parent"))]
    pub parent: Option<String>,
    #[arg(long, value_parser = described(spawn_help), help = help!("help-spawn"))]
    pub spawn: Option<Spawn>,
    #[arg(long, value_name = "ID", value_parser = NonEmptyStringValueParser::new(), help = help!("help-runtime"))]
    pub runtime: Option<String>,
    #[arg(long, value_name = "ID", help = help!("help-agent"))]
    pub agent: Option<String>,
    #[arg(long, value_name = "RELEASE", help = help!("help-release"))]
    pub release: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help!("help-config"))]
    pub config: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = help!("help-profile"))]
    pub profile: Option<String>,
    #[arg(
        long,
        value_name = "PACKAGE_DIR",
        value_hint = ValueHint::DirPath,
        help = help!("help-openclaw"),
    )]
    pub openclaw: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = positive, help = help!("help-max-file-chars"))]
    pub max_file_chars: Option<usize>,
    #[arg(long, value_name = "N", value_parser = positive, help = help!("help-max-total-chars"))]
    pub max_total_chars: Option<usize>,
    #[arg(long, value_name = "RFC3339", value_parser = moment, help = help!("help-now"))]
    pub now: Option<DateTime<Utc>>,
    #[arg(long, value_name = "TIME|REV", value_parser = NonEmptyStringValueParser::new(), help = help!("help-at"))]
    pub at: Option<String>,
    #[arg(long, help = help!("help-no-recording"))]
    pub no_recording: bool,
    #[arg(long, help = help!("help-tokens"))]
    pub tokens: bool,
    #[arg(long, help = help!("help-reveal"))]
    pub reveal: bool,
    #[arg(long, value_name = "WHEN", default_value = "auto", help = help!("help-color"))]
    pub color: ColorChoice,
    #[arg(long, value_parser = described::<Language>(|_| Message::text("")), help = help!("help-lang"))]
    pub lang: Option<Language>,
}

/// The program and its commands. A command's arguments are added only if it is the one that is run.
pub fn program() -> clap::Command {
    // The flags of `Options` are the ones under a heading.
    let own = Cli::command().bin_name(own_command()).mut_args(|flag| {
        let is_for_all = flag.get_help_heading().is_some();
        in_any_case(flag.global(is_for_all))
    });
    own.subcommands(ALL.iter().map(|command| {
        let own = clap::Command::new(command.name).about(worded(command.about.message()));
        own.hide(command.job == Job::Hidden)
            .defer(command.add_arguments)
    }))
}

/// A name from a list, such as a session's, is taken in capitals too.
pub fn in_any_case(argument: Arg) -> Arg {
    let has_value = argument.get_action().takes_values();
    argument.ignore_case(has_value)
}

/// The program with all its help, which a run has no time to put into words.
pub fn program_with_help() -> clap::Command {
    IS_HELP_WORDED.store(true, Ordering::Relaxed);
    let mut program = program();
    program.build();
    program
}

impl Cli {
    pub fn of(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut cli = Self::from_arg_matches(matches)?;
        let of_command = matches
            .subcommand()
            .and_then(|(_, own)| own.try_get_one("operand").ok()?);
        cli.options.workspace = cli.options.workspace.or(of_command.cloned());
        Ok(cli)
    }
}

pub fn worded(text: Message) -> String {
    if IS_HELP_WORDED.load(Ordering::Relaxed) {
        text.say(OF_ARGUMENTS.get())
    } else {
        String::new()
    }
}

/// Why a value is not taken.
pub fn refusal(text: Message) -> String {
    text.say(OF_ARGUMENTS.get())
}

/// Parses one of a type's names, which the help describes in the user's language.
pub fn described<T>(description: fn(T) -> Message) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + ToString + Copy + Send + Sync,
{
    let value = move |variant: &T| {
        let name = variant.to_string();
        let alias = (name == "subagent").then_some("sub-agent");
        let text = Some(worded(description(*variant))).filter(|text| !text.is_empty());
        PossibleValue::new(name)
            .aliases(alias)
            .help(Resettable::from(text.map(Into::into)))
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(value)).try_map(move |name| {
        let named = T::VARIANTS
            .iter()
            .find(|one| value(one).matches(&name, true));
        named.copied().ok_or(strum::ParseError::VariantNotFound)
    })
}

pub fn positive(text: &str) -> Result<usize, String> {
    match whole(text) {
        Ok(number @ 1..) => Ok(number),
        _ => Err(refusal(msg!("arguments-want-positive"))),
    }
}

pub fn whole(text: &str) -> Result<usize, String> {
    text.replace([',', '_'], "")
        .parse()
        .map_err(|_| refusal(msg!("arguments-want-whole")))
}

/// A search for nothing would find nothing and so pass any gate.
pub fn phrase(text: &str) -> Result<Phrase, String> {
    Phrase::of(text).ok_or_else(|| refusal(msg!("arguments-want-phrase")))
}

fn moment(text: &str) -> Result<DateTime<Utc>, String> {
    match DateTime::parse_from_rfc3339(text) {
        Ok(moment) => Ok(moment.to_utc()),
        Err(_) => Err(refusal(msg!("arguments-want-time"))),
    }
}

fn theme_help(theme: ThemeName) -> Message {
    by_variant!("help-theme", ThemeName, theme)
}
