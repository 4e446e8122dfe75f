//! A report's first screen, for someone who has never heard of OpenClaw.

use super::blocks::LostSection;
use super::{Bar, Block, Ink, Picture, Report};
use crate::analysis::assessment::{BudgetVerdict, Loss};
use crate::engine::bootstrap::{InjectedFile, Status, Survival};
use crate::model::{BYLINE, FindingId, LimitKind, Severity, Source};
use crate::present::text::explain::subject;
use crate::present::wording::{
    Count, Message, file_history, line_ranges, msg, report_reason, report_title, size_and_room,
};
use crate::present::{Tone, WordedFinding};
use crate::text::{LineRange, clip, mask};

const MOST_PICTURES: usize = 4;
const MOST_SECTIONS: usize = 8;
const MOST_PROBLEMS: usize = 3;
const WIDEST_TITLE: usize = 48;

impl Report<'_> {
    pub(super) fn opening(&self, findings: &[WordedFinding]) -> Vec<Block> {
        let assessment = self.assessment;
        let verdict = assessment.verdict();
        let losses = verdict.losses.iter();
        let losing = losses.filter_map(|loss| assessment.injection.file(loss.file()));
        let losing = Vec::from_iter(losing.filter(|file| file.document.is_some()));
        let mut problems = Vec::from_iter(findings);
        problems.retain(|finding| needs_other_mending(finding, verdict));
        let agent = &assessment.snapshot.settings().agent_name.value;
        let answer = report_title(agent, assessment.session, verdict, problems.len());
        let day = assessment.snapshot.local_time().date_naive();
        let byline = format!("{BYLINE}{day} · {}", self.say(subject(assessment)));
        let mut blocks = vec![
            Block::Title(self.say(answer)),
            Block::Paragraph(Tone::Dim, byline),
        ];
        let is_tried = |kind| assessment.limits.get(kind).source == Source::Trial;
        if LimitKind::BOTH.into_iter().any(is_tried) {
            blocks.push(self.paragraph(Tone::Warn, msg!("report-is-a-trial")));
        }
        for file in losing.iter().take(MOST_PICTURES) {
            blocks.push(Block::Picture(self.picture(file)));
        }

        let mut why = vec![self.say(report_reason(assessment))];
        why.extend(how_it_is_cut(&losing).map(|sentence| self.say(sentence)));
        let steps = self.what_to_do(&losing, &problems);
        let points = [
            (msg!("report-why"), why),
            (msg!("report-since-when"), self.since_when()),
            (msg!("report-what-to-do"), steps),
        ];
        for (label, text) in points.into_iter().filter(|(_, text)| !text.is_empty()) {
            let label = self.say(label);
            blocks.push(Block::Point { label, text });
        }
        let caveats = verdict.caveats;
        if caveats > 0 {
            blocks.push(self.paragraph(Tone::Dim, msg!("report-rests-on-caveats", caveats)));
        }
        blocks
    }

    fn picture(&self, file: &InjectedFile) -> Picture {
        let bar = Bar::survival(file);
        let legend = [
            (Ink::KEPT, msg!("report-kept-ink")),
            (Ink::Digest, msg!("report-digest-ink")),
            (Ink::Lost, msg!("report-lost-ink")),
        ];
        let legend = legend
            .into_iter()
            .filter(|(ink, _)| bar.0.iter().any(|(used, _)| used == ink));
        Picture {
            file: file.relative.clone(),
            size: self.say(size_and_room(file)),
            legend: legend.map(|(ink, words)| (ink, self.say(words))).collect(),
            caption: self.say(match cut_lines(file) {
                Some(range) => msg!("report-left-out", lines = line_ranges(&[range])),
                None => msg!("report-all-left-out"),
            }),
            sections: self.lost_sections(file),
            bar,
        }
    }

    fn lost_sections(&self, file: &InjectedFile) -> Vec<LostSection> {
        let outline = file.outline();
        let losing = outline
            .iter()
            .filter(|section| section.survival != Survival::Kept);
        let named = Vec::from_iter(
            losing.filter_map(|section| Some((section.heading.named()?, section.survival))),
        );
        let section = |(title, survival): &(&str, Survival)| {
            // Masked before it is clipped, since a part of a secret is not known for one.
            let title = mask(title);
            let title = clip(&title, WIDEST_TITLE);
            let is_whole = *survival == Survival::Lost;
            let name = if is_whole {
                title.into_owned()
            } else {
                self.say(msg!("report-part-of", title))
            };
            LostSection { name, is_whole }
        };
        let mut sections = Vec::from_iter(named.iter().take(MOST_SECTIONS).map(section));
        if named.len() > MOST_SECTIONS {
            let more = Count(named.len() - MOST_SECTIONS);
            sections.push(LostSection {
                name: self.say(msg!("report-more", more)),
                is_whole: false,
            });
        }
        sections
    }

    /// Empty unless git knows.
    fn since_when(&self) -> Vec<String> {
        let Some(history) = &self.history else {
            return Vec::new();
        };
        let known = history
            .files
            .iter()
            .filter(|file| file.untraced.is_none() && file.track.cut_since().is_some());
        known
            .take(MOST_PICTURES)
            .map(|file| self.say(file_history(file, &history.calendar)))
            .collect()
    }

    fn what_to_do(&self, losing: &[&InjectedFile], problems: &[&WordedFinding]) -> Vec<String> {
        let assessment = self.assessment;
        let is_advised = losing.iter().any(|file| assessment.is_advised_on(file))
            || !assessment.verdict().retired.is_empty();
        let mut steps = Vec::new();
        if is_advised {
            steps.extend(assessment.advice().iter().map(|step| self.say(step)));
        }
        let step = |problem: &&WordedFinding| format!("{} {}", problem.message, problem.advice);
        steps.extend(problems.iter().take(MOST_PROBLEMS).map(step));
        if problems.len() > MOST_PROBLEMS {
            let more = problems.len() - MOST_PROBLEMS;
            steps.push(self.say(msg!("report-more-problems", more)));
        }
        steps
    }
}

/// For the file that loses most, since most people expect a cut to take the end, and only what is over.
fn how_it_is_cut(losing: &[&InjectedFile]) -> Option<Message> {
    let file = losing
        .iter()
        .find(|file| file.status == Status::Cut && file.map.keeps_tail())?;
    let excess = file.excess();
    let lost = file.map.lost_chars.max(excess);
    Some(msg!("report-how-cut", excess, lost))
}

/// From the first line that is not kept to the last.
fn cut_lines(file: &InjectedFile) -> Option<LineRange> {
    let stretches = file.stretches_of(&file.map.lost);
    Some(LineRange {
        first_line: stretches.first()?.first_line,
        last_line: stretches.last()?.last_line,
    })
}

/// Whether it is an error, or a loss, that no move mends.
fn needs_other_mending(finding: &WordedFinding, verdict: &BudgetVerdict) -> bool {
    let is_its_loss = |loss: &Loss| loss.file() == finding.path;
    match finding.id {
        FindingId::FileCut | FindingId::FileStarved => false,
        FindingId::SkillDropped | FindingId::SkillShortened => finding.severity != Severity::Note,
        FindingId::FileNotLoaded | FindingId::TextRewritten
            if finding.severity == Severity::Warning =>
        {
            verdict.losses.iter().any(is_its_loss)
        }
        _ => finding.severity == Severity::Error,
    }
}
