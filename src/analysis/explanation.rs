//! The plain sentences that say what a file loses, why, and how to get it back.

use crate::engine::bootstrap::{Fill, InjectedFile, SpanKind, Status, Survival, TightestLimit};
use crate::engine::inspection::Inspection;
use crate::load::{LimitKind, SETTINGS_FILE, Source};
use crate::text::{Chars, LineRange, clip, count, listing};

pub struct Explanation<'a> {
    pub inspection: &'a Inspection,
    pub file: &'a InjectedFile,
}

impl Inspection {
    pub(crate) fn explain<'a>(&'a self, file: &'a InjectedFile) -> Explanation<'a> {
        Explanation { inspection: self, file }
    }

    /// Who applies the rules, to start a sentence with.
    pub(crate) fn assembler(&self) -> &'static str {
        if self.snapshot.rules.is_standalone() { "clawscope" } else { "OpenClaw" }
    }

    /// The line that would make `value` the real limit, and the file that it goes in.
    pub(crate) fn setting_line(&self, kind: LimitKind, Chars(value): Chars) -> String {
        let snapshot = &self.snapshot;
        let in_settings = format!("{} = {value} in {SETTINGS_FILE}", kind.settings_key());
        let in_config = match &snapshot.configured_limits.get(kind).source {
            Source::Config { key, place } => format!("{key}: {value} at {place}"),
            _ => format!("agents.defaults.{}: {value} in openclaw.json", kind.config_key()),
        };
        match (&snapshot.limits.get(kind).source, snapshot.rules.is_standalone()) {
            (Source::Settings { .. }, false) => format!("{in_config}, and {in_settings}"),
            (Source::Config { .. }, _) | (_, false) => in_config,
            (_, true) => in_settings,
        }
    }

    /// The whole workspace in a few sentences, for someone who has never heard of the limits.
    pub(crate) fn summary(&self) -> Vec<String> {
        let (files, limits) = (&self.injection.files, &self.limits);
        let over: Vec<&str> = files.iter().filter(|file| file.is_over()).map(|file| file.relative.as_str()).collect();
        let background = format!(
            "The agent does not look its workspace files up: {} pastes them into every prompt, up to {} characters a file and {} in all.",
            self.assembler(),
            limits.file.value,
            limits.total.value
        );
        let outcome = match over.len() {
            0 if self.injection.in_spending_order().is_empty() => "This run is given none of them.".into(),
            0 => format!("Everything fits: the files use {} of the {}.", self.injection.spent, limits.total.value),
            1 => format!(
                "{} does not fit, so the agent cannot recall the part that is left out unless it opens the file itself.",
                over[0]
            ),
            _ => format!(
                "{} do not fit, so the agent cannot recall the parts that are left out unless it opens the files itself.",
                listing(over, 6)
            ),
        };
        vec![background, outcome]
    }
}

impl Explanation<'_> {
    /// The limit that binds the file, and where it was set.
    pub fn limit(&self) -> String {
        let (file, limits) = (self.file, &self.inspection.limits);
        match file.tightest_limit {
            TightestLimit::Fixed => {
                format!("the limit of {} for {}, which is fixed in this release", file.ceiling, file.name)
            }
            TightestLimit::Limit(LimitKind::File) => {
                format!("the per-file limit of {} ({})", limits.file.value, limits.file.source)
            }
            TightestLimit::Limit(LimitKind::Total) => {
                format!(
                    "the {} left of the total limit of {} ({})",
                    file.available, limits.total.value, limits.total.source
                )
            }
        }
    }

    /// The files that spent the total before this one's turn.
    fn spenders(&self) -> String {
        let mut earlier = self.inspection.injection.in_spending_order();
        earlier.retain(|other| other.spending_rank < self.file.spending_rank && other.injected_chars > Chars::ZERO);
        earlier.sort_by_key(|other| std::cmp::Reverse(other.injected_chars));
        listing(earlier.iter().map(|other| format!("{} ({})", other.relative, other.injected_chars)), 6)
    }

    /// How it stands, in one sentence.
    pub fn headline(&self) -> String {
        let (file, name, total) = (self.file, &self.file.relative, &self.inspection.limits.total);
        let cause = file.cause.as_deref().unwrap_or_default();
        match file.status {
            Status::Whole => format!(
                "{name} fits: it has {} characters, {} under {}.",
                file.raw_chars,
                file.limit() - file.raw_chars,
                self.limit()
            ),
            Status::Cut => {
                format!("{name} has {} characters, {} over {}.", file.raw_chars, file.excess(), self.limit())
            }
            Status::Starved if file.spending_rank == Some(0) => {
                format!(
                    "{name} never reaches the model: the total limit of {} ({}) is too small for any file.",
                    total.value, total.source
                )
            }
            Status::Starved => format!(
                "{name} never reaches the model: the total limit of {} ({}) ran out first, spent by {}.",
                total.value,
                total.source,
                self.spenders()
            ),
            Status::Missing => format!("{name} is missing: {cause}."),
            Status::Unreadable | Status::Ignored => format!("{name} is on disk but does not reach the model: {cause}."),
            Status::Withheld => format!("{name} is not given to this session: {cause}."),
        }
    }

    /// Which lines and headings go.
    pub fn loss(&self) -> Option<String> {
        let (file, stretches) = (self.file, self.file.lost_stretches());
        let (first, last) = (stretches.first()?, stretches.last()?);
        let lines = match stretches.len() {
            ..=3 => LineRange::describe(&stretches),
            _ => {
                let lost = file.map.lost.iter().map(|range| range.lines().count()).sum();
                format!("{} within lines {}–{}", count(lost, "line"), first.first_line, last.last_line)
            }
        };
        Some(format!("Lost: {lines} ({} characters).{}", file.map.lost_chars, self.headings()))
    }

    fn headings(&self) -> String {
        let kinds = [
            (Survival::Lost, "Sections lost"),
            (Survival::DigestOnly, "Lost but for lines in the digest"),
            (Survival::Partly, "Partly lost"),
        ];
        let named = |(survival, label)| {
            let titles = self.file.headings_that_are(survival);
            (!titles.is_empty()).then(|| {
                format!(" {label}: {}.", listing(titles.iter().map(|title| format!("“{}”", clip(title, 48))), 6))
            })
        };
        kinds.into_iter().filter_map(named).collect()
    }

    /// Which part of the file the cut takes. Most people expect the end.
    pub fn shape(&self) -> Option<String> {
        let (file, document, who) = (self.file, self.file.document.as_ref()?, self.inspection.assembler());
        let cut = file.map.first_cut().filter(|_| file.status == Status::Cut)?;
        let kept = |is_head: bool| -> Chars {
            let spans = file
                .map
                .spans
                .iter()
                .filter(|span| span.kind == SpanKind::Kept && (span.bytes.start < cut.bytes.start) == is_head);
            spans.map(|span| document.chars_in(&span.bytes)).sum()
        };
        let digest = match file.map.digest.is_empty() {
            true => String::new(),
            false => format!(
                " Between them goes a digest of lines that look like rules, so {} of the {} allowed are used.",
                file.injected_chars,
                file.limit()
            ),
        };
        Some(match file.map.keeps_tail() {
            true => format!(
                "{who} cuts the middle, not the end: it keeps the first {} and the last {} characters.{digest}",
                kept(true),
                kept(false)
            ),
            false => format!("Here it is the end that is cut: the first {} characters are kept.{digest}", kept(true)),
        })
    }

    /// What to do, in a way that is true for this release.
    pub fn advice(&self) -> Option<String> {
        let (file, limits) = (self.file, &self.inspection.limits);
        let own_trim = |excess: Chars| format!("{} to get all of it back", count(excess.0, "character"));
        let trim = match file.status {
            Status::Cut => format!("Trim {}", own_trim(file.excess())),
            Status::Starved => {
                let short = self.demand(limits.file.value, file.spending_rank) - limits.total.value;
                let own = (file.raw_chars > file.ceiling)
                    .then(|| format!(", and trim its own {}", own_trim(file.raw_chars - file.ceiling)));
                format!(
                    "Take {} out of what the files before it would spend{}",
                    count(short.0, "character"),
                    own.unwrap_or_default()
                )
            }
            _ if file.fill() == Fill::Near => {
                return Some(
                    "Move what is seldom needed to a file that the agent opens on demand, before it is cut.".into(),
                );
            }
            _ => return None,
        };
        let raise = match self.fixed_limit(file) {
            fixed if file.raw_chars > fixed => format!("; no setting lifts the limit of {fixed} for {}", file.name),
            _ => format!(", or set {}", self.raised_limits()),
        };
        Some(format!("{trim}{raise}. The top of a file is the safe place for what matters."))
    }

    fn fixed_limit(&self, file: &InjectedFile) -> Chars {
        self.inspection.snapshot.rules.era.fixed_limits.get(&file.name).copied().unwrap_or(Chars(usize::MAX))
    }

    /// The total at which the files, up to a spending rank, each get all that a per-file limit allows.
    fn demand(&self, per_file: Chars, last: Option<usize>) -> Chars {
        let least = self.inspection.snapshot.rules.era.least_budget;
        let wants = |other: &&InjectedFile| {
            let own = other
                .raw_chars
                .min(per_file)
                .min(self.fixed_limit(other))
                .max(other.injected_chars)
                .max(other.stand_in_chars());
            if other.relative == self.file.relative { own.max(least) } else { own }
        };
        self.inspection
            .injection
            .in_spending_order()
            .iter()
            .filter(|other| other.spending_rank <= last)
            .map(wants)
            .sum()
    }

    /// The settings under which the file is whole.
    fn raised_limits(&self) -> String {
        let (file, limits) = (self.file, &self.inspection.limits);
        let round_up = |Chars(value): Chars| Chars(value.div_ceil(1000) * 1000);
        // A higher per-file limit takes from the files after this one, so then the total must cover them too.
        let (per_file, last) = match file.raw_chars > limits.file.value {
            true => (round_up(file.raw_chars), Some(usize::MAX)),
            false => (limits.file.value, file.spending_rank),
        };
        let wanted = [(LimitKind::File, per_file), (LimitKind::Total, self.demand(per_file, last))];
        let lines = wanted.into_iter().filter(|(kind, value)| *value > limits.get(*kind).value);
        listing(lines.map(|(kind, value)| self.inspection.setting_line(kind, round_up(value))), 2)
    }

    /// All of it, in reading order.
    pub fn sentences(&self) -> Vec<String> {
        let stale = self.file.is_stale_copy.then(|| {
            "This is the sandbox's copy, which differs from the workspace's file and is never refreshed.".to_owned()
        });
        let marker = (self.file.document.is_none() && self.file.injected_chars > Chars::ZERO)
            .then(|| format!("A marker in its place spends {} characters.", self.file.injected_chars));
        [Some(self.headline()), stale, marker, self.shape(), self.loss(), self.advice()].into_iter().flatten().collect()
    }
}
