//! Keeping two clawscopes from changing one workspace at once.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// A holder needs it for milliseconds.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// It ends when this is dropped, or its process ends.
pub struct Lock {
    _held: File,
}

impl Lock {
    /// The folder itself is locked, so that every user meets the lock and no file is left in it.
    /// Windows and NFS lock no folder, and there the file `spare` stands in.
    /// `None` if another holds it for too long.
    pub fn on(folder: &Path, spare: &Path) -> io::Result<Option<Self>> {
        File::open(folder)
            .and_then(Self::wait_for)
            .or_else(|_| Self::wait_for(File::create(spare)?))
    }

    fn wait_for(file: File) -> io::Result<Option<Self>> {
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self { _held: file })),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(cause)) => return Err(cause),
            }
        }
        Ok(None)
    }
}
