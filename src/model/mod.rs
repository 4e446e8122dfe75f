//! The plain data that layers pass to one another.

mod approvals;
mod doubt;
mod environment;
mod error;
mod files;
mod finding;
mod frame;
mod mount;
mod programs;
mod quoted;
mod recording;
mod release;
mod section;
mod session_key;
mod settings;
mod settings_file;
mod setup;
mod skill;
mod snapshot;
mod source;
mod target;
mod version;
mod view;
mod zone;

pub use approvals::{APPROVALS_FILE, AllowEntry, ApprovalStore, StoreFault, StoredPolicy};
pub use doubt::{Doubt, Topic, Unversioned};
pub use environment::{Environment, normalise};
pub use error::{
    ConfigFault, EditorError, Error, GuardedFolder, PathAction, PatternFault, Position,
    PromptFault, RecordError, Result, RevisionFault, SettingsFault, SetupError, SystemAction,
    UsageError,
};
pub use files::{
    FileTree, MisplacedFile, Misplacement, SourceFile, Symlink, TreeEntry, Unread, WorkspaceFiles,
};
pub use finding::{FindingId, Severity};
pub use frame::{CatalogDetail, CatalogForm, Condition, Frame, FrameLine, FramePart, SkillIntro};
pub use mount::{Mount, is_windows_path, join_as_written};
pub use programs::ProgramFiles;
pub use quoted::Quoted;
pub use recording::{
    RECORDING_FORMAT, Recording, RecordingFault, RecordingProblem, Recordings, ToolSchema,
};
pub use release::{Evidence, Install, Release};
pub use section::SectionId;
pub use session_key::SessionKey;
pub use settings::{
    Ask, BootstrapSettings, ConfigProblem, ExecHost, ExecSettings, GroupPolicy, LimitKind, Limits,
    Model, Models, Preferences, SandboxBackend, SandboxMode, SandboxScope, SandboxSettings,
    Security, SessionSettings, Settings, SkillLimits, ToolBlock, ToolList, ToolLists, ToolScope,
    ToolSettings, UnknownTool, ValueKind, WorkspaceAccess,
};
pub use settings_file::{
    Allowance, GatewayTable, SETTINGS_FILE, SETTINGS_FORMAT, SandboxTable, SettingsFile, ToolsTable,
};
pub use setup::{Agent, Places, Platform, Setup};
pub use skill::{
    Eligibility, Gate, Requirements, RootKind, SearchLimit, Skill, SkillFault, SkillRoot, YamlFault,
};
pub use snapshot::{FirstRunState, Snapshot, State, UnreadInput};
pub use source::{Choice, Place, Source, Sourced};
pub use target::Target;
pub use version::{NotARelease, ReleaseName, Version};
pub use view::{BySession, Mode, Session, View};
pub use zone::Zone;
