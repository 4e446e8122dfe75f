//! The live inspector.
//!
//! A key becomes an `Action`, which changes the `App` and may ask for an `Effect`. Only this loop
//! touches the terminal, and files are read on another thread.

mod action;
mod app;
mod background;
mod card;
mod copying;
mod draw;
mod driver;
mod hangul;
mod input;
#[cfg(test)]
mod journeys;
mod keys;
mod layout;
mod loader;
mod marking;
mod options;
mod overlays;
mod page;
mod pane;
mod planning;
mod reader;
mod reading;
mod recorder;
mod rows;
mod saves;
mod scene;
mod search;
mod shown_sessions;
mod tabs;
mod terminal;
mod theme;
mod tracked;
mod tree;
mod views;

use std::sync::Arc;

use crossterm::event;

use crate::host::{ReadPaths, run_editor, system_message};
use crate::model::{Error, Result, Snapshot, SystemAction, Target};
use crate::present::Tone;
use action::Effect;
use driver::Driver;
use loader::{Change, Loader, LoaderThread};
use terminal::Screen;

pub use options::Options;
pub use theme::ThemeName;

/// `snapshot` and `read_paths` are those of a first load of `target`.
pub fn run(
    target: Target,
    snapshot: Arc<Snapshot>,
    read_paths: ReadPaths,
    options: Options,
) -> Result<()> {
    let has_mouse = options.mouse;
    let polls = options.poll;
    let mut driver = Driver::new(snapshot.clone(), &target, options);
    let session = || {
        let loader = Loader::new(target, read_paths);
        let loader = LoaderThread::start(loader, snapshot, polls, terminal::wake)?;
        event_loop(&mut driver, &loader, &mut Screen::open(has_mouse)?)
    };
    session().map_err(|cause| Error::System {
        action: SystemAction::UseTerminal,
        cause: system_message(&cause),
    })
}

fn event_loop(
    driver: &mut Driver,
    loader: &LoaderThread,
    screen: &mut Screen,
) -> std::io::Result<()> {
    let mut has_changed = true;
    while !screen.should_end() {
        if screen.take_stop_request() {
            screen.suspend()?;
            has_changed = true;
        }
        if has_changed {
            screen.draw(|frame| draw::draw(frame, &mut driver.app))?;
        }
        has_changed = driver.catch_up(loader.updates());
        let mut wait = if has_changed {
            terminal::GLANCE
        } else {
            terminal::INPUT_WAIT
        };
        // All queued input is taken before the next frame, so a held key never lags.
        while event::poll(std::mem::replace(&mut wait, terminal::GLANCE))? {
            let Some(event) = screen.read()? else {
                continue;
            };
            for key in input::keys_behind(event, driver.app.is_typing()) {
                let Some(action) = input::action_for(&key, driver.app.is_typing()) else {
                    continue;
                };
                has_changed = true;
                match driver.act(action) {
                    Some(Effect::Quit) => return Ok(()),
                    Some(Effect::Load(change)) => loader.ask(change),
                    Some(Effect::Suspend) => screen.suspend()?,
                    Some(Effect::Mouse(is_on)) => screen.set_mouse(is_on)?,
                    Some(Effect::Copy(text)) => screen.copy(&text)?,
                    Some(Effect::Edit { path, line }) => {
                        if let Err(error) = screen.hand_over(|| run_editor(&path, line))? {
                            driver.app.say(Tone::Bad, &error);
                        }
                        loader.ask(Change::Reload);
                    }
                    Some(
                        Effect::AskReportPath
                        | Effect::WriteReport { .. }
                        | Effect::Record
                        | Effect::AskToApply(_)
                        | Effect::Undo
                        | Effect::Apply,
                    )
                    | None => {}
                }
            }
        }
    }
    Ok(())
}
