//! A child that is ended, with all that it started, whichever way its turn ends.

use std::process::Child;

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let groups = unix::kill_family(&self.0);
        self.0.kill().ok();
        self.0.wait().ok();
        #[cfg(unix)]
        unix::wait_for(&groups);
    }
}

#[cfg(unix)]
mod unix {
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, getpgid, getpgrp, kill_process_group, test_kill_process_group};

    /// Each process and its parent.
    fn processes() -> Vec<(i32, i32)> {
        let from_proc = |entry: std::fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            Some((id, stat.rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?))
        };
        if let Ok(entries) = std::fs::read_dir("/proc") {
            return entries.flatten().filter_map(from_proc).collect();
        }
        let listing =
            Command::new("/bin/ps").args(["-A", "-o", "pid=", "-o", "ppid="]).output().map(|output| output.stdout);
        let numbers: Vec<i32> =
            String::from_utf8_lossy(&listing.unwrap_or_default()).split_whitespace().flat_map(str::parse).collect();
        numbers.as_chunks().0.iter().map(|[id, parent]| (*id, *parent)).collect()
    }

    /// The child leads a process group, but OpenClaw's launcher starts the real program in another.
    pub fn kill_family(child: &Child) -> Vec<Pid> {
        let leader = Pid::from_child(child);
        kill_process_group(leader, Signal::STOP).ok();
        let (all, mut family, mut searched) = (processes(), vec![leader.as_raw_pid()], 0);
        while let Some(&member) = family.get(searched) {
            family.extend(all.iter().filter(|(_, parent)| *parent == member).map(|(id, _)| id));
            searched += 1;
        }
        let others = family[1..].iter().filter_map(|id| getpgid(Some(Pid::from_raw(*id)?)).ok());
        let groups: Vec<Pid> = others.chain([leader]).filter(|group| *group != getpgrp()).collect();
        groups.iter().for_each(|group| _ = kill_process_group(*group, Signal::KILL));
        groups
    }

    /// Dying takes a moment, in which a process could still write to the copy that is about to be removed.
    pub fn wait_for(groups: &[Pid]) {
        for _ in (0..20).take_while(|_| groups.iter().any(|group| test_kill_process_group(*group).is_ok())) {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
