//! The findings view. Enter goes to the place.

use super::{file_key, skill_key};
use crate::present::{Styled, Tone};
use crate::tui::app::App;
use crate::tui::tree::{Link, Tree};

pub fn tree(app: &App) -> Tree {
    let (inspection, mut tree) = (&app.inspection, Tree::default());
    if inspection.findings().is_empty() {
        tree.line(
            None,
            Styled::new(Tone::Good, "No findings. ")
                .and(Tone::Plain, "Everything that is meant for the model reaches it."),
        );
    }
    for finding in inspection.findings() {
        let file = inspection.injection.files.iter().position(|file| file.path == finding.file);
        let in_file = file
            .map(|file| Link { key: file_key(&inspection.injection.files[file].relative), line: Some(finding.line) });
        let skill = inspection.skills.skills.iter().find(|skill| skill.path == finding.file);
        let left = Styled::new(finding.severity.tone(), format!("{:<9}", finding.severity))
            .and(Tone::Strong, format!("{}:{}", finding.path, finding.line));
        let twins = tree
            .nodes
            .iter()
            .filter(|node| node.depth == 0 && node.key.starts_with(&format!("{} {} ", finding.id, finding.path)))
            .count();
        let head = tree.head(
            None,
            format!("{} {} {twins}", finding.id, finding.path),
            left,
            Styled::new(Tone::Dim, finding.id()),
        );
        tree.nodes[head].starts_open = true;
        let subject = tree.about(head);
        subject.link = in_file.or(skill.map(|skill| Link { key: skill_key(&skill.path), line: None }));
        (subject.file, subject.editable) = (file, Some((finding.file.clone(), finding.line)));
        tree.prose(Some(head), Tone::Plain, &finding.message);
        tree.prose(Some(head), Tone::Accent, &format!("{}\n\n", finding.advice));
    }
    tree
}
