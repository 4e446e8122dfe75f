### Every agent's sessions side by side.

all-agents-unasked = 에이전트 { $agents }개의 세션 { $sessions }종 중 { $unasked }종이 묻지 않고 호스트에서 어떤 명령이든 실행할 수 있습니다.
all-agents-none-unasked = 에이전트 { $agents }개 중 묻지 않고 호스트에서 아무 명령이나 실행한다고 확인된 세션은 없습니다.
all-agents-crossing = { $sessions }종은 다른 에이전트의 개인 파일을 열 수 있습니다.
all-agents-title = 모든 에이전트
all-agents-reading = 모든 에이전트를 읽는 중…
all-agents-session = 세션
all-agents-commands = 명령 실행
all-agents-sent = 받는 파일
all-agents-opens = 열 수 있는 파일
all-agents-chats = 읽는 채팅
all-agents-every = 모든 에이전트
all-agents-nobody = 없음
all-agents-unbound = 바인딩되지 않은 모든 채팅
all-agents-no-chats = 바인딩된 채팅 없음
all-agents-unloaded = { $agent } 에이전트는 빠졌으며 무엇에든 접근할 수도 있습니다. { $error }
all-agents-legend =
    파일은 개인 파일(MEMORY.md, USER.md, memory/)을 뜻하며, 칸에는 그 주인을 적었습니다. 각 행은 모든 그룹과 모든 생성 방식을
    포함합니다. 어떤 글에 닿는 도구는 `clawscope audit --agent ID --find '단어'`에서 볼 수 있습니다.
all-agents-hint = 설정에 에이전트가 { $agents }개 있습니다. 서로 무엇을 볼 수 있는지는 `clawscope audit --all-agents`에서 확인하세요.

commands-unasked = 묻지 않고 전부
commands-unknown = 알 수 없음
commands-listed = 승인된 것만
commands-in-sandbox = 샌드박스에서
commands-none = 불가
all-agents-confine =
    에이전트가 자기 워크스페이스만 쓰게 하려면 설정 파일의 사본을 고치세요. 그 에이전트의 tools에서 fs.workspaceOnly
    값을 true로, profile 값을 "coding"으로 하고, alsoAllow가 있으면 빼고, allow에는 read,
    write, edit, memory_search, memory_get만 적으세요. exec를 포함해 다른 도구는 거의 모두 잃습니다.
    `clawscope check --all-agents --config COPY` 결과 채팅마다 도구가 남고 `clawscope
    audit --all-agents --config COPY` 결과 격리되었을 때만 사본을 적용하세요. profile만 바꾸면
    exec가 생기므로 키를 하나씩 설정하지 마세요.
all-agents-only-one = { $agent } 에이전트의 세션에 대한 답입니다. 다른 에이전트는 --agent ID 옵션으로 물어보세요.
