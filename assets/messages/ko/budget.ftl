### What a file loses to the limits, and why.

budget-stale-copy = 이것은 샌드박스의 사본입니다. 워크스페이스의 파일과 다르며 갱신되지 않습니다.
budget-marker-spends = 그 자리에 들어가는 표시가 { $chars }자를 차지합니다.
budget-legend = █ 전달  ╳ 누락
budget-legend-with-digest = █ 전달  ▒ 발췌: 잘린 부분에서 복사한, 규칙처럼 보이는 줄  ╳ 누락
budget-outline = 개요
budget-more-sections = … 외 { $sections }개
budget-spending-order = 전체 한도를 쓰는 순서
budget-spending-order-short = 쓰는 순서

budget-fits-bytes = { $file } 파일은 { $used }바이트로, { $limit }까지 { $room }바이트가 남아 모두 전달됩니다.
budget-cut-bytes = { $file } 파일은 { $used }바이트로, { $limit }보다 { $excess }바이트 많습니다.
budget-fits = { $file } 파일은 { $chars }자로, { $limit }까지 { $room }자가 남아 모두 전달됩니다.
budget-cut = { $file } 파일은 { $chars }자로, { $limit }보다 { $excess }자 많습니다.
budget-total-too-small =
    { $file } 파일은 모델에 전달되지 않습니다. 전체 한도가 { $total }뿐이어서 어떤 파일도 들어가지 못합니다.
budget-starved =
    { $file } 파일은 모델에 전달되지 않습니다. 전체 한도 { $total }까지 앞선 파일이 다 썼습니다:
    { $spenders }.
budget-spender = { $file } ({ $chars }자)
budget-missing = { $file } 파일이 없습니다: { $cause }.
budget-not-loaded = { $file } 파일은 디스크에 있지만 모델에 전달되지 않습니다: { $cause }.
budget-withheld = { $file } 파일은 이 세션에 전달되지 않습니다: { $cause }.

budget-limit-fixed = 이 릴리스에 고정된 { $name } 한도 { $chars }자
budget-limit-of-runtime = { $runtime }에서 읽는 UTF-8 { $bytes }바이트
budget-limit-per-file = 파일당 한도 { $limit }
budget-limit-left-of-total = 전체 한도 { $total } 중 남은 { $left }자

budget-middle-is-cut = OpenClaw에서는 끝이 아니라 가운데가 잘립니다. 앞 { $head }자와 뒤 { $tail }자가 남습니다.
budget-end-is-cut = 여기서는 끝이 잘립니다. 앞 { $head }자가 남습니다.
budget-digest = 그 사이에 규칙처럼 보이는 줄의 발췌가 들어가, 허용된 { $allowed }자 중 { $used }자를 씁니다.

budget-lost = 누락: { $lines }.
budget-lines-within = { $first }–{ $last }행 중 { $lines }줄
budget-sections-lost = 누락된 섹션
budget-sections-in-digest = 규칙처럼 보이는 줄만 남은 섹션
budget-sections-partly-lost = 일부 누락
budget-sections = { $label }: { $titles }.

budget-no-prompt = 이 에이전트는 { $runtime } 런타임에서 실행되며, OpenClaw에서 프롬프트도 파일도 받지 않습니다.
budget-background =
    에이전트는 워크스페이스 파일을 직접 찾아 읽지 않습니다. OpenClaw에서 매번 시스템 프롬프트에 붙여 넣으며,
    한도는 파일당 { $file_limit }자, 전체 { $total_limit }자입니다.
budget-background-standalone =
    에이전트는 워크스페이스 파일을 직접 찾아 읽지 않습니다. OpenClaw에서 매번 시스템 프롬프트에 붙여 넣으며,
    한도는 릴리스마다 다릅니다. 기준이 될 릴리스가 없어 여기서는 파일당 { $file_limit }자, 전체
    { $total_limit }자로 계산합니다.
budget-runtime-reads =
    이 에이전트의 런타임인 { $runtime }에서는 도구 정책의 제한이 없으면 AGENTS.md 파일을 { $bytes }바이트까지
    직접 읽습니다.

budget-no-files = 이번 실행에는 어떤 파일도 전달되지 않습니다.
budget-all-fits = 모두 한도 안에 들어갑니다. { $total }자 중 { $spent }자를 씁니다.
budget-within-limits = 한도를 넘는 파일은 없습니다. { $total }자 중 { $spent }자를 씁니다.
budget-other-losses = 다른 이유로 모델에 전달되지 않는 내용이 있습니다: { $losses }.
budget-skills-lost = 스킬 { $skills }개가 모델에 전달되지 않습니다.
budget-what-to-do = 할 일:
budget-skills-undescribed = 모델은 스킬 { $skills }개의 이름만 받고 설명은 받지 못합니다.
budget-see-check = 이유와 해결 방법은 `clawscope check{ $flags }` 명령으로 확인하세요.
budget-one-over =
    { $file } 파일은 한도를 넘으므로, 에이전트가 직접 열어 보지 않는 한 빠진 부분을 기억하지 못합니다.
budget-several-over =
    { $files } 파일은 한도를 넘으므로, 에이전트가 직접 열어 보지 않는 한 빠진 부분을 기억하지 못합니다.
budget-tokens =
    약 { $tokens }토큰({ $vocabulary } 기준 추정치)으로, 컨텍스트 창 { $window }토큰의
    { $percent }%입니다.

budget-limit-seen = 마지막 실제 턴에 들어간 { $chars }자(어느 줄이 빠졌는지는 추정)

budget-lines-and-size = { $lines }({ $chars }자)
