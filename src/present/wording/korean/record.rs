use super::Korean;
use super::grammar::{count, listing};
use crate::model::{PromptFault, RecordError, RecordingFault, RecordingProblem};
use crate::present::wording::{ChangedSettings, RecordText};
use crate::record::{Omission, Probe};

impl Korean for RecordText<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::Running {
                turn,
                turns,
                session,
                probe,
            } => {
                let files = probe.map_or("실제 파일".into(), |probe| probe.korean());
                format!("OpenClaw 실행 중, {turns}턴 중 {turn}번째 ({session}, {files})")
            }
            Self::Elapsed { seconds } => format!(": {seconds}초, Ctrl-C로 중단"),
            Self::Recorded {
                session,
                release,
                schemas,
                path,
            } => format!(
                "{release}의 {session} 세션을 도구 스키마 {schemas}개와 함께 {path}에 기록했습니다"
            ),
            Self::Ok => "통과".into(),
            Self::Agrees {
                installed,
                session,
                files,
                skills,
            } => format!(
                "OpenClaw {installed}의 결과가 {session} 세션의 예측과 같습니다: {}, {}",
                count("파일", files),
                count("스킬", skills)
            ),
            Self::Differs => "불일치".into(),
            Self::Difference {
                lines,
                release,
                installed,
            } => {
                format!("{release}의 예측(-)과 OpenClaw {installed}의 결과(+)가 {lines}줄 다릅니다")
            }
            Self::ExtrasLeftOut => "이런 턴에서는 훅이 실행되지 않아 추가 파일은 뺐습니다".into(),
        }
    }
}

impl Korean for Probe {
    fn korean(&self) -> String {
        let words = match self {
            Self::Everything => "모든 파일",
            Self::CutOnly => "잘린 파일",
            Self::FirstRunOnly => "첫 실행",
        };
        words.into()
    }
}

impl Korean for Omission {
    fn korean(&self) -> String {
        let words = match self {
            Self::Extensions => {
                "채널, MCP 서버, 훅, 추가 플러그인, 자격 증명 없이 기록했으므로 그 문구와 도구는 들어 있지 않습니다."
            }
            Self::OtherApi => {
                "Chat Completions로 기록했습니다. 이 제공자의 자체 API에서는 프롬프트와 스키마의 배치가 다를 수 있습니다."
            }
            Self::OwnersTurn => {
                "실제 서브 에이전트나 크론 작업이 아닌 로컬 턴이므로, 소유자 전용 도구는 빼고 보여 줍니다."
            }
            Self::NoContainer => "컨테이너는 시작하지 않았습니다.",
            Self::FixedLines => "가져온 기록본이므로, 파일에 따라 달라지는 줄도 그때 그대로입니다.",
        };
        words.into()
    }
}

impl Korean for RecordingProblem {
    fn korean(&self) -> String {
        let problem = match self {
            Self::SettingsChanged(keys) => format!(
                "기록본이 오래되었습니다: {}.",
                ChangedSettings(keys).korean()
            ),
            Self::OtherRelease { recorded, now } => format!(
                "기록본은 {recorded}의 것인데 현재 릴리스는 {now}입니다. 기록본을 쓰지 않습니다."
            ),
            Self::Unusable { path, fault } => {
                format!("{path} 기록본을 무시합니다: {}.", fault.korean())
            }
        };
        format!("{problem} `clawscope record`를 다시 실행하세요.")
    }
}

impl Korean for ChangedSettings<'_> {
    fn korean(&self) -> String {
        format!("기록한 뒤 {} 설정이 바뀌었습니다", listing(self.0, 4))
    }
}

impl Korean for RecordingFault {
    fn korean(&self) -> String {
        match self {
            Self::Unread(cause) => cause.korean(),
            Self::Damaged => "손상되었습니다".into(),
            Self::NewerFormat(format) => format!("더 새로운 clawscope의 형식({format})입니다"),
        }
    }
}

impl Korean for RecordError {
    fn korean(&self) -> String {
        match self {
            Self::TrialSettings => "record는 실제 설정으로 OpenClaw를 실행합니다. --light, --spawn과 시험 한도를 빼세요".into(),
            Self::NoRelease => "기록본에는 OpenClaw 릴리스가 필요한데 알 수 없습니다. --release를 지정하거나 clawscope.toml에 고정하세요".into(),
            Self::NotInstalled => "OpenClaw가 설치되어 있지 않습니다. PATH에 넣거나, --openclaw를 지정하거나, --from으로 프롬프트를 가져오세요".into(),
            Self::OtherRuntime(name) => format!("이 에이전트의 {name} 런타임은 기록할 수 없습니다. 모델에 프롬프트를 직접 보내는 것은 OpenClaw의 내장 런타임뿐입니다"),
            Self::Heartbeat => "하트비트는 메인 세션의 턴이어서 그 기록본을 씁니다. --session main을 지정하세요".into(),
            Self::NoNode => "node가 PATH에 없습니다. 추가하거나 --node를 지정하세요".into(),
            Self::Interrupted => "중단되었습니다".into(),
            Self::Ended { status, last_words } => {
                let said = last_words.as_ref().map_or("남긴 메시지가 없습니다", |words| &words.0);
                format!("OpenClaw가 모델에 요청하기 전에 끝났습니다({status}): {said}")
            }
            Self::TimedOut(limit) => format!("OpenClaw가 {}초 안에 모델에 요청하지 않았습니다. --timeout으로 시간을 늘리세요", limit.as_secs()),
            Self::NotAPrompt(fault) => fault.korean(),
            Self::Import(file, fault) => format!("{} 파일을 가져올 수 없습니다: {}", file.display(), fault.korean()),
            Self::StoreInside(path, folder) => format!("{} 경로는 clawscope가 쓰지 않는 {} 안에 있습니다. XDG_STATE_HOME을 다른 곳으로 설정하세요", path.display(), folder.korean()),
        }
    }
}

impl Korean for PromptFault {
    fn korean(&self) -> String {
        match self {
            Self::Unread(cause) => cause.korean(),
            Self::NotJson { line, column } => {
                format!("{line}행 {column}열이 올바른 JSON이 아닙니다")
            }
            Self::NoSystemPrompt => "요청에 시스템 프롬프트가 없습니다".into(),
            Self::NoRuntimeSection => {
                "`## Runtime` 섹션이 없어 OpenClaw의 온전한 시스템 프롬프트가 아닙니다".into()
            }
            Self::EndOfFilesUnknown => "파일들이 끝나는 곳을 찾을 수 없습니다".into(),
        }
    }
}
