### Real sessions, and what they got.

sessions-reading = OpenClaw의 상태를 읽는 중…
sessions-not-all-are-kept = OpenClaw는 끝난 세션을 지우거나 보관하므로, 다른 세션도 실행되었을 수 있습니다.
sessions-how-to-open = 세션 하나는 `clawscope sessions{ $flags } KEY`로 봅니다. 키의 일부만 써도 됩니다.
sessions-details = 받은 내용
sessions-light-turn = 마지막 턴에 루트 파일이 없었으므로 경량 턴과 비교합니다.
sessions-files = 파일
sessions-last-got = 마지막 턴
sessions-would-get = 지금
sessions-skills = 스킬
sessions-tools = 도구
sessions-called = 호출
sessions-prompt = 프롬프트
sessions-no-prompt = 상태 폴더에 내용이 없습니다. OpenClaw는 짧은 프롬프트나 캐시 추적에 든 것만 보관합니다.
sessions-prompt-not-split = 상태 폴더에 내용이 있지만 현재 프롬프트와 비교하지 못했습니다.
sessions-prompt-is-same = 파일과 스킬이 지금 받을 내용과 한 줄도 다르지 않습니다.
sessions-files-are-same = 파일이 지금 받을 내용과 한 줄도 다르지 않습니다.
sessions-prompt-differs = 그때는 − 줄을 받았고, 지금은 + 줄을 받습니다.
sessions-verbatim = 전달된 그대로의 프롬프트
sessions-not-known = 알 수 없습니다.
sessions-rules-hold = 그 뒤로 바뀐 것이 없는 세션 { $sessions }개에서 OpenClaw의 보고가 clawscope와 일치합니다.
sessions-rules-fail = 그 뒤로 바뀐 것이 없는 세션 { $sessions }개에서 OpenClaw의 보고가 clawscope와 다릅니다.
sessions-last-run = 마지막 실행 { $time }

sessions-none-found = { $folder }에서 세션을 찾지 못했습니다.
sessions-stale = { $sessions }개는 /new를 보내야 수정 사항이 반영됩니다
sessions-changed = { $sessions }개는 지금이라면 다른 파일을 받습니다
sessions-found = { $folder }에 세션이 { $sessions }개 있습니다.
sessions-stale-and-changed = { $stale }. { $changed }
sessions-found-with-notes = { $folder }에 세션이 { $sessions }개 있습니다. { $notes }.

sessions-state-deleted = 삭제됨
sessions-state-needs-new = /new 필요
sessions-state-disagrees = 불일치
sessions-state-files-differ = 파일 다름
sessions-state-saved-since = 수정된 듯
sessions-state-skills-differ = 스킬 다름
sessions-state-no-report = 보고 없음
sessions-state-agent-unknown = 에이전트 없음
sessions-state-same-size = 변경 없는 듯

sessions-deleted = 항목은 지워졌고, 실행 사실은 작업 원장에만 남아 있습니다.
sessions-needs-new = /new를 보내거나 게이트웨이를 다시 시작할 때까지 예전 { $files } 내용을 씁니다.
sessions-disagrees =
    그 뒤로 파일도 설정도 바뀌지 않았는데 { $files }에 대한 OpenClaw의 보고가 clawscope와 다릅니다. 이 릴리스에는 규칙이 맞지 않을 수 있으니 `clawscope
    record{ $flags } --verify`로 확인하세요.
sessions-files-differ = 지금 받을 내용은 { $files }에서 다릅니다.
sessions-saved-since = 파일 크기는 지금도 같지만 { $files }의 내용은 다를 수 있습니다.
sessions-skills-differ = 파일 크기는 지금도 같고, 스킬은 다릅니다.
sessions-no-report = OpenClaw에 프롬프트 보고가 없습니다. 턴을 마치지 못했을 수 있습니다.
sessions-agent-unknown = { $agent } 에이전트를 불러올 수 없어 지금 받을 내용은 알 수 없습니다.
sessions-as-reported = 파일 크기가 지금도 OpenClaw가 보고한 그대로입니다.
sessions-same-size = 파일 크기가 지금도 같습니다.

sessions-calls-unknown = 상태 폴더에 호출 기록이 없습니다.
sessions-no-calls = 남은 기록에는 호출한 도구가 없습니다.
sessions-calls = { $tool } ×{ $times }

sessions-spawned = { $parent }에서 생성했습니다.
sessions-spawned-visible = { $parent }에서 visible 방식으로 생성했습니다.
sessions-spawned-fork = { $parent }에서 그 채팅의 사본과 함께 생성했습니다.
sessions-spawned-light = { $parent }에서 경량 컨텍스트로 생성했습니다.
sessions-inherits-denial = { $tools } 도구의 거부를 물려받습니다.
sessions-inherits-allowlist = 도구 { $tools }개의 허용 목록을 물려받습니다.

sessions-amount-missing = 없음
sessions-amount-cut = { $raw } 중 { $injected }

sessions-file-edited = 수정됨
sessions-file-differs = 다름

sessions-skill-counts = { $got }개를 받았고, 지금은 { $now }개를 받습니다.
sessions-skills-added = 추가됨: { $names }.
sessions-skills-removed = 빠짐: { $names }.
sessions-skills-reworded = 설명이 달라짐: { $names }.
sessions-skills-same = 이름과 설명은 같습니다.
sessions-skills-partial = OpenClaw 패키지를 찾지 못해 기본 제공 스킬은 비교하지 않았습니다.

sessions-tools-got = 스키마와 함께 { $got }개를 받았습니다: { $names }.
sessions-tools-now = 지금은 { $now }개를 받습니다.
sessions-tools-now-deferred = 지금은 { $now }개를 받습니다(그중 { $deferred }개는 지연 로드).
sessions-tools-removed = 이제 없음: { $names }.
sessions-tools-added = 그때 없음: { $names }. 하트비트나 서브 에이전트의 결과를 받는 턴에는 도구가 더 적습니다.

sessions-store-unread = { $path } 파일을 읽지 못했습니다: { $cause }. 그 내용은 여기에 빠져 있습니다.
sessions-store-not-json =
    { $path } 파일이 손상되었습니다. { $line }행부터 OpenClaw가 쓰는 JSON이 아니어서 그 뒤는 빠져 있습니다.
sessions-store-newer-schema =
    { $path }의 스키마 버전은 { $version }인데, clawscope가 아는 최신 버전은 { $known }입니다. 표시된 내용이
    틀리거나 불완전할 수 있습니다.
sessions-store-malformed = { $path }에서 형식을 알 수 없는 레코드 { $records }개를 뺐습니다.

sessions-state-tools-differ = 도구 다름
sessions-tools-differ = 마지막 턴 뒤에 설정이 바뀌어, 지금은 다른 도구를 받습니다.
