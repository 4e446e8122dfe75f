//! Judging a whole command.

use std::path::PathBuf;

use super::control::{control_command, opens_state};
use super::gateway::rule_on_gateway;
use super::policy::ExecPolicy;
use super::rule::{Control, ExecRule, Ruling, Verdict};
use super::segment::ExecContext;
use super::shell::{Segment, split_command};
use crate::engine::access::sandbox::Sandbox;
use crate::engine::access::tools::{ToolStatus, Toolset};
use crate::model::{
    Ask, Caveat, ExecHost, ProgramFiles, Role, Security, Snapshot, Source, Sourced, Topic,
    is_windows_path,
};
use crate::rules::Rules;

#[derive(Debug, Clone)]
pub struct SegmentAnswer {
    pub text: String,
    pub program: Option<PathBuf>,
    /// What it would get by itself.
    pub ruling: Ruling,
}

#[derive(Debug, Clone)]
pub struct Answer {
    pub ruling: Ruling,
    pub segments: Vec<SegmentAnswer>,
    pub caveats: Vec<Caveat>,
}

/// Looks programs up in `files`, and runs nothing.
pub fn judge(snapshot: &Snapshot, role: Role, command: &str, files: &dyn ProgramFiles) -> Answer {
    let mut answer = judge_by_own_row(snapshot, role, command, files);
    if let Some([earlier, later]) = Rules::of(&snapshot.setup).access_between
        && let Some(next) = snapshot.as_next_release()
    {
        let other = judge_by_own_row(&next, role, command, files);
        let reconcile = |own: &mut Ruling, other: Ruling| {
            if own.verdict != other.verdict {
                let sides = [(earlier.clone(), own.clone()), (later.clone(), other)];
                *own = Verdict::Unknown.because(ExecRule::BetweenReleases(Box::new(sides)));
            }
        };
        reconcile(&mut answer.ruling, other.ruling);
        for (own, other) in answer.segments.iter_mut().zip(other.segments) {
            reconcile(&mut own.ruling, other.ruling);
        }
    }
    answer
}

fn judge_by_own_row(
    snapshot: &Snapshot,
    role: Role,
    command: &str,
    files: &dyn ProgramFiles,
) -> Answer {
    let context = ExecContext::new(snapshot, files);
    let policy = ExecPolicy::of(snapshot, role.session);
    let settled = before_approvals(snapshot, role, &policy);
    let rule_on = |command: &str| match (&settled, control_command(command, context.rules)) {
        (Some(ruling), _) if ruling.verdict == Verdict::Refuse => ruling.clone(),
        (_, Some(control)) => Verdict::Refuse.because(ExecRule::Forbidden(control)),
        (Some(ruling), None) => ruling.clone(),
        (None, None) if opens_state(command, &context) => {
            Verdict::Refuse.because(ExecRule::Forbidden(Control::OpenState))
        }
        (None, None) => rule_on_gateway(&context, &policy, command),
    };
    let ruling = rule_on(command);
    let script = split_command(command);
    let answer = |segment: &Segment| SegmentAnswer {
        text: segment.text.clone(),
        program: context.check(segment).path,
        ruling: if script.segments.len() == 1 {
            ruling.clone()
        } else {
            rule_on(&segment.text)
        },
    };
    let segments = script.segments.iter().map(answer).collect();
    let on_commands = snapshot
        .caveats
        .iter()
        .filter(|caveat| caveat.touches(&[Topic::Commands]));
    let mut caveats: Vec<Caveat> = on_commands.cloned().collect();
    let looks_programs_up =
        policy.security.value != Security::Full || ruling.verdict != Verdict::Run;
    if settled.is_none() && looks_programs_up {
        caveats.push(Caveat::ProgramsFoundHere);
    }
    caveats.push(Caveat::SessionIsNew);
    Answer {
        ruling,
        segments,
        caveats,
    }
}

/// A fault in the setup that makes every command of a session fail, as against a policy that
/// refuses them.
pub fn exec_fault(snapshot: &Snapshot, role: Role) -> Option<ExecRule> {
    let policy = ExecPolicy::of(snapshot, role.session);
    let ruling = before_approvals(snapshot, role, &policy)?;
    Some(ruling.rule).filter(|rule| matches!(rule, ExecRule::Store(_) | ExecRule::NoSandbox(_)))
}

/// What a session can run, whatever the command. The most serious comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Commands {
    /// Any command, on the host, and nobody is asked.
    Unasked,
    Unknown,
    /// The others need approval, or are refused.
    #[strum(serialize = "approved")]
    ListedOrApproved,
    #[strum(serialize = "sandbox")]
    InSandbox,
    None,
}

impl Commands {
    pub fn of(snapshot: &Snapshot, role: Role) -> Self {
        let next = snapshot.as_next_release().map(|next| Self::of(&next, role));
        let policy = ExecPolicy::of(snapshot, role.session);
        let settled = before_approvals(snapshot, role, &policy);
        let runs_unanswered =
            policy.ask.value != Ask::Always || policy.fallback.value == Security::Full;
        let own = match settled.map(|ruling| ruling.verdict) {
            Some(Verdict::Refuse) => Self::None,
            Some(Verdict::Run) => Self::InSandbox,
            Some(_) => Self::Unknown,
            None if policy.security.value == Security::Full && runs_unanswered => Self::Unasked,
            None if policy.ask.value != Ask::Off && policy.fallback.value == Security::Full => {
                Self::Unasked
            }
            None => Self::ListedOrApproved,
        };
        if next.is_none_or(|next| next == own) {
            own
        } else {
            Self::Unknown
        }
    }
}

/// What settles the matter before the gateway's approvals are reached.
fn before_approvals(snapshot: &Snapshot, role: Role, policy: &ExecPolicy) -> Option<Ruling> {
    let setup = &snapshot.setup;
    let rules = Rules::of(setup);
    let settings = &setup.settings.exec;
    let is_sandboxed = Sandbox::of(setup, role.session).is_active;
    let denied = || Verdict::Refuse.because(ExecRule::SecurityDeny(policy.security.source.clone()));
    let ruling = if let Some((_, problem)) = setup.settings.config_problems.first() {
        Verdict::Unknown.because(ExecRule::ConfigRefused(problem.clone()))
    } else if let Some(setting) = &setup.settings.unclear_access {
        Verdict::Unknown.because(ExecRule::UnclearSetting(setting.clone()))
    } else if let Some(store) = snapshot.caveats.iter().find_map(Caveat::unseen) {
        Verdict::Unknown.because(ExecRule::InputUnread(store.clone()))
    } else if let Some(runtime) = setup.runtime(role.session).other() {
        Verdict::Unknown.because(ExecRule::OtherRuntime(runtime.to_owned()))
    } else if let Some(exec) = Toolset::by_own_row(setup, role).get("exec")
        && exec.status() != ToolStatus::Offered
    {
        Verdict::Refuse.because(ExecRule::NoExecTool(exec.rule.clone()))
    } else if rules.predates_access {
        Verdict::Unknown.because(ExecRule::NeverRun)
    } else if setup.platform.is_windows() || is_windows_path(&setup.prompt_root) {
        Verdict::Unknown.because(ExecRule::OnWindows)
    } else if settings.host.is(ExecHost::Sandbox) && !is_sandboxed {
        Verdict::Refuse.because(ExecRule::NoSandbox(settings.host.source.clone()))
    } else if is_sandboxed && settings.prefers_sandbox() {
        // The newer releases honour a `deny` even there, but only the config's own and not the
        // store's.
        let is_denied = settings
            .security
            .as_ref()
            .is_some_and(|security| security.value == Security::Deny);
        let is_read_only = policy.security == Sourced::new(Security::Deny, Source::PermissionMode);
        if is_read_only || (is_denied && rules.exec.denies_in_sandbox) {
            denied()
        } else {
            Verdict::Run.because(ExecRule::InSandbox)
        }
    } else if let Some(input) = snapshot.state.unread.first() {
        Verdict::Unknown.because(ExecRule::InputUnread(input.clone()))
    } else if let Some(fault) = &snapshot.state.approvals.fault {
        Verdict::Refuse.because(ExecRule::Store(fault.clone()))
    } else if policy.security.value == Security::Deny {
        denied()
    } else if settings.host.is(ExecHost::Node) {
        Verdict::Unknown.because(ExecRule::PairedNode(settings.host.source.clone()))
    } else {
        return None;
    };
    Some(ruling)
}
