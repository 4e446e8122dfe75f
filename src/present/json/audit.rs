//! `audit --json` in its three forms, and `can --json`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::inspection::{access, other_text};
use super::routes::{ids_of, permit, session_answer};
use super::{each, joined, name_of, release, runtime};
use crate::analysis::Assessment;
use crate::analysis::audit::{
    AgentReach, AllAgents, Assertion, Audit, AuditRow, Cell, ChatTurn, Found, Match, MatchPlace,
    SessionReach,
};
use crate::engine::access::{Answer, Ruling, SegmentAnswer};
use crate::model::{ANY, Chat, Senders, Session};
use crate::present::wording::{Say, cell_label};

pub fn audit(audit: &Audit) -> Value {
    let main = audit.main();
    let session = |session: &Assessment| {
        json!({
            "session": session.session,
            "mode": session.mode,
            "chars": session.weight().prompt().chars,
            "access": access(session),
        })
    };
    let row = |row: &AuditRow| json!({"kind": name_of(row.kind), "name": row.name, "cells": each(&row.cells, cell)});
    json!({
        "release": release(main),
        "runtime": runtime(main),
        "subagent": session_answer(&audit.answer(Session::Subagent)),
        "group": session_answer(&audit.answer(Session::Group)),
        "cron": session_answer(&audit.answer(Session::Cron)),
        "may_spawn": each(main.snapshot.other_agents.iter().flat_map(|others| &others.permits), permit),
        "other_text": other_text(&main.snapshot),
        "sessions": each(&audit.sessions, session),
        "rows": each(&audit.rows, row),
    })
}

fn cell(cell: &Cell) -> Value {
    json!({
        "session": cell.session,
        "gets": name_of(cell.gets),
        "label": cell_label(cell).english(),
        "chars": cell.chars,
        "why": cell.english(),
        "reachable_by": cell.reachable_by(),
    })
}

pub fn matches(found: &Found, assertions: &[Assertion]) -> Value {
    let assertion = |assertion: &Assertion| json!({"session": assertion.session, "holds": assertion.holds(), "message": assertion.english()});
    json!({"matches": each(&found.matches, one_match), "not_in": each(assertions, assertion)})
}

fn one_match(found: &Match) -> Value {
    let (path, line) = match &found.place {
        MatchPlace::Text { origin, line } => (origin.english(), *line),
        MatchPlace::Section(_) | MatchPlace::Chat { .. } | MatchPlace::Journal { .. } => {
            (found.place.english(), 0)
        }
    };
    json!({
        "path": path,
        "line": line,
        "text": found.text,
        "reach": name_of(found.reach()),
        "cells": each(&found.cells, cell),
        "spawns": each(&found.spawns, |(spawn, its)| joined(json!({"spawn": spawn.to_string()}), cell(its))),
    })
}

pub fn all_agents(all: &AllAgents) -> Value {
    let session = |reach: &SessionReach| {
        json!({
            "session": reach.session,
            "commands": name_of(reach.commands),
            "sent_files_of": ids_of(&reach.is_sent),
            "opens_files_of": ids_of(&reach.can_open),
            "reads_chats_of": ids_of(&reach.reads_chats),
        })
    };
    let chat = |(chat, reach): (&Arc<Chat>, &SessionReach)| {
        let address = &chat.address;
        let given = |text: &String| (!text.is_empty()).then(|| text.clone());
        let own = json!({
            "kind": address.kind,
            "channel": given(&address.channel),
            "account": given(&address.account),
            "id": address.id,
            "topic": address.topic,
            "sender": address.sender,
            "name": address.english(),
            "session_key": chat.key.to_string(),
            "senders": match &chat.senders {
                Senders::Anyone => json!([ANY]),
                Senders::Paired => json!(["paired"]),
                Senders::Listed(ids) => json!(ids),
            },
        });
        joined(own, session(reach))
    };
    let agent = |agent: &AgentReach| {
        json!({
            "agent": agent.id,
            "default": agent.is_default,
            "chats": each(agent.chats.iter().flat_map(|row| row.chats.iter().map(|one| (one, &row.reach))), chat),
            "sessions": each(&agent.sessions, session),
        })
    };
    json!({
        "agents": each(&all.agents, agent),
        "not_loaded": each(&all.unloaded, |one| json!({"agent": one.agent, "error": one.error.english()})),
    })
}

pub fn ruling(answer: &Answer, by_chat: &[(&ChatTurn, Ruling)]) -> Value {
    let ruling = |ruling: &Ruling| json!({"verdict": name_of(ruling.verdict), "rule": ruling.rule.english()});
    let segment = |segment: &SegmentAnswer| {
        let program = segment.program.as_ref().map(|path| path.to_string_lossy());
        joined(
            json!({"text": segment.text, "program": program}),
            ruling(&segment.ruling),
        )
    };
    let in_chats = by_chat
        .iter()
        .flat_map(|(class, its)| class.chats.iter().map(move |chat| (chat, its)));
    let chats = each(in_chats, |(chat, its)| {
        joined(json!({"name": chat.address.english()}), ruling(its))
    });
    joined(
        ruling(&answer.ruling),
        json!({"segments": each(&answer.segments, segment), "chats": chats}),
    )
}
