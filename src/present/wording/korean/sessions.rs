use super::Korean;
use super::grammar::listing;
use crate::analysis::sessions::{
    Comparison, FileState, Proof, SessionRow, Sessions, SkillChanges, Standing, ToolChanges,
};
use crate::model::{Amount, Lineage, Spawn, StoreCause, StoreProblem};
use crate::present::wording::SessionText;
use crate::text::Chars;

impl Korean for SessionText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::Reading => "OpenClaw의 상태를 읽는 중…".into(),
            Self::Answer(sessions, state) => answer(sessions, state),
            Self::RulesHold(sessions) => format!("그 뒤로 바뀐 것이 없는 세션 {}개에서 OpenClaw의 보고가 clawscope와 일치합니다.", Chars(sessions)),
            Self::RulesFail(sessions) => format!("그 뒤로 바뀐 것이 없는 세션 {}개에서 OpenClaw의 보고가 clawscope와 다릅니다.", Chars(sessions)),
            Self::NotAllAreKept => "OpenClaw는 끝난 세션을 지우거나 보관하므로, 다른 세션도 실행되었을 수 있습니다.".into(),
            Self::HowToOpen => "세션 하나는 `clawscope sessions KEY`로 봅니다. 키의 일부만 써도 됩니다.".into(),
            Self::Details => "받은 내용".into(),
            Self::State(row) => state(row).into(),
            Self::Verdict(row) => verdict(row),
            Self::SpawnedBy(lineage) => spawned_by(lineage),
            Self::LastRun(time) => format!("마지막 실행 {time}"),
            Self::LightTurn => "마지막 턴에 루트 파일이 없었으므로 경량 턴과 비교합니다.".into(),
            Self::Files => "파일".into(),
            Self::LastGot => "마지막 턴".into(),
            Self::WouldGet => "지금".into(),
            Self::Skills => "스킬".into(),
            Self::Tools => "도구".into(),
            Self::Called => "호출".into(),
            Self::Calls(None) => "상태 폴더에 호출 기록이 없습니다.".into(),
            Self::Calls(Some(calls)) if calls.is_empty() => "남은 기록에는 호출한 도구가 없습니다.".into(),
            Self::Calls(Some(calls)) => listing(calls.iter().map(|(tool, times)| format!("{tool} ×{times}")), 40),
            Self::Prompt => "프롬프트".into(),
            Self::NoPrompt => "상태 폴더에 내용이 없습니다. OpenClaw는 짧은 프롬프트나 캐시 추적에 든 것만 보관합니다.".into(),
            Self::PromptNotSplit => "상태 폴더에 내용이 있지만 현재 프롬프트와 비교하지 못했습니다.".into(),
            Self::PromptIsSame => "파일과 스킬이 지금 받을 내용과 한 줄도 다르지 않습니다.".into(),
            Self::FilesAreSame => "파일이 지금 받을 내용과 한 줄도 다르지 않습니다.".into(),
            Self::PromptDiffers => "그때는 − 줄을 받았고, 지금은 + 줄을 받습니다.".into(),
            Self::Verbatim => "전달된 그대로의 프롬프트".into(),
            Self::NotKnown => "알 수 없습니다.".into(),
        }
    }
}

fn answer(sessions: &Sessions, state: &str) -> String {
    if sessions.rows.is_empty() {
        return format!("{state}에서 세션을 찾지 못했습니다.");
    }
    let stale = sessions.count(Comparison::needs_new);
    let changed = sessions.count(|session| !session.needs_new() && session.files_differ());
    let mut text = format!(
        "{state}에 세션이 {}개 있습니다.",
        Chars(sessions.rows.len())
    );
    text.extend((stale > 0).then(|| {
        format!(
            " {}개는 /new를 보내야 수정 사항이 반영됩니다.",
            Chars(stale)
        )
    }));
    text.extend(
        (changed > 0).then(|| format!(" {}개는 지금이라면 다른 파일을 받습니다.", Chars(changed))),
    );
    text
}

fn state(row: &SessionRow) -> &'static str {
    match row.standing() {
        Standing::Deleted => "삭제됨",
        Standing::NeedsNew => "/new 필요",
        Standing::Disagrees => "불일치",
        Standing::FilesDiffer => "파일 다름",
        Standing::SavedSince => "이후 저장됨",
        Standing::SkillsDiffer => "스킬 다름",
        Standing::NoReport => "보고 없음",
        Standing::AgentUnknown => "에이전트 없음",
        Standing::SameSize => "크기 같음",
    }
}

fn verdict(row: &SessionRow) -> String {
    let comparison = &row.comparison;
    let changed = comparison
        .files
        .iter()
        .filter(|file| file.differs() || file.has_changed());
    let files = listing(changed.map(|file| &file.relative), 4);
    match row.standing() {
        Standing::Deleted => "항목은 지워졌고, 실행 사실은 작업 원장에만 남아 있습니다.".into(),
        Standing::NeedsNew => format!(
            "/new를 보내거나 게이트웨이를 다시 시작할 때까지 예전 {} 내용을 씁니다.",
            listing(&comparison.stale, 4)
        ),
        Standing::Disagrees => format!(
            "그 뒤로 파일도 설정도 바뀌지 않았는데 {files}에 대한 OpenClaw의 보고가 clawscope와 다릅니다. 이 릴리스에는 규칙이 맞지 않을 수 있으니 `clawscope record --verify`로 확인하세요."
        ),
        Standing::FilesDiffer => format!("지금 받을 내용은 {files}에서 다릅니다."),
        Standing::SavedSince => {
            format!("파일 크기는 지금도 같지만 {files}의 내용은 다를 수 있습니다.")
        }
        Standing::SkillsDiffer => "파일 크기는 지금도 같고, 스킬은 다릅니다.".into(),
        Standing::NoReport => {
            "OpenClaw에 프롬프트 보고가 없습니다. 턴을 마치지 못했을 수 있습니다.".into()
        }
        Standing::AgentUnknown => format!(
            "{} 에이전트를 불러올 수 없어 지금 받을 내용은 알 수 없습니다.",
            row.stored.agent
        ),
        Standing::SameSize if comparison.proof == Proof::Holds => {
            "파일 크기가 지금도 OpenClaw가 보고한 그대로입니다.".into()
        }
        Standing::SameSize => "파일 크기가 지금도 같습니다.".into(),
    }
}

fn spawned_by(lineage: &Lineage) -> String {
    let how = match lineage.spawn {
        Spawn::Plain => "",
        Spawn::Visible => " visible 방식으로",
        Spawn::Fork => " 그 채팅의 사본과 함께",
        Spawn::Light => " 경량 컨텍스트로",
    };
    let mut text = format!("{}에서{how} 생성했습니다.", lineage.parent);
    if !lineage.denied.is_empty() {
        text += &format!(
            " {} 도구의 거부를 물려받습니다.",
            listing(&*lineage.denied, 12)
        );
    }
    if !lineage.allowed.is_empty() {
        text += &format!(
            " 도구 {}개의 허용 목록을 물려받습니다.",
            lineage.allowed.len()
        );
    }
    text
}

impl Korean for Option<Amount> {
    fn korean(&self) -> String {
        let Some(amount) = self else {
            return "–".into();
        };
        match amount.injected {
            _ if amount.is_missing => "없음".into(),
            Some(injected) if amount.is_cut => format!("{} 중 {injected}", amount.raw),
            injected => injected.unwrap_or(amount.raw).to_string(),
        }
    }
}

impl Korean for FileState {
    fn korean(&self) -> String {
        let words = match self {
            Self::SameSize => "크기 같음",
            Self::SameSizeSavedSince => "이후 저장됨",
            Self::Edited => "수정됨",
            Self::OtherShare => "다름",
            Self::Untold => "",
        };
        words.into()
    }
}

fn named<T: AsRef<str>>(label: &str, names: &[T]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!(" {label}: {}.", listing(names, 12))
    }
}

impl Korean for SkillChanges {
    fn korean(&self) -> String {
        let end = match self.differ() {
            Some(false) => " 이름과 설명은 같습니다.",
            _ if self.is_partial => {
                " OpenClaw 패키지를 찾지 못해 기본 제공 스킬은 비교하지 않았습니다."
            }
            _ => "",
        };
        format!(
            "{}개를 받았고, 지금은 {}개를 받습니다.{}{}{}{end}",
            self.got,
            self.now,
            named("추가됨", &self.added),
            named("빠짐", &self.removed),
            named("설명이 달라짐", &self.reworded)
        )
    }
}

impl Korean for ToolChanges {
    fn korean(&self) -> String {
        let deferred = if self.deferred > 0 {
            format!("(그중 {}개는 지연 로드)", self.deferred)
        } else {
            String::new()
        };
        let cause = if self.added.is_empty() {
            ""
        } else {
            " 하트비트나 서브 에이전트의 결과를 받는 턴에는 도구가 더 적습니다."
        };
        format!(
            "스키마와 함께 {}개를 받았습니다: {}. 지금은 {}개를 받습니다{deferred}.{}{}{cause}",
            self.got.len(),
            self.got.join(", "),
            self.now.len(),
            named("이제 없음", &self.removed),
            named("그때 없음", &self.added)
        )
    }
}

impl Korean for StoreProblem {
    fn korean(&self) -> String {
        let path = self.path.display();
        match &self.cause {
            StoreCause::Unread(cause) => format!(
                "{path} 파일을 읽지 못했습니다: {}. 그 내용은 여기에 빠져 있습니다.",
                cause.korean()
            ),
            StoreCause::NotJson { line } => format!(
                "{path} 파일이 손상되었습니다. {line}행부터 OpenClaw가 쓰는 JSON이 아니어서 그 뒤는 빠져 있습니다."
            ),
            StoreCause::NewerSchema { version, known } => format!(
                "{path}의 스키마 버전은 {version}인데, clawscope가 아는 최신 버전은 {known}입니다. 표시된 내용이 틀리거나 불완전할 수 있습니다."
            ),
            StoreCause::Malformed(entries) => format!(
                "{path}에서 형식을 알 수 없는 레코드 {}개를 뺐습니다.",
                Chars(*entries)
            ),
        }
    }
}
