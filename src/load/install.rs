//! Finding the installed OpenClaw package without running it.

use std::path::{Path, PathBuf};

use super::config::parse_dotenv;
use super::programs::expand_folders;
use crate::host::{Disk, FileKind, Files, PLATFORM, path_folders};
use crate::model::{Environment, Install, Result, SetupError, Target, Version, normalise};
use crate::text::decode_saved;

/// Where a package may lie below a folder above its launcher.
const LAYOUTS: [&str; 5] = [
    "",
    "lib/openclaw",
    "node_modules/openclaw",
    "lib/node_modules/openclaw",
    "libexec/lib/node_modules/openclaw",
];

/// Where installers and package managers put a user's programs, which the short `PATH` of cron or
/// of a service lacks.
const USER_FOLDERS: &str = "\
    ~/.local/bin ~/.openclaw/bin $NPM_CONFIG_PREFIX/bin ~/.npm-global/bin ~/.npm-packages/bin
    $PNPM_HOME $PNPM_HOME/bin ~/.local/share/pnpm ~/.local/share/pnpm/bin ~/Library/pnpm
    ~/Library/pnpm/bin ~/.bun/bin ~/.volta/bin ~/.asdf/shims ~/.nix-profile/bin $APPDATA/npm
    $LOCALAPPDATA/pnpm";
/// How the paths end that a wrapper may run.
const ENTRY_POINTS: [&str; 5] = [
    "/openclaw.mjs",
    "/dist/entry.js",
    "/dist/index.js",
    "/bin/openclaw",
    "/.openclaw-wrapped",
];
/// A wrapper may name another wrapper.
const MOST_SCRIPTS: usize = 3;

pub enum Installation {
    Found(Install),
    /// The launcher that would be run leads to no package that we can find.
    NotFollowed(PathBuf),
    None,
}

impl Installation {
    pub fn package(&self) -> Option<&Install> {
        match self {
            Self::Found(install) => Some(install),
            _ => None,
        }
    }
}

pub fn find_install(disk: &dyn Files, target: &Target) -> Result<Installation> {
    let installation = match &target.openclaw {
        Some(given) => {
            let install = package_at(&target.environment.absolute(given));
            Installation::Found(install.ok_or_else(|| SetupError::NotAPackage(given.clone()))?)
        }
        None if target.ignore_install => Installation::None,
        None => on_path(&target.environment),
    };
    if let Some(install) = installation.package() {
        disk.watch(&install.package.join("package.json"));
    }
    Ok(installation)
}

/// Only the first launcher counts: one further down may be an older install that nothing runs.
fn on_path(environment: &Environment) -> Installation {
    let name = if PLATFORM.is_windows() {
        "openclaw.cmd"
    } else {
        "openclaw"
    };
    let first_in = |folders: Vec<PathBuf>| {
        folders
            .into_iter()
            .map(|folder| folder.join(name))
            .find(|launcher| Disk.leads_to(launcher, FileKind::File))
    };
    let Some(launcher) =
        first_in(path_folders(environment)).or_else(|| first_in(user_folders(environment)))
    else {
        return Installation::None;
    };
    match package_behind(&launcher, environment, MOST_SCRIPTS) {
        Some(install) => Installation::Found(install),
        None => Installation::NotFollowed(launcher),
    }
}

fn user_folders(environment: &Environment) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(npm_prefix(environment).map(|prefix| prefix.join("bin")));
    folders.extend(expand_folders(
        USER_FOLDERS.split_ascii_whitespace(),
        environment,
    ));
    // nvm keeps a prefix for each version of Node. With several, which is in use is not known.
    let mut versions = Disk.paths_in(&environment.home().join(".nvm/versions/node"), 100);
    versions.retain(|prefix| Disk.exists(&prefix.join("bin").join("openclaw")));
    if let [only] = &versions[..] {
        folders.push(only.join("bin"));
    }
    folders
}

fn npm_prefix(environment: &Environment) -> Option<PathBuf> {
    let home = environment.home();
    let settings = settings_in(&home.join(".npmrc"));
    let (_, prefix) = parse_dotenv(&settings)
        .into_iter()
        .rfind(|(name, _)| name == "prefix")?;
    Some(environment.expand(&prefix.replace("${HOME}", "~"), &home))
}

/// Empty if it cannot be read.
fn settings_in(file: &Path) -> String {
    decode_saved(&Disk.read(file, 64 << 10).unwrap_or_default())
}

fn package_at(folder: &Path) -> Option<Install> {
    // Only two fields are built: the manifest lists hundreds of exports.
    #[derive(serde::Deserialize)]
    struct Manifest {
        name: String,
        version: Version,
    }
    let bytes = Disk.read(&folder.join("package.json"), 2 << 20).ok()?;
    let manifest: Manifest = serde_json::from_slice(&bytes).ok()?;
    (manifest.name == "openclaw").then(|| Install {
        package: Disk.real(folder),
        version: manifest.version,
    })
}

/// The package whose script a Node process was started with.
pub fn package_running(script: &Path) -> Option<PathBuf> {
    Some(package_above(&Disk.real(script), &LAYOUTS)?.package)
}

fn package_above(file: &Path, layouts: &[&str]) -> Option<Install> {
    let folders = file.ancestors().skip(1).take(3);
    folders
        .flat_map(|folder| layouts.iter().map(|layout| folder.join(layout)))
        .find_map(|folder| package_at(&folder))
}

/// A launcher is a symlink into the package, a version manager's shim, or a script that names a
/// file in the package.
fn package_behind(
    launcher: &Path,
    environment: &Environment,
    scripts_left: usize,
) -> Option<Install> {
    let real = Disk.real(launcher);
    if real
        .extension()
        .is_some_and(|ending| ending == "mjs" || ending == "js")
    {
        return package_above(&real, &LAYOUTS);
    }
    // Every one of Volta's shims is the same program, in `<volta>/bin`.
    if real.file_stem().is_some_and(|name| name == "volta-shim") {
        let package = "tools/image/packages/openclaw/lib/node_modules/openclaw";
        return package_at(&launcher.parent()?.with_file_name(package));
    }
    let bytes = Disk.read(&real, 64 << 10).unwrap_or_default();
    let script = String::from_utf8_lossy(&bytes).replace('\\', "/");
    if script.contains("# asdf-plugin: ") {
        return behind_asdf(&real, &script, environment);
    }
    let follow = |path: PathBuf| package_behind(&path, environment, scripts_left.checked_sub(1)?);
    let named = paths_named_in(&script, real.parent()?, &environment.home());
    if named.is_empty() {
        // A script of unknown meaning counts only if it is the package's own.
        package_above(&real, &["", "lib/openclaw"])
    } else {
        named.into_iter().find_map(follow)
    }
}

fn paths_named_in(script: &str, folder: &Path, home: &Path) -> Vec<PathBuf> {
    let [folder, home] = [folder, home].map(Path::to_string_lossy);
    let quoted = script.split(['"', '\'', '\n']);
    let words = quoted.clone().chain(quoted.flat_map(str::split_whitespace));
    let is_entry = |word: &&str| ENTRY_POINTS.iter().any(|entry| word.ends_with(entry));
    let path = |word: &str| {
        let mut word = word.trim_start_matches("# cmd-shim-target=").to_owned();
        for variable in ["$basedir_abs", "$basedir", "%dp0%", "%~dp0"] {
            word = word.replace(variable, &folder);
        }
        // pnpm quotes the folder and the rest of the path apart.
        normalise(&Path::new(&*folder).join(word.replace("${HOME}", &home).replace("$HOME", &home)))
    };
    words.filter(is_entry).take(6).map(path).collect()
}

/// The shim lists each version of Node that has the program. Of several, `~/.tool-versions` picks.
fn behind_asdf(shim: &Path, script: &str, environment: &Environment) -> Option<Install> {
    let tools: Vec<&str> = script
        .lines()
        .filter_map(|line| line.strip_prefix("# asdf-plugin: "))
        .map(str::trim)
        .collect();
    let chosen = settings_in(&environment.home().join(".tool-versions"));
    let is_chosen = |tool: &&&str| {
        chosen
            .lines()
            .any(|line| line.split_whitespace().take(2).eq(tool.split_whitespace()))
    };
    let tool = match tools[..] {
        [only] => only,
        _ => tools.iter().find(is_chosen)?,
    };
    let prefix = shim
        .parent()?
        .with_file_name("installs")
        .join(tool.replace(' ', "/"));
    [
        "lib/node_modules/openclaw",
        ".npm/lib/node_modules/openclaw",
    ]
    .iter()
    .find_map(|layout| package_at(&prefix.join(layout)))
}
