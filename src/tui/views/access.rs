//! The Access view: the advice in the prompt, set apart from the three mechanisms that enforce.

use super::TabView;
use crate::engine::access::{Tool, ToolStatus, judge};
use crate::engine::prompt::{Secrets, Section, TextSource};
use crate::model::{SectionId, Topic};
use crate::present::facts::{FACT_NAME_WIDTH, Fact, exec_facts, sandbox_facts};
use crate::present::text::can;
use crate::present::wording::{Label, Message, Say, TabName, label, msg};
use crate::present::{Styled, Tone, Toned};
use crate::tui::action::Question;
use crate::tui::rows::add_facts;
use crate::tui::rows::what_is_known;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

#[derive(Default)]
pub struct AccessView {
    /// The command that it is asked about.
    command: Option<String>,
}

impl TabView for AccessView {
    fn name(&self) -> TabName {
        TabName::Access
    }

    fn hints(&self) -> &'static [Label] {
        &[label!("hint-fold"), label!("hint-try-a-command")]
    }

    fn answer(&mut self, question: Question, text: &str) -> Option<usize> {
        if question != Question::Command || text.trim().is_empty() {
            return None;
        }
        self.command = Some(text.to_owned());
        Some(0)
    }

    fn forget_answer(&mut self) {
        self.command = None;
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let inspection = &scene.inspection;
        let mut tree = Tree::default();
        if let Some(command) = &self.command {
            add_verdict(&mut tree, scene, command, columns);
        }
        for caveat in inspection.caveats_on(&[Topic::Tools, Topic::Commands]) {
            tree.prose(None, Tone::Accent, &caveat.say(scene.language));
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
        let safety = tree.head(
            None,
            "safety",
            title,
            scene.styled(Tone::Warn, msg!("access-advisory")),
        );
        let sections = &inspection.prompt().sections;
        let text = inspection.text_of(Secrets::Masked, |section| {
            sections[section].id == SectionId::Safety
        });
        let is_unseen = |section: &Section| {
            section.id == SectionId::Safety && section.source == TextSource::Unrecorded
        };
        match sections.iter().position(is_unseen) {
            Some(section) => tree.prose(
                Some(safety),
                Tone::Dim,
                &scene.say(what_is_known(inspection, section)),
            ),
            None => tree.prose(Some(safety), Tone::Plain, &text),
        }

        let session_key = inspection.setup().key_for(inspection.session);
        let tools = tree.open_head(
            None,
            "tools",
            heading(msg!("access-tool-policy"), session_key.to_string()),
            enforced(),
        );
        for status in [
            ToolStatus::Denied,
            ToolStatus::Offered,
            ToolStatus::IfPresent,
            ToolStatus::Absent,
        ] {
            add_tools(&mut tree, tools, scene, status, columns);
        }

        let title = heading(
            msg!("access-exec-approvals"),
            scene.say(msg!("access-try-a-command")),
        );
        let exec = tree.open_head(None, "exec", title, enforced());
        add_facts(
            &mut tree,
            exec,
            exec_facts(inspection, scene.language),
            columns,
        );

        let sandbox = tree.open_head(
            None,
            "sandbox",
            heading(msg!("access-sandbox"), String::new()),
            enforced(),
        );
        add_facts(
            &mut tree,
            sandbox,
            sandbox_facts(inspection, scene.language),
            columns,
        );
        tree
    }
}

fn add_verdict(tree: &mut Tree, scene: &Scene, command: &str, columns: usize) {
    let typed = Styled::new(Tone::Dim, "$ ").and(Tone::Strong, command);
    let head = tree.open_head(
        None,
        "command",
        typed,
        scene.styled(Tone::Dim, msg!("access-esc-clears")),
    );
    let answer = judge(
        &scene.inspection.snapshot,
        scene.inspection.role(),
        command,
        scene.programs,
    );
    for line in can::answer(
        &answer,
        &answer.caveats,
        scene.typesetting(columns.saturating_sub(7)),
    ) {
        tree.line(Some(head), line);
    }
}

fn add_tools(tree: &mut Tree, parent: usize, scene: &Scene, status: ToolStatus, columns: usize) {
    let tools: Vec<&Tool> = scene
        .inspection
        .tools
        .tools
        .iter()
        .filter(|tool| tool.status() == status)
        .collect();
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
    let group = tree.head(Some(parent), format!("{status:?}"), left, Styled::default());

    let deferred = scene.say(msg!("access-value-deferred"));
    let fact = |tool: &Tool| {
        let value = if tool.deferred { &deferred } else { &label };
        Fact::new(tool.name.into(), value, tool.rule.say(scene.language))
    };
    add_facts(tree, group, tools.into_iter().map(fact).collect(), columns);
}
