//! The one answer to "does it fit?", and to "does this line reach the model?".

use std::cmp::Reverse;
use std::ops::Range;

use super::doubts::doubts_on_findings;
use super::findings::{allows, is_allowed, memory_at_risk};
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, SpanKind, Status, Survival};
use crate::engine::skills::SkillState;
use crate::model::FindingId;
use crate::rules::Rewrite;
use crate::text::{Chars, is_blank};

pub struct BudgetVerdict {
    /// The largest loss first.
    pub losses: Vec<Loss>,
    /// The losses that `clawscope.toml` allows, which are not among the others.
    pub allowed: Vec<Loss>,
    /// The memory files that the agent's next edit takes out of the prompt.
    pub at_risk: Vec<String>,
    /// The file with the least room, and that room.
    pub tightest: Option<(String, Chars)>,
    /// The files with text that this kind of session is not sent.
    pub withheld: Vec<String>,
    pub dropped_skills: usize,
    /// How many doubts could change the answer.
    pub doubts: usize,
}

/// A file whose text is meant for the model, and does not all reach it.
pub struct Loss {
    pub file: String,
    pub cause: LossCause,
    pub lines: usize,
    pub chars: Chars,
    pub first_line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LossCause {
    Over(Chars),
    OverInBytes(usize),
    NoRoom,
    NotLoaded,
    /// The project filter deletes entries.
    Filtered,
}

/// What becomes of a passage of a file.
pub struct PassageVerdict {
    pub file: String,
    pub line: usize,
    pub outcome: PassageOutcome,
}

pub enum PassageOutcome {
    Reaches,
    InDigest,
    Lost { is_partly: bool, cause: LossCause },
    Boilerplate,
    Withheld,
}

impl BudgetVerdict {
    pub fn of(inspection: &Inspection) -> Self {
        let files = &inspection.injection.files;
        let mut losses: Vec<Loss> = files.iter().filter_map(Loss::of).collect();
        losses.extend(inspection.snapshot.files.misplaced.iter().map(|file| Loss {
            file: file.path.clone(),
            cause: LossCause::NotLoaded,
            lines: 0,
            chars: Chars::ZERO,
            first_line: 1,
        }));
        losses.sort_by_key(|loss| Reverse(loss.chars));
        let setup = inspection.setup();
        let (allowed, losses) = losses.into_iter().partition(|loss: &Loss| {
            allows(
                setup,
                loss.cause.finding(),
                &setup.workspace.join(&loss.file),
            )
        });
        let at_risk = memory_at_risk(inspection)
            .into_iter()
            .filter(|finding| !is_allowed(finding, setup))
            .map(|finding| setup.short_path(&finding.file));
        let left_of_total = inspection.limits.total.value - inspection.injection.spent;
        let own_room = |file: &InjectedFile| file.ceiling - file.raw_chars;
        // A file that the runtime reads for itself spends none of the total.
        let room = |file: &InjectedFile| match file.spending_rank {
            Some(_) => own_room(file).min(left_of_total),
            None => own_room(file),
        };
        let tightest = files
            .iter()
            .filter(|file| file.reaches_model() && !file.is_over())
            .min_by_key(|file| (room(file), own_room(file)));
        Self {
            losses,
            allowed,
            at_risk: at_risk.collect(),
            tightest: tightest.map(|file| (file.relative.clone(), room(file))),
            withheld: files
                .iter()
                .filter(|file| file.status == Status::Withheld && file.raw_chars > Chars::ZERO)
                .map(|file| file.relative.clone())
                .collect(),
            dropped_skills: inspection
                .skills
                .skills
                .iter()
                .filter(|skill| skill.state == SkillState::Dropped)
                .count(),
            doubts: doubts_on_findings(inspection).len(),
        }
    }

    pub fn lost_lines(&self) -> usize {
        self.losses.iter().map(|loss| loss.lines).sum()
    }

    pub fn loses_anything(&self) -> bool {
        !self.losses.is_empty() || self.dropped_skills > 0
    }

    /// The files that are at risk or lose most, and then the one that is nearest to losing.
    pub fn worst_files(&self) -> impl Iterator<Item = &str> {
        let losing = self.losses.iter().map(|loss| loss.file.as_str());
        let at_risk = self.at_risk.iter().map(String::as_str);
        at_risk
            .chain(losing)
            .chain(self.tightest.iter().map(|(file, _)| file.as_str()))
    }
}

impl LossCause {
    /// The finding that reports it.
    fn finding(self) -> FindingId {
        match self {
            Self::Over(_) | Self::OverInBytes(_) => FindingId::FileCut,
            Self::NoRoom => FindingId::FileStarved,
            Self::NotLoaded => FindingId::FileNotLoaded,
            Self::Filtered => FindingId::TextRewritten,
        }
    }
}

impl Loss {
    /// Boilerplate that OpenClaw deletes is no loss, and nor is a file that is for other sessions.
    pub fn of(file: &InjectedFile) -> Option<Self> {
        let loss = |cause, lines, chars, first_line| {
            Some(Self {
                file: file.relative.clone(),
                cause,
                lines,
                chars,
                first_line,
            })
        };
        let lost_lines = file.map.lost_line_count();
        match (file.status, &file.document) {
            (Status::Cut, Some(document)) => {
                let cause = file
                    .byte_limit()
                    .map_or(LossCause::Over(file.excess()), |bytes| {
                        LossCause::OverInBytes(bytes.excess())
                    });
                let cut = file
                    .map
                    .first_cut()
                    .and_then(|cut| document.worded_lines(&cut.bytes));
                loss(
                    cause,
                    file.map.cut_line_count(),
                    file.map.cut_chars,
                    cut.map_or(1, |lines| lines.first_line),
                )
            }
            (Status::Starved, _) => loss(LossCause::NoRoom, lost_lines, file.map.lost_chars, 1),
            (_, None) if file.is_not_loaded() => loss(LossCause::NotLoaded, 0, Chars::ZERO, 1),
            (_, Some(document)) if file.is_not_loaded() => {
                let lines = document
                    .text()
                    .lines()
                    .filter(|line| !is_blank(line))
                    .count();
                loss(LossCause::NotLoaded, lines, document.chars, 1)
            }
            (Status::Whole, Some(document)) => {
                let filtered = file
                    .map
                    .spans
                    .iter()
                    .find(|span| span.kind == SpanKind::Rewritten(Rewrite::ProjectFilter))?;
                loss(
                    LossCause::Filtered,
                    lost_lines,
                    file.map.lost_chars,
                    document.worded_lines(&filtered.bytes)?.first_line,
                )
            }
            _ => None,
        }
    }
}

impl PassageVerdict {
    pub fn of(file: &InjectedFile, bytes: &Range<usize>) -> Option<Self> {
        let document = file.document.as_ref()?;
        let survival = file.survival(bytes);
        let rewrite = file
            .map
            .spans_in(bytes)
            .iter()
            .find_map(|span| match span.kind {
                SpanKind::Rewritten(rewrite) if document.worded_lines(&span.bytes).is_some() => {
                    Some(rewrite)
                }
                _ => None,
            });
        let is_partly = survival != Survival::Lost;
        let outcome = match (survival, rewrite, Loss::of(file)) {
            (Survival::Kept, ..) => PassageOutcome::Reaches,
            _ if file.is_printed() && file.map.unseen_in(document, bytes).is_empty() => {
                PassageOutcome::InDigest
            }
            (_, Some(Rewrite::ProjectFilter), _) => PassageOutcome::Lost {
                is_partly,
                cause: LossCause::Filtered,
            },
            (_, Some(_), _) => PassageOutcome::Boilerplate,
            (_, None, Some(loss)) => PassageOutcome::Lost {
                is_partly,
                cause: loss.cause,
            },
            (_, None, None) => PassageOutcome::Withheld,
        };
        Some(Self {
            file: file.relative.clone(),
            line: document.line_at(bytes.start),
            outcome,
        })
    }
}
