//! One bootstrap file: its gauge, its text, and a band wherever text is lost.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use super::{GAUGE_CELLS, file_key};
use crate::analysis::Resize;
use crate::analysis::explanation::Explanation;
use crate::engine::bootstrap::{InjectedFile, LineKind, Origin, Span, SpanKind};
use crate::engine::prompt::Secrets;
use crate::present::wording::{BandText, PaneText, sentences_of};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::{Chars, Document, LineRange, trim};
use crate::tui::scene::Scene;
use crate::tui::tree::{Text, Tree};

pub fn add_file(tree: &mut Tree, section: usize, scene: &Scene, index: usize, name_width: usize) {
    let file = &scene.inspection.injection.files[index];
    let name = Styled::new(
        Tone::dim_unless(file.reaches_model() || file.is_over()),
        &file.relative,
    );
    let figures = Styled::new(
        Tone::dim_unless(file.is_printed() || file.is_over()),
        format!(" {:>15}  ", gauge::figures(file)),
    );
    let mut row = name
        .in_column(name_width)
        .then(gauge::file_gauge(file, GAUGE_CELLS))
        .then(figures)
        .then(scene.styled(file.fill().tone(), file.state()));
    if file.is_stale_copy {
        row = row.then(scene.styled(Tone::Warn, PaneText::StaleCopy));
    }
    let growth = scene
        .resizes
        .get(&file.relative)
        .map(growth)
        .unwrap_or_default();
    let head = tree.head(
        Some(section),
        file_key(&file.relative),
        row,
        Styled::new(Tone::Accent, growth),
    );
    let subject = tree.about(head);
    subject.file = Some(index);
    subject.editable = Some((file.path.clone(), 1));

    if file.cause.is_some() || file.is_stale_copy {
        let sentences = sentences_of(&Explanation::of(&scene.inspection, file), scene.language);
        tree.prose(Some(head), Tone::Accent, &sentences.join(" "));
    }
    if let Some(document) = &file.document {
        FileText {
            scene,
            file,
            document,
            head,
        }
        .add(tree);
    } else if let Some(marker) = &file.body {
        tree.prose(Some(head), Tone::Plain, marker.text());
    }
}

fn growth(&Resize { from, to }: &Resize) -> String {
    match to.cmp(&from) {
        Ordering::Greater => format!("+{}", to - from),
        Ordering::Less => format!("-{}", from - to),
        Ordering::Equal => "±0".into(),
    }
}

struct FileText<'a> {
    scene: &'a Scene,
    file: &'a InjectedFile,
    document: &'a Document,
    head: usize,
}

impl FileText<'_> {
    fn source(&self) -> &Arc<str> {
        match self.scene.secrets {
            Secrets::Masked => self.document.masked(),
            Secrets::Shown => self.document.text(),
        }
    }

    fn key(&self, part: &str) -> String {
        format!("{}/{part}", file_key(&self.file.relative))
    }

    /// The markers and the digest, which the model reads in place of the cut.
    fn stand_in(&self) -> Option<String> {
        if !self.file.is_over() {
            return None;
        }
        let body = self.file.body.as_ref()?;
        let is_kept = |origin| matches!(origin, Origin::Kept(_));
        let after_head = body.runs().iter().skip_while(|run| is_kept(run.origin));
        let mut text = String::new();
        for run in after_head.take_while(|run| !is_kept(run.origin)) {
            text += match run.source() {
                Some(bytes) => &self.source()[bytes],
                None => &body.text()[run.bytes.clone()],
            };
        }
        Some(text)
    }

    fn add(&self, tree: &mut Tree) {
        let tone = Tone::dim_unless(self.file.is_printed());
        let mut stand_in = self.stand_in();
        let mut done = 0;
        let not_kept = self
            .file
            .map
            .spans
            .iter()
            .filter(|span| span.kind != SpanKind::Kept);
        let worded =
            not_kept.filter_map(|span| Some((span, self.document.worded_lines(&span.bytes)?)));
        for (number, (span, lines)) in worded.enumerate() {
            self.add_text(tree, self.head, done..span.bytes.start, tone);
            let band = tree.label(
                Some(self.head),
                self.key(&format!("band {number}")),
                self.band(span, lines),
            );
            tree.nodes[band].is_cut = true;
            tree.about(band).editable = Some((self.file.path.clone(), lines.first_line));
            self.add_text(tree, band, span.bytes.clone(), Tone::Plain);
            if span.kind == SpanKind::Cut
                && let Some(text) = stand_in.take()
            {
                let label = self
                    .scene
                    .styled(Tone::Dim, PaneText::StandIn(Chars::of(&text)));
                let node = tree.label(Some(self.head), self.key("stand-in"), label);
                tree.prose(Some(node), Tone::Accent, trim(&text));
            }
            done = span.bytes.end;
        }
        self.add_text(tree, self.head, done..self.document.text().len(), tone);
    }

    fn add_text(&self, tree: &mut Tree, parent: usize, bytes: Range<usize>, tone: Tone) {
        if bytes.is_empty() {
            return;
        }
        let first_line = self.document.line_at(bytes.start);
        let digits = Chars(self.document.line_count()).digits().max(3);
        let text = Text {
            source: self.source().clone(),
            bytes,
            tone,
            numbering: Some((first_line, digits)),
        };
        tree.text(parent, self.key("text"), text);
    }

    fn band(&self, span: &Span, lines: LineRange) -> Styled {
        let map = &self.file.map;
        let unseen = map.unseen_in(self.document, &span.bytes);
        let lost: Chars = unseen.iter().map(|gap| self.document.chars_in(gap)).sum();
        let label = |text: BandText| Styled::new(Tone::Bad, format!("╳ {}", self.scene.say(text)));
        if matches!(span.kind, SpanKind::Rewritten(_)) {
            return label(BandText::Rewritten(lines, lost));
        }
        let is_copied =
            |line: &usize| map.line_kind(self.document, *line) == Some(LineKind::Digest);
        let copied = if map.digest_in(&span.bytes).is_empty() {
            0
        } else {
            lines.lines().filter(is_copied).count()
        };
        if copied == 0 {
            return label(BandText::Lost(lines, lost));
        }
        let digest = self.scene.say(BandText::InDigest(copied));
        label(BandText::Cut(lines, lost)).and(Tone::Warn, format!("  ▒ {digest}"))
    }
}
