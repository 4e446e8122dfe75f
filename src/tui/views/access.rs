//! The access view: the advice in the prompt, set apart from the three mechanisms that enforce.

use crate::engine::access::{Tool, ToolStatus};
use crate::engine::prompt::{Secrets, SectionId};
use crate::present::{Styled, Tone, access};
use crate::text::mask;
use crate::tui::app::App;
use crate::tui::tree::Tree;

const NAME_WIDTH: usize = 18;

pub fn tree(app: &App, columns: usize) -> Tree {
    let (inspection, snapshot, mut tree) = (&app.inspection, &app.inspection.snapshot, Tree::default());
    if let Some((command, answer)) = &app.command {
        let head = tree.head(
            None,
            "command",
            Styled::new(Tone::Dim, "$ ").and(Tone::Strong, mask(command)),
            Styled::new(Tone::Dim, "Esc clears"),
        );
        tree.nodes[head].starts_open = true;
        for line in answer.iter().flat_map(|answer| access::answer(answer, columns.saturating_sub(7))) {
            tree.line(Some(head), line);
        }
    }
    for caveat in snapshot.assumptions.iter().filter(|sentence| sentence.contains("approvals")) {
        tree.prose(None, Tone::Accent, caveat);
    }
    let heading =
        |name: &str, summary: String| Styled::new(Tone::Strong, name).padded(NAME_WIDTH + 2).and(Tone::Dim, summary);
    let enforced = || Styled::new(Tone::Good, "enforced");
    let safety = tree.head(
        None,
        "safety",
        heading("Safety text", "the model may ignore it".into()),
        Styled::new(Tone::Warn, "advisory"),
    );
    let sections = &inspection.assembled().sections;
    tree.prose(
        Some(safety),
        Tone::Plain,
        &inspection.text(Secrets::Masked, |section| sections[section].id == SectionId::Safety),
    );

    let tools =
        tree.head(None, "tools", heading("Tool policy", snapshot.key_for(inspection.session).to_string()), enforced());
    for (status, tone) in [
        (ToolStatus::Denied, Tone::Bad),
        (ToolStatus::Offered, Tone::Good),
        (ToolStatus::IfPresent, Tone::Plain),
        (ToolStatus::Absent, Tone::Dim),
    ] {
        let having: Vec<&Tool> = inspection.tools.tools.iter().filter(|tool| tool.status == status).collect();
        let names = having.iter().map(|tool| tool.name).collect::<Vec<_>>().join(" ");
        let left = Styled::new(tone, format!("{:>2} {}", having.len(), status.label()))
            .padded(NAME_WIDTH)
            .and(Tone::Dim, names);
        let group = tree.head(Some(tools), status.label(), left, Styled::default());
        let fact = |tool: &&Tool| {
            access::Fact::new(tool.name, if tool.deferred { "deferred" } else { status.label() }, &tool.rule)
        };
        tree.facts(group, having.iter().map(fact).collect(), columns);
    }
    let exec = tree.head(None, "exec", heading("Exec approvals", "press c to try a command".into()), enforced());
    tree.facts(exec, access::exec_facts(inspection), columns);
    let sandbox = tree.head(None, "sandbox", heading("Sandbox", String::new()), enforced());
    tree.facts(sandbox, access::sandbox_facts(inspection), columns);
    [tools, exec, sandbox].into_iter().for_each(|node| tree.nodes[node].starts_open = true);
    tree
}
