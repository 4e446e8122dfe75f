//! The caveats that come of looking at a snapshot in one way.

use super::Inspection;
use super::access::never_has;
use super::bootstrap::{InjectedFile, Injection, Turn};
use crate::model::{Caveat, RuntimeChange, Session, Setup, Spawn, Topic, View};
use crate::rules::{Rules, RuntimeRules, runtime_named};

impl Inspection {
    pub fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = self.caveats_before_wording();
        caveats.extend(self.prompt().caveats.iter().cloned());
        caveats
    }

    pub fn caveats_on(&self, topics: &[Topic]) -> Vec<Caveat> {
        let mut caveats = if topics.contains(&Topic::Wording) {
            self.caveats()
        } else {
            self.caveats_before_wording()
        };
        let mut beyond_files = topics.to_vec();
        beyond_files.retain(|topic| ![Topic::Files, Topic::Room].contains(topic));
        caveats.retain(|caveat| {
            caveat.touches(if self.has_settled(caveat) {
                &beyond_files
            } else {
                topics
            })
        });
        caveats
    }

    /// The caveats that keep a gate about one of these from passing.
    pub fn objections(&self, topics: &[Topic]) -> Vec<Caveat> {
        let all = self.snapshot.caveats.iter();
        all.filter(|caveat| caveat.objects_to(topics))
            .cloned()
            .collect()
    }

    /// Whether the last real turn shows what a caveat leaves open about the files.
    pub fn has_settled(&self, caveat: &Caveat) -> bool {
        self.turn()
            .last_real()
            .is_some_and(|turn| caveat.is_settled_by(turn))
    }

    /// Those that are known without putting the prompt together.
    pub fn caveats_before_wording(&self) -> Vec<Caveat> {
        let mut caveats = self.snapshot.caveats.clone();
        caveats.extend(self.caveats_about_runtime());
        caveats.extend(caveats_about_spawn(self.setup(), &self.view));
        caveats.retain(|caveat| !(caveat.is_only_about_files() && self.has_settled(caveat)));
        if self.is_unusual_mode() {
            caveats.push(Caveat::UnusualMode {
                session: self.session,
                mode: self.mode,
            });
        }
        if self.turn().light && !self.turn().can_be_light() {
            caveats.push(Caveat::NoLightContext);
        }
        caveats.extend(self.recording_problem().cloned().map(Caveat::Recording));
        let recorded = self.recorded_session();
        if let Some(recording) =
            recorded.and_then(|session| self.snapshot.state.recordings.of(session))
        {
            caveats.push(Caveat::Recorded {
                at: recording.recorded_at.clone(),
                left_out: recording.left_out.clone(),
            });
            let mut lacking: Vec<String> = recording
                .tool_names()
                .filter(|tool| never_has(self.role(), tool, self.rules.access))
                .map(str::to_owned)
                .collect();
            lacking.sort();
            lacking.dedup();
            caveats.extend((!lacking.is_empty()).then_some(Caveat::RecordedToolsLeftOut(lacking)));
        }
        caveats
    }

    fn caveats_about_runtime(&self) -> Vec<Caveat> {
        let runtime = &self.model().runtime;
        let Some(rules) = runtime_named(&runtime.id) else {
            return vec![Caveat::RuntimeUnknown {
                id: runtime.id.clone(),
            }];
        };
        let mut caveats = Vec::new();
        if let Some(other) = runtime.or_else.and_then(runtime_named) {
            caveats.push(Caveat::RuntimeUnsure {
                other: &other.title,
                evidence: runtime.evidence.clone(),
                changes: self.changes_on(other),
            });
        }
        if rules.is_built_in {
            return caveats;
        }
        caveats.extend(
            runtime
                .lacks_plugin
                .then_some(Caveat::RuntimePluginMissing(&rules.title)),
        );
        let release = &self.snapshot.release().name;
        if rules.run_on.iter().all(|run| release.is_other_than(run))
            || !rules.run_sessions.contains(&self.session)
        {
            caveats.push(Caveat::RuntimeNotRun {
                runtime: &rules.title,
                release: release.clone(),
                session: self.session,
            });
        }
        caveats.push(Caveat::OtherRuntime {
            title: &rules.title,
        });
        caveats
    }

    fn changes_on(&self, runtime: &'static RuntimeRules) -> Vec<(String, RuntimeChange)> {
        let outcome = |file: Option<&InjectedFile>| match file {
            Some(file) if file.is_over() => RuntimeChange::Cut,
            Some(file) if file.reaches_model() => RuntimeChange::Whole,
            _ => RuntimeChange::NotSent,
        };
        let there = Injection::of(Turn {
            runtime,
            ..self.turn()
        });
        let changed = there
            .files
            .iter()
            .filter(|file| outcome(Some(file)) != outcome(self.injection.file(&file.relative)));
        changed
            .map(|file| (file.relative.clone(), outcome(Some(file))))
            .collect()
    }
}

/// Why no parent could start the sub-agent that a view asks for.
pub fn caveats_about_spawn(setup: &Setup, view: &View) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    if view.session() != Session::Subagent {
        return caveats;
    }
    let spawn = Rules::of(setup).role_in(view).spawn;
    caveats.extend(
        view.spawn
            .filter(|asked| *asked != spawn)
            .map(Caveat::NoSuchSpawn),
    );
    if let Some(parent) = &setup.parent {
        let targets = &parent.settings.spawning.targets;
        if !targets.value.has(&setup.agent.id) {
            caveats.push(Caveat::SpawnNotAllowed {
                parent: parent.agent.id.clone(),
                child: setup.agent.id.clone(),
                setting: targets.source.clone(),
            });
        }
        caveats.extend((spawn == Spawn::Fork).then_some(Caveat::ForkAcrossAgents));
    }
    caveats
}
