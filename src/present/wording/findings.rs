//! What each finding says is wrong, and what to do about it.

use super::Say;
use super::grammar::{count, lines, listing};
use crate::text::Chars;

use crate::analysis::findings::{
    GroupRemedy, Merge, MergeLoss, Obstacle, Problem, Remedy, Upgrade, UpgradeEffect,
};
use crate::engine::skills::SkillCause;
use crate::model::{
    ConfigProblem, Evidence, Misplacement, SETTINGS_FILE, SearchLimit, Session, SkillFault, Unread,
};
use crate::rules::{AGENTS, MEMORY};

impl Say for Problem {
    fn english(&self) -> String {
        match self {
            Self::FileCut(explanation) | Self::FileStarved(explanation) => {
                let mut sentences = vec![explanation.headline.english()];
                sentences.extend(explanation.shape.as_ref().map(Say::english));
                sentences.extend(explanation.loss.as_ref().map(Say::english));
                sentences.join(" ")
            }
            Self::FileNearLimit { file, room, limit } => {
                format!(
                    "{file} has {} of room left under {}.",
                    count(room.0, "character"),
                    limit.english()
                )
            }
            Self::TotalNearLimit { spent, total, .. } => format!(
                "The files spend {spent} of the total limit of {}, which leaves {}.",
                total.english(),
                total.value - *spent
            ),
            Self::FileNotLoaded { headline, .. } => headline.english(),
            Self::NoFiles { .. } => {
                "This folder holds no bootstrap file, so there is nothing to check.".into()
            }
            Self::InputUnread(input) => {
                format!("{}, so what it decides is not known.", input.english())
            }
            Self::ApprovalsIgnored => "The approvals store is not JSON of version 1, so this \
                                       release takes it for empty: none of its rules apply."
                .into(),
            Self::WorkspaceAbsent { agent } => format!(
                "The workspace of agent {agent} is not there, so that agent is not checked."
            ),
            Self::ExtraMatchesNothing(pattern) => {
                format!("`{pattern}` matches no file, so it adds nothing to the prompt.")
            }
            Self::StaleCopy { file, sessions } => format!(
                "The sandbox has its own copy of {file}, which differs from the workspace's. \
                 Edits do not reach {}.",
                listing(sessions.iter().map(Say::english), 4)
            ),
            Self::SkillsShortened { skills, cause } => format!(
                "The model gets less than the whole description of {} ({}): {}.",
                count(skills.len(), "skill"),
                listing(skills, 8),
                cause.english()
            ),
            Self::SkillsUnusable {
                skills,
                session,
                obstacle,
            } => format!(
                "{} ({}) cannot be opened by {}: {}.",
                count(skills.len(), "skill"),
                listing(skills, 8),
                session.english(),
                obstacle.english()
            ),
            Self::Misplaced { path, cause, .. } => {
                format!("{path} does not reach the model: {}.", cause.english())
            }
            Self::Misread { file, encoding } => format!(
                "{file} looks like {}. It is read as UTF-8, so it reaches the model as garbage.",
                encoding.english()
            ),
            Self::EntriesFiltered {
                file,
                lines: deleted,
                project,
            } => {
                let project = match project {
                    Some(key) => format!("the active project is {key}"),
                    None => "no project is active outside a git repository".into(),
                };
                format!(
                    "The project filter deletes {} of {file}: those entries are tagged for a \
                     project, and {project}.",
                    lines(deleted)
                )
            }
            Self::BoilerplateRewritten {
                file,
                lines: deleted,
            } => {
                format!(
                    "OpenClaw deletes or replaces its own boilerplate at {} of {file}.",
                    lines(deleted)
                )
            }
            Self::SecretInFile {
                file,
                kind,
                sessions,
            } => {
                format!(
                    "{file} holds what looks like {}. {}",
                    kind.english(),
                    reach_of_secret(sessions)
                )
            }
            Self::SecretOnOccasion {
                origin,
                kind,
                occasion,
            } => format!(
                "{} holds what looks like {}. It is sent {}.",
                origin.english(),
                kind.english(),
                occasion.english()
            ),
            Self::PromotionStops { chars, limit } => format!(
                "OpenClaw no longer promotes notes into {MEMORY}: it keeps the file within \
                 {limit} characters, and {chars} are not its own to drop."
            ),
            Self::SessionStale { sessions, held } => format!(
                "On this release a session keeps the files and skills of its first turn. The last turn of {} had an older {}.",
                listing(sessions, 3),
                listing(held, 4)
            ),
            Self::WindowRefused {
                window,
                least,
                release,
            } => format!(
                "The model's window is {} tokens ({}), and {release} refuses any under {}: no turn runs.",
                Chars(window.value),
                window.source.english(),
                Chars(*least)
            ),
            Self::WindowOverflows { window, tokens } => format!(
                "The prompt and the tool schemas take about {} tokens, {}% of the model's window of {} ({}).",
                Chars(*tokens),
                tokens * 100 / window.value.max(1),
                Chars(window.value),
                window.source.english()
            ),
            Self::SecretInSkill { skill, kind } => format!(
                "The description of the skill {skill} holds what looks like {}. Every session \
                 that lists skills gets it.",
                kind.english()
            ),
            Self::ReleaseDisagrees {
                pinned,
                found,
                evidence,
            } => {
                let witness = if *evidence == Evidence::Installed {
                    "the installed package is"
                } else {
                    "the config was last written by"
                };
                format!("{SETTINGS_FILE} pins release {pinned}, but {witness} {found}.")
            }
            Self::LimitDisagrees { kind, pinned, real } => format!(
                "{SETTINGS_FILE} pins the {} at {pinned}, but OpenClaw uses {}.",
                kind.english(),
                real.english()
            ),
            Self::ConfigInvalid { problem, release } => {
                format!(
                    "The config {}, which {release} refuses: no turn runs until it is mended.",
                    problem.english()
                )
            }
            Self::UpgradeCuts {
                file,
                release,
                upgrade,
            } => {
                format!("{file} fits on {release}, but {}", upgrade.english())
            }
            Self::ReleaseUnknown { file, upgrade } => {
                format!(
                    "No OpenClaw release is known. {file} fits here, but {}",
                    upgrade.english()
                )
            }
            Self::SkillInvalid { skill, fault } => {
                format!(
                    "The model never hears of the skill {skill}: {}.",
                    fault.english()
                )
            }
            Self::SkillsDropped { skills, cause } => format!(
                "The model never hears of {} ({}): {}.",
                count(skills.len(), "skill"),
                listing(skills, 8),
                cause.english()
            ),
            Self::MemoryInGroup { file, channels, .. } => format!(
                "{file} is in the prompt of group chats on {}, where anyone can ask about it.",
                listing(channels, 4)
            ),
            Self::AllowlistIgnored { key } => {
                format!(
                    "{key} names no built-in tool, so this release discards it and leaves every \
                     tool on."
                )
            }
            Self::UnknownTool(tool) => {
                format!("`{}` in {} matches no known tool.", tool.name, tool.list)
            }
            Self::WithheldFileNamed { name, can_read } => {
                let outcome = if *can_read {
                    "so one may open it with its read tool"
                } else {
                    "and have no read tool to open it with"
                };
                format!(
                    "{AGENTS} tells the agent to read {name}. Sub-agents get that instruction but \
                     not the file, {outcome}."
                )
            }
        }
    }
}

/// Goes before advice that would send text to this file, which is itself over.
pub struct MakeRoomFirst<'a>(pub &'a str);

impl Say for MakeRoomFirst<'_> {
    fn english(&self) -> String {
        format!(
            "{} is itself over, so first make room there with `clawscope fit`.",
            self.0
        )
    }
}

/// What to do about a problem.
pub struct AdviceOn<'a>(pub &'a Problem);

impl Say for AdviceOn<'_> {
    fn english(&self) -> String {
        match self.0 {
            // The plan has the advice on these, unless they are cut for no size of their own.
            Problem::FileCut(_) | Problem::FileStarved(_) | Problem::FileNearLimit { .. } => {
                "See `clawscope fit`.".into()
            }
            Problem::TotalNearLimit {
                last,
                largest: (largest, chars),
                ..
            } => format!(
                "{last} spends last, so it is cut first. The largest is {largest} ({chars})."
            ),
            Problem::FileNotLoaded { remedy, .. } => remedy.english(),
            Problem::Misplaced {
                cause,
                workspace,
                names,
                ..
            } => match cause {
                Misplacement::Misnamed(name) => format!("Rename it to {name}."),
                Misplacement::InAgentFolder => format!("Move it to {workspace}."),
                Misplacement::NameRejected => format!(
                    "Give it its own folder and one of the names {}.",
                    names.english()
                ),
                Misplacement::OutsideWorkspace => "Copy it into the workspace.".into(),
            },
            Problem::Misread { .. } => "Save it as UTF-8.".into(),
            Problem::EntriesFiltered { .. } => "Remove the `<!-- project: … -->` comment from \
                                                entries that should always be remembered."
                .into(),
            Problem::BoilerplateRewritten { .. } => {
                "Delete it from the file: it spends budget and never reaches the model.".into()
            }
            Problem::PromotionStops { .. } => "Move older entries to files under memory/. A \
                                               higher bootstrapMaxChars does not lift this limit \
                                               past 10,000."
                .into(),
            Problem::SecretInFile { .. }
            | Problem::SecretInSkill { .. }
            | Problem::SecretOnOccasion { .. } => "Move it to an environment variable or a \
                                                   credential store, and replace the key."
                .into(),
            Problem::ReleaseDisagrees { .. } | Problem::LimitDisagrees { .. } => format!(
                "Run `clawscope pin` on the gateway and use its output, or remove the line from \
                 {SETTINGS_FILE}."
            ),
            Problem::SessionStale { .. } => {
                "Send /new there, or upgrade. `clawscope sessions` shows what each one holds."
                    .into()
            }
            Problem::WindowRefused { .. } => {
                "Raise it if the model can take more, or use another model.".into()
            }
            Problem::WindowOverflows { .. } => {
                "Use a larger window, or see what to shrink in `clawscope cost`.".into()
            }
            Problem::ConfigInvalid { problem, .. } => config_fix(problem),
            Problem::UpgradeCuts { upgrade, .. } => format!(
                "Before you upgrade, see `clawscope diff --against-release {}`.",
                upgrade.release
            ),
            Problem::ReleaseUnknown { upgrade, .. } => format!(
                "Pin yours: run `clawscope pin` on the gateway, or write `release = \"{}\"` (or \
                 \"standalone\") in {SETTINGS_FILE}.",
                upgrade.release
            ),
            Problem::SkillInvalid { fault, .. } => invalid_skill_fix(fault).into(),
            Problem::NoFiles {
                below: Some(folder),
            } => format!("Did you mean the folder `{folder}` in it?"),
            Problem::NoFiles { below: None } => {
                format!("Give the agent's workspace folder, or create {AGENTS} here.")
            }
            Problem::InputUnread(_) => "Run clawscope as the gateway's user; if that does not \
                                        help, see `openclaw doctor`."
                .into(),
            Problem::ApprovalsIgnored => {
                "Mend it. It takes no comment, trailing comma or BOM.".into()
            }
            Problem::WorkspaceAbsent { .. } => {
                "Create it, or correct the agent's `workspace` in the config.".into()
            }
            Problem::ExtraMatchesNothing(_) => "Correct it or remove it. Paths start at the \
                                                workspace, and letter case counts."
                .into(),
            Problem::StaleCopy { .. } => {
                "Delete this copy; OpenClaw makes a new one on the next turn.".into()
            }
            Problem::SkillsUnusable {
                obstacle: Obstacle::NoReadTool(_),
                ..
            } => "Let the session have `read`, or move what it needs into AGENTS.md.".into(),
            Problem::SkillsUnusable {
                obstacle: Obstacle::OutsideSandbox,
                ..
            } => {
                "Keep the skills in the workspace and set workspaceAccess to rw, or upgrade.".into()
            }
            Problem::SkillsDropped { cause, .. } | Problem::SkillsShortened { cause, .. } => {
                skills_fix(cause).into()
            }
            Problem::MemoryInGroup { remedy, .. } => remedy.english(),
            Problem::AllowlistIgnored { .. } => {
                "Name at least one built-in tool in full, or use a deny list.".into()
            }
            Problem::UnknownTool(tool) => {
                let fix = match &tool.nearest {
                    Some(name) => format!("Did you mean `{name}`?"),
                    None => "`clawscope audit` lists the tools.".into(),
                };
                format!("{fix} If a plugin provides it, allow this finding in {SETTINGS_FILE}.")
            }
            Problem::WithheldFileNamed { .. } => format!(
                "Say that it applies to the main session only, or move what sub-agents need into \
                 {AGENTS}."
            ),
        }
    }
}

impl Say for Remedy {
    fn english(&self) -> String {
        match self {
            Self::MoveToMemory => format!("Move its text into {MEMORY}, in capitals."),
            Self::MergeIntoAgents(merge) => {
                format!(
                    "Move what matters into {AGENTS}. {}",
                    merge.as_ref().map(Say::english).unwrap_or_default()
                )
            }
            Self::MoveToAgentsOrDelete => {
                format!("Move what every turn needs into {AGENTS}, or delete the file.")
            }
            Self::MoveToOneOf(names) => {
                format!("Move its text into one of {}.", listing(names, 12))
            }
            Self::MakeRegular => "Put a regular file in its place: a copy, not a link.".into(),
            Self::Shrink => "Move most of it to files under memory/; nothing is read of a file \
                             this large."
                .into(),
            Self::OtherRuntime => "Put what matters where that runtime looks for itself, or use \
                                   another runtime."
                .into(),
            Self::RemoveOther(file) => format!("Merge the two, and delete {file}."),
            Self::MakeReadable => "Let the gateway's user read it.".into(),
            Self::ReviewOrigin => format!(
                "It was last changed in a turn that had read untrusted content. Review it, and \
                 move what you trust into {AGENTS}."
            ),
        }
    }
}

impl Say for Merge {
    fn english(&self) -> String {
        match self {
            Self::Fits(chars) => {
                format!("Merged whole, it would have {chars} characters, and nothing would be cut.")
            }
            Self::Loses(losses) => {
                let losses: Vec<String> = losses.iter().map(Say::english).collect();
                format!("If it is merged whole, {}", losses.join(" "))
            }
        }
    }
}

impl Say for MergeLoss {
    fn english(&self) -> String {
        match self {
            Self::More { file, chars } => format!("{file} would lose {chars} more characters."),
            Self::NewCut { file, size, loss } => format!(
                "{file} would be cut, at {size} characters. {}",
                loss.as_ref().map(Say::english).unwrap_or_default()
            ),
        }
    }
}

impl Say for Upgrade {
    fn english(&self) -> String {
        let release = &self.release;
        match &self.effect {
            UpgradeEffect::Cuts { limit, loss } => {
                format!(
                    "{release} would cut it at {limit}. {}",
                    loss.as_ref().map(Say::english).unwrap_or_default()
                )
            }
            UpgradeEffect::Starves { total } => {
                format!("{release} would leave it out: its total limit of {total} runs out first.")
            }
            UpgradeEffect::Skips(cause) => format!("{release} would skip it: {}.", cause.english()),
        }
    }
}

impl Say for GroupRemedy {
    fn english(&self) -> String {
        match self {
            Self::DropExtra(setting) => {
                format!(
                    "Take it out of {}, or give group chats their own agent.",
                    setting.english()
                )
            }
            Self::Upgrade(release) => {
                format!(
                    "Give group chats their own agent and workspace, or upgrade: {release} \
                     withholds it from them."
                )
            }
            Self::OwnAgent => "Give group chats their own agent and workspace.".into(),
        }
    }
}

fn reach_of_secret(sessions: &[Session]) -> String {
    if sessions.is_empty() {
        return "No session gets it today, because that part is cut, but an edit can bring it \
                back."
            .into();
    }
    let sessions = listing(sessions.iter().map(Session::to_string), 4);
    format!("These sessions send it to the model's provider on every turn: {sessions}.")
}

fn config_fix(problem: &ConfigProblem) -> String {
    match problem {
        ConfigProblem::EntriesUnknown => "Write the agents as agents.list.".into(),
        ConfigProblem::Both(..) => "Keep one of them.".into(),
        ConfigProblem::SeveralDefaultAgents => "Leave `default: true` on one.".into(),
        ConfigProblem::NoDefaultAgent => "Put `default: true` on one.".into(),
        ConfigProblem::AgentIdNotNormalised => "Use lower-case letters, digits, _ and -.".into(),
        ConfigProblem::UnknownKey {
            since: Some(release),
            ..
        } => format!("Remove it, or upgrade: it came with {release}."),
        ConfigProblem::UnknownKey {
            nearest: Some(name),
            ..
        } => format!("Did you mean `{name}`?"),
        ConfigProblem::UnknownKey { .. } => "Remove it.".into(),
        ConfigProblem::RetiredKey(_) => "Run `openclaw doctor --fix`.".into(),
        ConfigProblem::WrongValue { choices, kinds, .. } => {
            let choices = choices.iter().map(|choice| format!("\"{choice}\""));
            let taken: Vec<String> = choices.chain(kinds.iter().map(Say::english)).collect();
            format!("It takes {}.", taken.join(" or "))
        }
    }
}

fn skills_fix(cause: &SkillCause) -> &'static str {
    match cause {
        SkillCause::OverBudget { .. } => {
            "Switch off skills that are not used, or raise skills.limits.maxSkillsPromptChars."
        }
        SkillCause::SmallWindow(_) => {
            "Switch off skills that are not used, or shorten the longest descriptions."
        }
        SkillCause::PassedOver(
            SearchLimit::InnerRoot
            | SearchLimit::RootIsSkill
            | SearchLimit::OneLevel
            | SearchLimit::Depth,
        ) => "Move each skill's folder directly under the skills root.",
        _ => "Remove skills that are not used, or raise that limit.",
    }
}

fn invalid_skill_fix(fault: &SkillFault) -> &'static str {
    match fault {
        SkillFault::Misnamed => "Rename it to SKILL.md.",
        SkillFault::FolderLeavesRoot => {
            "Copy the folder in, or name the folder that really holds it in skills.load.extraDirs."
        }
        SkillFault::Symlink | SkillFault::SymlinkLeavesFolder | SkillFault::HardLinked => {
            "Put a copy of the file in place of the link."
        }
        SkillFault::DanglingSymlink => {
            "Restore the file that the link leads to, as a copy in its place."
        }
        SkillFault::Unread(Unread::TooLarge(_)) => {
            "Move the details to other files in the skill's folder."
        }
        SkillFault::Unread(_) => "Make it a regular file that the gateway's user can read.",
        SkillFault::ByteOrderMark | SkillFault::Utf16 => "Save it as UTF-8, without a BOM.",
        SkillFault::NoOpeningFence | SkillFault::Unfenced => {
            "Start it with `---`, a `name`, a `description` and `---`, each on its own line."
        }
        SkillFault::Yaml(..) => {
            "Mend that line of its front matter. A value with a colon in it needs quotes."
        }
        SkillFault::NoDescription => {
            "Add a `description` to its front matter, saying when to use it."
        }
    }
}

impl Say for Obstacle {
    fn english(&self) -> String {
        match self {
            Self::NoReadTool(rule) => format!("it has no read tool ({})", rule.english()),
            Self::OutsideSandbox => "they are listed by paths that lie outside its sandbox".into(),
        }
    }
}
