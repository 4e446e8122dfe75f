//! The one answer to "does it fit?".

use std::cmp::Reverse;

use super::{Assessment, Fate, FileOutcome};
use crate::analysis::Subject;
use crate::analysis::findings::{allows, is_allowed, memory_at_risk};
use crate::engine::bootstrap::{InjectedFile, SpanKind, Status};
use crate::engine::skills::{SkillEntry, SkillState};
use crate::model::{FindingId, MisplacedFile};
use crate::rules::{HEARTBEAT, Rewrite, TOOLS, is_template_text};
use crate::text::{Chars, is_blank};

/// How the workspace stands as a whole.
pub struct BudgetVerdict {
    /// The largest loss first.
    pub losses: Vec<Loss>,
    /// The files that the release no longer reads. They are counted apart, so that they hide no cut.
    pub retired: Vec<Loss>,
    /// The losses that `clawscope.toml` allows, which are not among the others.
    pub allowed: Vec<Loss>,
    /// The memory files that the agent's next edit takes out of the prompt.
    pub at_risk: Vec<String>,
    /// The file with the least room, and that room.
    pub tightest: Option<(String, Chars)>,
    /// The files with text that this kind of session is not sent.
    pub withheld: Vec<String>,
    pub skills: Option<SkillLoss>,
    /// How many caveats could change the answer.
    pub caveats: usize,
}

/// With how many skills it is about.
#[derive(Clone, Copy)]
pub enum SkillLoss {
    Dropped(usize),
    /// The catalog has no description at all, so the model cannot tell when to use any.
    Undescribed(usize),
}

/// A file whose text is meant for the model, and does not all reach it.
#[derive(Clone)]
pub struct Loss {
    /// If the file fits, it is the project filter that takes the text.
    pub outcome: FileOutcome,
    pub lines: usize,
    pub chars: Chars,
    pub first_line: usize,
}

impl BudgetVerdict {
    pub(super) fn of(assessment: &Assessment) -> Self {
        let (setup, files) = (assessment.setup(), &assessment.injection.files);
        let mut losses = assessment.losses();
        losses.sort_by_key(|loss| Reverse(loss.chars));
        let is_loss_allowed =
            |loss: &Loss| allows(setup, loss.finding(), &setup.workspace.join(loss.file()));
        let (allowed, losses): (_, Vec<_>) = losses.into_iter().partition(is_loss_allowed);
        let (retired, losses) = losses.into_iter().partition(|loss| {
            let file = assessment.injection.file(loss.file());
            file.is_some_and(|file| assessment.is_retired(file))
        });
        let at_risk = memory_at_risk(assessment)
            .into_iter()
            .filter(|finding| !is_allowed(finding, setup));
        let sent = assessment.sent_files();
        let rooms = sent.filter_map(|file| Some((file, assessment.room_in(file)?.chars)));
        let tightest = rooms.min_by_key(|(file, room)| (*room, file.ceiling - file.raw_chars));
        let withheld = files
            .iter()
            .filter(|file| file.status == Status::Withheld && file.raw_chars > Chars::ZERO);
        let skills = assessment.skills.skills.iter();
        let dropped = skills
            .filter(|skill| skill.state == SkillState::Dropped)
            .count();
        Self {
            losses,
            retired,
            allowed,
            at_risk: at_risk
                .map(|finding| setup.short_path(&finding.file))
                .collect(),
            tightest: tightest.map(|(file, room)| (file.relative.clone(), room)),
            withheld: withheld.map(|file| file.relative.clone()).collect(),
            skills: match (dropped, assessment.undescribed_skills()) {
                (0, 0) => None,
                (0, all) => Some(SkillLoss::Undescribed(all)),
                _ => Some(SkillLoss::Dropped(dropped)),
            },
            caveats: assessment.caveats_for(Subject::Findings).len(),
        }
    }

    pub fn lost_lines(&self) -> usize {
        self.losses.iter().map(|loss| loss.lines).sum()
    }

    pub fn loses_anything(&self) -> bool {
        !self.losses.is_empty() || self.skills.is_some()
    }

    pub fn with_retired(&self) -> impl Iterator<Item = &Loss> {
        self.losses.iter().chain(&self.retired)
    }

    /// The files that are at risk or lose most, and then the one that is nearest to losing.
    pub fn worst_files(&self) -> impl Iterator<Item = &str> {
        let at_risk = self.at_risk.iter().map(String::as_str);
        let tightest = self.tightest.iter().map(|(file, _)| file.as_str());
        at_risk
            .chain(self.losses.iter().map(Loss::file))
            .chain(tightest)
    }
}

impl Loss {
    pub fn file(&self) -> &str {
        &self.outcome.file
    }

    /// The finding that reports it.
    pub fn finding(&self) -> FindingId {
        match self.outcome.fate {
            Fate::Cut(_) => FindingId::FileCut,
            Fate::Starved { .. } => FindingId::FileStarved,
            Fate::Fits(_) => FindingId::TextRewritten,
            Fate::NotLoaded(_) | Fate::Missing(_) | Fate::Withheld(_) => FindingId::FileNotLoaded,
        }
    }
}

impl Assessment {
    /// In the order of the files, whether or not `clawscope.toml` allows them.
    pub fn losses(&self) -> Vec<Loss> {
        let misplaced = |file: &MisplacedFile| Loss {
            outcome: FileOutcome::unlisted(&file.path, Fate::NotLoaded(None)),
            lines: 0,
            chars: Chars::ZERO,
            first_line: 1,
        };
        let files = self.injection.files.iter();
        let mut losses = Vec::from_iter(files.filter_map(|file| self.loss(file)));
        losses.extend(self.snapshot.files.misplaced.iter().map(misplaced));
        losses
    }

    /// Whether only earlier releases read it, and OpenClaw's doctor carries its text over.
    pub fn is_retired(&self, file: &InjectedFile) -> bool {
        !file.is_extra
            && [TOOLS, HEARTBEAT].contains(&&*file.name)
            && !self.rules.era.files.has(&file.name)
    }

    pub fn is_untouched_template(&self, file: &InjectedFile) -> bool {
        let document = file.document.as_ref();
        self.is_retired(file) && document.is_some_and(|text| is_template_text(text.text()))
    }

    /// How many the catalog lists, if a limit has left it no description at all.
    pub fn undescribed_skills(&self) -> usize {
        let is_bare = |skill: &SkillEntry| skill.state == SkillState::NameOnly;
        if self.skills.listed().all(is_bare) && !self.skills.is_names_only {
            self.skills.listed().count()
        } else {
            0
        }
    }

    /// Boilerplate is no loss, and nor is a file that is for other sessions.
    pub fn loss(&self, file: &InjectedFile) -> Option<Loss> {
        let map = &file.map;
        let (lines, chars, first_line) = match (file.status, &file.document) {
            (Status::Cut, Some(document)) => {
                let cut = map
                    .first_cut()
                    .and_then(|cut| document.worded_lines(&cut.bytes));
                let first_line = cut.map_or(1, |lines| lines.first_line);
                (map.cut_line_count(), map.cut_chars, first_line)
            }
            (Status::Starved, _) => (map.lost_line_count(), map.lost_chars, 1),
            _ if self.is_untouched_template(file) => return None,
            (_, None) if file.is_not_loaded() => (0, Chars::ZERO, 1),
            (_, Some(document)) if file.is_not_loaded() => {
                let lines = document.text().lines().filter(|line| !is_blank(line));
                (lines.count(), document.chars, 1)
            }
            (Status::Whole, Some(document)) => {
                let mut spans = map.spans.iter();
                let filtered =
                    spans.find(|span| span.kind == SpanKind::Rewritten(Rewrite::ProjectFilter))?;
                let first_line = document.worded_lines(&filtered.bytes)?.first_line;
                (map.lost_line_count(), map.lost_chars, first_line)
            }
            _ => return None,
        };
        Some(Loss {
            outcome: self.outcome(file),
            lines,
            chars,
            first_line,
        })
    }
}
