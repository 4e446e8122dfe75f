//! Key journeys through the inspector, on a screen in memory.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::action::{Action, Effect};
use super::driver::Driver;
use super::keys::BINDINGS;
use super::loader::{Change, Loader};
use super::theme::ThemeName;
use super::{Options, draw};
use crate::load::{Demo, load_watched};
use crate::model::{Environment, Target, View};
use crate::present::wording::Language;
use crate::text::width;

struct Journey {
    driver: Driver,
    loader: Loader,
    size: (u16, u16),
    workspace: PathBuf,
    /// The last effect that needed a terminal.
    effect: Option<Effect>,
    _demo: Demo,
}

impl Journey {
    fn new(release: &str, size: (u16, u16)) -> Self {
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
        target.now = "2026-04-01T00:00:00Z".parse().ok();
        let (snapshot, read_paths) = load_watched(&target);
        let options = Options {
            view: View::default(),
            language: Language::English,
            theme: ThemeName::Any,
            poll: false,
            mouse: true,
            tokens: false,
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

    fn act(&mut self, action: Action) -> &mut Self {
        match self.driver.act(action) {
            Some(Effect::Load(change)) => self.driver.app.take(self.loader.apply(change)),
            effect => self.effect = effect,
        }
        self.frame();
        self
    }

    /// A letter a key; `\r`, `\t` and `\x1b` are Enter, Tab and Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            let code = match letter {
                '\r' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(letter),
            };
            let action = self
                .driver
                .app
                .action_for(&Event::Key(KeyEvent::new(code, KeyModifiers::NONE)));
            self.act(action.unwrap());
        }
        self
    }

    fn save(&mut self, path: impl AsRef<Path>, change: impl FnOnce(String) -> String) -> &mut Self {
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

    /// The screen's lines, and what is in reverse video below the header.
    fn frame(&mut self) -> (String, String) {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let buffer = terminal
            .draw(|frame| draw::draw(frame, &mut self.driver.app))
            .unwrap()
            .buffer;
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

    /// Without the sizes that hold this machine's name.
    fn screen(&mut self) -> String {
        let varying = regex::Regex::new(r"(prompt ≈?[\d,]+|(Runtime Specs.* )≈?\d+)").unwrap();
        varying
            .replace_all(&self.frame().0, |found: &regex::Captures| {
                let kept = found.get(2).map_or("", |kept| kept.as_str());
                format!("{kept}{}", "_".repeat(width(&found[0]) - width(kept)))
            })
            .into_owned()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.frame().0;
        assert!(screen.contains(words), "no `{words}` in:\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, words: &str) -> &mut Self {
        let screen = self.frame().0;
        assert!(!screen.contains(words), "`{words}` is in:\n{screen}");
        self
    }

    #[track_caller]
    fn selects(&mut self, words: &str) -> &mut Self {
        let (screen, selected) = self.frame();
        assert!(
            selected.contains(words),
            "`{selected}` is selected, not `{words}`, in:\n{screen}"
        );
        self
    }

    fn copied(&mut self) -> String {
        let Some(Effect::Copy(text)) = self.press("y").effect.take() else {
            panic!("nothing was copied")
        };
        text
    }
}

#[test]
fn the_first_screen_answers_whether_it_fits() {
    insta::assert_snapshot!(Journey::new("standalone", (80, 24)).screen());
}

#[test]
fn a_cut_opens_to_the_lost_text_beside_its_explanation() {
    insta::assert_snapshot!(Journey::new("2026.9.6", (120, 36)).press("x ").screen());
}

#[test]
fn the_audit_says_why_and_goes_there() {
    let mut journey = Journey::new("2026.9.6", (80, 32));
    insta::assert_snapshot!(journey.press("\t/shellfish\rll").screen());
    journey
        .press("hh\r")
        .selects("Severe allergy")
        .press("\t\x1bg")
        .shows("A sub-agent of main gets AGENTS.md")
        .press(&"j".repeat(14))
        .press("ll")
        .selects("SOUL.md")
        .press("\r")
        .shows("s subagent")
        .selects("SOUL.md")
        .shows("withheld");
}

#[test]
fn the_access_view_judges_a_command_for_the_session() {
    let mut journey = Journey::new("2026.9.6", (80, 32));
    insta::assert_snapshot!(journey.press("cecho $(date)\r").screen());
    journey
        .press("s")
        .shows("run     it runs inside the sandbox");
}

#[test]
fn a_band_holds_exactly_the_text_that_is_lost() {
    let mut journey = Journey::new("2026.9.6", (80, 24));
    let text = std::fs::read_to_string(journey.workspace.join("MEMORY.md")).unwrap();
    let units: Vec<u16> = text.trim_end().encode_utf16().collect();
    assert_eq!(
        journey.press("x").copied(),
        String::from_utf16(&units[14_917..units.len() - 4972]).unwrap()
    );
}

#[test]
fn digest_lines_are_marked_apart_from_lost_ones() {
    let mut journey = Journey::new("2026.9.6", (80, 24));
    let prose = "Plain words of no kind.\n".repeat(500);
    journey
        .save("AGENTS.md", |_| format!("{prose}\n- Never guess.\n{prose}"))
        .press("x")
        .selects("▒ 1 line in the digest");
    journey
        .press("/guess\r")
        .shows("502 ▒ - Never guess.")
        .shows("500 ╳ Plain");
}

#[test]
fn modes_remember_their_session() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("s")
        .shows("s group")
        .press("2")
        .shows("s subagent")
        .shows("withheld")
        .shows("path only");
    journey
        .press("s")
        .shows("s cron")
        .press("3")
        .hides("Tooling")
        .press("1")
        .shows("s group")
        .press("2")
        .shows("s cron");
}

#[test]
fn search_opens_folds_counts_and_wraps_round() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("/ALLERG")
        .shows("no match")
        .press("\x1b/allerg")
        .shows("3 found")
        .hides("Allergies");
    journey
        .press("\r")
        .selects("## Allergies")
        .shows("1 of 3")
        .press("NN")
        .selects("Severe allergy")
        .shows("2 of 3");
    assert_eq!(
        journey.press("e").effect.take(),
        Some(Effect::Edit(journey.workspace.join("MEMORY.md"), 246))
    );
    journey
        .press("z")
        .selects("Docs")
        .hides("MEMORY.md")
        .press("n")
        .selects("## Allergies");
}

#[test]
fn the_place_survives_a_reload_and_a_resize() {
    let mut journey = Journey::new("standalone", (80, 24));
    let body = |journey: &mut Journey| {
        journey
            .frame()
            .0
            .lines()
            .skip(4)
            .take(15)
            .map(|line| line.replace('┃', "│"))
            .collect::<Vec<_>>()
    };
    let before = body(journey.press("/spine width\rnnn\x1b"));
    assert_eq!(body(journey.save("SOUL.md", |text| text + "More.")), before);
    journey.size = (50, 12);
    journey.frame();
    journey.size = (80, 24);
    journey.selects("spine width").press("g").shows("+6");
}

#[test]
fn a_save_says_which_lines_it_pushed_out() {
    let mut journey = Journey::new("standalone", (100, 24));
    let lines: String = (1..=1100)
        .map(|line| format!("line {line:04} of notes.\n"))
        .collect();
    // The marker leaves 19,921 characters: 996 lines. Two more at the top push out what were 995
    // and 996.
    journey
        .save("MEMORY.md", |_| lines)
        .save("MEMORY.md", |text| {
            "a new line of notes\n".repeat(2) + &text
        });
    journey.shows("Pushed out of the prompt: MEMORY.md lines 997–998 (“line 0995 of notes.”)");
}

#[test]
fn a_half_edited_setting_keeps_the_last_good_view() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .save("clawscope.toml", |text| format!("max_file_chars =\n{text}"))
        .shows("STALE")
        .shows("clawscope.toml:1:17")
        .shows("26,216 / 20,000");
    journey
        .save("clawscope.toml", |text| text.replacen('=', "= 30000", 1))
        .hides("STALE")
        .shows("26,216 / 30,000");
}

#[test]
fn a_trial_is_marked_and_resets() {
    let mut journey = Journey::new("2026.9.6", (100, 24));
    journey
        .press("+++++++")
        .shows("TRIAL")
        .shows("agents.defaults.bootstrapMaxChars: 27000")
        .hides("CUT");
    journey
        .press("[[[[")
        .shows("bootstrapTotalMaxChars: 40000")
        .shows("SPENT")
        .press("0")
        .hides("TRIAL")
        .shows("26,216 / 20,000");
}

#[test]
fn secrets_stay_masked_until_they_are_revealed() {
    let mut journey = Journey::new("standalone", (80, 24));
    let key = format!("ghp_{}", "Q7mZ2kV9xT4b".repeat(3));
    journey
        .save("AGENTS.md", |_| format!("Use {key}"))
        .press("\t\t\t")
        .shows("secret-in-prompt")
        .press("j")
        .selects("AGENTS.md:1");
    assert_eq!(
        journey.press("\r").selects("Use ghp_****").copied(),
        format!("Use ghp_{}", "*".repeat(36))
    );
    assert!(!journey.press("hhh").selects("Docs").copied().contains(&key));
    assert!(
        journey
            .press("v")
            .shows("Secrets are revealed")
            .copied()
            .contains(&key)
    );
}

#[test]
fn pickers_switch_the_release_and_the_agent() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("rj\r")
        .shows("OpenClaw 2026.9.6")
        .shows("/ 60,000")
        .press("a")
        .shows("only one agent");
    std::fs::create_dir(journey.workspace.with_file_name("ops")).unwrap();
    let roster = "{agents: {list: [{id: 'main', default: true, workspace: '~/workspace'}, {id: \
                  'ops', workspace: '~/ops'}]}}";
    journey
        .save("../openclaw.json", |_| roster.into())
        .press("aj\r")
        .shows("~/ops · ops")
        .hides("26,216");
}

#[test]
fn a_report_is_written_where_it_is_asked_for() {
    let mut journey = Journey::new("standalone", (100, 24));
    journey
        .press("w")
        .shows("clawscope-report.html")
        .act(Action::Erase(super::action::Erasure::Line))
        .press("workspace/r.md\r")
        .shows("inside the workspace");
    journey
        .press("w")
        .act(Action::Erase(super::action::Erasure::Line))
        .press("r.md\t\r")
        .shows("Wrote");
    assert!(
        std::fs::read_to_string(journey.workspace.with_file_name("r.md"))
            .unwrap()
            .contains("shellfish")
    );
}

#[test]
fn the_mouse_folds_switches_and_scrolls_what_it_is_over() {
    let mut journey = Journey::new("standalone", (120, 24));
    journey
        .act(Action::Click(Position::new(10, 6)))
        .selects("Safety")
        .shows("Ask first");
    journey
        .act(Action::Wheel(Position::new(110, 10), 3))
        .shows("Identity")
        .hides("In spending order");
    journey
        .act(Action::Wheel(Position::new(10, 10), 3))
        .hides("Identity");
    journey
        .act(Action::Click(Position::new(12, 1)))
        .shows("s subagent")
        .act(Action::Click(Position::new(112, 1)))
        .shows("No findings");
}

#[derive(Debug, Clone)]
enum Step {
    Act(Action),
    Resize(u16, u16),
    Save(&'static str, String),
}

fn step() -> impl Strategy<Value = Step> {
    // Not `w`, which would write a report into the working folder.
    let bound: Vec<Action> = BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .map(|(_, action)| action.clone())
        .filter(|action| *action != Action::Report)
        .collect();
    let place = || (0..130u16, 0..45u16).prop_map(Position::from);
    let text = || {
        "(# |- never |\n|\r\n|\t|\x1b\\[2J|한글|👨‍👩‍👧|e\u{301}|ｶﾞ|\u{200B}|<!-- project: x -->|[a-z \
         ]{0,12}){0,12}"
    };
    let files = prop::sample::select(
        &[
            "AGENTS.md",
            "MEMORY.md",
            "USER.md",
            "clawscope.toml",
            "skills/subway/SKILL.md",
        ][..],
    );
    prop_oneof![
        20 => prop::sample::select(bound).prop_map(Step::Act),
        2 => text().prop_map(|text| Step::Act(Action::Type(text.chars().take(2).collect()))),
        2 => place().prop_map(|at| Step::Act(Action::Click(at))),
        1 => (place(), -9..9isize).prop_map(|(at, rows)| Step::Act(Action::Wheel(at, rows))),
        2 => prop_oneof![(0..8u16, 0..8u16), (1..150u16, 1..45u16)]
            .prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        2 => (files, text(), 0..500usize)
            .prop_map(|(file, text, times)| Step::Save(file, text.repeat(times))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_sizes_or_edits_break_the_screen(
        release in "standalone|2026\\.4\\.1|2026\\.9\\.6",
        steps in prop::collection::vec(step(), 120)
    ) {
        let mut journey = Journey::new(&release, (1, 1));
        for step in steps {
            match step {
                Step::Act(action) => _ = journey.act(action),
                Step::Resize(columns, rows) => journey.size = (columns, rows),
                Step::Save(file, text) => _ = journey.save(file, |_| text),
            }
            let screen = journey.frame().0;
            prop_assert!(!screen.contains(|letter: char| letter.is_control() && letter != '\n'));
            let app = &journey.driver.app;
            let columns = usize::from(journey.driver.app.layout.list.width);
            for row in app.pane().rows.iter().skip(app.pane().top).take(50) {
                prop_assert!(draw::row_line(app, row, columns).width() <= columns);
            }
        }
    }
}
