//! Hashing text, as OpenClaw does to name folders, grants and skill versions.

use sha2::{Digest, Sha256};

/// The SHA-256 of `text` in lower-case hex.
pub fn sha256(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
