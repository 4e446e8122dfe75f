### A report's title, sentences and captions. Its first screen needs no knowledge of OpenClaw.

report-who-main = { $agent } 에이전트는
report-who-subagent = { $agent }의 서브 에이전트는
report-who-in-session = { $session }에서 { $agent } 에이전트는
report-title-lost-lines = { $who } { $files }의 { $lines }줄을 보지 못합니다
report-title-lost-text = { $who } { $files }의 내용을 다 받지 못합니다
report-title-lost-skills = { $who } 스킬 { $skills }개를 알지 못합니다
report-title-undescribed = { $who } 어느 스킬의 용도도 알지 못합니다
report-title-problems = { $who } 잘린 파일은 없지만 고칠 문제가 { $problems }개 있습니다
report-title-no-files = { $who } 파일을 받지 않습니다
report-title-seems-whole = { $who } 파일을 빠짐없이 받는 것으로 보입니다
report-title-whole = { $who } 파일을 빠짐없이 받습니다

report-size-in-bytes = { $bytes }바이트, 한도는 { $limit }바이트
report-size-over = { $chars }자, 한도는 { $limit }자
report-size = { $chars }자

report-because =
    에이전트는 메시지를 받을 때마다 메모와 지침을 새로 건네받는데, 파일당 { $file_limit }자,
    전체 { $total_limit }자까지만 받습니다. { $outcome }

# Each cause ends in a bare stem: -고 joins them, and -기 때문에 ends them.
report-more-causes = 다른 파일 { $files }개에도 누락이 있
report-cause-chain = { $first }고, { $next }
report-causes = { $chained }기 때문에, 에이전트는 파일을 직접 열어 보지 않는 한 그 내용을 모른 채 답합니다.

report-cause-over = { $file } 파일은 한도보다 { $excess }자 길
report-cause-over-in-bytes = { $file } 파일은 에이전트를 실행하는 프로그램이 읽는 양보다 { $excess }바이트 길
report-cause-no-room = { $file } 파일은 들어갈 자리가 남아 있지 않
report-cause-not-loaded = { $file } 파일은 아예 읽히지 않
report-cause-filtered = { $file } 파일에는 다른 프로젝트용 항목이 있
report-kept-ink = 에이전트에 전달
report-digest-ink = 규칙처럼 보이는 줄만 전달
report-lost-ink = 누락
report-why = 이유
report-since-when = 언제부터
report-what-to-do = 해결 방법
report-all-files = 모든 파일의 크기와 한도
report-total = 전체
report-window = 모델의 컨텍스트 창에서 차지하는 양
report-who-gets-what = 어느 세션이 무엇을 받는가
report-caveats = 유의 사항: 파일만으로는 알 수 없는 것
report-whole-prompt = 시스템 프롬프트 전문
report-left-out = { $lines }에서 누락
report-all-left-out = 전부 누락
report-part-of = { $title } 일부
report-more = 외 { $more }개
report-more-problems = 아래 진단에 { $more }개가 더 있습니다.
report-rests-on-caveats = 유의 사항이 { $caveats }개 있습니다. 아래 “{ report-caveats }” 항목을 참고하세요.
report-outline-of = { $file } 섹션별로 보기
report-findings = 진단 ({ $findings })
report-text-of = { $file } 본문
report-lost-text-of = { $file } 파일에서 누락되는 줄
report-lost = 누락: { $lines }
report-kept = 전달: { $lines }
report-column-file = 파일
report-column-gauge = 사용량
report-column-characters = 글자 수
report-column-state = 상태
report-column-line = 행
report-column-section = 섹션
report-column-reach = 전달 여부
report-column-part = 구성
report-column-share = 비중
report-column-tokens = 토큰

report-how-cut =
    OpenClaw는 이런 파일의 가운데를 잘라 내고 앞과 끝을 남깁니다. 한도보다 적게 남기므로 조금만 넘어도 훨씬 많이 잃을 수 있습니다.
    여기서는 { $excess }자를 넘어 { $lost }자를 잃습니다.

report-is-a-trial = 이 문서는 시험 중인 한도를 적용했을 때의 결과입니다. 실제 한도는 다릅니다.
