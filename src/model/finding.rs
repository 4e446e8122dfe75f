//! The kinds of finding. `clawscope.toml`, `check` and JSON all use these names.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum FindingId {
    FileCut,
    FileStarved,
    FileNearLimit,
    TotalNearLimit,
    FileNotLoaded,
    FileEncoding,
    TextRewritten,
    SecretInPrompt,
    SettingsDisagree,
    ConfigInvalid,
    ReleaseUnknown,
    SkillDropped,
    SkillInvalid,
    UpgradeCuts,
    MemoryInGroup,
    AllowlistIgnored,
    NoToolsLeft,
    UnknownTool,
    WithheldFileNamed,
    NoFiles,
    InputUnread,
    ExtraMatchesNothing,
    SkillUnusable,
    SkillShortened,
    MemoryPromotionStops,
    WindowTooSmall,
    SessionStale,
    MemoryWillDrop,
    ExecBlocked,
    RealTurnDiffers,
    ToolHidden,
    Forbidden,
    ForbidMatchesNothing,
    SettingUnread,
    SettingIgnored,
    TextVanished,
}

/// How much a finding matters. The order is from most to least.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// `check` fails.
    Error,
    /// `check --strict` fails.
    Warning,
    /// Nothing fails.
    Note,
}
