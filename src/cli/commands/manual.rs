//! `man` and `completions`, which both come from the definition of the arguments.

use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Outcome;
use crate::cli::arguments::Cli;
use crate::cli::context::Context;
use crate::cli::language::OF_ARGUMENTS;
use crate::cli::overview::examples;
use crate::model::{Error, Quoted, Result, SystemAction};
use crate::present::wording::{Say, msg};

pub fn completions(context: &Context, shell: clap_complete::Shell) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "clawscope", &mut script);
    context.output.bytes(&script)?;
    Ok(Outcome::Fine)
}

pub fn man_page(context: &Context) -> Result<Outcome> {
    let page = render().map_err(|cause| Error::System {
        action: SystemAction::MakeManPage,
        cause: Quoted::of(cause),
    })?;
    context.output.bytes(&page)?;
    Ok(Outcome::Fine)
}

/// One page for the program and all its commands.
fn render() -> std::io::Result<Vec<u8>> {
    let language = OF_ARGUMENTS.get();
    let extra = format!(
        "{}\n\n{}",
        examples(language),
        msg!("help-exit-codes").say(language)
    );
    let program = Cli::command().after_help(extra);
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in program
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
    {
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
        let name = command.get_name().to_uppercase();
        let about = command
            .get_about()
            .map(ToString::to_string)
            .unwrap_or_default();
        page.extend(format!(".SH \"CLAWSCOPE {name}\"\n{about}.\n{options}").bytes());
    }
    man.render_extra_section(&mut page)?;
    Ok(page)
}
