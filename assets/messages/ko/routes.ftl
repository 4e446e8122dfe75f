### What a sub-agent gets, what else it can come to see or do, and how to close each route.

routes-barred =
    { $parent }의 메인 세션은 sessions_spawn 도구가 없어 서브 에이전트를 생성할 수 없습니다({ $rule }).
    생성한다면 { $given } 받습니다.
routes-plain-child = { $parent }의 서브 에이전트는
routes-child = { $parent }의 { $spawn } 서브 에이전트는
routes-gets = { $child } { $given } 받습니다.
routes-gets-as-agent = { $agent } 에이전트로 생성된 { $child } { $given } 받습니다.
routes-withheld = { $gets } { $files } 파일은 프롬프트에 없습니다.
routes-outside-tools = MCP 서버와 플러그인의 { $tools } 도구도 있습니다.

routes-no-file = 파일 없이
routes-files = { $files },
routes-many-files = { $files },
routes-given = { $files } 스킬 { $skills }개, 도구 { $tools }개를

routes-more-tools = 도구 { $count }개({ $tools })
routes-visible = visible: true 옵션으로 생성되면 { $gains } 항목을 받습니다.
routes-fork = context: "fork" 옵션으로 생성되면 부모의 대화를 받습니다.
routes-all-chats = { $tools } 도구로 모든 에이전트의 채팅을 읽습니다.
routes-own-chats = { $tools } 도구로 자기 에이전트의 다른 채팅을 읽습니다.
routes-opens = { $tools } 도구로 { $files } 파일을 직접 열 수 있습니다.
routes-gains-files = 그 에이전트의 파일을 받습니다
routes-gains-tools = { $gains }. { $tools } 도구도 쓸 수 있습니다
routes-gains-host = { $gains }. 샌드박스에서도 벗어납니다
routes-as-agents = { $agents } 에이전트로 생성되면 { $gains }.

routes-any-of-more = { $shown } 외 { $more }개
routes-any-of = { $rest }, { $last }

routes-permit-any = { $agent }: 모든 에이전트 생성 가능 ({ $source })
routes-permit = { $agent }: { $targets } 에이전트 생성 가능 ({ $source })

routes-writes = { $tools } 도구로 프롬프트의 { $files } 파일을 고쳐 씁니다.
routes-unknown-tools = 접근 범위를 알 수 없는 { $unknown }

routes-group = { $agent }의 그룹 채팅은
routes-job = { $agent }의 cron 작업은
routes-main = { $agent }의 메인 세션은
routes-direct = { $agent }의 개인 채팅은
routes-gets-at-most = { $child } 많으면 { $given } 받고, 일부는 더 적게 받습니다.
routes-crosses = 다른 에이전트({ $agents })의 MEMORY.md 등 개인 파일을 엽니다.
routes-folders = 설정(extraPaths 또는 binds)이 열어 준 { $folders } 폴더를 읽습니다.
routes-crosses-by-cwd = 부모가 다른 에이전트의 폴더(cwd)에서 시작하면 그 에이전트의 개인 파일을 엽니다.
routes-delegates = sessions_send 도구로 { $agents } 에이전트에게 { $tools } 사용을 맡깁니다.
routes-keeps = 그 뒤에도 쓸 수 있는 도구: { $tools }.
routes-ends-spawning = 그 뒤에는 에이전트가 서브 에이전트를 만들 수 없습니다.
routes-main-loses = 에이전트의 메인 채팅은 { $tools } 도구를 잃습니다.
routes-stalls-jobs = { $jobs } 쪽 명령은 승인해 줄 사람이 없으므로, 먼저 `openclaw approvals allowlist add` 명령으로 허용 목록에 넣으세요.
routes-loses-skills = 스킬 { $skills }개를 잃습니다.
routes-also-sandboxed = 이 에이전트의 { $sessions }도 샌드박스에 들어가 도구로 워크스페이스에 접근할 수 없게 됩니다.
routes-left-open = 그대로 열려 있는 것: { $ways }.
routes-left-commands = 모든 명령 실행
routes-left-opens = { $files } 열기
routes-left-writes = 프롬프트 파일 고쳐 쓰기
routes-left-crosses = 다른 에이전트의 파일
routes-left-history = 다른 채팅
routes-left-agents = 다른 에이전트의 도구
routes-left-visible = 보이는 서브 에이전트의 다른 도구
routes-left-visible-files = 보이는 서브 에이전트가 받는 { $files }
routes-left-fork = 부모가 넘겨주는 내용
routes-spares-owner =
    샌드박스는 더 많이 막지만, OpenClaw가 소유자의 개인 채팅도 샌드박스에 넣어 워크스페이스에 저장할 수 없게 됩니다. 그런 일은
    워크스페이스가 따로 있는 에이전트에게 맡기세요.
measure-workspace-only = 이 에이전트의 모든 채팅에서 파일 도구를 워크스페이스 안으로 제한하세요.
measure-approvals = 이 에이전트의 모든 채팅과 작업에서 명령이 승인을 기다리게 하세요.
measure-spawn-only-as-itself = 에이전트가 자기 자신으로만 생성하게 하세요.
measure-sandbox = 자기 폴더가 있는 샌드박스를 주세요. Docker가 있어야 합니다.
measure-sandbox-tools = 샌드박스에서 이 도구만 허용하세요.
measure-subagent-tools = 서브 에이전트에게 이 도구만 허용하세요.
measure-chat-tools = 그 채팅에 이 도구만 허용하세요.
measure-job-tools = 각 작업에 이 도구만 허용하세요.
measure-agent-tools = 이 에이전트의 모든 채팅에서 이 도구만 허용하세요.
measure-see-only-own-chats = 각 세션이 자신과 자식만 보게 하세요. 다른 채팅으로 보낼 수도 없게 됩니다.
audit-the-fix = 바꿀 설정
audit-more-commands = 이런 명령 { $more }개가 더 있으며 --all 옵션으로 볼 수 있습니다.
audit-more-hint = --all 옵션은 모든 파일과 도구를, --find '단어' 옵션은 그 글을 볼 수 있는 세션을 보여 줍니다.
audit-why-in-last-turn = OpenClaw의 마지막 턴 보고에 들어 있습니다.
audit-why-not-in-last-turn = 설정은 허용하지만 OpenClaw의 마지막 턴 보고에는 없습니다. 플러그인, 보낸 사람 또는 턴을 시작한 방식 때문에 빠졌을 수 있습니다.
chats-job = { $name } 작업
chats-group = { $channel } 그룹 { $id }
chats-any-group = 그 밖의 { $channel } 그룹
chats-direct = { $channel } 개인 채팅 { $id }
chats-any-direct = 그 밖의 { $channel } 개인 채팅
chats-in-space = { $space } 소속
chats-topic = 토픽 { $topic }
chats-on-account = 계정 { $account }
chats-for-sender = 보낸 사람 { $sender }
chats-with-details = { $name }({ $details })
chats-about = 대상: { $chats }.
chats-made-up = 이 에이전트에는 { $session } 항목이 없어 가상의 것으로 대신합니다.
chats-depends = 모델이 { $name } 항목을 받는지는 채팅에 따라 다릅니다.
chats-answer-in = { $chats }: { $answer }
chats-sent-to = 받는 곳: { $chats }.
chats-not-sent-to = 받지 못하는 곳: { $chats }.
chats-rest-is-about = 아래 내용의 대상: { $chats }.
chats-anyone = 누구나
chats-paired = 페어링된 사람
chats-on = 켜짐
chats-off = 꺼짐
chats-who-speaks = 말할 수 있는 사람
chats-outer-folders = 워크스페이스 밖의 폴더
chats-no-folders = 없음
chats-column-about = { $session } 열의 대상: { $chats }.
chats-also-gets = { $chats } 쪽은 { $names } 항목도 받습니다.
chats-lacks = { $chats } 쪽에는 { $names } 항목이 없습니다.
chats-changed = { $label }: { $was } → { $is }
chats-prompt-changed = 이 채팅의 systemPrompt 값이 바뀝니다.
diff-chats-added = { $agent } 에이전트가 새로 맡는 채팅: { $chats }.
diff-owner-added = { $agent } 에이전트에 소유자 채팅이 생깁니다: { $chats }.
diff-chats-removed = { $agent } 에이전트가 더는 맡지 않는 채팅: { $chats }.
diff-changes-for = { $who }:
all-agents-in-main-chat = 소유자가 아닌 사람의 메시지가 소유자의 채팅으로 들어옵니다: { $chats }.
all-agents-scope-advice =
    소유자의 채팅에 들어온 사람은 그 대화를 함께 봅니다. 세션을 따로 주려면 session.dmScope 값을
    "per-channel-peer"로 하고 session.groupScope 설정은 빼세요. 개인 채팅은 그래도 MEMORY.md를
    받으므로 다른 사람은 다른 에이전트에 연결하세요.
forbid-who = { $agent } 에이전트의 { $session } 세션
forbid-who-in-chat = { $agent } 에이전트의 { $session } 세션({ $chat })
routes-runs-unasked = { $who } 묻지 않고 호스트에서 어떤 명령이든 실행할 수 있습니다.
routes-may-run-unasked = { $who } 묻지 않고 어떤 명령이든 실행할지도 모릅니다. 알 수 없는 이유는 `clawscope can{ $flags } date`에서 볼 수 있습니다.
routes-some-chats = { $tools } 도구로 자기 에이전트와 { $agents } 에이전트의 채팅을 읽을 수 있습니다.

routes-close-unknown = 에이전트를 쓸 만하게 두면서 이 경로를 막는 변경은 없습니다.

audit-guests-get-memory = MEMORY.md 파일이 사적인 내용이라면, 다른 사람은 워크스페이스가 따로 있는 에이전트에 연결하세요.
routes-unlisted = 다음 채팅은 자체 설정이 없거나 다른 에이전트의 채팅과 설정을 함께 쓰므로 도구 목록을 제안하지 않습니다: { $chats }.
