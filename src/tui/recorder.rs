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

pub struct Recorder {
    target: Target,
    running: Option<Running>,
}

struct Running {
    thread: JoinHandle<Result<()>>,
    progress: Receiver<Progress>,
    interruption: Interruption,
}

impl Recorder {
    pub fn new(target: &Target) -> Self {
        Self {
            target: target.clone(),
            running: None,
        }
    }

    pub fn start(&mut self, scene: &Scene) {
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
            ..self.target.clone()
        };
        let session = inspection.role().prompted_as().with_own_key();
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
        let Some(progress) = self
            .running
            .as_ref()
            .and_then(|running| running.progress.try_iter().last())
        else {
            return false;
        };
        let seconds = progress.elapsed.as_secs().to_string();
        let banner = Some(app.scene.say(msg!(
            "banner-recording",
            turn = progress.turn,
            turns = TURNS_PER_SESSION,
            seconds
        )));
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
    let capture = record(&mut runner, &real, &configs[&session])?;
    let left_out = capture.left_out.iter().map(Say::english).collect();
    store_recording(
        capture,
        left_out,
        &real,
        &configs[&session],
        &target.environment,
    )
    .map(drop)
}
