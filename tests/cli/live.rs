//! The real inspector in a pseudo-terminal: reloading, and giving the terminal back.

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home, numbered, wait_until};
use crate::terminal::Terminal;

fn open(home: &Home, flags: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(
        &[&[BINARY], flags].concat(),
        home.path(),
        home.variables(),
        (96, 30),
    );
    terminal.wait_for("q quit");
    terminal
}

#[track_caller]
fn assert_given_back(terminal: &mut Terminal) {
    terminal.wait_until("the usual screen", |terminal| {
        !terminal.parser.screen().alternate_screen()
    });
    terminal.wait_until("cooked input", |terminal| {
        format!("{:?}", terminal.pty.get_termios().unwrap().local_flags).contains("ICANON")
    });
    let screen = terminal.parser.screen();
    assert!(
        !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    );
}

fn follows_every_kind_of_change(flags: &[&str]) {
    let home = Home::new();
    home.write("MEMORY.md", "m".repeat(100)).git(&["init"]);
    for arguments in [&["add", "."][..], &["commit", "-m", "First"]] {
        home.git(arguments);
    }
    let mut terminal = open(&home, flags);
    terminal.wait_for("100 / 20,000");
    // Rewritten, the file would be empty for a moment, and the reload just after the start may see
    // that.
    let memory = fs::File::options()
        .append(true)
        .open(home.workspace().join("MEMORY.md"));
    memory.unwrap().write_all(&[b'm'; 112]).unwrap();
    terminal.wait_for("212 / 20,000").wait_for("+112");
    for size in [301, 302] {
        home.write(".MEMORY.md.tmp", "m".repeat(size));
        fs::rename(
            home.workspace().join(".MEMORY.md.tmp"),
            home.workspace().join("MEMORY.md"),
        )
        .unwrap();
        terminal.wait_for(&format!("{size} / 20,000"));
    }
    home.git(&["checkout", "MEMORY.md"]);
    terminal.wait_for("-202");
    home.write("USER.md", "u".repeat(55));
    terminal.wait_for("55 / 20,000");
    fs::remove_file(home.workspace().join("USER.md")).unwrap();
    terminal.wait_for("USER.md -55: the whole file left the prompt.");
    home.write("skills/a/SKILL.md", "---\ndescription: d\n---\n");
    terminal.wait_for("1 listed");
    home.write("skills/a/SKILL.md", "broken");
    terminal.wait_for("0 of 1");

    for size in [401, 402] {
        fs::remove_dir_all(home.workspace()).unwrap();
        terminal.wait_for("STALE");
        home.write("MEMORY.md", "m".repeat(size));
        terminal.wait_for(&format!("{size} / 20,000"));
    }
    fs::rename(home.workspace(), home.path().join("aside")).unwrap();
    home.write("MEMORY.md", "m".repeat(403));
    terminal.wait_for("403 / 20,000");
    home.write("MEMORY.md", "m".repeat(404));
    terminal.wait_for("404 / 20,000");

    home.write("../parts/limits.json5", "{bootstrapMaxChars: 9000}")
        .config("{agents: {defaults: {$include: 'parts/limits.json5'}}}");
    terminal.wait_for("404 / 9,000");
    home.write("../parts/limits.json5", "{\n  bootstrapMaxChars: }");
    terminal
        .wait_for("limits.json5:2:22")
        .wait_for("404 / 9,000");
    home.write("../parts/limits.json5", "{bootstrapMaxChars: 8000}");
    terminal
        .wait_for("404 / 8,000")
        .wait_until("STALE to go", |terminal| !terminal.text().contains("STALE"));
}

#[test]
fn events_follow_every_kind_of_change() {
    follows_every_kind_of_change(&[]);
}

#[test]
fn polling_follows_every_kind_of_change() {
    follows_every_kind_of_change(&["--poll"]);
}

/// Every reload draws, and drawing writes at least a cursor command, so silence shows that there
/// was none.
#[test]
fn reads_and_unrelated_files_cause_no_reload() {
    let home = Home::new();
    home.write("AGENTS.md", "a")
        .write("node_modules/x/index.js", "")
        .write("clone/.git/HEAD", "")
        .write(".git/index", "")
        .write("memory/old.md", "");
    let mut terminal = open(&home, &[]);
    // Once a save is shown, the watches are set. One that lands as they are being set is loaded twice.
    home.write("../saved", "a".repeat(321));
    fs::rename(
        home.state().join("saved"),
        home.workspace().join("AGENTS.md"),
    )
    .unwrap();
    terminal.wait_for("AGENTS.md +320");
    while terminal.read(Duration::from_secs(1)) {}
    fs::read(home.workspace().join("AGENTS.md")).unwrap();
    for path in [
        "node_modules/new",
        "clone/new",
        ".git/index",
        ".AGENTS.md.swp",
        "memory/old.md",
    ] {
        home.write(path, "x");
    }
    assert!(!terminal.read(Duration::from_secs(1)));
    home.write("AGENTS.md", "a");
    assert!(terminal.read(Duration::from_secs(60)));
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let home = Home::new();
    for keys in [Some("q"), Some("/typing\x03"), None] {
        let mut terminal = open(&home, &[]);
        match keys {
            Some(keys) => _ = terminal.press(keys),
            None => kill_process(
                Pid::from_raw(terminal.child.process_id().unwrap().cast_signed()).unwrap(),
                Signal::TERM,
            )
            .unwrap(),
        }
        assert_given_back(&mut terminal);
        assert!(terminal.child.wait().unwrap().success());
    }
}

#[test]
fn ctrl_z_goes_back_to_the_shell_and_fg_returns() {
    let home = Home::new();
    let mut shell = Terminal::start(
        &["bash", "--norc", "--noediting", "-i"],
        home.path(),
        home.variables(),
        (96, 30),
    );
    shell
        .press(&format!("{BINARY}\n"))
        .wait_for("q quit")
        .press("\x1a")
        .wait_for("Stopped");
    assert_given_back(&mut shell);
    shell
        .press("fg\n")
        .wait_for("q quit")
        .press("3")
        .wait_for("In mode none")
        .press("q");
    assert_given_back(&mut shell);
}

#[test]
fn the_editor_gets_the_terminal_and_the_line() {
    let mut home = Home::new();
    let editor = home.script(
        "my editor",
        r#"echo "editing with $1 at $2"; read answer; printf '%s' "$answer" > "$3""#,
    );
    home.set("EDITOR", "false")
        .set("VISUAL", format!("'{}' --wait", editor.display()))
        .write("MEMORY.md", numbered(1100));
    let mut terminal = open(&home, &[]);
    terminal
        .press("x/line 0042\re")
        .wait_for("editing with --wait at +42");
    assert_given_back(&mut terminal);
    terminal
        .press("seven!!\n")
        .wait_for("7 / 20,000")
        .wait_for("Everything fits now");
}

/// Each pair comes while a frame is being drawn, so that the two are often seen in one wait.
#[test]
fn a_key_that_comes_with_a_resize_is_not_lost() {
    let home = Home::new();
    let mut terminal = open(&home, &[]);
    let process = Pid::from_raw(terminal.child.process_id().unwrap().cast_signed()).unwrap();
    for _ in 0..30 {
        terminal.press("1").wait_for("Tooling").press("j");
        std::thread::sleep(Duration::from_millis(1));
        kill_process(process, Signal::WINCH).unwrap();
        std::thread::sleep(Duration::from_millis(1));
        terminal.press("3").wait_for("In mode none");
    }
}

#[test]
fn escape_sequences_in_a_file_never_reach_the_terminal() {
    let home = Home::new();
    home.write("AGENTS.md", "\x1b]0;title\x07\x1b[2J\tend");
    let mut inspector = open(&home, &[]);
    inspector
        .press("Z/title\r")
        .wait_for("^[]0;title^G^[[2J→   end");
    let mut printer = Terminal::start(
        &[BINARY, "print", "--section", "docs"],
        home.path(),
        home.variables(),
        (96, 30),
    );
    printer.wait_for("^[]0;title^G");
    assert!(
        [&inspector, &printer]
            .iter()
            .all(|terminal| !terminal.written.contains(&7))
    );
}

#[test]
fn no_color_keeps_the_selection_and_y_copies() {
    let mut home = Home::new();
    home.set("NO_COLOR", "1")
        .write("clawscope.toml", "agent_name = 'Dal'");
    let mut terminal = open(&home, &[]);
    let screen = terminal.wait_for("q quit").parser.screen();
    let cells =
        || (0..30).flat_map(|row| (0..96).map(move |column| screen.cell(row, column).unwrap()));
    assert!(cells().all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(
        cells()
            .filter(|cell| cell.inverse())
            .map(vt100::Cell::contents)
            .collect::<String>()
            .contains("Identity")
    );
    // "You are Dal," in Base64.
    terminal.press("y").wait_until("a copy", |terminal| {
        String::from_utf8_lossy(&terminal.written).contains("\x1b]52;c;WW91IGFyZSBEYWws")
    });
}

#[test]
fn with_no_workspace_it_opens_the_demo_and_says_so() {
    let home = Home::new();
    fs::remove_dir_all(home.state()).unwrap();
    open(&home, &[])
        .wait_for("No workspace found, so this is the demo")
        .press("t")
        .wait_for("tokens, ");
}

#[test]
fn a_hangup_ends_it_and_removes_the_demo() {
    let mut home = Home::new();
    let scratch = home.path().join("scratch");
    fs::create_dir(&scratch).unwrap();
    home.set("TMPDIR", &scratch);
    let mut terminal = open(&home, &["--demo"]);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 1);
    let process = Pid::from_raw(terminal.child.process_id().unwrap().cast_signed()).unwrap();
    kill_process(process, Signal::HUP).unwrap();
    assert_given_back(&mut terminal);
    wait_until("it has ended", || {
        terminal.child.try_wait().unwrap().is_some()
    });
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn it_ends_when_its_terminal_closes_without_a_signal() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.env_clear();
    command.env("HOME", home.path());
    command.cwd(home.path());
    // No SIGHUP comes from a terminal that is not the process's own, as under `su -c`.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut screen = pty.master.try_clone_reader().unwrap();
    let mut written = Vec::new();
    while !String::from_utf8_lossy(&written).contains("quit") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        written.extend(byte);
    }
    drop(screen);
    drop(pty);
    wait_until("it has ended", || child.try_wait().unwrap().is_some());
}

#[test]
fn the_editor_may_be_named_from_the_home_folder() {
    for editor in ["~/bin/edit", "$HOME/bin/edit -w", "\"${HOME}/bin/edit\""] {
        let mut home = Home::new();
        home.write("MEMORY.md", numbered(1500));
        home.script("bin/edit", "for last; do :; done; printf short > \"$last\"");
        home.set("EDITOR", editor);
        open(&home, &[]).press("xe").wait_for(" 5 / 20,000");
    }
}

#[test]
fn a_new_turn_reaches_the_screen_with_no_file_changed() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", "Rules.")
        .write("SOUL.md", "");
    let store = home.sqlite_store("main", &[]);
    let mut terminal = open(&home, &[]);
    let entry = home.entry(&[("AGENTS.md", 6, 6)]);
    store
        .execute(
            "insert into session_nodes values (?, ?)",
            [crate::stores::MAIN, &entry.to_string()],
        )
        .unwrap();
    terminal.wait_for("checked on the turn of");
}
