//! The one change that closes a session's routes. It is offered only after the engine has shown what it does.

use std::sync::Arc;

use indexmap::IndexSet;

use super::measure::Measure;
use super::routes::{Route, Stakes, barred, gained, open_routes};
use super::turns::{commands_of, every_turn, roles_of, turns_by_chat};
use crate::analysis::config_change::{ConfigChange, openclaw_in, shell_word};
use crate::analysis::{Assessment, assess};
use crate::engine::access::{Commands, Sandbox, Toolset};
use crate::model::{Address, Session, Setup, Snapshot, View};

#[derive(Default)]
pub struct Hardening {
    /// The mildest first.
    pub steps: Vec<HardeningStep>,
    /// The tools that the session has afterwards.
    pub keeps: Vec<&'static str>,
    pub lost_skills: usize,
    /// The tools that the agent's main chat loses with it.
    pub main_loses: Vec<&'static str>,
    /// The jobs whose commands then wait for an approval, with nobody there to give it.
    pub stalled_jobs: Vec<Address>,
    /// The agent can no longer spawn the sub-agent in question.
    pub ends_spawning: bool,
    /// The other kinds of session that it puts in a sandbox.
    pub also_sandboxed: Vec<Session>,
    pub still_open: Vec<Route>,
    /// The chats that have no tool policy of their own to set.
    pub unlisted: Vec<Address>,
    pub still_runs_anything: bool,
    /// A sandbox would close more, and would take the workspace from the owner's own chat.
    pub spares_owner: bool,
}

pub struct HardeningStep {
    pub measure: Measure,
    pub changes: Vec<ConfigChange>,
    /// For what is not in the config.
    pub commands: Vec<String>,
}

/// What is open under some measures.
struct Trial {
    routes: Vec<Route>,
    runs_anything: bool,
}

fn make_all(measures: &[Measure], setup: &mut Setup) {
    setup.adjust(&|settings| measures.iter().for_each(|measure| measure.make(settings)));
}

fn under(snapshot: &Snapshot, measures: &[Measure]) -> Arc<Snapshot> {
    snapshot.with(|copy| make_all(measures, &mut copy.setup))
}

fn jobs_that(snapshot: &Arc<Snapshot>, commands: Commands) -> IndexSet<Address> {
    let classes = turns_by_chat(snapshot, &View::default().of(Session::Cron)).into_iter();
    let matching =
        classes.filter(|class| Commands::of(&class.turn.snapshot, class.turn.role()) == commands);
    matching
        .flat_map(|class| class.chats)
        .map(|chat| chat.address.clone())
        .collect()
}

impl Trial {
    fn of(snapshot: &Snapshot, measures: &[Measure], stakes: &Stakes) -> Self {
        let turns = every_turn(&under(snapshot, measures), &stakes.view);
        Self {
            routes: open_routes(&turns, stakes),
            runs_anything: commands_of(&turns) == Commands::Unasked,
        }
    }

    fn opens_files(&self) -> bool {
        let opens = |route: &Route| matches!(route, Route::Opens { .. } | Route::Writes { .. });
        self.routes.iter().any(opens)
    }

    fn exposure(&self) -> usize {
        self.routes.iter().map(Route::breadth).sum::<usize>() + usize::from(self.runs_anything)
    }
}

impl Hardening {
    pub(super) fn of(usual: &Assessment, stakes: &Stakes) -> Self {
        let (snapshot, setup) = (&usual.snapshot, usual.setup());
        let roles = roles_of(setup);
        let each_with =
            |measures: &[Measure], is_harmed: &dyn Fn(&Setup, &Setup, Session) -> bool| {
                let harmed = roles.iter().filter(|(before, role)| {
                    let mut after = Setup::clone(before);
                    make_all(measures, &mut after);
                    is_harmed(before, &after, role.session)
                });
                IndexSet::<Session>::from_iter(harmed.map(|(_, role)| role.session))
            };
        let loses_workspace = |before: &Setup, after: &Setup, session| {
            let has_it = |setup| Sandbox::of(setup, session).private_folder.is_none();
            has_it(before) && !has_it(after)
        };
        let loses_last_tool = |before: &Setup, after: &Setup, session: Session| {
            let tools = |setup| Toolset::of(setup, session.into());
            tools(after).offered().next().is_none() && tools(before).offered().next().is_some()
        };
        // Whoever is paired with the default agent is likely its owner.
        let is_owners = |session: &Session| {
            *session == Session::Main
                || (*session == Session::Direct && setup.agent.is_first_agent())
        };
        let sandboxed = each_with(&[Measure::Sandbox], &loses_workspace);
        let spares_owner = sandboxed.iter().any(is_owners);

        let mut measures = Measure::all_for(usual);
        measures.retain(|measure| !(spares_owner && matches!(measure, Measure::Sandbox)));
        while !each_with(&measures, &loses_last_tool).is_empty() {
            let disarms =
                |last: &usize| !each_with(&measures[..=*last], &loses_last_tool).is_empty();
            measures.remove((0..measures.len()).find(disarms).unwrap_or(0));
        }
        let mut best = Trial::of(snapshot, &measures, stakes);
        for index in (0..measures.len()).rev() {
            let fewer = [&measures[..index], &measures[index + 1..]].concat();
            let trial = Trial::of(snapshot, &fewer, stakes);
            // One chat that can be given no list is no reason to leave the others open.
            let helps_some = matches!(&measures[index], Measure::ChatTools(lists) if !lists.is_empty())
                && best.opens_files();
            if trial.exposure() <= best.exposure() && !helps_some {
                (measures, best) = (fewer, trial);
            }
        }
        let hardened = under(snapshot, &measures);
        let classes = turns_by_chat(&hardened, &usual.view);
        let keeps: IndexSet<&str> = classes
            .iter()
            .flat_map(|class| class.turn.tools.offered().map(|tool| tool.name))
            .collect();
        let after = assess(&hardened, &usual.view);
        let [main_before, main_after] =
            [setup, &hardened.setup].map(|setup| Toolset::of(setup, Session::Main.into()));
        let ends_spawning = barred(&hardened.setup, usual.session).is_some();
        if ends_spawning {
            (best.routes, best.runs_anything) = (Vec::new(), false);
        }
        let has_sandbox = measures.contains(&Measure::Sandbox);
        let [skills_before, skills_after] =
            [usual, &after].map(|turn| turn.skills.listed().count());
        let opens_files = best.opens_files();
        let is_listable = opens_files && matches!(usual.session, Session::Group | Session::Direct);
        let unlisted = setup
            .chats_of(usual.session)
            .filter(|chat| is_listable && chat.tools_key.is_none());
        Self {
            keeps: Vec::from_iter(keeps),
            unlisted: unlisted.map(|chat| chat.address.clone()).collect(),
            main_loses: gained(&main_before, &main_after),
            stalled_jobs: Vec::from_iter(
                jobs_that(snapshot, Commands::Unasked)
                    .intersection(&jobs_that(&hardened, Commands::ListedOrApproved))
                    .cloned(),
            ),
            ends_spawning,
            lost_skills: skills_before.saturating_sub(skills_after),
            also_sandboxed: sandboxed
                .into_iter()
                .filter(|session| has_sandbox && *session != usual.session)
                .collect(),
            spares_owner: spares_owner && opens_files,
            still_open: best.routes,
            still_runs_anything: best.runs_anything,
            steps: measures
                .into_iter()
                .map(|measure| HardeningStep::of(measure, setup))
                .collect(),
        }
    }

    pub fn closes(&self, route: &Route) -> bool {
        self.still_open
            .iter()
            .all(|left| std::mem::discriminant(left) != std::mem::discriminant(route))
    }
}

impl HardeningStep {
    fn of(measure: Measure, setup: &Setup) -> Self {
        let keys = measure.keys(&setup.settings).into_iter();
        let edit = |(job, tools): &(String, Vec<String>)| {
            let (job, tools) = (shell_word(job), tools.join(","));
            format!("{} cron edit {job} --tools {tools}", openclaw_in(setup))
        };
        Self {
            changes: keys
                .map(|(key, value)| ConfigChange::of(setup, key, &value))
                .collect(),
            commands: match &measure {
                Measure::JobTools(lists) => lists.iter().map(edit).collect(),
                _ => Vec::new(),
            },
            measure,
        }
    }
}
