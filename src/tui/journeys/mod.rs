//! Key journeys through the inspector.

mod any_input;
mod controls;
mod journey;
mod narrow;
mod prompt;
mod reader;
mod saves;
mod search;
mod verdict;
mod views;
mod why;
