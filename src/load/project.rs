//! The project key that memory entries are filtered by: the workspace's git origin.

use std::path::{Path, PathBuf};

use super::disk::Disk;

pub fn repository_root(workspace: &Path) -> Option<&Path> {
    workspace.ancestors().find(|folder| folder.join(".git").exists())
}

pub fn project_key(workspace: &Path) -> Option<String> {
    let root = repository_root(workspace)?;
    let origin = git_config(root).and_then(|config| origin_key(&config));
    Some(origin.unwrap_or_else(|| format!("path:{}", root.display())))
}

/// Not watched: git touches its own folder all the time.
fn git_config(root: &Path) -> Option<String> {
    let read = |path: PathBuf| String::from_utf8(Disk::default().read(&path, 1 << 20).ok()?).ok();
    let linked = read(root.join(".git")).and_then(|file| Some(root.join(file.strip_prefix("gitdir:")?.trim())));
    let folder = linked.unwrap_or_else(|| root.join(".git"));
    let common = read(folder.join("commondir")).map_or(folder.clone(), |common| folder.join(common.trim()));
    read(common.join("config"))
}

/// `host/path`, without any user or password.
fn origin_key(config: &str) -> Option<String> {
    let section = config.split_once("[remote \"origin\"]")?.1.lines().take_while(|line| !line.trim().starts_with('['));
    let url = section.filter_map(|line| line.split_once('=')).find(|(name, _)| name.trim() == "url")?.1.trim();
    let (authority, path) = match url.split_once("://") {
        Some((_, rest)) => rest.split_once('/')?,
        None => url.split_once(':')?,
    };
    let host = authority.rsplit('@').next()?.split(':').next().filter(|host| !host.is_empty())?;
    let path = path.split(['?', '#']).next()?.trim_matches('/');
    Some(format!("{}/{}", host.to_lowercase(), path.strip_suffix(".git").unwrap_or(path)))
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
            let config = format!("[core]\n\turl = no\n[remote \"origin\"]\n\turl = {url}\n");
            assert_eq!(super::origin_key(&config).as_deref(), Some("example.org/me/boat"));
        }
    }
}
