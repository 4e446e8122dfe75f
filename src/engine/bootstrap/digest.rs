//! The cut for AGENTS.md: a head, a digest of the lines that look like rules, and a tail.

use std::ops::Range;

use super::body::{Body, Origin};
use super::cut::Cutter;
use crate::rules::DigestKind;
use crate::text::{Chars, collapse, stretches};

const LINE_LIMIT: Chars = Chars(240);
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
const ORDINARY_WORDS: [&str; 8] = ["owner", "test", "validation", "command", "commit", "push", "github", "pr"];
const PRIORITY_MARKS: [&str; 7] = ["🔴", "禁止", "嚴禁", "不得", "絕不", "絕對不", "切勿"];
const ORDINARY_MARKS: [&str; 4] = ["必須", "務必", "一律", "紅線"];

/// A line of the file, and the length of its shortened form.
#[derive(Clone)]
struct Line {
    bytes: Range<usize>,
    chars: Chars,
}

struct Candidate {
    /// The line above, where that comes along.
    context: Option<Line>,
    line: Line,
    has_priority: bool,
}

impl Candidate {
    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.context.iter().chain([&self.line])
    }
}

pub fn cut_with_digest(cutter: &Cutter, kind: DigestKind) -> Body {
    let (text, limit) = (cutter.document.text(), cutter.limit);
    let candidates = candidates(text, kind);
    let (mut head, mut tail, mut allowance) = (limit.share(0.45), limit.share(0.15), limit.share(0.35));
    let mut digest = choose(text, &candidates, allowance);
    loop {
        let mut body = assemble(cutter, head, &digest, tail);
        match body.chars() - limit {
            Chars::ZERO => return body,
            excess if tail > Chars::ZERO => tail = tail - excess,
            excess if head > Chars(1) => head = (head - excess).max(Chars(1)),
            excess if allowance > Chars::ZERO => {
                allowance = allowance - excess;
                digest = choose(text, &candidates, allowance);
            }
            _ => {
                body.truncate(limit);
                return body;
            }
        }
    }
}

struct Digest {
    body: Body,
    omitted: usize,
}

fn assemble(cutter: &Cutter, head: Chars, digest: &Digest, tail: Chars) -> Body {
    let marker = |is_present: bool, text: String| Body::of(if is_present { &text } else { "" }, Origin::Synthetic);
    let parts = [
        &cutter.head(head),
        &marker(true, cutter.pointer()),
        &marker(!digest.body.text().is_empty(), format!("[Policy digest from {}]", cutter.name)),
        &digest.body,
        &marker(digest.omitted > 0, format!("[...{} more policy lines omitted...]", digest.omitted)),
        &marker(true, cutter.tally(&format!("{}+policy {}+{}", head.0, digest.body.chars().0, tail.0))),
        &cutter.tail(tail),
    ];
    let mut body = Body::default();
    for part in parts.into_iter().filter(|part| !part.text().is_empty()) {
        start_line(&mut body);
        body.append(part);
    }
    body
}

fn start_line(body: &mut Body) {
    body.push_synthetic(if body.text().is_empty() { "" } else { "\n" });
}

/// Priority lines get the first chance at the allowance; the digest is in file order all the same.
fn choose(text: &str, candidates: &[Candidate], allowance: Chars) -> Digest {
    let mut digest = Digest { body: Body::default(), omitted: 0 };
    if allowance == Chars::ZERO {
        return digest;
    }
    // Each line costs its line feed too, which the first is refunded.
    let mut left = allowance + Chars(1);
    let mut chosen = vec![false; candidates.len()];
    for priority in [true, false] {
        for (candidate, is_chosen) in candidates.iter().zip(&mut chosen).filter(|(one, _)| one.has_priority == priority)
        {
            let cost: Chars = candidate.lines().map(|line| line.chars + Chars(1)).sum();
            *is_chosen = cost <= left;
            if *is_chosen { left = left - cost } else { digest.omitted += 1 }
        }
    }
    for line in candidates.iter().zip(chosen).filter(|(_, is_chosen)| *is_chosen).flat_map(|(one, _)| one.lines()) {
        start_line(&mut digest.body);
        digest.body.append(&copy_line(text, &line.bytes));
    }
    digest
}

/// The shortened form of a line, pointing back at the file.
fn copy_line(text: &str, bytes: &Range<usize>) -> Body {
    let line = &text[bytes.clone()];
    let mut copy = Body::default();
    for stretch in stretches(line).take(LINE_LIMIT.0) {
        copy.push_synthetic(if copy.text().is_empty() { "" } else { " " });
        copy.push(&line[stretch.clone()], Origin::DigestCopy(bytes.start + stretch.start));
    }
    if copy.chars() > LINE_LIMIT {
        copy.truncate(LINE_LIMIT - Chars(1));
        copy.push_synthetic("…");
    }
    copy
}

fn candidates(text: &str, kind: DigestKind) -> Vec<Candidate> {
    let (mut found, mut above, mut start) = (Vec::new(), None, 0);
    let is_v2 = kind == DigestKind::V2;
    for written in text.split('\n') {
        let mut short = collapse(written);
        if Chars::of(&short) > LINE_LIMIT {
            short.replace_range((LINE_LIMIT - Chars(1)).head_of(&short).byte.., "…");
        }
        let line = Line { bytes: start..start + written.len(), chars: Chars::of(&short) };
        start = line.bytes.end + 1;
        let context = above.take();
        if short.is_empty() || (is_v2 && (short.starts_with("```") || short.starts_with("~~~"))) {
            continue;
        }
        let has_mark = |marks: &[&str]| is_v2 && !short.is_ascii() && marks.iter().any(|mark| short.contains(mark));
        // Case folding makes these two letters word characters, and the first an `s`.
        let folded =
            memchr::memchr2(0xC5, 0xE2, short.as_bytes()).map(|_| short.replace('ſ', "s").replace('\u{212A}', "k"));
        let folded = folded.as_ref().unwrap_or(&short);
        let has_priority = has_word(folded, &PRIORITY_WORDS) || has_mark(&PRIORITY_MARKS);
        if has_priority || has_opener(&short) || has_word(folded, &ORDINARY_WORDS) || has_mark(&ORDINARY_MARKS) {
            found.push(Candidate { context, line, has_priority });
        } else if is_v2 {
            above = Some(line);
        }
    }
    found
}

/// A heading's or a list item's start.
fn has_opener(line: &str) -> bool {
    let Some((first, _)) = line.split_once(' ') else { return false };
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    matches!(first, "-" | "*" | "+")
        || (first.len() <= 6 && first.bytes().all(|byte| byte == b'#'))
        || first.strip_suffix(['.', ')']).is_some_and(is_number)
}

fn has_word(line: &str, keywords: &[&str]) -> bool {
    let bytes = line.as_bytes();
    let in_word = |at: usize| bytes.get(at).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    let is_at = |at: usize, word: &str| {
        bytes.get(at..at + word.len()).is_some_and(|there| there.eq_ignore_ascii_case(word.as_bytes()))
            && !in_word(at + word.len())
    };
    // A bit for each letter that starts a keyword rules most places out at once.
    let bit = |letter: u8| 1_u32 << (letter % 32);
    let initials = keywords.iter().fold(0, |bits, word| bits | bit(word.as_bytes()[0]));
    let mut starts = (0..bytes.len()).filter(|at| initials & bit(bytes[*at]) != 0 && !in_word(at.wrapping_sub(1)));
    starts.any(|at| keywords.iter().any(|word| word.as_bytes()[0] == bytes[at] | 0x20 && is_at(at, word)))
}
