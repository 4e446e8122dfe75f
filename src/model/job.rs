//! The cron jobs that make requests of a model.

use std::time::Duration;

#[derive(Debug, Clone)]
pub struct Job {
    pub name: String,
    pub timing: Timing,
    /// The part of each day in which it runs.
    pub active: Duration,
    /// It runs as a turn of the main session, not in one of its own.
    pub is_in_main: bool,
    pub is_light: bool,
    /// One that it names for itself.
    pub model: Option<String>,
    /// Its `toolsAllow`.
    pub tools: Option<Vec<String>>,
}

#[derive(Debug, Clone)]
pub enum Timing {
    Every(Duration),
    /// A cron expression.
    Calendar(String),
}
