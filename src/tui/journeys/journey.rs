//! The inspector on the demo, with a screen in memory.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::engine::prompt::Secrets;
use crate::load::{Demo, load_watched};
use crate::model::{Environment, Target, View};
use crate::present::wording::{Language, TabName};
use crate::text::{sha256, width};
use crate::tui::action::{Action, Effect};
use crate::tui::driver::Driver;
use crate::tui::loader::{Change, Loader};
use crate::tui::theme::ThemeName;
use crate::tui::{Options, draw};

pub struct Journey {
    pub driver: Driver,
    loader: Loader,
    pub size: (u16, u16),
    pub workspace: PathBuf,
    /// The last effect that needed a terminal.
    pub effect: Option<Effect>,
    _demo: Demo,
}

impl Journey {
    pub fn new(release: &str, size: (u16, u16)) -> Self {
        Self::speaking(Language::English, release, size)
    }

    pub fn speaking(language: Language, release: &str, size: (u16, u16)) -> Self {
        let demo = Demo::unpack().unwrap();
        let mut target = Target::new(Environment::bare(Path::new("/")));
        target.release = Some(release.into());
        demo.aim(&mut target);
        let workspace = target.workspace.clone().unwrap();
        // The same sizes and the same header on every machine.
        let settings = std::fs::read_to_string(workspace.join("clawscope.toml")).unwrap();
        std::fs::write(
            workspace.join("clawscope.toml"),
            settings + "[gateway]\nworkspace = '/workspace'\nproject = ''",
        )
        .unwrap();
        target.environment = Environment::bare(workspace.parent().unwrap());
        Self::start(target, workspace, demo, size, language)
    }

    /// In the workspace of a state folder, which has a config and one file.
    pub fn on_gateway(release: &str, size: (u16, u16)) -> Self {
        let demo = Demo::unpack().unwrap();
        let mut aimed = Target::new(Environment::bare(Path::new("/")));
        demo.aim(&mut aimed);
        let home = aimed.workspace.unwrap().with_file_name("home");
        let workspace = home.join(".openclaw/workspace");
        std::fs::create_dir_all(&workspace).unwrap();
        std::fs::write(workspace.join("AGENTS.md"), "Answer briefly.").unwrap();
        let config = format!("{{meta: {{lastTouchedVersion: '{release}'}}}}");
        std::fs::write(workspace.with_file_name("openclaw.json"), config).unwrap();
        Self::start(
            Target::new(Environment::bare(&home)),
            workspace,
            demo,
            size,
            Language::English,
        )
    }

    fn start(
        mut target: Target,
        workspace: PathBuf,
        demo: Demo,
        size: (u16, u16),
        language: Language,
    ) -> Self {
        target.now = "2026-04-01T00:00:00Z".parse().ok();
        let (snapshot, read_paths) = load_watched(&target);
        let options = Options {
            view: View::default(),
            language,
            theme: ThemeName::Any,
            poll: false,
            mouse: true,
            tokens: false,
            secrets: Secrets::Masked,
            greeting: None,
            environment: target.environment.clone(),
        };
        let driver = Driver::new(snapshot.unwrap(), &target, options);
        let loader = Loader::new(target, read_paths);
        let mut journey = Self {
            driver,
            loader,
            size,
            workspace,
            effect: None,
            _demo: demo,
        };
        journey.frame();
        journey
    }

    /// On 2026.9.6, with [`notes`] as its MEMORY.md, which is selected and unfolded.
    pub fn with_notes(size: (u16, u16)) -> Self {
        let mut journey = Self::new("2026.9.6", size);
        journey.save("MEMORY.md", |_| notes());
        journey
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        match self.driver.act(action) {
            Some(Effect::Load(change)) => self.driver.app.take(self.loader.apply(change)),
            effect => self.effect = effect,
        }
        self.frame();
        self
    }

    /// A letter a key; `\r`, `\t`, `\x1b` and `↑` are Enter, Tab, Esc and Up.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            let code = match letter {
                '\r' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '↑' => KeyCode::Up,
                _ => KeyCode::Char(letter),
            };
            let event = Event::Key(KeyEvent::new(code, KeyModifiers::NONE));
            for key in crate::tui::input::keys_behind(event, self.driver.app.is_typing()) {
                self.act(crate::tui::input::action_for(&key, self.driver.app.is_typing()).unwrap());
            }
        }
        self
    }

    /// Presses Tab until that view is open.
    pub fn open(&mut self, name: TabName) -> &mut Self {
        let views = crate::tui::views::all_views().len();
        let is_open = |journey: &Self| journey.driver.app.tabs.view().name() == name;
        for _ in 0..views {
            if !is_open(self) {
                self.press("\t");
            }
        }
        assert!(is_open(self), "that view is not offered");
        if name == TabName::Audit {
            self.waits_for("Files");
        }
        self
    }

    /// Takes in the work of other threads until the screen has the words.
    #[track_caller]
    pub fn waits_for(&mut self, words: &str) -> &mut Self {
        for _ in 0..6000 {
            self.driver.catch_up(Vec::new());
            if self.frame().0.contains(words) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        self.shows(words)
    }

    pub fn save(
        &mut self,
        path: impl AsRef<Path>,
        change: impl FnOnce(String) -> String,
    ) -> &mut Self {
        let path = self.workspace.join(path);
        std::fs::write(
            &path,
            change(std::fs::read_to_string(&path).unwrap_or_default()),
        )
        .unwrap();
        self.driver.app.take(self.loader.apply(Change::Reload));
        self.frame();
        self
    }

    /// Writes the journal, as the loader's thread does after each load.
    pub fn keep(&mut self) -> &mut Self {
        let update = self
            .loader
            .keep(&self.driver.app.scene.inspection.snapshot.clone());
        self.driver.catch_up(vec![update]);
        self
    }

    /// Saves a file, with OpenClaw's record that the agent wrote it.
    pub fn written_by_agent(&mut self, name: &str, text: &str) -> &mut Self {
        let state = self.workspace.with_file_name("state");
        std::fs::create_dir_all(&state).unwrap();
        let folder = dunce::canonicalize(&self.workspace)
            .unwrap()
            .display()
            .to_string();
        let folder = if cfg!(windows) {
            folder.to_lowercase()
        } else {
            folder
        };
        let record = serde_json::json!({"relativePath": name, "fileHash": sha256(text), "originClass": "agent"});
        let table = format!(
            "create table plugin_state_entries as select 'core:memory-artifact-provenance' as plugin_id, \
             'workspace-files' as namespace, '{}:{}' as entry_key, '{record}' as value_json",
            sha256(&folder),
            sha256(name)
        );
        let database = rusqlite::Connection::open(state.join("openclaw.sqlite")).unwrap();
        database.execute_batch(&table).unwrap();
        self.save(name, |_| text.into())
    }

    pub fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let frame = terminal.draw(|frame| draw::draw(frame, &mut self.driver.app));
        frame.unwrap().buffer.clone()
    }

    /// The first line of the screen that has the words.
    #[track_caller]
    pub fn row(&mut self, words: &str) -> String {
        let screen = self.shows(words).frame().0;
        screen
            .lines()
            .find(|line| line.contains(words))
            .unwrap()
            .into()
    }

    /// The cell in which the words first begin.
    #[track_caller]
    pub fn cell(&mut self, words: &str) -> Cell {
        let screen = self.shows(words).frame().0;
        let place =
            |(y, line): (usize, &str)| Some((width(&line[..line.find(words)?]) as u16, y as u16));
        self.buffer()[screen.lines().enumerate().find_map(place).unwrap()].clone()
    }

    /// The screen's lines, and what is in reverse video below the header.
    pub fn frame(&mut self) -> (String, String) {
        let buffer = self.buffer();
        let mut lines = String::new();
        let mut selected = String::new();
        for y in 0..self.size.1 {
            let mut x = 0;
            while x < self.size.0 {
                let cell = &buffer[(x, y)];
                lines += cell.symbol();
                selected += if y > 2 && cell.modifier.contains(Modifier::REVERSED) {
                    cell.symbol()
                } else {
                    ""
                };
                x += width(cell.symbol()).max(1) as u16;
            }
            lines = lines.trim_end_matches(' ').to_owned() + "\n";
        }
        (lines, selected)
    }

    /// Without the size that holds this machine's name.
    pub fn screen(&mut self) -> String {
        let varying = regex::Regex::new(r"prompt [\d,]+").unwrap();
        varying
            .replace_all(&self.frame().0, |found: &regex::Captures| {
                "_".repeat(found[0].len())
            })
            .into_owned()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.frame().0;
        assert!(screen.contains(words), "no `{words}` in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn hides(&mut self, words: &str) -> &mut Self {
        let screen = self.frame().0;
        assert!(!screen.contains(words), "`{words}` is in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn selects(&mut self, words: &str) -> &mut Self {
        let (screen, selected) = self.frame();
        assert!(
            selected.contains(words),
            "`{selected}` is selected, not `{words}`, in:\n{screen}"
        );
        self
    }

    pub fn copied(&mut self) -> String {
        let Some(Effect::Copy(text)) = self.press("y").effect.take() else {
            panic!("nothing was copied")
        };
        text
    }
}

/// So many lines of 20 characters each.
pub fn filler(word: &str, lines: usize) -> String {
    (1..=lines)
        .map(|line| format!("{word:<9} line {line:04}\n"))
        .collect()
}

/// 26,078 characters. 2026.9.6 keeps the first 14,917 and the last 4,972, and so cuts from the
/// middle of line 747 to the middle of line 1057. Deploys is lines 803 and 804.
pub fn notes() -> String {
    let sections = [
        ("Start", filler("early", 700)),
        ("Hard constraints", filler("strict", 100)),
        ("Deploys", "Ask before touching production.\n".into()),
        ("Log", filler("late", 500)),
    ];
    sections
        .map(|(title, body)| format!("## {title}\n{body}"))
        .concat()
}
