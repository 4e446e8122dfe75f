//! `explain`: what becomes of the workspace, or of one file, phrase, tool or skill, and why.

use std::path::Path;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::audit::{Audit, ChatTurn, RowKind, cell_in, is_sent_to, turns_by_chat};
use crate::analysis::lookup::Lookup;
use crate::analysis::{Assessment, Subject, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::cli::operand::{assess_around, find_file, not_a_bootstrap_file};
use crate::load::{markdown_holding, search_chats, with_last_turn_of};
use crate::model::{Result, UsageError};
use crate::present::text::explain::explain;
use crate::present::text::lookup;
use crate::present::wording::label;
use crate::text::Phrase;

const MOST_REPORTS: usize = 50;

pub const COMMAND: Command = Command::of::<Arguments>(
    "explain",
    Job::Fix,
    label!("overview-explain"),
    label!("help-explain-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-thing"))]
    thing: Vec<String>,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let thing = self.thing.join(" ");
        let mut name = (!self.thing.is_empty()).then(|| Path::new(&thing));
        let assessment = assess_around(context, &mut name)?;
        let file = name.and_then(|name| find_file(context, &assessment, name));
        let is_file_name = !thing.contains(' ') && thing.to_lowercase().ends_with(".md");
        if name.is_some() && file.is_none() && !is_file_name {
            return other_thing(&thing, &assessment, context);
        }
        let wanted = file.as_deref().unwrap_or(&thing);
        let classes = turns_by_chat(&assessment.snapshot, &assessment.view);
        let (sent, unsent): (Vec<_>, Vec<_>) = classes.iter().partition(|class| {
            let file = class.turn.injection.file(wanted);
            file.is_some_and(|file| file.reaches_model())
        });
        let is_split = name.is_some() && !sent.is_empty() && !unsent.is_empty();
        let assessment = if is_split {
            &unsent[0].turn
        } else {
            &assessment
        };
        let listed = |_| {
            let file = assessment.injection.file(wanted);
            file.ok_or_else(|| not_a_bootstrap_file(assessment, wanted))
        };
        let tokens = context.tokens(assessment);
        let named = name.map(listed).transpose()?;
        let lines = context.sheet(|out| {
            if is_split {
                lookup::split_by_chat(out, wanted, &sent, &unsent);
            }
            explain(out, assessment, named, tokens.as_ref());
            if !is_split {
                let most = if name.is_some() { usize::MAX } else { 1 };
                lookup::which_chats(out, classes.iter().take(most));
            }
        });
        let mut caveats = assessment.caveats_for(Subject::Findings);
        caveats.extend(assessment.refused_config());
        Ok(Answer::new(Body::Paragraphs(lines), caveats))
    }
}

fn other_thing(thing: &str, assessment: &Assessment, context: &Context) -> Result<Answer> {
    let audit = Audit::of(&assessment.snapshot, &assessment.view);
    let classes = with_last_turns(turns_by_chat(&assessment.snapshot, &assessment.view));
    let Some(row) = audit.row_named(thing) else {
        return phrase(thing, &audit, assessment, &classes, context);
    };
    let subject = match row.kind {
        RowKind::Tool => Subject::Tools,
        _ if row.reaches(assessment.session.with_own_key()) => Subject::Findings,
        _ => Subject::Skills,
    };
    let cells = classes.iter().map(|class| cell_in(&class.turn, row));
    let cells = Vec::from_iter(classes.iter().zip(cells));
    let lines = context.sheet(|out| lookup::tool_or_skill(out, row, &cells));
    let caveats = assessment.caveats_for(subject);
    Ok(Answer::new(Body::Paragraphs(lines), caveats))
}

/// Where the real chats differ, the answer goes on about the first that lacks it.
fn phrase(
    typed: &str,
    audit: &Audit,
    usual: &Assessment,
    classes: &[ChatTurn],
    context: &Context,
) -> Result<Answer> {
    let sought = Phrase::of(typed)
        .ok_or(UsageError::NoPhrase)?
        .as_whole_words();
    let (sent, unsent): (Vec<_>, Vec<_>) = classes
        .iter()
        .partition(|class| classes.len() == 1 || is_sent_to(&class.turn, &sought));
    let lacking = unsent
        .first()
        .filter(|_| !sent.is_empty())
        .map(|class| &class.turn);
    // Where none has it, the chat with the most files comes nearest, so its reason is the one to mend.
    let files = |class: &ChatTurn| class.turn.sent_files().count();
    let nearest = classes.iter().max_by_key(|class| files(class));
    let nearest = nearest.filter(|class| sent.is_empty() && files(class) > files(&classes[0]));
    let other = lacking.or(nearest.map(|class| &class.turn));
    let its_audit = other.map(|turn| Audit::of(&turn.snapshot, &turn.view));
    let assessment = other.unwrap_or(usual);
    let answer = look_up(typed, its_audit.as_ref().unwrap_or(audit), assessment)?;
    let lines = context.sheet(|out| {
        if lacking.is_some() {
            lookup::split_by_chat(out, typed, &sent, &unsent);
        }
        lookup::phrase(out, typed, &answer, assessment);
        match other {
            Some(_) => lookup::which_chats(out, nearest),
            None => lookup::which_chats(out, classes),
        }
    });
    Ok(Answer::new(Body::Paragraphs(lines), answer.exact.caveats))
}

/// Each chat that has a report of its last turn stands by itself, if there are few enough to read them all.
fn with_last_turns(classes: Vec<ChatTurn>) -> Vec<ChatTurn> {
    if classes.iter().map(|class| class.chats.len()).sum::<usize>() > MOST_REPORTS {
        return classes;
    }
    let mut all = Vec::new();
    for ChatTurn { chats, turn } in classes {
        let is_settled = chats.is_empty() || turn.setup().asked_key(turn.session).is_some();
        let mut rest = Vec::new();
        for chat in chats {
            match with_last_turn_of(&chat, &turn.snapshot).filter(|_| !is_settled) {
                Some(own) => all.push(ChatTurn {
                    turn: assess(&own, &turn.view),
                    chats: vec![chat],
                }),
                None => rest.push(chat),
            }
        }
        all.extend((is_settled || !rest.is_empty()).then_some(ChatTurn { chats: rest, turn }));
    }
    all
}

pub fn look_up(typed: &str, audit: &Audit, assessment: &Assessment) -> Result<Lookup> {
    let phrase = &Phrase::of(typed).ok_or(UsageError::NoPhrase)?;
    let markdown = markdown_holding(phrase, &assessment.snapshot)?;
    let chats = search_chats(assessment.setup(), phrase);
    Ok(Lookup::of(phrase, audit, assessment, &markdown, &chats))
}
