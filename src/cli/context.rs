//! From the flags to a target and a view.

use std::sync::Arc;

use super::answer::Body;
use super::arguments::{Cli, Options};
use super::language;
use super::launcher::running_package;
use super::output::{Output, complain};
use crate::analysis::config_change::{shell_word, target_flags};
use crate::analysis::{Assessment, Tokens, assess};
use crate::engine::Inspection;
use crate::engine::prompt::Secrets;
use crate::host::own_environment;
use crate::load::{Demo, load};
use crate::model::{
    Result, Session, SessionKey, Snapshot, Target, UsageError, View, own_command, set_own_flags,
};
use crate::present::Styled;
use crate::present::text::{Sheet, Typesetting};
use crate::present::wording::{Language, Say};

/// What the flags ask to look at, and where the answer goes.
pub struct Context {
    pub target: Target,
    pub view: View,
    pub output: Output,
    pub language: Language,
    pub wants_tokens: bool,
    pub secrets: Secrets,
    /// The arguments as they were given, less the program's name.
    words: Vec<String>,
    /// The demo's folder lives as long as this does.
    demo: Option<Demo>,
}

impl Context {
    pub fn new(cli: &Cli, words: Vec<String>) -> Result<Self> {
        let options = &cli.options;
        let mut context = Self {
            target: target_of(cli),
            view: view_of(options)?,
            output: Output::new(options.color),
            language: language::chosen(options.lang)?,
            wants_tokens: options.tokens,
            secrets: if options.reveal {
                Secrets::Shown
            } else {
                Secrets::Masked
            },
            words,
            demo: None,
        };
        if options.demo {
            if context.target.workspace.is_some() {
                return Err(UsageError::DemoWithFolder.into());
            }
            context.use_demo()?;
        }
        let target = &context.target;
        let named = [target.profile.as_deref(), target.agent.as_deref()];
        let flags = target_flags(target, named, |path| shell_word(&path.to_string_lossy()));
        set_own_flags(flags);
        Ok(context)
    }

    /// The command that is running, as it would be typed again to show and not to apply.
    pub fn command_without_apply(&self) -> String {
        let words = self.words.iter().filter(|word| *word != "--apply");
        words.fold(own_command().into(), |line, word| {
            line + " " + &shell_word(word)
        })
    }

    pub fn use_demo(&mut self) -> Result<()> {
        // The demo is the same however it was started.
        if self.target.openclaw == running_package() {
            self.target.openclaw = None;
        }
        self.demo.insert(Demo::unpack()?).aim(&mut self.target);
        Ok(())
    }

    /// The lines that `write` sets, in the width and the language of the output.
    pub fn sheet(&self, write: impl FnOnce(&mut Sheet)) -> Vec<Styled> {
        let (columns, language) = (self.output.columns(), self.language);
        Typesetting { columns, language }.sheet(write)
    }

    /// The same, as the body of an answer.
    pub fn lines(&self, write: impl FnOnce(&mut Sheet)) -> Body {
        Body::Lines(self.sheet(write))
    }

    pub fn complain(&self, message: impl Say) {
        complain(message, self.language);
    }

    /// The target's assessment, after a word on stderr if its recording is not to be trusted.
    pub fn assess(&self) -> Result<Assessment> {
        let assessment = self.assess_quietly(&self.target)?;
        if let Some(problem) = assessment.recording_problem() {
            self.complain(problem);
        }
        Ok(assessment)
    }

    pub fn assess_quietly(&self, target: &Target) -> Result<Assessment> {
        Ok(self.look_at(&load(target)?))
    }

    pub fn look_at(&self, snapshot: &Arc<Snapshot>) -> Assessment {
        assess(snapshot, &self.view.as_asked_in(&snapshot.setup))
    }

    /// `what` is a command or a flag.
    pub fn refuse_past(&self, what: &'static str) -> Result<()> {
        match self.target.revision {
            Some(_) => Err(UsageError::NotInThePast { command: what }.into()),
            None => Ok(()),
        }
    }

    pub fn wants_tokens(&self, inspection: &Inspection) -> bool {
        self.wants_tokens || inspection.snapshot.settings().preferences.wants_tokens()
    }

    pub fn tokens(&self, inspection: &Inspection) -> Option<Tokens> {
        self.wants_tokens(inspection)
            .then(|| Tokens::of(inspection))
    }
}

fn view_of(options: &Options) -> Result<View> {
    let key = options.session_key.as_deref();
    let of_key = key.map(|key| SessionKey::parse(key, "").session());
    if let (Some(asked), Some(of_key)) = (options.session, of_key)
        && asked != of_key
        && asked.with_own_key() != of_key
    {
        return Err(UsageError::KeyOfOtherSession { of_key, asked }.into());
    }
    // A visible child's key looks like a chat's, so such a key is left for the state to settle.
    let is_plain_key = of_key == Some(Session::Main)
        && options.mode.is_none()
        && options.parent.is_none()
        && options.spawn.is_none();
    let mut session = options.session.or(of_key.filter(|_| !is_plain_key));
    for (flag, is_given) in [
        ("--parent", options.parent.is_some()),
        ("--spawn", options.spawn.is_some()),
    ] {
        if is_given && *session.get_or_insert(Session::Subagent) != Session::Subagent {
            return Err(UsageError::NotASubagent { flag }.into());
        }
    }
    Ok(View {
        mode: options.mode,
        session,
        spawn: options.spawn,
        max_file_chars: options.max_file_chars,
        max_total_chars: options.max_total_chars,
        light: options.light,
    })
}

fn target_of(cli: &Cli) -> Target {
    let options = &cli.options;
    let key = options.session_key.as_deref();
    let agent_of_key = key.and_then(SessionKey::agent_in);
    Target {
        workspace: options.workspace.clone().or(cli.folder.operand.clone()),
        agent: options.agent.as_deref().or(agent_of_key).map(str::to_owned),
        release: options.release.clone(),
        config: options.config.clone(),
        profile: options.profile.clone(),
        openclaw: options.openclaw.clone().or_else(running_package),
        session_key: options.session_key.clone(),
        parent: options.parent.clone(),
        runtime: options.runtime.clone(),
        ignore_recordings: options.no_recording,
        now: options.now,
        revision: options.at.clone(),
        ..Target::new(own_environment())
    }
}
