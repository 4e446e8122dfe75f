//! The verdict on a command that reaches the gateway's approvals.

use super::binding::{is_changeable, unbound};
use super::control::starts_any;
use super::inline::has_inline_code;
use super::obfuscation::obfuscation;
use super::policy::ExecPolicy;
use super::program::{Call, Prefix};
use super::rule::{
    AllowlistMatch, Concern, Construct, ExecRule, Ruling, SegmentRule, Unbound, Verdict,
};
use super::segment::{CheckedSegment, ExecContext};
use super::shell::{Script, Syntax, split_command};
use crate::model::{Ask, Security};

pub fn rule_on_gateway(context: &ExecContext, policy: &ExecPolicy, command: &str) -> Ruling {
    let whole = split_command(command);
    let (is_in_shell, script) = match (context.rules.parses_shell, whole.first_comment) {
        // The older releases read nothing after a comment, not even the next line.
        (false, Some(at)) => (false, split_command(&command.trim()[..at])),
        (true, _) if let Some(inner) = inside_shell(&whole) => (true, inner),
        _ => (false, whole),
    };
    let segments: Vec<CheckedSegment> = script
        .segments
        .iter()
        .map(|segment| context.check(segment))
        .collect();
    ApprovalRequest {
        context,
        policy,
        command,
        syntax: &script.syntax,
        segments: &segments,
        is_in_shell,
    }
    .rule()
}

/// What a lone `sh -c '…'` runs, if that can be judged in the shell's stead.
fn inside_shell(whole: &Script) -> Option<Script> {
    let is_plain = |script: &Script| {
        script
            .syntax
            .iter()
            .all(|syntax| *syntax == Syntax::LooseSeparator)
    };
    let [only] = &whole.segments[..] else {
        return None;
    };
    let (call, prefix) = Call::unwrap_from(&only.words);
    let inner = split_command(call.shell_command()?);
    let has_relative = Call::all_in(&inner).any(Call::is_relative);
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
    fn rule(&self) -> Ruling {
        let ExecPolicy { security, ask, .. } = self.policy;
        if ask.value == Ask::Always {
            self.asking(ExecRule::AskAlways(ask.source.clone()))
        } else if let Some(setting) = &self.context.settings.strict_inline_code
            && self.shows_inline_code()
        {
            self.asking(ExecRule::InlineCode(setting.clone()))
        } else if self.context.rules.sees_obfuscation
            && let Some(sign) = obfuscation(self.command)
        {
            self.asking(ExecRule::Obfuscated(sign))
        } else if security.value == Security::Full {
            Verdict::Run.because(ExecRule::SecurityFull(security.source.clone()))
        } else {
            self.by_allowlist()
        }
    }

    fn shows_inline_code(&self) -> bool {
        let is_inline = |call: Call| has_inline_code(call, self.context.rules);
        if self.context.rules.parses_shell {
            return self.segments.iter().any(|one| is_inline(one.call))
                || starts_any(self.command, &is_inline);
        }
        // The older releases stop reading after the first pipeline that is not satisfied.
        let pipelines = self.segments.chunk_by(|_, next| next.segment.is_piped);
        let passed = pipelines
            .clone()
            .take_while(|line| {
                line.iter()
                    .all(|one| one.rule.outcome() != AllowlistMatch::Miss)
            })
            .count();
        self.opaque().is_none()
            && pipelines
                .take(passed + 1)
                .flatten()
                .any(|one| match one.prefix {
                    None => is_inline(one.call),
                    Some(_) => {
                        self.context.rules.inline_code_behind_wrappers
                            && starts_any(&one.segment.text, &is_inline)
                    }
                })
    }

    /// The syntax that this release cannot analyse.
    fn opaque(&self) -> Option<Construct> {
        let found =
            self.syntax
                .iter()
                .find_map(|syntax| match (syntax, self.context.rules.parses_shell) {
                    (Syntax::Opaque(what), _) => Some(*what),
                    (Syntax::Variable, true) => Some(Construct::Variable),
                    (Syntax::Heredoc, true) => Some(Construct::Heredoc),
                    (Syntax::Compound, true) => Some(Construct::Compound),
                    (Syntax::Unset, true) => Some(Construct::Unset),
                    (Syntax::LooseSeparator, false) => Some(Construct::LooseSeparator),
                    _ => None,
                });
        found.or(self.segments.is_empty().then_some(Construct::NoCommand))
    }

    fn uncovered(&self) -> Option<Ruling> {
        self.syntax.iter().find_map(|syntax| match syntax {
            Syntax::Unlisted(construct) => {
                Some(Verdict::Unknown.because(ExecRule::Uncovered(*construct)))
            }
            _ => None,
        })
    }

    fn first_that_is(&self, outcome: AllowlistMatch) -> Option<SegmentRule> {
        self.segments
            .iter()
            .map(|one| &one.rule)
            .find(|rule| rule.outcome() == outcome)
            .cloned()
    }

    fn by_allowlist(&self) -> Ruling {
        if let Some(construct) = self.opaque() {
            self.missed(Concern::Opaque(construct))
        } else if let Some(unknown) = self.uncovered() {
            unknown
        } else if let Some(miss) = self.first_that_is(AllowlistMatch::Miss) {
            self.missed(Concern::Segment(miss))
        } else if let Some(caveat) = self.first_that_is(AllowlistMatch::Unknown) {
            Verdict::Unknown.because(ExecRule::Segment(caveat))
        } else {
            self.satisfied()
        }
    }

    /// Some commands need approval although every program in them is allowed.
    fn satisfied(&self) -> Ruling {
        let ExecPolicy { ask, fallback, .. } = self.policy;
        let has_glob = self
            .segments
            .iter()
            .any(|one| one.call.arguments.iter().any(|word| word.has_glob));
        let expands = self.context.rules.parses_shell && has_glob;
        let concern = if self.syntax.contains(&Syntax::Heredoc) {
            Concern::Heredoc
        } else if expands {
            Concern::Expansion
        } else if self.is_in_shell {
            Concern::InlineShell
        } else if let [only] = self.segments {
            return Verdict::Run.because(ExecRule::Segment(only.rule.clone()));
        } else {
            return Verdict::Run.because(ExecRule::EverySegmentAllowed);
        };
        if self.context.rules.command_grants_admit && self.context.allowlist.remembers(self.command)
        {
            self.remembered(concern)
        } else if expands
            && self.context.rules.binds_approvals
            && ask.value == Ask::Off
            && fallback.value == Security::Deny
        {
            Verdict::Refuse.because(ExecRule::AskOff {
                concern,
                source: None,
            })
        } else {
            self.asking(ExecRule::NeedsApproval(concern))
        }
    }

    fn missed(&self, concern: Concern) -> Ruling {
        let ask = &self.policy.ask;
        if self.context.allowlist.remembers(self.command) {
            self.remembered(concern)
        } else if ask.value == Ask::Off {
            Verdict::Refuse.because(ExecRule::AskOff {
                concern,
                source: Some(ask.source.clone()),
            })
        } else {
            self.asking(ExecRule::AskOnMiss {
                concern,
                source: ask.source.clone(),
            })
        }
    }

    fn remembered(&self, concern: Concern) -> Ruling {
        if !self.context.rules.command_grants_admit {
            Verdict::Refuse.because(ExecRule::AllowedAlwaysInVain(concern))
        } else if !self.context.rules.binds_approvals {
            Verdict::Run.because(ExecRule::AllowedAlways)
        } else if self
            .segments
            .iter()
            .any(|one| is_changeable(self.context, one))
        {
            self.asking(ExecRule::AllowedAlwaysButChangeable)
        } else {
            self.binding_fault()
                .unwrap_or(Verdict::Run.because(ExecRule::AllowedAlways))
        }
    }

    fn asking(&self, rule: ExecRule) -> Ruling {
        if self.context.rules.binds_approvals
            && let Some(fault) = self.binding_fault()
        {
            return fault;
        }
        // A model reviews only a command whose programs it can be sure of.
        let is_direct = |one: &CheckedSegment| {
            one.prefix != Some(Prefix::Blocked)
                && !one.call.reads_profile()
                && !matches!(one.rule, SegmentRule::BuiltIn)
        };
        if !self.policy.reviews || self.policy.ask.value == Ask::Always {
            Verdict::Ask.because(rule)
        } else if !self.context.rules.review_is_known {
            Verdict::Unknown.because(ExecRule::MayBeReviewed(Box::new(rule)))
        } else if !self.is_in_shell && self.segments.iter().all(is_direct) {
            Verdict::Review.because(rule)
        } else {
            Verdict::Ask.because(rule)
        }
    }

    fn binding_fault(&self) -> Option<Ruling> {
        let refusal = |cause| Verdict::Refuse.because(ExecRule::Unbindable(cause));
        if let Some(construct) = self.opaque() {
            return Some(refusal(Unbound::Syntax(construct)));
        }
        if let Some(unknown) = self.uncovered() {
            return Some(unknown);
        }
        for (index, one) in self.segments.iter().enumerate() {
            let is_last = index + 1 == self.segments.len();
            let Some(cause) = unbound(self.context, one, is_last) else {
                continue;
            };
            if one.prefix == Some(Prefix::Unlisted) {
                return Some(Verdict::Unknown.because(ExecRule::Segment(one.rule.clone())));
            }
            return Some(refusal(cause));
        }
        None
    }
}
