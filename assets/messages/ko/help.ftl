### The help for commands and flags, which is also the man page.

help-about = OpenClaw 에이전트가 실제로 받는 프롬프트와 잘리는 줄을 보여 줍니다
help-long-about = { help-about }.{ "\u000A\u000A" }명령 없이 실행하면 인스펙터를 열고, 표준 출력이 터미널이
    아니면 프롬프트를 출력합니다.
help-exit-codes = 종료 코드: 0 정상, 1 답이 "아니요", 2 실행 실패.
help-options-heading = 검사 대상
help-poll = 이벤트를 보내지 않는 파일 시스템에서 1초에 몇 번씩 변경을 확인
help-no-mouse = 글을 선택할 수 있도록 마우스를 터미널에 맡김
help-theme = 인스펙터의 색상
help-folder = 워크스페이스 폴더 [기본값: 현재 폴더 또는 에이전트의 폴더]
help-workspace = 워크스페이스 폴더
help-demo = 내장 예제의 임시 사본 사용
help-mode = 포함할 섹션 [기본값: 세션의 모드]
help-session = 누구의 파일과 도구인지 [기본값: main, minimal 모드에서는 subagent]
help-session-key = 특정 그룹이나 더 깊은 서브 에이전트. 예: agent:main:discord:group:42
help-light = 루트 파일을 받지 않는 경량 컨텍스트 실행
help-parent = 서브 에이전트를 생성하는 에이전트. 생성되는 쪽은 --agent로 지정
help-spawn = 서브 에이전트의 생성 방식 [기본값: plain]
help-runtime = 설정 대신 쓸 런타임: openclaw, codex, claude-cli, google-gemini-cli
help-agent = 설정에 있는 에이전트
help-release = 따를 OpenClaw 릴리스(예: 2026.9.6). standalone은 릴리스 없이 일반 한도를 씁니다
help-config = openclaw.json 파일
help-profile = OpenClaw 프로필
help-openclaw = OpenClaw npm 패키지의 폴더
help-max-file-chars = 다른 파일당 한도를 시험
help-max-total-chars = 다른 전체 한도를 시험
help-now = 현재 시각을 고정
help-no-recording = 기록본이 있어도 쓰지 않음
help-tokens = 토큰 수도 추정
help-reveal = print, json, 인스펙터에서 비밀 값을 가리지 않음
help-color = 색을 쓸 때
help-lang = 표시 언어 [기본값: CLAWSCOPE_LANG, 없으면 로캘]
help-print-command = 비밀 값을 가린 프롬프트를 출력
help-section = 이 섹션만
help-json-command = 검사 결과 전체를 JSON으로 출력
help-check-command = 진단을 나열. 오류가 있으면 종료 코드 1
help-format = 출력 형식
help-strict = 경고가 있어도 종료 코드 1
help-all-agents = 설정의 모든 에이전트를 검사
help-only = file-cut처럼 이 id의 진단만. 여러 번 지정 가능
help-at = 이 git 리비전 시점의 워크스페이스
help-fit-command = 오래된 로그 항목과 중복을 보관하거나, 높일 한도를 안내. 잘림이 남으면 종료 코드 1
help-apply = 파일을 바꾸고 비공개 사본을 보관
help-undo = 마지막으로 적용한 계획을 되돌림
help-verify-plan = 에이전트가 마지막 계획에서 맡은 일을 했고 빠진 줄이 없는지 확인
help-one-file = 부트스트랩 파일 [기본값: 전부]
help-move = 옮길 섹션: 제목이나 그 일부, FILE:제목 또는 FILE:LINE. 여러 번 지정 가능
help-accept-offers = 계획이 제안하는 이동도 함께 실행
help-keep = 그대로 둘 섹션. 여러 번 지정 가능
help-to = 내용을 옮길 파일(워크스페이스 기준) [기본값: MEMORY.md는 memory/archive.md, 그 외에는 reference/
    안의 파일]
help-headroom = 각 한도에서 비워 둘 비율 [기본값: 15]
help-fit-format = 계획의 출력 형식. 패치에는 비밀 값까지 그대로 들어감
help-room-command = 각 파일에 몇 자를 더 쓸 수 있는지 출력
help-need = 이만큼 더했을 때 누락이 생기면 종료 코드 1
help-cost-command = 요청이 모델의 컨텍스트 창에서 차지하는 양과 비용
help-sessions-command = 실제 세션이 마지막에 받은 내용과 지금 받을 내용을 비교
help-one-session = 세션 하나: 키, 키의 일부 또는 레이블
help-history-command = 각 파일이 언제부터 잘렸고 다음은 언제일지 git으로 확인
help-find-in-history = 이 문구가 언제 들어왔고 언제부터 모델에 전달되지 않았는지
help-within = 한도를 넘었거나 이 일수 안에 넘을 것으로 보이면 종료 코드 1
help-explain-command = 파일, 도구, 스킬, 문구가 모델에 전달되는지, 아니라면 왜이며 무엇을 바꿀지 알려 줍니다
help-diff-command = 다른 조건과 비교해 모델이 얻고 잃는 내용. 차이가 있으면 종료 코드 1
help-report-command = 공유할 수 있는 보고서를 파일 하나로 저장
help-output = 워크스페이스 밖의 .html 또는 .md 파일
help-with-text = 개인 메모를 포함한 모든 파일의 본문을 포함
help-with-lost = 잘린 줄만 인용
help-force = clawscope 보고서가 아닌 파일도 덮어씀
help-audit-command = 서브 에이전트, 그룹, cron 작업이 받는 것과 그 밖에 접근할 수 있는 것을 보여 줍니다
help-find = 대신 이 문구를 받는 세션을 표시
help-not-in = 이 세션에 그 문구가 한 턴이라도 전달되면 종료 코드 1. 여러 번 지정 가능
help-all-rows = 모든 파일, 스킬, 도구의 표와 승인, 샌드박스 정보도 출력
help-json = JSON으로 출력
help-can-command = 에이전트의 exec가 명령을 실행할지, 승인을 요청할지, 거부할지. 실행이 아니면 종료 코드 1
help-command-line = 확인할 명령. 따옴표 한 쌍으로 감싸세요. 실제로 실행하지는 않습니다
help-record-command = 설치된 패키지를 임시 사본에서 실행해 OpenClaw의 실제 문구를 기록
help-pin-command = 클론에서도 같은 파일, 한도, 잘림이 나오게 하는 clawscope.toml 출력
help-completions-command = 셸 자동 완성 스크립트 출력
help-shell = 셸
help-man-command = man 페이지 출력
help-against-release = 이 릴리스에서 다른 릴리스로: 업그레이드 미리 보기
help-against-session = 이 세션에서 다른 세션으로
help-against-git = 워크스페이스의 git 리비전에서 디스크의 파일로
help-verify = 기록하지 않고 예측을 실제 턴과 비교. 다르면 종료 코드 1
help-from = OpenClaw를 실행하는 대신 저장된 요청 본문이나 system-prompt.txt를 가져옴
help-timeout = 한 턴에 허용할 최대 시간
help-node = OpenClaw를 실행할 node [기본값: PATH에 있는 것]
help-theme-any = 어떤 배경에서도 읽히는 중간 색조
help-theme-dark = 어두운 배경에 맞춘 터미널의 16색
help-theme-light = 밝은 배경에 맞춘 터미널의 16색
help-theme-mono = 색 없음

help-mode-full = 모든 섹션
help-mode-minimal = 서브 에이전트가 받는 내용
help-mode-none = 에이전트의 정체성만

help-session-main = 소유자 본인의 채팅
help-session-group = 소유자가 보는 그룹 채팅
help-session-subagent = 생성된 서브 에이전트
help-session-cron = 예약된 크론 작업
help-session-heartbeat = 메인 세션의 주기적인 턴
help-session-direct = 소유자가 아닌 사람과의 개인 채팅

help-spawn-plain = 작업만 전달
help-spawn-visible = visible: true로 만든 대시보드 세션
help-spawn-fork = 부모의 대화와 함께
help-spawn-light = 경량 컨텍스트로
help-spawn-cwd = 부모가 지정한 폴더에서

help-section-other = 어디에도 해당하지 않는 기록본의 섹션

help-frame-usage = 사용법:
help-frame-commands = 명령
help-frame-arguments = 인수
help-frame-options = 옵션
help-frame-help = 도움말 출력
help-frame-version = 버전 출력
help-frame-default = [기본값: { $value }]
help-frame-choices = [가능한 값: { $values }]

help-against-config = 바꾸려는 openclaw.json: 각 에이전트의 각 세션이 얻고 잃는 것

help-audit-all-agents = 모든 에이전트와 세션 종류, 그리고 서로 볼 수 있는 것을 표시합니다

help-thing = MEMORY.md 같은 파일, 도구, 스킬 또는 문구 [기본값: 글이 잘리는 모든 파일]
