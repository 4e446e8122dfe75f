//! The prompt in OpenClaw's own words: today's files and skills, set into a recorded frame.

use super::section::TextSource;
use super::{Prompt, PromptInputs, unrecorded};
use crate::engine::access::never_has;
use crate::engine::bootstrap::{DYNAMIC_MARK, IDENTITY_LABEL, InjectedFile, STABLE_END};
use crate::engine::skills::COUNTS_PLACEHOLDER;
use crate::model::{Caveat, Condition, FramePart, Recording, SectionId, listed_tool};
use crate::rules::BOOTSTRAP;

const DATE_LABEL: &str = "Current date: ";

struct Filler<'a> {
    inputs: PromptInputs<'a>,
    recording: &'a Recording,
    prompt: Prompt,
    section: usize,
    extras: Option<usize>,
}

pub fn assemble(inputs: PromptInputs, recording: &Recording) -> Prompt {
    let mut prompt = Prompt {
        is_recorded: true,
        ..Prompt::default()
    };
    let section = prompt.open(
        SectionId::Identity,
        SectionId::Identity.title(),
        TextSource::Recorded,
    );
    let mut filler = Filler {
        inputs,
        recording,
        prompt,
        section,
        extras: None,
    };
    for line in &recording.frame.lines {
        match &line.part {
            _ if !line.when.iter().all(|condition| holds(condition, inputs)) => {}
            FramePart::Text(text) => filler.text(text),
            FramePart::Files => filler.files(false),
            FramePart::DynamicFiles => filler.files(true),
            FramePart::Skills => filler.skills(),
            FramePart::CutDetails => {
                unrecorded::cut_details(&mut filler.prompt, inputs, filler.section)
            }
        }
    }
    filler.prompt
}

fn holds(condition: &Condition, inputs: PromptInputs) -> bool {
    let injection = inputs.injection;
    let is_listed = |file: &InjectedFile| {
        file.spending_rank.is_some() && file.document.is_some() && file.held_back.is_none()
    };
    match condition {
        Condition::Printed(name) => injection
            .printed()
            .any(|file| file.name.eq_ignore_ascii_case(name)),
        Condition::AnyFile => injection.printed().any(|file| !file.is_dynamic),
        Condition::AnyDynamicFile => injection.printed().any(|file| file.is_dynamic),
        Condition::Truncated => inputs.tells_of_cuts(),
        Condition::FirstRun => injection
            .files
            .iter()
            .any(|file| file.name == BOOTSTRAP && is_listed(file)),
        Condition::Not(opposite) => !holds(opposite, inputs),
    }
}

impl Filler<'_> {
    /// A file that holds one of OpenClaw's own lines comes earlier, and takes it over.
    fn is_taken_over(&self, line: &str) -> bool {
        let is_unique =
            line.starts_with(IDENTITY_LABEL) || [STABLE_END, DYNAMIC_MARK].contains(&line);
        is_unique
            && self
                .inputs
                .injection
                .printed()
                .filter_map(|file| file.body.as_ref())
                .any(|body| body.has_synthetic(line))
    }

    fn text(&mut self, line: &str) {
        let is_lacking = |tool| never_has(self.inputs.role, tool, self.inputs.rules.access);
        if self.is_taken_over(line) || listed_tool(line).is_some_and(is_lacking) {
            return;
        }
        // Older releases leave only two blank lines where the boundary was.
        let follows_gap = || {
            self.prompt
                .pieces
                .last()
                .is_some_and(|last| last.text.ends_with("\n\n") && self.has_files())
        };
        if line == DYNAMIC_MARK || (self.inputs.rules.era.has_cache_boundary() && follows_gap()) {
            self.prompt
                .cache_boundary
                .get_or_insert(self.prompt.sections.len());
        }
        if let Some(title) = line.strip_prefix("## ").or(line.strip_prefix("# ")) {
            self.section =
                self.prompt
                    .open(SectionId::nearest_to(title), title, TextSource::Recorded);
        }
        let snapshot = self.inputs.snapshot;
        let today = || format!("{DATE_LABEL}{}", snapshot.local_time().date_naive());
        let is_date = line
            .strip_prefix(DATE_LABEL)
            .is_some_and(|date| date.parse::<chrono::NaiveDate>().is_ok());
        self.prompt.line(
            self.section,
            &if is_date { today() } else { line.to_owned() },
        );
    }

    fn has_files(&self) -> bool {
        self.prompt
            .sections
            .iter()
            .any(|section| section.id == SectionId::Docs && section.source == TextSource::Workspace)
    }

    fn files(&mut self, are_dynamic: bool) {
        let injection = self.inputs.injection;
        if !self.prompt.sections[self.section]
            .title
            .ends_with("Project Context")
        {
            if are_dynamic {
                return;
            }
            self.section =
                self.prompt
                    .open(SectionId::Docs, "Project Context", TextSource::Workspace);
        }
        self.prompt.sections[self.section].source = TextSource::Workspace;
        if self.extras.is_none() && injection.files.iter().any(|file| file.is_extra) {
            self.extras = Some(self.prompt.open(
                SectionId::InjectedFiles,
                SectionId::InjectedFiles.title(),
                TextSource::Workspace,
            ));
        }
        for (index, file) in injection
            .printed()
            .enumerate()
            .filter(|(_, file)| file.is_dynamic == are_dynamic)
        {
            let section = if file.is_extra {
                self.extras.unwrap_or(self.section)
            } else {
                self.section
            };
            self.prompt.file(section, "\n", index, file);
        }
    }

    fn skills(&mut self) {
        let skills = self.inputs.skills;
        let section = self.prompt.open(
            SectionId::Skills,
            SectionId::Skills.title(),
            TextSource::Workspace,
        );
        let Some(catalog) = &skills.catalog.text else {
            return;
        };
        let mut intros = self.recording.frame.skill_intros.iter();
        match intros.find(|intro| intro.form.is_none_or(|form| form == skills.catalog.form)) {
            Some(intro) => {
                let intro = intro
                    .text
                    .replace(COUNTS_PLACEHOLDER, &skills.catalog.counts());
                self.prompt.line(section, &format!("{intro}\n{catalog}"));
            }
            None => {
                unrecorded::catalog(&mut self.prompt, self.inputs, section);
                self.prompt.caveats.push(Caveat::CatalogFormUnseen);
            }
        }
    }
}
