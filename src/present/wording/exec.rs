//! The verdict on a command, and what decided it.

use super::{Message, Say, by_variant, msg};
use crate::engine::access::{
    Concern, Construct, Control, ExecRule, Obfuscation, SegmentRule, Unbound, Verdict,
};
use crate::model::{APPROVALS_FILE, StoreFault, Unseen};

by_variant!("exec-verdict", Verdict);

impl Say for ExecRule {
    fn message(&self) -> Message {
        match self {
            Self::NoExecTool(rule) => msg!("exec-no-tool", rule),
            Self::OtherRuntime(name) => msg!("exec-other-runtime", name),
            Self::ConfigRefused(problem) => msg!("exec-config-refused", problem),
            Self::UnclearSetting(setting) => msg!("exec-unclear-setting", setting),
            Self::BetweenReleases(sides) => {
                let [earlier, later] = sides.each_ref().map(|(release, ruling)| {
                    msg!(
                        "exec-on-release",
                        release,
                        verdict = ruling.verdict,
                        rule = ruling.rule
                    )
                });
                msg!("exec-between-releases", earlier, later)
            }
            Self::MayBeReviewed(rule) => msg!("exec-may-be-reviewed", rule),
            Self::InputUnread(input) => input.message(),
            Self::NoSandbox(setting) => msg!("exec-no-sandbox", setting),
            Self::PairedNode(setting) => msg!("exec-paired-node", setting),
            Self::Store(fault) => fault.message(),
            Self::Forbidden(control) => msg!("exec-forbidden", control),
            Self::SecurityDeny(setting) => msg!("exec-security-deny", setting),
            Self::SecurityFull(setting) => msg!("exec-security-full", setting),
            Self::AskAlways(setting) => msg!("exec-ask-always", setting),
            Self::InlineCode(setting) => msg!("exec-inline-code", setting),
            Self::Obfuscated(sign) => msg!("exec-obfuscated", sign),
            Self::Uncovered(syntax) => msg!("exec-uncovered", syntax),
            Self::Segment(rule) => rule.message(),
            Self::NeedsApproval(concern) => concern.message(),
            Self::AskOff { concern, source } => match source {
                None => msg!("exec-ask-off", concern),
                Some(setting) => msg!("exec-ask-set-off", concern, setting),
            },
            Self::AskOnMiss { concern, source } => {
                msg!("exec-ask-on-miss", concern, setting = source)
            }
            Self::AllowedAlwaysInVain(concern) => msg!("exec-allowed-always-in-vain", concern),
            Self::Unbindable(cause) => msg!("exec-unbindable", cause),
            _ => by_variant!("exec", ExecRule, self),
        }
    }
}

impl Say for Concern {
    fn message(&self) -> Message {
        match self {
            Self::Opaque(syntax) => msg!("exec-concern-opaque", syntax),
            Self::Segment(rule) => rule.message(),
            _ => by_variant!("exec-concern", Concern, self),
        }
    }
}

impl Say for SegmentRule {
    fn message(&self) -> Message {
        match self {
            Self::Listed { pattern } => msg!("exec-segment-listed", pattern),
            Self::NotListed(path) => msg!("exec-segment-not-listed", path),
            Self::NotOnPath(name) => msg!("exec-segment-not-on-path", name),
            Self::BlockedWrapper(name) => msg!("exec-segment-blocked-wrapper", name),
            Self::RunsOthers(name) => msg!("exec-segment-runs-others", name),
            Self::NoSafeProfile(name) => msg!("exec-segment-no-safe-profile", name),
            Self::UnknownWrapper(name) => msg!("exec-segment-unknown-wrapper", name),
            Self::OtherSafeProfile(name) => msg!("exec-segment-other-safe-profile", name),
            _ => by_variant!("exec-segment", SegmentRule, self),
        }
    }
}

impl Say for Unbound {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(syntax) => msg!("exec-unbound-syntax", syntax),
            Self::Source => msg!("exec-unbound-source"),
            Self::ReadsInput(name) => msg!("exec-unbound-reads-input", name),
            Self::ChangesFolder => msg!("exec-unbound-changes-folder"),
            Self::NotOnPath(name) => msg!("exec-unbound-not-on-path", name),
            Self::NoScript(name) => msg!("exec-unbound-no-script", name),
            Self::HiddenFiles(name) => msg!("exec-unbound-hidden-files", name),
        }
    }
}

by_variant!("exec-control", Control);

impl Say for StoreFault {
    fn message(&self) -> Message {
        match self {
            Self::NotImported => msg!("exec-store-not-imported", file = APPROVALS_FILE),
            Self::Malformed => msg!("exec-store-malformed"),
        }
    }
}

by_variant!("exec-syntax", Construct);
by_variant!("exec-sign", Obfuscation);

impl Say for Unseen {
    fn message(&self) -> Message {
        let path = self.path();
        match self {
            Self::File { cause, .. } => msg!("exec-unseen-file", path, cause),
            Self::Store(_) => msg!("exec-unseen-store", path),
            Self::Garbled(_) => msg!("exec-unseen-garbled", path),
            Self::NotInRevision(_) => msg!("exec-unseen-not-in-revision", path),
            Self::ShallowHistory { .. } => msg!("exec-unseen-shallow", path),
            Self::Untraced { cause, .. } => msg!("exec-unseen-untraced", path, cause),
        }
    }
}
