//! The cut for AGENTS.md: a head, a digest of the lines that look like rules, and a tail.

use std::ops::Range;

use super::body::{Body, Origin};
use super::cut::Cutter;
use super::policy_lines::{Candidate, LINE_LIMIT, candidates};
use crate::rules::{AGENTS, CutKind, DigestKind, Era};
use crate::text::{Chars, Document, stretches};

fn cut_with_digest(cutter: &Cutter, kind: DigestKind) -> Body {
    let text = cutter.document.text();
    let limit = cutter.limit;
    let candidates = candidates(text, kind);
    let mut head = limit.share(0.45);
    let mut tail = limit.share(0.15);
    let mut allowance = limit.share(0.35);
    let mut digest = choose(text, &candidates, allowance);
    // The markers come on top of those shares. OpenClaw takes any excess from the tail, then the
    // head, then the digest.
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

#[derive(Default)]
struct Digest {
    body: Body,
    omitted: usize,
}

fn assemble(cutter: &Cutter, head: Chars, digest: &Digest, tail: Chars) -> Body {
    let kept = format!("{}+policy {}+{}", head.0, digest.body.chars().0, tail.0);
    let marker = |text: String| Body::of(&text, Origin::Synthetic);
    let mut body = cutter.head(head);
    add_line(&mut body, &marker(cutter.pointer()));
    if !digest.body.text().is_empty() {
        let title = format!("[Policy digest from {}]", cutter.name);
        add_line(&mut body, &marker(title));
        add_line(&mut body, &digest.body);
    }
    if digest.omitted > 0 {
        let note = format!("[...{} more policy lines omitted...]", digest.omitted);
        add_line(&mut body, &marker(note));
    }
    add_line(&mut body, &marker(cutter.tally(&kept)));
    add_line(&mut body, &cutter.tail(tail));
    body
}

/// An empty part takes no line.
fn add_line(body: &mut Body, part: &Body) {
    if !body.text().is_empty() && !part.text().is_empty() {
        body.push_synthetic("\n");
    }
    body.append(part);
}

/// Priority lines get the first chance at the allowance; the digest is in file order all the same.
fn choose(text: &str, candidates: &[Candidate], allowance: Chars) -> Digest {
    let mut digest = Digest::default();
    if allowance == Chars::ZERO {
        return digest;
    }
    // Each line costs its line feed too, which the first is refunded.
    let mut left = allowance + Chars(1);
    let mut chosen = vec![false; candidates.len()];
    for priority in [true, false] {
        for (candidate, is_chosen) in candidates
            .iter()
            .zip(&mut chosen)
            .filter(|(one, _)| one.has_priority == priority)
        {
            let cost: Chars = candidate.lines().map(|line| line.chars + Chars(1)).sum();
            *is_chosen = cost <= left;
            if *is_chosen {
                left = left - cost
            } else {
                digest.omitted += 1
            }
        }
    }
    for line in candidates
        .iter()
        .zip(chosen)
        .filter(|(_, is_chosen)| *is_chosen)
        .flat_map(|(one, _)| one.lines())
    {
        add_line(&mut digest.body, &copy_line(text, &line.bytes));
    }
    digest
}

/// The shortened form of a line, pointing back at the file.
fn copy_line(text: &str, bytes: &Range<usize>) -> Body {
    let line = &text[bytes.clone()];
    let mut copy = Body::default();
    for stretch in stretches(line).take(LINE_LIMIT.0) {
        copy.push_synthetic(if copy.text().is_empty() { "" } else { " " });
        copy.push(
            &line[stretch.clone()],
            Origin::DigestCopy(bytes.start + stretch.start),
        );
    }
    if copy.chars() > LINE_LIMIT {
        copy.truncate(LINE_LIMIT - Chars(1));
        copy.push_synthetic("…");
    }
    copy
}

pub fn cut(name: &str, document: &Document, limit: Chars, era: &Era) -> Body {
    let cutter = Cutter {
        name,
        document,
        limit,
        safe_edges: era.safe_edges,
    };
    match era.cut {
        _ if era.digest != DigestKind::None && name == AGENTS => {
            cut_with_digest(&cutter, era.digest)
        }

        CutKind::Loose => cutter.loose(),
        CutKind::Fitted => cutter.fitted(),
    }
}
