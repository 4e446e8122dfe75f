use super::Korean;
use super::grammar::listing;
use crate::engine::bootstrap::Refusal;
use crate::engine::skills::{SkillCause, SkillState};
use crate::model::{Gate, SearchLimit, SkillFault, YamlFault};
use crate::text::Chars;

impl Korean for SkillState {
    fn korean(&self) -> String {
        let words = match self {
            Self::Full => "전체",
            Self::Shortened => "축약",
            Self::NameOnly => "이름만",
            Self::Dropped => "누락",
            Self::Gated => "비활성",
            Self::Shadowed => "가려짐",
            Self::Invalid => "잘못됨",
        };
        words.into()
    }
}

impl Korean for SkillCause {
    fn korean(&self) -> String {
        match self {
            Self::Gated(gate) => gate.korean(),
            Self::Shadowed(winner) => format!("이름이 같은 {winner} 쪽이 우선합니다"),
            Self::PassedOver(limit) => limit.korean(),
            Self::Invalid(fault) => fault.korean(),
            Self::ModeNone => "none 모드에는 스킬이 없습니다".into(),
            Self::NotSentBy(runtime) => format!("{runtime}에는 스킬이 전달되지 않습니다"),
            Self::NoReadTool => "이 세션에는 read 도구가 없어 스킬도 전달되지 않습니다".into(),
            Self::OverCount(most) => {
                format!("스킬은 {most}개까지만 실립니다(skills.limits.maxSkillsInPrompt)")
            }
            Self::OverBudget { wanted, budget } => format!(
                "카탈로그에 {wanted}자가 필요한데 한도는 {}입니다",
                budget.korean()
            ),
            Self::SmallWindow(tokens) => format!(
                "카탈로그는 모델의 컨텍스트 윈도우 {}토큰 중 5분의 1까지만 쓸 수 있습니다",
                Chars(*tokens)
            ),
            Self::NamesOnly => "minimal 모드에는 이름만 실립니다".into(),
        }
    }
}

impl Korean for Gate {
    fn korean(&self) -> String {
        match self {
            Self::SwitchedOff(setting) => format!("{}에서 꺼져 있습니다", setting.korean()),
            Self::NotInList(setting) => format!("{}에 없습니다", setting.korean()),
            Self::OtherSystems(systems) => format!("{}에서만 동작합니다", listing(systems, 3)),
            Self::HiddenFromModel => "disable-model-invocation이 설정되어 있습니다".into(),
            Self::Program(name) => format!("필요한 {name} 프로그램이 PATH에 없습니다"),
            Self::AnyProgram(names) => {
                format!("{} 중 하나가 PATH에 있어야 합니다", names.join(", "))
            }
            Self::Variable(name) => format!("{name} 변수가 필요합니다"),
            Self::Setting(path) => format!("{path} 설정이 필요합니다"),
        }
    }
}

impl Korean for SearchLimit {
    fn korean(&self) -> String {
        match self {
            Self::InnerRoot => "이 루트 안의 `skills` 폴더가 루트를 대신합니다".into(),
            Self::RootIsSkill => "루트 자체에 SKILL.md가 있습니다".into(),
            Self::OneLevel => "이 릴리스는 폴더를 한 단계만 찾습니다".into(),
            Self::Depth => "이 릴리스가 찾는 범위보다 깊이 있습니다".into(),
            Self::FoldersPerRoot(most) => format!(
                "루트마다 폴더를 {most}개까지만 엽니다(skills.limits.maxSkillsLoadedPerSource)"
            ),
            Self::FoldersPerFolder(most) => format!(
                "폴더마다 하위 폴더를 {most}개까지만 엽니다(skills.limits.maxCandidatesPerRoot)"
            ),
            Self::Listings(opened) => format!(
                "폴더 {opened}개를 찾고 이 폴더 앞에서 멈춥니다(skills.limits.maxCandidatesPerRoot)"
            ),
            Self::SkillsPerRoot(most) => format!(
                "루트마다 스킬을 {most}개까지만 로드합니다(skills.limits.maxSkillsLoadedPerSource)"
            ),
        }
    }
}

impl Korean for SkillFault {
    fn korean(&self) -> String {
        match self {
            Self::Misnamed => "파일 이름이 정확히 SKILL.md여야 합니다".into(),
            Self::FolderLeavesRoot => "폴더가 스킬 루트 밖을 가리키는 심볼릭 링크입니다".into(),
            Self::Symlink => Refusal::Symlink.korean(),
            Self::SymlinkLeavesFolder => "스킬 폴더 밖을 가리키는 심볼릭 링크입니다".into(),
            Self::DanglingSymlink => Refusal::DanglingSymlink.korean(),
            Self::HardLinked => Refusal::HardLinked.korean(),
            Self::Unread(cause) => cause.korean(),
            Self::ByteOrderMark => "이 릴리스가 건너뛰지 못하는 BOM으로 시작합니다".into(),
            Self::Utf16 => "UTF-8이 아니라 UTF-16입니다".into(),
            Self::NoOpeningFence => "첫 줄이 `---`가 아닙니다".into(),
            Self::Unfenced => "프런트 매터가 `---` 두 줄로 둘러싸여 있지 않습니다".into(),
            Self::Yaml(fault, _) => {
                format!("프런트 매터가 올바른 YAML이 아닙니다: {}", fault.korean())
            }
            Self::NoDescription => "프런트 매터에 `description`이 없습니다".into(),
        }
    }
}

impl Korean for YamlFault {
    fn korean(&self) -> String {
        match self {
            Self::Syntax(cause) => cause.to_string(),
            Self::SecondDocument => "`...` 뒤에 내용이 더 있습니다".into(),
            Self::NotAMap => "`key: value` 줄의 목록이 아닙니다".into(),
            Self::EndsEarly => "도중에 끝납니다".into(),
            Self::TooLarge => "중첩이 너무 깊거나 별칭이 너무 크게 펼쳐집니다".into(),
            Self::Unindented => "값이 들여쓰기 없이 이어집니다".into(),
            Self::DuplicateKey => "같은 키가 두 번 나옵니다".into(),
        }
    }
}
