### Advice that depends on the cause of a finding.

remedy-make-room-first = { $file } 파일도 한도를 넘었으니 먼저 `clawscope fit{ $flags }` 명령으로 여유를 만드세요.
remedy-mind-merge = OpenClaw의 doctor는 실행될 때마다 TOOLS.md를 AGENTS.md에 합치므로 다음 단계대로 실행하세요. { $advice }
remedy-mind-total = 전체 한도에 { $left }자만 남았습니다. 이 파일이 그보다 길면 다른 내용이 밀려나니 먼저 bootstrapTotalMaxChars 값을 올리세요.
remedy-move-to-memory = 내용을 이름이 대문자인 MEMORY.md에 옮기세요.
remedy-move-to-one-of = 내용을 { $names } 중 하나로 옮기세요.
remedy-make-regular = 그 자리에 링크가 아닌 일반 파일(사본)을 두세요.
remedy-shrink = 이렇게 큰 파일은 전혀 읽히지 않으니 대부분을 memory/ 아래의 파일로 옮기세요.
remedy-other-runtime = 중요한 내용을 그 런타임이 직접 읽는 곳에 두거나, 다른 런타임을 쓰세요.
remedy-remove-other = 둘을 합치고 { $file } 파일을 지우세요.
remedy-make-readable = 게이트웨이 사용자가 읽을 수 있게 하세요.
remedy-restore =
    OpenClaw가 더는 보증하지 않는 파일이므로 먼저 내용을 읽어 보고, 워크스페이스 밖에 사본을 두세요.
    에이전트에게 파일을 한 번 고친 다음 apply_patch 도구로 지우게 하세요. 그 뒤 사본을 제자리에 놓으세요.
remedy-dropped =
    외부 변경({ outside-edit-causes } 등) 뒤에 에이전트가 고쳤을 때, 서브 에이전트가 고치거나 소유자가 아닌 사람의
    요청으로 고쳤을 때, 같은 턴에서 웹이나 MCP 도구를 쓴 뒤에 고쳤을 때 이렇게 됩니다. 그 수정을 되돌려도 소용없습니다.
    { remedy-restore }


remedy-group-drop-extra = { $setting }에서 빼거나, 그룹 채팅에 별도의 에이전트를 두세요.
remedy-group-upgrade =
    그룹 채팅에 별도의 에이전트와 워크스페이스를 두거나 업그레이드하세요. { $release }에서는 그룹 채팅에
    전달하지 않습니다.
remedy-group-own-agent = 그룹 채팅에 별도의 에이전트와 워크스페이스를 두세요.

remedy-rename = 이름을 바꾸세요: { $name }.
remedy-move-to-workspace = { $workspace } 폴더로 옮기세요.
remedy-move-down =
    { $workspace } 폴더로 옮기거나, 에이전트의 `workspace`를 이 파일이 있는 폴더로 지정하세요. 예전 사본이라면
    지우세요.
remedy-own-folder = 별도의 폴더에 넣고 이름을 { $names } 중 하나로 바꾸세요.
remedy-copy-in = 워크스페이스 안으로 복사하세요.

remedy-config-use-list = 에이전트를 agents.list로 적으세요.
remedy-config-keep-one = 하나만 남기세요.
remedy-config-leave-default = `default: true`를 에이전트 하나에만 남기세요. { remedy-default-takes-workspace }
remedy-config-put-default = 에이전트 하나에 `default: true`를 넣으세요. { remedy-default-takes-workspace }
remedy-default-takes-workspace =
    기본 워크스페이스에 파일이 있는 에이전트(보통 `main`)를 고르세요. 기본 에이전트는 자기 `workspace`가 없으면 그 폴더를
    메모리와 함께 받습니다.
remedy-config-agent-id = 영문 소문자, 숫자, _, -만 쓰세요.
remedy-config-later-key = { $release }에서 생긴 키입니다. 지우거나 업그레이드하세요.
remedy-config-misspelt-key = 혹시 `{ $name }`인가요?
remedy-config-unknown-key = 지우세요.
remedy-config-retired-key = { $doctor } 명령을 실행하세요.
remedy-config-values = 쓸 수 있는 값: { $values }.
remedy-config-or = { $rest }, { $last }

remedy-skills-over-budget = 쓰지 않는 스킬을 끄거나 skills.limits.maxSkillsPromptChars를 높이세요.
remedy-skills-small-window = 쓰지 않는 스킬을 끄거나 가장 긴 설명을 줄이세요.
remedy-skills-too-deep = 각 스킬의 폴더를 스킬 루트 바로 아래로 옮기세요.
remedy-skills-too-many = 쓰지 않는 스킬을 지우거나 그 한도를 높이세요.

remedy-skill-misnamed = 이름을 SKILL.md로 바꾸세요.
remedy-skill-folder-leaves-root = 폴더를 안으로 복사하거나, 실제 위치를 skills.load.extraDirs에 적으세요.
remedy-skill-link = 링크 대신 파일의 사본을 두세요.
remedy-skill-dangling-symlink = 링크가 가리키던 파일을 복구해 그 자리에 사본으로 두세요.
remedy-skill-too-large = 세부 내용을 스킬 폴더의 다른 파일로 옮기세요.
remedy-skill-unread = 게이트웨이 사용자가 읽을 수 있는 일반 파일로 만드세요.
remedy-skill-encoding = BOM 없는 UTF-8로 저장하세요.
remedy-skill-unfenced = 파일 첫머리에 `---`, `name`, `description`, `---`를 한 줄씩 적으세요.
remedy-skill-yaml = 프런트 매터의 그 줄을 고치세요. 콜론이 든 값은 따옴표로 감싸야 합니다.
remedy-skill-no-description = 언제 쓰는 스킬인지 프런트 매터의 `description`에 적으세요.
