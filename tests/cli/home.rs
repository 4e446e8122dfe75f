//! A scratch home folder with an OpenClaw state and workspace in it, and the binary run there.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_clawscope");

pub struct Home {
    folder: TempDir,
    variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().expect("ended by a signal"),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Home {
    /// With an empty `~/.openclaw/workspace`, no config and no OpenClaw.
    pub fn new() -> Self {
        let folder = TempDir::new_in(std::env::temp_dir().canonicalize().unwrap()).unwrap();
        let home = Self { folder, variables: Vec::new() };
        std::fs::create_dir_all(home.workspace()).unwrap();
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn state(&self) -> PathBuf {
        self.path().join(".openclaw")
    }

    pub fn workspace(&self) -> PathBuf {
        self.state().join("workspace")
    }

    /// `path` is from the workspace, or absolute.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> &Self {
        let path = self.workspace().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    pub fn config(&self, json5: &str) -> &Self {
        self.write(self.state().join("openclaw.json"), json5)
    }

    pub fn set(&mut self, variable: &str, value: impl AsRef<std::ffi::OsStr>) -> &mut Self {
        self.variables.push((variable.into(), value.as_ref().to_string_lossy().into()));
        self
    }

    /// All that a program run here gets.
    pub fn variables(&self) -> Vec<(String, String)> {
        let usual = [("HOME", self.path().to_str().unwrap()), ("PATH", "/usr/bin:/bin"), ("TZ", "UTC")];
        usual.map(|(name, value)| (name.into(), value.into())).into_iter().chain(self.variables.clone()).collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.path()).env_clear().envs(self.variables());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    /// The output of a command that prints JSON, whatever its answer.
    pub fn parsed(&self, arguments: &[&str]) -> Value {
        let run = self.run(arguments);
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("no JSON from {arguments:?}: {run:?}"))
    }

    /// `clawscope json` with these flags.
    pub fn json(&self, flags: &[&str]) -> Value {
        self.parsed(&[&["json"], flags].concat())
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// One text field of each item of a list.
pub fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    items(list).map(|item| item[field].as_str().unwrap()).collect()
}

/// The item of a list that has this `name`.
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    items(list).find(|item| item["name"] == name).unwrap_or_else(|| panic!("no {name} among {:?}", each(list, "name")))
}
