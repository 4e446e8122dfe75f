//! An edit as a unified diff that both `git apply` and `patch -p1` take.
//!
//! It has no `diff --git` line: in a subfolder of a repository, git reads that line's paths from
//! the root, and skips the file in silence.

use super::edit::{Edit, Part};

const CONTEXT: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Sign {
    Same = b' ',
    Removed = b'-',
    Added = b'+',
}

pub fn file_patch(path: &str, edit: &Edit, is_new: bool) -> String {
    let lines = signed_lines(edit);
    let old_name = if is_new {
        "/dev/null".into()
    } else {
        header_name(&format!("a/{path}"))
    };
    let new_name = header_name(&format!("b/{path}"));
    let mut patch = format!("--- {old_name}\n+++ {new_name}\n");

    let changed: Vec<usize> = (0..lines.len())
        .filter(|at| lines[*at].0 != Sign::Same)
        .collect();
    let count = |lines: &[(Sign, &str)], other: Sign| {
        lines.iter().filter(|(sign, _)| *sign != other).count()
    };
    let (mut done, mut old_line, mut new_line) = (0, 0, 0);
    for run in changed.chunk_by(|a, b| b - a <= 2 * CONTEXT + 1) {
        let start = run[0].saturating_sub(CONTEXT);
        let end = lines.len().min(run[run.len() - 1] + 1 + CONTEXT);
        old_line += count(&lines[done..start], Sign::Added);
        new_line += count(&lines[done..start], Sign::Removed);
        done = start;
        let hunk = &lines[start..end];
        let range = |before: usize, length: usize| format!("{},{length}", before + length.min(1));
        let old = range(old_line, count(hunk, Sign::Added));
        let new = range(new_line, count(hunk, Sign::Removed));
        patch += &format!("@@ -{old} +{new} @@\n");
        for (sign, line) in hunk {
            patch.push(char::from(*sign as u8));
            patch += line;
            if !line.ends_with('\n') {
                patch += "\n\\ No newline at end of file\n";
            }
        }
    }
    patch
}

fn signed_lines(edit: &Edit) -> Vec<(Sign, &str)> {
    fn signed(sign: Sign, text: &str) -> impl Iterator<Item = (Sign, &str)> {
        text.split_inclusive('\n').map(move |line| (sign, line))
    }
    let mut lines = Vec::new();
    // Removed lines come first, since only the last line of a side may lack its line feed.
    let mut added = Vec::new();
    let mut done = 0;
    for part in &edit.parts {
        match part {
            Part::New(text) => added.extend(signed(Sign::Added, text)),
            Part::Old(bytes) => {
                lines.extend(signed(Sign::Removed, &edit.old[done..bytes.start]));
                lines.append(&mut added);
                lines.extend(signed(Sign::Same, &edit.old[bytes.clone()]));
                done = bytes.end;
            }
        }
    }
    lines.extend(signed(Sign::Removed, &edit.old[done..]));
    lines.append(&mut added);
    lines
}

/// Both programs end a name at a tab, and take C's quoting.
fn header_name(name: &str) -> String {
    if !name.contains(|letter: char| letter.is_ascii_control() || "\"\\".contains(letter)) {
        return if name.contains(' ') {
            format!("{name}\t")
        } else {
            name.into()
        };
    }
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | ..b' ' | 0x7F.. => format!("\\{byte:03o}"),
        plain => char::from(plain).into(),
    };
    format!("\"{}\"", String::from_iter(name.bytes().map(escaped)))
}
