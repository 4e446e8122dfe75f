### What the inspector says while a plan is open.

planning-opened = 표시한 내용을 옮기는 계획입니다. w를 누르기 전에는 파일이 바뀌지 않습니다.
planning-not-markable = 이 세션에 전달되지 않는 파일이라 옮겨도 얻을 것이 없습니다.
planning-nothing-marked = 표시한 내용이 없어 적용할 것이 없습니다.
planning-apply-question = 이 계획을 적용할까요?
planning-checking = 계획을 파일과 git에 대조하는 중…
planning-request-question = 에이전트에게 보낼 요청을 복사할까요?
planning-marked = { $to }에 옮깁니다. { $kind }.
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
planning-after-moves = 이동
planning-after-splits = 일부
