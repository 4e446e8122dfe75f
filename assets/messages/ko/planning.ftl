### What the inspector says while a plan is open.

planning-opened = 표시한 내용을 옮기는 계획입니다. w를 누르기 전에는 파일이 바뀌지 않습니다.
planning-not-markable = 이 세션에 전달되지 않는 파일이라 옮겨도 얻을 것이 없습니다.
planning-nothing-marked = 표시한 내용이 없어 적용할 것이 없습니다.
planning-apply-question = 이 계획을 적용할까요?
planning-checking = 계획을 파일과 git에 대조하는 중…
planning-request-question = 에이전트에게 보낼 요청을 복사할까요?
planning-marked = { $to }에 옮깁니다. { $kind }.
planning-offers = w를 누르면 [x] 표시를 옮깁니다. [?] 표시는 제안이며 A를 누르면 { $chars }자를 더 옮깁니다.
planning-no-offers = 이 계획에는 제안이 없습니다.
planning-nothing-to-move = 바뀌는 것이 없습니다.
planning-select-section = 먼저 파일의 제목을 고르세요.
planning-top-by-agent = { $file } 파일은 에이전트가 썼으므로 다른 방법으로 바꾸면 프롬프트에서 빠집니다. 이 섹션을 맨 위로 옮겨 달라고 에이전트에게 요청하세요.
planning-would-lift = { $heading } 섹션을 { $file } 맨 위로 옮깁니다.
planning-pushes-out = 그러면 다음 내용이 프롬프트에서 밀려납니다: { $what }.
planning-pushes-nothing = 프롬프트에서 밀려나는 내용은 없습니다.
planning-ends-cut = 그 뒤에는 잘리는 내용이 없습니다.
planning-stays-cut = 그 뒤에도 { $files } 파일은 잘립니다.
planning-applied = 옮겼습니다. u를 누르면 되돌립니다.
planning-undo-question = 마지막 계획을 되돌릴까요?
planning-undo-effect = 파일이 그 계획 전의 내용으로 돌아갑니다. 그 뒤 끝에 덧붙인 내용은 남습니다.
planning-would-move = { $chars }자를 옮깁니다: { $routes }.
planning-route = { $from } → { $to }
planning-with-nothing = 표시한 내용이 없으면
planning-with-moved = { $chars }자를 옮기면
planning-fits = 계획: { $after } 모두 한도 안에 들어갑니다.
planning-short = 계획: 잘림은 없습니다. 여유분 { $headroom }%를 두려면 { $short }자를 더 옮기세요.
planning-over = 계획: { $after } 아직 { $over }자 초과입니다.

planning-after-stays = 유지
planning-after-comes-back = 복구
planning-after-still-lost = 누락
planning-after-still-partly = 일부
planning-after-moves = 이동
planning-after-splits = 일부
