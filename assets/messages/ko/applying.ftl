### Carrying out a plan: the request to the agent, its verification, and every refusal.

request-shorten = { $file } 파일을 줄여 주세요. 지워 달라고 하는 내용은 이미 { $archive }에 있습니다.
request-use-edit-tool =
    프롬프트에 든 사본은 잘렸을 수 있으니 먼저 read 도구로 { $file } 파일을 읽으세요. 그다음 셸, 웹, MCP 도구는 쓰지
    말고 edit 도구로 직접 아래와 같이 고치세요. 위치는 모두 고치기 전의 파일 기준이며 빈 줄은 세지 않습니다. 새로 생겼거나
    { $archive }의 사본과 링크 경로 말고도 다른 데가 있는 항목은 남겨 두세요. 다른 곳은 바꾸지 마세요.
request-delete = - { $first }부터 { $last }까지, 양 끝을 포함해 삭제하세요.
request-delete-line = - 삭제: { $first }
request-it-starts = 지울 부분의 시작: “{ $words }”
request-add-at-top = - 맨 위에 추가: { $text }
request-add-below = - { $below } 아래에 추가: { $text }
request-first-line = 첫 줄
request-last-line = 마지막 줄
request-line-with = “{ $words }” 줄
request-line-below = { $landmark }에서 { $lines }줄 아래의 줄
request-line-above = { $landmark }에서 { $lines }줄 위의 줄

applied-lines-missing =
    계획을 적용한 뒤 { $lines }줄이 워크스페이스의 어느 파일에도 없습니다. 이전 내용은 { $copy }에 있습니다. 일부러 지운
    것이 아니라면 에이전트에게 다음을 되돌려 달라고 하세요:
applied-waiting =
    계획이 끝나지 않았습니다. { $file } 파일에 옮겨야 할 내용이 아직 { $lines }줄 남아 있습니다. 파일이 한도를 넘는 동안에는 `clawscope fit{ $flags } --apply`
    명령이 남은 부분에 대한 요청을 출력합니다. 이제 한도 안이라면 보관 파일과 중복될 뿐이므로 그대로 두어도 됩니다.
applied-no-pointer = { $file } 파일에 옮긴 내용의 위치가 적혀 있지 않습니다. 에이전트에게 맨 위쪽에 다음 줄을 넣어 달라고 하세요: { $line }
applied-in-full = 마지막 계획이 끝났고, 적용할 때 있던 줄은 모두 어느 파일엔가 남아 있습니다.
applied-distrusted = { $file } 파일은 바뀐 방식 때문에 OpenClaw가 이미 뺐거나 곧 뺍니다. 해결 방법은 `clawscope check{ $flags }`에 나옵니다.
applied-changed = { $file } 파일은 다른 곳도 바뀌었으므로, 그사이에 추가되었다가 지워진 줄이 있는지는 clawscope가 알 수 없습니다.

fit-error-misspelt-heading = `{ $name }` 제목은 없습니다. 혹시 `{ $nearest }`인가요?
fit-error-no-heading = 맞출 파일에 `{ $name }` 제목이 없습니다. 제목, FILE:제목 또는 FILE:LINE을 지정하세요
fit-error-no-line = { $name }에는 내용이 없습니다. 파일에 있는 행을 지정하세요
fit-error-several-headings = `{ $name }` 제목이 여럿입니다. { $places } 중 하나를 지정하세요
fit-error-written-by-agent =
    { $file } 파일은 에이전트가 썼으므로 다른 방법으로 바꾸면 프롬프트에서 빠집니다. 줄이려면 `clawscope fit{ $flags } --apply`가 출력하는 요청을 에이전트에게 보내세요
fit-error-changed-by-hand = { $file } 파일은 에이전트가 쓴 뒤에 다른 방법으로 바뀌었습니다. `clawscope check{ $flags }`의 안내대로 먼저 해결하세요
fit-error-too-long =
    { $file } 파일은 제목 { $headings }개 또는 { $lines }줄을 넘어 `fit`으로 계획할 수 없습니다. 대부분을 직접
    옮기세요
fit-error-in-settings = { $settings }의 [fit]: { $fault }
fit-error-patch-and-apply = --apply는 파일을 직접 바꿉니다. --apply와 --format patch 중 하나를 빼세요
fit-error-kept-and-moved = `{ $name }` 항목이 --keep과 --move에 모두 있습니다. 하나를 빼세요
fit-error-not-utf8 = { $file } 파일은 UTF-8이 아니어서 내용을 그대로 옮길 수 없습니다. 먼저 UTF-8로 저장하세요
fit-error-not-in-workspace = { $file }의 내용은 워크스페이스에 없어 옮길 수 없습니다
fit-error-to-outside =
    { $file } 파일은 워크스페이스의 파일이 아닙니다. --to에 워크스페이스 안의 경로를 지정하세요
fit-error-to-not-a-file =
    `{ $file }`에는 내용을 옮길 수 없습니다. --to에 reference/notes.md 같은 파일을 지정하세요
fit-error-to-deleted = { $file } 파일은 초기 설정이 끝나면 OpenClaw가 지웁니다. --to에 다른 파일을 지정하세요
fit-error-to-extra = { $file } 파일도 추가 파일로 주입됩니다. --to에 다른 파일을 지정하세요
fit-error-to-unread = { $file }에 덧붙일 수 없습니다: { $cause }. --to에 다른 파일을 지정하세요
fit-error-to-tracked =
    git이 { $from } 파일은 무시하지만 { $to } 파일은 무시하지 않아 내용이 커밋될 수 있습니다. .gitignore에
    { $to } 파일을 추가하거나, --to에 git이 무시하는 파일을 지정하세요
fit-error-to-ignored =
    git이 { $from } 파일은 추적하지만 { $to } 파일은 무시해 내용이 저장소에서 빠집니다. --to에 git이 추적하는
    파일을 지정하세요
fit-error-to-unfiltered =
    git이 { $from } 파일은 git-crypt 같은 필터를 거쳐 저장하지만 { $to } 파일은 그렇지
    않습니다. .gitattributes에 { $to } 파일을 추가하세요
fit-error-to-wider-mode = { $to } 파일은 읽을 수 있는 사용자가 { $from } 파일과 다릅니다. 권한과 ACL을 같게 하거나 --to에 다른 파일을 지정하세요
fit-error-git-unsure =
    git이 어느 파일을 무시하는지 알 수 없어, 옮기면 비공개 내용이 드러날 수 있습니다. 워크스페이스에서 `git
    status`가 되는지 확인하세요
fit-error-not-writable = 이 사용자는 { $file } 파일이나 그 폴더에 쓸 수 없어 아무것도 바꾸지 않았습니다
fit-error-converted = 패치는 { $file }의 권한이나 줄 끝을 바꾸거나 필터 때문에 실패합니다. `clawscope fit{ $flags } --apply`를 쓰세요
fit-error-changed-meanwhile = { $file } 파일이 읽은 뒤에 바뀌어 아무것도 바꾸지 않았습니다. 다시 실행하세요
fit-error-half-done = 같은 순간에 다른 곳에서 { $file } 파일을 바꾸어 작업이 중간에 멈췄고, 일부 내용이 두 파일에 있을 수 있습니다. 이전 내용은 { $copy }에 있습니다
fit-error-busy = 다른 clawscope가 이 워크스페이스를 바꾸는 중이어서 아무것도 바꾸지 않았습니다. 끝난 뒤에 다시 시도하세요
fit-error-would-lose = 이 계획대로면 “{ $line }” 줄이 어느 파일에도 남지 않으므로 아무것도 바꾸지 않았습니다. --keep으로 그 섹션을 남기세요
fit-error-copies-in-workspace =
    비공개 사본이 워크스페이스 안({ $folder })에 놓이게 됩니다. XDG_STATE_HOME에 바깥의 폴더를 지정하세요
fit-error-nothing-to-undo = 이 워크스페이스에 적용한 계획의 사본이 없습니다
fit-error-changed-since =
    계획을 적용한 뒤에 { $file } 파일이 고쳐져 아무것도 바꾸지 않았습니다. 이전 내용은 { $copy }에 있습니다
fit-error-copy-format =
    { $copy } 파일은 형식이 달라 이 clawscope로 읽을 수 없습니다(형식 { $format }). 그 파일을 쓴 버전을 쓰세요
fit-error-copy-damaged =
    { $copy } 파일이 손상되었거나 대상 파일이 옮겨졌습니다. 그 전 계획으로 넘어가려면 이 파일을 치우세요
