//! The project key that memory entries are filtered by: the workspace's git origin.

use std::path::Path;

use crate::host::{origin_url, repository_root};
use crate::model::{Snapshot, SourceFile};
use crate::text::has_tag;

/// The snapshot with its key, even if no file has a tag that needs one today.
pub fn with_project(snapshot: &Snapshot) -> Snapshot {
    let mut snapshot = snapshot.clone();
    if !snapshot.files.has_asked_for_project {
        snapshot.files.project = project_key(snapshot.workspace());
    }
    snapshot
}

/// Asking git takes longer than all the rest of a load, so it is asked only for a file with a tag.
pub fn needs_project(file: &SourceFile) -> bool {
    file.document()
        .is_some_and(|document| has_tag(document.text(), "project"))
}

pub fn project_key(workspace: &Path) -> Option<String> {
    let root = repository_root(workspace)?;
    let origin = origin_url(root).and_then(|url| origin_key(&url));
    Some(origin.unwrap_or_else(|| format!("path:{}", root.display())))
}

/// `host/path`, without any user or password.
fn origin_key(url: &str) -> Option<String> {
    let (authority, path) = match url.split_once("://") {
        Some((_, rest)) => rest.split_once('/')?,
        None => url.split_once(':')?,
    };
    let host = authority
        .rsplit('@')
        .next()?
        .split(':')
        .next()
        .filter(|host| !host.is_empty())?;
    let path = path.split(['?', '#']).next()?.trim_matches('/');
    Some(format!(
        "{}/{}",
        host.to_lowercase(),
        path.strip_suffix(".git").unwrap_or(path)
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_spelling_of_an_origin_gives_one_key() {
        for url in [
            "git@Example.org:me/boat.git",
            "https://me:pass@example.org/me/boat",
            "ssh://git@example.org:22/me/boat.git",
        ] {
            assert_eq!(
                super::origin_key(url).as_deref(),
                Some("example.org/me/boat")
            );
        }
    }
}
