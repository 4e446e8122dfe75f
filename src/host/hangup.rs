//! Ending the inspector when its terminal goes away, with or without a SIGHUP.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::stdio::dup2_stdin;
use signal_hook::consts::SIGHUP;

const CTRL_C: &[u8] = b"\x03";

/// Sets the flag once the terminal is gone, and from then on the keyboard gives Ctrl-C.
///
/// The flag alone would not do: crossterm reads a closed terminal again and again until it has a
/// key.
pub fn interrupt_on_hangup(is_gone: Arc<AtomicBool>) -> io::Result<()> {
    if !io::stdin().is_terminal() {
        dup2_stdin(File::options().read(true).write(true).open("/dev/tty")?)?;
    }
    let (signals, on_signal) = io::pipe()?;
    signal_hook::low_level::pipe::register(SIGHUP, on_signal)?;
    let (keyboard, mut keys) = io::pipe()?;
    let watch = move || -> io::Result<()> {
        wait_for_hangup(&signals)?;
        is_gone.store(true, Ordering::SeqCst);
        dup2_stdin(keyboard)?;
        // More than one, since the reader may have half a key in hand. It blocks once the pipe is
        // full.
        loop {
            keys.write_all(CTRL_C)?;
        }
    };
    std::thread::Builder::new().spawn(watch)?;
    Ok(())
}

fn wait_for_hangup(signals: &io::PipeReader) -> io::Result<()> {
    let stdin = io::stdin();
    // A hang-up is reported whatever is asked for, so typed keys are left alone.
    let mut sources = vec![
        PollFd::new(signals, PollFlags::IN),
        PollFd::new(&stdin, PollFlags::empty()),
    ];
    loop {
        match poll(&mut sources, None) {
            // macOS cannot poll a terminal, which leaves the signal.
            Ok(_)
                if sources
                    .get(1)
                    .is_some_and(|terminal| terminal.revents() == PollFlags::NVAL) =>
            {
                sources.truncate(1)
            }
            Ok(_) => return Ok(()),
            Err(Errno::INTR) => {}
            Err(cause) => return Err(cause.into()),
        }
    }
}
