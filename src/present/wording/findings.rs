//! All that is said of each finding: what is wrong, and what to do about it.

use super::budget::{lost_lines, lost_sections};
use super::last_turn::likely_cause;
use super::remedies::{config_fix, invalid_skill_fix, misplaced_fix, not_loaded_fix, skills_fix};
use super::{Count, Message, Say, by_variant, line_ranges, list, list_if_any, msg};
use crate::analysis::assessment::{Explanation, Fate, Margin};
use crate::analysis::audit::Breach;
use crate::analysis::config_change::openclaw_in;
use crate::analysis::findings::{
    Advised, FirstStep, Problem, Remedy, SkillObstacle, Upgrade, UpgradeEffect,
};
use crate::engine::access::ExecRule;
use crate::model::{Evidence, SETTINGS_FILE, Setup, UnknownTool, Unloaded, Unseen};

/// A short sentence to go first. It is no words where the message is short enough by itself.
pub fn gist_of(problem: &Problem) -> Message {
    match problem {
        Problem::FileCut(cut, _) | Problem::FileStarved(cut) => cut_in_short(cut),
        _ => Message::Gist(problem.message().into()),
    }
}

pub fn advice_on(advised: &Advised, setup: &Setup) -> Message {
    if let Some(planned) = &advised.planned {
        return planned.message();
    }
    let first = advised.first_step.iter().map(|step| match step {
        FirstStep::MakeRoom(file) => msg!("remedy-make-room-first", file, flags = setup.flags),
        FirstStep::MindMerge(advice) => msg!("remedy-mind-merge", advice),
        FirstStep::MindTotal(left) => msg!("remedy-mind-total", left),
    });
    let mut usual = usual_advice(&advised.finding.problem, setup);
    // The run may be about all agents, and a command in the advice is for this one.
    if let Message::Catalog { arguments, .. } = &mut usual {
        arguments.push(("flags", setup.flags.message()));
    }
    Message::joined(first.chain([usual]), " ")
}

impl Say for Problem {
    fn message(&self) -> Message {
        let settings = SETTINGS_FILE;
        match self {
            Self::FileCut(cut, _) | Self::FileStarved(cut) => cut_in_full(cut),
            Self::FileNearLimit {
                file,
                room: Margin { chars, limit, .. },
            } => msg!("finding-near-limit", file, room = chars, limit),
            Self::TotalNearLimit { spent, total, .. } => msg!(
                "finding-total-near",
                spent,
                total,
                left = total.value - *spent
            ),
            Self::FileNotLoaded { outcome, .. } => {
                msg!("finding-not-loaded", outcome, file = outcome.file)
            }
            Self::Misplaced { path, cause, .. } => msg!("finding-misplaced", file = path, cause),
            Self::MemoryWillDrop { file, is_out: true } => msg!("finding-memory-is-out", file),
            Self::MemoryWillDrop { file, .. } => msg!("finding-memory-drops", file),
            Self::TextVanished {
                file,
                lines,
                cut_lines,
                time,
                by,
            } => {
                let lines = Count(*lines);
                let cut = (*cut_lines > 0)
                    .then(|| msg!("finding-vanished-unseen", lines = Count(*cut_lines)));
                msg!("finding-text-vanished", file, lines, time, by).followed_by(cut)
            }
            Self::NoFiles { .. } => msg!("finding-no-files"),
            Self::InputUnread(input) => msg!("finding-input-unread", input),
            Self::ApprovalsIgnored => msg!("finding-approvals-ignored"),
            Self::ExecBlocked(rule) => msg!("finding-exec-blocked", rule),
            Self::AgentUnloaded(one @ Unloaded { agent, error }) => match one.absent_workspace() {
                Some(_) => msg!("finding-workspace-absent", agent),
                None => msg!("finding-agent-unloaded", agent, error),
            },
            Self::ExtraMatchesNothing { pattern } => msg!("finding-extra-unmatched", pattern),
            Self::StaleCopy { file, sessions } => {
                msg!("finding-stale-copy", file, sessions = list(sessions, 4))
            }
            Self::RealTurnDiffers { difference } => difference.message(),
            Self::ServerHidden { name } => msg!("finding-server-hidden", name),
            Self::HiddenBySandbox { tools } => {
                msg!("finding-hidden-by-sandbox", tools = list(tools, 6))
            }
            Self::NoOwner { tools, .. } => msg!("finding-no-owner", tools = list(tools, 4)),
            Self::SettingUnread { key, bearing } => {
                msg!("caveat-settings-unread", keys = key, bearing)
            }
            Self::SettingIgnored { key, by } => msg!("finding-setting-ignored", key, by),
            Self::Forbidden { breach } => breach.message(),
            Self::Misread { file } => msg!("finding-misread", file),
            Self::EntriesFiltered {
                file,
                lines,
                project,
            } => {
                let lines = line_ranges(lines);
                match project {
                    Some(project) => msg!("finding-filtered", file, lines, project),
                    None => msg!("finding-filtered-no-project", file, lines),
                }
            }
            Self::SecretInFile {
                file,
                kind,
                sessions,
            } => match list_if_any(sessions.iter().map(Message::text), 4) {
                Some(sessions) => msg!("finding-secret-in-file", file, kind, sessions),
                None => msg!("finding-secret-in-cut", file, kind),
            },
            Self::SecretInSkill { skill, kind } => msg!("finding-secret-in-skill", skill, kind),
            Self::SecretOnOccasion {
                origin,
                kind,
                occasion,
            } => msg!("finding-secret-on-occasion", origin, kind, occasion),
            Self::PromotionStops { chars, limit } => msg!("finding-promotion-stops", chars, limit),
            Self::SessionStale { sessions, held } => {
                let (sessions, first_held, held) =
                    (list(sessions, 3), list(held, 2), list(held, 4));
                msg!("finding-session-stale", sessions, held, first_held)
            }
            Self::WindowRefused {
                window,
                least,
                release,
            } => {
                let (source, window, least) = (&window.source, Count(window.value), Count(*least));
                msg!("finding-window-refused", window, source, release, least)
            }
            Self::WindowOverflows { window, tokens } => {
                let percent = tokens * 100 / window.value.max(1);
                let (source, window, tokens) =
                    (&window.source, Count(window.value), Count(*tokens));
                msg!("finding-window-overflows", tokens, percent, window, source)
            }
            Self::ReleaseDisagrees {
                pinned,
                found,
                evidence,
            } => match evidence {
                Evidence::Installed => msg!("finding-pin-against-package", settings, pinned, found),
                _ => msg!("finding-pin-against-config", settings, pinned, found),
            },
            Self::LimitDisagrees { kind, pinned, real } => {
                msg!("finding-pin-against-limit", settings, kind, pinned, real)
            }
            Self::ConfigInvalid { problem, release } => {
                msg!("finding-config-invalid", problem, release)
            }
            Self::UpgradeCuts {
                file,
                release,
                upgrade,
            } => {
                let next = &upgrade.release;
                msg!("finding-upgrade", file, release, upgrade, next)
            }
            Self::ReleaseUnknown { file, upgrade } => {
                let next = &upgrade.release;
                msg!("finding-release-unknown", file, upgrade, next)
            }
            Self::SkillInvalid { skill, fault } => msg!("finding-skill-invalid", skill, fault),
            Self::SkillsDropped { skills, cause } => {
                let (count, names) = (Count(skills.len()), list(skills, 8));
                msg!("finding-skills-dropped", count, names, cause)
            }
            Self::SkillsShortened { skills, cause, .. } => {
                let (count, names) = (Count(skills.len()), list(skills, 8));
                msg!("finding-skills-shortened", count, names, cause)
            }
            Self::SkillsUnusable {
                skills,
                session,
                obstacle,
            } => {
                let (count, names) = (Count(skills.len()), list(skills, 8));
                msg!("finding-skills-unusable", count, names, session, obstacle)
            }
            Self::MemoryInGroup { file, channels, .. } => {
                let channels = list(channels, 4);
                msg!("finding-memory-in-group", file, channels)
            }
            Self::NoToolsLeft {
                sessions,
                allowlist,
                is_sure,
            } => {
                let sessions = list(sessions, 4);
                if *is_sure {
                    msg!("finding-no-tools", sessions, allowlist)
                } else {
                    msg!("finding-only-unsure-tools", sessions, allowlist)
                }
            }
            Self::AllowlistIgnored { key } => msg!("finding-allowlist-ignored", key),
            Self::UnknownTool(UnknownTool { name, list, .. }) => {
                msg!("finding-unknown-tool", name, list)
            }
            Self::WithheldFileNamed { name, can_read } if *can_read => {
                msg!("finding-withheld-named", name)
            }
            Self::WithheldFileNamed { name, .. } => msg!("finding-withheld-named-no-tool", name),
        }
    }
}

fn usual_advice(problem: &Problem, setup: &Setup) -> Message {
    let settings = SETTINGS_FILE;
    let doctor = format!("`{} doctor --fix`", openclaw_in(setup));
    match problem {
        // The plan has the advice on these three, unless they are cut for no size of their own.
        Problem::FileCut(..) | Problem::FileStarved(_) | Problem::FileNearLimit { .. } => {
            msg!("finding-size-advice")
        }
        Problem::TotalNearLimit { last, largest, .. } => {
            let (largest, chars) = largest;
            msg!("finding-total-near-advice", last, largest, chars)
        }
        Problem::MemoryWillDrop { .. } if setup.settings.has_plugin => {
            msg!("finding-will-drop-in-chat")
        }
        Problem::MemoryWillDrop { .. } => msg!("advice-memory-will-drop"),
        Problem::FileNotLoaded {
            remedy: Remedy::Restore,
            ..
        } if setup.settings.has_plugin => msg!("finding-dropped-in-chat"),
        Problem::FileNotLoaded { remedy, .. } => not_loaded_fix(remedy),
        Problem::Misplaced {
            cause,
            workspace,
            names,
            ..
        } => misplaced_fix(cause, workspace, names),
        Problem::TextVanished { .. } => {
            msg!("finding-vanished-advice", settings)
        }
        Problem::NoFiles { below: None } => msg!("finding-no-files-advice"),
        Problem::NoFiles { below } => msg!("finding-no-files-below-advice", folder = below),
        Problem::InputUnread(Unseen::NotInRevision(_)) => msg!("finding-input-uncommitted-advice"),
        Problem::InputUnread(_) => msg!("finding-input-unread-advice"),
        Problem::ExecBlocked(ExecRule::NoSandbox(_)) => msg!("finding-exec-no-sandbox-advice"),
        Problem::ExecBlocked(_) => msg!("finding-exec-blocked-advice", doctor),
        Problem::AgentUnloaded(one) => match one.absent_workspace() {
            Some(_) => msg!("finding-workspace-absent-advice"),
            None => msg!("finding-agent-unloaded-advice"),
        },
        Problem::RealTurnDiffers { difference } => likely_cause(difference),
        Problem::SecretInFile { .. }
        | Problem::SecretInSkill { .. }
        | Problem::SecretOnOccasion { .. } => msg!("finding-secret-advice"),
        Problem::ReleaseDisagrees { .. } | Problem::LimitDisagrees { .. } => {
            msg!("finding-pin-advice", settings)
        }
        Problem::ConfigInvalid { problem, .. } => config_fix(problem, &doctor),
        Problem::UpgradeCuts { upgrade, .. } => {
            msg!("finding-upgrade-advice", next = upgrade.release)
        }
        Problem::ReleaseUnknown { upgrade, .. } => {
            let next = &upgrade.release;
            msg!("finding-release-unknown-advice", next, settings)
        }
        Problem::SkillInvalid { fault, .. } => invalid_skill_fix(fault),
        Problem::SkillsDropped { cause, .. } | Problem::SkillsShortened { cause, .. } => {
            skills_fix(cause)
        }
        Problem::SkillsUnusable { obstacle, .. } => match obstacle {
            SkillObstacle::NoReadTool { .. } => msg!("finding-no-read-tool-advice"),
            SkillObstacle::OutsideSandbox => msg!("finding-outside-sandbox-advice"),
        },
        Problem::SettingUnread { key, .. } => msg!("finding-setting-unread-advice", key, settings),
        Problem::Forbidden { breach } => match breach {
            Breach::Unread { keys } => {
                let key = keys.first();
                msg!("finding-setting-unread-advice", key, settings)
            }
            Breach::TextNowhere { .. } => msg!("finding-text-nowhere-advice"),
            Breach::Sent { who, .. }
            | Breach::Reaches { who, .. }
            | Breach::Has { who, .. }
            | Breach::Delegates { who, .. } => {
                msg!(
                    "forbid-advice",
                    theirs = who.flags,
                    session = who.session.to_string()
                )
            }
            _ => msg!("advice-forbidden"),
        },
        Problem::MemoryInGroup { remedy, .. } => remedy.message(),
        Problem::NoToolsLeft { sessions, .. } => {
            let session = sessions.first().map(Message::text);
            msg!("finding-no-tools-advice", session)
        }
        Problem::UnknownTool(tool) => match &tool.nearest {
            Some(name) => msg!("finding-misspelt-tool-advice", name, settings),
            None => msg!("finding-unknown-tool-advice", settings),
        },
        _ => by_variant!("advice", Problem, problem),
    }
}

fn cut_in_short(explanation: &Explanation) -> Message {
    let file = &explanation.outcome.file;
    let lines = Count(explanation.loss.as_ref().map_or(0, |loss| loss.lines));
    let Fate::Cut(margin @ Margin { limit, .. }) = &explanation.outcome.fate else {
        return msg!("finding-starved-gist", file);
    };
    match margin.bytes.map(Count) {
        Some(excess) => msg!("finding-cut-bytes-gist", limit, file, excess, lines),
        None => msg!(
            "finding-cut-gist",
            limit,
            file,
            excess = margin.chars,
            lines
        ),
    }
}

/// What `cut_in_short` and `cut_in_full` say between them, each thing once and with a label.
pub fn cut_rows(explanation: &Explanation) -> Vec<(Message, Message)> {
    let mut rows = vec![(msg!("card-label-problem"), cut_in_short(explanation))];
    if let Some(shape) = &explanation.shape {
        rows.push((msg!("card-label-sent"), shape.message()));
    }
    if let Some(loss) = &explanation.loss {
        rows.push((msg!("card-label-lost"), lost_lines(loss)));
        rows.extend(lost_sections(loss).map(|sections| (Message::text(""), sections)));
    }
    rows
}

fn cut_in_full(explanation: &Explanation) -> Message {
    let mut sentences = vec![explanation.outcome.message()];
    sentences.extend(explanation.shape.as_ref().map(Say::message));
    sentences.extend(explanation.loss.as_ref().map(Say::message));
    Message::joined(sentences, " ")
}

impl Say for Upgrade {
    fn message(&self) -> Message {
        let release = &self.release;
        match &self.effect {
            UpgradeEffect::Cuts { limit, loss } => {
                msg!("finding-upgrade-cuts", release, limit, loss)
            }
            UpgradeEffect::Starves { total } => msg!("finding-upgrade-starves", release, total),
            UpgradeEffect::Skips(cause) => msg!("finding-upgrade-skips", release, cause),
        }
    }
}

impl Say for SkillObstacle {
    fn message(&self) -> Message {
        match self {
            Self::NoReadTool { rule } => msg!("finding-no-read-tool", rule),
            Self::OutsideSandbox => msg!("finding-outside-sandbox"),
        }
    }
}
