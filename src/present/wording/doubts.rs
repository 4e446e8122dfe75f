//! What the files cannot tell.

use super::record::stored_omission;
use super::{Message, Say, by_variant, list, list_of, msg};
use crate::model::{Doubt, RuntimeChange, Unversioned};
use crate::rules::AGENTS;

impl Say for Doubt {
    fn message(&self) -> Message {
        match self {
            Self::ReleaseUnknown(evidence) => msg!("doubt-release-unknown", evidence),
            Self::Unseen(unseen) => msg!("doubt-unseen", unseen),
            Self::FailsUnder(release) => {
                msg!("doubt-fails-under", release = Message::text(release))
            }
            Self::OutsideTable { release, stand_in } => msg!(
                "doubt-outside-table",
                release = Message::text(release),
                stand_in = Message::text(stand_in)
            ),
            Self::SkillRulesBorrowed { stand_in: release } => msg!(
                "doubt-skill-rules-borrowed",
                release = Message::text(release)
            ),
            Self::AccessRulesBorrowed { release } => msg!(
                "doubt-access-rules-borrowed",
                release = Message::text(release)
            ),
            Self::NoConfig(release) => msg!("doubt-no-config", release = Message::text(release)),
            Self::OtherBundledSkills { installed, release } => msg!(
                "doubt-other-bundled-skills",
                installed = Message::text(installed),
                release = Message::text(release)
            ),
            Self::ConfigRewritten { problems, release } => msg!(
                "doubt-config-rewritten",
                problems = list(problems, 3),
                release = Message::text(release)
            ),
            Self::ConfigUnchecked { problems, release } => msg!(
                "doubt-config-unchecked",
                problems = list(problems, 3),
                release = Message::text(release)
            ),
            Self::VariableUnset(setting) => msg!("doubt-variable-unset", setting),
            Self::Mounted { on_gateway, here } => msg!("doubt-mounted", on_gateway, here),
            Self::ConfigUnused(path) => msg!("doubt-config-unused", path),
            Self::LauncherNotFollowed(path) => msg!("doubt-launcher-not-followed", path),
            Self::OtherWorkspace { release, workspace } => msg!(
                "doubt-other-workspace",
                release = Message::text(release),
                workspace
            ),
            Self::Plugins { ids } => msg!("doubt-plugins", ids = in_brackets(ids)),
            Self::Hooks(ids) => msg!("doubt-hooks", ids = in_brackets(ids)),
            Self::OtherRuntime { title: name } => msg!("doubt-other-runtime", name),
            Self::RuntimeUnknown { id } => msg!("doubt-runtime-unknown", id),
            Self::RuntimePluginMissing(name) => msg!("doubt-runtime-plugin-missing", name),
            Self::RuntimeNotRun {
                runtime,
                release,
                session,
            } => msg!(
                "doubt-runtime-not-run",
                runtime,
                session,
                release = Message::text(release)
            ),
            Self::RuntimeUnsure {
                other,
                evidence,
                changes,
            } => {
                let change = |(file, change): &(String, RuntimeChange)| {
                    msg!("doubt-runtime-change", file, change)
                };
                if changes.is_empty() {
                    msg!("doubt-runtime-unsure-same", evidence, other)
                } else {
                    let changes = list_of(changes.iter().map(change), 4);
                    msg!("doubt-runtime-unsure", evidence, other, changes)
                }
            }
            Self::RuntimeLimitMoved { runtime, by } => {
                msg!("doubt-runtime-limit-moved", runtime, file = AGENTS, by)
            }
            Self::RuntimeEndpoint(name) => msg!("doubt-runtime-endpoint", name),
            Self::SpawnNotAllowed {
                parent,
                child,
                setting,
            } => msg!("doubt-spawn-not-allowed", parent, child, setting),
            Self::NoSuchSpawn(spawn) => msg!("doubt-no-such-spawn", spawn = Message::text(spawn)),
            Self::RecordedToolsLeftOut(tools) => {
                msg!("doubt-recorded-tools-left-out", tools = list(tools, 10))
            }
            Self::WillSeed(names) => msg!("doubt-will-seed", names = list(names, 7)),
            Self::MemoryPlugin { id } => msg!("doubt-memory-plugin", id),
            Self::UnknownTimeZone(setting) => msg!("doubt-unknown-time-zone", setting),
            Self::UnusualMode { session, mode } => {
                msg!("doubt-unusual-mode", session, mode = Message::text(mode))
            }
            Self::SearchStopped { most } => msg!("doubt-search-stopped", most),
            Self::Recording(problem) => problem.message(),
            Self::Recorded { at, left_out } => {
                let left_out = left_out.iter().map(|stored| stored_omission(stored));
                msg!(
                    "doubt-recorded",
                    at = at.split('T').next(),
                    left_out = Message::joined(left_out, " ")
                )
            }
            Self::ApprovalsIgnored(place) => {
                msg!("doubt-approvals-ignored", place = Message::text(place))
            }
            Self::NotInRevision(files) => {
                let files = files
                    .iter()
                    .map(|(path, cause)| msg!("doubt-unversioned-file", path, cause));
                msg!("doubt-not-in-revision", files = list_of(files, 8))
            }
            Self::SessionUnknown { key } => msg!("doubt-session-unknown", key),
            _ => by_variant!("doubt", Doubt, self),
        }
    }
}

fn in_brackets(ids: &[String]) -> Option<Message> {
    (!ids.is_empty()).then(|| msg!("doubt-in-brackets", ids = list(ids, 4)))
}

by_variant!("unversioned", Unversioned);
by_variant!("runtime-change", RuntimeChange);
