use super::Korean;
use super::grammar::listing;
use crate::analysis::explanation::Summary;
use crate::analysis::standing::{Shortfall, ShortfallCause, Standing};
use crate::model::Session;
use crate::present::wording::{Answer, Column, ReportText};
use crate::text::Chars;

impl Korean for Answer<'_> {
    fn korean(&self) -> String {
        let Self {
            agent,
            session,
            standing,
            problems,
        } = *self;
        let who = match session {
            Session::Main => format!("{agent} 에이전트는"),
            Session::Subagent => format!("{agent}의 서브 에이전트는"),
            other => format!("{}에서 {agent} 에이전트는", other.korean()),
        };
        let files = listing(
            standing.shortfalls.iter().map(|shortfall| &shortfall.file),
            2,
        );
        let are_counted = standing
            .shortfalls
            .iter()
            .all(|shortfall| shortfall.lines > 0);
        match standing.shortfalls.len() {
            1.. if are_counted => format!(
                "{who} {files}의 {}줄을 보지 못합니다",
                Chars(standing.lost_lines())
            ),
            1.. => format!("{who} {files}의 내용을 다 받지 못합니다"),
            0 if standing.dropped_skills > 0 => {
                format!("{who} 스킬 {}개를 알지 못합니다", standing.dropped_skills)
            }
            0 if problems > 0 => {
                format!("{who} 잘린 파일은 없지만 고칠 문제가 {problems}개 있습니다")
            }
            0 if standing.tightest.is_none() => format!("{who} 파일을 받지 않습니다"),
            0 if standing.doubts > 0 => format!("{who} 파일을 빠짐없이 받는 것으로 보입니다"),
            0 => format!("{who} 파일을 빠짐없이 받습니다"),
        }
    }
}

impl Korean for ReportText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::SizeOf(file) => match file.byte_limit() {
                Some(bytes) => format!(
                    "{}바이트, 한도는 {}바이트",
                    Chars(bytes.used),
                    Chars(bytes.limit)
                ),
                None if file.is_over() => {
                    format!("{}자, 한도는 {}자", file.raw_chars, file.limit())
                }
                None => format!("{}자", file.raw_chars),
            },
            Self::KeptInk => "에이전트에 전달".into(),
            Self::DigestInk => "규칙처럼 보이는 줄만 전달".into(),
            Self::LostInk => "누락".into(),
            Self::NeverSeen(Some(range)) => format!("{range}행에서 누락"),
            Self::NeverSeen(None) => "전부 누락".into(),
            Self::PartOf(title) => format!("{title} 일부"),
            Self::More(things) => format!("외 {}개", Chars(things)),
            Self::Why => "이유".into(),
            Self::Because(summary, standing) => because(summary, standing),
            Self::SinceWhen => "언제부터".into(),
            Self::WhatToDo => "해결 방법".into(),
            Self::MoreProblems(problems) => format!("아래 진단에 {problems}개가 더 있습니다."),
            Self::RestsOnDoubts(doubts) => format!(
                "가정 {doubts}개에 근거한 결과입니다. 아래 “{}” 항목을 참고하세요.",
                Self::Doubts.korean()
            ),
            Self::OutlineOf(file) => format!("{file} 섹션별로 보기"),
            Self::AllFiles => "모든 파일의 크기와 한도".into(),
            Self::Total => "전체".into(),
            Self::Window => "모델의 컨텍스트 윈도우에서 차지하는 양".into(),
            Self::Findings(findings) => format!("진단 ({})", Chars(findings)),
            Self::WhoGetsWhat => "어느 세션이 무엇을 받는가".into(),
            Self::Doubts => "파일만으로는 알 수 없는 것".into(),
            Self::TextOf(file) => format!("{file} 본문"),
            Self::WholePrompt => "시스템 프롬프트 전문".into(),
            Self::Lost(range) => format!("누락: {range}행"),
            Self::Kept(range) => format!("전달: {range}행"),
        }
    }
}

fn because(summary: &Summary, standing: &Standing) -> String {
    let background = &summary.background;
    if !background.runtime.sends_prompt {
        return background.korean();
    }
    let outcome = if standing.shortfalls.is_empty() {
        summary.outcome.korean()
    } else {
        format!(
            "{} 에이전트는 파일을 직접 열어 보지 않는 한 그 내용을 모른 채 답합니다.",
            causes(&standing.shortfalls)
        )
    };
    format!(
        "에이전트는 메시지를 받을 때마다 메모와 지침을 새로 건네받는데, 파일당 {}자, 전체 {}자까지만 받습니다. {outcome}",
        background.file_limit, background.total_limit
    )
}

/// Clauses that are joined by -고, and end in -기 때문에.
fn causes(shortfalls: &[Shortfall]) -> String {
    const MOST: usize = 3;
    let stem = |Shortfall { file, cause, .. }: &Shortfall| match *cause {
        ShortfallCause::Over(excess) => format!("{file} 파일은 한도보다 {excess}자 길"),
        ShortfallCause::OverInBytes(excess) => format!(
            "{file} 파일은 에이전트를 실행하는 프로그램이 읽는 양보다 {}바이트 길",
            Chars(excess)
        ),
        ShortfallCause::NoRoom => format!("{file} 파일은 들어갈 자리가 남아 있지 않"),
        ShortfallCause::NotLoaded => format!("{file} 파일은 아예 읽히지 않"),
        ShortfallCause::Filtered => format!("{file} 파일에는 다른 프로젝트용 항목이 있"),
    };
    let mut stems = Vec::from_iter(shortfalls.iter().take(MOST).map(stem));
    if shortfalls.len() > MOST {
        stems.push(format!(
            "다른 파일 {}개에도 누락이 있",
            shortfalls.len() - MOST
        ));
    }
    stems.join("고, ") + "기 때문에,"
}

impl Korean for Column {
    fn korean(&self) -> String {
        let words = match self {
            Self::File => "파일",
            Self::Gauge => "사용량",
            Self::Characters => "글자 수",
            Self::State => "상태",
            Self::Line => "행",
            Self::Section => "섹션",
            Self::Fate => "전달 여부",
            Self::Part => "구성",
            Self::Share => "비중",
            Self::Tokens => "토큰",
        };
        words.into()
    }
}
