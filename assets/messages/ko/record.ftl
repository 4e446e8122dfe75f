### Making a recording, checking against a real turn, and what can be wrong with either.

record-running = OpenClaw 실행 중, { $turns }턴 중 { $turn }번째 ({ $session }, { $files })
record-real-files = 실제 파일
record-elapsed = : { $seconds }초, Ctrl-C로 중단
record-recorded = { $release }의 { $session } 세션을 도구 스키마 { $schemas }개와 함께 { $path }에
    기록했습니다
record-ok = 통과
record-agrees = OpenClaw { $installed }의 결과가 { $session } 세션의 예측과 같습니다: 파일 { $files }개, 스킬
    { $skills }개
record-differs = 불일치
record-difference = { $release }의 예측(-)과 OpenClaw { $installed }의 결과(+)가 { $lines }줄 다릅니다
record-extras-left-out = 이런 턴에서는 훅이 실행되지 않아 추가 파일은 뺐습니다

record-probe-everything = 모든 파일
record-probe-cut-only = 잘린 파일
record-probe-first-run-only = 첫 실행

record-omission-extensions = 채널, MCP 서버, 훅, 추가 플러그인, 자격 증명 없이 기록했으므로 그 문구와 도구는
    들어 있지 않습니다.
record-omission-other-api = Chat Completions로 기록했습니다. 이 제공자의 자체 API에서는 프롬프트와 스키마의
    배치가 다를 수 있습니다.
record-omission-owners-turn = 실제 서브 에이전트나 크론 작업이 아닌 로컬 턴이므로, 소유자 전용 도구는 빼고
    보여 줍니다.
record-omission-no-container = 컨테이너는 시작하지 않았습니다.
record-omission-fixed-lines = 가져온 기록본이므로, 파일에 따라 달라지는 줄도 그때 그대로입니다.

recording-problem-settings-changed = 기록본이 오래되었습니다: { $changed }. { recording-run-again }
recording-problem-other-release = 기록본은 { $recorded }의 것인데 현재 릴리스는 { $now }입니다. 기록본을 쓰지
    않습니다. { recording-run-again }
recording-problem-unusable = { $path } 기록본을 무시합니다: { $fault }. { recording-run-again }
recording-run-again = `clawscope record`를 다시 실행하세요.
recording-changed-keys = 기록한 뒤 { $keys } 설정이 바뀌었습니다

recording-fault-damaged = 손상되었습니다
recording-fault-newer-format = 더 새로운 clawscope의 형식({ $format })입니다

record-error-trial-settings = record는 실제 설정으로 OpenClaw를 실행합니다. --light, --spawn과 시험 한도를
    빼세요
record-error-no-release = 기록본에는 OpenClaw 릴리스가 필요한데 알 수 없습니다. --release를 지정하거나
    clawscope.toml에 고정하세요
record-error-not-installed = OpenClaw가 설치되어 있지 않습니다. PATH에 넣거나, --openclaw를 지정하거나,
    --from으로 프롬프트를 가져오세요
record-error-other-runtime = 이 에이전트의 { $name } 런타임은 기록할 수 없습니다. 모델에 프롬프트를 직접
    보내는 것은 OpenClaw의 내장 런타임뿐입니다
record-error-heartbeat = 하트비트와 개인 채팅은 메인 세션의 기록본을 씁니다. --session main을 지정하세요
record-error-no-node = node가 PATH에 없습니다. 추가하거나 --node를 지정하세요
record-error-interrupted = 중단되었습니다
record-error-ended = OpenClaw가 모델에 요청하기 전에 끝났습니다({ $status }): { $said }
record-error-said-nothing = 남긴 메시지가 없습니다
record-error-timed-out = OpenClaw가 { $seconds }초 안에 모델에 요청하지 않았습니다. --timeout으로 시간을
    늘리세요
record-error-import = { $file } 파일을 가져올 수 없습니다: { $fault }
record-error-store-inside =
    { $path } 경로는 clawscope가 자체 파일을 두지 않는 { $folder } 안에 있습니다. XDG_STATE_HOME을 다른 곳으로 설정하세요

prompt-fault-not-json = { $line }행 { $column }열이 올바른 JSON이 아닙니다
prompt-fault-no-system-prompt = 요청에 시스템 프롬프트가 없습니다
prompt-fault-no-runtime-section = `## Runtime` 섹션이 없어 OpenClaw의 온전한 시스템 프롬프트가 아닙니다
prompt-fault-end-of-files-unknown = 파일들이 끝나는 곳을 찾을 수 없습니다

record-omission-last-turn = 플러그인이 실제 턴에서 가져온 것이므로, 파일에 따라 생기고 사라지는 줄은 한 턴 늦게 반영됩니다.
