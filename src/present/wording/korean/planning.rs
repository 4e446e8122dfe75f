use super::Korean;
use super::fit::{moves_and_size, titles};
use crate::analysis::fit::{Fate, Plan};
use crate::present::wording::PlanText;
use crate::text::Chars;

impl Korean for PlanText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::Countdown(plan) => countdown(plan),
            Self::MovesRules(plan) => format!(
                "규칙, 정체성, 안전에 관한 내용이 이동 대상입니다: {}.",
                titles(plan.guarded_moves())
            ),
            Self::Opened => {
                "계획일 뿐이며 파일은 바뀌지 않습니다. 표시한 내용이 이동 대상입니다.".into()
            }
            Self::Marked(moved) => {
                format!("{} 파일로 옮깁니다. {}.", moved.to, moved.kind.korean())
            }
            Self::NotMarkable => {
                "이 세션에는 전달되지 않는 파일이어서 옮겨도 얻을 것이 없습니다.".into()
            }
            Self::NothingMarked => "표시한 것이 없어 저장할 패치가 없습니다.".into(),
            Self::Saved(path) => format!(
                "{}에 저장했습니다. y 키로 적용 명령을 복사하세요:",
                path.display()
            ),
        }
    }
}

fn countdown(plan: &Plan) -> String {
    let after = if plan.moves.is_empty() {
        "표시 없이".into()
    } else {
        format!("{} 후", moves_and_size(plan))
    };
    match (
        plan.still_over(|excess| excess.over_limit),
        plan.still_over(|excess| excess.over_goal),
    ) {
        (Chars::ZERO, Chars::ZERO) => format!("계획: {after} 모두 한도 안에 들어갑니다."),
        (Chars::ZERO, short) => format!(
            "계획: {after} 잘림은 없지만, 여유분 {}%에 {short}자 모자랍니다.",
            plan.headroom.0
        ),
        (over, _) => format!("계획: {after} 아직 {over}자 초과입니다."),
    }
}

impl Korean for Fate {
    fn korean(&self) -> String {
        let words = match self {
            Self::Stays => "유지",
            Self::ComesBack => "복구",
            Self::StillLost => "누락",
            Self::Moves => "이동",
            Self::Splits => "일부",
        };
        words.into()
    }
}
