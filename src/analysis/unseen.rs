//! What the answers about a workspace rest on, and could not be read.

use crate::model::{Caveat, Eligibility, SkillFault, Snapshot, SourceFile, Unread, Unseen};

/// What decides the bootstrap files: the files themselves, and OpenClaw's state.
pub fn unseen_for_files(snapshot: &Snapshot) -> Vec<Unseen> {
    let mut unseen = snapshot.state.unread.clone();
    unseen.extend(snapshot.files.injected().filter_map(unread));
    for caveat in &snapshot.caveats {
        match caveat {
            Caveat::Unseen(input) => unseen.push(input.clone()),
            Caveat::NotInRevision(paths) => {
                let is_stand_in = |file: &&SourceFile| {
                    file.is_present()
                        && paths
                            .iter()
                            .any(|(path, _)| file.target().starts_with(path))
                };
                let stand_ins = snapshot.files.injected().filter(is_stand_in);
                unseen.extend(stand_ins.map(|file| Unseen::NotInRevision(file.path.clone())));
            }
            _ => {}
        }
    }
    unseen
}

/// The same, with the skills and the notes that are sent on some turns.
pub fn unseen_for_prompt(snapshot: &Snapshot) -> Vec<Unseen> {
    let files = &snapshot.files;
    let mut unseen = unseen_for_files(snapshot);
    let notes = files.daily_notes.iter().chain(&files.boot);
    unseen.extend(notes.filter_map(unread));
    unseen.extend(files.closed_folders.iter().cloned());
    for skill in &files.skills {
        if let Eligibility::Invalid(SkillFault::Unread(cause @ Unread::Failed(_))) =
            &skill.eligibility
        {
            unseen.push(Unseen::File {
                path: skill.path.clone(),
                cause: cause.clone(),
            });
        }
    }
    unseen
}

/// Any other cause, such as its size, keeps a file from the gateway too.
fn unread(file: &SourceFile) -> Option<Unseen> {
    match &file.content {
        Err(cause @ Unread::Failed(_)) if file.is_reachable() => Some(Unseen::File {
            path: file.path.clone(),
            cause: cause.clone(),
        }),
        _ => None,
    }
}
