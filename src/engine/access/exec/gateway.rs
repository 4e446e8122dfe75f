//! The verdict on a command that reaches the gateway's approvals.

use super::binding::{is_changeable, unbound};
use super::control::starts_any;
use super::inline::has_inline_code;
use super::obfuscation::obfuscation;
use super::policy::{Ask, ExecPolicy, Security};
use super::program::{Call, Prefix};
use super::segment::{AllowlistMatch, CheckedSegment, ExecContext};
use super::shell::{Script, Syntax, split_command};
use super::verdict::{Ruling, Verdict};
use crate::rules::ExecDialect;

pub fn rule(context: &ExecContext, policy: &ExecPolicy, command: &str) -> Ruling {
    let whole = split_command(command);
    let (is_in_shell, script) = match (context.dialect, whole.first_comment) {
        // The older releases read nothing after a comment, not even the next line.
        (ExecDialect::Literal, Some(at)) => (false, split_command(&command.trim()[..at])),
        (ExecDialect::Bound, _) if let Some(inner) = inside_shell(&whole) => (true, inner),
        _ => (false, whole),
    };
    let segments: Vec<CheckedSegment> = script.segments.iter().map(|segment| context.judge(segment)).collect();
    ApprovalRequest { context, policy, command, syntax: &script.syntax, segments: &segments, is_in_shell }.rule()
}

/// What a lone `sh -c '…'` runs, if that can be judged in the shell's stead.
fn inside_shell(whole: &Script) -> Option<Script> {
    let is_plain = |script: &Script| script.syntax.iter().all(|syntax| *syntax == Syntax::LooseSeparator);
    let [only] = &whole.segments[..] else { return None };
    let (call, prefix) = Call::unwrap_from(&only.words);
    let inner = split_command(call.shell_command()?);
    let has_relative = inner.segments.iter().filter_map(|segment| Call::of(&segment.words)).any(Call::is_relative);
    (prefix.is_none()
        && !call.reads_profile()
        && !has_relative
        && is_plain(whole)
        && is_plain(&inner)
        && !inner.segments.is_empty())
    .then_some(inner)
}

struct ApprovalRequest<'a> {
    context: &'a ExecContext<'a>,
    policy: &'a ExecPolicy,
    command: &'a str,
    syntax: &'a [Syntax],
    segments: &'a [CheckedSegment<'a>],
    /// The segments are those inside a `sh -c '…'`.
    is_in_shell: bool,
}

impl ApprovalRequest<'_> {
    fn is_bound(&self) -> bool {
        self.context.dialect == ExecDialect::Bound
    }

    fn rule(&self) -> Ruling {
        let ExecPolicy { security, ask, .. } = self.policy;
        let strictness = self.context.setting("strictInlineEval");
        let obfuscated = || (!self.is_bound()).then(|| obfuscation(self.command)).flatten();
        if ask.value == Ask::Always {
            self.asking(format!("ask is always ({})", ask.source))
        } else if strictness.is_true() && self.shows_inline_code() {
            self.asking(format!("it has inline code ({strictness})"))
        } else if let Some(sign) = obfuscated() {
            self.asking(format!("it looks obfuscated: {sign}"))
        } else if security.value == Security::Full {
            (Verdict::Run, format!("security is full ({})", security.source))
        } else {
            self.by_allowlist()
        }
    }

    fn shows_inline_code(&self) -> bool {
        let is_inline = |call: Call| has_inline_code(call, self.context.dialect);
        if self.is_bound() {
            return self.segments.iter().any(|one| is_inline(one.call)) || starts_any(self.command, &is_inline);
        }
        // The older releases stop reading after the first pipeline that is not satisfied.
        let pipelines = self.segments.chunk_by(|_, next| next.segment.is_piped);
        let passed =
            pipelines.clone().take_while(|line| line.iter().all(|one| one.outcome != AllowlistMatch::Miss)).count();
        self.opaque().is_none()
            && pipelines.take(passed + 1).flatten().any(|one| one.prefix.is_none() && is_inline(one.call))
    }

    /// The syntax that this release cannot analyse.
    fn opaque(&self) -> Option<&'static str> {
        let found = self.syntax.iter().find_map(|syntax| match (syntax, self.is_bound()) {
            (Syntax::Opaque(what), _) => Some(*what),
            (Syntax::Variable, true) => Some("a `$` variable"),
            (Syntax::Heredoc, true) => Some("a heredoc"),
            (Syntax::Compound, true) => Some("an `if`, a loop or a group"),
            (Syntax::LooseSeparator, false) => Some("a line break, `|&` or trailing `;`"),
            _ => None,
        });
        found.or(self.segments.is_empty().then_some("no command"))
    }

    fn unlisted(&self) -> Option<Ruling> {
        self.syntax.iter().find_map(|syntax| match syntax {
            Syntax::Unlisted(what) => {
                Some((Verdict::Unknown, format!("it has {what}, which the known rules do not cover")))
            }
            _ => None,
        })
    }

    fn by_allowlist(&self) -> Ruling {
        let with = |outcome| self.segments.iter().find(|one| one.outcome == outcome).map(|one| one.rule.clone());
        let miss = match (self.opaque(), self.unlisted()) {
            (Some(what), _) => Some(format!("it has {what}, which cannot be analysed")),
            (None, Some(unknown)) => return unknown,
            (None, None) => with(AllowlistMatch::Miss),
        };
        match (miss, with(AllowlistMatch::Unknown)) {
            (Some(miss), _) if self.context.allowlist.remembers(self.command) => self.remembered(&miss),
            (Some(miss), _) => self.missed(&miss),
            (None, Some(doubt)) => (Verdict::Unknown, doubt),
            (None, None) => self.satisfied(),
        }
    }

    /// Some commands need approval although every program in them is allowed.
    fn satisfied(&self) -> Ruling {
        let has_glob = self.segments.iter().any(|one| one.call.arguments.iter().any(|word| word.has_glob));
        let (expands, ExecPolicy { ask, fallback, .. }) = (self.is_bound() && has_glob, self.policy);
        let cause = match self.segments {
            _ if self.syntax.contains(&Syntax::Heredoc) => "it has a heredoc",
            _ if expands => "the shell would expand an unquoted wildcard or `~`",
            _ if self.is_in_shell => "a shell's inline command always needs approval",
            [only] => return (Verdict::Run, only.rule.clone()),
            _ => return (Verdict::Run, "every segment is allowed".into()),
        };
        if self.is_bound() && self.context.allowlist.remembers(self.command) {
            self.remembered(cause)
        } else if expands && ask.value == Ask::Off && fallback.value == Security::Deny {
            (Verdict::Refuse, format!("{cause}, and ask is off"))
        } else {
            self.asking(cause.into())
        }
    }

    fn remembered(&self, miss: &str) -> Ruling {
        if !self.is_bound() {
            (Verdict::Refuse, format!("{miss}, and its allow-always entry only stops the question"))
        } else if self.segments.iter().any(|one| is_changeable(self.context, one)) {
            self.asking("it was allowed always, but its files can be changed".into())
        } else {
            self.binding_fault().unwrap_or((Verdict::Run, "this very command was allowed always".into()))
        }
    }

    fn missed(&self, miss: &str) -> Ruling {
        let ask = &self.policy.ask;
        match ask.value {
            Ask::Off => (Verdict::Refuse, format!("{miss}, and ask is off ({})", ask.source)),
            _ => self.asking(format!("{miss}, and ask is on-miss ({})", ask.source)),
        }
    }

    /// A model reviews only a command whose programs it can be sure of.
    fn asking(&self, rule: String) -> Ruling {
        let is_direct = |one: &CheckedSegment| one.prefix != Some(Prefix::Blocked) && !one.call.reads_profile();
        let is_reviewed = self.policy.reviews
            && self.policy.ask.value != Ask::Always
            && !self.is_in_shell
            && self.segments.iter().all(is_direct);
        let fault = self.is_bound().then(|| self.binding_fault()).flatten();
        fault.unwrap_or((if is_reviewed { Verdict::Review } else { Verdict::Ask }, rule))
    }

    fn binding_fault(&self) -> Option<Ruling> {
        let refusal =
            |cause| (Verdict::Refuse, format!("it needs approval, which cannot be tied to fixed files: {cause}"));
        let of_segment = |(index, one): (usize, &CheckedSegment)| {
            let cause = unbound(self.context, one, index + 1 == self.segments.len())?;
            Some(if one.prefix == Some(Prefix::Unlisted) {
                (Verdict::Unknown, one.rule.clone())
            } else {
                refusal(cause)
            })
        };
        (self.opaque().map(|what| refusal(format!("it has {what}"))))
            .or_else(|| self.unlisted())
            .or_else(|| self.segments.iter().enumerate().find_map(of_segment))
    }
}
