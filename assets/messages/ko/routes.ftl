### What a sub-agent gets, what else it can come to see or do, and how to close each route.

routes-barred =
    { $parent }의 메인 세션은 sessions_spawn 도구가 없어 서브 에이전트를 생성할 수 없습니다({ $rule }).
    생성한다면 { $given } 받습니다.
routes-plain-child = { $parent }의 서브 에이전트는
routes-child = { $parent }의 { $spawn } 서브 에이전트는
routes-gets = { $child } { $given } 받습니다.
routes-gets-as-agent = { $agent } 에이전트로 생성된 { $child } { $given } 받습니다.
routes-withheld = { $gets } { $files } 파일은 프롬프트에 없습니다.

routes-no-file = 파일 없이
routes-files = { $files },
routes-many-files = { $files },
routes-given = { $files } 스킬 { $skills }개, 도구 { $tools }개를

routes-more-tools = 도구 { $count }개({ $tools })
routes-files-and-tools = { $files }, { $more_tools }
routes-visible = visible: true로 생성되면 { $gains }도 받습니다.
routes-fork = context: "fork"로 생성되면 부모의 대화를 받습니다.
routes-all-chats = { $tools } 도구로 메인 채팅과 모든 에이전트의 다른 채팅을 읽을 수 있습니다.
routes-own-chats = { $tools } 도구로 메인 채팅과 같은 에이전트의 다른 채팅을 읽을 수 있습니다.
routes-opens = { $tools } 도구로 { $files } 파일을 직접 열 수 있습니다.
routes-gains-files = 그 에이전트의 파일을 받습니다
routes-gains-tools = { $gains }. { $tools } 도구도 쓸 수 있습니다
routes-gains-host = { $gains }. 샌드박스에서도 벗어납니다
routes-as-agents = { $agents } 에이전트로 생성되면 { $gains }.

routes-any-of-more = { $shown } 외 { $more }개
routes-any-of = { $rest }, { $last }

routes-permit-any = { $agent }: 모든 에이전트 생성 가능 ({ $source })
routes-permit = { $agent }: { $targets } 에이전트 생성 가능 ({ $source })

routes-writes = { $tools } 도구로 { $files } 파일을 고쳐 메인 세션의 다음 프롬프트를 바꿉니다.
routes-unknown-tools = 접근 범위를 알 수 없는 { $unknown }
routes-known-and-unknown-tools = { $known } 및 { routes-unknown-tools }

routes-group = { $agent }의 그룹 채팅은
routes-job = { $agent }의 cron 작업은
routes-runs-unasked = { $who } 묻지 않고 호스트에서 어떤 명령이든 실행할 수 있습니다.
routes-may-run-unasked = { $who } 묻지 않고 어떤 명령이든 실행할지도 모릅니다. 알 수 없는 이유는 `clawscope can date`에서 볼 수 있습니다.
routes-some-chats = { $tools } 도구로 자기 에이전트와 { $agents } 에이전트의 채팅을 읽을 수 있습니다.

routes-close-tools = 막으려면 모든 서브 에이전트에서 이 도구들을 빼세요.
routes-close-groups = 막으려면 모든 그룹에서 이 도구들을 빼세요.
routes-close-unlisted-groups =
    막으려면 채널 설정에 그룹을 하나씩 적고(적지 않은 그룹은 차단됩니다) 각 그룹의 tools.deny에 다음을 넣으세요:
    { $tools }. 그 목록의 키는 Discord에서는 `guilds`, Slack에서는 `channels`,
    Microsoft Teams에서는 `teams`, 그 밖에는 `groups`입니다.
routes-close-jobs = 막으려면 작업마다 `openclaw cron edit JOB --tools LIST` 명령을 실행하고 다음 중에서만 고르세요: { $tools }.
routes-close-spawning = 부모에게서 sessions_spawn 도구를 빼야만 막을 수 있고, 그러면 서브 에이전트를 전혀 만들 수 없습니다.
routes-close-chats =
    막으려면 각 세션이 자신과 자식만 보게 하세요. 그러면 다른 채팅에 메시지도 보낼 수 없고, 메인 세션만 같은 에이전트의
    나머지 채팅을 봅니다.
routes-close-agents = 막으려면 에이전트가 자기 자신으로만 생성하게 하세요.
routes-close-unknown = 런타임에 자체 도구가 있어 도구 정책으로는 막을 수 없습니다.
routes-close-disarms =
    이 경로를 막으면 { $agent } 에이전트의 한 채팅에 도구가 하나도 남지 않고, 허용 목록이 있으면 턴이 실패합니다. 비공개
    내용을 이 워크스페이스에 두지 않거나, 그 채팅에 별도의 에이전트를 두세요.
routes-costs-tools = { $change } 도구 { $tools }개를 잃습니다.
routes-costs-tools-and-skills = { $change } 도구 { $tools }개와 스킬 { $skills }개를 잃습니다.

routes-close-several = 위 { $ways }개 항목에 대해: { $closing }
routes-also-denies = { $priced } 목록에는 나중에 생길 수 있는 도구도 들어 있습니다.
