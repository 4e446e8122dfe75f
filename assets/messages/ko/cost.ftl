### The window, and what a request costs.

cost-counting = 토큰을 세는 중…
cost-tokens = 토큰
cost-of-window = 컨텍스트
cost-characters = 글자 수
cost-reserve = 압축용 예비분
cost-free = 대화에 쓸 여유
cost-overflow = 넘치는 양
cost-savings = 줄이는 방법 (단위: 토큰)
cost-charges = 비용
cost-nothing-scheduled = 이 에이전트의 하트비트나 반복 크론 작업을 찾지 못했습니다.

cost-share-at-least =
    대화를 시작하기도 전에 요청 하나에 최소 { $tokens }토큰이 들어갑니다. { $model }
    컨텍스트 창의 { $percent }%입니다.
cost-share =
    대화를 시작하기도 전에 요청 하나에 약 { $tokens }토큰이 들어갑니다. { $model }
    컨텍스트 창의 { $percent }%입니다.

cost-window-guessed = 설정에도 카탈로그에도 컨텍스트 창 크기가 없어 { $tokens }토큰으로 추정했습니다.
cost-window-source = 컨텍스트 창은 { $tokens }토큰입니다(출처: { $source }).

cost-caveats =
    요청의 고정 부분일 뿐, 청구액이 아닙니다. 대화, 도구 결과, 출력이 더해지고 한 턴에 요청이 여러 번 나갈 수 있습니다. { $counting } { $basis }
cost-counted = 토큰 수는 { $vocabulary } 기준 추정치이며, Claude나 Gemini의 토크나이저와는 다릅니다.
cost-counted-with-factor = 토큰 수는 { $vocabulary } 기준 개수를 이 모델 계열에 맞춰 { $factor }배 한 추정치입니다.
cost-request = 요청 1회: 약 { $tokens }토큰.

cost-request-cached = 요청 1회: 캐시 없이 { $cold }, 캐시 적중 시 { $cached } (가격 출처: { $source }).
cost-request-cold = 요청 1회: 캐시 없이 { $cold } (가격 출처: { $source }).
cost-subscription = { cost-request } 구독형 모델이라 가격이 없습니다.
cost-subscription-from = { cost-request } 구독형 모델이라 가격이 없습니다({ $source }).
cost-no-price = { cost-request } 가격을 알 수 없습니다. 설정에서 모델에 `cost`를 지정하세요.

cost-hours = { $hours }시간
cost-minutes = { $minutes }분
cost-seconds = { $seconds }초

cost-basis-recorded = OpenClaw의 문구와 스키마는 기록본에서 가져왔습니다.
cost-basis-measured =
    ≈ 표시가 붙은 크기는 플러그인과 채팅 채널이 없는 { $release }에서 측정했습니다. 실제 값은 `clawscope
    record`로 얻을 수 있습니다.
cost-basis-other-runtime = { $title }에서 더하는 자체 프롬프트와 도구는 세지 않았습니다.
cost-basis-own-wording = OpenClaw의 문구와 도구 스키마는 세지 않았습니다.

cost-part-own-text = OpenClaw의 문구
cost-part-schemas = 도구 스키마
cost-part-skills = 스킬

cost-saving-all-skills = 워크스페이스 밖의 스킬을 빼세요. 에이전트의 `skills` 목록에 필요한 것만 적으면 됩니다.
cost-saving-skills =
    워크스페이스 밖의 스킬 { $skills }개를 빼세요. 에이전트의 `skills` 목록에 필요한 것만 적으면 됩니다.
cost-saving-unused-tools =
    최근 턴에서 쓰지 않은 도구입니다. tools.deny에 "group:{ $name }" 그룹({ $tools })만 추가하면 됩니다.
cost-saving-tools = 에이전트에 필요 없다면 tools.deny에 "group:{ $name }" 그룹({ $tools })만 추가하면 됩니다.
cost-saving-move-text = `clawscope fit{ $flags }` 명령으로 오래된 로그 항목과 중복을 보관 파일로 옮기세요.
cost-saving-light-heartbeat = 하트비트마다 파일을 빼려면 heartbeat.lightContext를 true로 설정하세요.

cost-heartbeat = { $interval } 간격 하트비트
cost-job = 크론 작업 { $name }
cost-light = { $what } (경량)
cost-unread-schedule = { $what }: 1회 { $each }토큰이며, 일정은 읽을 수 없습니다.
cost-daily-usage = { $what }: { $each }토큰씩 하루 최대 { $runs }회, 하루 { $tokens }토큰
cost-daily-cached = { $usage }, 캐시 적중 시 { $price }.
cost-daily-cold = { $usage }, 캐시 없이 { $price }.
cost-daily-unpriced = { $usage }.

cost-basis-last-turn = ≈ 표시가 붙은 크기는 OpenClaw가 남긴 마지막 실제 턴의 기록에서 가져왔습니다.
cost-daily-either = { $usage }. 캐시가 없으면 { $price }, 다른 턴이 캐시를 유지하면 { $cached }입니다.
