//! Which caveats belong to which answer. Each output names its subject, and none picks caveats for itself.

use super::Assessment;
use crate::engine::bootstrap::Injection;
use crate::model::{Caveat, Evidence, Topic};
use crate::rules::lowest_default_limits;
use crate::text::Chars;

/// A little more than the templates of any release that was run spend together.
const TEMPLATES: Chars = Chars(15_000);

/// What an answer is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The whole prompt, word for word.
    Everything,
    /// Which workspace, config and release apply.
    Setup,
    /// Whether the files and the skills reach the model.
    Findings,
    /// How much room the files have.
    Sizes,
    /// Whether a text in a file reaches the model.
    Text,
    /// Whether a text that is in no file may be in some other part of the prompt.
    TextNotFound,
    Skills,
    Tools,
    /// What a session can run and open.
    Access,
    /// All that a session gets.
    Audit,
    Cost,
    /// This and the rest are differences, which a caveat that both sides share does not change.
    TwoReleases,
    TwoSessions,
    TwoRevisions,
}

impl Assessment {
    /// Those that could change an answer on this subject.
    pub fn caveats_for(&self, subject: Subject) -> Vec<Caveat> {
        use Topic::{
            Chats, Commands, Files, Release, Revision, Room, Setup, Skills, Tools, Wording,
        };
        match subject {
            Subject::Everything => self.caveats(),
            Subject::Setup => self.caveats_on(&[Setup]),
            Subject::Findings => self.caveats_on_findings(),
            Subject::Sizes => {
                let mut caveats = self.caveats_on_findings();
                caveats.retain(|one| !one.touches(&[Skills]) || one.touches(&[Files, Room]));
                caveats.extend(self.refused_config());
                caveats
            }
            Subject::Text => {
                let mut caveats = self.caveats_on(&[Files, Chats]);
                caveats.extend(self.refused_config());
                if self.is_total_close() {
                    let all = self.caveats_before_wording().into_iter();
                    caveats.extend(all.filter(|caveat| matches!(caveat, Caveat::WillSeed(_))));
                }
                caveats
            }
            Subject::TextNotFound => {
                let mut caveats = self.caveats_on(&[Files, Chats, Skills, Wording]);
                let has_gaps = self.rules.assembler.has_own_wording && !self.prompt().is_recorded;
                caveats.extend(has_gaps.then_some(Caveat::WordingNotRecorded));
                caveats
            }
            Subject::Skills => self.caveats_on(&[Skills]),
            Subject::Tools => self.caveats_on(&[Tools]),
            Subject::Access => self.caveats_on(&[Chats, Tools, Commands]),
            Subject::Audit => self.caveats_on(&[Files, Chats, Skills, Tools, Commands, Wording]),
            // The rules of a nearby release move a size by less than its estimate may be out.
            Subject::Cost => {
                let mut caveats = self.caveats_on(&[Files, Skills, Tools, Wording]);
                caveats.retain(|caveat| {
                    !matches!(
                        caveat,
                        Caveat::SkillRulesBorrowed { .. }
                            | Caveat::AccessRulesBorrowed { .. }
                            | Caveat::SettingsUnread(..)
                    )
                });
                caveats
            }
            Subject::TwoReleases => self.caveats_on(&[Setup, Release]),
            Subject::TwoSessions => self.caveats_on(&[Files, Tools]),
            Subject::TwoRevisions => self.caveats_on(&[Setup, Revision]),
        }
    }

    /// `check` has a finding for this. Elsewhere, a mistyped limit would pass for the default.
    pub fn refused_config(&self) -> Option<Caveat> {
        let setup = self.setup();
        let problems = setup.settings.config_problems.iter();
        let problems = Vec::from_iter(problems.map(|(_, problem)| problem.clone()));
        let release = setup.release.name.clone();
        (!problems.is_empty()).then_some(Caveat::ConfigUnchecked { problems, release })
    }

    /// Whether OpenClaw's templates could use up what is left of the total.
    fn is_total_close(&self) -> bool {
        self.injection.spent + TEMPLATES > self.limits.total.value
    }

    /// A caveat about a budget counts only when the budget is close.
    fn caveats_on_findings(&self) -> Vec<Caveat> {
        let Injection { files, spent } = &self.injection;
        let is_catalog_seen = self
            .last_real_turn()
            .is_some_and(|turn| turn.confirms_skills);
        let is_catalog_close =
            !is_catalog_seen && self.skills.catalog.wanted.0 > self.skills.budget.value.0 / 2;
        let (file_limit, total_limit) = lowest_default_limits();
        let is_too_large_for_some_release =
            *spent > total_limit || files.iter().any(|file| file.raw_chars > file_limit);
        let mut caveats = self.caveats_before_wording();
        caveats.retain(|caveat| match caveat {
            Caveat::WillSeed(_) => self.is_total_close(),
            Caveat::ReleaseUnknown(Evidence::Nothing) => is_too_large_for_some_release,
            _ => {
                (caveat.touches(&[Topic::Files]) && !self.has_settled(caveat))
                    || (is_catalog_close && caveat.touches(&[Topic::Skills]))
            }
        });
        caveats
    }
}
