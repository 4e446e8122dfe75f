//! What each command does.

use std::path::Path;

use clap::CommandFactory;

use super::arguments::{Against, CheckFormat, Cli, Command};
use super::context::Context;
use super::{Outcome, Output};
use crate::analysis::audit::Audit;
use crate::analysis::diff::Diff;
use crate::analysis::findings::{Finding, Severity};
use crate::engine::access::{Verdict, judge};
use crate::engine::bootstrap::InjectedFile;
use crate::engine::inspection::{Inspection, inspect};
use crate::engine::prompt::{Secrets, SectionId};
use crate::load::{Target, load, real};
use crate::model::error::{Error, Result, fail};
use crate::present::{self, Styled, Tone, json};
use crate::text::listing;

pub fn dispatch(cli: &Cli, output: &Output) -> Result<Outcome> {
    let mut context = Context::new(cli, output)?;
    match &cli.command {
        None if output.is_terminal => context.open_inspector(cli)?,
        None => context.print(None)?,
        Some(Command::Print { section, .. }) => context.print(*section)?,
        Some(Command::Json(_)) => {
            let inspection = context.inspect()?;
            output.line(&json::inspection(&inspection, context.tokens(&inspection).as_ref()))?;
        }
        Some(Command::Check { format, strict, all_agents, .. }) => return context.check(*format, *strict, *all_agents),
        Some(Command::Explain { file }) => context.explain(file.as_deref())?,
        Some(Command::Diff { against, .. }) => return context.diff(against),
        Some(Command::Report { output: file, with_text, .. }) => {
            let (inspection, path) = (context.inspect()?, context.target.environment.absolute(file));
            present::share::write_report(&inspection, context.tokens(&inspection).as_ref(), *with_text, &path)?;
            output.styled(&[Styled::new(Tone::Plain, format!("Wrote {}", file.display()))])?;
        }
        Some(Command::Audit { find, json, .. }) => context.audit(find.as_deref(), *json)?,
        Some(Command::Can { json, command }) => return context.can(command, *json),
        Some(Command::Record(arguments)) => return super::record::record(&context, arguments),
        Some(Command::Pin(_)) => context.pin()?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "clawscope", &mut script);
            output.bytes(&script)?;
        }
        Some(Command::Man) => output.bytes(
            &super::manual::manual().map_err(|cause| Error::new(format!("cannot make the man page: {cause}")))?,
        )?,
    }
    Ok(Outcome::Fine)
}

impl Context<'_> {
    fn print(&self, section: Option<SectionId>) -> Result<()> {
        let inspection = self.inspect()?;
        let sections = &inspection.assembled().sections;
        if let Some(id) = section.filter(|id| sections.iter().all(|section| section.id != *id)) {
            Output::complain(&format!("this prompt has no {id} section"));
        }
        self.output.exact(&inspection.text(Secrets::Shown, |index| section.is_none_or(|id| sections[index].id == id)))
    }

    fn check(&self, format: CheckFormat, is_strict: bool, all_agents: bool) -> Result<Outcome> {
        let (target, mut is_complete) = (Target { skip_tree: true, ..self.target.clone() }, true);
        let mut inspections = vec![inspect(&load(&target)?, &self.view)];
        let setup = inspections[0].snapshot.setup.clone();
        for id in setup.agent_ids.iter().filter(|id| all_agents && **id != setup.agent.id) {
            match load(&Target {
                agent: Some(id.clone()),
                workspace: None,
                only_agents_workspace: true,
                ..target.clone()
            }) {
                Err(absent) if absent.is_no_workspace() => {
                    is_complete = false;
                    Output::complain(&format!("agent {id} is not checked: {absent}"));
                }
                snapshot => inspections.push(inspect(&snapshot?, &self.view)),
            }
        }
        // Agents share a config, and may share a workspace.
        let mut findings: Vec<&Finding> = Vec::new();
        for finding in inspections.iter().flat_map(Inspection::findings) {
            findings.extend((!all_agents || !findings.contains(&finding)).then_some(finding));
        }
        let cwd = if self.is_demo() { setup.workspace } else { self.target.environment.cwd.clone() };
        let verdict = present::check::verdict(&findings, &inspections);
        match format {
            CheckFormat::Json => self.output.line(&json::findings(&findings))?,
            CheckFormat::Github => self.output.bytes(
                findings.iter().map(|finding| present::check::annotation(finding, &cwd)).collect::<String>().as_bytes(),
            )?,
            CheckFormat::Text => {
                self.output.styled(&[present::check::text(&findings, &cwd), vec![verdict]].concat())?
            }
        }
        let fails = |finding: &&Finding| {
            finding.severity == Severity::Error || (is_strict && finding.severity == Severity::Warning)
        };
        Ok(Outcome::from_check(!findings.iter().any(fails) && (is_complete || !is_strict)))
    }

    fn explain(&mut self, mut name: Option<&Path>) -> Result<()> {
        // A folder in place of the file is what the other commands take.
        if let Some(folder) = name.take_if(|path| {
            path.is_dir() && path.extension().is_none_or(|ending| ending != "md") && self.target.workspace.is_none()
        }) {
            self.target.workspace = Some(folder.to_owned());
        }
        // A file that lies outside the workspace that was found brings its own.
        let found = self.inspect();
        let is_elsewhere = |name: &&Path| {
            name.is_file()
                && self.target.workspace.is_none()
                && !found.as_ref().is_ok_and(|found| self.find_file(found, name).is_ok())
        };
        let own_folder =
            name.filter(is_elsewhere).map(|name| self.target.environment.absolute(name).with_file_name(""));
        let inspection = match own_folder {
            Some(folder) => inspect(&load(&Target { workspace: Some(folder), ..self.target.clone() })?, &self.view),
            None => found?,
        };
        let file = name.map(|name| self.find_file(&inspection, name)).transpose()?;
        self.output.styled(&present::explain::explain(
            &inspection,
            file,
            self.tokens(&inspection).as_ref(),
            self.output.columns(),
        ))
    }

    fn find_file<'i>(&self, inspection: &'i Inspection, name: &Path) -> Result<&'i InjectedFile> {
        let (files, text, path) =
            (&inspection.injection.files, name.to_string_lossy(), real(&self.target.environment.absolute(name)));
        let is_like = |file: &&InjectedFile| {
            [&*text, &format!("{text}.md")].iter().any(|typed| file.relative.eq_ignore_ascii_case(typed))
        };
        let found = inspection
            .injection
            .file(&text)
            .or_else(|| files.iter().find(|file| real(&file.path) == path))
            .or_else(|| files.iter().find(is_like));
        found.ok_or_else(|| {
            let known = listing(files.iter().map(|file| &file.relative), 12);
            Error::new(format!(
                "{text} is not a bootstrap file of {}; they are {known}",
                inspection.snapshot.workspace().display()
            ))
        })
    }

    fn diff(&self, against: &Against) -> Result<Outcome> {
        let here = inspect(&load(&self.target)?, &self.view);
        let snapshot = &here.snapshot;
        let same_place = Target {
            workspace: Some(snapshot.workspace().into()),
            agent: Some(snapshot.setup.agent.id.clone()),
            ..self.target.clone()
        };
        let elsewhere = |target: Target| Ok(inspect(&load(&target)?, &self.view));
        let (before, after, names) = match (&against.against_release, against.against_session, &against.against_git) {
            (Some(release), ..) => {
                let other = elsewhere(Target { release: Some(release.clone()), ..same_place })?;
                let names = [snapshot.release.name.to_string(), other.snapshot.release.name.to_string()];
                (here, other, names)
            }
            (_, Some(session), _) => {
                let (other, names) = (
                    inspect(snapshot, &self.view.of(session)),
                    [here.session, session].map(|session| format!("session {session}")),
                );
                (here, other, names)
            }
            (.., revision) => {
                let past = elsewhere(Target {
                    revision: revision.clone(),
                    release: Some(snapshot.release.name.to_string()),
                    ..same_place
                })?;
                (past, here, [revision.clone().unwrap_or_default(), "the files on disk".into()])
            }
        };
        let diff = Diff::between(&before, &after);
        self.output.styled(&present::diff::diff(&diff, names))?;
        Ok(Outcome::from_check(diff.is_empty()))
    }

    fn audit(&self, find: Option<&str>, as_json: bool) -> Result<()> {
        let audit = Audit::of(&load(&self.target)?, &self.view);
        match (find, as_json) {
            (Some(text), true) => self.output.line(&json::matches(&audit.find(text))),
            (Some(text), false) => self.output.styled(&present::audit::matches(text, &audit.find(text))),
            (None, true) => self.output.line(&json::audit(&audit)),
            (None, false) => {
                self.output.styled(&present::audit::audit(&audit, self.view.session(), self.output.columns()))
            }
        }
    }

    fn can(&self, words: &[String], as_json: bool) -> Result<Outcome> {
        // Several words have been through the user's shell already, so a word with a space in it was quoted.
        let requote = |word: &'_ String| {
            shlex::try_quote(word)
                .ok()
                .filter(|_| words.len() > 1 && word.contains(' '))
                .map_or(word.clone(), Into::into)
        };
        let command = words.iter().map(requote).collect::<Vec<_>>().join(" ");
        if command.trim().is_empty() {
            fail!("the command is empty; try `clawscope can -- 'git push'`");
        }
        let answer = judge(&*load(&self.target)?, self.view.session(), &command);
        if as_json {
            self.output.line(&json::answer(&answer))?
        } else {
            self.output.styled(&present::access::answer(&answer, self.output.columns()))?
        }
        Ok(Outcome::from_check(answer.verdict == Verdict::Run))
    }

    /// On a gateway, the pins are made from OpenClaw's own setup and not from earlier pins.
    fn pin(&self) -> Result<()> {
        let pinned = load(&self.target)?;
        // An earlier pin of the release is better than a guess.
        let earlier = pinned
            .release
            .pinned
            .as_ref()
            .filter(|_| pinned.release.found.is_none())
            .map(|release| release.value.to_string());
        let fresh = load(&Target {
            ignore_settings: true,
            release: self.target.release.clone().or(earlier),
            ..self.target.clone()
        })?;
        let is_gateway =
            fresh.setup.is_on_gateway && (fresh.release.found.is_some() || fresh.setup.places.config.is_some());
        let snapshot = if is_gateway { &fresh } else { &pinned };
        if !snapshot.release.evidence.is_known() {
            Output::complain(&format!(
                "the release is {}; check it, or give --release",
                snapshot.release.evidence.sentence()
            ));
        }
        self.output.exact(&crate::analysis::pin::pin(
            snapshot,
            &snapshot.limits.tried_in(&self.view),
            &pinned.settings.written,
        )?)
    }
}
