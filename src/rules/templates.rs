//! Knowing text that OpenClaw's own templates put in a workspace, without holding any of it.

use crate::text::{collapse, sha256};

/// From the templates of eight releases, 2026.4.1 to 2026.9.6: each line of AGENTS.md that names another bootstrap file, and the
/// whole of TOOLS.md and HEARTBEAT.md. Each is the start of the SHA-256 of the text, with single spaces for its white space.
const HASHES: &str = include_str!("../../assets/template-hashes.txt");

pub fn is_template_text(text: &str) -> bool {
    let hash = sha256(&collapse(text));
    HASHES
        .split_whitespace()
        .any(|known| hash.starts_with(known))
}
