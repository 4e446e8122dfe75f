//! The verdict on a whole command.

use serde::Serialize;

use super::obfuscation::obfuscation;
use super::policy::{Ask, ExecPolicy, Security};
use super::segment::{Bench, Judged, Standing};
use super::shell::{Script, Syntax, split_command};
use crate::access::{Sandbox, ToolStatus, Toolset};
use crate::load::Snapshot;
use crate::rules::ExecDialect;
use crate::text::mask;
use crate::view::Session;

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

type Ruling = (Verdict, String);

/// Looks programs up on disk, and runs nothing.
pub fn judge(snapshot: &Snapshot, session: Session, command: &str) -> Answer {
    let (bench, policy, script) = (Bench::new(snapshot), ExecPolicy::of(snapshot), split_command(command));
    let judged: Vec<Judged> = script.segments.iter().map(|segment| bench.judge(segment)).collect();
    let off_gateway = before_approvals(snapshot, session, &policy);
    let rule_on = |command, syntax, segments| {
        off_gateway.clone().unwrap_or_else(|| Case { bench: &bench, policy: &policy, command, syntax, segments }.rule())
    };
    let (verdict, rule) = rule_on(command, &script.syntax, &judged);
    let alone: Vec<Script> = script.segments.iter().map(|segment| split_command(&segment.text)).collect();
    let segments = judged.iter().zip(&alone).map(|(one, alone)| {
        let (verdict, rule) = rule_on(&one.segment.text, &alone.syntax, std::slice::from_ref(one));
        let program = one.path.as_ref().map(|path| path.display().to_string());
        SegmentAnswer { text: mask(&one.segment.text).into_owned(), program, verdict, rule }
    });
    let mut assumptions = vec![
        "Programs were looked up on this shell's PATH; the gateway's may differ.".to_owned(),
        "The session is new: no /exec override, elevation or standing grant.".to_owned(),
    ];
    assumptions.extend(snapshot.assumptions.iter().filter(|sentence| sentence.contains("approvals")).cloned());
    Answer { verdict, rule, segments: segments.collect(), assumptions }
}

/// What settles the matter before the gateway's approvals are reached.
fn before_approvals(snapshot: &Snapshot, session: Session, policy: &ExecPolicy) -> Option<Ruling> {
    let (is_sandboxed, host) = (Sandbox::of(snapshot, session).is_active, &policy.host);
    let honours_deny = snapshot.rules.access.exec == ExecDialect::Bound && policy.is_denied_in_config;
    if let Some(exec) = Toolset::of(snapshot, session).get("exec").filter(|exec| exec.status != ToolStatus::Offered) {
        return Some((Verdict::Refuse, format!("this session has no exec tool ({})", exec.rule)));
    }
    Some(match (host.value.as_str(), is_sandboxed) {
        _ if cfg!(windows) => (Verdict::Unknown, "the rules on Windows are not known".into()),
        ("node", _) => {
            (Verdict::Unknown, format!("commands go to a paired node ({}), whose own store decides", host.source))
        }
        ("sandbox", false) => {
            (Verdict::Refuse, format!("the host is the sandbox ({}), and this session has none", host.source))
        }
        ("auto" | "sandbox", true) if honours_deny => {
            (Verdict::Refuse, format!("security is deny ({})", policy.security.source))
        }
        ("auto" | "sandbox", true) => {
            (Verdict::Run, "it runs inside the sandbox, where no allowlist or approval applies".into())
        }
        _ => (Verdict::Refuse, snapshot.approvals.fault.clone()?),
    })
}

struct Case<'a> {
    bench: &'a Bench<'a>,
    policy: &'a ExecPolicy,
    command: &'a str,
    syntax: &'a [Syntax],
    segments: &'a [Judged<'a>],
}

impl Case<'_> {
    fn is_bound(&self) -> bool {
        self.bench.dialect == ExecDialect::Bound
    }

    fn rule(&self) -> Ruling {
        let ExecPolicy { security, ask, .. } = self.policy;
        let has_inline_code = self.bench.setting("strictInlineEval").is_true()
            && self.segments.iter().any(|one| one.call.has_inline_code());
        let obfuscated = || (!self.is_bound()).then(|| obfuscation(self.command)).flatten();
        if security.value == Security::Deny {
            (Verdict::Refuse, format!("security is deny ({})", security.source))
        } else if let Some(what) = self.forbidden() {
            (Verdict::Refuse, format!("exec may never {what}"))
        } else if ask.value == Ask::Always {
            self.asking(Verdict::Ask, format!("ask is always ({})", ask.source))
        } else if has_inline_code {
            self.asking(Verdict::Ask, format!("it has inline code ({})", self.bench.setting("strictInlineEval")))
        } else if let Some(sign) = obfuscated() {
            (Verdict::Ask, format!("it looks obfuscated: {sign}"))
        } else if security.value == Security::Full {
            (Verdict::Run, format!("security is full ({})", security.source))
        } else {
            self.by_allowlist()
        }
    }

    fn forbidden(&self) -> Option<&'static str> {
        self.segments.iter().map(|one| one.call).find_map(|call| match call.name() {
            _ if call.program == "/approve" => Some("invoke /approve"),
            "openclaw" if self.is_bound() && call.texts().take(2).eq(["channels", "login"]) => {
                Some("log in to a channel")
            }
            "sqlite3" if self.is_bound() && call.texts().any(|text| self.bench.is_in_state(text)) => {
                Some("open OpenClaw's own databases")
            }
            _ => None,
        })
    }

    /// The syntax that this release cannot analyse.
    fn opaque(&self) -> Option<&'static str> {
        self.syntax.iter().find_map(|syntax| match syntax {
            Syntax::Opaque(what) => Some(*what),
            Syntax::Variable if self.is_bound() => Some("a `$` variable"),
            Syntax::LooseSeparator if !self.is_bound() => Some("a line break, `|&` or trailing `;`"),
            _ => None,
        })
    }

    fn unlisted(&self) -> Option<Ruling> {
        let what = self
            .syntax
            .iter()
            .find_map(|syntax| if let Syntax::Unlisted(what) = syntax { Some(what) } else { None })?;
        Some((Verdict::Unknown, format!("it has {what}, which the known rules do not cover")))
    }

    fn by_allowlist(&self) -> Ruling {
        let with = |standing| self.segments.iter().find(|one| one.standing == standing).map(|one| one.rule.clone());
        let miss = match (self.opaque(), self.unlisted()) {
            (Some(what), _) => Some(format!("it has {what}, which cannot be analysed")),
            (None, Some(unknown)) => return unknown,
            (None, None) => with(Standing::Miss),
        };
        match (miss, with(Standing::Unknown)) {
            (Some(miss), _) if self.bench.allowlist.remembers(self.command) => self.remembered(&miss),
            (Some(miss), _) => self.missed(&miss),
            (None, Some(doubt)) => (Verdict::Unknown, doubt),
            (None, None) => self.satisfied(),
        }
    }

    fn satisfied(&self) -> Ruling {
        let has_glob = self.segments.iter().any(|one| one.call.arguments.iter().any(|word| word.has_glob));
        let cause = "the shell would expand an unquoted wildcard or `~`";
        match (self.is_bound() && has_glob, self.policy.ask.value, self.policy.fallback.value, self.segments) {
            (true, Ask::Off, Security::Deny, _) => (Verdict::Refuse, format!("{cause}, and ask is off")),
            (true, ..) => self.asking(self.asked(), cause.into()),
            (.., [only]) => (Verdict::Run, only.rule.clone()),
            _ => (Verdict::Run, "every segment is allowed".into()),
        }
    }

    fn remembered(&self, miss: &str) -> Ruling {
        let is_writable = |one: &Judged| {
            one.path.iter().chain(&self.bench.script(one.call)).any(|path| super::segment::is_writable(path))
        };
        match self.opaque() {
            _ if !self.is_bound() => {
                (Verdict::Refuse, format!("{miss}, and its allow-always entry only stops the question"))
            }
            Some(_) => (Verdict::Refuse, miss.into()),
            None if self.segments.iter().any(is_writable) => {
                self.asking(Verdict::Ask, "it was allowed always, but its files can be changed".into())
            }
            None => (Verdict::Run, "this very command was allowed always".into()),
        }
    }

    fn asked(&self) -> Verdict {
        if self.policy.reviews { Verdict::Review } else { Verdict::Ask }
    }

    fn missed(&self, miss: &str) -> Ruling {
        let ask = &self.policy.ask;
        match ask.value {
            Ask::Off => (Verdict::Refuse, format!("{miss}, and ask is off ({})", ask.source)),
            _ => self.asking(self.asked(), format!("{miss}, and ask is on-miss ({})", ask.source)),
        }
    }

    /// The newer releases refuse what an approval cannot be tied to.
    fn asking(&self, verdict: Verdict, rule: String) -> Ruling {
        let changes_folder = self.segments.iter().rev().skip(1).any(|one| one.call.program == "cd");
        let unbound = (self.opaque().map(|what| format!("it has {what}")))
            .or_else(|| self.segments.iter().find_map(|one| one.unbound.clone()))
            .or_else(|| changes_folder.then(|| "it changes folder first".into()));
        match unbound {
            _ if !self.is_bound() => (verdict, rule),
            Some(cause) => {
                (Verdict::Refuse, format!("it needs approval, which cannot be tied to fixed files: {cause}"))
            }
            None => self.unlisted().unwrap_or((verdict, rule)),
        }
    }
}
