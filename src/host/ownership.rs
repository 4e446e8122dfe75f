//! Who owns a file, and who may read and write it.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;

use super::Disk;
use crate::model::ProgramFiles;

/// Whether this user can replace the file, or create it and the folders above it.
pub fn can_write(path: &Path) -> bool {
    // On Windows, a folder's read-only mark does not stop a write.
    let is_writable = |path: &Path| Disk.is_writable(path) || (cfg!(windows) && path.is_dir());
    let folder = path.ancestors().skip(1).find(|above| above.exists());
    folder.is_some_and(is_writable) && (!path.exists() || is_writable(path))
}

/// How widely a file can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readers {
    Owner,
    Group,
    Everyone,
}

/// `None` for a file that is absent, and on a system without modes.
pub fn readers_of(path: &Path) -> Option<Readers> {
    let mode = mode_of(&path.metadata().ok()?)?;
    Some(if mode & 0o004 != 0 {
        Readers::Everyone
    } else if mode & 0o040 != 0 {
        Readers::Group
    } else {
        Readers::Owner
    })
}

#[cfg(unix)]
fn mode_of(found: &Metadata) -> Option<u32> {
    Some(found.mode())
}

#[cfg(not(unix))]
fn mode_of(_found: &Metadata) -> Option<u32> {
    None
}

#[cfg(target_os = "linux")]
const ACL: &str = "system.posix_acl_access";

/// The users and groups that may use a file beyond its mode, in the system's own form.
#[cfg(target_os = "linux")]
pub fn acl_of(path: &Path) -> Option<Vec<u8>> {
    let mut acl = vec![0; 1 << 16];
    let length = rustix::fs::getxattr(path, ACL, &mut acl[..]).ok()?;
    acl.truncate(length);
    Some(acl)
}

/// Elsewhere a new file has the ACL that its folder passes on.
#[cfg(not(target_os = "linux"))]
pub fn acl_of(_path: &Path) -> Option<Vec<u8>> {
    None
}

/// The mode and the ACL.
pub(super) fn copy_access(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    match acl_of(from) {
        Some(acl) => rustix::fs::setxattr(to, ACL, &acl, rustix::fs::XattrFlags::empty())?,
        None if acl_of(to).is_some() => rustix::fs::removexattr(to, ACL)?,
        None => {}
    }
    std::fs::set_permissions(to, from.metadata()?.permissions())
}

pub(super) fn create_private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

#[cfg(unix)]
pub(super) fn give_owner(path: &Path, like: &Metadata) -> io::Result<()> {
    let own = path.metadata()?;
    if (own.uid(), own.gid()) == (like.uid(), like.gid()) {
        return Ok(());
    }
    std::os::unix::fs::chown(path, Some(like.uid()), Some(like.gid()))
}

#[cfg(not(unix))]
pub(super) fn give_owner(_path: &Path, _like: &Metadata) -> io::Result<()> {
    Ok(())
}

/// Makes the folder's new entries last. Windows has no such call.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}
