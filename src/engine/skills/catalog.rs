//! The `<available_skills>` block, and its fallbacks when it is over budget.

use std::cell::OnceCell;

use crate::model::{CatalogDetail, CatalogForm};
use crate::rules::SkillRules;
use crate::text::{Chars, Count, collapse, sha256, trim_end};

pub const CATALOG_START: &str = "<available_skills>";
pub const CATALOG_END: &str = "</available_skills>";
/// It stands for [`Catalog::counts`] in a recording.
pub const COUNTS_PLACEHOLDER: &str = "{listed} of {eligible}";
const DESCRIPTION_TAGS: Chars = Chars("\n    <description></description>".len());
const LONGEST_SHORTENED: usize = 220;
/// The cut for a small context window goes no lower than this.
const SHORTEST_FOR_WINDOW: usize = 64;
/// Releases that do not count their notice set this much aside for it.
const NOTICE_RESERVE: Chars = Chars(150);

pub struct CatalogEntry<'a> {
    pub name: &'a str,
    pub description: &'a str,
    pub location: String,
    pub version: &'a str,
}

#[derive(Debug, Clone, Copy)]
pub struct CatalogLimits {
    pub budget: Chars,
    pub most_skills: usize,
    pub context_tokens: usize,
}

#[derive(Debug, Clone)]
pub struct Catalog {
    pub form: CatalogForm,
    /// How many skills are listed, from the first.
    pub listed: usize,
    pub eligible: usize,
    /// The length that descriptions are held to.
    pub cap: Option<usize>,
    /// It is the context window that shortens them, and the model is not told.
    pub is_cut_for_window: bool,
    /// What it spends of its budget, with OpenClaw's lead-in and notice.
    pub spent: Chars,
    /// What it would spend with every skill in full.
    pub wanted: Chars,
    pub text: Option<String>,
}

#[derive(Clone, Copy)]
struct Plan {
    count: usize,
    detail: CatalogDetail,
    cap: Option<usize>,
    has_notice: bool,
}

impl Plan {
    /// So many skills, with no descriptions.
    fn by_name(self, count: usize) -> Self {
        Self {
            count,
            detail: CatalogDetail::Names,
            ..self
        }
    }
}

struct Fitter<'a> {
    entries: &'a [CatalogEntry<'a>],
    rules: &'a SkillRules,
    /// Each entry's size without its description, and its description with white space collapsed.
    measured: Vec<(Chars, OnceCell<String>)>,
}

impl Catalog {
    /// Of its text, without OpenClaw's lead-in and notice.
    pub fn chars(&self) -> Chars {
        self.text.as_deref().map_or(Chars::ZERO, Chars::of)
    }

    pub fn fit(entries: &[CatalogEntry], limits: CatalogLimits, rules: &SkillRules) -> Self {
        let mut fitter = Fitter {
            entries,
            rules,
            measured: Vec::new(),
        };
        fitter.measured = (0..entries.len())
            .map(|index| (Chars::of(&fitter.entry(index, None)), OnceCell::new()))
            .collect();
        let full = |count, has_notice| Plan {
            count,
            detail: CatalogDetail::Full,
            cap: None,
            has_notice,
        };
        let count = entries.len().min(limits.most_skills);
        let mut plan = if rules.shortens {
            // The notice is dropped only if not one skill fits beside it.
            let fits = |has_notice| fitter.shorten(full(count, has_notice), limits.budget);
            fits(true).or_else(|| fits(false)).unwrap_or(full(0, false))
        } else {
            fitter.strip(full(count, rules.counts_notice), limits.budget)
        };
        let form = CatalogForm {
            detail: plan.detail,
            leaves_some_out: plan.count < entries.len(),
        };
        let announced_cap = plan.cap;
        if rules.shortens && plan.detail != CatalogDetail::Names {
            // OpenClaw allows the catalog one character for every five tokens of the window.
            plan.cap = fitter.cap_for_window(plan, Chars(limits.context_tokens / 5));
        }
        Self {
            form,
            listed: plan.count,
            eligible: entries.len(),
            cap: plan.cap,
            is_cut_for_window: plan.cap != announced_cap,
            spent: fitter.size(plan),
            wanted: fitter.size(full(entries.len(), false)),
            text: (plan.count > 0).then(|| fitter.render(plan)),
        }
    }

    /// How OpenClaw's notice gives the count of skills that it lists.
    pub fn counts(&self) -> String {
        format!("{} of {}", self.listed, self.eligible)
    }

    /// The description as the model gets it, if it does.
    pub fn description(&self, written: &str) -> Option<String> {
        if self.form.detail == CatalogDetail::Names {
            return None;
        }
        let Some(cap) = self.cap else {
            return Some(written.to_owned());
        };
        let collapsed = collapse(written);
        let (kept, ending) = shorten(&collapsed, cap);
        Some([kept, ending].concat())
    }
}

impl Fitter<'_> {
    /// Without descriptions if need be, and then without the last skills.
    fn strip(&self, full: Plan, budget: Chars) -> Plan {
        if self.size(full) <= budget {
            return full;
        }
        let room = if full.has_notice {
            budget
        } else {
            budget - NOTICE_RESERVE
        };
        full.by_name(self.most_by_name(full, room).unwrap_or(0))
    }

    fn most_by_name(&self, full: Plan, budget: Chars) -> Option<usize> {
        let fits = |count| self.size(full.by_name(count)) <= budget;
        // Listing every skill needs a shorter notice, so it can fit when one fewer does not.
        if fits(full.count) {
            Some(full.count)
        } else {
            largest(1, full.count.saturating_sub(1), fits)
        }
    }

    /// As many skills as fit by name, and then as much of their descriptions as fits. `None` if not
    /// one fits.
    fn shorten(&self, full: Plan, budget: Chars) -> Option<Plan> {
        if self.size(full) <= budget {
            return Some(full);
        }
        let count = self.most_by_name(full, budget)?;
        let capped = |cap| Plan {
            count,
            detail: CatalogDetail::Shortened,
            cap: Some(cap),
            ..full
        };
        let cap = largest(4, LONGEST_SHORTENED, |cap| self.size(capped(cap)) <= budget);
        Some(cap.map_or(full.by_name(count), capped))
    }

    fn cap_for_window(&self, plan: Plan, room: Chars) -> Option<usize> {
        // The two line feeds that start a catalog are trimmed away unless a notice precedes them.
        let fits = |plan: Plan| {
            self.size(plan)
                - Chars(if self.notice(plan) == Chars::ZERO {
                    2
                } else {
                    0
                })
                <= room
        };
        if fits(plan) {
            return plan.cap;
        }
        let within = |cap: usize| Some(cap.min(plan.cap.unwrap_or(cap)));
        let longest = largest(SHORTEST_FOR_WINDOW, LONGEST_SHORTENED, |cap| {
            let cap = within(cap);
            fits(Plan { cap, ..plan })
        });
        within(longest.unwrap_or(SHORTEST_FOR_WINDOW))
    }

    /// The length of OpenClaw's notice, with the line feed after it.
    fn notice(&self, plan: Plan) -> Chars {
        let kept = Count(plan.count);
        let total = Count(self.entries.len());
        Chars(match (plan.detail, kept.0 < total.0) {
            _ if !plan.has_notice => 0,
            (CatalogDetail::Full, false) => 0,
            (CatalogDetail::Shortened, false) => 103,
            (CatalogDetail::Names, false) => 101,
            (CatalogDetail::Full, true) => 74 + kept.digits() + total.digits(),
            (CatalogDetail::Shortened, true) => 115 + kept.digits() + total.digits(),
            (CatalogDetail::Names, true) => 113 + kept.digits() + total.digits(),
        })
    }

    fn size(&self, plan: Plan) -> Chars {
        let lead_in = match plan.detail {
            _ if plan.count == 0 => return Chars::ZERO,
            CatalogDetail::Full => self.rules.lead_in.full,
            CatalogDetail::Shortened => self.rules.lead_in.shortened,
            CatalogDetail::Names => self.rules.lead_in.names,
        };
        let size = |index: usize| {
            let description = self
                .description(index, plan)
                .map(|(text, ending)| DESCRIPTION_TAGS + escaped_size(text) + Chars::of(ending));
            self.measured[index].0 + description.unwrap_or_default()
        };
        lead_in + self.notice(plan) + (0..plan.count).map(size).sum()
    }

    /// An entry's description under a plan, and what is added to its end.
    fn description(&self, index: usize, plan: Plan) -> Option<(&str, &'static str)> {
        let written = self.entries[index].description;
        match plan.cap {
            _ if plan.detail == CatalogDetail::Names => None,
            Some(cap) => Some(shorten(
                self.measured[index].1.get_or_init(|| collapse(written)),
                cap,
            )),
            None => Some((written, "")),
        }
    }

    fn entry(&self, index: usize, description: Option<(&str, &str)>) -> String {
        let entry = &self.entries[index];
        let mut text = String::with_capacity(512) + "\n  <skill>";
        push_field(&mut text, "name", entry.name);
        if let Some((description, ending)) = description {
            push_field(&mut text, "description", &[description, ending].concat());
        }
        push_field(&mut text, "location", &entry.location);
        if self.rules.versions {
            push_field(&mut text, "version", entry.version);
        }
        text + "\n  </skill>"
    }

    fn render(&self, plan: Plan) -> String {
        let entries: String = (0..plan.count)
            .map(|index| self.entry(index, self.description(index, plan)))
            .collect();
        [CATALOG_START, &entries, "\n", CATALOG_END].concat()
    }
}

pub fn version_of(file: &str) -> String {
    format!("sha256:{}", &sha256(file)[..16])
}

fn entity(byte: u8) -> Option<&'static str> {
    match byte {
        b'&' => Some("&amp;"),
        b'<' => Some("&lt;"),
        b'>' => Some("&gt;"),
        b'"' => Some("&quot;"),
        b'\'' => Some("&apos;"),
        _ => None,
    }
}

fn escaped_size(text: &str) -> Chars {
    let entities = text.bytes().filter_map(entity);
    Chars::of(text) + Chars(entities.map(|entity| entity.len() - 1).sum())
}

/// A description and its masked twin as the catalog spells them, and still of one length.
pub fn escaped_alike(plain: &str, masked: &str) -> (String, String) {
    let (mut sent, mut hidden) = (String::new(), String::new());
    for (letter, twin) in plain.chars().zip(masked.chars()) {
        let escaped = u8::try_from(letter).ok().and_then(entity);
        let spelled = escaped.map_or_else(|| letter.to_string(), str::to_owned);
        sent += &spelled;
        hidden += &if twin == letter {
            spelled
        } else {
            "*".repeat(spelled.len())
        };
    }
    (sent, hidden)
}

fn push_field(text: &mut String, tag: &str, value: &str) {
    text.extend(["\n    <", tag, ">"]);
    let mut done = 0;
    for (at, entity) in value
        .bytes()
        .enumerate()
        .filter_map(|(at, byte)| Some((at, entity(byte)?)))
    {
        text.extend([&value[done..at], entity]);
        done = at + 1;
    }
    text.extend([&value[done..], "</", tag, ">"]);
}

/// What is kept of a collapsed description, and what is added to it.
fn shorten(text: &str, cap: usize) -> (&str, &'static str) {
    if Chars::of(text).0 > cap {
        (trim_end(&text[..Chars(cap - 3).head_of(text).byte]), "...")
    } else {
        (text, "")
    }
}

/// The largest number in `least..=most` that passes, where all below a passing one pass too.
fn largest(least: usize, most: usize, passes: impl Fn(usize) -> bool) -> Option<usize> {
    let numbers: Vec<usize> = (least..=most).collect();
    numbers
        .partition_point(|number| passes(*number))
        .checked_sub(1)
        .map(|index| numbers[index])
}
