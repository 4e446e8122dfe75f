use super::Korean;
use crate::model::WorkspaceAccess;
use crate::present::wording::{AccessName, AccessNote, AccessText, AccessValue};

impl Korean for AccessName {
    fn korean(&self) -> String {
        let words = match self {
            Self::Applies => "적용 여부",
            Self::Store => "저장소",
            Self::Host => "호스트",
            Self::Security => "보안",
            Self::Ask => "승인 요청",
            Self::Fallback => "응답이 없을 때",
            Self::Review => "검토",
            Self::Allowlist => "허용 목록",
            Self::ThisSession => "이 세션",
            Self::Mode => "모드",
            Self::Backend => "백엔드",
            Self::Scope => "범위",
            Self::Network => "네트워크",
            Self::WorkspaceAccess => "워크스페이스 접근",
            Self::Bind => "바인드",
            Self::PromptFiles => "프롬프트의 파일",
            Self::StaleCopies => "오래된 사본",
        };
        words.into()
    }
}

impl Korean for AccessValue<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::No => "아니요".into(),
            Self::Broken => "손상됨".into(),
            Self::On => "켜짐".into(),
            Self::Empty => "비어 있음".into(),
            Self::SomeArguments { pattern } => format!("{pattern} (일부 인수만)"),
            Self::Sandboxed => "샌드박스 안".into(),
            Self::OnHost => "호스트에서 실행".into(),
            Self::NotConfined => "제한 없음".into(),
            Self::Copy => "사본".into(),
            Self::RealFiles => "원본".into(),
            Self::Deferred => "지연 로드".into(),
        }
    }
}

impl Korean for AccessNote<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::NoExecTool => "이 세션에는 exec 도구가 없습니다".into(),
            Self::RunsInSandbox => "명령은 승인 절차가 없는 샌드박스에서 실행됩니다".into(),
            Self::Unread(input) => input.korean(),
            Self::AllRefused(fault) => format!("모든 명령이 거부됩니다: {}", fault.korean()),
            Self::ModelReviews => "목록에 없는 명령은 모델이 먼저 검토합니다".into(),
            Self::WhatIsSandboxed => {
                "exec와 파일 도구만 해당하며, 웹 도구는 게이트웨이의 네트워크를 씁니다".into()
            }
            Self::NetworkDoesNotApply => {
                "이 백엔드에는 docker.network 설정이 적용되지 않습니다".into()
            }
            Self::Workspace(access) => {
                format!("{} ({})", access.value.korean(), access.source.korean())
            }
            Self::BindIsExposed => "워크스페이스 접근 설정과 관계없이 노출됩니다".into(),
            Self::CopiedTo(folder) => {
                format!("{folder}에 MEMORY.md 없이 한 번 복사되고, 갱신되지 않습니다")
            }
            Self::HeadedBy(folder) => format!("{folder} 안의 경로가 제목으로 붙습니다"),
            Self::EditsDoNotReach => "워크스페이스를 고쳐도 이 세션에는 반영되지 않습니다".into(),
        }
    }
}

impl Korean for WorkspaceAccess {
    fn korean(&self) -> String {
        let words = match self {
            Self::None => "워크스페이스가 마운트되지 않습니다",
            Self::ReadOnly => "워크스페이스를 /agent에서 읽을 수 있습니다",
            Self::ReadWrite => "워크스페이스를 수정할 수 있습니다",
        };
        words.into()
    }
}

impl Korean for AccessText {
    fn korean(&self) -> String {
        let words = match self {
            Self::EscClears => "Esc로 지우기",
            Self::SafetyText => "안전 지침",
            Self::MayBeIgnored => "모델이 무시할 수 있음",
            Self::Advisory => "권고",
            Self::Enforced => "강제",
            Self::ToolPolicy => "도구 정책",
            Self::ExecApprovals => "실행 승인",
            Self::TryACommand => "c 키로 명령 시험",
            Self::Sandbox => "샌드박스",
        };
        words.into()
    }
}
