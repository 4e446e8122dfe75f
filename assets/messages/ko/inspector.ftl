### What the inspector says around its views: the header, the notices and the questions.

tab-prompt = 프롬프트
tab-window = 컨텍스트
tab-sessions = 세션
tab-history = 이력
tab-audit = 세션 비교
tab-findings = 진단

header-stale = 멈춤
header-polling = 폴링
header-live = 실시간
header-light = , 경량
header-total = 자른 뒤 합계
header-spent = 소진
header-near = 임박
header-counting-tokens = 토큰 추정 중…
header-tokens = ≈{ $total }토큰, 컨텍스트의 { $percent }%
header-prompt = 프롬프트 전체: { $size }자
header-recorded-prompt = 기록된 프롬프트 전체: { $size }자

banner-secrets-revealed = 화면과 복사본에 비밀 값이 드러나 있습니다. v 키로 가리세요.
banner-stale = 갱신이 멈춰 마지막 정상 화면을 보여 줍니다. { $error }
banner-trial-limits = 다른 한도를 시험 중입니다(0 키로 복귀). 유지하려면: { $commands }
banner-unusual-mode = 미리 보기일 뿐입니다. 실제 { $session }에는 { $mode } 모드가 쓰이지 않습니다.
banner-asked-session = 0 키를 누르면 { $key } 세션에서 나갑니다.
banner-asked-child = 0 키를 누르면 { $key }(부모: { $parent }) 세션에서 나갑니다.
banner-past = { $revision } 시점의 워크스페이스를 현재 규칙으로 봅니다. 0 키로 현재로 돌아갑니다.

notice-demo = 데모입니다. 위 폴더의 파일을 고치거나 e 키를 눌러 보세요.
notice-demo-for-want-of-workspace = 워크스페이스가 없어 데모를 엽니다. e 키로 파일을 고쳐 보세요.
notice-not-from-here = 이 결과는 평소의 프롬프트에 없는 내용입니다.
notice-nothing-to-explain = 이 행에는 더 설명할 것이 없습니다.
notice-search-first = 먼저 / 키로 검색하세요.
notice-mouse-on = 마우스를 켰습니다.
notice-mouse-off = 글을 선택할 수 있게 마우스를 터미널에 넘겼습니다. m 키로 되돌립니다.
notice-nothing-is-cut = 누락되는 내용이 없습니다.
notice-not-in-the-past = 과거는 바꿀 수 없습니다. 0 키로 현재 파일로 돌아가세요.
notice-nothing-to-edit = 편집할 파일, 스킬 또는 진단을 고르세요.
notice-skills-changed = 스킬 목록이 바뀌었습니다.
notice-fits-now = 이제 모두 한도 안에 들어갑니다.
notice-in-section = 프롬프트의 { $title } 섹션에 있습니다.
notice-skill-not-listed = { $skill } 스킬은 모델에 전달되지 않습니다. 이유는 i 키로 볼 수 있습니다.
notice-by-size = 큰 것부터 보여 줍니다. o 키로 프롬프트 순서로 돌아갑니다.
notice-in-prompt-order = 프롬프트 순서대로 보여 줍니다.
notice-as-sent = 모델이 받는 그대로 보여 줍니다. p 키로 원문을 볼 수 있습니다.
notice-as-written = 파일의 원문을 보여 줍니다.
notice-unlisted = { $loss }. 이유는 진단 화면에 있습니다.
notice-copied = 터미널에 { $chars }자 복사를 요청했습니다. 지원하지 않는 터미널도 있습니다.
notice-only-agent = 에이전트가 { $agent } 하나뿐입니다.

overlay-keys = 단축키
overlay-keys-legend = { pane-gauge-legend }  ≈ 추정치  ^ Ctrl
overlay-agent = 에이전트
overlay-release = 릴리스
overlay-find-release = 자동으로 찾기
overlay-who-gets = 누가 받는가:{ " " }
overlay-would-it-run = 실행될까? ${ " " }
overlay-never-executed = 실제로 실행하지 않음
overlay-write-to = 저장 위치:{ " " }
overlay-quotes-everything = Tab: 파일 본문 포함
overlay-quotes-nothing = Tab: 본문 제외
overlay-quotes-lost-lines = Tab: 누락된 줄 포함
overlay-limits = 파일당 { $file }, 전체 { $total }

search-only-nearest = , 비슷한 줄만
search-no-match = 결과 없음
search-current = { $total }건 중 { $number }번째
search-found = { $total }건

save-waits-for-new = 실행 중인 세션에는 /new를 보내야 반영됩니다.
save-drops-cache = 프롬프트 캐시가 무효화됩니다.
save-may-keep-cache = 이 릴리스는 프롬프트 캐시를 유지하고, /new 전까지 이전 내용도 함께 보낼 수 있습니다.
save-below-boundary = 캐시는 경계까지 유지됩니다.
save-same-prompt = 프롬프트 캐시는 유지됩니다.

## Asked before a memory file that the agent wrote is opened in the editor.

hand-edit-risk = 에이전트가 쓴 파일입니다. 직접 고쳐 저장하면 OpenClaw가 더는 신뢰하지 않아, 늦어도 에이전트가
    다음에 고칠 때 파일 전체가 프롬프트에서 빠집니다. 에이전트에게 수정을 맡기면 안전합니다.
hand-edit-then-keep =
    에이전트가 쓴 파일이라 OpenClaw는 외부의 변경을 신뢰하지 않습니다. 저장한 뒤 에이전트와의 개인 채팅에서 /clawscope
    keep 명령을 보내면 변경이 신뢰받는 파일의 일부가 됩니다.
hand-edit-question = { $file } 파일을 직접 고칠까요?

banner-recording = 임시 사본에서 OpenClaw 자체 문구를 기록하는 중: { $turns }턴 중 { $turn }번째, { $seconds }초.
notice-recorded = OpenClaw 자체 문구를 기록했습니다.
overlay-more-keys = 그 밖의 키

header-views = 화면 { $views }개:
