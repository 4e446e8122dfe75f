use super::Korean;
use super::grammar::{count, listing};
use crate::model::{FindingId, Severity, short_revision};
use crate::present::wording::{CheckText, CommandText, DiffText};
use crate::text::Chars;

impl Korean for CommandText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::At(revision) => format!("{} 시점", short_revision(revision)),
            Self::Session(session) => format!("{session} 세션"),
            Self::Wrote(path) => format!("저장했습니다: {}", path.display()),
            Self::NoSuchSection(id) => format!("이 프롬프트에는 {id} 섹션이 없습니다"),
            Self::InDoubt { reason, doubts } => format!("(불확실) {reason}. {doubts}"),
            Self::Doubt(doubt) => format!("불확실: {doubt}"),
            Self::ReleaseIsAGuess(evidence) => format!("릴리스가 확실하지 않습니다({}). 확인하거나 --release를 지정하세요", evidence.korean()),
            Self::PinHeader => "게이트웨이에서 `clawscope pin`으로 만든 파일입니다. 업그레이드하거나 설정을 바꾼 뒤에는 다시 만드세요.".into(),
        }
    }
}

impl Korean for CheckText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::Help => "해결".into(),
            Self::Ok => "통과".into(),
            Self::MoreAlike(findings) => format!(
                "… 비슷한 진단이 {}개 더 있습니다. --format json으로 모두 볼 수 있습니다",
                Chars(findings)
            ),
            Self::Fails => "실패".into(),
            Self::InDoubt => "불확실".into(),
            Self::Tally {
                findings: [],
                doubts,
            } => format!("진단 없음, {}", count("불확실한 점", doubts)),
            Self::Tally { findings, doubts } => {
                let counted =
                    |(severity, number): &(Severity, usize)| count(&severity.korean(), *number);
                let doubts = (doubts > 0).then(|| count("불확실한 점", doubts));
                listing(findings.iter().map(counted).chain(doubts), 4)
            }
            Self::OneAgent {
                files,
                spent,
                total,
                release,
            } => format!(
                "{}, {spent} / {total}자, {}",
                count("파일", files),
                release.korean()
            ),
            Self::Only(ids) => format!(
                "; {}만 검사함",
                listing(ids.iter().map(FindingId::to_string), 4)
            ),
            Self::Agents(agents) => count("에이전트", agents),
        }
    }
}

impl Korean for Severity {
    fn korean(&self) -> String {
        let words = match self {
            Self::Error => "오류",
            Self::Warning => "경고",
            Self::Note => "참고",
        };
        words.into()
    }
}

impl Korean for DiffText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::FilesOnDisk => "디스크의 파일".into(),
            Self::NoDifference { before, after } => format!("{before} → {after}: 차이가 없습니다."),
            Self::Heading { before, after } => {
                format!("{before} → {after}: 모델이 잃는 내용(-)과 얻는 내용(+)")
            }
            Self::Lines(lines) => format!("{}줄", Chars(lines)),
            Self::Absent => "없음".into(),
            Self::Lost => "빠짐".into(),
            Self::Gained => "추가됨".into(),
            Self::DescribedDifferently => "설명이 달라짐".into(),
        }
    }
}
