//! The part of the Audit view that is about one session: the advice in the prompt, set apart from the three mechanisms that enforce.

use crate::engine::access::{Tool, ToolStatus, judge};
use crate::engine::prompt::{Secrets, Section, TextSource};
use crate::model::{SectionId, Topic};
use crate::present::facts::{FACT_NAME_WIDTH, Fact, exec_facts, sandbox_facts};
use crate::present::text::can;
use crate::present::wording::{Message, msg};
use crate::present::{Styled, Tone, Toned};
use crate::tui::rows::{add_facts, what_is_known};
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub fn add_access(tree: &mut Tree, scene: &Scene, columns: usize) {
    let inspection = &scene.inspection;
    for caveat in inspection.caveats_on(&[Topic::Tools, Topic::Commands]) {
        tree.prose(None, Tone::Accent, caveat);
    }

    let heading = |name: Message, summary: String| {
        scene
            .styled(Tone::Strong, name)
            .padded(FACT_NAME_WIDTH + 2)
            .and(Tone::Dim, summary)
    };
    let enforced = || scene.styled(Tone::Good, msg!("access-enforced"));

    let title = heading(
        msg!("access-safety-text"),
        scene.say(msg!("access-may-be-ignored")),
    );
    let note = scene.styled(Tone::Warn, msg!("access-advisory"));
    let safety = tree.head(None, "safety", title, note);
    let sections = &inspection.prompt().sections;
    let text = inspection.text_of(Secrets::Masked, |section| {
        sections[section].id == SectionId::Safety
    });
    let is_unseen = |section: &Section| {
        section.id == SectionId::Safety && section.source == TextSource::Unrecorded
    };
    match sections.iter().position(is_unseen) {
        Some(section) => tree.prose(safety, Tone::Dim, what_is_known(inspection, section)),
        None => tree.prose(safety, Tone::Plain, &text),
    }

    let session_key = inspection.setup().key_for(inspection.session);
    let name = heading(msg!("access-tool-policy"), session_key.to_string());
    let tools = tree.head(None, "tools", name, enforced());
    for status in [
        ToolStatus::Denied,
        ToolStatus::Offered,
        ToolStatus::IfPresent,
        ToolStatus::Absent,
    ] {
        add_tools(tree, tools, scene, status, columns);
    }

    let title = heading(
        msg!("access-exec-approvals"),
        scene.say(msg!("access-try-a-command")),
    );
    let exec = tree.head(None, "exec", title, enforced());
    let facts = exec_facts(inspection, scene.language);
    add_facts(tree, exec, facts, columns);

    let name = heading(msg!("access-sandbox"), String::new());
    let sandbox = tree.head(None, "sandbox", name, enforced());
    let facts = sandbox_facts(inspection, scene.language);
    add_facts(tree, sandbox, facts, columns);
}

pub fn add_verdict(tree: &mut Tree, scene: &Scene, command: &str, columns: usize) {
    let typed = Styled::new(Tone::Dim, "$ ").and(Tone::Strong, command);
    let note = scene.styled(Tone::Dim, msg!("access-esc-clears"));
    let head = tree.head(None, "command", typed, note);
    tree.open(head);
    let inspection = &scene.inspection;
    let answer = judge(
        &inspection.snapshot,
        inspection.role(),
        command,
        scene.programs,
    );
    let setting = scene.typesetting(columns.saturating_sub(7));
    let lines = setting.sheet(|out| can::answer(out, &answer, &answer.caveats));
    tree.lines(head, lines);
}

fn add_tools(tree: &mut Tree, parent: usize, scene: &Scene, status: ToolStatus, columns: usize) {
    let all = &scene.inspection.tools.tools;
    let tools = Vec::from_iter(all.iter().filter(|tool| tool.status() == status));
    let names: Vec<&str> = tools.iter().map(|tool| tool.name).collect();
    let label = scene.say(status);
    let tone = if tools.is_empty() {
        Tone::Dim
    } else {
        status.tone()
    };
    let count = Styled::new(tone, format!("{:>2} {label}", tools.len()));
    let left = count
        .padded(FACT_NAME_WIDTH)
        .and(Tone::Dim, names.join(" "));
    let group = tree.label(parent, format!("{status:?}"), left);

    let deferred = scene.say(msg!("access-value-deferred"));
    let fact = |tool: &Tool| {
        let value = if tool.deferred { &deferred } else { &label };
        Fact::new(tool.name, value, &tool.rule, scene.language)
    };
    add_facts(tree, group, tools.into_iter().map(fact).collect(), columns);
}
