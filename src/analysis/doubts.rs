//! The doubts that could change what `check` or `cost` says.

use crate::engine::Inspection;
use crate::engine::bootstrap::Injection;
use crate::model::{Doubt, Evidence, Topic};
use crate::rules::lowest_default_limits;
use crate::text::Chars;

/// A little more than the templates of any release that was run spend together.
const TEMPLATES: Chars = Chars(15_000);

/// A doubt about a budget counts only when the budget is close.
pub fn doubts_on_findings(inspection: &Inspection) -> Vec<Doubt> {
    let spent = inspection.injection.spent;
    let is_catalog_seen = inspection
        .turn()
        .last_real()
        .is_some_and(|turn| turn.confirms_skills);
    let is_catalog_close = !is_catalog_seen
        && inspection.skills.catalog.wanted.0 > inspection.skills.budget.value.0 / 2;
    let mut doubts = inspection.doubts_before_wording();
    doubts.retain(|doubt| match doubt {
        Doubt::WillSeed(_) => spent + TEMPLATES > inspection.limits.total.value,
        Doubt::ReleaseUnknown(Evidence::Nothing) => passes_a_default_limit(inspection),
        _ => {
            (doubt.touches(&[Topic::Files]) && !inspection.has_settled(doubt))
                || (is_catalog_close && doubt.touches(&[Topic::Skills]))
        }
    });
    doubts
}

/// For the answers that are about the files alone: `fit`, `room` and `history`.
pub fn doubts_on_sizes(inspection: &Inspection) -> Vec<Doubt> {
    let mut doubts = doubts_on_findings(inspection);
    doubts.retain(|doubt| {
        doubt.touches(&[Topic::Files, Topic::Room]) || !doubt.touches(&[Topic::Skills])
    });
    doubts
}

/// Those about the rules of a nearby release move a size by less than its estimate may be out.
pub fn doubts_on_cost(inspection: &Inspection) -> Vec<Doubt> {
    let mut doubts =
        inspection.doubts_on(&[Topic::Files, Topic::Skills, Topic::Tools, Topic::Wording]);
    doubts.retain(|doubt| {
        !matches!(
            doubt,
            Doubt::SkillRulesBorrowed { .. } | Doubt::AccessRulesBorrowed { .. }
        )
    });
    doubts
}

/// Whether the files are too large for some release, were it the one that applies.
fn passes_a_default_limit(inspection: &Inspection) -> bool {
    let Injection { files, spent, .. } = &inspection.injection;
    let (file_limit, total_limit) = lowest_default_limits();
    *spent > total_limit || files.iter().any(|file| file.raw_chars > file_limit)
}
