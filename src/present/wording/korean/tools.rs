use super::Korean;
use crate::engine::access::{Absence, Layer, Removal, ToolRule, ToolStatus};

impl Korean for ToolStatus {
    fn korean(&self) -> String {
        let words = match self {
            Self::Offered => "제공",
            Self::IfPresent => "조건부",
            Self::Denied => "거부",
            Self::Absent => "없음",
        };
        words.into()
    }
}

impl Korean for ToolRule {
    fn korean(&self) -> String {
        match self {
            Self::Permitted => "막는 정책 없음".into(),
            Self::PermittedForOwners => "막는 정책 없음, 소유자 전용".into(),
            Self::Unpredictable => {
                "허용됨. 맞는 자격 증명, 모델 또는 클라이언트가 있어야 생김".into()
            }
            Self::OnlyIn { with, without } => {
                format!("알 수 없음: 실행해 보지 않은 릴리스. {with}에는 있고 {without}에는 없음")
            }
            Self::Removed(layer, removal) => format!("{}: {}", layer.korean(), removal.korean()),
            Self::Absent(absence) => absence.korean(),
            Self::Inherited(parent, rule) => format!("부모인 {parent}에 없음: {}", rule.korean()),
        }
    }
}

impl Korean for Layer {
    fn korean(&self) -> String {
        let words = match self {
            Self::Profile => "프로필",
            Self::ProviderProfile => "제공자 프로필",
            Self::Global => "전역",
            Self::Provider => "제공자",
            Self::Agent => "에이전트",
            Self::AgentProvider => "에이전트의 제공자",
            Self::GroupChat => "그룹 채팅",
            Self::Sender => "발신자",
            Self::Sandbox => "샌드박스",
            Self::Subagent => "서브 에이전트",
            Self::Cron => "크론 작업",
            Self::Parent => "부모",
        };
        words.into()
    }
}

impl Korean for Removal {
    fn korean(&self) -> String {
        match self {
            Self::Denied(list) => list.korean(),
            Self::NotAllowed(list) => format!("{}에 없음", list.korean()),
            Self::NotInProfile(profile) => {
                format!("`{}`에 없음 ({})", profile.value, profile.source.korean())
            }
            Self::EmptyAllowlist(list) => format!(
                "도구 검색이 켜져 있으면 빈 {} 목록은 아무것도 허용하지 않음",
                list.korean()
            ),
            Self::DeniedByDefault => "기본적으로 거부 (tools.sandbox.tools)".into(),
            Self::NotAllowedByDefault => "기본 허용 목록에 없음 (tools.sandbox.tools)".into(),
            Self::NeverForSubagent => "서브 에이전트에는 주지 않음".into(),
            Self::NeverForCron => "크론 작업에는 주지 않음".into(),
            Self::PassedOn(parent) => format!("{parent}에서 생성할 때 제외됨"),
            Self::AtMaxDepth { depth, most } => format!(
                "깊이 {depth}에서는 더 생성할 수 없음 (agents.defaults.subagents.maxSpawnDepth: {most})"
            ),
        }
    }
}

impl Korean for Absence {
    fn korean(&self) -> String {
        match self {
            Self::SwitchedOff(setting) => format!("{}에서 꺼짐", setting.korean()),
            Self::ModelTakesNone(setting) => {
                format!("도구를 받지 않는 모델 ({})", setting.korean())
            }
            Self::NotInSession(session) => format!("{}에는 만들어지지 않음", session.korean()),
            Self::InSandbox => "샌드박스에서는 만들어지지 않음".into(),
            Self::ReadOnlyWorkspace(setting) => {
                format!("샌드박스의 워크스페이스가 읽기 전용 ({})", setting.korean())
            }
            Self::PluginNotLoaded(list) => format!(
                "그룹으로는 플러그인 도구가 로드되지 않음. {}에 도구나 플러그인의 이름이 필요",
                list.korean()
            ),
            Self::OtherProvider => "OpenAI 모델에만 제공".into(),
            Self::ModelNotListed(list) => format!("모델이 {}에 없음", list.korean()),
        }
    }
}
