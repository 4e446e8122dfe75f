//! Recording OpenClaw's own text on another thread, while the inspector stays in use.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::app::App;
use super::scene::Scene;
use crate::engine::inspect;
use crate::host::Interruption;
use crate::load::load_for_recording;
use crate::model::{Result, Session, Target, View};
use crate::present::Tone;
use crate::present::wording::{Say, msg};
use crate::record::{Progress, Runner, TURNS_PER_SESSION, USUAL_TIME_LIMIT, record};
use crate::store::store_recording;

#[derive(Default)]
pub struct Recorder {
    running: Option<Running>,
}

struct Running {
    thread: JoinHandle<Result<()>>,
    progress: Receiver<Progress>,
    interruption: Interruption,
}

impl Recorder {
    pub fn start(&mut self, scene: &Scene, target: &Target) {
        if self.running.is_some() {
            return;
        }
        let inspection = &scene.inspection;
        let target = Target {
            agent: Some(inspection.setup().agent.id.clone()),
            workspace: Some(inspection.setup().workspace.clone()),
            release: Some(inspection.snapshot.release().name.to_string()),
            session_key: None,
            revision: None,
            ignore_recordings: true,
            ..target.clone()
        };
        let session = inspection.prompted_as().with_own_key();
        let (sender, progress) = channel();
        let interruption = Interruption::listen();
        let for_thread = interruption.clone();
        let thread =
            std::thread::Builder::new().spawn(move || run(&target, session, for_thread, &sender));
        self.running = thread.ok().map(|thread| Running {
            thread,
            progress,
            interruption,
        });
    }

    /// Returns whether the screen has changed. The new recording itself comes by the watcher.
    pub fn catch_up(&mut self, app: &mut App) -> bool {
        if let Some(done) = self.running.take_if(|running| running.thread.is_finished()) {
            app.recording = None;
            match done.thread.join() {
                Ok(Ok(())) => app.say(Tone::Good, &msg!("notice-recorded")),
                Ok(Err(error)) => app.say(Tone::Bad, &error),
                Err(_) => {}
            }
            return true;
        }
        let latest = |running: &Running| running.progress.try_iter().last();
        let Some(progress) = self.running.as_ref().and_then(latest) else {
            return false;
        };
        let (turn, turns, seconds) = (progress.turn, TURNS_PER_SESSION, progress.elapsed.as_secs());
        let banner = msg!("banner-recording", turn, turns, seconds);
        let banner = Some(app.scene.say(banner));
        std::mem::replace(&mut app.recording, banner) != app.recording
    }
}

/// OpenClaw and its throwaway home must not outlive the inspector.
impl Drop for Recorder {
    fn drop(&mut self) {
        if let Some(running) = self.running.take() {
            running.interruption.raise();
            running.thread.join().ok();
        }
    }
}

fn run(
    target: &Target,
    session: Session,
    interruption: Interruption,
    progress: &Sender<Progress>,
) -> Result<()> {
    let (snapshot, configs) = load_for_recording(target)?;
    let real = inspect(&snapshot, &View::default().of(session));
    let mut report = |step| _ = progress.send(step);
    let mut runner = Runner::new(
        &snapshot.setup,
        &target.environment,
        None,
        USUAL_TIME_LIMIT,
        interruption,
        &mut report,
    )?;
    let config = &configs[&session];
    let capture = record(&mut runner, &real, config)?;
    let left_out = capture.left_out.iter().map(Say::english).collect();
    store_recording(
        capture.recording,
        left_out,
        &real,
        config,
        &target.environment,
    )
    .map(drop)
}
