//! Files that pass, or come near, a limit.

use super::{Finding, FindingId, Severity};
use crate::engine::bootstrap::{Fill, InjectedFile, Status, TightestLimit};
use crate::engine::inspection::Inspection;
use crate::load::LimitKind;
use crate::text::count;

pub fn over_limit(inspection: &Inspection) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let id = if file.status == Status::Cut { FindingId::FileCut } else { FindingId::FileStarved };
        let (why, line) = (inspection.explain(file), file.map.lost.first().map_or(1, |lost| lost.first_line));
        let message =
            [Some(why.headline()), why.loss(), why.shape()].into_iter().flatten().collect::<Vec<_>>().join(" ");
        Finding::new(id, Severity::Error, &file.path, line).saying(message, why.advice().unwrap_or_default())
    };
    inspection.injection.in_spending_order().into_iter().filter(|file| file.is_over()).map(finding).collect()
}

pub fn near_limit(inspection: &Inspection) -> Vec<Finding> {
    let (files, spent, total) = (&inspection.injection.files, inspection.injection.spent, &inspection.limits.total);
    let file_finding = |file: &InjectedFile| {
        let why = inspection.explain(file);
        let message = format!(
            "{} has {} of room left under {}.",
            file.relative,
            count((file.limit() - file.raw_chars).0, "character"),
            why.limit()
        );
        Finding::new(FindingId::FileNearLimit, Severity::Warning, &file.path, 1)
            .saying(message, why.advice().unwrap_or_default())
    };
    let mut findings: Vec<Finding> = files.iter().filter(|file| file.fill() == Fill::Near).map(file_finding).collect();

    let has_run_out =
        files.iter().any(|file| file.is_over() && file.tightest_limit == TightestLimit::Limit(LimitKind::Total));
    let spenders = inspection.injection.in_spending_order();
    let largest =
        spenders.iter().max_by_key(|file| file.injected_chars).filter(|_| spent.is_near(total.value) && !has_run_out);
    if let Some((largest, last)) = largest.zip(spenders.iter().rfind(|file| file.document.is_some())) {
        let message = format!(
            "The files spend {spent} of the total limit of {} ({}), which leaves {}.",
            total.value,
            total.source,
            total.value - spent
        );
        let advice = format!(
            "{} spends last, so it is cut first. The largest is {} ({}).",
            last.relative, largest.relative, largest.injected_chars
        );
        findings
            .push(Finding::new(FindingId::TotalNearLimit, Severity::Warning, &largest.path, 1).saying(message, advice));
    }
    findings
}
