### The card that says why a selection is as it is. Each row has a label of at most 8 columns.

card-label-size = 크기
card-label-limit = 한도
card-label-room = 여유
card-label-over = 초과
card-label-sent = 전달
card-label-digest = 발췌
card-label-lost = 누락
card-label-why = 이유
card-label-fix = 해결
card-label-place = 위치
card-label-tokens = 토큰
card-label-state = 상태
card-label-words = 문구
card-label-schema = 스키마
card-label-total = 전체
card-characters = { $chars }자
card-bytes = { $bytes }바이트
card-size = { $size }자
card-both-ends = 앞 { $head }자와 뒤 { $tail }자
card-head = 앞 { $head }자
card-digest = 규칙처럼 보이는 줄의 사본(한도 있음)
card-lost = { $lines }줄, { $chars }자
card-place = { $file } { $lines }
card-spends = { $total }자 중 { $spent }자 사용
card-all = 전부
card-none = 없음
card-part = { $lost }자를 뺀 나머지
card-words-workspace = 사용자가 쓴 내용, 전달되는 그대로
card-words-recorded = 기록본에서 가져온 OpenClaw의 문구
card-words-unrecorded = OpenClaw의 문구, 기록되지 않음
card-words-built-in = clawscope의 문구
card-stale-copy = 워크스페이스의 파일과 다른 샌드박스 사본
card-lost-headings = 내용이 누락되는 제목 (Enter로 이동)

card-label-problem = 문제
