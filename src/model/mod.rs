//! The plain data that layers pass to one another.

mod approvals;
mod caveat;
mod chat;
mod config_layout;
mod environment;
mod error;
mod files;
mod finding;
mod frame;
mod job;
mod journal;
mod last_turn;
mod moment;
mod mount;
mod own_command;
mod past;
mod programs;
mod quoted;
mod recording;
mod release;
mod report;
mod runtime;
mod section;
mod session_key;
mod settings;
mod settings_file;
mod setup;
mod skill;
mod snapshot;
mod source;
mod spelling;
mod stored;
mod target;
mod unseen;
mod version;
mod view;
mod zone;

pub use approvals::{APPROVALS_FILE, AllowEntry, ApprovalStore, StoreFault, StoredPolicy};
pub use caveat::{Caveat, RuntimeChange, Topic, Unversioned};
pub use chat::{ANY, Address, Chat, ChatClass, ChatPrompt, DEFAULT_ACCOUNT, Senders};
pub use config_layout::{ConfigLayout, Invocation};
pub use environment::{Environment, normalise};
pub use error::{
    ConfigFault, EditorError, Error, Exposure, FitError, GuardedFolder, MOST_HEADINGS, MOST_LINES,
    PathAction, PatternFault, Position, PromptFault, RecordError, Result, RevisionFault,
    SettingsFault, SetupError, SystemAction, Unloaded, UsageError,
};
pub use files::{
    FileTree, MisplacedFile, Misplacement, OtherMarkdown, SourceFile, Symlink, TreeEntry, Unread,
    WorkspaceFiles,
};
pub use finding::{FindingId, Severity};
pub use frame::{CatalogDetail, CatalogForm, Condition, Frame, FrameLine, FramePart, SkillIntro};
pub use journal::{
    Author, DEFAULT_JOURNAL_DAYS, JournalError, JournalState, KeptMatch, KeptTurn, KeptVersion,
    TextId, Vanished, chat_of,
};
pub use last_turn::{LastTurn, RequestSizes, TurnDifference};
pub use moment::parse_moment;
pub use mount::Mount;
pub use own_command::{
    own_command, own_flags, run_through_openclaw, runs_through_openclaw, set_own_flags,
};
pub use past::{Commit, FileVersion, Gaps, NoHistory, Step, Untraced, short_revision};
pub use programs::ProgramFiles;
pub use quoted::Quoted;
pub use recording::{
    RECORDING_FORMAT, Recording, RecordingFault, RecordingProblem, Recordings, ToolSchema,
    listed_tool,
};
pub use release::{Evidence, Install, Release};
pub use report::{BYLINE, ReportFormat};
pub use runtime::{BUILT_IN_RUNTIME, Runtime, RuntimeEvidence};
pub use section::SectionId;
pub use session_key::SessionKey;
pub use settings::{
    AgentSet, Ask, Bearing, Billing, BootstrapSettings, CacheRetention, ConfigProblem, ExecHost,
    ExecSettings, Heartbeat, IgnoredSetting, LimitKind, Limits, Model, Models, OccasionalSettings,
    OutsideTool, OwnerChat, PolicyEntries, Preferences, Price, SandboxBackend, SandboxMode,
    SandboxScope, SandboxSettings, ScheduleSettings, Security, SessionSettings, Settings,
    SkillLimits, SpawnSettings, StartupSettings, ToolBlock, ToolList, ToolLists, ToolScope,
    ToolSettings, UnknownTool, UnreadSetting, ValueKind, Visibility, WorkspaceAccess,
};
pub use settings_file::{
    Allowance, FitTable, ForbidRule, GatewayTable, SETTINGS_FILE, SETTINGS_FORMAT, SandboxTable,
    SettingsFile, ToolsTable,
};
pub use setup::{Agent, Places, Platform, Setup};
pub use skill::{
    Eligibility, Gate, Requirements, RootKind, SearchLimit, Skill, SkillFault, SkillRoot, YamlFault,
};
pub use snapshot::{FirstRunState, MemoryRecord, OtherAgents, Snapshot, SpawnPermit, State};
pub use source::{Choice, Place, Source, Sourced};
pub use spelling::{as_written, is_windows_path, join_as_written, slashed};
pub use target::Target;
pub use unseen::Unseen;
pub use version::{NotARelease, ReleaseName, Version};
pub use view::{BySession, Mode, Role, Session, Spawn, View};
pub use zone::Zone;

pub use job::{Job, Timing};
pub use stored::{
    Activity, Amount, ChatMatch, ChatSearch, Lineage, NameList, PermissionMode, PromptReport,
    ReportedFile, StoreCause, StoreProblem, StoredSession,
};
