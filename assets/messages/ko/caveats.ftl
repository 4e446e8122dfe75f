### What the files cannot tell.

caveat-release-unknown = 릴리스를 알 수 없습니다({ $evidence }). --release를 지정하세요.
caveat-unseen = 전부 확인할 수 없습니다: { $unseen }.
caveat-agent-unloaded = { $agent } 에이전트는 불러올 수 없어 제외했습니다. { $error }
caveat-fails-under = OpenClaw 릴리스를 알 수 없는데, 최신 릴리스에서는 통과하지 못합니다. --release
    { $release } 옵션으로 확인하거나, 쓰고 있는 릴리스를 지정하세요.
caveat-skills-probed-here = 프로그램이나 변수가 필요한 스킬은 이 셸의 PATH와 환경으로 확인했습니다.
    게이트웨이의 환경은 다를 수 있습니다.
caveat-outside-table = { $release } 릴리스는 릴리스 표에 없어 { $stand_in }의 규칙을 대신 적용합니다.
    `clawscope record --verify`로 확인할 수 있습니다.
caveat-skill-rules-borrowed = 스킬은 근사치입니다. 검증된 릴리스 중 가장 가까운 { $release }의 규칙을 따릅니다.
caveat-access-rules-borrowed = 도구, 실행 승인, 샌드박스는 근사치입니다. { $release } 릴리스는 실행해 보지
    않아, 실행해 본 가장 가까운 릴리스를 따릅니다.
caveat-no-config = 설정 파일이 없어 도구, 실행 승인, 샌드박스는 실제 값이 아닌 { $release }의 기본값입니다.
    --config를 지정하세요.
caveat-no-package = OpenClaw 패키지를 찾지 못해 기본 제공 스킬이 빠졌고, 카탈로그 크기는 최솟값입니다.
    --openclaw를 지정하세요.
caveat-other-bundled-skills = 기본 제공 스킬은 { $release } 릴리스가 아니라 설치된 { $installed }의 것입니다.
caveat-config-rewritten = 설정 파일에 { $problems }. 게이트웨이나 `openclaw doctor --fix`가 { $release }에 맞게
    고친 뒤의 프롬프트를 보여 줍니다.
caveat-config-unchecked = 설정 파일에 { $problems }. { $release }에서 거부될 수 있으니 `openclaw config
    validate`로 확인하세요.
caveat-variable-unset = { $setting }에 쓰인 변수가 여기에는 설정되어 있지 않습니다. 게이트웨이와 같게
    설정하세요.
caveat-mounted = { $on_gateway } 워크스페이스가 이 컴퓨터에 없어 { $here } 폴더를 대신 씁니다. `clawscope
    pin`으로 확정할 수 있습니다.
caveat-config-unused = 이 폴더 옆의 { $path } 파일은 쓰지 않았습니다. 이 에이전트의 것이라면 `--config
    { $path }` 옵션을 주세요.
caveat-launcher-not-followed = { $path }에서 패키지를 찾아갈 수 없어 설치된 릴리스를 알 수 없습니다.
    --openclaw나 --release를 지정하세요.
caveat-other-workspace = 이 릴리스는 실행해 보지 않았고, { $release }에서는 이 에이전트의 워크스페이스가
    { $workspace }입니다. 실제로 쓰는 폴더를 지정하세요.
caveat-plugins = 플러그인과 MCP 서버{ $ids }에서 파일로는 알 수 없는 도구, 스킬, 프롬프트 내용을 더할 수
    있습니다.
caveat-hooks = 사용자 정의 훅{ $ids }에서 어떤 부트스트랩 파일이든 바꿀 수 있습니다.
caveat-other-runtime = { $name }의 자체 프롬프트, 도구, 실행 승인은 표시하지도 판정하지도 않습니다.
caveat-runtime-unknown = { $id } 런타임을 알 수 없어 내장 런타임 기준으로 보여 줍니다. --runtime으로 바꿀 수
    있습니다.
caveat-runtime-plugin-missing = { $name } 플러그인을 찾지 못했습니다. 플러그인이 없으면 턴이 실행되지 않으니
    `openclaw plugins list`로 확인하세요.
caveat-runtime-not-run = { $runtime } 런타임은 { $release }의 { $session }에서 실행해 보지 않아, 다른 곳에서
    확인한 규칙을 대신 적용합니다.
caveat-runtime-unsure-same = 런타임이 확실하지 않습니다: { $evidence }. { $other }에서는 같은 파일이
    전달됩니다. --runtime을 지정하세요.
caveat-runtime-unsure = 런타임이 확실하지 않습니다: { $evidence }. { $other }에서는 결과가
    달라집니다({ $changes }). --runtime을 지정하세요.
caveat-runtime-change = { $file } { $change }
caveat-runtime-limit-moved = { $by } 때문에 { $runtime }에서 전달하는 { $file } 분량이 표시된 것과 다를 수
    있습니다.
caveat-runtime-endpoint = { $name }에 사용자 정의 엔드포인트가 설정되어 있습니다. 이때 일부 모델에는 SOUL.md,
    IDENTITY.md, USER.md와 스킬이 전달되지 않습니다.
caveat-spawn-not-allowed = 일어날 수 없는 경우입니다. { $parent } 에이전트는 { $child } 에이전트를 생성할 수
    없습니다({ $setting }).
caveat-no-such-spawn = 이 릴리스에는 { $spawn } 생성 방식이 없어 일반 서브 에이전트를 보여 줍니다.
caveat-fork-across-agents = 일어날 수 없는 경우입니다. fork는 항상 부모와 같은 에이전트로 실행됩니다.
caveat-recorded-tools-left-out = 기록된 턴은 소유자의 턴으로 취급되므로, 이 세션에는 없는 도구를 뺐습니다:
    { $tools }.
caveat-prompt-overridden = systemPromptOverride가 여기 표시된 프롬프트를 대체합니다.
caveat-will-seed = 다음 턴에 OpenClaw가 템플릿으로 { $names } 파일을 만듭니다. 그 내용은 표시하거나 세지 않았으며, 전체 한도의 일부를 차지합니다.
caveat-continuation-skip = 세션의 첫 턴 기준입니다. continuation-skip 때문에 이후 턴에는 파일이 전달되지 않을
    수 있습니다.
caveat-personal-user-file = 사용자 프로필에 속한 세션에는 users/<profile>/USER.md도 전달되지만, 여기에는
    표시하지 않습니다.
caveat-project-folder = 프로젝트 폴더(cwd)에서 실행하면 그 폴더의 AGENTS.md와 스킬도 전달되지만, 여기에는
    표시하지 않습니다.
caveat-unknown-time-zone = { $setting } 값이 알 수 없는 시간대여서 호스트의 시간대를 씁니다.
caveat-unusual-mode = 미리 보기일 뿐입니다. 실제 { $session }에는 { $mode } 모드가 쓰이지 않습니다.
caveat-unknown-host-time-zone = TZ 값이 알 수 없는 시간대여서 UTC로 표시합니다. agents.defaults.userTimezone을
    설정하세요.
caveat-wording-not-recorded = OpenClaw 자체의 섹션은 검색하지 않았습니다. `clawscope record`로 추가할 수
    있습니다.
caveat-search-stopped = { $most }건을 찾고 검색을 멈췄습니다. 문구를 더 길게 주세요.
caveat-workspace-too-large = 워크스페이스가 너무 커서, 전달되지 않는 마크다운 파일 일부는 검색하지 않았습니다.
caveat-no-light-context = 이 릴리스에서는 이 세션에 경량 컨텍스트를 쓸 수 없습니다.
caveat-recorded = OpenClaw의 문구는 { $at }의 기록본에서 가져왔습니다. { $left_out }
caveat-catalog-form-unseen = 기록본에 이 형태의 스킬 카탈로그가 없어, 그 위의 줄은 clawscope의 문구입니다. 다시
    기록하세요.
caveat-approvals-ignored = { $place } 내용이 버전 1의 JSON이 아니어서 이 릴리스는 승인 저장소가 비어 있다고
    봅니다. 적용하려면 고치세요.
caveat-programs-found-here = 프로그램은 이 셸의 PATH에서 찾았습니다. 게이트웨이의 PATH는 다를 수 있습니다.
caveat-not-in-revision = 과거와 비교하지 않고 디스크의 내용을 그대로 썼습니다: { $files }.
caveat-unversioned-file = { $path } ({ $cause })
caveat-session-unknown =
    상태 폴더에 { $key } 세션이 없어 종류는 키로 판단했고, 부모는 알 수 없습니다. 실제 세션은 `clawscope sessions{ $flags }` 명령으로 볼 수 있습니다.
caveat-session-is-new = 새 세션 기준입니다. /exec 재정의, 권한 상승, 상시 허가는 없다고 봅니다.
caveat-in-brackets = ({ $ids })

unversioned-ignored = git에서 무시됨
unversioned-submodule = 서브모듈
unversioned-filtered = git 필터나 LFS로 저장됨

runtime-change-whole = 모두 전달
runtime-change-cut = 잘림
runtime-change-not-sent = 미전달

caveat-memory-plugin =
    { $id } 메모리 플러그인 때문에 MEMORY.md와 USER.md가 프롬프트에서 빠질 수 있습니다. 에이전트에게 메시지를 보내면 그
    턴의 기록으로 알 수 있습니다.
