//! The prompt in OpenClaw's own words: today's files and skills, set into a recorded frame.

use super::section::TextSource;
use super::{Prompt, unrecorded};
use crate::engine::Inspection;
use crate::engine::access::never_has;
use crate::engine::bootstrap::{DYNAMIC_MARK, IDENTITY_LABEL, InjectedFile, STABLE_END};
use crate::engine::skills::COUNTS_PLACEHOLDER;
use crate::model::{Caveat, Condition, FramePart, Recording, SectionId, listed_tool};
use crate::rules::BOOTSTRAP;

const DATE_LABEL: &str = "Current date: ";

struct Filler<'a> {
    inspection: &'a Inspection,
    recording: &'a Recording,
    prompt: Prompt,
    section: usize,
    extras: Option<usize>,
}

pub fn assemble(inspection: &Inspection, recording: &Recording) -> Prompt {
    let mut prompt = Prompt {
        is_recorded: true,
        ..Prompt::default()
    };
    let section = prompt.open_usual(SectionId::Identity, TextSource::Recorded);
    let mut filler = Filler {
        inspection,
        recording,
        prompt,
        section,
        extras: None,
    };
    let is_met = |condition| holds(condition, inspection);
    for line in &recording.frame.lines {
        match &line.part {
            _ if !line.when.iter().all(is_met) => {}
            FramePart::Text(text) => filler.text(text),
            FramePart::Files => filler.files(false),
            FramePart::DynamicFiles => filler.files(true),
            FramePart::Skills => filler.skills(),
            FramePart::CutDetails => {
                unrecorded::cut_details(&mut filler.prompt, inspection, filler.section)
            }
        }
    }
    filler.prompt
}

fn holds(condition: &Condition, inspection: &Inspection) -> bool {
    let injection = &inspection.injection;
    let is_listed = |file: &InjectedFile| {
        file.spending_rank.is_some() && file.document.is_some() && file.held_back.is_none()
    };
    match condition {
        Condition::Printed(name) => injection
            .printed()
            .any(|file| file.name.eq_ignore_ascii_case(name)),
        Condition::AnyFile => injection.printed().any(|file| !file.is_dynamic),
        Condition::AnyDynamicFile => injection.printed().any(|file| file.is_dynamic),
        Condition::Truncated => inspection.tells_of_cuts(),
        Condition::FirstRun => injection
            .files
            .iter()
            .any(|file| file.name == BOOTSTRAP && is_listed(file)),
        Condition::Not(opposite) => !holds(opposite, inspection),
    }
}

impl Filler<'_> {
    /// A file that holds one of OpenClaw's own lines comes earlier, and takes it over.
    fn is_taken_over(&self, line: &str) -> bool {
        let is_unique =
            line.starts_with(IDENTITY_LABEL) || [STABLE_END, DYNAMIC_MARK].contains(&line);
        let printed = self.inspection.injection.printed();
        let mut bodies = printed.filter_map(|file| file.body.as_ref());
        is_unique && bodies.any(|body| body.has_synthetic(line))
    }

    fn text(&mut self, line: &str) {
        let is_lacking =
            |tool| never_has(self.inspection.role(), tool, self.inspection.rules.access);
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
        if line == DYNAMIC_MARK || (self.inspection.rules.era.has_cache_boundary() && follows_gap())
        {
            self.prompt
                .cache_boundary
                .get_or_insert(self.prompt.sections.len());
        }
        if let Some(title) = line.strip_prefix("## ").or(line.strip_prefix("# ")) {
            self.section =
                self.prompt
                    .open(SectionId::nearest_to(title), title, TextSource::Recorded);
        }
        let is_date = line
            .strip_prefix(DATE_LABEL)
            .is_some_and(|date| date.parse::<chrono::NaiveDate>().is_ok());
        let line = if is_date {
            let today = self.inspection.snapshot.local_time().date_naive();
            &format!("{DATE_LABEL}{today}")
        } else {
            line
        };
        self.prompt.line(self.section, line);
    }

    fn has_files(&self) -> bool {
        self.prompt
            .sections
            .iter()
            .any(|section| section.id == SectionId::Docs && section.source == TextSource::Workspace)
    }

    fn files(&mut self, are_dynamic: bool) {
        let injection = &self.inspection.injection;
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
            let id = SectionId::InjectedFiles;
            self.extras = Some(self.prompt.open_usual(id, TextSource::Workspace));
        }
        let printed = injection.printed().enumerate();
        for (index, file) in printed.filter(|(_, file)| file.is_dynamic == are_dynamic) {
            let section = match self.extras {
                Some(extras) if file.is_extra => extras,
                _ => self.section,
            };
            self.prompt.file(section, "\n", index, file);
        }
    }

    fn skills(&mut self) {
        let skills = &self.inspection.skills;
        let section = self
            .prompt
            .open_usual(SectionId::Skills, TextSource::Workspace);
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
                unrecorded::catalog(&mut self.prompt, self.inspection, section);
                self.prompt.caveats.push(Caveat::CatalogFormUnseen);
            }
        }
    }
}
