//! `diff` as text: a summary by file and heading, then the lines.

use super::explain::title;
use super::{Styled, Tone};
use crate::analysis::diff::{Diff, NameDiff};
use crate::text::{count, listing};

fn change([lost, gained]: [usize; 2]) -> Styled {
    let part = |tone, sign, lines: usize| {
        Styled::new(tone, if lines > 0 { format!("  {sign}{}", count(lines, "line")) } else { String::new() })
    };
    part(Tone::Bad, "-", lost).then(part(Tone::Good, "+", gained))
}

pub fn diff(diff: &Diff, [before, after]: [String; 2]) -> Vec<Styled> {
    if diff.is_empty() {
        return vec![Styled::new(Tone::Plain, format!("No difference between {before} and {after}."))];
    }
    let mut lines =
        vec![title(&format!("From {before} to {after}, the model loses (-) and gains (+):")), Styled::default()];
    for file in &diff.files {
        let headings = file.by_heading();
        let total = headings.values().fold([0, 0], |sum, counts| [sum[0] + counts[0], sum[1] + counts[1]]);
        let [was, is] = file.states.map(str::to_lowercase);
        let states = if was == is { format!("  {is}") } else { format!("  {was} → {is}") };
        lines.push(title(&file.name).and(Tone::Plain, states).then(change(total)));
        lines.extend(headings.iter().map(|(heading, counts)| {
            Styled::new(Tone::Plain, format!("  {heading}")).padded(40).then(change(*counts))
        }));
    }
    lines.extend(names("Skills", &diff.skills).into_iter().chain(names("Tools", &diff.tools)));
    for file in &diff.files {
        lines.extend([Styled::default(), title(&format!("--- {}", file.name))]);
        lines.extend(file.lines.iter().map(|line| {
            let (tone, sign) = if line.is_gained { (Tone::Good, "+") } else { (Tone::Bad, "-") };
            let number = line.line.map_or(String::new(), |number| number.to_string());
            Styled::new(tone, sign).and(Tone::Dim, format!("{number:>5} │ ")).and(Tone::Plain, &line.text)
        }));
    }
    lines
}

fn names(kind: &str, diff: &NameDiff) -> Vec<Styled> {
    let sides = [
        (Tone::Bad, "lost", &diff.lost),
        (Tone::Good, "gained", &diff.gained),
        (Tone::Warn, "described differently", &diff.changed),
    ];
    let line = |(tone, label, names): (Tone, &str, &Vec<String>)| {
        title(kind).and(tone, format!(" {label}: ")).and(Tone::Plain, listing(names, 60))
    };
    sides.into_iter().filter(|(.., names)| !names.is_empty()).map(line).collect()
}
