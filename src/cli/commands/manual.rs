//! `man` and `completions`, which both come from the definition of the arguments.

use clap::Args;
use clap_mangen::Man;

use super::{Command, Job, Run};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{help, program_with_help};
use crate::cli::context::Context;
use crate::cli::overview::examples;
use crate::model::{Error, Quoted, Result, SystemAction};
use crate::present::wording::{Language, Say, label, msg};

pub const COMPLETIONS: Command = Command::of::<Completions>(
    "completions",
    Job::Other,
    label!("overview-manual"),
    label!("help-completions-command"),
);

pub const MAN: Command = Command::of::<ManPage>(
    "man",
    Job::Other,
    label!("overview-manual"),
    label!("help-man-command"),
);

#[derive(Args)]
struct Completions {
    #[arg(help = help!("help-shell"))]
    shell: clap_complete::Shell,
}

#[derive(Args)]
struct ManPage {}

impl Run for Completions {
    fn run(self, _: &mut Context) -> Result<Answer> {
        let (mut program, mut script) = (program_with_help(), Vec::new());
        clap_complete::generate(self.shell, &mut program, "clawscope", &mut script);
        Ok(Answer::new(Body::Bytes(script), []))
    }
}

impl Run for ManPage {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let page = render(context.language).map_err(|cause| Error::System {
            action: SystemAction::WriteOutput,
            cause: Quoted::of(cause),
        })?;
        Ok(Answer::new(Body::Bytes(page), []))
    }
}

/// One page for the program and all its commands.
fn render(language: Language) -> std::io::Result<Vec<u8>> {
    let exit_codes = msg!("help-exit-codes").say(language);
    let extra = format!("{}\n\n{exit_codes}", examples(language));
    let program = program_with_help().after_help(extra);
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let commands = program.get_subcommands();
    for command in commands.filter(|command| !command.is_hide_set()) {
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
        let name = command.get_name().to_uppercase();
        let about = command.get_about().unwrap_or_default();
        page.extend(format!(".SH \"CLAWSCOPE {name}\"\n{about}.\n{options}").bytes());
    }
    man.render_extra_section(&mut page)?;
    Ok(page)
}
