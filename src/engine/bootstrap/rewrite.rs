//! What OpenClaw changes in a body after the budget is spent. None of it gives budget back.

use std::ops::Range;

use memchr::memmem;

use super::body::{Body, Origin};
use super::project_filter::dropped;
use super::{InjectedFile, Turn};
use crate::model::Frame;
use crate::rules::{MEMORY, Rewrite, USER};
use crate::text::{is_space, sha256, trim_end, trim_start};

pub const STABLE_END: &str = "<!-- /openclaw:attempt:STABLE -->";
pub const DYNAMIC_MARK: &str = "<!-- openclaw:attempt:DYNAMIC -->";
pub const IDENTITY_LABEL: &str = "Current model identity:";
pub const BOUNDARY_LINE: &str = "\n<!-- OPENCLAW_CACHE_BOUNDARY -->\n";
/// Deleted in this order. A line feed at both ends leaves one.
const BOUNDARY_COMMENTS: [&str; 5] = [
    "<!-- OPENCLAW_CACHE_BOUNDARY -->",
    "\n<!-- OPENCLAW-RELOCATABLE-BOUNDARY -->\n",
    "\n<!-- /OPENCLAW-RELOCATABLE-BOUNDARY -->",
    "<!-- OPENCLAW-RELOCATABLE-BOUNDARY -->",
    "<!-- /OPENCLAW-RELOCATABLE-BOUNDARY -->",
];
const HEARTBEAT_LABEL: &str = "Default heartbeat prompt:";
const HEARTBEAT_OPENINGS: [&str; 2] = [
    "Read HEARTBEAT.md if it exists",
    "Follow the heartbeat monitor scratch context when provided.",
];
/// The one span that older releases delete is OpenClaw's prose, so it is known here by its hash.
const FIXED_HEARTBEAT_SHA256: &str =
    "7578db6158621c728803bc94bdf834d0e14a42410b3f1c0eb15502ae0b145601";

/// What the rewrites that span the whole prompt have met so far.
struct Rewriter<'a> {
    turn: Turn<'a>,
    has_split: bool,
    has_identity: bool,
}

/// Gives each printed file its final body. The files are in print order.
pub fn rewrite(files: &mut [InjectedFile], turn: Turn) {
    let last = files.iter().rposition(InjectedFile::is_printed);
    let mut rewriter = Rewriter {
        turn,
        has_split: false,
        has_identity: false,
    };
    for (index, file) in files
        .iter_mut()
        .enumerate()
        .filter(|(_, file)| file.is_printed())
    {
        file.body = file
            .budgeted
            .as_ref()
            .map(|body| rewriter.apply(body, &file.name, Some(index) == last));
    }
}

impl Rewriter<'_> {
    fn apply(&mut self, budgeted: &Body, name: &str, is_last: bool) -> Body {
        let is_local = |rewrite: &Rewrite| {
            matches!(
                rewrite,
                Rewrite::ProjectFilter
                    | Rewrite::FixedHeartbeat
                    | Rewrite::Heartbeat
                    | Rewrite::BlankLines
            )
        };
        let rewrites = if self.turn.runtime.builds_usual_prompt {
            &self.turn.era.rewrites[..]
        } else {
            &[]
        };
        let (local, prompt_wide) = rewrites.split_at(rewrites.partition_point(is_local));
        let mut body = budgeted.clone();
        for rewrite in local.iter() {
            self.step(*rewrite, &mut body, name, is_last);
        }
        if !prompt_wide.is_empty() {
            // These see the body between the line feeds that join it to the rest of the prompt.
            let end = body.text().len();
            body.replace([(0..0, "\n"), (end..end, "\n")], None);
            for rewrite in prompt_wide.iter() {
                self.step(*rewrite, &mut body, name, is_last);
            }
            let end = body.text().len();
            body.delete([0..1, (end - 1).max(1)..end], Some(Rewrite::BlankLines));
        }
        let halves = body
            .runs()
            .iter()
            .filter(|run| run.origin == Origin::HalfPair)
            .map(|run| run.bytes.clone());
        body.delete(halves.collect::<Vec<_>>(), None);
        body
    }

    fn step(&mut self, rewrite: Rewrite, body: &mut Body, name: &str, is_last: bool) {
        let text = body.text();
        let cause = Some(rewrite);
        let deleted = match rewrite {
            Rewrite::ProjectFilter if [MEMORY, USER].contains(&name) => {
                dropped(text, self.turn.snapshot.files.project.as_deref())
            }
            Rewrite::FixedHeartbeat | Rewrite::Heartbeat => {
                heartbeat_passages(text, rewrite == Rewrite::FixedHeartbeat)
            }
            Rewrite::BlankLines => extra_line_feeds(text),
            Rewrite::Wrapper if !self.has_split => return body.replace(self.split(text), cause),
            Rewrite::LastTrim if is_last && !self.has_split => {
                let ending = trim_end(text).len()..text.len() - 1;
                vec![ending]
            }
            Rewrite::Crlf => found(text, "\r\n")
                .map(|pair| pair.start..pair.start + 1)
                .collect(),
            Rewrite::ModelIdentity => return body.replace(self.identity_lines(text), cause),
            Rewrite::BoundaryLine => marker_bytes(text, BOUNDARY_LINE),
            Rewrite::BoundaryComment => {
                for comment in BOUNDARY_COMMENTS {
                    body.delete(marker_bytes(body.text(), comment), cause);
                }
                return;
            }
            Rewrite::ProjectFilter | Rewrite::Wrapper | Rewrite::LastTrim => return,
        };
        body.delete(deleted, cause);
    }

    /// A boundary line in a file comes before OpenClaw's own, so the prompt's two halves meet
    /// there.
    fn split(&mut self, text: &str) -> Option<(Range<usize>, String)> {
        let line = found(text, BOUNDARY_LINE).next()?;
        self.has_split = true;
        let around =
            trim_end(&text[..line.start]).len()..text.len() - trim_start(&text[line.end..]).len();
        Some((around, format!("\n{STABLE_END}\n{DYNAMIC_MARK}\n")))
    }

    /// The prompt's first such line becomes OpenClaw's own, and later ones go.
    fn identity_lines(&mut self, text: &str) -> Vec<(Range<usize>, String)> {
        let mut edits = Vec::new();
        for label in found(text, IDENTITY_LABEL) {
            let before =
                text[..label.start].trim_end_matches(|letter| letter != '\n' && is_space(letter));
            if !before.ends_with('\n') {
                continue;
            }
            let Some(length) = text[label.start..].find('\n') else {
                continue;
            };
            let own = if self.has_identity {
                String::new()
            } else {
                format!("{}\n", self.own_identity_line())
            };
            self.has_identity = true;
            edits.push((before.len()..label.start + length + 1, own));
        }
        edits
    }

    /// OpenClaw's wording is known only from a recording.
    fn own_identity_line(&self) -> String {
        let (snapshot, session) = (self.turn.snapshot, self.turn.session);
        let recording = snapshot.state.recordings.of(session);
        let model = &snapshot.settings().models.of(session).shown.value;
        match recording.and_then(|recording| identity_line(&recording.frame)) {
            Some(line) => line.to_owned(),
            None => format!("{IDENTITY_LABEL} {model}."),
        }
    }
}

fn identity_line(frame: &Frame) -> Option<&str> {
    frame.texts().find(|text| text.starts_with(IDENTITY_LABEL))
}

fn found<'a>(text: &'a str, needle: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    memmem::find_iter(text.as_bytes(), needle).map(|at| at..at + needle.len())
}

/// The body's first byte is the line feed after its heading, and always stays.
fn marker_bytes(text: &str, marker: &str) -> Vec<Range<usize>> {
    let kept = usize::from(marker.ends_with('\n'));
    found(text, marker)
        .map(|at| (at.start + kept).max(1)..at.end)
        .collect()
}

/// All but the first two of each run of line feeds.
fn extra_line_feeds(text: &str) -> Vec<Range<usize>> {
    let starts = found(text, "\n\n\n").filter(|run| !text[..run.start].ends_with('\n'));
    starts
        .map(|run| run.start + 2..text.len() - text[run.end..].trim_start_matches('\n').len())
        .collect()
}

fn heartbeat_passages(text: &str, is_fixed: bool) -> Vec<Range<usize>> {
    let passage = |label: Range<usize>| {
        let after = &text[label.end..];
        // The older releases match one exact string, so a file with CRLF keeps the passage.
        let after = if is_fixed {
            after
        } else {
            after.strip_prefix('\r').unwrap_or(after)
        };
        let inside = after.strip_prefix("\n`")?;
        let (span, rest) = inside.split_at(inside.find(['`', '\r', '\n'])?);
        let is_known = if is_fixed {
            sha256(span) == FIXED_HEARTBEAT_SHA256
        } else {
            span.ends_with("HEARTBEAT_OK.")
                && HEARTBEAT_OPENINGS
                    .iter()
                    .any(|start| span.starts_with(start))
        };
        (is_known && rest.starts_with('`')).then(|| label.start..text.len() - rest.len() + 1)
    };
    found(text, HEARTBEAT_LABEL).filter_map(passage).collect()
}
