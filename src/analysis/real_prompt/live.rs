//! Taking a frame from a real turn, as the plugin or OpenClaw's trajectory has it. Nothing that was said or written may stay in it.

use std::collections::HashSet;

use aho_corasick::AhoCorasick;
use serde::Deserialize;
use serde_json::{Value, json};

use super::recording_of;
use super::split::{Expectations, split};
use crate::engine::Inspection;
use crate::engine::bootstrap::{BOUNDARY_LINE, STABLE_END};
use crate::engine::prompt::GAP_MARK;
use crate::model::{
    Frame, OtherMarkdown, PromptFault, Recording, Session, Spawn, ToolSchema, listed_tool,
};
use crate::text::{Chars, mask};

const MOVED_START: &str = "\n<!-- OPENCLAW-RELOCATABLE-BOUNDARY -->\n";
const MOVED_END: &str = "\n<!-- /OPENCLAW-RELOCATABLE-BOUNDARY -->";
/// Its transport moves what lies between those two marks into the user's message.
const MOVING_API: &str = "openai-completions";
const DEFERRED_HEADING: &str = "\n### Deferred Tool Schemas\n";
/// What follows these was chosen by a parent's model, however short it is.
const TASK_LABELS: [&str; 2] = ["- Label: ", "- You were created to handle: "];
/// A line is known by its start. One that is shorter than the first of these would match by chance.
const START_LENGTHS: (usize, usize) = (16, 40);

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LiveTurn {
    prompt: String,
    tools: Vec<Value>,
    /// The text of the turn's message and of the chat before it.
    chat: String,
    api: Option<String>,
    trigger: Option<String>,
    has_sender: bool,
}

impl LiveTurn {
    /// A heartbeat, or a turn that a child's result starts, has fewer tools than its session's usual one.
    pub fn is_usual_for(&self, real: &Inspection) -> bool {
        let is_chat = self.has_sender && self.trigger.as_deref() == Some("user");
        real.runtime.is_built_in
            && real.spawn == Spawn::Plain
            && (is_chat || matches!(real.session, Session::Subagent | Session::Cron))
    }

    pub fn recording(
        &self,
        real: &Inspection,
        markdown: &OtherMarkdown,
    ) -> Result<Recording, PromptFault> {
        let prompt = self.as_sent();
        let parts = split(&prompt, &Expectations::of(real, false))?;
        // With no mark at their end, only files that are just as predicted are sure to be wholly outside the frame.
        let is_as_predicted = || {
            let mut bodies = real
                .injection
                .printed()
                .filter_map(|file| file.body.as_ref());
            bodies.all(|body| parts.files.contains(body.text().trim_end()))
        };
        let names_a_file = |line: &str| {
            line.strip_prefix("## ")
                .is_some_and(|path| path.contains(['/', '\\']) && path.contains('.'))
        };
        if !(prompt.contains(STABLE_END) || is_as_predicted())
            || parts.frame.texts().any(names_a_file)
        {
            return Err(PromptFault::EndOfFilesUnknown);
        }
        let mut frame = parts.frame;
        let documents = markdown
            .files
            .iter()
            .chain(real.snapshot.files.injected())
            .filter_map(|file| file.document());
        let private = lines_found_in(
            &frame,
            documents
                .map(|document| &**document.text())
                .chain([self.chat.as_str()]),
        );
        frame.map_text(
            |line| match TASK_LABELS.iter().find(|label| line.starts_with(**label)) {
                Some(label) => format!("{label}{}", gap(&line[label.len()..])),
                None if private.contains(line) => gap(line),
                None => mask(line).into_owned(),
            },
        );
        Ok(recording_of(frame, self.schemas(&prompt), real))
    }

    fn as_sent(&self) -> String {
        let prompt = self.prompt.replace(BOUNDARY_LINE, "\n");
        let around = prompt
            .rsplit_once(MOVED_START)
            .and_then(|(before, rest)| Some((before, rest.split_once(MOVED_END)?)));
        match around {
            Some((before, (_, after))) if self.api.as_deref() == Some(MOVING_API) => {
                format!("{}{after}", before.trim_end())
            }
            Some((before, (moved, after))) => format!("{before}\n{moved}{after}"),
            None => prompt,
        }
    }

    /// The event has every tool. One whose schema is not sent is kept by its name alone.
    fn schemas(&self, prompt: &str) -> Vec<ToolSchema> {
        let deferred = prompt.split_once(DEFERRED_HEADING).map(|(_, rest)| {
            HashSet::<&str>::from_iter(
                rest.lines()
                    .take_while(|line| !line.starts_with('#'))
                    .filter_map(listed_tool),
            )
        });
        let schema = |tool: &Value| {
            let name = tool["name"].as_str()?;
            let is_sent = deferred
                .as_ref()
                .is_none_or(|deferred| !deferred.contains(name) && prompt.contains(name));
            let schema = json!({"name": name, "description": tool["description"], "parameters": tool["parameters"]});
            Some(ToolSchema {
                name: name.to_owned(),
                json: if is_sent {
                    mask(&schema.to_string()).into_owned()
                } else {
                    String::new()
                },
            })
        };
        let mut tools = Vec::from_iter(self.tools.iter().filter_map(schema));
        tools.sort_by_key(|tool| std::cmp::Reverse(Chars::of(&tool.json)));
        tools
    }
}

/// The frame's lines whose start, or whose start after a label, also stands in one of these texts.
fn lines_found_in<'a>(frame: &Frame, private: impl Iterator<Item = &'a str>) -> HashSet<String> {
    let (least, most) = START_LENGTHS;
    let mut starts = Vec::new();
    // A file may well have one of OpenClaw's headings or comments.
    for line in frame.texts().filter(|line| !line.starts_with(['#', '<'])) {
        let after_label = line.split_once(": ").map(|(_, rest)| rest);
        for text in [line].into_iter().chain(after_label) {
            let text = text.trim_matches(|letter: char| !letter.is_alphanumeric());
            let start = &text[..text.floor_char_boundary(most)];
            starts.extend((start.len() >= least && start.contains(' ')).then_some((start, line)));
        }
    }
    let Ok(search) = AhoCorasick::new(starts.iter().map(|(start, _)| start)) else {
        return frame.texts().map(str::to_owned).collect();
    };
    let found = private.flat_map(|text| search.find_overlapping_iter(text));
    HashSet::<usize>::from_iter(found.map(|found| found.pattern().as_usize()))
        .into_iter()
        .map(|index| starts[index].1.to_owned())
        .collect()
}

fn gap(text: &str) -> String {
    format!(
        "{GAP_MARK}{} characters from a chat or a file]",
        Chars::of(text)
    )
}
