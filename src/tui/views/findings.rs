//! The Findings view. Enter goes to the place.

use crate::text::flush_left;
use std::collections::HashMap;

use super::TabView;
use crate::present::wording::{Count, Label, TabName, label, msg};
use crate::present::{
    LEAST_IN_GROUP, MOST_SHOWN_OF_GROUP, Styled, Tone, Toned, WordedFinding, alike,
};
use crate::tui::action::{Action, Motion};
use crate::tui::pane::Pane;
use crate::tui::rows::{file_link, skill_key};
use crate::tui::scene::Scene;
use crate::tui::tree::{Link, ROW_MARGIN, Tree};

const LABEL_WIDTH: usize = 9;

pub struct FindingsView;

impl TabView for FindingsView {
    fn name(&self) -> TabName {
        TabName::Findings
    }

    fn has_anything(&self, scene: &Scene) -> bool {
        !scene.inspection.findings().is_empty()
    }

    fn hints(&self) -> &'static [Label] {
        &[label!("hint-go-there"), label!("hint-edit")]
    }

    fn badge(&self, scene: &Scene) -> Styled {
        match scene.inspection.findings() {
            [] => Styled::default(),
            all @ [worst, ..] => {
                Styled::new(worst.problem.severity().tone(), format!("{} ", all.len()))
            }
        }
    }

    fn interpret(&self, action: Action, pane: &Pane) -> Action {
        match action {
            Action::Move(Motion::Rows(step)) => Action::MoveByHeads(step),
            // A line of a config has no place in the prompt.
            Action::Choose if pane.selected_link().is_none() => Action::Edit,
            other => other,
        }
    }

    fn tree(&self, scene: &Scene, columns: usize) -> Tree {
        let mut tree = Tree::new(scene.language);
        if scene.findings().is_empty() {
            let verdict = scene
                .styled(Tone::Good, msg!("pane-no-findings"))
                .and(Tone::Good, " ");
            let reason = scene.styled(Tone::Plain, msg!("pane-all-reaches-model"));
            tree.line(None, verdict.then(reason));
        }
        // A key holds no line number, so that a fold outlives an edit above it.
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        let kind =
            |finding: &&WordedFinding| (finding.id, finding.severity, finding.advice.clone());
        for group in alike(scene.findings(), kind) {
            let mut parent = None;
            for (index, finding) in group.iter().enumerate() {
                let kind = format!("{} {}", finding.id, finding.path);
                if index == MOST_SHOWN_OF_GROUP {
                    let more = msg!("check-more-alike", findings = Count(group.len() - index));
                    let title = scene.styled(Tone::Dim, more);
                    parent = Some(tree.label(None, format!("more {kind}"), title));
                }
                let earlier = namesakes.entry(kind.clone()).or_default();
                *earlier += 1;
                let key = format!("{kind} {earlier}");
                let head = add(&mut tree, scene, parent, finding, key, columns);
                tree.nodes[head].starts_open = index == 0 || group.len() < LEAST_IN_GROUP;
            }
        }
        tree
    }
}

fn add(
    tree: &mut Tree,
    scene: &Scene,
    parent: Option<usize>,
    finding: &WordedFinding,
    key: String,
    columns: usize,
) -> usize {
    let files = &scene.inspection.injection.files;
    let skills = &scene.inspection.skills.skills;
    let file = files.iter().position(|file| file.path == finding.file);
    let link = match file {
        Some(index) => Some(file_link(&files[index].relative, finding.line)),
        None if skills.iter().any(|skill| skill.path == finding.file) => {
            Some(Link::to(skill_key(&finding.file)))
        }
        None => None,
    };

    let severity = Styled::new(
        finding.severity.tone(),
        flush_left(&scene.say(finding.severity), LABEL_WIDTH),
    );
    let left = severity.and(Tone::Strong, finding.place());
    let note = Styled::new(Tone::Dim, finding.id.to_string());
    let head = tree.head(parent, key, left, note);
    let subject = tree.about(head);
    subject.link = link;
    subject.file = file;
    subject.editable = Some((finding.file.clone(), finding.line));
    let fix = scene.say(msg!("card-label-fix"));
    let rows = finding
        .rows
        .iter()
        .map(|(label, text)| (label, Tone::Plain, text));
    for (label, tone, text) in rows.chain([(&fix, Tone::Accent, &finding.advice)]) {
        let label = Styled::new(Tone::Dim, flush_left(label, LABEL_WIDTH));
        let room = columns.saturating_sub(ROW_MARGIN + 2);
        tree.lines(head, Styled::hanging_in_pane(label, tone, text, room));
    }
    tree.line(head, Styled::default());
    head
}
