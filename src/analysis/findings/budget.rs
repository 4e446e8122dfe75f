//! Files that pass, or come near, a limit.

use super::Check;
use super::Finding;
use super::problem::Problem;
use crate::analysis::explanation::{Explanation, FileLimit};
use crate::analysis::promotion::Promotion;
use crate::engine::Inspection;
use crate::engine::bootstrap::{Fill, InjectedFile, Status};

pub const CHECKS: &[Check] = &[
    over_limit,
    near_limit,
    total_near_limit,
    promotion_stops,
    super::window::too_small,
];

fn over_limit(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let problem = match file.status {
            _ if file.is_shortened() => return None,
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

fn near_limit(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let problem = Problem::FileNearLimit {
            file: file.relative.clone(),
            room: file.room(),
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

fn total_near_limit(inspection: &Inspection) -> Vec<Finding> {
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

fn promotion_stops(inspection: &Inspection) -> Vec<Finding> {
    let finding =
        |Promotion { path, chars, limit }| Problem::PromotionStops { chars, limit }.at(path, 1);
    Vec::from_iter(Promotion::stopped_in(&inspection.snapshot).map(finding))
}
