//! A child that is ended, with all that it started, whichever way its turn ends.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::path_error;
use crate::model::{Environment, PathAction, Quoted, Result};

pub struct Running {
    child: Child,
    started: Instant,
}

impl Running {
    /// `environment` is all that it gets, and `log` is where its stderr goes.
    pub fn start(
        program: &Path,
        arguments: &[OsString],
        environment: Environment,
        log: &Path,
    ) -> Result<Self> {
        let log = File::create(log).map_err(|cause| path_error(PathAction::Write, log, &cause))?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(environment.cwd);
        command.env_clear().envs(environment.variables);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(log);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command
            .spawn()
            .map_err(|cause| path_error(PathAction::Run, program, &cause))?;
        Ok(Self {
            child,
            started: Instant::now(),
        })
    }

    /// How it ended, if it has.
    pub fn exit_status(&mut self) -> Option<Quoted> {
        self.child.try_wait().ok().flatten().map(Quoted::of)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn let_it_run(&self) {
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let groups = unix::kill_family(&self.child);
        self.child.kill().ok();
        self.child.wait().ok();
        #[cfg(unix)]
        unix::wait_for(&groups);
    }
}

#[cfg(unix)]
mod unix {
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::process::{
        Pid, Signal, getpgid, getpgrp, kill_process_group, test_kill_process_group,
    };

    /// Each process and its parent.
    fn processes() -> Vec<(i32, i32)> {
        let from_proc = |entry: std::fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            Some((
                id,
                stat.rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?,
            ))
        };
        if let Ok(entries) = std::fs::read_dir("/proc") {
            return entries.flatten().filter_map(from_proc).collect();
        }
        let listing = Command::new("/bin/ps")
            .args(["-A", "-o", "pid=", "-o", "ppid="])
            .output()
            .map(|output| output.stdout);
        let numbers: Vec<i32> = String::from_utf8_lossy(&listing.unwrap_or_default())
            .split_whitespace()
            .flat_map(str::parse)
            .collect();
        numbers
            .as_chunks()
            .0
            .iter()
            .map(|[id, parent]| (*id, *parent))
            .collect()
    }

    /// The child leads a process group, but OpenClaw's launcher starts the real program in another.
    pub fn kill_family(child: &Child) -> Vec<Pid> {
        let leader = Pid::from_child(child);
        kill_process_group(leader, Signal::STOP).ok();
        let all = processes();
        let mut family = vec![leader.as_raw_pid()];
        let mut searched = 0;
        while let Some(&member) = family.get(searched) {
            family.extend(
                all.iter()
                    .filter(|(_, parent)| *parent == member)
                    .map(|(id, _)| id),
            );
            searched += 1;
        }
        let others = family[1..]
            .iter()
            .filter_map(|id| getpgid(Some(Pid::from_raw(*id)?)).ok());
        let groups: Vec<Pid> = others
            .chain([leader])
            .filter(|group| *group != getpgrp())
            .collect();
        for group in &groups {
            kill_process_group(*group, Signal::KILL).ok();
        }
        groups
    }

    /// Dying takes a moment, in which a process could still write to the copy that is about to be
    /// removed.
    pub fn wait_for(groups: &[Pid]) {
        for _ in (0..20).take_while(|_| {
            groups
                .iter()
                .any(|group| test_kill_process_group(*group).is_ok())
        }) {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
