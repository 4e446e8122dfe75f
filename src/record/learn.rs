//! Learning which lines of a frame come and go, from which probes they appear under.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::model::{Condition, Frame, FrameLine, FramePart};
use crate::rules::{MEMORY, SOUL, USER};

/// The frames are in the order of `Probe::ALL`: with everything, then without first run, then
/// without a cut. Only the first has the profile files.
pub fn learn(frames: &[Frame]) -> Frame {
    let [full, others @ ..] = frames else {
        return Frame::default();
    };
    let parts = |frame: &Frame| Vec::from_iter(frame.lines.iter().map(|line| line.part.clone()));
    let changes: Vec<Vec<DiffOp>> = others
        .iter()
        .map(|other| capture_diff_slices(Algorithm::Myers, &parts(full), &parts(other)))
        .collect();
    let is_in = |other: usize, line: usize| {
        changes[other]
            .iter()
            .any(|op| op.tag() == DiffTag::Equal && op.old_range().contains(&line))
    };
    let is_in_none = |line: usize| (0..others.len()).all(|other| !is_in(other, line));
    let lacking = [Condition::FirstRun, Condition::Truncated];

    let mut lines = Vec::new();
    for at in 0..=full.lines.len() {
        for ((other, ops), condition) in others.iter().zip(&changes).zip(&lacking) {
            // A line that differs in every run holds an id or a clock, and the first run's will do.
            let is_new = |op: &&DiffOp| {
                op.tag() != DiffTag::Equal
                    && op.old_range().start == at
                    && !op.old_range().any(is_in_none)
            };
            let added = ops
                .iter()
                .filter(is_new)
                .flat_map(|op| &other.lines[op.new_range()]);
            lines.extend(
                added.map(|line| also(line, Some(Condition::Not(Box::new(condition.clone()))))),
            );
        }
        let Some(line) = full.lines.get(at) else {
            break;
        };
        let condition = match &line.part {
            FramePart::Text(text) if is_in_none(at) => [SOUL, MEMORY, USER]
                .into_iter()
                .find(|name| text.contains(name))
                .map(|name| Condition::Printed(name.into())),
            FramePart::Text(_) | FramePart::CutDetails => (0..others.len())
                .find(|other| !is_in(*other, at))
                .map(|other| lacking[other].clone()),
            _ => None,
        };
        lines.push(also(line, condition));
    }
    Frame {
        lines,
        skill_intros: frames
            .iter()
            .flat_map(|frame| frame.skill_intros.clone())
            .collect(),
    }
}

fn also(line: &FrameLine, condition: Option<Condition>) -> FrameLine {
    FrameLine {
        part: line.part.clone(),
        when: line.when.iter().cloned().chain(condition).collect(),
    }
}
