### Since when a file has been over today's limit, and what is next.

history-total = 전체
history-none = 이력이 없습니다: { $cause }.
history-shallow = 얕은 클론이라 이력이 중간부터 시작합니다. 나머지는 `git fetch --unshallow`로 받을 수 있습니다.
history-not-searched = git에도 저널에도 { $files } 파일의 과거가 없어 지금 내용만 찾았습니다.
history-legend = ▁~█ 한도 이내  ╳ 잘림
history-by-todays-rules = 모든 리비전을 현재의 릴리스, 설정, 한도로 판정합니다.
history-uncommitted = 커밋 전
history-cut = 잘림
history-limit = 한도
history-pick-a-commit = Enter로 그때의 프롬프트 보기
history-loading = 기록을 읽는 중…

history-commit = { $day }의 { $commit } 커밋
history-uncommitted-edit = 아직 커밋하지 않은 수정

history-changes-since = { $since }부터 { $changes }회 변경
history-changes = { $changes }회 변경

history-gain = { $title } (+{ $gain })
history-untitled-gain = 제목 없는 내용 (+{ $gain })
history-grew-most = { $since } 이후 가장 많이 늘어난 곳: { $headings }.

history-total-over = 파일들은 { $since }부터 지금의 전체 한도를 넘었습니다.
history-total-fits = 전체 한도는 { $spare }자 남았습니다

history-file-cut = { $name } 파일은 잘립니다
history-file-fits = { $name } 파일은 한도까지 { $spare }자 남았습니다
history-file-not-sent = { $name } 파일은 모델에 전달되지 않습니다
history-file-absent = { $name } 파일은 디스크에 없습니다
history-file-untraced = { $state }. 이력이 없습니다: { $cause }.
history-onset-grew = 그때 { $chars }자 늘었습니다
history-onset-added = 그때 추가되었습니다
history-onset-renamed = 그때 { $name }에서 이름이 바뀌었습니다
history-onset-total-ran-out = 그때 다른 파일들이 전체 한도를 다 썼습니다
history-onset-unknown = 또는 그 이전부터: 기록이 거기서 시작합니다
history-file-over = { $name } 파일은 { $since }부터 지금의 한도를 넘었습니다. { $cause }.
history-file-mended = { $today } { $until } 전까지는 지금의 한도를 넘었습니다.

history-no-outlook = { $state }.
history-forecast = { $state }. 하루 { $rate }자씩 늘면 { $day }쯤 한도를 넘습니다.
history-forecast-range =
    { $state }. 하루 { $rate }자씩 늘면 { $day }쯤({ $earliest }~{ $latest }) 한도를 넘습니다.

history-none-git-missing = git이 설치되어 있지 않거나 PATH에 없습니다
history-none-not-a-repository = 워크스페이스에 읽을 수 있는 저널이 없고 git 저장소도 아닙니다. 저널은 플러그인과 열려 있는 인스펙터가 기록합니다
history-none-no-commits = 저장소에 아직 커밋이 없습니다

history-untraced-never-committed = 추적되지 않거나 무시되는 파일로, 어느 커밋에도 없습니다
history-untraced-filtered = git이 필터를 거쳐 저장하는데, 필터는 실행하지 않습니다
history-untraced-links-outside = 워크스페이스 밖을 가리키는 링크입니다
history-untraced-unread = 지금은 읽을 수 없습니다

history-passage-nowhere = 그 문구는 어느 프롬프트 파일에도 없고, git과 저널에도 없습니다.
history-passage-is-in = { $file }에 있고
history-passage-was-in = { $moment } 때 이미 { $file }에 있었고
history-passage-arrived = { $moment }에서 { $file }에 들어왔고
history-passage-reaches = 지금 모델에 전달됩니다
history-passage-taken-out = { $moment } 때 { $file }에서 지워져 모델에 전달되지 않습니다
history-passage-stopped = { $moment }부터 모델에 전달되지 않습니다
history-passage-not-today = 지금은 모델에 전달되지 않습니다
history-passage-never = 어느 리비전에서도 모델에 전달된 적이 없습니다
history-passage = 그 문구는 { $arrived }, { $outcome }.

history-event-taken-out = 삭제됨
history-event-arrives = 추가됨, 모델에 전달
history-event-arrives-cut = 추가됨, 잘림
history-event-arrives-not-sent = 전달되지 않는 파일에 추가됨
history-event-reaches = 모델에 전달
history-event-cut = 잘림
history-event-not-sent = 전달되지 않는 파일에 있음
