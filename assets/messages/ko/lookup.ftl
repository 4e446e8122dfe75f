### Whether a session gets a phrase, a tool or a skill.

lookup-who-main = 모델은
lookup-who-group = 그룹 채팅은
lookup-who-subagent = 서브 에이전트는
lookup-who-cron = cron 작업은
lookup-who-direct = 개인 채팅은

lookup-yes = 예, { $who } { $phrase } 문구를 봅니다.
lookup-no = 아니요, { $who } { $phrase } 문구를 보지 못합니다.
lookup-in-part = { $phrase } 문구가 잘리는 경계에 걸쳐 있어, { $who } 일부만 봅니다.
lookup-on-some-turns = { $who } { $phrase } 문구를 일부 턴에서만 봅니다.
lookup-in-some-places = { $phrase } 문구는 { $places }곳에 있고, { $who } 그중 { $seen }곳만 봅니다.
lookup-nowhere = 아니요, { $phrase } 문구는 어느 Markdown 파일이나 채팅에도 없습니다. 단어를 줄이거나 다르게 써 보세요.

lookup-place = { $place }, { $heading } 아래
lookup-place-seen = 보임
lookup-place-unseen = 안 보임
lookup-more-places = { $more }곳에 더 있으며, `clawscope audit{ $flags } --find` 명령으로 볼 수 있습니다.
lookup-why = 이유
lookup-why-middle = { $headline } OpenClaw는 너무 긴 파일의 가운데를 잘라 내는데, 이 글이 거기에 있습니다.
lookup-why-end = { $headline } 파일의 끝이 잘리는데, 이 글이 거기에 있습니다.
lookup-can-open = 찾아볼 생각을 한다면 도구로 파일을 열 수는 있습니다.
lookup-to-fix = 보이게 하려면
lookup-fix-move-to-agents = 그룹 채팅을 포함한 모든 세션이 봐도 되는 글이면 AGENTS.md에 넣으세요.
lookup-fix-move-to-memory = 매 턴 필요한 글이면 에이전트에게 { $file } 파일에 적어 달라고 하세요.
lookup-fix-move-back = `clawscope fit` 명령이 { $file } 파일에서 옮긴 내용입니다. 매 턴 필요하면 그 파일로 되돌리세요.
lookup-one-step = { $file } 파일에 해당하는 단계는 { $step }번입니다.
lookup-ask-other-agent = 다른 에이전트의 파일입니다. 그 에이전트에 대해 물으려면 --agent와 그 ID를 붙이세요.
lookup-fix-sandbox = 샌드박스에서도 쓰려면 tools.sandbox.tools.alsoAllow 목록에 "{ $name }" 항목을 넣고 deny 목록에서는 빼세요.

lookup-tool-yes = 예, { $who } { $name } 도구를 쓸 수 있습니다.
lookup-tool-maybe = { $who } { $name } 도구를 써도 되지만, 이 도구가 항상 있는 것은 아닙니다.
lookup-tool-no = 아니요, { $who } { $name } 도구를 쓸 수 없습니다.
lookup-skill-yes = 예, { $who } { $name } 스킬을 설명과 함께 전달받습니다.
lookup-skill-in-part = { $who } { $name } 스킬을 전달받지만, 설명을 다 받지는 못합니다.
lookup-skill-no = 아니요, { $who } { $name } 스킬을 전달받지 못합니다.
lookup-because = 이유: { $reason }.
lookup-others-lack = { $sessions }에는 주어지지 않습니다.
lookup-others-have = { $sessions }에는 주어집니다.
lookup-as-text = 이 단어를 파일에서 찾으려면 `clawscope audit{ $flags } --find { $name }` 명령을 실행하세요.

lookup-only-with-a-tool = 프롬프트에는 없지만, { $who } { $phrase } 문구가 든 파일을 열 수 있습니다.
lookup-keep-out =
    보이면 안 되는 글이라면 워크스페이스에서 빼세요. 접근을 막는 설정은 `clawscope audit{ $flags } --session { $session }` 명령으로 볼 수 있습니다.

lookup-nearest = 어느 파일에도 { $phrase } 문구가 그대로 적혀 있지는 않습니다. 다음은 가장 비슷한 줄일 뿐입니다:
lookup-nearest-and-chat = { $phrase } 문구는 대화에만 있고, 어느 파일에도 그대로 적혀 있지는 않습니다. 다음은 가장 비슷한 줄일 뿐입니다:
lookup-line-seen = { $who }: 이 줄을 봅니다
lookup-line-some-turns = { $who }: 일부 턴에서만 이 줄을 봅니다
lookup-line-in-part = { $who }: 이 줄의 일부만 봅니다
lookup-line-cut = { $who }: 이 줄은 잘려서 보지 못합니다
lookup-line-unseen = { $who }: 이 줄을 보지 못합니다
lookup-line-with-a-tool = { $who }: 이 줄을 받지 않지만 파일을 열 수 있습니다
lookup-to-fix-line = { $place } 줄이 보여야 한다면
lookup-fix-keep = `clawscope fit{ $flags } --keep { $place }` 명령을 실행하고 그 단계를 따르세요. --keep 없이는 바로 이 내용이 오래된 기록으로 보관됩니다.
lookup-overlooked =
    에이전트가 따르지 않았다면 모델이 놓쳤거나 당시에는 잘려 있었을 수 있습니다. `clawscope history{ $flags } --find` 명령에 몇 단어를 주면 확인할 수 있습니다.
lookup-other-words = { $file } 파일의 잘린 부분에 다른 말로 적혀 있을 수 있습니다.
