//! The commands and flags. Help, completions and the man page all come from here.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};

use crate::engine::prompt::SectionId;
use crate::model::view::{Mode, Session};
use crate::tui::ThemeName;

const EXAMPLES: &str = "\
Examples:
  clawscope                                  watch your agent's prompt while you edit
  clawscope --demo                           try it on an example workspace
  clawscope check --strict                   fail if anything is cut, or nearly
  clawscope explain MEMORY.md                which lines are lost, and why
  clawscope diff --against-release 2026.9.6  preview an upgrade
  clawscope audit --find 'door code'         which sessions get this text
  clawscope can -- 'git push'                would the agent's exec run it

Exit codes: 0 fine, 1 an answer of \"no\", 2 could not run.";

/// See the system prompt that an OpenClaw agent really gets, live, and what its budgets cut.
///
/// With no command, it opens the inspector, or prints the prompt when stdout is not a terminal.
#[derive(Debug, Parser)]
#[command(name = "clawscope", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub folder: Folder,
    /// Look for changes a few times a second, for file systems that send no events
    #[arg(long)]
    pub poll: bool,
    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long)]
    pub no_mouse: bool,
    /// The inspector's colours
    #[arg(long, value_enum)]
    pub theme: Option<ThemeName>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, Args)]
pub struct Folder {
    /// The workspace folder [default: this folder, or the agent's]
    #[arg(value_name = "WORKSPACE", value_hint = ValueHint::DirPath)]
    pub operand: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "What to inspect")]
pub struct Options {
    /// The workspace folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub workspace: Option<PathBuf>,
    /// Use a temporary copy of the built-in example
    #[arg(long, global = true)]
    pub demo: bool,
    /// Which sections [default: the session's own]
    #[arg(long, global = true, value_enum)]
    pub mode: Option<Mode>,
    /// Whose files and tools [default: main, or subagent in minimal mode]
    #[arg(long, global = true, value_enum)]
    pub session: Option<Session>,
    /// One group or deeper sub-agent, such as agent:main:discord:group:42
    #[arg(long, global = true, value_name = "KEY")]
    pub session_key: Option<String>,
    /// A light-context run, which gets no root files
    #[arg(long, global = true)]
    pub light: bool,
    /// An agent in the config
    #[arg(long, global = true, value_name = "ID")]
    pub agent: Option<String>,
    /// Whose rules to follow: a release such as 2026.9.6, or standalone
    #[arg(long, global = true, value_name = "RELEASE")]
    pub release: Option<String>,
    /// An openclaw.json
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// An OpenClaw profile
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// The folder of OpenClaw's npm package
    #[arg(long, global = true, value_name = "PACKAGE_DIR", value_hint = ValueHint::DirPath)]
    pub openclaw: Option<PathBuf>,
    /// Try another per-file limit
    #[arg(long, global = true, value_name = "N", value_parser = positive)]
    pub max_file_chars: Option<usize>,
    /// Try another total limit
    #[arg(long, global = true, value_name = "N", value_parser = positive)]
    pub max_total_chars: Option<usize>,
    /// Fix the clock
    #[arg(long, global = true, value_name = "RFC3339", value_parser = moment)]
    pub now: Option<DateTime<Utc>>,
    /// Use the built-in wording even if there is a recording
    #[arg(long, global = true)]
    pub no_recording: bool,
    /// Estimate tokens too
    #[arg(long, global = true)]
    pub tokens: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print the prompt, exactly, and nothing else
    Print {
        #[command(flatten)]
        folder: Folder,
        /// Only this section
        #[arg(long, value_enum, value_name = "ID")]
        section: Option<SectionId>,
    },
    /// Print the whole inspection as JSON
    Json(Folder),
    /// List findings; exit 1 on an error
    Check {
        #[command(flatten)]
        folder: Folder,
        /// How to print them
        #[arg(long, value_enum, default_value = "text")]
        format: CheckFormat,
        /// Exit 1 on a warning too
        #[arg(long)]
        strict: bool,
        /// Check every agent in the config
        #[arg(long)]
        all_agents: bool,
    },
    /// Say what a file loses, why, and how to get it back
    Explain {
        /// A bootstrap file [default: every file that loses something]
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
    },
    /// Show what the model gains and loses against something else; exit 1 on a difference
    Diff {
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        against: Against,
    },
    /// Write one self-contained report to share
    Report {
        #[command(flatten)]
        folder: Folder,
        /// A .html or .md file outside the workspace
        #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
        output: PathBuf,
        /// Include the files' text, with secrets masked
        #[arg(long)]
        with_text: bool,
    },
    /// Show which session gets which file, section, skill and tool
    Audit {
        #[command(flatten)]
        folder: Folder,
        /// Show which sessions get this text instead
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
        find: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Say whether the agent's exec would run a command, ask or refuse; exit 1 unless it runs
    Can {
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// The command, best in one pair of quotes. It is never executed
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<String>,
    },
    /// Take OpenClaw's own wording from the installed package, by running it on a throwaway copy
    Record(RecordArgs),
    /// Print a clawscope.toml that gives a clone this setup's files, limits and cuts
    Pin(Folder),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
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
    /// From this release to another: an upgrade preview
    #[arg(long, value_name = "RELEASE")]
    pub against_release: Option<String>,
    /// From this session to another
    #[arg(long, value_enum, value_name = "SESSION")]
    pub against_session: Option<Session>,
    /// From a git revision of the workspace to the files on disk
    #[arg(long, value_name = "REV")]
    pub against_git: Option<String>,
}

#[derive(Debug, Args)]
pub struct RecordArgs {
    #[command(flatten)]
    pub folder: Folder,
    /// Record nothing: hold the prediction against a real turn, and exit 1 if they differ
    #[arg(long)]
    pub verify: bool,
    /// Import a saved request body or system-prompt.txt instead of running OpenClaw
    #[arg(long, value_name = "FILE", conflicts_with = "verify", value_hint = ValueHint::FilePath)]
    pub from: Option<PathBuf>,
    /// The most that one turn may take
    #[arg(long, value_name = "SECONDS", default_value = "180", value_parser = positive)]
    pub timeout: usize,
    /// The node to run OpenClaw with [default: the one on PATH]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub node: Option<PathBuf>,
}

impl Cli {
    /// The folder that was given, in any of the three places.
    pub fn workspace(&self) -> Option<&PathBuf> {
        let of_command = self.command.as_ref().and_then(|command| match command {
            Command::Print { folder, .. }
            | Command::Json(folder)
            | Command::Check { folder, .. }
            | Command::Diff { folder, .. }
            | Command::Report { folder, .. }
            | Command::Audit { folder, .. }
            | Command::Record(RecordArgs { folder, .. })
            | Command::Pin(folder) => folder.operand.as_ref(),
            Command::Explain { .. } | Command::Can { .. } | Command::Completions { .. } | Command::Man => None,
        });
        self.options.workspace.as_ref().or(of_command).or(self.folder.operand.as_ref())
    }
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.replace([',', '_'], "").parse().ok().filter(|number| *number > 0).ok_or("give a whole number above 0")
}

fn moment(text: &str) -> Result<DateTime<Utc>, &'static str> {
    DateTime::parse_from_rfc3339(text)
        .map(|moment| moment.to_utc())
        .map_err(|_| "write it like 2026-04-01T09:00:00+09:00")
}
