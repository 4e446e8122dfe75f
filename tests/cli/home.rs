//! A scratch home folder with an OpenClaw state and workspace in it, and the binary run there.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_clawscope");

const SYSTEM_PATH: &str = if cfg!(windows) {
    r"C:\Windows\System32"
} else {
    "/usr/bin:/bin"
};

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
        // Its path is in the prompt. With digits for its own part, it always has the same size in tokens too.
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let above = if cfg!(target_os = "linux") {
            "/tmp".into()
        } else {
            std::env::temp_dir()
        };
        let folder = tempfile::Builder::new()
            .prefix(&format!("home{:010}{number:06}", std::process::id()))
            .rand_bytes(0)
            .tempdir_in(dunce::canonicalize(above).unwrap())
            .unwrap();
        let home = Self {
            folder,
            variables: Vec::new(),
        };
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

    /// What OpenClaw's database knows the workspace by.
    pub fn workspace_key(&self) -> String {
        let path = self.workspace().to_str().unwrap().to_owned();
        sha256(&if cfg!(windows) {
            path.to_lowercase()
        } else {
            path
        })
    }

    /// With `~` for the home folder, and `/` on every system.
    pub fn abbreviated(&self, text: &str) -> String {
        text.replace(self.path().to_str().unwrap(), "~")
            .replace(std::path::MAIN_SEPARATOR, "/")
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
        self.variables
            .push((variable.into(), value.as_ref().to_string_lossy().into()));
        self
    }

    /// `folder` is from the home folder.
    pub fn put_on_path(&mut self, folder: &str) -> &mut Self {
        let folders =
            std::iter::once(self.path().join(folder)).chain(std::env::split_paths(SYSTEM_PATH));
        self.set("PATH", std::env::join_paths(folders).unwrap())
    }

    /// All that a program run here gets.
    pub fn variables(&self) -> Vec<(String, String)> {
        let usual = [
            ("HOME", self.path().to_str().unwrap()),
            ("PATH", SYSTEM_PATH),
            ("TZ", "UTC"),
            ("LANG", "C"),
        ];
        usual
            .map(|(name, value)| (name.into(), value.into()))
            .into_iter()
            .chain(needed_by_windows())
            .chain(self.variables.clone())
            .collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(self.path())
            .env_clear()
            .envs(self.variables());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    /// The output of a command that prints JSON, whatever its answer.
    pub fn parsed(&self, arguments: &[&str]) -> Value {
        let run = self.run(arguments);
        serde_json::from_str(&run.stdout)
            .unwrap_or_else(|_| panic!("no JSON from {arguments:?}: {run:?}"))
    }

    /// What `report` writes to a file of this name.
    pub fn report(&self, name: &str, flags: &[&str]) -> String {
        let run = self.run(&[&["report", "-o", name], flags].concat());
        assert_eq!(run.code, 0, "{run:?}");
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `clawscope json` with these flags.
    pub fn json(&self, flags: &[&str]) -> Value {
        self.parsed(&[&["json"], flags].concat())
    }
}

/// Without these, a Windows program finds neither the system, a temporary folder nor git.
fn needed_by_windows() -> impl Iterator<Item = (String, String)> {
    let names = ["SYSTEMROOT", "TEMP", "PATH"]
        .into_iter()
        .filter(|_| cfg!(windows));
    names.filter_map(|name| Some((name.into(), std::env::var(name).ok()?)))
}

pub fn disk_ignores_case() -> bool {
    Home::new().write("a", "").workspace().join("A").exists()
}

pub fn sha256(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn symlink(target: impl AsRef<Path>, link: impl AsRef<Path>) -> std::io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, link);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_file(target, link);
}

/// A name that the system allows and that is not Unicode.
pub fn not_unicode() -> std::ffi::OsString {
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(b"caf\xe9".into());
    #[cfg(windows)]
    return std::os::windows::ffi::OsStringExt::from_wide(&[0x63, 0xd800]);
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// One text field of each item of a list.
pub fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    items(list)
        .map(|item| item[field].as_str().unwrap())
        .collect()
}

/// The item of a list that has this `name`.
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    items(list)
        .find(|item| item["name"] == name)
        .unwrap_or_else(|| panic!("no {name} among {:?}", each(list, "name")))
}

impl Home {
    /// An npm install of this release, with its launcher on `PATH`. Returns the package's folder.
    pub fn install(&mut self, release: &str) -> PathBuf {
        let package = self
            .path()
            .join("npm")
            .join("lib")
            .join("node_modules")
            .join("openclaw");
        let bin = self.path().join("npm/bin");
        self.write(
            package.join("package.json"),
            format!(r#"{{"name": "openclaw", "version": "{release}"}}"#),
        );
        self.write(package.join("openclaw.mjs"), "");
        std::fs::create_dir_all(&bin).unwrap();
        if cfg!(windows) {
            self.write(
                bin.join("openclaw.cmd"),
                r#"node "%dp0%\..\lib\node_modules\openclaw\openclaw.mjs" %*"#,
            );
        } else {
            symlink(
                "../lib/node_modules/openclaw/openclaw.mjs",
                bin.join("openclaw"),
            )
            .ok();
        }
        self.put_on_path("npm/bin");
        package
    }

    /// An executable shell script, at a path from the home folder.
    pub fn script(&self, path: &str, body: &str) -> PathBuf {
        // Written by a child: a file that this process holds open while another test forks cannot
        // be executed.
        let path = self.path().join(path);
        let write =
            r#"mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1""#;
        assert!(
            Command::new("sh")
                .args(["-c", write, "sh", path.to_str().unwrap(), body])
                .status()
                .unwrap()
                .success()
        );
        path
    }

    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.org"])
            .args(arguments)
            .current_dir(self.workspace());
        let output = git
            .env_clear()
            .envs(std::env::var("PATH").map(|path| ("PATH", path)))
            .env("GIT_COMMITTER_DATE", "2026-03-01T00:00:00Z")
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Gives a patch to a program, such as `git apply`, in the workspace.
    pub fn apply(&self, program: &[&str], patch: &str) {
        let file = self.path().join("plan.patch");
        std::fs::write(&file, patch).unwrap();
        let output = Command::new(program[0])
            .args(&program[1..])
            .current_dir(self.workspace())
            .env_clear()
            .envs(std::env::var("PATH").map(|path| ("PATH", path)))
            .stdin(std::fs::File::open(file).unwrap())
            .output()
            .unwrap();
        assert!(output.status.success(), "{program:?}: {output:?}");
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.workspace().join(path)).unwrap()
    }

    /// The codes of the doubts in a command's JSON.
    pub fn doubts(&self, arguments: &[&str]) -> Vec<String> {
        each(&self.parsed(arguments)["doubts"], "code")
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    /// A config that this release last wrote. `keys` go inside its braces.
    pub fn config_of(&self, release: &str, keys: &str) -> &Self {
        self.config(&format!(
            "{{meta: {{lastTouchedVersion: '{release}'}}, {keys}}}"
        ))
    }

    pub fn verdict(&self, flags: &[&str]) -> Value {
        self.parsed(&[&["can", "--json"], flags, &["--", "date"]].concat())["verdict"].clone()
    }

    /// The findings of `check` that have this id.
    pub fn findings(&self, id: &str, flags: &[&str]) -> Vec<Value> {
        items(&self.parsed(&[&["check", "--format", "json"], flags].concat())["findings"])
            .filter(|one| one["id"] == id)
            .cloned()
            .collect()
    }
}

impl Run {
    /// Asserts one line on stderr with these words in it, nothing on stdout, and exit 2.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!(
            (self.code, self.stdout.as_str(), self.stderr.lines().count()),
            (2, "", 1),
            "{self:?}"
        );
        assert_has(&self.stderr, words);
    }
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for word in words {
        assert!(
            text.contains(word) || flat.contains(word),
            "no `{word}` in:\n{text}"
        );
    }
}

/// Lines of 19 characters and a line feed, each with its own number: `line 0001 of notes.`
pub fn numbered(lines: usize) -> String {
    (1..=lines)
        .map(|line| format!("line {line:04} of notes.\n"))
        .collect()
}

/// Every file below a folder, with its bytes.
pub fn contents(folder: &Path) -> std::collections::BTreeMap<PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                contents(&path)
            } else {
                [(path.clone(), std::fs::read(path).unwrap())].into()
            }
        })
        .collect()
}

/// Made at run time, so that no scanner takes this repository for a leak.
pub fn made_up_key() -> String {
    format!("sk-{}-api03-{}", "ant", "Q7mZ2kV9xT4bN8cR1dL6".repeat(3))
}

#[cfg(unix)]
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(
            start.elapsed().as_secs() < 60,
            "gave up waiting until {what}"
        );
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

impl Home {
    /// Writes a file, with OpenClaw's record that the agent's own tools left this text in it.
    /// `origin` is `agent` or `untrusted`.
    pub fn written_by_agent(&self, name: &str, text: &str, origin: &str) -> &Self {
        std::fs::create_dir_all(self.state().join("state")).unwrap();
        let database =
            rusqlite::Connection::open(self.state().join("state/openclaw.sqlite")).unwrap();
        let record = serde_json::json!({"relativePath": name, "fileHash": sha256(text), "originClass": origin});
        let key = format!("{}:{}", self.workspace_key(), sha256(name));
        database
            .execute_batch("create table if not exists plugin_state_entries (plugin_id, namespace, entry_key primary key, value_json)")
            .unwrap();
        database
            .execute(
                "replace into plugin_state_entries values ('core:memory-artifact-provenance', 'workspace-files', ?, ?)",
                [key, record.to_string()],
            )
            .unwrap();
        self.write(name, text)
    }
}
