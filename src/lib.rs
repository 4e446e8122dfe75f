//! Works out the system prompt that an OpenClaw agent gets from its workspace, and what its budgets
//! cut.
//!
//! ```no_run
//! use clawscope::{Session, Target, View};
//!
//! let workspace = tempfile::tempdir()?;
//! std::fs::write(workspace.path().join("AGENTS.md"), "Answer briefly.")?;
//! let memory = "- The spare key is with the neighbour.\n".repeat(600);
//! std::fs::write(workspace.path().join("MEMORY.md"), memory)?;
//!
//! let mut target = Target::default();
//! target.workspace = Some(workspace.path().into());
//! target.release = Some("2026.9.6".into());
//! let snapshot = clawscope::load(&target)?;
//!
//! let main = clawscope::inspect(&snapshot, &View::default());
//! assert!(main.prompt().contains("spare key"));
//! assert_eq!(main.findings()[0].id(), "file-cut");
//!
//! let mut view = View::default();
//! view.session = Some(Session::Subagent);
//! assert!(!clawscope::inspect(&snapshot, &view).prompt().contains("spare key"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Data flows one way: [`load`] reads a [`Target`] into a [`Snapshot`], and [`inspect`] turns that
//! and a [`View`] into an [`Inspection`]. Whatever the methods do not give is in
//! [`Inspection::to_json`].
//!
//! - [`inspect`] reads no file and no clock.
//! - Lengths are UTF-16 units, as in OpenClaw.
//! - A bad file is a value in the inspection, and never hides the rest.
//! - The library writes nothing to a workspace or to OpenClaw's state, and nothing leaves the machine.

mod analysis;
mod api;
mod cli;
mod engine;
mod host;
mod load;
mod model;
mod present;
mod record;
mod rules;
mod store;
mod text;
mod tui;

#[cfg(fuzzing)]
pub use api::fuzzing;

pub use api::{Error, Finding, Inspection, Snapshot, Target, inspect, load};
pub use cli::run;
pub use model::{Mode, Session, Severity, View};
