### The last real turn, and how it differs from the prediction.

last-turn-agrees = { $time }의 실제 턴으로 확인함
last-turn-differs = { $time }의 실제 턴과 다름

last-turn-limit =
    마지막 실제 턴의 { $kind } 값은 예상한 { $predicted }자가 아니라 { $seen }자였습니다. clawscope는 { $seen }자로
    계산합니다.
last-turn-file-left-out = { $file } 파일은 그 뒤로 바뀌지 않았는데도 마지막 실제 턴에 전달되지 않았습니다.
last-turn-file-added = 빠질 것으로 예상한 { $file } 파일이 마지막 실제 턴에 전달되었습니다.
last-turn-file-changed = { $file } 파일은 { $on_disk }자인데, 마지막 실제 턴에는 { $seen }자로 주어졌습니다.
last-turn-file-share = 마지막 실제 턴에는 { $file } 파일이 예상한 { $predicted }자가 아니라 { $seen }자 전달되었습니다.
last-turn-skill-left-out = { $skill } 스킬은 그 뒤로 바뀌지 않았는데도 마지막 실제 턴의 목록에 없었습니다.
last-turn-skill-added = 빠질 것으로 예상한 { $skill } 스킬이 마지막 실제 턴의 목록에 있었습니다.
last-turn-tool-added = 설정에서 거부한 { $tool } 도구가 마지막 실제 턴에 주어졌습니다.

last-turn-limit-cause =
    이 릴리스의 기본값이 다르거나 게이트웨이가 다른 설정으로 실행 중일 수 있습니다. 한도를 직접 정하려면
    agents.defaults.{ $key } 값을 설정하세요.
last-turn-memory-cause =
    메모리 플러그인(plugins.slots.memory)이나 훅이 원인일 가능성이 높습니다. 이를 끄고 에이전트에게 메시지를 보낸 뒤
    다시 검사하세요.
last-turn-changed-cause =
    파일을 예전 사본으로 바꾼 것이 아니라면 훅이나 플러그인이 내용을 고치고 있을 것입니다. 에이전트에게 메시지를 보낸
    뒤 다시 검사하세요.
last-turn-other-cause =
    플러그인이나 훅, 또는 clawscope가 모르는 이 릴리스의 규칙이 원인일 가능성이 높습니다. 설정의 `plugins`와 `hooks`를
    살펴보세요.
