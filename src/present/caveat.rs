//! The code that programs know a caveat by.

use crate::model::Caveat;

/// It is the variant's own name, unless it is listed here. These are in JSON, so none may change.
pub fn code_of(caveat: &Caveat) -> &'static str {
    match caveat {
        Caveat::ReleaseUnknown(_) | Caveat::FailsUnder(_) => "release-unknown",
        Caveat::Unseen(_) | Caveat::AgentUnloaded(_) => "input-unread",
        Caveat::OutsideTable { .. } => "release-outside-table",
        Caveat::RuntimeLimitMoved { .. } | Caveat::RuntimeEndpoint(_) => "runtime-settings",
        Caveat::SpawnNotAllowed { .. } | Caveat::NoSuchSpawn(_) | Caveat::ForkAcrossAgents => {
            "spawn-impossible"
        }
        Caveat::Mounted { .. } => "workspace-mounted",
        Caveat::OtherWorkspace { .. } => "workspace-unknown",
        Caveat::UnknownTimeZone(_) | Caveat::UnknownHostTimeZone => "time-zone-unknown",
        Caveat::Recording(_) | Caveat::CatalogFormUnseen => "recording-stale",
        Caveat::Recorded { .. } | Caveat::RecordedToolsLeftOut(_) => "recorded",
        Caveat::WordingNotRecorded => "not-recorded",
        Caveat::SearchStopped { .. } | Caveat::WorkspaceTooLarge => "search-stopped",
        Caveat::NotInRevision(_) => "not-compared",
        _ => caveat.into(),
    }
}
