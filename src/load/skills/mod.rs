//! Finding skills: which folders are searched, how deep, and which skill of a name wins.

mod roots;
mod walk;

use std::collections::HashMap;

pub use roots::{Root, roots};

use super::disk::Disk;
use super::programs::Programs;
use super::setup::Setup;
use crate::engine::skills::{Eligibility, RootKind, Skill, Surroundings, closed_gate};
use crate::rules::Rules;
use crate::text::collate;

/// Every SKILL.md found: the eligible ones first, in catalog order.
pub fn find_skills(disk: &Disk, roots: &[Root], setup: &Setup, rules: &Rules) -> Vec<Skill> {
    let (mut winners, mut others): (Vec<Skill>, Vec<Skill>) = Default::default();
    let mut places: HashMap<String, usize> = HashMap::new();
    for skill in walk_all(disk, roots, setup, rules) {
        match places.get(&skill.name) {
            _ if skill.eligibility != Eligibility::Eligible => others.push(skill),
            // The winner takes the place of the first skill of its name.
            Some(place) => others
                .push(Skill { eligibility: Eligibility::Shadowed, ..std::mem::replace(&mut winners[*place], skill) }),
            None => {
                places.insert(skill.name.clone(), winners.len());
                winners.push(skill);
            }
        }
    }
    let programs = Programs::new(&setup.environment, rules.skills, Vec::new());
    let has_program = |name: &str| programs.find(name).is_some();
    let around = Surroundings { config: &setup.config, environment: &setup.environment, has_program: &has_program };
    for skill in &mut winners {
        skill.eligibility = closed_gate(skill, &around, rules.skills).map_or(Eligibility::Eligible, Eligibility::Gated);
    }
    if rules.skills.sorted {
        winners.sort_by(|a, b| collate(&a.name, &b.name));
    }
    winners.sort_by_key(|skill| skill.eligibility != Eligibility::Eligible);
    winners.append(&mut others);
    winners
}

/// The package's skills take longer to read than all of the user's files, so they get a thread. They are not watched.
fn walk_all(disk: &Disk, roots: &[Root], setup: &Setup, rules: &Rules) -> Vec<Skill> {
    let apart = roots.iter().position(|root| root.kind == RootKind::Bundled);
    let walk = |disk: &Disk, index: usize| walk::walk(disk, &roots[index], setup, rules.skills);
    std::thread::scope(|scope| {
        let thread = apart.and_then(|index| {
            std::thread::Builder::new().spawn_scoped(scope, move || walk(&Disk::default(), index)).ok()
        });
        let mut found: Vec<Vec<Skill>> =
            (0..roots.len()).map(|index| if Some(index) == apart { Vec::new() } else { walk(disk, index) }).collect();
        if let Some(index) = apart {
            found[index] = thread.and_then(|thread| thread.join().ok()).unwrap_or_else(|| walk(disk, index));
        }
        found.into_iter().flatten().collect()
    })
}
