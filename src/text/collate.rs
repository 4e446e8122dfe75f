//! The order that OpenClaw sorts skills and paths in: ICU's root collation, which English uses.

use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_collator::CollatorBorrowed;

pub fn collate(left: &str, right: &str) -> Ordering {
    static COLLATOR: LazyLock<Option<CollatorBorrowed<'static>>> =
        LazyLock::new(|| CollatorBorrowed::try_new(Default::default(), Default::default()).ok());
    COLLATOR
        .as_ref()
        .map_or_else(|| left.cmp(right), |collator| collator.compare(left, right))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sorts_as_openclaw_was_seen_to() {
        for seen in [
            "s_b s-b s10 s2 sa sb Sb Sc",
            "😀x se sé sÉ sea séa sf ss ß st Ω яб 한글 中文",
        ] {
            let mut names: Vec<_> = seen.split(' ').rev().collect();
            names.sort_by(|a, b| super::collate(a, b));
            assert_eq!(names.join(" "), seen);
        }
    }
}
