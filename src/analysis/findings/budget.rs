//! Files that pass, or come near, a limit.

use super::Finding;
use super::problem::Problem;
use crate::analysis::explanation::{Explanation, FileLimit};
use crate::engine::Inspection;
use crate::engine::bootstrap::{Fill, InjectedFile, Status};
use crate::model::SourceFile;
use crate::rules::MEMORY;
use crate::text::Chars;

/// The heading of the sections that OpenClaw wrote itself, and drops to make room.
const PROMOTED_HEADING: &str = "Promoted From Short-Term Memory (";
/// About the least that a promotion adds: a heading, a marker and one entry with its source.
const LEAST_PROMOTION: Chars = Chars(300);

pub fn over_limit(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let problem = match file.status {
            Status::Cut => Problem::FileCut(Explanation::of(inspection, file)),
            Status::Starved => Problem::FileStarved(Explanation::of(inspection, file)),
            _ => return None,
        };
        Some(problem.at(&file.path, file.first_lost_line()))
    };
    inspection
        .injection
        .given_a_turn()
        .into_iter()
        .filter_map(finding)
        .collect()
}

pub fn near_limit(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let problem = Problem::FileNearLimit {
            file: file.relative.clone(),
            room: file.limit() - file.raw_chars,
            limit: FileLimit::of(inspection, file),
        };
        problem.at(&file.path, 1)
    };
    inspection
        .injection
        .files
        .iter()
        .filter(|file| file.fill() == Fill::Near)
        .map(finding)
        .collect()
}

pub fn total_near_limit(inspection: &Inspection) -> Vec<Finding> {
    if inspection.total_fill() != Fill::Near {
        return Vec::new();
    }
    let spenders = inspection.injection.in_spending_order();
    let largest = spenders.iter().max_by_key(|file| file.injected_chars);
    let last = spenders.iter().rfind(|file| file.document.is_some());
    let Some((largest, last)) = largest.zip(last) else {
        return Vec::new();
    };
    let problem = Problem::TotalNearLimit {
        spent: inspection.injection.spent,
        total: inspection.limits.total.clone(),
        last: last.relative.clone(),
        largest: (largest.relative.clone(), largest.injected_chars),
    };
    vec![problem.at(&largest.path, 1)]
}

pub fn promotion_stops(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let memory = snapshot
        .files
        .root
        .iter()
        .find(|file| file.relative == MEMORY);
    let (
        Some(limit),
        Some(SourceFile {
            path,
            content: Ok(document),
            ..
        }),
    ) = (snapshot.settings().occasional.promotion_limit, memory)
    else {
        return Vec::new();
    };
    let is_full = |chars: Chars| chars + LEAST_PROMOTION > limit;
    if !is_full(document.chars) {
        return Vec::new();
    }
    let mut chars = document.chars;
    let mut is_promoted = false;
    for heading in document.headings() {
        is_promoted =
            heading.title.starts_with(PROMOTED_HEADING) || (is_promoted && heading.level > 2);
        if is_promoted {
            chars = chars - document.chars_in(&heading.bytes);
        }
    }
    Vec::from_iter(is_full(chars).then(|| Problem::PromotionStops { chars, limit }.at(path, 1)))
}
