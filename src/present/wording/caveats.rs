//! What the files cannot tell.

use super::record::stored_omission;
use super::{Message, Say, by_variant, list, list_if_any, msg};
use crate::model::{Bearing, Caveat, RuntimeChange, Unloaded, Unversioned};
use crate::rules::AGENTS;

impl Say for Caveat {
    fn message(&self) -> Message {
        match self {
            Self::ReleaseUnknown(evidence) => msg!("caveat-release-unknown", evidence),
            Self::Unseen(unseen) => msg!("caveat-unseen", unseen),
            Self::AgentUnloaded(Unloaded { agent, error }) => {
                msg!("caveat-agent-unloaded", agent, error)
            }
            Self::FailsUnder(release) => msg!("caveat-fails-under", release),
            Self::OutsideTable { release, stand_in } => {
                msg!("caveat-outside-table", release, stand_in)
            }
            Self::SkillRulesBorrowed { stand_in: release } => {
                msg!("caveat-skill-rules-borrowed", release)
            }
            Self::AccessRulesBorrowed { release } => msg!("caveat-access-rules-borrowed", release),
            Self::NoConfig(release) => msg!("caveat-no-config", release),
            Self::OtherBundledSkills { installed, release } => {
                msg!("caveat-other-bundled-skills", installed, release)
            }
            Self::ConfigRewritten { problems, release } => msg!(
                "caveat-config-rewritten",
                problems = list(problems, 3),
                release
            ),
            Self::ConfigUnchecked { problems, release } => msg!(
                "caveat-config-unchecked",
                problems = list(problems, 3),
                release
            ),
            Self::VariableUnset(setting) => msg!("caveat-variable-unset", setting),
            Self::Mounted { on_gateway, here } => msg!("caveat-mounted", on_gateway, here),
            Self::ConfigUnused(path) => msg!("caveat-config-unused", path),
            Self::LauncherNotFollowed(path) => msg!("caveat-launcher-not-followed", path),
            Self::OtherWorkspace { release, workspace } => {
                msg!("caveat-other-workspace", release, workspace)
            }
            Self::Plugins { ids } => msg!("caveat-plugins", ids = in_brackets(ids)),
            Self::SettingsUnread(bearing, keys) => {
                msg!("caveat-settings-unread", keys = list(keys, 6), bearing)
            }
            Self::Hooks(ids) => msg!("caveat-hooks", ids = in_brackets(ids)),
            Self::OtherRuntime { title: name } => msg!("caveat-other-runtime", name),
            Self::RuntimeUnknown { id } => msg!("caveat-runtime-unknown", id),
            Self::RuntimePluginMissing(name) => msg!("caveat-runtime-plugin-missing", name),
            Self::RuntimeNotRun {
                runtime,
                release,
                session,
            } => msg!("caveat-runtime-not-run", runtime, session, release),
            Self::RuntimeUnsure {
                other,
                evidence,
                changes,
            } => {
                let change = |(file, change): &(String, RuntimeChange)| {
                    msg!("caveat-runtime-change", file, change)
                };
                match list_if_any(changes.iter().map(change), 4) {
                    Some(changes) => msg!("caveat-runtime-unsure", evidence, other, changes),
                    None => msg!("caveat-runtime-unsure-same", evidence, other),
                }
            }
            Self::RuntimeLimitMoved { runtime, by } => {
                msg!("caveat-runtime-limit-moved", runtime, file = AGENTS, by)
            }
            Self::RuntimeEndpoint(name) => msg!("caveat-runtime-endpoint", name),
            Self::SpawnNotAllowed {
                parent,
                child,
                setting,
            } => msg!("caveat-spawn-not-allowed", parent, child, setting),
            Self::NoSuchSpawn(spawn) => msg!("caveat-no-such-spawn", spawn),
            Self::RecordedToolsLeftOut(tools) => {
                msg!("caveat-recorded-tools-left-out", tools = list(tools, 10))
            }
            Self::WillSeed(names) => msg!("caveat-will-seed", names = list(names, 7)),
            Self::MemoryPlugin { id } => msg!("caveat-memory-plugin", id),
            Self::UnknownTimeZone(setting) => msg!("caveat-unknown-time-zone", setting),
            Self::UnusualMode { session, mode } => msg!("caveat-unusual-mode", session, mode),
            Self::SearchStopped { most } => msg!("caveat-search-stopped", most),
            Self::Recording(problem) => problem.message(),
            Self::Recorded { at, left_out } => {
                let left_out = left_out.iter().map(|stored| stored_omission(stored));
                msg!(
                    "caveat-recorded",
                    at = at.split('T').next(),
                    left_out = Message::joined(left_out, " ")
                )
            }
            Self::ApprovalsIgnored(place) => msg!("caveat-approvals-ignored", place),
            Self::JournalUnread(cause) => cause.message(),
            Self::NotInRevision(files) => {
                let files = files
                    .iter()
                    .map(|(path, cause)| msg!("caveat-unversioned-file", path, cause));
                msg!("caveat-not-in-revision", files = list(files, 8))
            }
            Self::SessionUnknown { key } => msg!("caveat-session-unknown", key),
            _ => by_variant!("caveat", Caveat, self),
        }
    }
}

fn in_brackets(ids: &[String]) -> Option<Message> {
    list_if_any(ids, 4).map(|ids| msg!("caveat-in-brackets", ids))
}

by_variant!("unversioned", Unversioned);
by_variant!("runtime-change", RuntimeChange);
by_variant!("bearing", Bearing);
