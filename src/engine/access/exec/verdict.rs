//! The verdict on a whole command.

use serde::Serialize;

use super::control::{control_command, opens_state};
use super::gateway;
use super::policy::{ExecPolicy, Security};
use super::segment::ExecContext;
use super::shell::split_command;
use crate::engine::access::{Sandbox, ToolStatus, Toolset};
use crate::load::Snapshot;
use crate::model::view::Session;
use crate::rules::ExecDialect;
use crate::text::mask;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Run,
    Ask,
    /// A model decides whether to run it or to ask.
    Review,
    Refuse,
    Unknown,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Ask => "ask",
            Self::Review => "review",
            Self::Refuse => "refuse",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct SegmentAnswer {
    pub text: String,
    pub program: Option<String>,
    /// The verdict that it would get by itself.
    pub verdict: Verdict,
    pub rule: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Answer {
    pub verdict: Verdict,
    pub rule: String,
    pub segments: Vec<SegmentAnswer>,
    pub assumptions: Vec<String>,
}

pub type Ruling = (Verdict, String);

/// Looks programs up on disk, and runs nothing.
pub fn judge(snapshot: &Snapshot, session: Session, command: &str) -> Answer {
    let (context, policy, script) = (ExecContext::new(snapshot), ExecPolicy::of(snapshot), split_command(command));
    let off_gateway = before_approvals(snapshot, session, &policy);
    let rule_on = |command: &str| match (&off_gateway, control_command(command, context.dialect)) {
        (Some(refusal @ (Verdict::Refuse, _)), _) => refusal.clone(),
        (_, Some(what)) => (Verdict::Refuse, format!("exec may never {what}")),
        (Some(ruling), None) => ruling.clone(),
        _ if opens_state(command, &context) => {
            (Verdict::Refuse, "exec may never open a database in OpenClaw's state folder".into())
        }
        _ => gateway::rule(&context, &policy, command),
    };
    let (verdict, rule) = rule_on(command);
    let segments = script.segments.iter().map(|segment| {
        let (verdict, rule) = if script.segments.len() == 1 { (verdict, rule.clone()) } else { rule_on(&segment.text) };
        let program = context.judge(segment).path.map(|path| path.display().to_string());
        SegmentAnswer { text: mask(&segment.text).into_owned(), program, verdict, rule: mask(&rule).into_owned() }
    });
    let mut assumptions = vec![
        "Programs were looked up on this shell's PATH; the gateway's may differ.".to_owned(),
        "The session is new: no /exec override, elevation or standing grant.".to_owned(),
    ];
    assumptions.extend(snapshot.assumptions.iter().filter(|sentence| sentence.contains("approvals")).cloned());
    Answer { verdict, rule: mask(&rule).into_owned(), segments: segments.collect(), assumptions }
}

/// What settles the matter before the gateway's approvals are reached.
fn before_approvals(snapshot: &Snapshot, session: Session, policy: &ExecPolicy) -> Option<Ruling> {
    let (is_sandboxed, host) = (Sandbox::of(snapshot, session).is_active, &policy.host);
    let honours_deny = snapshot.rules.access.exec == ExecDialect::Bound && policy.is_denied_in_config;
    if let Some(exec) = Toolset::of(snapshot, session).get("exec").filter(|exec| exec.status != ToolStatus::Offered) {
        return Some((Verdict::Refuse, format!("this session has no exec tool ({})", exec.rule)));
    }
    let denied = (Verdict::Refuse, format!("security is deny ({})", policy.security.source));
    Some(match (host.value.as_str(), is_sandboxed) {
        _ if cfg!(windows) => (Verdict::Unknown, "the rules on Windows are not known".into()),
        ("sandbox", false) => {
            (Verdict::Refuse, format!("the host is the sandbox ({}), and this session has none", host.source))
        }
        ("auto" | "sandbox", true) if honours_deny => denied,
        ("auto" | "sandbox", true) => {
            (Verdict::Run, "it runs inside the sandbox, where no allowlist or approval applies".into())
        }
        _ if let Some(fault) = &snapshot.approvals.fault => (Verdict::Refuse, fault.clone()),
        _ if policy.security.value == Security::Deny => denied,
        ("node", _) => {
            (Verdict::Unknown, format!("commands go to a paired node ({}), whose own store decides", host.source))
        }
        _ => return None,
    })
}
