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
all-agents-unloaded = { $agent } 에이전트는 빠졌으며 무엇에든 접근할 수도 있습니다. { $error }
all-agents-legend =
    파일은 개인 파일(MEMORY.md, USER.md, memory/)을 뜻하며, 칸에는 그 주인을 적었습니다. 같은 채팅은 한 행에
    모았고, 서브 에이전트 행은 모든 생성 방식을 포함합니다. * 표시는 그런 채팅이나 작업이 없어 가상으로 만든 행입니다.
all-agents-hint = --all-agents 옵션은 에이전트 { $agents }개가 서로 무엇을 볼 수 있는지 보여 줍니다.

commands-unasked = 묻지 않고 전부
commands-unknown = 알 수 없음
commands-approved = 승인된 것만
commands-sandbox = 샌드박스에서
commands-none = 불가
all-agents-confine = 에이전트가 자기 워크스페이스만 쓰게 하려면 `clawscope audit{ $flags } --session main --agent ID` 명령의 안내를 따르세요.
all-agents-only-one = { $agent } 에이전트의 세션에 대한 답입니다. 다른 에이전트는 --agent ID 옵션으로 물어보세요.
