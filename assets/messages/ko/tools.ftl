### Whether a session is offered a tool, and what decided it.

tool-status-offered = 제공
tool-status-if-present = 미확정
tool-status-denied = 거부
tool-status-absent = 없음

tool-rule-permitted = 막는 정책 없음
tool-rule-permitted-for-owners = 막는 정책 없음, 소유자 전용
tool-rule-unpredictable = 허용됨. 맞는 자격 증명, 모델 또는 클라이언트가 있어야 생김
tool-rule-from-outside = 허용됨. 플러그인이나 MCP 서버가 시작되어 제공하면 생김
tool-rule-only-in = 알 수 없음: 실행해 보지 않은 릴리스. { $with }에는 있고 { $without }에는 없음
tool-rule-removed = { $layer }: { $removal }
tool-rule-inherited = 부모인 { $parent }에 없음: { $rule }

tool-layer-profile = 프로필
tool-layer-provider-profile = 제공자 프로필
tool-layer-global = 전역
tool-layer-provider = 제공자
tool-layer-agent = 에이전트
tool-layer-agent-provider = 에이전트의 제공자
tool-layer-group-chat = 그룹 채팅
tool-layer-sender = 발신자
tool-layer-sandbox = 샌드박스
tool-layer-subagent = 서브 에이전트
tool-layer-cron = 크론 작업
tool-layer-parent = 부모

tool-removal-denied-by-default = 기본적으로 거부 (tools.sandbox.tools)
tool-removal-not-allowed-by-default = 기본 허용 목록에 없음 (tools.sandbox.tools)
tool-removal-never-for-subagent = 서브 에이전트에는 주지 않음
tool-removal-never-for-cron = 크론 작업에는 주지 않음
tool-removal-not-allowed = { $list }에 없음
tool-removal-not-in-profile = `{ $profile }`에 없음 ({ $source })
tool-removal-empty-allowlist = 도구 검색이 켜져 있으면 빈 { $list } 목록은 아무것도 허용하지 않음
tool-removal-passed-on = { $parent }에서 생성할 때 제외됨
tool-removal-at-max-depth = 깊이 { $depth }에서는 더 생성할 수 없음
    (agents.defaults.subagents.maxSpawnDepth: { $most })

tool-absence-in-sandbox = 샌드박스에서는 만들어지지 않음
tool-absence-other-provider = OpenAI 모델에만 제공
tool-absence-switched-off = { $setting }에서 꺼짐
tool-absence-model-takes-none = 도구를 받지 않는 모델 ({ $setting })
tool-absence-not-in-session = { $session }에는 만들어지지 않음
tool-absence-read-only-workspace = 샌드박스의 워크스페이스가 읽기 전용 ({ $setting })
tool-absence-plugin-not-loaded = 그룹으로는 플러그인 도구가 로드되지 않음. { $list }에 도구나 플러그인의 이름이
    필요
tool-absence-model-not-listed = 모델이 { $list }에 없음

tool-layer-session = 이 세션의 자체 설정

tool-absence-runtime-has-its-own = { $runtime }에는 호스트에서 실행되는 자체 도구가 있습니다
