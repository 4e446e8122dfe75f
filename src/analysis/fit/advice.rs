//! The one list of steps that ends every loss of a workspace's text. Each step counts on those before it.

use std::collections::BTreeSet;

use super::{Leftover, LimitChange, Obstacle, OtherLimit, Plan, PlanOptions};
use crate::analysis::Assessment;
use crate::analysis::config_change::openclaw_in;
use crate::analysis::findings::allows;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Survival, memory_record};
use crate::model::FindingId;
use crate::rules::{AGENTS, TOOLS};
use crate::text::Chars;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, derive_more::Deref)]
pub struct Advice(Vec<AdviceStep>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum AdviceStep {
    /// A later step would put this file's secret in a prompt.
    MoveSecret { file: String },
    /// OpenClaw's doctor takes in the files that the release no longer reads.
    CarryOver {
        files: Vec<String>,
        command: String,
        /// The files that lose more text until the later steps are done.
        overflowing: Vec<String>,
    },
    Archive {
        chars: Chars,
        files: Vec<String>,
        command: String,
        /// The agent wrote the file, so the last part is a request to it.
        needs_agent: bool,
        resumes_promotion: Option<Chars>,
    },
    Raise {
        changes: Vec<LimitChange>,
        /// To each request.
        adds: Chars,
        /// If not, it only leaves room to grow.
        ends_a_cut: bool,
        /// Those that are over their own limit until then.
        files: Vec<String>,
    },
    /// No setting helps, so the owner has to say what may move.
    Choose {
        leftover: Leftover,
        limit: Option<(String, OtherLimit)>,
        command: String,
    },
}

impl Advice {
    /// `plan` is what `options` make of the files today, and `fit` is the command that shows it.
    pub fn of(today: &Assessment, plan: &Plan, options: &PlanOptions, fit: &str) -> Self {
        if today.verdict().retired.is_empty() || options.only.is_some() {
            return Self(after_carrying_over(today, plan, fit));
        }
        Self::with_doctor(today, options, fit)
    }

    /// The same for someone who runs the doctor in any case, and so carries over even what `clawscope.toml` allows.
    pub fn with_doctor(today: &Assessment, options: &PlanOptions, fit: &str) -> Self {
        let is_carried =
            |file: &&InjectedFile| today.is_retired(file) && today.loss(file).is_some();
        let retired = Vec::from_iter(today.injection.files.iter().filter(is_carried));
        let has_secret =
            |file: &&&InjectedFile| file.document.iter().any(|text| !text.secrets().is_empty());
        let secrets = retired.iter().filter(has_secret).copied().map(move_secret);
        let tools = retired.iter().find(|file| file.name == TOOLS);
        let merged = tools.and_then(|tools| merged_into_agents(today, tools));
        let after: &Inspection = merged.as_ref().unwrap_or(today);
        let loses_more = |file: &&InjectedFile| {
            let before = today.injection.file(&file.relative);
            file.is_over()
                && before.is_none_or(|before| before.map.lost_chars < file.map.lost_chars)
        };
        let overflowing = after.injection.files.iter().filter(loses_more);
        let carry_over = AdviceStep::CarryOver {
            files: retired.iter().map(|file| file.relative.clone()).collect(),
            command: format!("{} doctor --fix", openclaw_in(today.setup())),
            overflowing: overflowing.map(|file| file.relative.clone()).collect(),
        };
        let rest = after_carrying_over(after, &Plan::of(after, options), fit);
        Self(secrets.chain([carry_over]).chain(rest).collect())
    }

    /// Whether the doctor, run by itself, would cut text or send a secret.
    pub fn is_doctor_harmful(&self) -> bool {
        match self.first() {
            Some(AdviceStep::CarryOver { overflowing, .. }) => !overflowing.is_empty(),
            step => matches!(step, Some(AdviceStep::MoveSecret { .. })),
        }
    }
}

fn move_secret(file: &InjectedFile) -> AdviceStep {
    let file = file.relative.clone();
    AdviceStep::MoveSecret { file }
}

fn after_carrying_over(inspection: &Inspection, plan: &Plan, fit: &str) -> Vec<AdviceStep> {
    let is_agents = |(from, _)| memory_record(&inspection.snapshot, from).is_some();
    let givers = BTreeSet::from_iter(plan.routes().map(|(from, _)| from.to_owned()));
    let archive = (!plan.moves.is_empty()).then(|| AdviceStep::Archive {
        chars: plan.moved_chars(),
        files: givers.into_iter().collect(),
        command: format!("{fit} --apply"),
        resumes_promotion: plan.resumes_promotion(inspection),
        needs_agent: plan.routes().any(is_agents),
    });
    let choose = |leftover: &Leftover| {
        let file = leftover.excess.budget.file();
        let beyond = &plan.raise.beyond;
        let limit = beyond.iter().find(|(name, _)| Some(&**name) == file);
        // A file that is cut below its fixed limit is helped by a setting, if not to much room.
        let is_helped = |(name, limit): &(String, OtherLimit)| {
            let after = plan.outcome.injection.file(name);
            matches!((after, limit), (Some(file), OtherLimit::Fixed(most)) if file.is_over() && file.raw_chars <= *most)
        };
        let is_raised = limit.is_none_or(is_helped) && !plan.raise.changes.is_empty();
        (!is_raised || leftover.obstacle == Obstacle::Unread).then(|| AdviceStep::Choose {
            leftover: leftover.clone(),
            limit: limit.cloned(),
            command: fit.to_owned(),
        })
    };
    let is_ended_by_raise = |leftover: &Leftover| choose(leftover).is_none();
    let is_needed = plan.leftovers.iter().any(is_ended_by_raise);
    let ended = Vec::from_iter(plan.cuts().filter(|cut| is_ended_by_raise(cut)));
    let files = ended.iter().filter_map(|cut| cut.excess.budget.file());
    let raise = is_needed.then(|| AdviceStep::Raise {
        changes: plan.raise.changes.clone(),
        adds: plan.raise.adds,
        ends_a_cut: !ended.is_empty(),
        files: files.map(str::to_owned).collect(),
    });
    let choices = plan.leftovers.iter().filter_map(choose);
    let hides_secret = |file: &&InjectedFile| {
        let mut secrets = file.document.iter().flat_map(|text| text.secrets());
        file.is_over()
            && secrets.any(|secret| file.survival(&secret.bytes) == Survival::Lost)
            && !allows(inspection.setup(), FindingId::SecretInPrompt, &file.path)
    };
    let secrets = inspection.injection.files.iter().filter(hides_secret);
    let secrets = secrets.map(move_secret);
    let mut steps = Vec::from_iter(secrets.chain(archive).chain(raise).chain(choices));
    steps.sort_by_key(|step| {
        matches!(
            step,
            AdviceStep::Raise {
                ends_a_cut: false,
                ..
            }
        )
    });
    steps
}

/// The workspace as OpenClaw's doctor leaves it, with TOOLS.md at the end of AGENTS.md.
fn merged_into_agents(today: &Inspection, tools: &InjectedFile) -> Option<Inspection> {
    let added = tools.document.as_ref()?.text();
    let root = &today.snapshot.files.root;
    let own = root.iter().find(|file| file.relative == AGENTS)?;
    let text = match &own.content {
        Ok(own) => format!("{}\n\n{added}", own.text()),
        Err(_) => added.to_string(),
    };
    Some(today.with_text(AGENTS, &text))
}
