### 저널: 누가 파일을 바꿨는지, 턴이 무엇을 받았는지, 줄 되살리기.

journal-lost = 사라짐
journal-by-unknown = 저널이 시작되기 전
journal-by-outside = 외부에서
journal-by-agent = { $session } 세션의 { $tool } 도구로
journal-when = { $time }, { $by }
journal-moment = { $time } 변경({ $by })
journal-start = 저널이 시작된 { $time }
journal-latest = 변경과 턴, 최근 순
journal-pick-one = 항목에서 Enter: 그때의 프롬프트
journal-earlier = 이전 변경과 턴 { $earlier }개
journal-at-hint = 그때의 프롬프트를 보려면 명령에 --at 옵션과 시각을 붙이세요. 한 채팅의 턴은 --session-key 옵션으로 고릅니다.
journal-entry = { $name }: { $words }
journal-first-seen = 처음 보관됨, { $is }자
journal-deleted = { $by } 삭제됨
journal-changed = { $was } → { $is }, +{ $gained } −{ $lost }줄, { $by }
journal-turns = 같은 턴 { $turns }번
journal-after-files = 바뀐 파일: { $files }
journal-after-frame = 도구 또는 OpenClaw 문구가 바뀜
journal-taken-out = 아니요, { $phrase } 문구는 이제 이 워크스페이스의 어느 파일에도 없습니다. { $file } 파일에서 빠졌습니다({ $when }).
journal-was-in = 아니요, { $phrase } 문구는 이제 이 워크스페이스의 어느 파일에도 없습니다. { $time } 시점에는 { $file } 파일에 있었습니다.
journal-to-get-back = 저널에는 남아 있습니다. 되살아날 줄을 보려면:
journal-place = 저널에 있는 { $file } 사본
journal-forgot-all = 저널을 삭제했습니다. clawscope.toml 파일에 journal_days = 0 설정이 없으면 플러그인이나 인스펙터가 새로 시작합니다.
journal-nothing-to-forget = 이 워크스페이스에는 저널이 없습니다.
journal-forgot-lines = 저널에서 그 문구가 든 { $lines }줄을 지웠습니다.
journal-still-in = { $file } 파일에 아직 있어 다음 버전에 다시 보관됩니다. 그 파일에서 지운 뒤 다시 실행하세요.
journal-error-absent =
    이 워크스페이스에는 저널이 없습니다. clawscope.toml 파일에 journal_days = 0 설정이 없으면 OpenClaw
    플러그인과 열려 있는 인스펙터가 저널을 씁니다. git 저장소에서는 --at 옵션에 리비전도 쓸 수 있습니다.
journal-error-too-early = 저널은 { $start } 시점부터만 있습니다.
journal-error-no-turn = 저널에 그 시각 이전의 { $session } 턴이 없습니다. `clawscope history{ $flags }` 명령이 최근 턴을 보여 줍니다.
journal-error-unusable =
    { $path } 저널을 쓸 수 없습니다: { $cause }. 손상되었다면 `clawscope history{ $flags } --forget` 명령으로 지우고 새로 시작할 수 있습니다.
journal-error-busy = 다른 프로그램이 { $path } 저널을 잠가서 쓰지 않았습니다.
journal-error-newer = 더 새로운 clawscope가 { $path } 저널을 썼습니다. 쓰려면 업그레이드하세요.
journal-error-lacks-trusted = OpenClaw가 마지막으로 신뢰한 { $file } 내용이 저널에 없어 되돌릴 수 없습니다.
caveat-rebuilt = 이 프롬프트는 그때의 파일과 지금의 설정 및 스킬로 다시 만든 것입니다.
finding-text-vanished = { $file } 파일에서 { $lines }줄이 사라져 이제 어느 파일에도 없습니다({ $time }, { $by }).
finding-vanished-unseen = 그중 { $lines }줄은 잘려 있어 에이전트가 볼 수 없었습니다.
finding-vanished-advice =
    `clawscope restore{ $flags }` 명령이 그 줄을 보여 주고 되살릴 수 있습니다. 일부러 지웠다면
    { $settings } 파일에서 text-vanished 항목을 허용하세요.
restore-nothing = 프롬프트 파일에서 크게 사라진 부분이 없습니다. 몇 줄이라도 되살리려면 그 줄이 있던 시각을 --at 옵션으로 주세요. 변경 내역은 `clawscope history{ $flags }` 명령으로 볼 수 있습니다.
restore-vanished = { $file } 파일에 있던 { $lines }줄이 없습니다.
restore-changed-by-hand = { $file } 파일이 에이전트의 편집 도구가 아닌 것으로 바뀌어, 에이전트가 다음에 고치면 OpenClaw가 이 파일을 뺍니다.
restore-dropped = OpenClaw가 변경을 신뢰하지 않아 { $file } 파일을 프롬프트에서 뺐습니다.
restore-cause = 그 변경: { $when }.
restore-puts-back = 다음 줄이 원래 제목 아래로 돌아가고, 그 뒤에 쓴 내용은 모두 남습니다.
restore-to-trusted = OpenClaw가 마지막으로 신뢰한 내용으로 돌아갑니다.
restore-sets-aside = OpenClaw가 마지막으로 신뢰한 내용으로 돌아가고, 그 뒤의 { $lines }줄은 읽어 볼 수 있게 { $aside } 파일에 따로 둡니다.
restore-more-lines = { $lines }줄은 더 보여 주지 않았습니다.
restore-to-apply = 아무것도 바꾸지 않았습니다. 실행하려면:
restore-to-undo = 되돌리려면:
restore-done = { $file } 파일을 되살렸습니다.
restore-done-aside = { $file } 파일이 신뢰받는 내용으로 돌아갔고, 그 뒤의 줄은 { $other } 파일에 있습니다.
restore-in-chat = { $file } 파일은 에이전트만 바꿀 수 있습니다. 에이전트와의 개인 채팅에서 /clawscope restore 명령을 보내면 플러그인이 정확한 내용을 넣습니다.
restore-send-request =
    그 줄은 이제 { $other } 파일에 있습니다. 에이전트가 아닌 것이 { $file } 파일을 바꾸면 OpenClaw가 신뢰하지
    않으므로, 소유자 채팅에서 에이전트에게 다음을 보내세요:
restore-request-put-back =
    { $other } 파일과 { $file } 파일 전체를 읽으세요. edit 도구로 앞 파일의 모든 줄을 그대로, 같은 제목 아래에,
    뒤 파일에 넣으세요. 다른 것은 바꾸지 마세요.
restore-send-deletion = 에이전트가 { $file } 파일을 삭제해야 OpenClaw가 다시 신뢰합니다. 내용은 저널에 있습니다. 소유자 채팅에서 에이전트에게 다음을 보내세요:
restore-request-delete = apply_patch 도구로 { $file } 파일을 삭제하고, 다른 일은 하지 마세요.
restore-then-again = 그다음 아래 명령으로 신뢰받는 내용을 되돌리세요:
fit-error-agent-must-undo =
    에이전트가 자기 몫을 마쳤고, { $file } 파일은 에이전트만 바꿀 수 있습니다. 소유자 채팅에서 다음을 보낸 뒤 --undo
    옵션을 다시 실행하세요: "edit 도구로 { $archives } 파일에 옮긴 항목을 그대로 { $file } 파일에 다시 넣고,
    그곳을 가리키는 줄을 지우세요."
journal-forgot-copies = fit 또는 restore 명령의 되돌리기 사본 { $copies }개에도 들어 있어 삭제했습니다. 그 변경은 --undo 옵션으로 되돌릴 수 없습니다.
journal-one-agents = { $agent } 에이전트에만 해당합니다. 다른 에이전트의 저널은 --agent ID 옵션으로 지정하세요.
