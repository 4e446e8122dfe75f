//! The lines of AGENTS.md that look like rules, which are the candidates for its digest.

use std::ops::Range;

use crate::rules::DigestKind;
use crate::text::{Chars, collapse};

pub const LINE_LIMIT: Chars = Chars(240);
const PRIORITY_WORDS: [&str; 11] = [
    "agents.md",
    "scoped",
    "required",
    "must",
    "never",
    "do not",
    "before subtree",
    "read scoped",
    "security",
    "secret",
    "credential",
];
const ORDINARY_WORDS: [&str; 8] = [
    "owner",
    "test",
    "validation",
    "command",
    "commit",
    "push",
    "github",
    "pr",
];
const PRIORITY_MARKS: [&str; 7] = ["🔴", "禁止", "嚴禁", "不得", "絕不", "絕對不", "切勿"];
const ORDINARY_MARKS: [&str; 4] = ["必須", "務必", "一律", "紅線"];

/// A line of the file, and the length of its shortened form.
#[derive(Clone)]
pub struct Line {
    pub bytes: Range<usize>,
    pub chars: Chars,
}

pub struct Candidate {
    /// The line above, where that comes along.
    context: Option<Line>,
    line: Line,
    pub has_priority: bool,
}

impl Candidate {
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.context.iter().chain([&self.line])
    }
}

pub fn candidates(text: &str, kind: DigestKind) -> Vec<Candidate> {
    let is_v2 = kind == DigestKind::V2;
    let short = ShortLines::of(text);
    let mut priority = short.having_words(&PRIORITY_WORDS);
    let mut ordinary = short.having_words(&ORDINARY_WORDS);
    if is_v2 {
        short.flag(&mut priority, &PRIORITY_MARKS, |_| true);
        short.flag(&mut ordinary, &ORDINARY_MARKS, |_| true);
    }

    let mut found = Vec::new();
    let mut above = None;
    for (index, (line, words)) in short.lines.iter().zip(short.folded.split('\n')).enumerate() {
        let context = above.take();
        let is_fence = words.starts_with("```") || words.starts_with("~~~");
        if words.is_empty() || (is_v2 && is_fence) {
            continue;
        }
        if priority[index] || ordinary[index] || has_opener(words) {
            found.push(Candidate {
                context,
                line: line.clone(),
                has_priority: priority[index],
            });
        } else if is_v2 {
            above = Some(line.clone());
        }
    }
    found
}

/// A file's lines as the keywords are looked for in them: shortened, and folded to lower case.
struct ShortLines {
    lines: Vec<Line>,
    /// All in one text, since one search for a keyword is much quicker than one a line.
    folded: String,
    /// Where each line ends in `folded`.
    ends: Vec<usize>,
}

impl ShortLines {
    fn of(text: &str) -> Self {
        let mut all = Self {
            lines: Vec::new(),
            folded: String::with_capacity(text.len() + 1),
            ends: Vec::new(),
        };
        let mut start = 0;
        for written in text.split('\n') {
            let mut short = collapse(written);
            if Chars::of(&short) > LINE_LIMIT {
                short.replace_range((LINE_LIMIT - Chars(1)).head_of(&short).byte.., "…");
            }
            let chars = Chars::of(&short);
            all.lines.push(Line {
                bytes: start..start + written.len(),
                chars,
            });
            start += written.len() + 1;

            // JavaScript's case folding takes these two letters for `s` and `k`.
            if memchr::memchr2(0xC5, 0xE2, short.as_bytes()).is_some() {
                short = short.replace('ſ', "s").replace('\u{212A}', "k");
            }
            all.folded.push_str(&short);
            all.ends.push(all.folded.len());
            all.folded.push('\n');
        }
        all.folded.make_ascii_lowercase();
        all
    }

    fn having_words(&self, words: &[&str]) -> Vec<bool> {
        let is_word_byte = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let stands_alone = |found: Range<usize>| {
            let bytes = self.folded.as_bytes();
            !bytes[..found.start].last().is_some_and(is_word_byte)
                && !bytes.get(found.end).is_some_and(is_word_byte)
        };
        let mut flags = vec![false; self.lines.len()];
        self.flag(&mut flags, words, stands_alone);
        flags
    }

    /// Sets the flag of each line that holds one of these texts in a place that counts.
    fn flag(&self, flags: &mut [bool], texts: &[&str], counts: impl Fn(Range<usize>) -> bool) {
        for text in texts {
            for at in memchr::memmem::find_iter(self.folded.as_bytes(), text) {
                if counts(at..at + text.len()) {
                    flags[self.ends.partition_point(|end| *end < at)] = true;
                }
            }
        }
    }
}

/// A heading's or a list item's start.
fn has_opener(line: &str) -> bool {
    let Some((first, _)) = line.split_once(' ') else {
        return false;
    };
    let is_number =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    matches!(first, "-" | "*" | "+")
        || (first.len() <= 6 && first.bytes().all(|byte| byte == b'#'))
        || first.strip_suffix(['.', ')']).is_some_and(is_number)
}
