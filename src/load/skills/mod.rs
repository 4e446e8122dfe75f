//! Finding skills: which folders are searched, how deep, and which skill of a name wins.

mod gates;
mod requirements;
mod roots;
mod skill_file;
mod walk;
#[cfg(any(test, fuzzing))]
pub use requirements::read_requirements;

use std::collections::HashMap;

pub use roots::skill_roots;

use super::inputs::Inputs;
use crate::host::Disk;
use crate::model::{Eligibility, RootKind, Skill, SkillRoot};
use crate::text::collate;
use gates::Gates;
use walk::walk;

/// Every SKILL.md found: the eligible ones first, in catalog order.
pub fn find_skills(inputs: &Inputs, roots: &[SkillRoot]) -> Vec<Skill> {
    let mut winners: Vec<Skill> = Vec::new();
    let mut others: Vec<Skill> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for skill in walk_all(inputs, roots) {
        if skill.eligibility != Eligibility::Eligible {
            others.push(skill);
        } else if let Some(place) = places.get(&skill.name) {
            // The winner takes the place of the first skill of its name.
            let loser = std::mem::replace(&mut winners[*place], skill);
            others.push(Skill {
                eligibility: Eligibility::Shadowed,
                ..loser
            });
        } else {
            places.insert(skill.name.clone(), winners.len());
            winners.push(skill);
        }
    }
    let gates = Gates::new(inputs.gateway, inputs.rules.skills);
    for skill in &mut winners {
        skill.eligibility = gates
            .first_closed(skill)
            .map_or(Eligibility::Eligible, Eligibility::Gated);
    }
    if inputs.rules.skills.sorted {
        winners.sort_by(|a, b| collate(&a.name, &b.name));
    }
    winners.sort_by_key(|skill| skill.eligibility != Eligibility::Eligible);
    winners.append(&mut others);
    winners
}

/// The package's skills take longer to read than all of the user's files, so they get a thread.
fn walk_all(inputs: &Inputs, roots: &[SkillRoot]) -> Vec<Skill> {
    let gateway = inputs.gateway;
    let rules = inputs.rules.skills;
    let walk_here = |root: &SkillRoot| {
        let files = match root.kind {
            RootKind::Workspace => inputs.folder.files,
            kind if kind.is_shipped() => &Disk,
            _ => inputs.disk,
        };
        walk(files, root, gateway, rules)
    };
    let Some(bundled) = roots.iter().position(|root| root.kind == RootKind::Bundled) else {
        return roots.iter().flat_map(walk_here).collect();
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .spawn_scoped(scope, || walk(&Disk, &roots[bundled], gateway, rules));
        let mut skills: Vec<Skill> = roots[..bundled].iter().flat_map(walk_here).collect();
        let stronger: Vec<Skill> = roots[bundled + 1..].iter().flat_map(walk_here).collect();
        let from_thread = thread.ok().and_then(|thread| thread.join().ok());
        skills.extend(from_thread.unwrap_or_else(|| walk_here(&roots[bundled])));
        skills.extend(stronger);
        skills
    })
}
