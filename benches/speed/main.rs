//! Measures the release binary as a user meets it: as a whole process, and in a pseudo-terminal. It
//! reads `/proc`.
//!
//! `cargo bench` runs every measure, and `cargo bench -- NAME` those whose name has NAME in it.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod commands;
mod growth;
mod journal;
mod planning;
mod sessions;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/cli/terminal.rs"]
mod terminal;
mod workspace;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use terminal::Terminal;
use workspace::{Workspace, many_headings};

const BINARY: &str = env!("CARGO_BIN_EXE_clawscope");
const SCREEN: (u16, u16) = (200, 60);

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let measures: [(&str, fn()); 22] = [
        ("check", check),
        ("doctor", doctor),
        ("start", start),
        ("save", save),
        ("save big", save_big),
        ("keys", keys),
        ("idle", idle),
        ("reloads", reloads),
        ("scale", scale),
        ("database", growth::database),
        ("growth", growth::growth),
        ("fit", planning::fit),
        ("plans", growth::plans),
        ("commands", commands::each_command),
        ("forbid", commands::forbid),
        ("search", commands::search),
        ("views", commands::views),
        ("history", planning::history),
        ("sessions", sessions::sessions),
        ("agents", growth::agents),
        ("journal", journal::journal),
        ("plugin", plugin),
    ];
    for (_, measure) in measures.iter().filter(|(name, _)| name.contains(&wanted)) {
        measure();
    }
}

/// Milliseconds, sorted.
struct Times(Vec<f64>);

impl Times {
    fn of(runs: usize, run: impl FnMut(usize) -> Duration) -> Self {
        Self::from((0..runs).map(run).collect())
    }

    fn from(times: Vec<Duration>) -> Self {
        let mut times: Vec<f64> = times
            .iter()
            .map(|time| time.as_secs_f64() * 1000.0)
            .collect();
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }
}

impl std::fmt::Display for Times {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "median {:.2} ms, p95 {:.2} ms, of {}",
            self.median(),
            self.0[self.0.len() * 95 / 100],
            self.0.len()
        )
    }
}

fn timed(action: impl FnOnce()) -> Duration {
    let start = Instant::now();
    action();
    start.elapsed()
}

fn command(workspace: &Workspace, words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .env_clear()
        .envs(workspace.variables())
        .current_dir(workspace.home())
        .stdout(Stdio::null());
    command
}

fn run(command: &mut Command) -> Duration {
    timed(|| assert!(matches!(command.status().unwrap().code(), Some(0 | 1))))
}

/// The commands take turns, so that they share whatever else the machine is doing.
fn side_by_side<const N: usize>(runs: usize, mut commands: [Command; N]) -> [Times; N] {
    let mut times = [const { Vec::new() }; N];
    for (command, _) in (0..N).cycle().zip(0..runs * N) {
        times[command].push(run(&mut commands[command]));
    }
    times.map(Times::from)
}

fn open(workspace: &Workspace) -> Terminal {
    let mut terminal = Terminal::start(&[BINARY], workspace.home(), workspace.variables(), SCREEN);
    terminal.wait_for("q quit");
    terminal
}

fn from_proc(terminal: &Terminal, file: &str) -> String {
    std::fs::read_to_string(format!(
        "/proc/{}/{file}",
        terminal.child.process_id().unwrap()
    ))
    .unwrap()
}

fn megabytes(terminal: &Terminal, field: &str) -> f64 {
    from_proc(terminal, "status")
        .split(field)
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

/// The text of every file in one of the process's folders.
fn all_from_proc(terminal: &Terminal, folder: &str, file: &str) -> Vec<String> {
    let entries = std::fs::read_dir(format!(
        "/proc/{}/{folder}",
        terminal.child.process_id().unwrap()
    ))
    .unwrap();
    entries
        .filter_map(|entry| {
            std::fs::read_to_string(format!("{}{file}", entry.ok()?.path().display())).ok()
        })
        .collect()
}

/// Saves IDENTITY.md at a size that it has not had lately, and waits to see it.
fn save_and_see(workspace: &Workspace, terminal: &mut Terminal, round: usize) -> Duration {
    let size = 500 + round % 400;
    timed(|| {
        workspace.write("IDENTITY.md", &"i".repeat(size));
        terminal.wait_for(&format!(" {size} / 20,000"));
    })
}

fn check() {
    let usual = Workspace::new(1);
    let mut count = command(&usual, &["/usr/bin/wc", "-m"]);
    count.args(&usual.read_files);
    let roomy = [
        BINARY,
        "check",
        "--max-file-chars=99000",
        "--max-total-chars=999000",
    ];
    let [ours, uncut, count] = side_by_side(
        1000,
        [
            command(&usual, &[BINARY, "check"]),
            command(&usual, &roomy),
            count,
        ],
    );
    println!("wc -m: {count}");
    for (name, ours) in [("usual", ours), ("with nothing cut", uncut)] {
        println!(
            "check, {name}: {ours}; {:.2}× wc -m",
            ours.median() / count.median()
        );
    }
}

fn plugin() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/test/speed.mjs");
    let usual = Workspace::new(1);
    let mut node = command(&usual, &["node", script, BINARY]);
    run(node
        .env("PATH", std::env::var("PATH").unwrap())
        .stdout(Stdio::inherit()));
}

fn doctor() {
    let Ok(package) = std::env::var("CLAWSCOPE_TEST_OPENCLAW") else {
        return println!("doctor: skipped; set CLAWSCOPE_TEST_OPENCLAW");
    };
    let usual = Workspace::new(1);
    let mut doctor = command(
        &usual,
        &[
            "node",
            &format!("{package}/openclaw.mjs"),
            "doctor",
            "--lint",
        ],
    );
    doctor
        .env("PATH", std::env::var("PATH").unwrap())
        .stderr(Stdio::null());
    // With too old a Node it exits with 1 at once, as it does for a finding.
    let version = Command::new("node")
        .args([&format!("{package}/openclaw.mjs"), "--version"])
        .output();
    assert!(
        version.unwrap().status.success(),
        "this Node cannot run OpenClaw"
    );
    let mut checks = [
        command(&usual, &[BINARY, "check"]),
        command(&usual, &[BINARY, "check", "--openclaw", &package]),
    ];
    let mut times = [vec![], vec![], vec![]];
    // One run in a pair would measure only how cold the other left the caches.
    for _ in 0..5 {
        times[2].push(run(&mut doctor));
        for round in 0..80 {
            times[round % 2].push(run(&mut checks[round % 2]));
        }
    }
    let [alone, with_package, doctor] = times.map(Times::from);
    println!("openclaw doctor --lint: {doctor}");
    for (name, ours) in [
        ("check, usual", alone),
        ("check, with the package's skills too", with_package),
    ] {
        println!(
            "{name}: {ours}; {:.0}× faster",
            doctor.median() / ours.median()
        );
    }
}

fn first_frame(workspace: &Workspace) -> Times {
    Times::of(50, |_| {
        let start = Instant::now();
        let _terminal = open(workspace);
        start.elapsed()
    })
}

fn start() {
    println!("start to first frame: {}", first_frame(&Workspace::new(1)));
}

fn save() {
    let usual = Workspace::new(1);
    let mut terminal = open(&usual);
    let times = Times::of(200, |round| {
        // Saves do not keep time with the inspector's own waiting.
        std::thread::sleep(Duration::from_millis(round as u64 * 7 % 31));
        save_and_see(&usual, &mut terminal, round)
    });
    println!("save to updated screen: {times}");
    let start = Instant::now();
    let mut screens = vec![terminal.text()];
    for round in (0..).take_while(|_| start.elapsed() < Duration::from_secs(5)) {
        usual.write("IDENTITY.md", &"i".repeat(1 + round % 9000));
        if terminal.read(Duration::from_millis(1)) && screens.last() != Some(&terminal.text()) {
            screens.push(terminal.text());
        }
    }
    println!(
        "under a write every millisecond: {:.1} updates a second",
        (screens.len() - 1) as f64 / 5.0
    );
}

/// Once it has stopped drawing, so that its start is not timed with what follows.
fn settled(terminal: &mut Terminal) -> &mut Terminal {
    while terminal.read(Duration::from_millis(400)) {}
    terminal
}

/// With the reader open on a MEMORY.md of 2 MiB and 5,000 headings.
fn open_on_big_file(workspace: &Workspace) -> Terminal {
    workspace.write("MEMORY.md", &many_headings());
    let mut terminal = open(workspace);
    settled(terminal.wait_for("the model stops reading here"));
    terminal
}

fn keys() {
    let usual = Workspace::new(1);
    let mut terminal = open_on_big_file(&usual);
    // A frame ends by hiding the cursor.
    let mut press = |keys: &str| {
        let is_drawn = |terminal: &mut Terminal| terminal.written.ends_with(b"\x1b[?25l");
        terminal.written.clear();
        timed(|| _ = terminal.press(keys).wait_until("a frame", is_drawn))
    };
    let moves = [
        ("list, fold or unfold", " ", 300),
        ("list, line down", "j", 300),
        // More pages would pass the end of the list.
        ("list, page down", "\x1b[6~", 80),
        ("into the reader and out", "\r", 300),
        ("next loss", "x", 300),
        ("reader, line down", "j", 300),
        ("reader, page down", "\x1b[6~", 300),
        ("reader, next heading", "}", 300),
    ];
    for (name, keys, runs) in moves {
        println!("2 MiB, {name}: {}", Times::of(runs, |_| press(keys)));
    }
}

fn save_big() {
    let usual = Workspace::new(1);
    let mut terminal = open_on_big_file(&usual);
    let text = many_headings();
    let times = Times::of(100, |round| {
        std::thread::sleep(Duration::from_millis(100 + round as u64 * 7 % 31));
        let edited = format!("# Edit{}\n{text}", "s".repeat(round));
        let end_of_size = edited.trim_end().chars().count() % 1000;
        timed(|| {
            usual.write("MEMORY.md", &edited);
            terminal.wait_for(&format!(",{end_of_size:03} / 20,000 CUT"));
        })
    });
    println!("save of that 2 MiB file to updated screen: {times}");
}

fn idle() {
    let usual = Workspace::new(1);
    let mut terminal = open(&usual);
    let on_cpu = |terminal: &Terminal| {
        all_from_proc(terminal, "task", "/schedstat")
            .iter()
            .map(|text| text.split(' ').next().unwrap().parse::<f64>().unwrap())
            .sum::<f64>()
    };
    let before = on_cpu(settled(&mut terminal));
    let has_drawn = terminal.read(Duration::from_secs(20));
    println!(
        "idle for 20 s: {:.2}% of a core, drew: {has_drawn}",
        (on_cpu(&terminal) - before) / 20e9 * 100.0
    );
}

fn reloads() {
    let usual = Workspace::new(1);
    let mut terminal = open(&usual);
    for round in 0..=10_000 {
        usual.write("IDENTITY.md", &"i".repeat(500 + round % 400));
        terminal
            .press("R")
            .wait_for(&format!(" {} / 20,000", 500 + round % 400))
            .written
            .clear();
        if [0, 100, 10_000].contains(&round) {
            println!(
                "memory after {round} reloads: {:.1} MB",
                megabytes(&terminal, "VmRSS:")
            );
        }
    }
}

fn scale() {
    let workspaces = [
        ("usual", Workspace::new(1)),
        ("large", Workspace::new(10)),
        ("cluttered", Workspace::new(1).cluttered()),
    ];
    let checks = side_by_side(
        200,
        workspaces
            .each_ref()
            .map(|(_, workspace)| command(workspace, &[BINARY, "check"])),
    );
    for ((name, workspace), check) in workspaces.iter().zip(checks) {
        let start = first_frame(workspace).median();
        let mut terminal = open(workspace);
        let watches = all_from_proc(settled(&mut terminal), "fdinfo", "")
            .concat()
            .matches("inotify wd")
            .count();
        println!(
            "{name}: check {:.2} ms, first frame {start:.1} ms, peak {:.1} MB, {watches} watches",
            check.median(),
            megabytes(&terminal, "VmHWM:")
        );
    }
}
