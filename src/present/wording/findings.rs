//! All that is said of each finding: what is wrong, and what to do about it.

use super::budget::{lost_lines, lost_sections};
use super::last_turn::likely_cause;
use super::remedies::{config_fix, invalid_skill_fix, misplaced_fix, not_loaded_fix, skills_fix};
use super::{Count, Message, Say, limit_changes, line_ranges, list, list_of, msg};
use crate::analysis::assessment::{Explanation, Fate, Margin};
use crate::analysis::config_change::openclaw_in;
use crate::analysis::findings::{
    Advised, FirstStep, Problem, SkillObstacle, Upgrade, UpgradeEffect,
};
use crate::engine::access::ExecRule;
use crate::model::{Evidence, SETTINGS_FILE, Setup, Unseen};

/// What is said of one finding.
pub struct FindingText {
    /// A short sentence to go first, unless the message is short enough by itself.
    pub gist: Option<Message>,
    pub message: Message,
    pub advice: Message,
}

impl FindingText {
    pub fn advised(advised: &Advised, setup: &Setup) -> Self {
        let text = Self::of(&advised.finding.problem, setup);
        let first = advised.first_step.as_ref().map(|step| match step {
            FirstStep::MakeRoom(file) => msg!("remedy-make-room-first", file),
            FirstStep::RaiseForMerge(changes) if changes.is_empty() => {
                msg!("remedy-shorten-before-doctor")
            }
            FirstStep::RaiseForMerge(changes) => msg!(
                "remedy-raise-before-doctor",
                commands = limit_changes(changes)
            ),
            FirstStep::MoveSecret => msg!("remedy-secret-before-doctor"),
        });
        let advice = match &advised.planned {
            Some(planned) => planned.message(),
            None => Message::joined(first.into_iter().chain([text.advice]), " "),
        };
        Self { advice, ..text }
    }

    fn of(problem: &Problem, setup: &Setup) -> Self {
        let settings = SETTINGS_FILE;
        let doctor = format!("`{} doctor --fix`", openclaw_in(setup));
        match problem {
            // The plan has the advice on these three, unless they are cut for no size of their own.
            Problem::FileCut(explanation) | Problem::FileStarved(explanation) => Self {
                gist: Some(cut_in_short(explanation)),
                message: cut_in_full(explanation),
                advice: msg!("finding-size-advice"),
            },
            Problem::FileNearLimit { file, room } => Self {
                gist: None,
                message: msg!(
                    "finding-near-limit",
                    file,
                    room = room.chars,
                    limit = room.limit
                ),
                advice: msg!("finding-size-advice"),
            },
            Problem::TotalNearLimit {
                spent,
                total,
                last,
                largest: (largest, chars),
            } => {
                let left = total.value - *spent;
                Self {
                    gist: Some(msg!("finding-total-near-gist", left)),
                    message: msg!("finding-total-near", spent, total, left),
                    advice: msg!("finding-total-near-advice", last, largest, chars),
                }
            }
            Problem::FileNotLoaded {
                outcome, remedy, ..
            } => Self {
                gist: Some(msg!("finding-not-loaded-gist", file = outcome.file)),
                message: outcome.message(),
                advice: not_loaded_fix(remedy, &doctor),
            },
            Problem::Misplaced {
                path,
                cause,
                workspace,
                names,
            } => Self {
                gist: Some(msg!("finding-not-loaded-gist", file = path)),
                message: msg!("finding-misplaced", path, cause),
                advice: misplaced_fix(cause, workspace, names),
            },
            Problem::MemoryWillDrop { file, is_out } => Self {
                gist: Some(msg!("finding-memory-drops-gist", file)),
                message: if *is_out {
                    msg!("finding-memory-is-out", file)
                } else {
                    msg!("finding-memory-drops", file)
                },
                advice: msg!("finding-memory-drops-advice"),
            },
            Problem::NoFiles { below } => Self {
                gist: None,
                message: msg!("finding-no-files"),
                advice: match below {
                    Some(folder) => msg!("finding-no-files-below-advice", folder),
                    None => msg!("finding-no-files-advice"),
                },
            },
            Problem::InputUnread(input) => Self {
                gist: None,
                message: msg!("finding-input-unread", input),
                advice: match input {
                    Unseen::NotInRevision(_) => msg!("finding-input-uncommitted-advice"),
                    _ => msg!("finding-input-unread-advice"),
                },
            },
            Problem::ApprovalsIgnored => Self {
                gist: Some(msg!("finding-approvals-ignored-gist")),
                message: msg!("finding-approvals-ignored"),
                advice: msg!("finding-approvals-ignored-advice"),
            },
            Problem::ExecBlocked(rule) => Self {
                gist: Some(msg!("finding-exec-blocked-gist")),
                message: msg!("finding-exec-blocked", rule),
                advice: match rule {
                    ExecRule::NoSandbox(_) => msg!("finding-exec-no-sandbox-advice"),
                    _ => msg!("finding-exec-blocked-advice", doctor),
                },
            },
            Problem::AgentUnloaded(unloaded) if unloaded.absent_workspace().is_some() => Self {
                gist: None,
                message: msg!("finding-workspace-absent", agent = unloaded.agent),
                advice: msg!("finding-workspace-absent-advice"),
            },
            Problem::AgentUnloaded(unloaded) => Self {
                gist: None,
                message: msg!(
                    "finding-agent-unloaded",
                    agent = unloaded.agent,
                    error = unloaded.error
                ),
                advice: msg!("finding-agent-unloaded-advice"),
            },
            Problem::ExtraMatchesNothing { pattern } => Self {
                gist: None,
                message: msg!("finding-extra-unmatched", pattern),
                advice: msg!("finding-extra-unmatched-advice"),
            },
            Problem::StaleCopy { file, sessions } => Self {
                gist: Some(msg!("finding-stale-copy-gist", file)),
                message: msg!("finding-stale-copy", file, sessions = list(sessions, 4)),
                advice: msg!("finding-stale-copy-advice"),
            },
            Problem::RealTurnDiffers { difference } => Self {
                gist: None,
                message: difference.message(),
                advice: likely_cause(difference),
            },
            Problem::ServerHidden { name } => Self {
                gist: None,
                message: msg!("finding-server-hidden", name),
                advice: msg!("finding-server-hidden-advice"),
            },
            Problem::HiddenBySandbox { tools } => Self {
                gist: None,
                message: msg!("finding-hidden-by-sandbox", tools = list(tools, 6)),
                advice: msg!("finding-hidden-by-sandbox-advice"),
            },
            Problem::NoOwner { tools, .. } => Self {
                gist: None,
                message: msg!("finding-no-owner", tools = list(tools, 4)),
                advice: msg!("finding-no-owner-advice"),
            },
            Problem::Forbidden { breach } => Self {
                gist: None,
                message: breach.message(),
                advice: msg!("finding-forbidden-advice"),
            },
            Problem::Misread { file } => Self {
                gist: Some(msg!("finding-misread-gist", file)),
                message: msg!("finding-misread", file),
                advice: msg!("finding-misread-advice"),
            },
            Problem::EntriesFiltered {
                file,
                lines,
                project,
            } => {
                let lines = line_ranges(lines);
                Self {
                    gist: Some(msg!("finding-filtered-gist", file)),
                    message: match project {
                        Some(project) => msg!("finding-filtered", file, lines, project),
                        None => msg!("finding-filtered-no-project", file, lines),
                    },
                    advice: msg!("finding-filtered-advice"),
                }
            }
            Problem::SecretInFile {
                file,
                kind,
                sessions,
            } => Self {
                gist: Some(msg!("finding-secret-in-file-gist", file, kind)),
                message: if sessions.is_empty() {
                    msg!("finding-secret-in-cut", file, kind)
                } else {
                    let sessions = list_of(sessions.iter().map(Message::text), 4);
                    msg!("finding-secret-in-file", file, kind, sessions)
                },
                advice: msg!("finding-secret-advice"),
            },
            Problem::SecretInSkill { skill, kind } => Self {
                gist: Some(msg!("finding-secret-in-skill-gist", skill, kind)),
                message: msg!("finding-secret-in-skill", skill, kind),
                advice: msg!("finding-secret-advice"),
            },
            Problem::SecretOnOccasion {
                origin,
                kind,
                occasion,
            } => Self {
                gist: Some(msg!("finding-secret-on-occasion-gist", kind)),
                message: msg!("finding-secret-on-occasion", origin, kind, occasion),
                advice: msg!("finding-secret-advice"),
            },
            Problem::PromotionStops { chars, limit } => Self {
                gist: Some(msg!("finding-promotion-stops-gist")),
                message: msg!("finding-promotion-stops", chars, limit),
                advice: msg!("finding-promotion-stops-advice"),
            },
            Problem::SessionStale { sessions, held } => Self {
                gist: Some(msg!("finding-session-stale-gist", held = list(held, 2))),
                message: msg!(
                    "finding-session-stale",
                    sessions = list(sessions, 3),
                    held = list(held, 4)
                ),
                advice: msg!("finding-session-stale-advice"),
            },
            Problem::WindowRefused {
                window,
                least,
                release,
            } => Self {
                gist: Some(msg!(
                    "finding-window-refused-gist",
                    release = release.to_string()
                )),
                message: msg!(
                    "finding-window-refused",
                    window = Count(window.value),
                    source = window.source,
                    release = release.to_string(),
                    least = Count(*least)
                ),
                advice: msg!("finding-window-refused-advice"),
            },
            Problem::WindowOverflows { window, tokens } => Self {
                gist: Some(msg!("finding-window-overflows-gist")),
                message: msg!(
                    "finding-window-overflows",
                    tokens = Count(*tokens),
                    percent = tokens * 100 / window.value.max(1),
                    window = Count(window.value),
                    source = window.source
                ),
                advice: msg!("finding-window-overflows-advice"),
            },
            Problem::ReleaseDisagrees {
                pinned,
                found,
                evidence,
            } => {
                let (pinned, found) = (pinned.to_string(), found.to_string());
                Self {
                    gist: None,
                    message: match evidence {
                        Evidence::Installed => {
                            msg!("finding-pin-against-package", settings, pinned, found)
                        }
                        _ => msg!("finding-pin-against-config", settings, pinned, found),
                    },
                    advice: msg!("finding-pin-advice", settings),
                }
            }
            Problem::LimitDisagrees { kind, pinned, real } => Self {
                gist: None,
                message: msg!("finding-pin-against-limit", settings, kind, pinned, real),
                advice: msg!("finding-pin-advice", settings),
            },
            Problem::ConfigInvalid { problem, release } => Self {
                gist: Some(msg!(
                    "finding-config-invalid-gist",
                    release = release.to_string()
                )),
                message: msg!(
                    "finding-config-invalid",
                    problem,
                    release = release.to_string()
                ),
                advice: config_fix(problem, &doctor),
            },
            Problem::UpgradeCuts {
                file,
                release,
                upgrade,
            } => Self {
                gist: Some(msg!(
                    "finding-upgrade-gist",
                    file,
                    next = upgrade.release.to_string()
                )),
                message: msg!(
                    "finding-upgrade",
                    file,
                    release = release.to_string(),
                    upgrade
                ),
                advice: msg!("finding-upgrade-advice", next = upgrade.release.to_string()),
            },
            Problem::ReleaseUnknown { file, upgrade } => Self {
                gist: Some(msg!(
                    "finding-upgrade-gist",
                    file,
                    next = upgrade.release.to_string()
                )),
                message: msg!("finding-release-unknown", file, upgrade),
                advice: msg!(
                    "finding-release-unknown-advice",
                    next = upgrade.release.to_string(),
                    settings
                ),
            },
            Problem::SkillInvalid { skill, fault } => Self {
                gist: Some(msg!("finding-skill-invalid-gist", skill)),
                message: msg!("finding-skill-invalid", skill, fault),
                advice: invalid_skill_fix(fault),
            },
            Problem::SkillsDropped { skills, cause } => {
                let (count, names) = (skills.len(), list(skills, 8));
                Self {
                    gist: Some(msg!("finding-skills-dropped-gist", count)),
                    message: msg!("finding-skills-dropped", count, names, cause),
                    advice: skills_fix(cause),
                }
            }
            Problem::SkillsShortened { skills, cause } => {
                let (count, names) = (skills.len(), list(skills, 8));
                Self {
                    gist: Some(msg!("finding-skills-shortened-gist", count = Count(count))),
                    message: msg!("finding-skills-shortened", count, names, cause),
                    advice: skills_fix(cause),
                }
            }
            Problem::SkillsUnusable {
                skills,
                session,
                obstacle,
            } => {
                let (count, names) = (skills.len(), list(skills, 8));
                Self {
                    gist: Some(msg!("finding-skills-unusable-gist", count = Count(count))),
                    message: msg!("finding-skills-unusable", count, names, session, obstacle),
                    advice: match obstacle {
                        SkillObstacle::NoReadTool { .. } => msg!("finding-no-read-tool-advice"),
                        SkillObstacle::OutsideSandbox => msg!("finding-outside-sandbox-advice"),
                    },
                }
            }
            Problem::MemoryInGroup {
                file,
                channels,
                remedy,
            } => Self {
                gist: Some(msg!("finding-memory-in-group-gist", file)),
                message: msg!(
                    "finding-memory-in-group",
                    file,
                    channels = list(channels, 4)
                ),
                advice: remedy.message(),
            },
            Problem::NoToolsLeft {
                sessions,
                allowlist,
                is_sure,
            } => Self {
                gist: is_sure.then(|| msg!("finding-no-tools-gist", sessions = list(sessions, 4))),
                message: if *is_sure {
                    msg!("finding-no-tools", sessions = list(sessions, 4), allowlist)
                } else {
                    msg!(
                        "finding-only-unsure-tools",
                        sessions = list(sessions, 4),
                        allowlist
                    )
                },
                advice: msg!(
                    "finding-no-tools-advice",
                    session = sessions.first().map(ToString::to_string)
                ),
            },
            Problem::AllowlistIgnored { key } => Self {
                gist: Some(msg!("finding-allowlist-ignored-gist", key)),
                message: msg!("finding-allowlist-ignored", key),
                advice: msg!("finding-allowlist-ignored-advice"),
            },
            Problem::UnknownTool(tool) => Self {
                gist: None,
                message: msg!("finding-unknown-tool", name = tool.name, list = tool.list),
                advice: match &tool.nearest {
                    Some(name) => msg!("finding-misspelt-tool-advice", name, settings),
                    None => msg!("finding-unknown-tool-advice", settings),
                },
            },
            Problem::WithheldFileNamed { name, can_read } => Self {
                gist: Some(msg!("finding-withheld-named-gist", name)),
                message: if *can_read {
                    msg!("finding-withheld-named", name)
                } else {
                    msg!("finding-withheld-named-no-tool", name)
                },
                advice: msg!("finding-withheld-named-advice"),
            },
        }
    }
}

fn cut_in_short(explanation: &Explanation) -> Message {
    let file = &explanation.outcome.file;
    let lines = Count(explanation.loss.as_ref().map_or(0, |loss| loss.lines));
    match &explanation.outcome.fate {
        Fate::Cut(Margin {
            bytes: Some(bytes), ..
        }) => msg!(
            "finding-cut-bytes-gist",
            file,
            excess = Count(*bytes),
            lines
        ),
        Fate::Cut(excess) => msg!("finding-cut-gist", file, excess = excess.chars, lines),
        _ => msg!("finding-starved-gist", file),
    }
}

/// What `cut_in_short` and `cut_in_full` say between them, each thing once and with a label.
pub fn cut_rows(explanation: &Explanation) -> Vec<(Message, Message)> {
    let Fate::Cut(Margin { limit, .. }) = &explanation.outcome.fate else {
        return vec![(msg!("card-problem-label"), cut_in_full(explanation))];
    };
    let mut rows = vec![
        (msg!("card-problem-label"), cut_in_short(explanation)),
        (msg!("card-limit-label"), limit.message()),
    ];
    rows.extend(
        explanation
            .shape
            .as_ref()
            .map(|shape| (msg!("card-sent-label"), shape.message())),
    );
    if let Some(loss) = &explanation.loss {
        rows.push((msg!("card-lost-label"), lost_lines(loss)));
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
        let release = self.release.to_string();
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
