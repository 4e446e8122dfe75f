//! The project key that memory entries are filtered by: the workspace's git origin.

use std::path::Path;

use crate::host::{origin_url, repository_root};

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
            "\"https://example.org/me/boat\" ; a comment",
            "https://example.org/me/old\n\turl = https://example.org/me/boat",
        ] {
            let folder = crate::host::ScratchFolder::new().unwrap();
            let config = format!("[core]\n\turl = no\n[remote \"origin\"]\n\turl = {url}\n");
            std::fs::create_dir(folder.path().join(".git")).unwrap();
            std::fs::write(folder.path().join(".git/config"), config).unwrap();
            assert_eq!(
                super::project_key(folder.path()).as_deref(),
                Some("example.org/me/boat")
            );
        }
    }
}
