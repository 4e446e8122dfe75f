### Releases, sessions, and where a setting came from.

source-trial = 시험 중인 값
source-key-at = { $place }의 { $key }
source-pinned-gateway = { $file }의 gateway.{ $key }
source-default = 기본값
source-this-machine = 이 컴퓨터
source-approval-store = 승인 저장소
source-models-file = 에이전트의 models.json
source-catalog = 설치된 패키지의 카탈로그
source-of-characters = { $chars }자({ $source })

release-evidence-flag = --release로 지정함
release-evidence-settings = clawscope.toml에 고정됨
release-evidence-installed = 설치된 패키지에서 읽음
release-evidence-stamp = 설정 파일을 마지막으로 쓴 릴리스이며, 지금 실행 중인 것보다 오래되었을 수 있음
release-evidence-assumed = 추정: OpenClaw를 쓰고 있지만 릴리스를 알 단서가 없음
release-evidence-nothing = OpenClaw를 찾지 못해 standalone이라고 부르는 일반 한도를 적용함

release-short-evidence-flag = 지정됨
release-short-evidence-settings = 고정됨
release-short-evidence-installed = 설치됨
release-short-evidence-stamp = 설정 파일 기준
release-short-evidence-assumed = 추정
release-short-evidence-nothing = OpenClaw 없음
release-with-stand-in = { $name } ({ $evidence }, { $nearest }의 규칙 적용)
release-with-evidence = { $name } ({ $evidence })
release-on-runtime = { $release }, { $runtime }

session-kind-main = 메인 세션
session-kind-group = 그룹 채팅
session-kind-subagent = 서브 에이전트
session-kind-cron = 크론 작업
session-kind-heartbeat = 하트비트
session-kind-direct = 개인 채팅

limit-kind-file = 파일당 한도
limit-kind-total = 전체 한도

# Each of these follows "설정 파일에".
config-problem-entries-unknown = agents.entries가 있습니다
config-problem-both = { $one }, { $other } 키가 둘 다 있습니다
config-problem-unknown-key = 알 수 없는 { $key } 키가 있습니다
config-problem-retired-key = 폐기된 { $key } 키가 있습니다
config-problem-wrong-type = 타입이 잘못된 { $key } 값이 있습니다
config-problem-wrong-value = 알 수 없는 { $key } 값이 있습니다
config-problem-several-default-agents = 기본 에이전트가 여럿 있습니다
config-problem-no-default-agent = 에이전트는 여럿인데 기본 에이전트가 없습니다
config-problem-agent-id-not-normalised = 정규화되지 않은 에이전트 id가 있습니다

value-kind-text = 문자열
value-kind-number = 숫자
value-kind-flag = true 또는 false
value-kind-list = 목록
value-kind-object = 객체

runtime-evidence-flag = --runtime으로 지정함
runtime-evidence-named = { $setting }에서 지정함
runtime-evidence-provider = 모델의 제공자임
runtime-evidence-auth-profile = Claude CLI 인증 프로필이 있음({ $setting })
runtime-evidence-plugin-installed = OpenClaw가 이 모델에 Codex를 고르며, 플러그인이 설치되어 있음
runtime-evidence-plugin-configured = OpenClaw가 이 모델에 Codex를 고르지만, 플러그인은 설정에서만
    확인됨({ $setting })
runtime-evidence-plugin-untrusted = OpenClaw가 이 모델에 Codex를 고르겠지만, 플러그인을 경로로
    로드함({ $setting })
runtime-evidence-no-plugin = OpenClaw가 이 모델에 Codex를 고르겠지만, 플러그인이 없거나 꺼져 있음
runtime-evidence-kept-built-in = { $setting } 때문에 이 모델에 Codex를 쓰지 않음
runtime-evidence-default = 기본값

source-last-turn = 마지막 실제 턴
source-permission-mode = 세션의 permissionMode
source-job-tools = 작업의 toolsAllow

release-standalone = standalone: 일반 한도
