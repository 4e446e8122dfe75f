//! The workspaces that are measured.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// 100 KB in all.
const FILES: [(&str, usize); 7] = [
    ("AGENTS.md", 24_000),
    ("SOUL.md", 14_000),
    ("TOOLS.md", 12_000),
    ("IDENTITY.md", 4_000),
    ("USER.md", 10_000),
    ("HEARTBEAT.md", 6_000),
    ("MEMORY.md", 30_000),
];
const SKILL_BYTES: usize = 4_000;
const WORDS: &str = "garden invoice weekly summary ticket printer calendar draft folder backup \
                     receipt travel the a of never 일정 메모 café";

pub struct Workspace {
    home: TempDir,
    /// The bootstrap files and every SKILL.md.
    pub read_files: Vec<PathBuf>,
}

/// Headings, list items and prose, mostly English.
pub fn markdown(bytes: usize, seed: usize) -> String {
    let words: Vec<&str> = WORDS.split(' ').collect();
    let mut text = String::new();
    let mut state = seed as u64 + 1;
    let mut pick = |choices: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % choices
    };
    while text.len() < bytes {
        let (opener, length) = match pick(12) {
            0 => ("\n## ", 3),
            1..=4 => ("- ", 9),
            5..=8 => ("- ", 14),
            _ => ("", 20),
        };
        text += &format!(
            "{opener}{}\n",
            (0..length)
                .map(|_| words[pick(words.len())])
                .collect::<Vec<_>>()
                .join(" ")
        );
    }
    text.truncate(text.floor_char_boundary(bytes));
    text
}

impl Workspace {
    /// Scale 1 is "usual": 7 files, 60 skills and 400 daily notes, under OpenClaw 2026.9.6.
    pub fn new(scale: usize) -> Self {
        let mut workspace = Self {
            home: TempDir::new().unwrap(),
            read_files: Vec::new(),
        };
        for (seed, (name, bytes)) in FILES.into_iter().enumerate() {
            workspace
                .read_files
                .push(workspace.write(name, &markdown(bytes * scale, seed)));
        }
        for skill in 0..60 * scale {
            let description = markdown(150, skill).replace(['\n', '#', '-'], " ");
            let text = format!(
                "---\nname: skill-{skill}\ndescription: {}\n---\n{}",
                description.trim(),
                markdown(SKILL_BYTES, skill)
            );
            workspace
                .read_files
                .push(workspace.write(&format!("skills/skill-{skill}/SKILL.md"), &text));
        }
        for day in 0..400 * scale {
            workspace.write(&format!("memory/day-{day:04}.md"), &markdown(500, day));
        }
        let raised = "skills: {limits: {maxSkillsLoadedPerSource: 9999, maxCandidatesPerRoot: \
                      9999, maxSkillsInPrompt: 9999}}";
        workspace.write(
            "../openclaw.json",
            &format!(
                "{{meta: {{lastTouchedVersion: '2026.9.6'}}, {}}}",
                if scale > 1 { raised } else { "" }
            ),
        );
        workspace
    }

    /// Adds 200,000 files that have nothing to do with the prompt.
    pub fn cluttered(self) -> Self {
        for (folder, packages) in [
            ("node_modules", 1000),
            (".git/objects", 500),
            ("clone/src", 500),
        ] {
            for package in
                (0..packages).map(|package| self.path().join(format!("{folder}/p{package}")))
            {
                fs::create_dir_all(&package).unwrap();
                for file in 0..100 {
                    fs::File::create(package.join(format!("{file}.js"))).unwrap();
                }
            }
        }
        self.write("clone/.git/HEAD", "");
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn path(&self) -> PathBuf {
        self.home().join(".openclaw/workspace")
    }

    pub fn write(&self, relative: &str, text: &str) -> PathBuf {
        let path = self.path().join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn variables(&self) -> Vec<(String, String)> {
        [
            ("HOME", self.home().to_str().unwrap()),
            ("PATH", "/usr/bin:/bin"),
            ("LC_ALL", "C.UTF-8"),
        ]
        .map(|(name, value)| (name.into(), value.into()))
        .into()
    }
}

/// Just under the 2 MiB that OpenClaw reads, under 5,000 headings.
pub fn many_headings() -> String {
    let line = "- Keep **this** note, with `code`, 한글 too, and a few words on.\n";
    (0..5000)
        .map(|number| format!("## Heading {number:04}\n{}", line.repeat(6)))
        .collect()
}
