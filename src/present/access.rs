//! Exec approvals and the sandbox as lists of facts, and the answer of `can`.

use std::fmt::Display;

use super::{Styled, Tone};
use crate::engine::access::{Answer, ExecPolicy, Sandbox, Verdict, WorkspaceAccess};
use crate::engine::inspection::Inspection;
use crate::load::{Snapshot, Sourced};
use crate::text::{listing, mask};

pub struct Fact {
    pub name: &'static str,
    pub value: String,
    /// Where it was set, or what it means.
    pub note: String,
}

impl Fact {
    pub fn new(name: &'static str, value: impl Into<String>, note: impl Into<String>) -> Self {
        Self { name, value: mask(&value.into()).into_owned(), note: note.into() }
    }

    pub fn setting(name: &'static str, setting: &Sourced<impl Display>) -> Self {
        Self::new(name, setting.value.to_string(), setting.source.to_string())
    }

    pub fn line(&self) -> Styled {
        Styled::new(Tone::Plain, format!("{:<18}", self.name))
            .and(Tone::Strong, format!("{:<10}", self.value))
            .and(Tone::Dim, format!("  {}", self.note))
    }
}

pub fn allowlist(snapshot: &Snapshot) -> Vec<String> {
    // An argument pattern may spell out a command line, with whatever was on it.
    let entries = snapshot.approvals.allowlist.iter();
    entries
        .map(|entry| {
            format!(
                "{}{}",
                mask(&entry.pattern),
                if entry.arg_pattern.is_some() { " (some arguments only)" } else { "" }
            )
        })
        .collect()
}

pub fn exec_facts(inspection: &Inspection) -> Vec<Fact> {
    let (snapshot, policy) = (&inspection.snapshot, ExecPolicy::of(&inspection.snapshot));
    let stays_inside = Sandbox::of(snapshot, inspection.session).is_active
        && ["auto", "sandbox"].contains(&policy.host.value.as_str());
    let caveat = match () {
        _ if !inspection.tools.offers("exec") => Some(Fact::new("applies", "no", "this session has no exec tool")),
        _ if stays_inside => Some(Fact::new("applies", "no", "commands run in the sandbox, where nothing is approved")),
        _ => snapshot
            .approvals
            .fault
            .as_ref()
            .map(|fault| Fact::new("store", "broken", format!("every command is refused: {fault}"))),
    };
    let settings = [
        Fact::setting("host", &policy.host),
        Fact::setting("security", &policy.security),
        Fact::setting("ask", &policy.ask),
        Fact::setting("if nobody answers", &policy.fallback),
    ];
    let review = policy.reviews.then(|| Fact::new("review", "on", "a model looks at a miss first"));
    let mut entries: Vec<Fact> =
        allowlist(snapshot).into_iter().map(|pattern| Fact::new("allowlist", pattern, "")).collect();
    entries.extend(entries.is_empty().then(|| Fact::new("allowlist", "empty", "")));
    caveat.into_iter().chain(settings).chain(review).chain(entries).collect()
}

pub fn sandbox_facts(inspection: &Inspection) -> Vec<Fact> {
    let (snapshot, sandbox) = (&inspection.snapshot, Sandbox::of(&inspection.snapshot, inspection.session));
    let place = if sandbox.is_active {
        ("sandboxed", "exec and the file tools only; web tools use the gateway's network")
    } else {
        ("on the host", "")
    };
    let mut facts = vec![Fact::new("this session", place.0, place.1), Fact::setting("mode", &sandbox.mode)];
    if sandbox.is_off() {
        return facts;
    }
    let network = match sandbox.network_applies() {
        true => Fact::setting("network", &sandbox.network),
        false => Fact::new("network", "not confined", "docker.network does not apply to this backend"),
    };
    let meaning = match sandbox.access.value {
        WorkspaceAccess::None => "the workspace is not mounted",
        WorkspaceAccess::ReadOnly => "the workspace can be read at /agent",
        WorkspaceAccess::ReadWrite => "the workspace can be changed",
    };
    let access =
        Fact::new("workspace access", sandbox.access.value.label(), format!("{meaning} ({})", sandbox.access.source));
    facts.extend([Fact::setting("backend", &sandbox.backend), Fact::setting("scope", &sandbox.scope), network, access]);
    facts.extend(sandbox.binds.iter().map(|bind| Fact::new("bind", bind, "exposed whatever the workspace access")));
    if let Some(folder) = sandbox.private_folder.as_ref().filter(|_| !snapshot.rules.is_standalone()) {
        let folder = snapshot.setup.places.abbreviate(folder);
        facts.push(match snapshot.rules.era.sandbox_reads_copy {
            true => Fact::new(
                "prompt's files",
                "a copy",
                format!("made once in {folder}, never refreshed, without MEMORY.md"),
            ),
            false => Fact::new("prompt's files", "the real ones", format!("headed by paths in {folder}")),
        });
    }
    let stale: Vec<&str> = inspection
        .injection
        .files
        .iter()
        .filter(|file| file.is_stale_copy)
        .map(|file| file.relative.as_str())
        .collect();
    facts.extend(
        (!stale.is_empty())
            .then(|| Fact::new("stale copies", listing(stale, 7), "edits to the workspace do not reach this session")),
    );
    facts
}

impl Verdict {
    pub fn tone(self) -> Tone {
        match self {
            Self::Run => Tone::Good,
            Self::Ask | Self::Review => Tone::Warn,
            Self::Refuse => Tone::Bad,
            Self::Unknown => Tone::Accent,
        }
    }
}

pub fn answer(answer: &Answer, columns: usize) -> Vec<Styled> {
    let labelled = |indent: &str, verdict: Verdict, tone: Tone, text: &str| {
        let mut lines = Styled::paragraph(tone, text, "", columns.saturating_sub(indent.len() + 8));
        for (index, line) in lines.iter_mut().enumerate() {
            let label = format!("{indent}{:<8}", if index == 0 { verdict.label() } else { "" });
            *line = Styled::new(verdict.tone(), label).then(std::mem::take(line));
        }
        lines
    };
    let mut lines = labelled("", answer.verdict, Tone::Plain, &answer.rule);
    for segment in answer.segments.iter().filter(|_| answer.segments.len() > 1) {
        lines.extend(labelled("  ", segment.verdict, Tone::Strong, &segment.text));
        lines.extend(Styled::paragraph(Tone::Plain, &segment.rule, &" ".repeat(10), columns));
    }
    lines.extend(Styled::paragraph(Tone::Dim, &answer.assumptions.join(" "), "", columns));
    lines
}
