//! Real sessions, and what they got.

use std::collections::BTreeMap;

use super::English;
use super::grammar::{count, listing};
use crate::analysis::sessions::{
    Comparison, FileState, Proof, SessionRow, Sessions, SkillChanges, Standing, ToolChanges,
};
use crate::model::{Amount, Lineage, Spawn, StoreCause, StoreProblem};
use crate::text::Chars;

#[derive(Clone, Copy)]
pub enum SessionText<'a> {
    Reading,
    /// With the state folder.
    Answer(&'a Sessions, &'a str),
    /// In so many sessions where nothing has changed since their report.
    RulesHold(usize),
    RulesFail(usize),
    NotAllAreKept,
    HowToOpen,
    Details,
    /// A few words, at the end of a row.
    State(&'a SessionRow),
    Verdict(&'a SessionRow),
    SpawnedBy(&'a Lineage),
    LastRun(&'a str),
    LightTurn,
    Files,
    LastGot,
    WouldGet,
    Skills,
    Tools,
    Called,
    Calls(Option<&'a BTreeMap<String, usize>>),
    Prompt,
    NoPrompt,
    PromptNotSplit,
    PromptIsSame,
    FilesAreSame,
    PromptDiffers,
    Verbatim,
    NotKnown,
}

impl English for SessionText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Reading => "Reading OpenClaw's state…".into(),
            Self::Answer(sessions, state) => answer(sessions, state),
            Self::RulesHold(sessions) => format!("In {} with no change since, OpenClaw's report agrees with clawscope.", count(sessions, "session")),
Self::RulesFail(sessions) => format!("In {} with no change since, OpenClaw's report disagrees with clawscope.", count(sessions, "session")),
Self::NotAllAreKept => "OpenClaw deletes and archives finished sessions, so others may have run.".into(),
            Self::HowToOpen => "`clawscope sessions KEY` shows one; a part of its key will do.".into(),
            Self::Details => "what it got".into(),
            Self::State(row) => state(row).into(),
            Self::Verdict(row) => verdict(row),
            Self::SpawnedBy(lineage) => spawned_by(lineage),
            Self::LastRun(time) => format!("last run {time}"),
            Self::LightTurn => "Its last turn was given no root files, so it is held against a light one.".into(),
            Self::Files => "Files".into(),
            Self::LastGot => "last got".into(),
            Self::WouldGet => "would get".into(),
            Self::Skills => "Skills".into(),
            Self::Tools => "Tools".into(),
            Self::Called => "Called".into(),
            Self::Calls(None) => "The state has no record of its calls.".into(),
            Self::Calls(Some(calls)) if calls.is_empty() => "No tool, in what is still on record.".into(),
            Self::Calls(Some(calls)) => listing(calls.iter().map(|(tool, times)| format!("{tool} ×{times}")), 40),
            Self::Prompt => "Prompt".into(),
            Self::NoPrompt => "The state does not hold its text. OpenClaw keeps only short prompts, or those in a cache trace.".into(),
            Self::PromptNotSplit => "The state holds its text, which could not be held against today's.".into(),
            Self::PromptIsSame => "Its files and skills are, line for line, what it would get now.".into(),
            Self::FilesAreSame => "Its files are, line for line, what it would get now.".into(),
            Self::PromptDiffers => "It got the lines with −, and would now get those with +.".into(),
            Self::Verbatim => "The prompt as it was sent".into(),
            Self::NotKnown => "Not known.".into(),
        }
    }
}

fn answer(sessions: &Sessions, state: &str) -> String {
    if sessions.rows.is_empty() {
        return format!("No session could be found in {state}.");
    }
    let stale = sessions.count(Comparison::needs_new);
    let changed = sessions.count(|session| !session.needs_new() && session.files_differ());
    let notes = [
        (stale > 0).then(|| format!("{} must have /new to see your edits", Chars(stale))),
        (changed > 0).then(|| format!("{} would now get other files", Chars(changed))),
    ];
    let notes = listing(notes.iter().flatten(), 2);
    let colon = if notes.is_empty() { "" } else { ": " };
    format!(
        "{} in {state}{colon}{notes}.",
        count(sessions.rows.len(), "session")
    )
}

fn state(row: &SessionRow) -> &'static str {
    match row.standing() {
        Standing::Deleted => "deleted",
        Standing::NeedsNew => "needs /new",
        Standing::Disagrees => "disagrees",
        Standing::FilesDiffer => "files differ",
        Standing::SavedSince => "saved since",
        Standing::SkillsDiffer => "skills differ",
        Standing::NoReport => "no report",
        Standing::AgentUnknown => "agent unknown",
        Standing::SameSize => "same size",
    }
}

fn verdict(row: &SessionRow) -> String {
    let comparison = &row.comparison;
    let files = || {
        let changed = comparison
            .files
            .iter()
            .filter(|file| file.differs() || file.has_changed());
        listing(changed.map(|file| &file.relative), 4)
    };
    match row.standing() {
        Standing::Deleted => {
            "Its entry is gone, and only the task ledger still knows that it ran.".into()
        }
        Standing::NeedsNew => format!(
            "It holds an older {}, until you send /new or restart the gateway.",
            listing(&comparison.stale, 4)
        ),
        Standing::Disagrees => format!(
            "OpenClaw's report disagrees with clawscope on {}, and neither the files nor the config has changed since. Our rules may not hold for this release: try `clawscope record --verify`.",
            files()
        ),
        Standing::FilesDiffer => format!("What it would get now differs in {}.", files()),
        Standing::SavedSince => format!(
            "Its files have the same sizes now, but {} may have other text.",
            files()
        ),
        Standing::SkillsDiffer => {
            "Its files have the same sizes now, and its skills differ.".into()
        }
        Standing::NoReport => {
            "OpenClaw has no report of its prompt: it may not have finished a turn.".into()
        }
        Standing::AgentUnknown => format!(
            "Agent {} cannot be loaded, so what it would get now is not known.",
            row.stored.agent
        ),
        Standing::SameSize if comparison.proof == Proof::Holds => {
            "Its files have the same sizes now, just as OpenClaw reported them.".into()
        }
        Standing::SameSize => "Its files have the same sizes now.".into(),
    }
}

fn spawned_by(lineage: &Lineage) -> String {
    let how = match lineage.spawn {
        Spawn::Plain => "",
        Spawn::Visible => ", as a visible child",
        Spawn::Fork => ", with a copy of that chat",
        Spawn::Light => ", with a light context",
    };
    let mut text = format!("Spawned by {}{how}.", lineage.parent);
    if !lineage.denied.is_empty() {
        text += &format!(
            " It inherits a denial of {}.",
            listing(&*lineage.denied, 12)
        );
    }
    if !lineage.allowed.is_empty() {
        text += &format!(
            " It inherits an allowlist of {}.",
            count(lineage.allowed.len(), "tool")
        );
    }
    text
}

impl English for Option<Amount> {
    fn english(&self) -> String {
        let Some(amount) = self else {
            return "–".into();
        };
        match amount.injected {
            _ if amount.is_missing => "missing".into(),
            Some(injected) if amount.is_cut => format!("{injected} of {}", amount.raw),
            injected => injected.unwrap_or(amount.raw).to_string(),
        }
    }
}

impl English for FileState {
    fn english(&self) -> String {
        let words = match self {
            Self::SameSize => "same size",
            Self::SameSizeSavedSince => "saved since",
            Self::Edited => "edited",
            Self::OtherShare => "differs",
            Self::Untold => "",
        };
        words.into()
    }
}

fn named<T: AsRef<str>>(label: &str, names: &[T]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!(" {label}: {}.", listing(names, 12))
    }
}

impl English for SkillChanges {
    fn english(&self) -> String {
        let end = match self.differ() {
            Some(false) => " They have the same names and descriptions.",
            _ if self.is_partial => {
                " OpenClaw's package was not found, so its own are not compared."
            }
            _ => "",
        };
        format!(
            "It got {}, and would get {}.{}{}{}{end}",
            self.got,
            self.now,
            named("New", &self.added),
            named("Gone", &self.removed),
            named("Reworded", &self.reworded)
        )
    }
}

impl English for ToolChanges {
    fn english(&self) -> String {
        let deferred = if self.deferred > 0 {
            format!(", {} of them deferred", self.deferred)
        } else {
            String::new()
        };
        let cause = if self.added.is_empty() {
            ""
        } else {
            " A heartbeat or a child's result is a turn with fewer."
        };
        format!(
            "It got {} with a schema: {}. It would get {}{deferred}.{}{}{cause}",
            self.got.len(),
            self.got.join(", "),
            self.now.len(),
            named("No longer", &self.removed),
            named("Not then", &self.added)
        )
    }
}

impl English for StoreProblem {
    fn english(&self) -> String {
        let path = self.path.display();
        match &self.cause {
            StoreCause::Unread(cause) => format!(
                "{path} could not be read: {}. What it holds is missing here.",
                cause.english()
            ),
            StoreCause::NotJson { line } => format!(
                "{path} is damaged: from line {line}, it is not the JSON that OpenClaw writes. What follows that is missing here."
            ),
            StoreCause::NewerSchema { version, known } => format!(
                "{path} has schema version {version}, and the newest that clawscope knows is {known}. What is shown of it may be wrong or incomplete."
            ),
            StoreCause::Malformed(entries) => format!(
                "{path} has {} in a form that is not known, left out here.",
                count(*entries, "record")
            ),
        }
    }
}
