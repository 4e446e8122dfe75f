//! The live inspector.
//!
//! A key becomes an `Action`, which changes the `App` and may ask for an `Effect`. Only this loop touches the terminal.

mod action;
mod app;
mod changes;
mod draw;
mod driver;
mod editor;
mod input;
#[cfg(test)]
mod journeys;
mod keys;
mod overlays;
mod pane;
mod search;
mod terminal;
mod theme;
mod tree;
mod update;
mod views;
mod watcher;

use std::sync::Arc;
use std::time::Duration;

use crossterm::event;

pub use theme::ThemeName;

use crate::load::{ReadPaths, Snapshot, Target};
use crate::model::error::{Error, Result, io_cause};
use crate::model::view::View;
use crate::present::Tone;
use action::Effect;
use app::App;
use driver::Driver;
use terminal::Screen;

/// Keys are read on this thread, so that none is taken from an editor. A changed file ends the wait early where it can.
const INPUT_WAIT: Duration = Duration::from_millis(if cfg!(unix) { 200 } else { 25 });

pub struct Options {
    pub poll: bool,
    pub mouse: bool,
    pub theme: ThemeName,
    pub tokens: bool,
    pub greeting: Option<&'static str>,
}

pub fn run(target: Target, snapshot: Arc<Snapshot>, read_paths: ReadPaths, view: View, options: Options) -> Result<()> {
    let mut driver = Driver::new(App::new(&snapshot, view, &options), target, read_paths);
    drop(snapshot);
    let outcome = Screen::open(options.mouse).and_then(|mut screen| event_loop(&mut driver, &mut screen));
    outcome.map_err(|cause| Error::new(format!("cannot use the terminal: {}; try `clawscope print`", io_cause(&cause))))
}

fn event_loop(driver: &mut Driver, screen: &mut Screen) -> std::io::Result<()> {
    let mut has_changed = true;
    while !screen.is_told_to_end() {
        if screen.take_stop_request() {
            screen.suspend()?;
            has_changed = true;
        }
        if has_changed {
            screen.draw(|frame| draw::draw(frame, &mut driver.app))?;
        }
        has_changed = driver.catch_up();
        let mut wait = if has_changed { Duration::ZERO } else { driver.patience().min(INPUT_WAIT) };
        // All queued input is taken before the next frame, so a held key never lags.
        while event::poll(std::mem::take(&mut wait))? {
            let Some(action) = screen.read()?.and_then(|event| driver.app.action_for(&event)) else { continue };
            has_changed = true;
            match driver.act(action) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Suspend) => screen.suspend()?,
                Some(Effect::Mouse(is_on)) => screen.set_mouse(is_on)?,
                Some(Effect::Copy(text)) => screen.copy(&text)?,
                Some(Effect::Edit(path, line)) => {
                    let edited = screen.hand_over(|| editor::edit(&path, line))?;
                    driver.reload();
                    edited.unwrap_or_else(|error| driver.app.say(Tone::Bad, error.to_string()));
                }
                _ => {}
            }
        }
    }
    Ok(())
}
