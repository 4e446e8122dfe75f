//! One bootstrap file in the prompt view: its gauge, its text, and a band wherever text is lost.

use std::ops::Range;
use std::sync::Arc;

use super::file_key;
use crate::engine::bootstrap::{InjectedFile, LineKind, Origin, SpanKind};
use crate::engine::prompt::Secrets;
use crate::present::{Styled, Tone, gauge};
use crate::text::{Chars, Document, LineRange, count, is_blank, trim, trim_start};
use crate::tui::app::App;
use crate::tui::tree::{Text, Tree};

const GAUGE_CELLS: usize = 10;

pub fn add(tree: &mut Tree, section: usize, app: &App, index: usize, name_width: usize) {
    let file = &app.inspection.injection.files[index];
    let name =
        Styled::new(if file.reaches_model() || file.is_over() { Tone::Plain } else { Tone::Dim }, &file.relative);
    let figures = Styled::new(
        if file.is_printed() || file.is_over() { Tone::Plain } else { Tone::Dim },
        format!(" {:>15}  ", gauge::figures(file)),
    );
    let state = Styled::new(file.fill().tone(), file.label())
        .and(Tone::Warn, if file.is_stale_copy { ", stale copy" } else { "" });
    let left = name
        .clipped(name_width - 1)
        .padded(name_width)
        .then(gauge::file_gauge(file, GAUGE_CELLS))
        .then(figures)
        .then(state);
    let head = tree.head(Some(section), file_key(&file.relative), left, Styled::new(Tone::Accent, app.deltas.of(file)));
    let subject = tree.about(head);
    (subject.file, subject.editable) = (Some(index), Some((file.path.clone(), 1)));

    if file.cause.is_some() || file.is_stale_copy {
        tree.prose(Some(head), Tone::Accent, &app.inspection.explain(file).sentences().join(" "));
    }
    match &file.document {
        Some(document) => Passages { app, file, document, head }.add(tree),
        None => file.body.iter().for_each(|body| tree.prose(Some(head), Tone::Plain, body.text())),
    }
}

struct Passages<'a> {
    app: &'a App,
    file: &'a InjectedFile,
    document: &'a Document,
    head: usize,
}

impl Passages<'_> {
    fn source(&self) -> &Arc<str> {
        if self.app.secrets == Secrets::Masked { self.document.masked() } else { self.document.text() }
    }

    /// The markers and the digest, which the model reads in place of the cut.
    fn stand_in(&self) -> Option<String> {
        let body = self.file.body.as_ref().filter(|_| self.file.is_over())?;
        let is_kept = |origin| matches!(origin, Origin::Kept(_));
        let between = body.runs().iter().skip_while(|run| is_kept(run.origin)).take_while(|run| !is_kept(run.origin));
        Some(
            between
                .map(|run| run.source().map_or(&body.text()[run.bytes.clone()], |source| &self.source()[source]))
                .collect(),
        )
    }

    fn add(&self, tree: &mut Tree) {
        let (text, mut stand_in) = (self.document.text(), self.stand_in());
        let lost = self
            .file
            .map
            .spans
            .iter()
            .filter(|span| span.kind != SpanKind::Kept && !is_blank(&text[span.bytes.clone()]));
        let (tone, mut done) = (if self.file.is_printed() { Tone::Plain } else { Tone::Dim }, 0);
        for (number, span) in lost.enumerate() {
            self.text(tree, self.head, done..span.bytes.start, tone);
            let band = tree.head(
                Some(self.head),
                format!("{}/band {number}", file_key(&self.file.relative)),
                self.label(&span.bytes, span.kind),
                Styled::default(),
            );
            tree.nodes[band].is_cut = true;
            tree.about(band).editable = Some((self.file.path.clone(), self.lines(&span.bytes).first_line));
            self.text(tree, band, span.bytes.clone(), Tone::Plain);
            if let Some(stand_in) = stand_in.take_if(|_| span.kind == SpanKind::Cut) {
                let label =
                    Styled::new(Tone::Dim, format!("what the model reads there instead ({})", Chars::of(&stand_in)));
                let node = tree.head(
                    Some(self.head),
                    format!("{}/stand-in", file_key(&self.file.relative)),
                    label,
                    Styled::default(),
                );
                tree.prose(Some(node), Tone::Accent, trim(&stand_in));
            }
            done = span.bytes.end;
        }
        self.text(tree, self.head, done..text.len(), tone);
    }

    fn text(&self, tree: &mut Tree, parent: usize, bytes: Range<usize>, tone: Tone) {
        let numbering = Some((self.document.line_at(bytes.start), Chars(self.document.line_count()).digits().max(3)));
        if !bytes.is_empty() {
            tree.text(
                parent,
                format!("{}/text", file_key(&self.file.relative)),
                Text { source: self.source().clone(), bytes, tone, numbering },
            );
        }
    }

    /// The lines of a span, white space at its ends aside.
    fn lines(&self, bytes: &Range<usize>) -> LineRange {
        let text = &self.document.text()[bytes.clone()];
        let start = bytes.end - trim_start(text).len();
        self.document.lines_of(&(start..start + trim(text).len()))
    }

    fn label(&self, bytes: &Range<usize>, fate: SpanKind) -> Styled {
        let range = self.lines(bytes);
        let chars: Chars =
            self.file.map.unseen_in(self.document, bytes).iter().map(|gap| self.document.chars_in(gap)).sum();
        let (lines, is_one) = (LineRange::describe(&[range]), range.first_line == range.last_line);
        let has_digest = !self.file.map.digest_in(bytes).is_empty();
        let in_digest = range
            .lines()
            .filter(|line| has_digest && self.file.map.line_kind(self.document, *line) == Some(LineKind::Digest))
            .count();
        match (fate, in_digest) {
            (SpanKind::Rewritten(_), _) => Styled::new(Tone::Bad, format!("╳ a rewrite deletes {lines} ({chars})")),
            (_, 0) => Styled::new(
                Tone::Bad,
                format!("╳ {lines} never reach{} the model ({chars})", if is_one { "es" } else { "" }),
            ),
            _ => Styled::new(Tone::Bad, format!("╳ {lines} {} cut ({chars} lost)", if is_one { "is" } else { "are" }))
                .and(Tone::Warn, format!("  ▒ {} in the digest", count(in_digest, "line"))),
        }
    }
}
