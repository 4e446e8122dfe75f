//! Reading the bootstrap files' past from git, a commit at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use indexmap::IndexMap;

use super::with_project;
use crate::analysis::history::{History, Passage, Recorder, Tracer};
use crate::analysis::{Assessment, assess};
use crate::host::{Git, Touch};
use crate::model::{
    Error, FileVersion, Gaps, Result, Snapshot, SourceFile, Step, Symlink, Untraced, slashed,
};
use crate::text::Document;

/// `only` is one file's path from the workspace.
pub fn load_history(assessment: &Assessment, only: Option<&str>) -> Result<History> {
    let past = Past::open(&assessment.snapshot)?;
    let mut recorder = Recorder::new(assessment, past.gaps.clone());
    past.replay(|step| recorder.take(step))?;
    Ok(recorder.finish(only))
}

/// The history that a report needs: none unless a file is cut. A report does without it if git fails.
pub fn since_when(assessment: &Assessment) -> Option<History> {
    let is_cut = assessment
        .verdict()
        .losses
        .iter()
        .any(|loss| loss.outcome.fate.is_over());
    is_cut
        .then(|| load_history(assessment, None).ok())
        .flatten()
}

pub fn load_passage(assessment: &Assessment, only: Option<&str>, text: &str) -> Result<Passage> {
    // An earlier revision may have tags.
    let assessment = &assess(
        &Arc::new(with_project(&assessment.snapshot)),
        &assessment.view,
    );
    let past = Past::open(&assessment.snapshot)?;
    let mut tracer = Tracer::new(assessment, past.gaps.clone(), only, text);
    past.replay(|step| tracer.take(step))?;
    Ok(tracer.finish())
}

struct Past<'a> {
    snapshot: &'a Snapshot,
    git: Git,
    /// Each name once, whether or not it is on disk.
    files: Vec<&'a SourceFile>,
    touches: Vec<Touch>,
    gaps: Gaps,
}

impl<'a> Past<'a> {
    fn open(snapshot: &'a Snapshot) -> Result<Self> {
        let by_name: IndexMap<&str, &SourceFile> = snapshot
            .files
            .injected()
            .map(|file| (&*file.relative, file))
            .collect();
        let files: Vec<&SourceFile> = by_name.into_values().collect();
        let targets: Vec<PathBuf> = files.iter().map(|file| file.target()).collect();
        let git = Git::at(snapshot.workspace());
        let mut gaps = Gaps::default();
        let mut touches = Vec::new();
        let mut filtered = Vec::new();
        match git.tip(snapshot.revision.as_deref())? {
            Err(cause) => gaps.no_history = Some(cause),
            Ok(tip) => {
                let in_git = |path: &PathBuf| slashed(path);
                let paths: Vec<String> = targets.iter().map(in_git).collect();
                gaps.is_shallow = tip.is_shallow;
                touches = git.touches(&tip, &paths, snapshot.revision.is_none())?;
                filtered = git.are_filtered(&Vec::from_iter(targets.iter().map(PathBuf::as_path)));
            }
        }

        let mut is_committed = vec![false; files.len()];
        for stored in touches.iter().flat_map(|touch| &touch.blobs) {
            is_committed[stored.file] = true;
        }
        for (index, file) in files.iter().enumerate() {
            let cause = match &file.content {
                _ if file.symlink == Some(Symlink::Outside) => Untraced::LinksOutside,
                Err(_) if file.is_present() => Untraced::Unread,
                _ if !is_committed[index] => Untraced::NeverCommitted,
                _ if filtered.get(index) == Some(&true) => Untraced::Filtered,
                _ => continue,
            };
            gaps.untraced.insert(file.relative.clone(), cause);
        }
        touches.retain_mut(|touch| {
            touch
                .blobs
                .retain(|stored| !gaps.untraced.contains_key(&files[stored.file].relative));
            !touch.blobs.is_empty()
        });
        Ok(Self {
            snapshot,
            git,
            files,
            touches,
            gaps,
        })
    }

    /// Oldest first. Only one version of each file is held at a time.
    fn replay(self, mut take: impl FnMut(&Step)) -> Result<()> {
        let mut latest: Vec<Option<Arc<Document>>> = vec![None; self.files.len()];
        let mut is_renamed = vec![false; self.files.len()];
        let gains_returns: Vec<bool> = self
            .files
            .iter()
            .map(|file| self.gains_returns(file))
            .collect();
        let Self {
            snapshot,
            git,
            files,
            touches,
            ..
        } = self;
        if !touches.is_empty() {
            let ids = touches
                .iter()
                .flat_map(|touch| &touch.blobs)
                .filter_map(|stored| stored.id.as_deref());
            let mut reader = git
                .blobs_in_turn(ids)
                .map_err(|cause| git.failure(&cause))?;
            let mut next_document = |index: usize| {
                let bytes = reader.next_blob().map_err(|cause| git.failure(&cause))?;
                let mut bytes = bytes.ok_or_else(|| Error::RevisionIncomplete {
                    workspace: snapshot.workspace().into(),
                    file: files[index].target(),
                })?;
                if gains_returns[index] && !bytes.contains(&b'\r') {
                    bytes = bytes.replace("\n", "\r\n");
                }
                Ok::<_, Error>(Arc::new(Document::decode(&bytes)))
            };
            for Touch { commit, blobs } in touches {
                let mut versions = Vec::new();
                for stored in blobs {
                    let file = files[stored.file];
                    let version = FileVersion {
                        file: file.relative.clone(),
                        document: stored.id.map(|_| next_document(stored.file)).transpose()?,
                        other_name: other_name(file, &stored.path),
                    };
                    latest[stored.file].clone_from(&version.document);
                    is_renamed[stored.file] = version.other_name.is_some();
                    versions.push(version);
                }
                take(&Step {
                    commit: Some(Arc::new(commit)),
                    versions,
                });
            }
        }

        let mut versions = Vec::new();
        for (index, file) in files.iter().enumerate() {
            let document = file.content.clone().ok();
            let text = |document: &Option<Arc<Document>>| document.as_deref().map(Document::exact);
            if is_renamed[index] || text(&document) != text(&latest[index]) {
                versions.push(FileVersion {
                    file: file.relative.clone(),
                    document,
                    other_name: None,
                });
            }
        }
        take(&Step {
            commit: None,
            versions,
        });
        Ok(())
    }

    /// Whether it has CRLF on disk, and LF in the repository.
    fn gains_returns(&self, file: &SourceFile) -> bool {
        !self.gaps.untraced.contains_key(&file.relative)
            && file
                .content
                .as_ref()
                .is_ok_and(|document| document.text().contains("\r\n"))
            && self.git.converts(&file.target())
    }
}

/// Another folder or letter case makes it no other file.
fn other_name(file: &SourceFile, path_then: &str) -> Option<String> {
    let then = Path::new(path_then).file_name()?;
    (!then.eq_ignore_ascii_case(file.target().file_name()?)).then(|| then.to_string_lossy().into())
}
