//! Holding the lines of some texts against others, without asking the planner where they went.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use similar::{Algorithm, DiffOp, DiffTag, TextDiff};

use super::links::without_folders;
use super::pointer::is_pointer;
use crate::text::trim;

const LONGEST_DIFF: Duration = Duration::from_secs(2);

/// Those that have anything in them, trimmed.
fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(trim).filter(|line| !line.is_empty())
}

/// The lines of `old` that are in none of `new`, each once. A link that was adjusted is the same link.
pub fn lost_lines<'a, 'b>(
    old: impl IntoIterator<Item = &'a str>,
    new: impl IntoIterator<Item = &'b str>,
) -> Vec<&'a str> {
    let present = new.into_iter().flat_map(lines_of).map(without_folders);
    let present: HashSet<Cow<str>> = present.collect();
    let mut named = HashSet::new();
    let lines = old.into_iter().flat_map(lines_of);
    lines
        .filter(|line| !present.contains(&without_folders(line)) && named.insert(*line))
        .collect()
}

/// Past a time limit, the stretches that differ are coarser.
pub fn line_changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut diff = TextDiff::configure();
    diff.algorithm(Algorithm::Patience).timeout(LONGEST_DIFF);
    diff.diff_slices(old, new).ops().to_vec()
}

/// How many of the lines that were to leave a file are in it `now`. `after` is the text that was planned.
pub fn lines_not_moved(before: &str, after: &str, now: &str) -> usize {
    let [before, after, now] = [before, after, now].map(|text| Vec::from_iter(lines_of(text)));
    let mut alike = line_changes(&before, &now);
    alike.retain(|op| op.tag() == DiffTag::Equal);
    let unchanged = Vec::from_iter(alike.iter().flat_map(|op| &before[op.old_range()]).copied());
    let [before, after, now, unchanged] =
        [&before, &after, &now, &unchanged].map(|lines| counts(lines));
    let left = |(line, had): (&str, usize)| {
        // A new entry may share a line with old ones, so only those in their old places count.
        let has = if had == 1 && !after.contains_key(line) {
            &now
        } else {
            &unchanged
        };
        let [has, planned] = [has, &after].map(|counts| counts.get(line).copied().unwrap_or(0));
        has.saturating_sub(planned)
    };
    let moved = before.into_iter().filter(|(line, _)| !is_pointer(line));
    moved.map(left).sum()
}

fn counts<'a>(lines: &[&'a str]) -> HashMap<&'a str, usize> {
    let mut counts = HashMap::new();
    for line in lines {
        *counts.entry(*line).or_default() += 1;
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_lost_unless_it_is_there_whole_or_with_its_links_adjusted() {
        let old = "Kept.\r\n\n[a](a.md) [b](#top)\n[c]: <c d.md>\nHalf of it.\n[e](https://x.org/e)\nGone.\nGone.";
        let new = [
            "\u{FEFF}Kept.\nHalf\n[e](https://y.org/e)",
            "[a](../a.md) [b](../MEMORY.md#top)\n[c]: <../c d.md>",
        ];
        assert_eq!(
            lost_lines([old], new),
            ["Half of it.", "[e](https://x.org/e)", "Gone."]
        );
    }

    #[test]
    fn a_new_entry_that_looks_like_the_old_ones_is_not_one_of_them() {
        let day = |number: &u8| format!("## Day {number}\n- Slept well.\n");
        let days = |numbers: &[u8]| numbers.iter().map(day).collect::<String>();
        let left = |now: &[u8]| lines_not_moved(&days(&[1, 2, 3]), &days(&[2, 3]), &days(now));
        assert_eq!([left(&[2, 3]), left(&[2, 3, 4])], [0, 0]);
        assert_eq!([left(&[1, 2, 3, 4]), left(&[2, 3, 1])], [2, 1]);
    }
}
