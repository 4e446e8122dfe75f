//! Taking a real prompt apart into its frame, its files and its skills catalog.
//!
//! A file may hold any of OpenClaw's headings. So a block starts at the first heading that could
//! start it, and ends after the last file's known text or else at the last heading that could end
//! it.

use std::ops::Range;

use crate::engine::Inspection;
use crate::engine::bootstrap::STABLE_END;
use crate::engine::skills::{CATALOG_END, CATALOG_START};
use crate::model::{Condition, Frame, FrameLine, FramePart, Mode, PromptFault, SkillIntro};
use crate::rules::{BOOTSTRAP_NAMES, Rewrite};

const SILENT_REPLIES: &str = "\n## Silent Replies\n";
const RUNTIME: &str = "\n## Runtime\n";
/// What is left where a release without wrapper comments had its cache boundary.
const BOUNDARY_GAP: &str = "\n\n\n";

/// What is known of a prompt before it is read.
#[derive(Debug, Clone, Default)]
pub struct Expectations {
    /// How the first block and the dynamic block should end: the last file's name and body.
    pub endings: [Option<String>; 2],
    /// The files are known to be the ones that the prompt was made from.
    pub is_fresh: bool,
    /// The Silent Replies section, if there is one, comes straight after the files.
    pub silent_replies_follow: bool,
    pub has_cache_boundary: bool,
}

pub struct Split<'a> {
    pub frame: Frame,
    /// The headings and bodies of each block, each after a line feed.
    pub files: String,
    pub catalog: Option<&'a str>,
}

struct Block {
    title: usize,
    /// From the line feed before the first heading to the end of the last body.
    files: Range<usize>,
}

impl Split<'_> {
    /// The text to hold against the predicted one.
    pub fn catalog_and_files(&self) -> String {
        format!("{}{}", self.catalog.unwrap_or_default(), self.files)
    }
}

impl Expectations {
    pub fn of(predicted: &Inspection, is_fresh: bool) -> Self {
        let ending = |is_dynamic| {
            let last = predicted
                .injection
                .printed()
                .filter(|file| file.is_dynamic == is_dynamic)
                .last()?;
            let ending = format!("{}\n{}", last.name, last.body.as_ref()?.text());
            Some(ending.trim_end_matches('\n').to_owned())
        };
        let era = predicted.rules.era;
        // A release trims the last file exactly when its wrapper comments come next.
        let silent_replies_follow =
            predicted.mode == Mode::Full && !era.rewrites.contains(&Rewrite::LastTrim);
        Self {
            endings: [false, true].map(ending),
            is_fresh,
            silent_replies_follow,
            has_cache_boundary: era.has_cache_boundary(),
        }
    }
}

fn find_from(text: &str, from: usize, needle: &str) -> Option<usize> {
    Some(from + text[from..].find(needle)?)
}

fn is_file_heading(line: &str) -> bool {
    line.starts_with("## ")
        && line
            .rsplit(['/', '\\', ' '])
            .next()
            .is_some_and(|name| BOOTSTRAP_NAMES.contains(&name))
}

/// The first line `title` whose next heading is a file's, and the line feed before that heading.
fn block_start(prompt: &str, mut from: usize, title: &str) -> Option<(usize, usize)> {
    loop {
        let at = find_from(prompt, from, title)?;
        let heading = find_from(prompt, at + 1, "\n#")?;
        if is_file_heading(prompt[heading + 1..].lines().next()?) {
            return Some((at, heading));
        }
        from = heading;
    }
}

/// Where the last file's known text ends, if a line ends there.
fn known_end(prompt: &str, from: usize, ending: Option<&String>) -> Option<usize> {
    let ending = format!("{}\n", ending?);
    Some(find_from(prompt, from, &ending)? + ending.len() - 1)
}

fn first_block_end(prompt: &str, from: usize, expected: &Expectations) -> Option<usize> {
    let wrapper = format!("\n{STABLE_END}\n");
    let last = |needle: &str| prompt.rfind(needle).filter(|at| *at >= from);
    let is_followed_rightly = |end: &usize| {
        let after = &prompt[*end..];
        let next = after
            .trim_start_matches('\n')
            .lines()
            .next()
            .unwrap_or_default();
        !is_file_heading(next)
            && (expected.is_fresh
                || after.starts_with(BOUNDARY_GAP)
                || [last(&wrapper), last(SILENT_REPLIES), last(RUNTIME)].contains(&Some(*end)))
    };
    let last_if = |holds: bool, needle: &str| if holds { last(needle) } else { None };
    let silent = last_if(expected.silent_replies_follow, SILENT_REPLIES);
    let wrapped = last_if(prompt.starts_with("<!--"), &wrapper);
    let gap = if expected.has_cache_boundary {
        find_from(prompt, from, BOUNDARY_GAP)
    } else {
        None
    };
    let known = known_end(prompt, from, expected.endings[0].as_ref()).filter(is_followed_rightly);
    known
        .or(wrapped.into_iter().chain(silent).min())
        .or(gap)
        .or(last(RUNTIME))
}

fn dynamic_block(prompt: &str, from: usize, expected: &Expectations) -> Option<Block> {
    let (title, start) = block_start(prompt, from, "\n# Dynamic Project Context\n")?;
    // Nothing marks this block's end, so without its text all is taken up to the next heading of
    // OpenClaw's.
    let followers = [
        "\n## Group Chat Context\n",
        "\n## Subagent Context\n",
        "\n## Reactions\n",
        "\n## Heartbeats\n",
        RUNTIME,
    ];
    let follower = || {
        followers
            .iter()
            .filter_map(|heading| prompt.rfind(heading))
            .filter(|at| *at > start)
            .min()
    };
    let end = known_end(prompt, start, expected.endings[1].as_ref()).or_else(follower)?;
    Some(Block {
        title,
        files: start..end,
    })
}

pub fn split<'a>(prompt: &'a str, expected: &Expectations) -> Result<Split<'a>, PromptFault> {
    const TITLE: &str = "\n# Project Context\n";
    let runtime = prompt.rfind(RUNTIME).ok_or(PromptFault::NoRuntimeSection)?;
    let before_files = block_start(prompt, 0, TITLE).map_or(prompt.len(), |(title, _)| title);
    let catalog = prompt[..before_files]
        .find(&format!("\n{CATALOG_START}\n"))
        .and_then(|start| {
            let heading = prompt[..start].rfind("\n## Skills")?;
            let end = find_from(prompt, start, CATALOG_END)? + CATALOG_END.len();
            Some((heading, start, end))
        });
    let after_skills = catalog.map_or(0, |(.., end)| end);
    let first = match block_start(prompt, after_skills, TITLE) {
        Some((title, start)) => Block {
            title,
            files: start
                ..first_block_end(prompt, start, expected).ok_or(PromptFault::EndOfFilesUnknown)?,
        },
        None => {
            let wrapper = prompt.rfind(&format!("\n{STABLE_END}"));
            let followers = wrapper.into_iter().chain(prompt.rfind(SILENT_REPLIES));
            let at = followers.min().unwrap_or(runtime).max(after_skills);
            Block {
                title: at,
                files: at..at,
            }
        }
    };
    let dynamic = dynamic_block(prompt, first.files.end, expected);

    let mut frame = Frame::default();
    let (skills_at, resumes) = match catalog {
        Some((heading, start, end)) => {
            frame.skill_intros.push(SkillIntro {
                form: None,
                text: prompt[heading + 1..start].to_owned(),
            });
            (heading, end)
        }
        None => prompt[..first.title]
            .find("\n## Workspace\n")
            .map_or((first.title, first.title), |at| (at, at)),
    };
    add_text(&mut frame, &format!("\n{}", &prompt[..skills_at]), None);
    add_line(&mut frame, FramePart::Skills, None);
    let mut done = resumes;
    let mut files = String::new();
    for (block, part, condition) in [
        (Some(first), FramePart::Files, Condition::AnyFile),
        (dynamic, FramePart::DynamicFiles, Condition::AnyDynamicFile),
    ] {
        let Some(block) = block else { continue };
        add_text(&mut frame, &prompt[done..block.title], None);
        let opening = &prompt[block.title..block.files.start];
        add_text(&mut frame, opening, Some(condition));
        add_line(&mut frame, part, None);
        done = block.files.end;
        files += &prompt[block.files];
    }
    add_text(&mut frame, &prompt[done..], None);
    Ok(Split {
        frame,
        files,
        catalog: catalog.map(|(_, start, end)| &prompt[start + 1..end]),
    })
}

/// Adds lines that each come after a line feed.
fn add_text(frame: &mut Frame, text: &str, condition: Option<Condition>) {
    for line in text.split('\n').skip(1) {
        let is_detail = condition.is_some()
            && line.starts_with("- ")
            && (line.contains(" raw -> ") || line.starts_with("- +"));
        let part = if is_detail {
            FramePart::CutDetails
        } else {
            FramePart::Text(line.to_owned())
        };
        if !is_detail || frame.lines.last().is_none_or(|last| last.part != part) {
            add_line(frame, part, condition.clone());
        }
    }
}

fn add_line(frame: &mut Frame, part: FramePart, condition: Option<Condition>) {
    let when = Vec::from_iter(condition);
    frame.lines.push(FrameLine { part, when });
}
