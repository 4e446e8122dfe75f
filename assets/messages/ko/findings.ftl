### What is said of each finding: the short sentence that opens it (-gist), its message, and its advice.

finding-cut-gist = { $file } 파일에서 { $lines }줄이 누락됩니다. 한도를 { $excess }자 넘었습니다: { $limit }.
finding-cut-bytes-gist = { $file } 파일에서 { $lines }줄이 누락됩니다. 한도를 { $excess }바이트 넘었습니다: { $limit }.
finding-starved-gist = { $file } 파일은 들어갈 자리가 없어 전부 누락됩니다.
finding-near-limit = { $file } 파일은 { $limit }까지 { $room }자 남았습니다.
finding-size-advice = `clawscope fit{ $flags }` 명령을 참고하세요.

finding-total-near = 파일들이 전체 한도 { $total } 중 { $spent }자를 써서 { $left }자 남았습니다.
    .gist = 전체 한도가 { $left }자 남았습니다.
finding-total-near-advice =
    순서가 마지막인 { $last } 파일이 가장 먼저 잘립니다. 가장 큰 파일은 { $largest }({ $chars }자)입니다.

finding-not-loaded = { $outcome }
    .gist = { $file } 파일이 모델에 전달되지 않습니다.
finding-misplaced = { $file } 파일은 모델에 전달되지 않습니다: { $cause }.
    .gist = { $file } 파일이 모델에 전달되지 않습니다.

finding-memory-drops-gist = 에이전트가 다음에 고치면 { $file } 파일 전체가 빠집니다.
outside-edit-causes = 편집기, OpenClaw의 웹 편집기, git, 셸 명령, OpenClaw의 야간 메모리 작업
finding-memory-drops =
    에이전트가 마지막으로 쓴 뒤에 { $file } 파일이 다른 방법({ outside-edit-causes } 등)으로 바뀌었습니다.
    에이전트가 다음에 이 파일을 고치면 OpenClaw가 더는 신뢰하지 않아 파일 전체가 계속 빠집니다.
    .gist = { finding-memory-drops-gist }
finding-memory-is-out =
    에이전트가 마지막으로 쓴 뒤에 { $file } 파일이 다른 방법으로 바뀌었습니다. 이 릴리스에서는 이미
    프롬프트에서 빠져 있습니다. 에이전트가 다음에 이 파일을 고치면 OpenClaw가 더는 신뢰하지 않아 파일 전체가
    계속 빠집니다.
    .gist = { finding-memory-drops-gist }
advice-memory-will-drop =
    직접 바꾼 것이고 그대로 되돌릴 수 있다면, 되돌린 뒤 에이전트에게 고쳐 달라고 하세요. 저널에 이전 내용이 있으면 `clawscope
    restore{ $flags }` 명령이 되돌립니다. 그렇지 않다면: { remedy-restore }
finding-will-drop-in-chat =
    에이전트와의 개인 채팅에서 /clawscope keep 명령을 보내면 변경이 신뢰받는 파일의 일부가 되고, /clawscope
    restore 명령을 보내면 되돌립니다.
finding-dropped-in-chat = 에이전트와의 개인 채팅에서 /clawscope restore 명령을 보내세요. 저널에 신뢰받는 내용이 없다면: { remedy-restore }

finding-no-files = 이 폴더에는 부트스트랩 파일이 없어 검사할 것이 없습니다.
finding-no-files-below-advice = 혹시 그 안의 `{ $folder }` 폴더인가요?
finding-no-files-advice = 에이전트의 워크스페이스 폴더를 지정하거나, 여기에 AGENTS.md 파일을 만드세요.

finding-input-unread = 전부 확인할 수 없습니다: { $input }.
finding-input-uncommitted-advice = 파일을 커밋하거나, --at 없이 지금의 파일을 검사하세요.
finding-input-unread-advice =
    게이트웨이와 같은 사용자로 clawscope를 실행하세요. 그래도 안 되면 `openclaw doctor`를 확인하세요.

finding-approvals-ignored =
    승인 저장소가 버전 1의 JSON이 아니어서 이 릴리스는 비어 있다고 봅니다. 그 안의 규칙은 하나도 적용되지
    않습니다.
    .gist = 승인 저장소가 무시됩니다.
advice-approvals-ignored = 파일을 고치세요. 주석, 끝의 쉼표, BOM은 쓸 수 없습니다.

finding-exec-blocked = 에이전트가 실행하는 모든 명령이 실패합니다: { $rule }.
    .gist = 에이전트가 명령을 실행할 수 없습니다.
finding-exec-no-sandbox-advice = 샌드박스를 켜거나 그 설정을 지우세요.
finding-exec-blocked-advice = 게이트웨이에서 { $doctor } 명령을 실행하세요.

finding-workspace-absent = { $agent } 에이전트는 워크스페이스가 없어 검사하지 않았습니다.
finding-workspace-absent-advice = 폴더를 만들거나, 설정에서 에이전트의 `workspace`를 고치세요.
finding-agent-unloaded = { $agent } 에이전트는 불러올 수 없어 검사하지 않았습니다. { $error }
finding-agent-unloaded-advice = 원인을 고친 뒤 `clawscope check --all-agents` 명령을 다시 실행하세요.

finding-extra-unmatched = `{ $pattern }`에 맞는 파일이 없어 프롬프트에 아무것도 더해지지 않습니다.
advice-extra-matches-nothing = 고치거나 지우세요. 경로는 워크스페이스 기준이며 대소문자를 구분합니다.

finding-stale-copy =
    샌드박스에 있는 { $file } 사본이 워크스페이스의 파일과 다릅니다. 파일을 고쳐도 { $sessions }에는 반영되지
    않습니다.
    .gist = 샌드박스에 { $file }의 오래된 사본이 있습니다.
advice-stale-copy = 이 사본을 지우면 다음 턴에 OpenClaw가 새로 만듭니다.

finding-misread =
    { $file } 파일은 UTF-8로 저장되지 않았습니다. OpenClaw는 UTF-8로 읽으므로 모델에는 깨진 글자로 전달됩니다.
    .gist = { $file } 파일이 UTF-8이 아닙니다.
advice-misread = UTF-8로 저장하세요.

finding-filtered =
    프로젝트 필터가 { $file }의 { $lines } 부분을 삭제합니다. 그 항목에는 프로젝트 태그가 붙어 있는데, 현재
    프로젝트는 { $project }입니다.
    .gist = { $file }에서 다른 프로젝트의 항목이 빠집니다.
finding-filtered-no-project =
    프로젝트 필터가 { $file }의 { $lines } 부분을 삭제합니다. 그 항목에는 프로젝트 태그가 붙어 있는데, git
    저장소 밖에서는 현재 프로젝트가 없습니다.
    .gist = { $file }에서 다른 프로젝트의 항목이 빠집니다.
advice-entries-filtered = 항상 기억해야 하는 항목에서는 `<!-- project: … -->` 주석을 지우세요.

finding-secret-in-file =
    { $file }에 { $kind }처럼 보이는 값이 있습니다. { $sessions } 세션이 매 턴 모델 제공자에게 보냅니다.
    .gist = { $file }에 { $kind }처럼 보이는 값이 있습니다.
finding-secret-in-cut =
    { $file }에 { $kind }처럼 보이는 값이 있습니다. 지금은 그 부분이 잘려 어느 세션에도 전달되지 않지만,
    파일을 고치면 다시 들어갈 수 있습니다.
    .gist = { $file }에 { $kind }처럼 보이는 값이 있습니다.
finding-secret-in-skill =
    { $skill } 스킬의 설명에 { $kind }처럼 보이는 값이 있습니다. 스킬 목록을 받는 모든 세션에 전달됩니다.
    .gist = { $skill } 스킬에 { $kind }처럼 보이는 값이 있습니다.
finding-secret-on-occasion = { $origin }에 { $kind }처럼 보이는 값이 있습니다. { $occasion } 전달됩니다.
    .gist = { $kind }처럼 보입니다.
finding-secret-advice = 환경 변수나 자격 증명 저장소로 옮기고, 키를 교체하세요.

finding-promotion-stops =
    OpenClaw가 더는 MEMORY.md에 메모를 승격하지 않습니다. 파일을 { $limit }자 안으로 유지하는데, 그중
    { $chars }자는 스스로 지울 수 없는 내용입니다.
    .gist = MEMORY.md에 메모를 승격할 여유가 없습니다.
advice-promotion-stops =
    일일 메모는 메모리 검색으로 찾을 수 있으므로 잃는 것은 없습니다. 이 때문에 파일을 줄이지는 마세요. 줄이면 OpenClaw의 야간
    작업이 다시 내용을 추가합니다. { promotion-risk }
promotion-risk = 에이전트가 쓴 파일이라면 그 추가는 외부 수정으로 간주되어, 에이전트가 다음에 고칠 때 파일 전체가 프롬프트에서 빠집니다.

finding-session-stale =
    이 릴리스에서는 세션이 첫 턴의 파일과 스킬을 계속 씁니다. { $sessions }의 마지막 턴에는 예전 { $held }
    내용이 들어갔습니다.
    .gist = { $first_held }의 수정 사항은 /new 이후에 반영됩니다.
advice-session-stale = 그 세션에 /new를 보내거나 업그레이드하세요. 각 세션이 가진 내용은 `clawscope sessions{ $flags }` 명령으로 볼 수 있습니다.

finding-window-refused =
    모델의 컨텍스트 창은 { $window }토큰인데({ $source }), { $release } 릴리스는 { $least }토큰 미만을
    거부하므로 턴이 실행되지 않습니다.
    .gist = { $release } 릴리스는 이 모델의 컨텍스트 창을 거부합니다.
advice-window-refused = 모델이 더 받을 수 있다면 값을 높이고, 아니면 다른 모델을 쓰세요.

finding-window-overflows =
    프롬프트와 도구 스키마가 약 { $tokens }토큰으로, 모델의 컨텍스트 창 { $window }토큰({ $source })의
    { $percent }%입니다.
    .gist = 프롬프트와 도구만으로 컨텍스트 창이 넘칩니다.
advice-window-overflows = 더 큰 컨텍스트 창을 쓰거나, `clawscope cost{ $flags }`에서 줄일 부분을 찾아보세요.

finding-pin-against-package = { $settings }에 고정된 릴리스는 { $pinned }인데, 설치된 패키지는 { $found }입니다.
finding-pin-against-config =
    { $settings }에 고정된 릴리스는 { $pinned }인데, 설정 파일을 마지막으로 쓴 릴리스는 { $found }입니다.
finding-pin-against-limit =
    { $settings }에 고정된 { $kind } 값은 { $pinned }자인데, OpenClaw가 쓰는 값은 { $real }입니다.
finding-pin-advice =
    게이트웨이에서 `clawscope pin`을 실행해 그 출력을 쓰거나, { $settings }에서 그 줄을 지우세요.

finding-config-invalid =
    설정 파일에 { $problem }. { $release } 릴리스가 이를 거부하므로 고치기 전에는 턴이 실행되지 않습니다.
    .gist = { $release } 릴리스는 이 설정을 거부합니다.

finding-upgrade = { $file } 파일은 { $release }에서는 모두 전달되지만, { $upgrade }
    .gist = { $next }에서는 { $file }의 내용이 누락됩니다.
finding-upgrade-advice = 업그레이드 전에 `clawscope diff{ $flags } --against-release { $next }` 결과를 확인하세요.
finding-release-unknown =
    OpenClaw 릴리스를 알 수 없습니다. { $file } 파일은 여기서는 모두 전달되지만, { $upgrade }
    .gist = { $next }에서는 { $file }의 내용이 누락됩니다.
finding-release-unknown-advice =
    릴리스를 고정하세요. 게이트웨이에서 `clawscope pin`을 실행하거나, { $settings }에 `release =
    "{ $next }"`(또는 "standalone") 줄을 넣으면 됩니다.
finding-upgrade-cuts = { $release }에서는 { $limit }자에서 잘립니다. { $loss }
finding-upgrade-starves = { $release }에서는 전체 한도 { $total }자가 먼저 바닥나 빠집니다.
finding-upgrade-skips = { $release }에서는 건너뜁니다: { $cause }.

finding-skill-invalid = { $skill } 스킬은 모델에 전달되지 않습니다: { $fault }.
    .gist = { $skill } 스킬이 로드되지 않습니다.

finding-skills-dropped = 스킬 { $count }개가 모델에 전달되지 않습니다({ $names }): { $cause }.
    .gist = 스킬 { $count }개가 모델에 전달되지 않습니다.

finding-skills-shortened = 스킬 { $count }개({ $names })의 설명이 모델에 온전히 전달되지 않습니다: { $cause }.
    .gist = 카탈로그에서 스킬 { $count }개의 설명이 줄어듭니다.

finding-skills-unusable =
    { $session }에서는 스킬 { $count }개({ $names })의 파일을 열 수 없습니다: { $obstacle }.
    .gist = 스킬 { $count }개의 파일을 열 수 없습니다.
finding-no-read-tool = read 도구가 없습니다({ $rule })
finding-no-read-tool-advice = 세션에 `read`를 허용하거나, 필요한 내용을 AGENTS.md로 옮기세요.
finding-outside-sandbox = 목록의 경로가 샌드박스 밖에 있습니다
finding-outside-sandbox-advice = 스킬을 워크스페이스에 두고 workspaceAccess를 rw로 설정하거나, 업그레이드하세요.

finding-memory-in-group =
    { $file } 파일이 { $channels } 그룹 채팅의 프롬프트에 들어가므로 누구든 그 내용을 물을 수 있습니다.
    .gist = { $file } 파일이 그룹 채팅에 전달됩니다.

finding-no-tools = { $sessions }에는 모든 목록을 통과하는 도구가 없습니다. 이때 허용 목록이 있으면({ $allowlist }) OpenClaw는 모델을 부르기 전에 턴을 실패시킵니다.
    .gist = { $sessions }에 남은 도구가 없어 모든 턴이 실패합니다.
finding-only-unsure-tools =
    { $sessions }에 남은 도구는 모두 제공자, 플러그인 또는 채널이 있어야 합니다. 허용 목록이
    있으므로({ $allowlist }) 그중 아무것도 설정되어 있지 않으면 모든 턴이 실패합니다.
finding-no-tools-advice =
    프로필과 다른 모든 목록도 허용하는 도구를 허용하거나, 이 도구들이 든 프로필을 고르세요. 도구마다 무엇 때문에 빠지는지는 `clawscope audit{ $flags } --all --session
    { $session }`에 나옵니다.

finding-allowlist-ignored = { $key }에 내장 도구가 하나도 없어, 이 릴리스는 목록을 버리고 모든 도구를 켜 둡니다.
    .gist = { $key } 설정이 무시됩니다.
advice-allowlist-ignored = 내장 도구를 하나 이상 정확한 이름으로 적거나, 거부 목록을 쓰세요.

finding-unknown-tool = { $list }의 `{ $name }`에 맞는 도구가 없습니다.
finding-misspelt-tool-advice =
    혹시 `{ $name }`인가요? 플러그인이 제공하는 도구라면 { $settings }에서 이 진단을 허용하세요.
finding-unknown-tool-advice =
    도구 목록은 `clawscope audit{ $flags }` 명령으로 볼 수 있습니다. 플러그인이 제공하는 도구라면 { $settings }에서 이 진단을 허용하세요.

finding-withheld-named =
    AGENTS.md에 { $name } 파일을 읽으라는 지시가 있습니다. 서브 에이전트는 지시만 받고 파일은 받지 못하며,
    read 도구로 직접 열 수 있습니다.
    .gist = 서브 에이전트는 { $name } 파일의 이름만 듣고 내용은 받지 못합니다.
finding-withheld-named-no-tool =
    AGENTS.md에 { $name } 파일을 읽으라는 지시가 있습니다. 서브 에이전트는 지시만 받고 파일은 받지 못하며,
    파일을 열 read 도구도 없습니다.
    .gist = 서브 에이전트는 { $name } 파일의 이름만 듣고 내용은 받지 못합니다.
advice-withheld-file-named =
    메인 세션에만 해당한다고 적거나, 서브 에이전트에 필요한 내용을 AGENTS.md에 옮기세요.

finding-server-hidden = 샌드박스의 도구 정책이 MCP 서버 { $name }의 모든 도구를 숨깁니다.
advice-server-hidden =
    샌드박스에서 MCP 서버를 허용하려면 tools.sandbox.tools.alsoAllow 목록에 "bundle-mcp" 항목을 추가하세요. 그 도구는 샌드박스
    밖에서 실행됩니다.
advice-forbidden = 규칙을 바로잡거나, 규칙을 확인할 수 없게 하는 원인을 고치세요.

finding-hidden-by-sandbox = 설정은 { $tools } 도구를 허용하지만, 샌드박스의 자체 도구 정책은 허용하지 않습니다.
advice-hidden-by-sandbox =
    샌드박스 세션에도 필요하면 tools.sandbox.tools.alsoAllow 목록에 추가하세요. 이 도구들은 샌드박스 밖에서 동작합니다.
finding-no-owner = 소유자가 지정되지 않아, 채팅 앱에서 온 메시지에는 소유자 전용 도구가 주어지지 않습니다: { $tools }.
advice-no-owner = commands.ownerAllowFrom 목록에 본인을 적으세요. 예: "telegram:123456789".
