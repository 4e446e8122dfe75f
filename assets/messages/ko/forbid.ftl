### How a [[forbid]] rule is broken.

forbid-malformed = 규칙에는 file, tool, text 중 정확히 하나가 있어야 하고, 목록은 비어 있으면 안 됩니다.
forbid-unknown-agent = { $id } 에이전트가 없거나 불러올 수 없어 규칙을 검사할 수 없습니다.
forbid-unknown-file = 규칙에 적힌 { $file } 파일은 워크스페이스에서 읽을 수 있는 Markdown 파일이 아닙니다.
forbid-unknown-tool = 규칙에 적힌 { $tool } 도구는 없습니다.
forbid-not-all-read = 워크스페이스의 일부를 읽지 못해 규칙을 검사할 수 없습니다.
forbid-sent = { $who }에 전달됩니다: { $what }
forbid-reaches = { $who }에서 { $tools } 도구로 { $file } 파일에 접근할 수 있습니다.
forbid-reaches-by-cwd = 부모가 그 폴더(cwd)에서 시작하면 { $who }에서 { $tools } 도구로 { $file } 파일에 접근할 수 있습니다.
forbid-has = { $who }에 { $tool } 도구가 있습니다.
forbid-delegates = { $who }에서 sessions_send 도구로 { $to } 에이전트에게 { $tool } 사용을 맡길 수 있습니다.
forbid-text-nowhere = { $text } 문구가 이 워크스페이스의 어느 Markdown 파일에도 없어 이 규칙은 아무것도 지키지 않습니다. 다른 종류의 파일은 찾지 않습니다.
forbid-unread = clawscope가 { $keys } 설정을 해석하지 않아 규칙이 지켜지는지 확인할 수 없습니다.
finding-text-nowhere-advice = 철자를 확인하세요. 그 문구로 `clawscope explain{ $flags }` 명령을 실행하면 가장 가까운 줄이 나옵니다.
finding-setting-ignored = { $by } 설정이 우선하므로 { $key } 설정은 효과가 없습니다.
advice-setting-ignored = 필요한 내용을 우선하는 설정으로 옮기거나 이 설정을 빼세요.
finding-setting-unread-advice =
    해가 없는 설정이라면 { $settings } 파일의 [[allow]] 항목에 id = "setting-unread", path =
    "{ $key }" 값을 적어 허용하세요.
caveat-settings-unread = clawscope는 { $keys } 설정을 해석하지 않습니다. 이 설정은 { $bearing }.
bearing-tools = 세션이 실행하거나 열 수 있는 것을 바꿀 수 있습니다
bearing-chats = 메시지가 가는 곳과 그 턴이 받는 것을 바꿀 수 있습니다
bearing-other-turns = 음성 통화나 웹훅 같은 다른 종류의 턴을 시작합니다. 그 턴은 다른 파일과 도구를 받을 수 있습니다
remedy-group-own-session = 그룹마다 세션이 따로 생기도록 설정에서 session.groupScope 항목을 빼세요.
forbid-advice = 규칙을 바꾸거나 `clawscope audit{ $theirs } --session { $session }` 명령의 안내를 따르세요.
