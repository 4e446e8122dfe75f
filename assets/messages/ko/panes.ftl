### The rows and panels of the inspector's Prompt and Findings views.

pane-cache-boundary = 캐시 경계: 이 위는 모두 캐시됨
pane-lines-above-files = 파일 위에 붙는 OpenClaw의 문구
pane-patterns-match-nothing = 추가 파일 패턴에 맞는 파일이 없습니다.
pane-no-extra-files = clawscope.toml의 extra_files에도 bootstrap-extra-files 훅에도 추가 파일이 없습니다.
pane-no-files = 이 세션에는 파일이 전달되지 않습니다.
pane-no-skills = SKILL.md가 없습니다. 스킬은 skills/ 아래에서 이 파일을 가진 폴더입니다.
pane-catalog = 카탈로그 전체
pane-whole-section = 섹션 전체
pane-tool-schemas = 도구 스키마
pane-other-sections = OpenClaw의 다른 섹션
pane-unseen-skills = OpenClaw 기본 제공 스킬
pane-only-measured = OpenClaw를 측정한 크기만 압니다. 내용은 `clawscope record`로 얻을 수 있습니다.
pane-no-such-section = 이 세션에는 이 섹션이 전달되지 않습니다.
pane-stale-copy = { " " }오래된 사본
pane-hand-edit-drops = { " " }직접 고치면 빠짐
pane-will-drop = { " " }누락 예정
pane-as-sent = 전달본
pane-kept = 전달
pane-digest = 발췌: 규칙처럼 보이는 줄의 사본
pane-lost = 누락
pane-added = OpenClaw가 추가
pane-no-findings = 진단이 없습니다.
pane-all-reaches-model = 모델에 가야 할 내용이 모두 전달됩니다.
pane-tokens = ≈{ $tokens }토큰
pane-not-recorded = 기록되지 않았습니다. 내용은 `clawscope record`로 얻을 수 있습니다.
pane-not-recorded-size = 기록되지 않음: 약 { $chars }자. 내용은 `clawscope record`로 얻을 수 있습니다.

## What stands beside a section's title.

section-note-none = 없음
section-note-path-and-tree = 경로와 파일 트리
section-note-path-only = 경로만
section-note-sandbox-off = 꺼짐
section-note-files = 파일 { $files }개
section-note-files-that-are = { $state } { $files }개
section-note-tools = 도구 { $tools }개
section-note-default-tools = 기본 도구 { $tools }개
section-note-sandboxed = { $backend }, 네트워크 { $network }
section-note-others-sandboxed = 다른 세션은 { $backend }
section-note-skills-by-name = { $listed }개, 이름만
section-note-all-skills = { $listed }개 수록
section-note-some-skills = { $found }개 중 { $listed }개 수록
section-note-schemas = 도구 { $schemas }개, 따로 전달

## The lines that mark where the model stops reading a file, and where it resumes.

mark-stops = 모델은 여기까지만 읽습니다
mark-resumes = 모델은 여기부터 다시 읽습니다
mark-deleted = OpenClaw가 여기서 자체 상용구를 삭제합니다
mark-filtered = 다른 프로젝트의 항목이 여기서 삭제됩니다

## The pane that says where each value came from.

basis-title = 이 화면의 근거
basis-nothing-assumed = 각 값의 출처
basis-release = 릴리스
basis-package = 패키지
basis-config = 설정 파일
basis-wording = 문구
basis-recorded = 기록본
basis-built-in = 내장
basis-from-install = 설치된 OpenClaw의 문구
basis-our-own = clawscope의 문구
basis-not-recorded = 기록되지 않음
basis-sizes-only = ≈ 표시는 측정한 크기입니다. 내용은 `clawscope record`로 얻습니다
basis-skills-budget = 스킬 한도
basis-agent-name = 에이전트 이름
basis-model = 모델
basis-runtime = 런타임
basis-max-tokens = maxTokens
basis-context-window = 컨텍스트 창
basis-time-zone = 시간대
basis-assumptions = 유의 사항 { $caveats }개

pane-loses = 누락: { $headings }
pane-whole-file = 파일 전체
section-note-own-text = OpenClaw 자체 문구
section-note-enter-records = OpenClaw 자체 문구 · Enter로 기록
section-note-advice = 모델에게 주는 권고

pane-gauge-legend = ━ 전달  × 누락

pane-unsent = 이 세션에는 전달되지 않음
