//! What a release makes of a file on disk: its text, or a refusal.

use std::sync::Arc;

use super::Turn;
use crate::load::{GUARDED_BYTES, SourceFile, Symlink, Unread};
use crate::rules::Reads;
use crate::text::Document;

const WRONG_TYPE: &str = "path does not have the required file type";

pub enum Reading {
    Text(Arc<Document>),
    Absent,
    Refused {
        cause: String,
        /// The reason as the release words it inside `[UNREADABLE: …]`, if it does.
        reason: Option<String>,
    },
}

pub fn read(file: &SourceFile, Turn { snapshot, era, .. }: Turn) -> Reading {
    let linked = snapshot.gates.linked_workspace.as_deref();
    let real_path = || linked.unwrap_or(snapshot.workspace()).join(&file.relative);
    let is_guarded = era.reads != Reads::Plain;
    let too_large = Unread::TooLarge(GUARDED_BYTES);
    let (cause, reason) = match (&file.symlink, &file.content) {
        (None, Err(Unread::Absent)) => return Reading::Absent,
        (Some(_), _) if era.reads == Reads::Strict && linked.is_none() => {
            ("it is a symlink".into(), "symlink path component not allowed".into())
        }
        (Some(Symlink::Dangling), Err(Unread::Absent)) => ("it is a symlink to nothing".into(), WRONG_TYPE.into()),
        (Some(Symlink::Dangling), _) => (
            "it is a symlink that cannot be followed".into(),
            format!("ELOOP: too many symbolic links encountered, stat '{}'", real_path().display()),
        ),
        (Some(Symlink::Outside), _) if is_guarded => {
            let [root, path] = [snapshot.workspace(), &real_path()].map(|path| snapshot.setup.places.abbreviate(path));
            (
                "it is a symlink that leaves the workspace".into(),
                format!("Path escapes workspace root ({root}): {path}"),
            )
        }
        _ if is_guarded && file.hard_linked => {
            ("it has several hard links".into(), "path must not be hardlinked".into())
        }
        _ if is_guarded && file.bytes > GUARDED_BYTES => {
            (too_large.to_string(), format!("File exceeds {GUARDED_BYTES} bytes"))
        }
        (_, Ok(document)) => return Reading::Text(document.clone()),
        (_, Err(cause @ (Unread::Directory | Unread::Special))) => (cause.to_string(), WRONG_TYPE.into()),
        (_, Err(cause)) => (cause.to_string(), cause.to_string()),
    };
    Reading::Refused { cause, reason: (era.reads == Reads::Strict).then_some(reason) }
}
