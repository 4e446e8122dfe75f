//! Opening the SKILL.md in one folder of a root.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::requirements::read_requirements;
use crate::engine::skills::{read_front_matter, version_of};
use crate::host::{FileKind, Files, Stat};
use crate::load::machine::GatewayConfig;
use crate::model::{
    Eligibility, Requirements, RootKind, Skill, SkillFault, SkillRoot, Unread, join_as_written,
};
use crate::rules::SkillRules;
use crate::text::garbled_line;

pub const SKILL_FILE: &str = "SKILL.md";
/// Our own bound, which holds however high the config sets OpenClaw's.
const MAX_FILE_BYTES: usize = 16 << 20;
const DEFAULT_FILE_BYTES: usize = 256_000;

/// A folder at or below the root.
#[derive(Clone)]
pub struct Candidate {
    pub path: PathBuf,
    /// A symlink lies on the way to it.
    pub is_linked: bool,
}

pub struct SkillOpener<'a> {
    files: &'a dyn Files,
    root: &'a SkillRoot,
    real_root: OnceCell<PathBuf>,
    gateway: &'a GatewayConfig,
    rules: &'a SkillRules,
    max_bytes: u64,
    /// A skill's key matters only for looking it up in `skills.entries`.
    needs_keys: bool,
}

impl<'a> SkillOpener<'a> {
    pub fn new(
        files: &'a dyn Files,
        root: &'a SkillRoot,
        gateway: &'a GatewayConfig,
        rules: &'a SkillRules,
    ) -> Self {
        let config = &gateway.config;
        let max_bytes = config
            .at("skills.limits.maxSkillFileBytes")
            .count()
            .unwrap_or(DEFAULT_FILE_BYTES);
        Self {
            files,
            root,
            real_root: OnceCell::new(),
            gateway,
            rules,
            max_bytes: max_bytes.min(MAX_FILE_BYTES) as u64,
            needs_keys: rules.agent_roots && config.at("skills.entries").is_set(),
        }
    }

    pub fn open(&self, folder: &Candidate) -> Option<Skill> {
        let found = self.files.probe(&folder.path.join(SKILL_FILE));
        if matches!(found, Err(Unread::Absent)) {
            return self.misnamed(folder);
        }
        let mut skill = self.unopened(folder, Eligibility::Eligible);
        let bytes = found
            .map_err(SkillFault::Unread)
            .and_then(|found| self.read(folder, &skill.path, found));
        if let Err(fault) = bytes.and_then(|bytes| self.describe(&mut skill, &bytes)) {
            skill.eligibility = Eligibility::Invalid(fault);
        }
        if self.needs_keys && skill.requirements.key.is_none() {
            let origin = self
                .files
                .unwatched()
                .read_json(&folder.path.join(".openclaw/source-origin.json"));
            skill.requirements.key =
                origin.and_then(|origin| origin["slug"].as_str().map(str::to_owned));
        }
        Some(skill)
    }

    /// The skill as far as its folder tells.
    pub fn unopened(&self, folder: &Candidate, eligibility: Eligibility) -> Skill {
        let name = folder.path.file_name().unwrap_or_default();
        let shown = match (
            &self.root.shown_as,
            folder.path.strip_prefix(&self.root.path),
        ) {
            (Some(links), _) if self.root.kind == RootKind::Plugin => links.join(name),
            (Some(shown), Ok(rest)) => shown.join(rest),
            _ if self.shows_real_paths() => self.files.real(&folder.path),
            _ => folder.path.clone(),
        };
        Skill {
            name: name.to_string_lossy().into_owned(),
            is_named_by_folder: true,
            description: String::new(),
            path: folder.path.join(SKILL_FILE),
            location: join_as_written(&shown, SKILL_FILE),
            version: String::new(),
            garbled_line: None,
            root: self.root.kind,
            requirements: Requirements::default(),
            eligibility,
        }
    }

    /// Whether its SKILL.md is small enough, and really lies in the root.
    pub fn is_within_bounds(&self, folder: &Candidate) -> bool {
        let file = folder.path.join(SKILL_FILE);
        let is_small = self
            .files
            .follow(&file)
            .is_ok_and(|found| found.bytes <= self.max_bytes);
        is_small && self.files.real(&file).starts_with(self.real_root())
    }

    pub fn leaves_root(&self, folder: &Candidate) -> bool {
        if !folder.is_linked || self.shows_real_paths() {
            return false;
        }
        let target = self.files.real(&folder.path);
        let allowed = self.gateway.config.at("skills.load.allowSymlinkTargets");
        let is_under = |path: &PathBuf| target.starts_with(self.files.real(path));
        let is_allowed = self.rules.nested
            && self.root.kind != RootKind::Bundled
            && self.gateway.expand_all(&allowed).iter().any(is_under);
        !is_allowed && !target.starts_with(self.real_root())
    }

    fn real_root(&self) -> &Path {
        self.real_root
            .get_or_init(|| self.files.real(&self.root.path))
    }

    /// OpenClaw trusts the links in these two roots, and tells the model where they lead.
    fn shows_real_paths(&self) -> bool {
        self.rules.nested && matches!(self.root.kind, RootKind::Managed | RootKind::Personal)
    }

    fn misnamed(&self, folder: &Candidate) -> Option<Skill> {
        if folder.path == self.root.path {
            return None;
        }
        let mut paths = ["skill.md", "Skill.md", "SKILL.MD"]
            .iter()
            .map(|name| folder.path.join(name));
        let path = paths.find(|path| self.files.leads_to(path, FileKind::File))?;
        Some(Skill {
            path,
            ..self.unopened(folder, Eligibility::Invalid(SkillFault::Misnamed))
        })
    }

    fn read(
        &self,
        folder: &Candidate,
        path: &Path,
        mut found: Stat,
    ) -> Result<Vec<u8>, SkillFault> {
        if self.leaves_root(folder) {
            return Err(SkillFault::FolderLeavesRoot);
        }
        if found.kind == FileKind::Symlink {
            if !self.rules.nested {
                return Err(SkillFault::Symlink);
            }
            let target = self.files.real(path);
            if !target.starts_with(self.files.real(&folder.path)) {
                return Err(SkillFault::SymlinkLeavesFolder);
            }
            found = self
                .files
                .follow(path)
                .map_err(|_| SkillFault::DanglingSymlink)?;
        }
        // Package managers install by hard link, so the package's own skills are let through.
        if self.rules.nested && found.is_hard_linked && !self.root.kind.is_shipped() {
            return Err(SkillFault::HardLinked);
        }
        self.files
            .read_found(path, found, self.max_bytes)
            .map_err(SkillFault::Unread)
    }

    fn describe(&self, skill: &mut Skill, file: &[u8]) -> Result<(), SkillFault> {
        skill.garbled_line = garbled_line(file);
        let mut front = read_front_matter(file, self.rules)?;
        if self.rules.versions {
            skill.version = version_of(&String::from_utf8_lossy(file));
        }
        skill.requirements = read_requirements(&front, self.rules);
        skill.description = front.remove("description").unwrap_or_default();
        if let Some(name) = front.remove("name")
            && !name.is_empty()
        {
            skill.name = name;
            skill.is_named_by_folder = false;
        }
        Ok(())
    }
}
