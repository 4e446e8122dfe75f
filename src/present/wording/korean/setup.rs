use super::Korean;
use crate::engine::Inspection;
use crate::model::{
    ConfigProblem, Evidence, LimitKind, Release, ReleaseName, Runtime, RuntimeEvidence,
    SETTINGS_FILE, Session, Source, Sourced, ValueKind,
};
use crate::present::wording::setup::runtime_title;
use crate::present::wording::{ReleaseAndRuntime, ReleaseInShort};
use crate::rules::{IDENTITY, Rules};
use crate::text::Chars;

impl Korean for Source {
    fn korean(&self) -> String {
        match self {
            Self::Trial => "시험 중인 값".into(),
            Self::Settings { key, place } => format!("{place}의 {key}"),
            Self::Config { key, place } => format!("{place}의 {key}"),
            Self::PinnedGateway(key) => format!("{SETTINGS_FILE}의 gateway.{key}"),
            Self::Default => "기본값".into(),
            Self::ThisMachine => "이 컴퓨터".into(),
            Self::Variable(name) => (*name).into(),
            Self::IdentityFile => IDENTITY.into(),
            Self::ApprovalStore => "승인 저장소".into(),
            Self::ModelsFile => "에이전트의 models.json".into(),
            Self::Catalog => "설치된 패키지의 카탈로그".into(),
        }
    }
}

impl Korean for Sourced<Chars> {
    fn korean(&self) -> String {
        format!("{}자({})", self.value, self.source.korean())
    }
}

impl Korean for Evidence {
    fn korean(&self) -> String {
        let words = match self {
            Self::Flag => "--release로 지정함",
            Self::Settings => "clawscope.toml에 고정됨",
            Self::Installed => "설치된 패키지에서 읽음",
            Self::Stamp => "설정 파일의 버전 표시에서 읽음. 업그레이드 직후에는 예전 값임",
            Self::Assumed => "가정함: OpenClaw를 쓰고 있지만 릴리스를 알 단서가 없음",
            Self::Nothing => "OpenClaw를 찾지 못해 standalone 규칙을 적용함",
        };
        words.into()
    }
}

impl Korean for Release {
    fn korean(&self) -> String {
        let name = match &self.name {
            ReleaseName::Standalone => self.name.to_string(),
            ReleaseName::OpenClaw(version) => format!("OpenClaw {version}"),
        };
        let evidence = match self.evidence {
            Evidence::Flag => "지정됨",
            Evidence::Settings => "고정됨",
            Evidence::Installed => "설치됨",
            Evidence::Stamp => "설정의 버전 표시",
            Evidence::Assumed => "가정",
            Evidence::Nothing => "OpenClaw 없음",
        };
        match Rules::named(&self.name).stand_in {
            Some(nearest) => format!("{name} ({evidence}, {nearest}의 규칙 적용)"),
            None => format!("{name} ({evidence})"),
        }
    }
}

impl Korean for Session {
    fn korean(&self) -> String {
        let words = match self {
            Self::Main => "메인 세션",
            Self::Group => "그룹 채팅",
            Self::Subagent => "서브 에이전트",
            Self::Cron => "크론 작업",
            Self::Heartbeat => "하트비트",
        };
        words.into()
    }
}

impl Korean for LimitKind {
    fn korean(&self) -> String {
        let words = match self {
            Self::File => "파일당 한도",
            Self::Total => "전체 한도",
        };
        words.into()
    }
}

/// It follows "설정 파일에".
impl Korean for ConfigProblem {
    fn korean(&self) -> String {
        match self {
            Self::EntriesUnknown => "agents.entries가 있습니다".into(),
            Self::Both(one, other) => format!("{one}, {other} 키가 둘 다 있습니다"),
            Self::UnknownKey { key, .. } => format!("알 수 없는 {key} 키가 있습니다"),
            Self::RetiredKey(key) => format!("폐기된 {key} 키가 있습니다"),
            Self::WrongValue { key, choices, .. } if choices.is_empty() => {
                format!("타입이 잘못된 {key} 값이 있습니다")
            }
            Self::WrongValue { key, .. } => format!("알 수 없는 {key} 값이 있습니다"),
            Self::SeveralDefaultAgents => "기본 에이전트가 여럿 있습니다".into(),
            Self::NoDefaultAgent => "에이전트는 여럿인데 기본 에이전트가 없습니다".into(),
            Self::AgentIdNotNormalised => "정규화되지 않은 에이전트 id가 있습니다".into(),
        }
    }
}

impl Korean for ValueKind {
    fn korean(&self) -> String {
        let words = match self {
            Self::Text => "문자열",
            Self::Number => "숫자",
            Self::Flag => "true 또는 false",
            Self::List => "목록",
            Self::Object => "객체",
        };
        words.into()
    }
}

impl Korean for Runtime {
    fn korean(&self) -> String {
        runtime_title(self)
    }
}

impl Korean for RuntimeEvidence {
    fn korean(&self) -> String {
        match self {
            Self::Flag => "--runtime으로 지정함".into(),
            Self::Named(setting) => format!("{}에서 지정함", setting.korean()),
            Self::Provider => "모델의 제공자임".into(),
            Self::AuthProfile(setting) => {
                format!("Claude CLI 인증 프로필이 있음({})", setting.korean())
            }
            Self::PluginInstalled => {
                "OpenClaw가 이 모델에 Codex를 고르며, 플러그인이 설치되어 있음".into()
            }
            Self::PluginConfigured(setting) => format!(
                "OpenClaw가 이 모델에 Codex를 고르지만, 플러그인은 설정에서만 확인됨({})",
                setting.korean()
            ),
            Self::PluginUntrusted(setting) => format!(
                "OpenClaw가 이 모델에 Codex를 고르겠지만, 플러그인을 경로로 로드함({})",
                setting.korean()
            ),
            Self::NoPlugin => {
                "OpenClaw가 이 모델에 Codex를 고르겠지만, 플러그인이 없거나 꺼져 있음".into()
            }
            Self::KeptBuiltIn(setting) => {
                format!("{} 때문에 이 모델에 Codex를 쓰지 않음", setting.korean())
            }
            Self::Default => "기본값".into(),
        }
    }
}

impl Korean for ReleaseAndRuntime<'_> {
    fn korean(&self) -> String {
        with_runtime(self.0.snapshot.release().korean(), self.0)
    }
}

impl Korean for ReleaseInShort<'_> {
    fn korean(&self) -> String {
        with_runtime(self.0.snapshot.release().name.to_string(), self.0)
    }
}

fn with_runtime(release: String, inspection: &Inspection) -> String {
    let runtime = &inspection.model().runtime;
    if runtime.is_built_in() {
        release
    } else {
        format!("{release}, {}", runtime.korean())
    }
}
