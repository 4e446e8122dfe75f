//! Rebuilding the inputs that real OpenClaw releases were given, so that their answers can be held
//! against ours.

use std::fs;

use serde_json::Value;

use crate::home::{Home, disk_ignores_case, sha256, symlink};

/// One JSON object a line.
pub fn rows(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The start of a text's SHA-256, which is how answers are kept.
pub fn digest(text: &str) -> String {
    sha256(text)[..12].into()
}

/// The answers were given on Linux. Elsewhere a symlink takes a privilege, or a name in another case
/// is another file's.
pub fn holds_on_this_disk(files: &Value) -> bool {
    files.as_object().unwrap().iter().all(|(path, entry)| {
        let name = path.rsplit('/').next().unwrap();
        let is_respelled = name.ends_with(".Md") || ["memory.md", "skill.md"].contains(&name);
        !(cfg!(windows) && entry.get("symlink").is_some() || is_respelled && disk_ignores_case())
    })
}

/// `files` maps a path from the workspace to its text, or to how it is made.
pub fn lay_out(home: &Home, files: &Value) {
    for (name, entry) in files.as_object().unwrap() {
        let path = home.workspace().join(name);
        let field = |key: &str| entry[key].as_str();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let made = if let Some(text) = entry.as_str() {
            fs::write(path, text)
        } else if let Some(text) = field("repeat") {
            fs::write(path, text.repeat(entry["times"].as_u64().unwrap() as usize))
        } else if let Some(hex) = field("hex") {
            let bytes = (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
            fs::write(path, bytes.collect::<Vec<_>>())
        } else if let Some(target) = field("symlink") {
            symlink(target, path)
        } else if let Some(target) = field("hardlink") {
            fs::hard_link(home.workspace().join(target), path)
        } else {
            fs::create_dir(path)
        };
        made.unwrap();
    }
}
