//! Searching one root for skills.

use std::collections::VecDeque;

use super::skill_file::{Candidate, SKILL_FILE, SkillOpener};
use crate::host::{FileKind, Files};
use crate::load::machine::GatewayConfig;
use crate::model::{Eligibility, RootKind, SearchLimit, Skill, SkillRoot};
use crate::rules::SkillRules;
use crate::text::collate;

const MAX_DEPTH: usize = 6;
/// Our own bound, which holds however high the config sets OpenClaw's.
const MAX_FOLDERS: usize = 20_000;

struct Walk<'a> {
    files: &'a dyn Files,
    root: &'a SkillRoot,
    opener: SkillOpener<'a>,
    max_skills: usize,
    found: Vec<Skill>,
}

/// The root's skills in the order that they load, so that the last of a name wins.
pub fn walk(
    files: &dyn Files,
    root: &SkillRoot,
    gateway: &GatewayConfig,
    rules: &SkillRules,
) -> Vec<Skill> {
    if !files.exists(&root.path) {
        return Vec::new();
    }
    let limits = gateway.config.at("skills.limits");
    let mut walk = Walk {
        files,
        root,
        opener: SkillOpener::new(files, root, gateway, rules),
        max_skills: limits.at("maxSkillsLoadedPerSource").count().unwrap_or(200),
        found: Vec::new(),
    };
    let top = Candidate {
        path: root.path.clone(),
        is_linked: false,
    };
    if rules.nested {
        walk.search_deep(
            top,
            limits.at("maxCandidatesPerRoot").count().unwrap_or(300),
        );
        walk.sort_and_limit();
    } else {
        walk.search_flat(top);
    }
    walk.found
}

impl Walk<'_> {
    fn search_flat(&mut self, top: Candidate) {
        let mut base = top;
        let mut children = self.children(&base);
        // OpenClaw takes a root with skills under `skills/` for a clone of a skills repository.
        let inner = Candidate {
            path: base.path.join("skills"),
            is_linked: true,
        };
        let inner_children = self.children(&inner);
        if inner_children
            .iter()
            .any(|child| self.has_skill_file(child))
        {
            self.note_all(&children, SearchLimit::InnerRoot);
            base = inner;
            children = inner_children;
        }
        if self.has_skill_file(&base) {
            return self.open_flat(&base);
        }
        let beyond = children.split_off(children.len().min(self.max_skills));
        for child in &children {
            self.open_flat(child);
        }
        self.note_all(&beyond, SearchLimit::FoldersPerRoot(self.max_skills));
    }

    /// The folder's skill. Where its SKILL.md is within bounds but no use, the plain folders below
    /// are tried.
    fn open_flat(&mut self, folder: &Candidate) {
        let Some(skill) = self.opener.open(folder) else {
            return self.note_all(&self.children(folder), SearchLimit::OneLevel);
        };
        if skill.eligibility != Eligibility::Eligible && self.opener.is_within_bounds(folder) {
            let mut below = self.children(folder);
            below.retain(|child| {
                self.files
                    .unwatched()
                    .probe(&child.path)
                    .is_ok_and(|found| found.kind == FileKind::Folder)
            });
            below.sort_by(|a, b| collate(&a.path.to_string_lossy(), &b.path.to_string_lossy()));
            self.found
                .extend(below.iter().filter_map(|child| self.opener.open(child)));
        } else if folder.path == self.root.path {
            self.note_all(&self.children(folder), SearchLimit::RootIsSkill);
        }
        self.found.push(skill);
    }

    fn search_deep(&mut self, top: Candidate, max_children: usize) {
        let is_shallow = matches!(self.root.kind, RootKind::Extra | RootKind::Plugin)
            && !top.path.ends_with("skills");
        // This folder is always searched, and to the full depth.
        let inner = top.path.join("skills");
        let own = if self.root.kind == RootKind::Workshop {
            None
        } else {
            self.opener.open(&top)
        };
        let mut queue = VecDeque::from([(top, if is_shallow { 2 } else { MAX_DEPTH })]);
        // A symlink loop is followed like any folder, until the depth or the count of listings runs
        // out.
        let max_listed = max_children.saturating_mul(MAX_DEPTH);
        let mut listed = 0;
        let mut opened = 0;
        while listed < max_listed
            && opened < MAX_FOLDERS
            && let Some((folder, depth_left)) = queue.pop_front()
        {
            let mut children = self.children(&folder);
            listed += usize::from(depth_left > 0);
            opened += children.len();
            if folder.path == self.root.path
                && let Some(own) = &own
            {
                let is_hidden = |child: &mut Candidate| {
                    own.eligibility == Eligibility::Eligible || child.path != inner
                };
                let hidden: Vec<_> = children.extract_if(.., is_hidden).collect();
                self.note_all(&hidden, SearchLimit::RootIsSkill);
            }
            let (most, limit) = match depth_left {
                0 => (0, SearchLimit::Depth),
                _ => (max_children, SearchLimit::FoldersPerFolder(max_children)),
            };
            let mut beyond = children.split_off(children.len().min(most));
            children.extend(beyond.extract_if(.., |child| child.path == inner));
            self.note_all(&beyond, limit);
            for child in children {
                match self.opener.open(&child) {
                    Some(skill) => self.found.push(skill),
                    None if self.opener.leaves_root(&child) => {}
                    None if child.path == inner => queue.push_back((child, MAX_DEPTH)),
                    None => queue.push_back((child, depth_left - 1)),
                }
            }
        }
        if let Some((unsearched, _)) = queue.iter().find(|(_, depth_left)| *depth_left > 0) {
            let stop = Eligibility::PassedOver(SearchLimit::Listings { opened });
            self.found.push(self.opener.unopened(unsearched, stop));
        }
        self.found.extend(own);
    }

    fn sort_and_limit(&mut self) {
        let with_folder = |skill: Skill| {
            let folder = skill.path.parent().unwrap_or(&skill.path);
            (folder.to_string_lossy().into_owned(), skill)
        };
        let mut keyed = Vec::from_iter(self.found.drain(..).map(with_folder));
        keyed.sort_by(|a, b| collate(&a.0, &b.0));
        self.found.extend(keyed.into_iter().map(|(_, skill)| skill));
        let eligible = self
            .found
            .iter_mut()
            .filter(|skill| skill.eligibility == Eligibility::Eligible);
        for skill in eligible.skip(self.max_skills) {
            skill.eligibility =
                Eligibility::PassedOver(SearchLimit::SkillsPerRoot(self.max_skills));
        }
    }

    fn children(&self, folder: &Candidate) -> Vec<Candidate> {
        let mut children = Vec::new();
        for entry in self.files.list(&folder.path, MAX_FOLDERS) {
            if entry.is_hidden() || entry.name == "node_modules" {
                continue;
            }
            let path = folder.path.join(&entry.name);
            let is_link = entry.kind == FileKind::Symlink;
            if entry.kind == FileKind::Folder
                || (is_link && self.files.leads_to(&path, FileKind::Folder))
            {
                children.push(Candidate {
                    path,
                    is_linked: folder.is_linked || is_link,
                });
            }
        }
        children
    }

    fn has_skill_file(&self, folder: &Candidate) -> bool {
        self.files.exists(&folder.path.join(SKILL_FILE))
    }

    /// Lists skills that OpenClaw never opens, so that their absence has a cause.
    fn note_all(&mut self, folders: &[Candidate], limit: SearchLimit) {
        for folder in folders {
            if self.has_skill_file(folder) {
                self.found
                    .push(self.opener.unopened(folder, Eligibility::PassedOver(limit)));
            }
        }
    }
}
