//! The commands and flags. Help, completions and the man page all come from here.

use super::language::OF_ARGUMENTS;
use crate::record::USUAL_TIME_LIMIT;
use std::path::PathBuf;
use std::str::FromStr;

use chrono::{DateTime, Utc};
use clap::builder::{PossibleValue, PossibleValuesParser, Resettable, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use strum::VariantArray;

use crate::analysis::fit::Headroom;
use crate::model::{FindingId, Mode, SectionId, Session, Spawn};
use crate::present::wording::{
    Language, Message, Say, mode_help, msg, section_help, session_help, spawn_help,
};
use crate::text::{is_blank, searcher};
use crate::tui::ThemeName;

#[derive(Debug, Parser)]
#[command(
    name = "clawscope",
    version,
    about = help(msg!("help-about")),
    long_about = help(msg!("help-long-about")),
    max_term_width = 110
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub folder: Folder,
    #[arg(long, help = help(msg!("help-poll")))]
    pub poll: bool,
    #[arg(long, help = help(msg!("help-no-mouse")))]
    pub no_mouse: bool,
    #[arg(long, value_parser = described(theme_help), ignore_case = true, help = help(msg!("help-theme")))]
    pub theme: Option<ThemeName>,
    #[command(flatten)]
    pub options: Options,
    /// The arguments as they were given, less the program's name.
    #[arg(skip)]
    pub words: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Folder {
    #[arg(value_name = "WORKSPACE", value_hint = ValueHint::DirPath, help = help(msg!("help-folder")))]
    pub operand: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = help(msg!("help-options-heading")))]
pub struct Options {
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        value_hint = ValueHint::DirPath,
        help = help(msg!("help-workspace"))
    )]
    pub workspace: Option<PathBuf>,
    #[arg(long, global = true, help = help(msg!("help-demo")))]
    pub demo: bool,
    #[arg(
        long,
        global = true,
        value_parser = described(mode_help),
        ignore_case = true,
        help = help(msg!("help-mode"))
    )]
    pub mode: Option<Mode>,
    #[arg(
        long,
        global = true,
        value_parser = described(session_help),
        ignore_case = true,
        help = help(msg!("help-session"))
    )]
    pub session: Option<Session>,
    #[arg(long, global = true, value_name = "KEY", help = help(msg!("help-session-key")))]
    pub session_key: Option<String>,
    #[arg(long, global = true, help = help(msg!("help-light")))]
    pub light: bool,
    #[arg(long, global = true, value_name = "AGENT", help = help(msg!("help-parent")))]
    pub parent: Option<String>,
    #[arg(long, global = true, value_parser = described(spawn_help), ignore_case = true, help = help(msg!("help-spawn")))]
    pub spawn: Option<Spawn>,
    #[arg(long, global = true, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new(), help = help(msg!("help-runtime")))]
    pub runtime: Option<String>,
    #[arg(long, global = true, value_name = "ID", help = help(msg!("help-agent")))]
    pub agent: Option<String>,
    #[arg(long, global = true, value_name = "RELEASE", help = help(msg!("help-release")))]
    pub release: Option<String>,
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        help = help(msg!("help-config"))
    )]
    pub config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME", help = help(msg!("help-profile")))]
    pub profile: Option<String>,
    #[arg(
        long,
        global = true,
        value_name = "PACKAGE_DIR",
        value_hint = ValueHint::DirPath,
        help = help(msg!("help-openclaw"))
    )]
    pub openclaw: Option<PathBuf>,
    #[arg(
        long,
        global = true,
        value_name = "N",
        value_parser = positive,
        help = help(msg!("help-max-file-chars"))
    )]
    pub max_file_chars: Option<usize>,
    #[arg(
        long,
        global = true,
        value_name = "N",
        value_parser = positive,
        help = help(msg!("help-max-total-chars"))
    )]
    pub max_total_chars: Option<usize>,
    #[arg(
        long,
        global = true,
        value_name = "RFC3339",
        value_parser = moment,
        help = help(msg!("help-now"))
    )]
    pub now: Option<DateTime<Utc>>,
    #[arg(long, global = true, value_name = "REV", value_parser = clap::builder::NonEmptyStringValueParser::new(), help = help(msg!("help-at")))]
    pub at: Option<String>,
    #[arg(long, global = true, help = help(msg!("help-no-recording")))]
    pub no_recording: bool,
    #[arg(long, global = true, help = help(msg!("help-tokens")))]
    pub tokens: bool,
    #[arg(long, global = true, help = help(msg!("help-reveal")))]
    pub reveal: bool,
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        ignore_case = true,
        default_value = "auto",
        help = help(msg!("help-color"))
    )]
    pub color: ColorChoice,
    #[arg(long, global = true, value_parser = described::<Language>(|_| Message::text("")), ignore_case = true, help = help(msg!("help-lang")))]
    pub lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = help(msg!("help-print-command")))]
    Print {
        #[command(flatten)]
        folder: Folder,
        #[arg(
            long,
            value_parser = described(section_help),
            ignore_case = true,
            value_name = "ID",
            help = help(msg!("help-section"))
        )]
        section: Option<SectionId>,
    },
    #[command(about = help(msg!("help-json-command")))]
    Json(Folder),
    #[command(about = help(msg!("help-check-command")))]
    Check {
        #[command(flatten)]
        folder: Folder,
        #[arg(
            long,
            value_enum,
            ignore_case = true,
            default_value = "text",
            help = help(msg!("help-format"))
        )]
        format: CheckFormat,
        #[arg(long, help = help(msg!("help-strict")))]
        strict: bool,
        #[arg(long, help = help(msg!("help-all-agents")))]
        all_agents: bool,
        #[arg(long, value_name = "ID", value_parser = described::<FindingId>(|_| Message::text("")), ignore_case = true, hide_possible_values = true, help = help(msg!("help-only")))]
        only: Vec<FindingId>,
    },
    #[command(about = help(msg!("help-explain-command")))]
    Explain {
        #[arg(value_hint = ValueHint::FilePath, value_parser = phrase, help = help(msg!("help-thing")))]
        thing: Vec<String>,
    },
    #[command(about = help(msg!("help-fit-command")))]
    Fit(FitArgs),
    #[command(about = help(msg!("help-room-command")))]
    Room {
        #[arg(value_hint = ValueHint::FilePath, help = help(msg!("help-one-file")))]
        file: Option<PathBuf>,
        #[arg(long, value_name = "N", value_parser = whole, help = help(msg!("help-need")))]
        need: Option<usize>,
    },
    #[command(about = help(msg!("help-history-command")))]
    History(HistoryArgs),
    #[command(about = help(msg!("help-cost-command")))]
    Cost {
        #[command(flatten)]
        folder: Folder,
        #[arg(long, help = help(msg!("help-json")))]
        json: bool,
    },
    #[command(about = help(msg!("help-sessions-command")))]
    Sessions {
        #[arg(help = help(msg!("help-one-session")))]
        key: Option<String>,
        #[arg(long, help = help(msg!("help-json")))]
        json: bool,
    },
    #[command(about = help(msg!("help-diff-command")))]
    Diff {
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        against: Against,
    },
    #[command(about = help(msg!("help-report-command")))]
    Report {
        #[command(flatten)]
        folder: Folder,
        #[arg(
            short,
            long,
            value_name = "FILE",
            value_hint = ValueHint::FilePath,
            help = help(msg!("help-output"))
        )]
        output: PathBuf,
        #[arg(long, help = help(msg!("help-with-text")))]
        with_text: bool,
        #[arg(long, help = help(msg!("help-force")))]
        force: bool,
    },
    #[command(about = help(msg!("help-audit-command")))]
    Audit(AuditArgs),
    #[command(about = help(msg!("help-can-command")))]
    Can {
        #[arg(long, help = help(msg!("help-json")))]
        json: bool,
        #[arg(required = true, trailing_var_arg = true, help = help(msg!("help-command-line")))]
        command: Vec<String>,
    },
    #[command(about = help(msg!("help-record-command")))]
    Record(RecordArgs),
    #[command(about = help(msg!("help-pin-command")))]
    Pin(Folder),
    #[command(about = help(msg!("help-completions-command")))]
    Completions {
        #[arg(ignore_case = true, help = help(msg!("help-shell")))]
        shell: clap_complete::Shell,
    },
    #[command(about = help(msg!("help-man-command")))]
    Man,
    // For the OpenClaw plugin alone, which is packaged with this very binary.
    #[command(hide = true)]
    Plugin,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum CheckFormat {
    Text,
    Json,
    Github,
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
pub struct Against {
    #[arg(long, value_name = "RELEASE", help = help(msg!("help-against-release")))]
    pub against_release: Option<String>,
    #[arg(
        long,
        value_parser = described(session_help),
        ignore_case = true,
        value_name = "SESSION",
        help = help(msg!("help-against-session"))
    )]
    pub against_session: Option<Session>,
    #[arg(long, value_name = "REV", help = help(msg!("help-against-git")))]
    pub against_git: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help(msg!("help-against-config")))]
    pub against_config: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FitFormat {
    Text,
    Json,
    Patch,
}

#[derive(Debug, Args)]
pub struct FitArgs {
    #[arg(value_hint = ValueHint::FilePath, help = help(msg!("help-one-file")))]
    pub file: Option<PathBuf>,
    #[arg(long = "move", value_name = "H", help = help(msg!("help-move")))]
    pub moved: Vec<String>,
    #[arg(long = "keep", value_name = "H", help = help(msg!("help-keep")))]
    pub kept: Vec<String>,
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help = help(msg!("help-to")))]
    pub to: Option<PathBuf>,
    #[arg(long, value_name = "PERCENT", value_parser = headroom, help = help(msg!("help-headroom")))]
    pub headroom: Option<Headroom>,
    #[arg(long, value_enum, ignore_case = true, default_value = "text", overrides_with = "format", help = help(msg!("help-fit-format")))]
    pub format: FitFormat,
    #[arg(long, help = help(msg!("help-apply")))]
    pub apply: bool,
    #[arg(long, conflicts_with_all = ["apply", "moved", "kept", "to", "headroom", "format"], help = help(msg!("help-undo")))]
    pub undo: bool,
    #[arg(long, conflicts_with_all = ["apply", "undo", "moved", "kept", "to", "headroom", "format"], help = help(msg!("help-verify-plan")))]
    pub verify: bool,
}

#[derive(Debug, Args)]
pub struct HistoryArgs {
    #[arg(value_hint = ValueHint::FilePath, help = help(msg!("help-one-file")))]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = phrase, help = help(msg!("help-find-in-history")))]
    pub find: Option<String>,
    #[arg(long, value_name = "DAYS", value_parser = whole, conflicts_with = "find", help = help(msg!("help-within")))]
    pub within: Option<usize>,
    #[arg(long, help = help(msg!("help-json")))]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct RecordArgs {
    #[command(flatten)]
    pub folder: Folder,
    #[arg(long, help = help(msg!("help-verify")))]
    pub verify: bool,
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "verify",
        value_hint = ValueHint::FilePath,
        help = help(msg!("help-from"))
    )]
    pub from: Option<PathBuf>,
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = USUAL_TIME_LIMIT.as_secs() as usize,
        value_parser = positive,
        help = help(msg!("help-timeout"))
    )]
    pub timeout: usize,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = help(msg!("help-node")))]
    pub node: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct AuditArgs {
    #[command(flatten)]
    pub folder: Folder,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = phrase, help = help(msg!("help-find")))]
    pub find: Option<String>,
    #[arg(long, value_name = "SESSION", requires = "find", value_parser = described(session_help), ignore_case = true, help = help(msg!("help-not-in")))]
    pub not_in: Vec<Session>,
    #[arg(long, conflicts_with_all = ["find", "all"], help = help(msg!("help-audit-all-agents")))]
    pub all_agents: bool,
    #[arg(long, help = help(msg!("help-all-rows")))]
    pub all: bool,
    #[arg(long, help = help(msg!("help-json")))]
    pub json: bool,
}

impl Cli {
    /// The folder that was given, in any of the three places.
    pub fn workspace(&self) -> Option<&PathBuf> {
        let of_command = self.command.as_ref().and_then(|command| match command {
            Command::Print { folder, .. }
            | Command::Json(folder)
            | Command::Check { folder, .. }
            | Command::Cost { folder, .. }
            | Command::Diff { folder, .. }
            | Command::Report { folder, .. }
            | Command::Audit(AuditArgs { folder, .. })
            | Command::Record(RecordArgs { folder, .. })
            | Command::Pin(folder) => folder.operand.as_ref(),
            Command::Explain { .. }
            | Command::Fit(_)
            | Command::Room { .. }
            | Command::History(_)
            | Command::Sessions { .. }
            | Command::Can { .. }
            | Command::Completions { .. }
            | Command::Man
            | Command::Plugin => None,
        });
        self.options
            .workspace
            .as_ref()
            .or(of_command)
            .or(self.folder.operand.as_ref())
    }
}

fn help(text: Message) -> String {
    text.say(OF_ARGUMENTS.get())
}

/// Parses one of a type's names, which the help describes in the user's language.
fn described<T>(description: fn(T) -> Message) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + ToString + Copy + Send + Sync,
{
    let value = |variant: &T| {
        let name = variant.to_string();
        let alias = (name == "subagent").then_some("sub-agent");
        let text = Some(help(description(*variant))).filter(|text| !text.is_empty());
        PossibleValue::new(name)
            .aliases(alias)
            .help(Resettable::from(text.map(Into::into)))
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(value))
        .try_map(|name| name.to_lowercase().parse())
}

fn positive(text: &str) -> Result<usize, String> {
    match whole(text) {
        Ok(number @ 1..) => Ok(number),
        _ => Err(msg!("arguments-want-positive").say(OF_ARGUMENTS.get())),
    }
}

fn whole(text: &str) -> Result<usize, String> {
    text.replace([',', '_'], "")
        .parse()
        .map_err(|_| msg!("arguments-want-whole").say(OF_ARGUMENTS.get()))
}

/// A search for nothing, or one that cannot be made, would find nothing and so pass any gate.
fn phrase(text: &str) -> Result<String, String> {
    if is_blank(text) || searcher(text, false).is_none() {
        return Err(msg!("arguments-want-phrase").say(OF_ARGUMENTS.get()));
    }
    Ok(text.into())
}

fn headroom(text: &str) -> Result<Headroom, String> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ ..=Headroom::MOST) => Ok(Headroom(percent)),
        _ => Err(msg!("arguments-want-headroom").say(OF_ARGUMENTS.get())),
    }
}

fn moment(text: &str) -> Result<DateTime<Utc>, String> {
    match DateTime::parse_from_rfc3339(text) {
        Ok(moment) => Ok(moment.to_utc()),
        Err(_) => Err(msg!("arguments-want-time").say(OF_ARGUMENTS.get())),
    }
}

fn theme_help(theme: ThemeName) -> Message {
    match theme {
        ThemeName::Any => msg!("help-any-theme"),
        ThemeName::Dark => msg!("help-dark-theme"),
        ThemeName::Light => msg!("help-light-theme"),
        ThemeName::Mono => msg!("help-mono-theme"),
    }
}
