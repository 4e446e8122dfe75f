//! Key journeys through the inspector.

mod any_input;
mod controls;
mod history;
mod journey;
mod korean;
mod narrow;
mod planning;
mod prompt;
mod reader;
mod saves;
mod search;
mod sessions;
mod verdict;
mod views;
mod why;
mod window;
