//! Opening the inspector, on the demo if there is nothing else.

use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::Cli;
use crate::cli::context::Context;
use crate::host::own_environment;
use crate::load::load_watched;
use crate::model::Result;
use crate::present::wording::label;
use crate::tui;
use crate::tui::ThemeName;

pub fn open(context: &mut Context, cli: &Cli) -> Result<Answer> {
    let mut greeting = context.target.is_demo.then_some(label!("notice-demo"));
    let (snapshot, read_paths) = match load_watched(&context.target) {
        (Err(error), _) if error.is_no_workspace() => {
            context.use_demo()?;
            greeting = Some(label!("notice-demo-for-want-of-workspace"));
            load_watched(&context.target)
        }
        loaded => loaded,
    };
    // The demo's target has a home of its own, but a report goes to the user's.
    let environment = own_environment();
    let theme = if context.output.has_color {
        cli.theme.unwrap_or_else(|| ThemeName::guess(&environment))
    } else {
        ThemeName::Mono
    };
    let options = tui::Options {
        view: context.view,
        language: context.language,
        theme,
        poll: cli.poll,
        mouse: !cli.no_mouse,
        tokens: context.wants_tokens,
        secrets: context.secrets,
        greeting,
        environment,
    };
    tui::run(context.target.clone(), snapshot?, read_paths, options)?;
    Ok(Answer::new(Body::Lines(Vec::new()), []))
}
