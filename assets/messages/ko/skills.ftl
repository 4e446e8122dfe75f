### How a skill is listed, and why not in full.

skill-state-full = 전체
skill-state-shortened = 축약
skill-state-name-only = 이름만
skill-state-dropped = 누락
skill-state-gated = 비활성
skill-state-shadowed = 대체됨
skill-state-invalid = 잘못됨

skill-cause-mode-none = none 모드에는 스킬이 없습니다
skill-cause-no-read-tool = 이 세션에는 read 도구가 없어 스킬도 전달되지 않습니다
skill-cause-names-only = minimal 모드에는 이름만 실립니다
skill-cause-shadowed = 이름이 같은 { $winner } 쪽이 우선합니다
skill-cause-not-sent-by = { $runtime }에는 스킬이 전달되지 않습니다
skill-cause-over-count = 스킬은 { $most }개까지만 실립니다(skills.limits.maxSkillsInPrompt)
skill-cause-over-budget = 카탈로그에 { $wanted }자가 필요한데 한도는 { $budget }입니다
skill-cause-small-window = 카탈로그는 모델의 컨텍스트 창 { $tokens }토큰 중 5분의 1까지만 쓸 수 있습니다

skill-gate-hidden-from-model = disable-model-invocation이 설정되어 있습니다
skill-gate-switched-off = { $setting }에서 꺼져 있습니다
skill-gate-not-in-list = { $setting }에 없습니다
skill-gate-other-systems = { $systems }에서만 동작합니다
skill-gate-program = 필요한 { $name } 프로그램이 PATH에 없습니다
skill-gate-any-program = { $names } 중 하나가 PATH에 있어야 합니다
skill-gate-variable = { $name } 변수가 필요합니다
skill-gate-setting = { $path } 설정이 필요합니다

skill-search-inner-root = 이 루트 안의 `skills` 폴더가 루트를 대신합니다
skill-search-root-is-skill = 루트 자체에 SKILL.md가 있습니다
skill-search-one-level = 이 릴리스는 폴더를 한 단계만 찾습니다
skill-search-depth = 이 릴리스가 찾는 범위보다 깊이 있습니다
skill-search-folders-per-root = 루트마다 폴더를 { $most }개까지만 엽니다(skills.limits.maxSkillsLoadedPerSource)
skill-search-folders-per-folder = 폴더마다 하위 폴더를 { $most }개까지만
    엽니다(skills.limits.maxCandidatesPerRoot)
skill-search-listings = 폴더 { $opened }개를 찾고 이 폴더 앞에서 멈춥니다(skills.limits.maxCandidatesPerRoot)
skill-search-skills-per-root = 루트마다 스킬을 { $most }개까지만
    로드합니다(skills.limits.maxSkillsLoadedPerSource)

skill-fault-misnamed = 파일 이름이 정확히 SKILL.md여야 합니다
skill-fault-folder-leaves-root = 폴더가 스킬 루트 밖을 가리키는 심볼릭 링크입니다
skill-fault-symlink-leaves-folder = 스킬 폴더 밖을 가리키는 심볼릭 링크입니다
skill-fault-byte-order-mark = 이 릴리스가 건너뛰지 못하는 BOM으로 시작합니다
skill-fault-utf16 = UTF-8이 아니라 UTF-16입니다
skill-fault-no-opening-fence = 첫 줄이 `---`가 아닙니다
skill-fault-unfenced = 프런트 매터가 `---` 두 줄로 둘러싸여 있지 않습니다
skill-fault-no-description = 프런트 매터에 `description`이 없습니다
skill-fault-yaml = 프런트 매터가 올바른 YAML이 아닙니다: { $fault }

skill-yaml-second-document = `...` 뒤에 내용이 더 있습니다
skill-yaml-not-a-map = `key: value` 줄의 목록이 아닙니다
skill-yaml-ends-early = 도중에 끝납니다
skill-yaml-too-large = 중첩이 너무 깊거나 별칭이 너무 크게 펼쳐집니다
skill-yaml-unindented = 값이 들여쓰기 없이 이어집니다
skill-yaml-duplicate-key = 같은 키가 두 번 나옵니다

skill-cause-job-has-own-tools = 자체 toolsAllow 목록이 있는 작업에는 스킬이 전달되지 않습니다
