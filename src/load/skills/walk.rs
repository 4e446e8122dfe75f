//! Searching one root for skills.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use super::Root;
use crate::engine::skills::{Eligibility, RootKind, Skill, read_front_matter};
use crate::load::disk::{Disk, Unread, is_hard_linked, read_probed, real};
use crate::load::setup::Setup;
use crate::rules::SkillRules;
use crate::text::collate;

const SKILL_FILE: &str = "SKILL.md";
const MAX_DEPTH: usize = 6;
const REPLACED_BY_INNER: &str = "the folder `skills` inside this root replaces it";
const HIDDEN_BY_OWN: &str = "its root has a SKILL.md of its own";
/// Our own bounds, which hold however high the config sets OpenClaw's.
const MAX_FOLDERS: usize = 20_000;
const MAX_FILE_BYTES: usize = 16 << 20;

struct Walk<'a> {
    disk: &'a Disk,
    root: &'a Root,
    real_root: OnceCell<PathBuf>,
    setup: &'a Setup,
    rules: &'a SkillRules,
    max_bytes: u64,
    max_skills: usize,
    found: Vec<Skill>,
}

/// A folder below the root.
#[derive(Clone)]
struct Candidate {
    path: PathBuf,
    /// A symlink lies on the way to it.
    is_linked: bool,
}

/// The root's skills in the order that they load, so that the last of a name wins.
pub fn walk(disk: &Disk, root: &Root, setup: &Setup, rules: &SkillRules) -> Vec<Skill> {
    let unwatched = Disk::default();
    let disk = if root.kind.is_shipped() { &unwatched } else { disk };
    if !disk.exists(&root.path) {
        return Vec::new();
    }
    let limit = |key: &str, default| setup.config.at("skills.limits").at(key).count().unwrap_or(default);
    let max_bytes = limit("maxSkillFileBytes", 256_000).min(MAX_FILE_BYTES) as u64;
    let max_skills = limit("maxSkillsLoadedPerSource", 200);
    let mut walk =
        Walk { disk, root, real_root: OnceCell::new(), setup, rules, max_bytes, max_skills, found: Vec::new() };
    let top = Candidate { path: root.path.clone(), is_linked: false };
    match rules.nested {
        true => walk.search_deep(top, limit("maxCandidatesPerRoot", 300)),
        false => walk.search_flat(top),
    }
    walk.found
}

impl Walk<'_> {
    fn search_flat(&mut self, top: Candidate) {
        let inner_root = Candidate { path: top.path.join("skills"), is_linked: true };
        let inner = self.children(&inner_root);
        let has_inner = inner.iter().any(|child| child.path.join(SKILL_FILE).exists());
        let (base, outer) = (if has_inner { &inner_root } else { &top }, self.children(&top));
        if has_inner {
            self.note_all(&outer, REPLACED_BY_INNER);
        }
        if base.path.join(SKILL_FILE).exists() {
            return self.open_flat(base);
        }
        let mut children = if has_inner { inner } else { outer };
        let beyond = children.split_off(children.len().min(self.max_skills));
        children.iter().for_each(|child| self.open_flat(child));
        self.note_all(
            &beyond,
            &format!("only {} folders of a root are opened (skills.limits.maxSkillsLoadedPerSource)", self.max_skills),
        );
    }

    /// The folder's skill. Where its SKILL.md is within bounds but no use, the plain folders below are tried.
    fn open_flat(&mut self, folder: &Candidate) {
        let Some(skill) = self.skill_in(folder) else {
            return self.note_all(&self.children(folder), "this release looks only one folder deep");
        };
        let is_within_bounds = |file: &Path| {
            file.metadata().is_ok_and(|found| found.len() <= self.max_bytes)
                && real(file).starts_with(real(&self.root.path))
        };
        if skill.eligibility != Eligibility::Eligible && is_within_bounds(&folder.path.join(SKILL_FILE)) {
            let mut below = self.children(folder);
            below.retain(|child| !child.path.is_symlink());
            below.sort_by(|a, b| collate(&a.path.to_string_lossy(), &b.path.to_string_lossy()));
            let skills: Vec<Skill> = below.iter().filter_map(|child| self.skill_in(child)).collect();
            self.found.extend(skills);
        } else if folder.path == self.root.path {
            self.note_all(&self.children(folder), HIDDEN_BY_OWN);
        }
        self.found.push(skill);
    }

    fn search_deep(&mut self, top: Candidate, max_children: usize) {
        let is_shallow = matches!(self.root.kind, RootKind::Extra | RootKind::Plugin) && !top.path.ends_with("skills");
        let inner = top.path.join("skills");
        let (mut listed, mut opened) = (0, 0);
        let own = self.skill_in(&top).filter(|_| self.root.kind != RootKind::Workshop);
        let mut queue = VecDeque::from([(top, if is_shallow { 2 } else { MAX_DEPTH })]);
        // A symlink loop is followed like any folder, until the depth or the count of listings runs out.
        let max_listed = max_children.saturating_mul(MAX_DEPTH);
        while let Some((folder, depth_left)) = queue.pop_front_if(|_| listed < max_listed && opened < MAX_FOLDERS) {
            let mut children = self.children(&folder);
            listed += usize::from(depth_left > 0);
            opened += children.len();
            if let Some(own) = own.as_ref().filter(|_| folder.path == self.root.path) {
                let is_hidden = |child: &mut Candidate| own.eligibility == Eligibility::Eligible || child.path != inner;
                let hidden: Vec<_> = children.extract_if(.., is_hidden).collect();
                self.note_all(&hidden, HIDDEN_BY_OWN);
            }
            let mut beyond = children.split_off(if depth_left == 0 { 0 } else { children.len().min(max_children) });
            children.extend(beyond.extract_if(.., |child| child.path == inner));
            let cause = match depth_left {
                0 => "it lies deeper than this release looks".into(),
                _ => format!("only {max_children} folders of a folder are opened (skills.limits.maxCandidatesPerRoot)"),
            };
            self.note_all(&beyond, &cause);
            for child in children {
                match self.skill_in(&child) {
                    Some(skill) => self.found.push(skill),
                    None if self.leaves_root(&child) => {}
                    None if child.path == inner => queue.push_back((child, MAX_DEPTH)),
                    None => queue.push_back((child, depth_left - 1)),
                }
            }
        }
        if let Some((unsearched, _)) = queue.iter().find(|(_, depth_left)| *depth_left > 0) {
            let cause = format!(
                "the search stops after {opened} folders, before this one (skills.limits.maxCandidatesPerRoot)"
            );
            self.found.push(Skill { eligibility: Eligibility::PassedOver(cause), ..self.blank(unsearched) });
        }
        self.found.extend(own);
        let folder = |skill: &Skill| skill.path.parent().unwrap_or(&skill.path).to_string_lossy().into_owned();
        let mut keyed: Vec<_> = self.found.drain(..).map(|skill| (folder(&skill), skill)).collect();
        keyed.sort_by(|a, b| collate(&a.0, &b.0));
        self.found.extend(keyed.into_iter().map(|(_, skill)| skill));
        for skill in
            self.found.iter_mut().filter(|skill| skill.eligibility == Eligibility::Eligible).skip(self.max_skills)
        {
            let cause =
                format!("only {} skills of a root load (skills.limits.maxSkillsLoadedPerSource)", self.max_skills);
            skill.eligibility = Eligibility::PassedOver(cause);
        }
    }

    fn children(&self, folder: &Candidate) -> Vec<Candidate> {
        let entries = self.disk.list(&folder.path, MAX_FOLDERS).into_iter();
        entries
            .filter(|entry| !entry.name.as_encoded_bytes().starts_with(b".") && entry.name != "node_modules")
            .map(|entry| (folder.path.join(&entry.name), entry.kind))
            .filter(|(path, kind)| kind.is_dir() || (kind.is_symlink() && path.is_dir()))
            .map(|(path, kind)| Candidate { path, is_linked: folder.is_linked || kind.is_symlink() })
            .collect()
    }

    /// Lists skills that OpenClaw never opens, so that their absence has a cause.
    fn note_all(&mut self, folders: &[Candidate], cause: &str) {
        for folder in folders.iter().filter(|folder| self.disk.exists(&folder.path.join(SKILL_FILE))) {
            self.found.push(Skill { eligibility: Eligibility::PassedOver(cause.to_owned()), ..self.blank(folder) });
        }
    }

    fn shows_real_paths(&self) -> bool {
        self.rules.nested && matches!(self.root.kind, RootKind::Managed | RootKind::Personal)
    }

    fn leaves_root(&self, folder: &Candidate) -> bool {
        if !folder.is_linked || self.shows_real_paths() {
            return false;
        }
        let target = real(&folder.path);
        let allowed = self.setup.config.at("skills.load.allowSymlinkTargets").texts();
        let is_under =
            |path: &&str| target.starts_with(real(&self.setup.environment.expand(path, &self.setup.places.home)));
        let is_allowed = self.rules.nested && self.root.kind != RootKind::Bundled && allowed.iter().any(is_under);
        !is_allowed && !target.starts_with(self.real_root.get_or_init(|| real(&self.root.path)))
    }

    fn blank(&self, folder: &Candidate) -> Skill {
        let name = folder.path.file_name().unwrap_or_default();
        let shown = match (&self.root.shown_as, folder.path.strip_prefix(&self.root.path)) {
            (Some(links), _) if self.root.kind == RootKind::Plugin => links.join(name),
            (Some(shown), Ok(rest)) => shown.join(rest),
            _ if self.shows_real_paths() => real(&folder.path),
            _ => folder.path.clone(),
        };
        Skill::new(
            name.to_string_lossy().into_owned(),
            folder.path.join(SKILL_FILE),
            shown.join(SKILL_FILE),
            self.root.kind,
        )
    }

    fn skill_in(&self, folder: &Candidate) -> Option<Skill> {
        let found = self.disk.probe(&folder.path.join(SKILL_FILE));
        if matches!(found, Err(Unread::Absent)) {
            let misnamed = ["skill.md", "Skill.md", "SKILL.MD"]
                .iter()
                .map(|name| folder.path.join(name))
                .find(|path| path.is_file());
            let eligibility =
                Eligibility::Invalid { cause: format!("the file must be named exactly {SKILL_FILE}"), line: 1 };
            return misnamed.filter(|_| folder.path != self.root.path).map(|path| Skill {
                path,
                eligibility,
                ..self.blank(folder)
            });
        }
        let mut skill = self.blank(folder);
        let bytes = found.map_err(|cause| cause.to_string()).and_then(|found| self.read(folder, &skill.path, found));
        match bytes.map_err(|cause| (cause, 1)).and_then(|bytes| Ok((read_front_matter(&bytes, self.rules)?, bytes))) {
            Ok((front, bytes)) => skill.describe(front, &bytes, self.rules),
            Err((cause, line)) => skill.eligibility = Eligibility::Invalid { cause, line },
        }
        // The key matters only for looking up `skills.entries` and `skills.allowBundled`.
        if self.rules.agent_roots && skill.requirements.key.is_none() && self.setup.config.at("skills.entries").is_set()
        {
            let origin = Disk::default().read_json(&folder.path.join(".openclaw/source-origin.json"));
            skill.requirements.key = origin.and_then(|origin| origin["slug"].as_str().map(str::to_owned));
        }
        Some(skill)
    }

    fn read(&self, folder: &Candidate, path: &Path, found: Metadata) -> Result<Vec<u8>, String> {
        if self.leaves_root(folder) {
            return Err("its folder is a symlink that leaves the skills root".into());
        } else if found.is_symlink() && !self.rules.nested {
            return Err("it is a symlink".into());
        } else if found.is_symlink() && !real(path).starts_with(real(&folder.path)) {
            return Err("it is a symlink that leaves the skill's folder".into());
        }
        let found = if found.is_symlink() { path.metadata().map_err(|_| "it is a symlink to nothing")? } else { found };
        if self.rules.nested && is_hard_linked(&found) && !self.root.kind.is_shipped() {
            return Err("it has several hard links".into());
        }
        read_probed(path, &found, self.max_bytes).map_err(|cause| cause.to_string())
    }
}
