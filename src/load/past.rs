//! Reading the bootstrap files' past from git and the journal, a change at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use chrono::{DateTime, TimeDelta, Utc};
use indexmap::IndexMap;

use super::{journal_of, with_project};
use crate::analysis::history::{
    Calendar, Happening, History, Passage, Recorder, Tracer, exact_time, timeline,
};
use crate::analysis::{Assessment, assess};
use crate::host::{Git, Texts, Touch};
use crate::model::{
    Author, Commit, Error, FileVersion, Gaps, KeptTurn, KeptVersion, Result, Snapshot, SourceFile,
    Step, Symlink, Untraced, slashed,
};
use crate::text::Document;

/// `only` is one file's path from the workspace.
pub fn load_history(assessment: &Assessment, only: Option<&str>) -> Result<History> {
    let past = Past::open(&assessment.snapshot)?;
    let mut recorder = Recorder::new(assessment, past.gaps.clone());
    let mut entries = timeline(&past.kept, &past.turns, assessment);
    entries.retain(|entry| only.is_none() || matches!(&entry.what, Happening::Change { version, .. } if only == Some(&version.file)));
    past.replay(|step| recorder.take(step))?;
    Ok(History {
        timeline: entries,
        ..recorder.finish(only)
    })
}

/// The journal's list alone, which takes far less time than judging every version. `None` if there is none.
pub fn load_timeline(assessment: &Assessment) -> Option<History> {
    let snapshot = &assessment.snapshot;
    let journal = journal_of(snapshot).ok()??;
    Some(History {
        timeline: timeline(
            &journal.versions().ok()?,
            &journal.turns().ok()?,
            assessment,
        ),
        files: Vec::new(),
        total: None,
        gaps: Gaps::default(),
        calendar: Calendar {
            zone: snapshot.settings().time_zone.value.clone(),
            now: snapshot.now,
        },
    })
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
    /// These three are the journal's.
    kept: Vec<KeptVersion>,
    turns: Vec<KeptTurn>,
    texts: Texts,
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
        let moment = snapshot.state.journal.moment;
        let revision = snapshot.revision.as_deref().filter(|_| moment.is_none());
        match git.tip(revision)? {
            Err(cause) => gaps.no_history = Some(cause),
            Ok(tip) => {
                let paths = Vec::from_iter(targets.iter().map(|path| slashed(path)));
                gaps.is_shallow = tip.is_shallow;
                touches = git.touches(&tip, &paths, revision.is_none())?;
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
        let (mut kept, mut turns, texts) =
            match journal_of(snapshot)?.filter(|_| revision.is_none()) {
                Some(journal) => (journal.versions()?, journal.turns()?, journal.texts()?),
                None => Default::default(),
            };
        if let Some(moment) = moment {
            touches.retain(|touch| touch.commit.time <= moment);
            kept.retain(|version| version.time <= moment);
            turns.retain(|turn| turn.time <= moment);
        }
        for version in &kept {
            gaps.no_history = None;
            gaps.untraced.remove(&version.file);
        }
        Ok(Self {
            snapshot,
            git,
            files,
            touches,
            kept,
            turns,
            texts,
            gaps,
        })
    }

    /// Oldest first. Only one version of each file is held at a time.
    fn replay(self, mut take: impl FnMut(&Step)) -> Result<()> {
        let mut merge = Merge {
            files: &self.files,
            kept: &self.kept,
            texts: &self.texts,
            latest: vec![(None, false); self.files.len()],
        };
        let mut is_renamed = vec![false; self.files.len()];
        let gains_returns: Vec<bool> = self
            .files
            .iter()
            .map(|file| self.gains_returns(file))
            .collect();
        let (snapshot, git, files, touches) = (self.snapshot, self.git, &self.files, self.touches);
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
                // A commit's time is in whole seconds, and what it holds was saved before it.
                merge.take_kept(commit.time + TimeDelta::seconds(1), &mut take);
                let mut versions = Vec::new();
                for stored in blobs {
                    let file = files[stored.file];
                    let version = FileVersion {
                        file: file.relative.clone(),
                        document: stored.id.map(|_| next_document(stored.file)).transpose()?,
                        other_name: other_name(file, &stored.path),
                    };
                    is_renamed[stored.file] = version.other_name.is_some();
                    if merge.is_news(stored.file, &version.document, false) {
                        versions.push(version);
                    }
                }
                take(&Step {
                    commit: Some(Arc::new(commit)),
                    versions,
                });
            }
        }

        merge.take_kept(DateTime::<Utc>::MAX_UTC, &mut take);
        let mut versions = Vec::new();
        for (index, file) in files.iter().enumerate() {
            let document = file.content.clone().ok();
            if merge.is_news(index, &document, true) || is_renamed[index] {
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
                .document()
                .is_some_and(|document| document.text().contains("\r\n"))
            && self.git.converts(&file.target())
    }
}

/// Puts the journal's versions between git's commits.
struct Merge<'a> {
    files: &'a [&'a SourceFile],
    /// Those that are still to come.
    kept: &'a [KeptVersion],
    texts: &'a Texts,
    /// Each file's latest text, and whether that came from outside git.
    latest: Vec<(Option<Arc<Document>>, bool)>,
}

impl Merge<'_> {
    /// A text that both git and the journal have is one change.
    fn is_news(&mut self, file: usize, document: &Option<Arc<Document>>, is_kept: bool) -> bool {
        let (before, was_kept) =
            std::mem::replace(&mut self.latest[file], (document.clone(), is_kept));
        let [before, after] = [&before, document]
            .map(|text| text.as_deref().map(|text| (text.text(), text.ending())));
        before != after || !(is_kept || was_kept)
    }

    fn take_kept(&mut self, until: DateTime<Utc>, take: &mut impl FnMut(&Step)) {
        let due;
        (due, self.kept) = self
            .kept
            .split_at(self.kept.partition_point(|version| version.time < until));
        for kept in due {
            let decode = |text| Arc::new(Document::decode(&self.texts.get(text)));
            let document = kept.text.map(decode);
            let index = self.files.iter().position(|own| own.relative == kept.file);
            if index.is_some_and(|index| self.is_news(index, &document, true)) {
                take(&Step {
                    commit: Some(Arc::new(Commit {
                        id: exact_time(kept.time),
                        time: kept.time,
                        by: Some(kept.by.clone()),
                        subject: String::new(),
                        is_boundary: kept.by == Author::Unknown,
                    })),
                    versions: vec![FileVersion {
                        file: kept.file.clone(),
                        document,
                        other_name: None,
                    }],
                });
            }
        }
    }
}

/// Another folder or letter case makes it no other file.
fn other_name(file: &SourceFile, path_then: &str) -> Option<String> {
    let then = Path::new(path_then).file_name()?;
    (!then.eq_ignore_ascii_case(file.target().file_name()?)).then(|| then.to_string_lossy().into())
}
