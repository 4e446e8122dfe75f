//! This process's variables and working folder, and the system that it runs on.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::model::{Environment, Platform};

pub const PLATFORM: Platform = Platform {
    system: std::env::consts::OS,
    processor: std::env::consts::ARCH,
};
pub const PROGRAM_SUFFIX: &str = std::env::consts::EXE_SUFFIX;

pub fn own_environment() -> Environment {
    Environment {
        variables: variables_on(PLATFORM, std::env::vars_os()),
        cwd: std::env::current_dir().unwrap_or_else(|_| ".".into()),
        system_home: std::env::home_dir(),
    }
}

/// Windows ignores the case of a variable's name, and calls one of them `Path`.
fn variables_on(
    platform: Platform,
    given: impl Iterator<Item = (OsString, OsString)>,
) -> BTreeMap<String, String> {
    let text = |value: OsString| value.to_string_lossy().into_owned();
    let name = |name: OsString| {
        if platform.is_windows() {
            name.to_ascii_uppercase()
        } else {
            name
        }
    };
    given
        .map(|(key, value)| (text(name(key)), text(value)))
        .collect()
}

/// Blank is unset.
pub fn own_variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.trim().is_empty())
}

/// A terminal's variables go before the settings of macOS or Windows.
pub fn own_locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(own_variable)
        .or_else(sys_locale::get_locale)
}

pub fn temporary_folder() -> PathBuf {
    std::env::temp_dir()
}

/// The folders of `PATH`. Relative ones are left out: they could name a workspace's own files.
pub fn path_folders(environment: &Environment) -> Vec<PathBuf> {
    let mut folders = split_paths(environment.get("PATH").unwrap_or_default());
    folders.retain(|folder| folder.is_absolute());
    folders
}

/// A list in the form of `PATH`, whose separator depends on the system.
pub fn split_paths(list: &str) -> Vec<PathBuf> {
    std::env::split_paths(list).collect()
}

pub fn join_paths(folders: &[PathBuf]) -> String {
    std::env::join_paths(folders)
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_takes_path_in_any_case() {
        for (system, expected) in [("windows", "PATH"), ("linux", "Path")] {
            let given = [("Path".into(), "C:\\npm".into())].into_iter();
            let variables = variables_on(Platform { system, ..PLATFORM }, given);
            assert_eq!(variables, [(expected.into(), "C:\\npm".into())].into());
        }
    }
}
