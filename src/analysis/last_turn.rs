//! Holding a prediction against OpenClaw's report of the last real turn. Each fact is judged by what
//! decides it, so that an edit to one file leaves the evidence about the others standing.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use chrono::{DateTime, TimeDelta, Utc};

use crate::engine::access::ToolStatus;
use crate::engine::bootstrap::InjectedFile;
use crate::engine::{Inspection, inspect};
use crate::model::{
    Amount, LastTurn, LimitKind, Limits, PromptReport, RequestSizes, RootKind, Snapshot, Source,
    Sourced, StoredSession, TurnDifference, View,
};
use crate::rules::{BOOTSTRAP, HEARTBEAT, Rules, is_built_in_runtime};
use crate::text::Chars;

/// A turn reads its files a while before it writes its report.
const TURN_START: TimeDelta = TimeDelta::seconds(10);
/// Two cuts this near in length differ only in their markers.
const MARKER_SLACK: Chars = Chars(200);
/// What a request wraps around each tool's name, description and parameters.
const SCHEMA_WRAPPER: Chars = Chars(75);

/// When a file was last saved, if it is there.
pub type SavedAt<'a> = &'a dyn Fn(&Path) -> Option<DateTime<Utc>>;

/// Gives the snapshot the report's limits, and what else the report shows.
pub fn hold_against(snapshot: &mut Snapshot, stored: &StoredSession, saved_at: SavedAt) {
    let Some(report) = stored.report.as_ref().filter(|report| report.at.is_some()) else {
        return;
    };
    let expected = snapshot.settings().bootstrap.configured_limits.clone();
    take_limits(snapshot, report);
    let predicted = predict(snapshot, stored);
    snapshot.state.last_turn = judge(&predicted, &expected, stored, saved_at);
}

/// What our rules give a session under OpenClaw's own limits, with nothing taken from a report.
pub fn predict(snapshot: &Snapshot, stored: &StoredSession) -> Inspection {
    let real = snapshot.with(|copy| {
        copy.setup.ask_about(&stored.parsed_key());
        copy.state.last_turn = None;
        let settings = &mut copy.setup.settings.bootstrap;
        settings.limits = settings.configured_limits.clone();
    });
    inspect(
        &real,
        &View::default().of(stored.kind()).as_asked_in(&real.setup),
    )
}

/// The one comparison of a report with a prediction. `expected` are the limits that the config and the release give.
/// `None` if the session has no report with a time.
pub fn judge(
    predicted: &Inspection,
    expected: &Limits,
    stored: &StoredSession,
    saved_at: SavedAt,
) -> Option<LastTurn> {
    let report = stored.report.as_ref()?;
    let at = report.at?;
    let mut turn = LastTurn {
        key: stored.key.clone(),
        session: predicted.session,
        at,
        expected_limits: expected.clone(),
        differences: Vec::new(),
        confirmed_files: Vec::new(),
        confirms_skills: false,
        ceilings: BTreeMap::new(),
        added_files: Vec::new(),
        sizes: None,
        tools: None,
    };
    if predicted.snapshot.state.set_up_at > Some(at) {
        return Some(turn);
    }
    for kind in LimitKind::BOTH {
        let predicted = expected.get(kind).value;
        if let Some(seen) = report.limit(kind).filter(|seen| *seen != predicted) {
            turn.differences.push(TurnDifference::Limit {
                kind,
                seen,
                predicted,
            });
        }
    }
    let is_comparable = predicted.runtime.is_built_in
        && stored.runtime.as_deref().is_none_or(is_built_in_runtime)
        && predicted.setup().prompt_root == Path::new(&report.workspace)
        && has_root_files(report);
    if is_comparable {
        let judge = Judge {
            predicted,
            report,
            at,
            saved_at,
        };
        judge.files(&mut turn);
        // The model decides the tools, and how long the catalog may be.
        let is_ours =
            |model: &String| model.eq_ignore_ascii_case(&predicted.model().qualified_id());
        if report.model.as_ref().is_none_or(is_ours) {
            judge.skills(&mut turn);
            judge.tools(stored, &mut turn);
            turn.sizes = sizes_in(report);
        }
    }
    Some(turn)
}

/// Whether the model got as much of a file as was predicted.
pub fn is_same_share(seen: Amount, ours: Amount) -> bool {
    let gap = seen
        .injected
        .zip(ours.injected)
        .map_or(0, |(seen, ours)| seen.0.abs_diff(ours.0));
    gap == 0 || (seen.is_cut && ours.is_cut && gap <= MARKER_SLACK.0)
}

/// A light turn, or one that continues another, is given none by design.
fn has_root_files(report: &PromptReport) -> bool {
    report
        .files
        .iter()
        .any(|file| file.name != HEARTBEAT && report.path_of(file).as_ref() == Some(&file.name))
}

fn take_limits(snapshot: &mut Snapshot, report: &PromptReport) {
    let is_same_setup = snapshot.state.set_up_at <= report.at;
    let knows_defaults =
        snapshot.release().evidence.is_known() && Rules::of(&snapshot.setup).stand_in.is_none();
    let settings = &mut snapshot.setup.settings.bootstrap;
    let predicted = settings.configured_limits.clone();
    let seen = |kind| {
        let seen = report.limit(kind)?;
        let predicted = predicted.get(kind);
        // A higher limit in an older report may come from a setting that has since been removed.
        let still_holds =
            predicted.source == Source::Default && !knows_defaults && seen < predicted.value;
        (seen != predicted.value && (is_same_setup || still_holds))
            .then(|| Sourced::new(seen, Source::LastTurn))
    };
    let unless_pinned = |limits: &Limits, kind| {
        seen(kind).filter(|_| !matches!(limits.get(kind).source, Source::Settings { .. }))
    };
    settings.limits = settings
        .limits
        .replacing(|kind| unless_pinned(&settings.limits, kind));
    settings.configured_limits = predicted.replacing(seen);
}

fn sizes_in(report: &PromptReport) -> Option<RequestSizes> {
    let files = report.files.iter();
    let in_files: Chars = files.filter_map(|file| file.amount.injected).sum();
    let schema =
        |(name, chars): &(String, Chars)| (name.clone(), *chars + Chars::of(name) + SCHEMA_WRAPPER);
    Some(RequestSizes {
        own_text: report.prompt_chars? - in_files - report.catalog_chars,
        catalog: report.catalog_chars,
        schemas: report.tool_chars.iter().map(schema).collect(),
    })
}

/// A prediction and a report that can be compared.
struct Judge<'a> {
    /// Under the report's own limits.
    predicted: &'a Inspection,
    report: &'a PromptReport,
    at: DateTime<Utc>,
    saved_at: SavedAt<'a>,
}

impl Judge<'_> {
    /// Whether the turn surely read a file as it is now. Where a session keeps the files of its
    /// first turn, no time can tell.
    fn was_read_as_it_is(&self, path: &Path) -> bool {
        !self.predicted.rules.sessions.keeps_first_files && self.is_older(path)
    }

    fn is_older(&self, path: &Path) -> bool {
        (self.saved_at)(path).is_some_and(|saved| saved < self.at - TURN_START)
    }

    fn files(&self, turn: &mut LastTurn) {
        let mut unmatched = BTreeMap::new();
        for file in self.report.files.iter() {
            let name = self.report.path_of(file);
            unmatched.insert(name.unwrap_or_else(|| file.path.clone()), file.amount);
        }
        let spent: Chars = unmatched
            .values()
            .filter_map(|amount| amount.injected)
            .sum();
        // Once the total is tight, each file's share depends on all the others.
        let is_total_tight = spent.is_near(self.predicted.limits.total.value)
            || self.predicted.injection.has_run_out();
        let mut is_share_its_own = true;
        for ours in self.predicted.injection.in_spending_order() {
            let seen = unmatched.remove(&ours.relative);
            let is_confirmed = self.file(ours, seen, is_share_its_own, turn);
            is_share_its_own &= !is_total_tight || is_confirmed;
        }
        for (file, seen) in unmatched {
            if seen.raw > Chars::ZERO && !seen.is_missing && self.is_unexplained_addition(&file) {
                turn.differences.push(TurnDifference::FileAdded { file });
            }
        }
    }

    fn is_unexplained_addition(&self, file: &str) -> bool {
        let path = self.predicted.snapshot.workspace().join(file);
        // One that is no longer there may have been deleted since, and BOOTSTRAP.md comes and goes
        // with the first run.
        file != BOOTSTRAP && self.was_read_as_it_is(&path)
    }

    /// Returns whether it took as much of the total as predicted.
    fn file(
        &self,
        ours: &InjectedFile,
        seen: Option<Amount>,
        is_share_its_own: bool,
        turn: &mut LastTurn,
    ) -> bool {
        let file = ours.relative.clone();
        let has_text = ours.raw_chars > Chars::ZERO && ours.held_back.is_none();
        let is_unchanged = self.was_read_as_it_is(&ours.path);
        let seen = match seen {
            // It may have been moved here since, with its old time.
            Some(seen) if seen.is_missing => return !has_text,
            Some(seen) => seen,
            None => {
                let is_conditional = [BOOTSTRAP, HEARTBEAT].contains(&ours.name.as_str());
                if has_text && is_unchanged && !is_conditional && ours.is_printed() {
                    turn.differences.push(TurnDifference::FileLeftOut { file });
                }
                return !has_text;
            }
        };
        let Some(injected) = seen.injected.filter(|_| has_text) else {
            return seen.raw == Chars::ZERO;
        };
        if seen.raw == ours.raw_chars && is_same_share(seen, ours.amount()) {
            let is_saved_since = (self.saved_at)(&ours.path) > Some(self.at);
            turn.confirmed_files
                .extend((!is_saved_since).then_some(file));
            return true;
        }
        if is_unchanged && seen.raw != ours.raw_chars {
            let added = seen.raw - ours.raw_chars;
            let ceiling = if added > Chars::ZERO {
                ours.ceiling - added
            } else {
                ours.ceiling.min(seen.raw)
            };
            turn.ceilings.insert(file.clone(), ceiling.max(Chars(1)));
            turn.differences.push(TurnDifference::FileChanged {
                file,
                seen: seen.raw,
                on_disk: ours.raw_chars,
                is_cut: seen.is_cut,
            });
        } else if is_share_its_own && seen.raw == ours.raw_chars && self.is_older(&ours.path) {
            let ceiling = if seen.is_cut {
                injected.max(Chars(1))
            } else {
                self.predicted.limits.file.value.max(injected)
            };
            turn.ceilings.insert(file.clone(), ceiling);
            turn.differences.push(TurnDifference::FileShare {
                file,
                seen: injected,
                predicted: ours.injected_chars,
            });
        } else if is_share_its_own && seen.is_cut && !injected.is_near(ours.limit().min(seen.raw)) {
            // It was cut far short of its limit, and that holds whatever has been saved since.
            turn.ceilings.insert(file.clone(), injected.max(Chars(1)));
            turn.differences.push(TurnDifference::FileShare {
                file,
                seen: injected,
                predicted: ours.limit().min(seen.raw),
            });
        }
        false
    }

    /// Only the workspace's own skills, since plugins and the gateway's `PATH` decide the rest.
    fn skills(&self, turn: &mut LastTurn) {
        let Some(seen) = &self.report.skills else {
            return;
        };
        let seen: HashSet<&String> = seen.iter().collect();
        let skills = &self.predicted.skills;
        let listed: HashSet<&String> = skills.listed().map(|skill| &skill.name).collect();
        let found = self.predicted.snapshot.files.skills.iter();
        let own = found.filter(|skill| {
            skill.root == RootKind::Workspace && !skill.requirements.probe_machine()
        });
        let own: HashSet<&Path> = own.map(|skill| &*skill.path).collect();
        turn.confirms_skills = true;
        for ours in &skills.skills {
            let is_seen = seen.contains(&ours.name);
            if !own.contains(&*ours.path) || is_seen == listed.contains(&ours.name) {
                continue;
            }
            turn.confirms_skills = false;
            if self.was_read_as_it_is(&ours.path) {
                let skill = ours.name.clone();
                turn.differences.push(if is_seen {
                    TurnDifference::SkillAdded { skill }
                } else {
                    TurnDifference::SkillLeftOut { skill }
                });
            }
        }
    }

    /// A tool that is not in the report is no fault of the prediction: it lists only those that were sent with a
    /// schema, and a heartbeat or another sender gets fewer.
    fn tools(&self, stored: &StoredSession, turn: &mut LastTurn) {
        // A session's mode can be changed between turns, and a job's tools too.
        if stored.permission_mode.is_some() || stored.parsed_key().job().is_some() {
            return;
        }
        turn.tools = Some(self.report.tools.clone()).filter(|tools| !tools.is_empty());
        for tool in self.report.tools.iter() {
            let ours = self.predicted.tools.get(tool);
            if ours.is_some_and(|ours| {
                ours.status() == ToolStatus::Denied && !ours.depends_on_sender()
            }) {
                turn.differences
                    .push(TurnDifference::ToolAdded { tool: tool.clone() });
            }
        }
    }
}
