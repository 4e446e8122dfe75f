//! The man page: one page for the program and all its commands.

use clap::CommandFactory;
use clap_mangen::Man;

use super::arguments::Cli;

pub fn manual() -> std::io::Result<Vec<u8>> {
    let (program, mut page) = (Cli::command(), Vec::new());
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let (about, mut options) = (command.get_about().map(ToString::to_string).unwrap_or_default(), Vec::new());
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
        page.extend(format!(".SH \"CLAWSCOPE {}\"\n{about}.\n{options}", command.get_name().to_uppercase()).bytes());
    }
    man.render_extra_section(&mut page)?;
    Ok(page)
}
