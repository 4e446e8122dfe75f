//! Tests of the real binary.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod advice;
mod agreement;
mod answers;
mod applying;
mod bootstrap;
mod caveats;
mod chats;
mod config;
mod cost;
mod exec;
mod explaining;
mod findings;
mod fit;
mod fit_properties;
mod gates;
mod git;
mod hardening;
mod history;
mod home;
mod installs;
mod journal;
mod korean;
mod last_turn;
mod letter_case;
mod library;
#[cfg(unix)]
mod live;
mod lookup;
mod manual;
mod memory;
mod mounts;
mod occasional;
mod offers;
// Sizes depend on the length of the home folder's path, and exec rules on the system.
#[cfg(target_os = "linux")]
mod outputs;
mod overwriting;
mod plugin;
mod properties;
mod reach;
#[cfg(unix)]
mod real_openclaw;
#[cfg(unix)]
mod record;
mod repairs;
mod report;
mod rewording;
mod robustness;
mod room;
mod runtimes;
mod sessions;
mod setup;
mod skills;
mod spawns;
mod standalone;
mod stores;
#[cfg_attr(windows, allow(dead_code, reason = "only Unix tests resize it"))]
mod terminal;
mod tools;
mod unrecorded;
