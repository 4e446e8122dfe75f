//! The lines that a prompt file has lost for good, and the text that has them back.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use aho_corasick::AhoCorasick;
use similar::DiffTag;

use super::fit::{line_changes, lost_lines};
use crate::engine::inspect;
use crate::model::{Snapshot, View};
use crate::text::{Document, fold, is_blank, trim};

/// Up to so many lines are ordinary pruning, unless they were nearly all of the file.
pub const FEW_LINES: usize = 5;
/// The share of pairs of letters that a line has in common with its rewording.
const LEAST_LIKENESS: f64 = 0.6;
const MOST_CANDIDATES: usize = 24;
/// A shorter line would be found inside another by chance.
const LEAST_WRAPPED_BYTES: usize = 24;

/// The lines of `earlier` that `now` has neither as they were, nor wrapped anew, nor in other words.
pub fn taken_out<'a>(earlier: &'a str, now: &str) -> Vec<&'a str> {
    let gained = lost_lines([now], [earlier]);
    let lost = in_none_of(vec![earlier], &[now]);
    let folded = Vec::from_iter(lost.iter().map(|line| fold(line)));
    let mut lines_with: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, line) in folded.iter().enumerate() {
        line.as_bytes()
            .windows(6)
            .for_each(|gram| lines_with.entry(gram).or_default().push(index));
    }
    // Each new line stands for one old line at most: the likest of those that share its rarest letters.
    let mut reworded = HashSet::new();
    for line in gained.into_iter().map(fold) {
        let grams = line.as_bytes().windows(6);
        let mut sharing = Vec::from_iter(grams.filter_map(|gram| lines_with.get(gram)));
        sharing.sort_by_key(|lines| lines.len());
        let candidates = sharing
            .into_iter()
            .flatten()
            .take(MOST_CANDIDATES)
            .filter(|index| !reworded.contains(*index) && may_reword(&line, &folded[**index]));
        let likeness = |index: usize| (strsim::sorensen_dice(&line, &folded[index]), index);
        let likest = HashSet::<usize>::from_iter(candidates.copied())
            .into_iter()
            .map(likeness);
        if let Some((likeness, index)) =
            likest.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)))
            && likeness >= LEAST_LIKENESS
        {
            reworded.insert(index);
        }
    }
    let numbered = lost.into_iter().enumerate();
    let left = numbered.filter(|(index, _)| !reworded.contains(index));
    left.map(|(_, line)| line).collect()
}

/// A copy that was cut ends and starts within a line, and such a stub is no rewording. Nor is a line with other numbers.
fn may_reword(new: &str, old: &str) -> bool {
    let [new, old] = [new, old].map(str::trim);
    let goes_on = |rest: &str| rest.chars().any(char::is_alphanumeric);
    let is_torn = old
        .strip_prefix(new)
        .or(old.strip_suffix(new))
        .is_some_and(goes_on);
    let [new, old] = [new, old].map(|line| {
        let numbers = line.split(|letter: char| !letter.is_ascii_digit());
        HashSet::<&str>::from_iter(numbers.filter(|number| !number.is_empty()))
    });
    !is_torn && (new.is_subset(&old) || old.is_subset(&new))
}

/// Those of the lines that none of the texts has, even wrapped anew.
pub fn in_none_of<'a>(lines: Vec<&'a str>, texts: &[&str]) -> Vec<&'a str> {
    let mut lines = lost_lines(lines, texts.iter().copied());
    let long = lines
        .iter()
        .map(|line| (fold(line).trim().to_owned(), *line));
    let (folded, long): (Vec<String>, Vec<&str>) = long
        .filter(|(folded, _)| folded.len() >= LEAST_WRAPPED_BYTES)
        .unzip();
    let mut found = HashSet::new();
    if let Some(search) = AhoCorasick::new(&folded).ok().filter(|_| !long.is_empty()) {
        for text in texts.iter().copied().map(fold) {
            for one in search.find_overlapping_iter(&text) {
                if !text[one.end()..].starts_with(char::is_alphanumeric) {
                    found.insert(long[one.pattern().as_usize()]);
                }
            }
        }
    }
    lines.retain(|line| !found.contains(line));
    lines
}

/// How many of the lines the main session's prompt lacked, when the file was `earlier`.
pub fn count_cut(
    lines: &[&str],
    file: &str,
    earlier: &Arc<Document>,
    snapshot: &Snapshot,
) -> usize {
    let then = snapshot.with(|copy| {
        let same = copy.files.injected_mut().filter(|own| own.relative == file);
        same.for_each(|own| own.hold(Some(earlier.clone())));
    });
    let then = inspect(&then, &View::default());
    let over = then.injection.file(file).filter(|file| file.is_over());
    let ranges = over.into_iter().flat_map(|file| &file.map.lost);
    let cut: HashSet<&str> = ranges
        .flat_map(|range| range.lines())
        .map(|line| trim(earlier.line_text(line)))
        .collect();
    lines.iter().filter(|line| cut.contains(*line)).count()
}

/// Whether the loss of so many lines is worth an alarm: a quarter of the file, or more than a few that were cut.
pub fn is_much(lines: usize, cut_lines: usize, earlier: &str) -> bool {
    let all = lost_lines([earlier], []).len();
    cut_lines > FEW_LINES
        || (lines > FEW_LINES && lines * 4 >= all)
        || (lines >= 3 && lines * 5 >= all * 4)
}

/// Each line that has text, with the blank lines below it.
fn units(text: &str) -> Vec<&str> {
    let (mut starts, mut at) = (vec![0], 0);
    for line in text.split_inclusive('\n') {
        starts.extend((at > 0 && !is_blank(line)).then_some(at));
        at += line.len();
    }
    starts.push(text.len());
    starts
        .windows(2)
        .map(|pair| &text[pair[0]..pair[1]])
        .filter(|unit| !unit.is_empty())
        .collect()
}

fn is_heading(line: &str) -> bool {
    trim(line).trim_start_matches('#').starts_with(' ')
}

/// `now`, with each stretch of `earlier` that has one of the `gone` lines back in its place. All of `now` stays. Of such a
/// stretch, what has been reworded, moved within the file or put in one of the `archives` is left out.
pub fn put_back(earlier: &str, now: &str, gone: &[&str], archives: &[&str]) -> String {
    let [old, new] = [earlier, now].map(units);
    let [old_lines, new_lines] =
        [&old, &new].map(|units| Vec::from_iter(units.iter().map(|unit| trim(unit))));
    let ops = line_changes(&old_lines, &new_lines);
    let changes = || ops.iter().filter(|op| op.tag() != DiffTag::Equal);
    let missing: HashSet<&str> = HashSet::from_iter(lost_lines(
        taken_out(earlier, now),
        archives.iter().copied(),
    ));
    let mut elsewhere: HashSet<&str> = changes()
        .flat_map(|op| &new_lines[op.new_range()])
        .copied()
        .collect();
    elsewhere.extend(
        lost_lines([earlier], [now])
            .into_iter()
            .filter(|line| !missing.contains(line)),
    );
    let gone: HashSet<&str> = gone.iter().copied().collect();
    elsewhere.retain(|line| !gone.contains(line));

    let mut merged: Vec<&str> = Vec::new();
    for op in &ops {
        let (was, is) = (&old[op.old_range()], &new[op.new_range()]);
        if op.tag() == DiffTag::Equal || !was.iter().any(|unit| gone.contains(trim(unit))) {
            merged.extend(is);
            continue;
        }
        // The line above takes back the blank lines that it had.
        if let (Some(above), Some(then)) = (merged.last_mut(), op.old_range().start.checked_sub(1))
            && trim(above) == old_lines[then]
        {
            *above = old[then];
        }
        let is_wanted = |unit: &&str| {
            !elsewhere.contains(trim(unit)) || (is_heading(unit) && op.old_range().len() > 1)
        };
        let back = Vec::from_iter(was.iter().copied().filter(is_wanted));
        // What was written under the heading above stays under it.
        let untitled = |units: &[&str]| {
            if merged.is_empty() {
                0
            } else {
                units.iter().take_while(|unit| !is_heading(unit)).count()
            }
        };
        let (back, is) = (back.split_at(untitled(&back)), is.split_at(untitled(is)));
        merged.extend([back.0, is.0, back.1, is.1].concat());
    }
    joined(&merged, earlier)
}

/// The lines of a text that are named, each under the heading that it has there.
pub fn under_headings(text: &str, named: &[&str]) -> String {
    let named: HashSet<&str> = named.iter().copied().collect();
    let (mut heading, mut kept) = (None, Vec::new());
    for unit in units(text) {
        if named.contains(trim(unit)) {
            kept.extend(heading.take().filter(|_| !is_heading(unit)));
            kept.push(unit);
        } else if is_heading(unit) {
            heading = Some(unit);
        }
    }
    joined(&kept, text)
}

/// A last line gains its line end when something follows it.
fn joined(units: &[&str], like: &str) -> String {
    let line_end = if like.contains("\r\n") { "\r\n" } else { "\n" };
    let mut text = String::new();
    for unit in units {
        if !text.is_empty() && !text.ends_with('\n') {
            text += line_end;
        }
        text += unit;
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn rewording_and_wrapping_take_nothing_out() {
        let earlier = "- Takes her tea with milk and no sugar.\n- The spare key is under the blue pot by the shed.\n- Flies on Fridays.";
        let now = "- She takes tea with milk, no sugar.\n- The spare key is under\n  the blue pot by the shed.";
        assert_eq!(taken_out(earlier, now), ["- Flies on Fridays."]);
    }

    #[test]
    fn a_line_that_a_cut_copy_tore_is_taken_out() {
        assert_eq!(
            taken_out("- The quilt is by the router.", "- The quilt is by the r"),
            ["- The quilt is by the router."]
        );
    }

    #[test]
    fn a_line_that_was_written_since_stays_under_its_heading() {
        let merged = put_back("# A\none\n\n# B\ntwo\n", "# A\none\nfresh\n", &["two"], &[]);
        assert_eq!(merged, "# A\none\n\nfresh\n# B\ntwo\n");
    }

    proptest! {
        #![proptest_config(crate::text::seeded())]
        #[test]
        fn what_was_only_deleted_comes_back_byte_for_byte(
            lines in prop::collection::vec(("(## |- )?", "(\r?\n){1,3}", any::<bool>()), 1..40),
        ) {
            let line = |(index, (start, end, _)): (usize, &(String, String, bool))| format!("{start}w{index}{end}");
            let earlier: String = lines.iter().enumerate().map(line).collect();
            let now: String = lines.iter().enumerate().filter(|(_, (.., stays))| *stays).map(line).collect();
            prop_assert_eq!(put_back(&earlier, &now, &taken_out(&earlier, &now), &[]), earlier.clone());
        }

        #[test]
        fn nothing_that_is_there_now_is_lost(earlier in "([#ab ]{0,4}\n){0,12}", now in "([#abc ]{0,4}\n){0,12}") {
            let gone = taken_out(&earlier, &now);
            let merged = put_back(&earlier, &now, &gone, &[]);
            prop_assert_eq!(lost_lines(gone.into_iter().chain([&*now]), [&*merged]), [""; 0]);
        }
    }
}
