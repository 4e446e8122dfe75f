//! Finding the installed OpenClaw package without running it.

use std::path::Path;

use crate::host::{Disk, FileKind, Files, PLATFORM, path_folders};
use crate::model::{Environment, Install, Result, SetupError, Target, Version, normalise};

/// Where a package may lie below a folder above its launcher.
const LAYOUTS: [&str; 4] = [
    "",
    "node_modules/openclaw",
    "lib/node_modules/openclaw",
    "libexec/lib/node_modules/openclaw",
];

pub fn find_install(disk: &dyn Files, target: &Target) -> Result<Option<Install>> {
    let install = match &target.openclaw {
        Some(given) => {
            let install = package_at(&target.environment.absolute(given));
            Some(install.ok_or_else(|| SetupError::NotAPackage(given.clone()))?)
        }
        None if target.ignore_install => None,
        None => on_path(&target.environment),
    };
    if let Some(install) = &install {
        disk.watch(&install.package.join("package.json"));
    }
    Ok(install)
}

fn on_path(environment: &Environment) -> Option<Install> {
    let home = environment.home();
    let mut folders = path_folders(environment);
    folders.extend([home.join(".local/bin"), home.join(".openclaw/bin")]);
    let name = if PLATFORM.is_windows() {
        "openclaw.cmd"
    } else {
        "openclaw"
    };
    folders
        .iter()
        .map(|folder| folder.join(name))
        .filter(|launcher| Disk.leads_to(launcher, FileKind::File))
        .find_map(|launcher| package_behind(&launcher, &home))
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

fn package_above(file: &Path) -> Option<Install> {
    let mut folders = file.ancestors().skip(1).take(3);
    folders.find_map(|folder| {
        LAYOUTS
            .iter()
            .find_map(|layout| package_at(&folder.join(layout)))
    })
}
/// A launcher is a symlink into the package, or a script that names a file in it.
fn package_behind(launcher: &Path, home: &Path) -> Option<Install> {
    let launcher = Disk.real(launcher);
    let named_in_script = || {
        let script = String::from_utf8(Disk.read(&launcher, 64 << 10).ok()?)
            .ok()?
            .replace('\\', "/");
        let folder = launcher.parent()?.to_string_lossy();
        let home = home.to_string_lossy();
        let quoted = script.split(['"', '\'', '\n']);
        let mut named = quoted
            .clone()
            .chain(quoted.flat_map(str::split_whitespace))
            .filter(|word| {
                ["/openclaw.mjs", "/dist/entry.js", "/bin/openclaw"]
                    .iter()
                    .any(|entry| word.ends_with(entry))
            });
        named.find_map(|word| {
            let word = word
                .replace("$basedir", &folder)
                .replace("%dp0%", &folder)
                .replace("%~dp0", &folder);
            let path = normalise(Path::new(
                &word.replace("${HOME}", &home).replace("$HOME", &home),
            ));
            path.is_absolute()
                .then(|| package_above(&Disk.real(&path)))?
        })
    };
    match launcher.extension() {
        Some(extension) if extension == "mjs" => package_above(&launcher),
        _ => named_in_script().or_else(|| package_above(&launcher)),
    }
}
