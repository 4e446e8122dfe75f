//! From the flags to a target and a view.

use std::path::Path;

use clap::CommandFactory;

use super::Output;
use super::arguments::Cli;
use crate::analysis::tokens::Tokens;
use crate::engine::access::SessionKey;
use crate::engine::inspection::{Inspection, inspect};
use crate::load::demo::Demo;
use crate::load::{Target, load};
use crate::model::error::{Error, Result, fail};
use crate::model::view::View;
use crate::text::nearest;
use crate::tui;

/// What the flags ask to look at, and where the answer goes.
pub struct Context<'a> {
    pub target: Target,
    pub view: View,
    pub output: &'a Output,
    wants_tokens: bool,
    /// The demo's folder lives as long as this does.
    demo: Option<Demo>,
}

impl<'a> Context<'a> {
    pub fn new(cli: &Cli, output: &'a Output) -> Result<Self> {
        let options = &cli.options;
        let key = options.session_key.as_deref();
        let of_key = key.map(|key| SessionKey::parse(key, "").session());
        if let Some((asked, of_key)) = options.session.zip(of_key).filter(|(asked, of_key)| asked != of_key) {
            fail!("--session-key names a {of_key} session, but --session is {asked}; give one of them");
        }
        let target = Target {
            workspace: cli.workspace().cloned(),
            agent: options.agent.clone().or(key.and_then(SessionKey::agent_in).map(str::to_owned)),
            release: options.release.clone(),
            config: options.config.clone(),
            profile: options.profile.clone(),
            openclaw: options.openclaw.clone(),
            session_key: options.session_key.clone(),
            ignore_recordings: options.no_recording,
            now: options.now,
            ..Target::default()
        };
        let (max_file_chars, max_total_chars) = (options.max_file_chars, options.max_total_chars);
        let view = View {
            mode: options.mode,
            session: options.session.or(of_key),
            max_file_chars,
            max_total_chars,
            light: options.light,
        };
        let is_mistyped = |word: &&Path| cli.command.is_none() && !word.exists();
        if let Some(word) = cli.folder.operand.as_deref().filter(is_mistyped).and_then(Path::to_str) {
            let program = Cli::command();
            let guess = nearest(word, program.get_subcommands().map(clap::Command::get_name));
            if let Some(guess) = guess.filter(|guess| strsim::damerau_levenshtein(word, guess) <= 1) {
                fail!("there is no folder or command `{word}`; did you mean `{guess}`?");
            }
        }
        let mut context = Self { target, view, output, wants_tokens: options.tokens, demo: None };
        match (options.demo, &context.target.workspace) {
            (true, Some(_)) => fail!("--demo brings its own workspace; give it or a folder, not both"),
            (true, None) => context.use_demo()?,
            (false, _) => {}
        }
        Ok(context)
    }

    pub fn is_demo(&self) -> bool {
        self.demo.is_some()
    }

    fn use_demo(&mut self) -> Result<()> {
        self.demo.insert(Demo::unpack()?).aim(&mut self.target);
        Ok(())
    }

    pub fn inspect(&self) -> Result<Inspection> {
        let inspection = inspect(&load(&self.target)?, &self.view);
        inspection.snapshot.recordings.warning(inspection.session).inspect(|warning| Output::complain(warning));
        Ok(inspection)
    }

    pub fn tokens(&self, inspection: &Inspection) -> Option<Tokens> {
        (self.wants_tokens || inspection.snapshot.settings.written.tokens == Some(true)).then(|| Tokens::of(inspection))
    }

    pub fn open_inspector(&mut self, cli: &Cli) -> Result<()> {
        let mut greeting =
            self.demo.as_ref().map(|_| "This is the demo. Edit a file in the folder above, or press e, and watch.");
        let mut loaded = crate::load::load_tracked(&self.target);
        if loaded.0.as_ref().is_err_and(Error::is_no_workspace) {
            self.use_demo()?;
            greeting = Some("No workspace found, so this is the demo. Press e to edit a file, and watch.");
            loaded = crate::load::load_tracked(&self.target);
        }
        let theme = if self.output.has_color() {
            cli.theme.unwrap_or_else(tui::ThemeName::guess)
        } else {
            tui::ThemeName::Mono
        };
        let options = tui::Options { poll: cli.poll, mouse: !cli.no_mouse, theme, tokens: self.wants_tokens, greeting };
        tui::run(self.target.clone(), loaded.0?, loaded.1, self.view, options)
    }
}
