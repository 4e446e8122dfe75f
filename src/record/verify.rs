//! Holding our prediction against a real turn on a copy of the real files.

use std::path::{Path, PathBuf};

use super::runner::Runner;
use super::scratch_home::{ScratchHome, with_real_paths};
use crate::analysis::real_prompt::difference::{Difference, differences, predicted_text};
use crate::analysis::real_prompt::split::{Expectations, split};
use crate::engine::Inspection;
use crate::host::{Disk, Files, Item};
use crate::load::PortableConfig;
use crate::model::{
    FirstRunState, RecordError, Result, RootKind, Snapshot, SourceFile, Symlink, Unread, View,
};
use crate::rules::{BOOTSTRAP, FirstRun};

pub struct Verification {
    pub files: usize,
    pub skills: usize,
    pub differences: Vec<Difference>,
}

/// The prediction is made afresh on the copy, since paths are in the prompt and spend budget.
pub fn verify(
    runner: &mut Runner,
    real: &Inspection,
    config: &PortableConfig,
) -> Result<Verification> {
    let snapshot = &real.snapshot;
    let copy = runner.scratch_home(real, config.for_real_files.clone())?;
    let is_retired = match snapshot.state.first_run {
        FirstRunState::Pending => false,
        FirstRunState::EndsNextTurn => true,
        FirstRunState::Complete => real.rules.era.first_run == FirstRun::UntilSetup,
    };
    let mut files: Vec<&SourceFile> = snapshot
        .files
        .root
        .iter()
        .filter(|file| file.listed && !(file.relative == BOOTSTRAP && is_retired))
        .collect();
    files.sort_by_key(|file| file.symlink.is_some());
    for file in files {
        copy_file(&copy, file)?;
    }
    copy_skills(&copy, snapshot)?;

    let limits = View {
        max_file_chars: Some(real.limits.file.value.0),
        max_total_chars: Some(real.limits.total.value.0),
        ..View::default()
    };
    let predicted = runner.predict(&copy, &limits.of(real.session))?;
    let request = runner.turn(&copy, &predicted, None)?;
    let seen = split(&request.prompt, &Expectations::of(&predicted, false))
        .or_else(|_| split(&request.prompt, &Expectations::of(&predicted, true)))
        .map_err(RecordError::NotAPrompt)?;

    let sides = [predicted_text(&predicted), seen.catalog_and_files()];
    let [ours, theirs] = sides.map(|text| with_real_paths(&text, &predicted, real));
    Ok(Verification {
        files: predicted.injection.printed().count(),
        skills: predicted.skills.listed().count(),
        differences: differences(&ours, &theirs, real),
    })
}

/// Makes something that OpenClaw will treat as it does the real file, with no link back to that.
fn copy_file(copy: &ScratchHome, file: &SourceFile) -> Result<()> {
    let holder: PathBuf = match &file.symlink {
        None => file.relative.as_str().into(),
        Some(Symlink::Inside { target }) => target.clone(),
        Some(Symlink::Outside | Symlink::Dangling) => {
            copy.home.join("elsewhere").join(&file.relative)
        }
    };
    let holder = copy.workspace().join(holder);
    if !Disk.exists(&holder) && file.symlink != Some(Symlink::Dangling) {
        let item = match &file.content {
            Ok(_) => Item::CopyOf(&file.path),
            Err(Unread::Directory | Unread::Special) => Item::Folder,
            Err(_) => Item::Hole(file.bytes),
        };
        copy.create(&holder, item)?;
    }
    if file.hard_linked {
        copy.create(
            copy.home.join("links").join(&file.relative),
            Item::HardLink(&holder),
        )?;
    }
    if file.symlink.is_some() {
        copy.create(&file.relative, Item::Symlink(&holder))?;
    }
    Ok(())
}

/// Every SKILL.md that was found in a root of the user's, valid or not, as a plain file.
fn copy_skills(copy: &ScratchHome, snapshot: &Snapshot) -> Result<()> {
    for root in &snapshot.files.skill_roots {
        let folder = match root.kind {
            RootKind::Workspace => copy.workspace().join(
                root.path
                    .strip_prefix(snapshot.workspace())
                    .unwrap_or(Path::new("skills")),
            ),
            RootKind::Managed => copy.state().join("skills"),
            RootKind::Personal => copy.home.join(".agents/skills"),
            RootKind::Workshop => copy.state().join(format!(
                "agents/{}/agent/workshop-skills",
                snapshot.setup.agent.id
            )),
            RootKind::Extra | RootKind::Plugin | RootKind::Bundled => continue,
        };
        for skill in &snapshot.files.skills {
            if let Ok(rest) = skill.path.strip_prefix(&root.path)
                && let Ok(bytes) = Disk.read(&skill.path, 1 << 20)
            {
                copy.create(folder.join(rest), Item::File(&bytes))?;
            }
        }
    }
    Ok(())
}
