//! Finding the installed OpenClaw package without running it.

use std::path::{Path, PathBuf};

use super::Target;
use super::disk::{Disk, real};
use super::target::normalise;
use crate::model::error::{Error, Result};
use crate::rules::Version;

/// Where a package may lie below a folder above its launcher.
const LAYOUTS: [&str; 4] =
    ["", "node_modules/openclaw", "lib/node_modules/openclaw", "libexec/lib/node_modules/openclaw"];

#[derive(Debug, Clone)]
pub struct Install {
    pub package: PathBuf,
    pub version: Version,
}

impl Install {
    pub fn find(disk: &Disk, target: &Target) -> Result<Option<Self>> {
        let environment = &target.environment;
        let install = match &target.openclaw {
            Some(given) => Some(Self::at(&environment.absolute(given)).ok_or_else(|| {
                let given = given.display();
                Error::new(format!("{given} is not OpenClaw's package; give the folder that holds its package.json"))
            })?),
            None if target.ignore_install => None,
            None => {
                let home = environment.home();
                let folders =
                    environment.path().into_iter().chain([".local/bin", ".openclaw/bin"].map(|bin| home.join(bin)));
                let name = if cfg!(windows) { "openclaw.cmd" } else { "openclaw" };
                folders
                    .map(|folder| folder.join(name))
                    .filter(|path| path.is_file())
                    .find_map(|path| Self::behind(&path, &home))
            }
        };
        Ok(install.inspect(|install| disk.note(&install.package.join("package.json"))))
    }

    fn at(folder: &Path) -> Option<Self> {
        // Only two fields are built: the manifest lists hundreds of exports.
        #[derive(serde::Deserialize)]
        struct Manifest {
            name: String,
            version: Version,
        }
        let manifest: Manifest =
            serde_json::from_slice(&Disk::default().read(&folder.join("package.json"), 2 << 20).ok()?).ok()?;
        (manifest.name == "openclaw").then(|| Self { package: real(folder), version: manifest.version })
    }

    fn above(file: &Path) -> Option<Self> {
        file.ancestors()
            .skip(1)
            .take(3)
            .find_map(|folder| LAYOUTS.iter().find_map(|layout| Self::at(&folder.join(layout))))
    }

    /// A launcher is a symlink into the package, or a script that names a file in it.
    fn behind(launcher: &Path, home: &Path) -> Option<Self> {
        let launcher = real(launcher);
        let named_in_script = || {
            let script = String::from_utf8(Disk::default().read(&launcher, 64 << 10).ok()?).ok()?.replace('\\', "/");
            let (folder, home) = (launcher.parent()?.to_string_lossy(), home.to_string_lossy());
            let quoted = script.split(['"', '\'', '\n']);
            let mut named = quoted.clone().chain(quoted.flat_map(str::split_whitespace)).filter(|word| {
                ["/openclaw.mjs", "/dist/entry.js", "/bin/openclaw"].iter().any(|entry| word.ends_with(entry))
            });
            named.find_map(|word| {
                let word = word.replace("$basedir", &folder).replace("%dp0%", &folder).replace("%~dp0", &folder);
                let path = normalise(Path::new(&word.replace("${HOME}", &home).replace("$HOME", &home)));
                path.is_absolute().then(|| Self::above(&real(&path)))?
            })
        };
        match launcher.extension() {
            Some(extension) if extension == "mjs" => Self::above(&launcher),
            _ => named_in_script().or_else(|| Self::above(&launcher)),
        }
    }
}
