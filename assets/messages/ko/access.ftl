### Exec approvals and the sandbox, as rows of a name, a value and a note; and the Access view's headings.

access-name-applies = 적용 여부
access-name-store = 저장소
access-name-host = 호스트
access-name-security = 보안
access-name-ask = 승인 요청
access-name-fallback = 응답이 없을 때
access-name-review = 검토
access-name-allowlist = 허용 목록
access-name-this-session = 이 세션
access-name-mode = 모드
access-name-backend = 백엔드
access-name-scope = 범위
access-name-network = 네트워크
access-name-workspace-access = 워크스페이스 접근
access-name-bind = 바인드
access-name-prompt-files = 프롬프트의 파일
access-name-stale-copies = 오래된 사본

access-value-no = 아니요
access-value-broken = 손상됨
access-value-on = 켜짐
access-value-empty = 비어 있음
access-value-sandboxed = 샌드박스 안
access-value-on-host = 호스트에서 실행
access-value-not-confined = 제한 없음
access-value-copy = 사본
access-value-real-files = 원본
access-value-deferred = 지연 로드
access-value-some-arguments = { $pattern } (일부 인수만)

access-note-no-exec-tool = 이 세션에는 exec 도구가 없습니다
access-note-runs-in-sandbox = 명령은 승인 절차가 없는 샌드박스에서 실행됩니다
access-note-model-reviews = 목록에 없는 명령은 모델이 먼저 검토합니다
access-note-what-is-sandboxed = exec와 파일 도구만 해당하며, 웹 도구는 게이트웨이의 네트워크를 씁니다
access-note-network-does-not-apply = 이 백엔드에는 docker.network 설정이 적용되지 않습니다
access-note-bind-is-exposed = 워크스페이스 접근 설정과 관계없이 노출됩니다
access-note-edits-do-not-reach = 워크스페이스를 고쳐도 이 세션에는 반영되지 않습니다
access-note-all-refused = 모든 명령이 거부됩니다: { $fault }
access-note-workspace = { $access } ({ $source })
access-note-copied-to = { $folder }에 MEMORY.md 없이 한 번 복사되고, 갱신되지 않습니다
access-note-headed-by = { $folder } 안의 경로가 제목으로 붙습니다

access-workspace-none = 워크스페이스가 마운트되지 않습니다
access-workspace-ro = 워크스페이스를 /agent에서 읽을 수 있습니다
access-workspace-rw = 워크스페이스를 수정할 수 있습니다

access-esc-clears = Esc로 지우기
access-safety-text = 안전 지침
access-may-be-ignored = 모델이 무시할 수 있음
access-advisory = 권고
access-enforced = 강제
access-tool-policy = 도구 정책
access-exec-approvals = 실행 승인
access-try-a-command = c 키로 명령 시험
access-sandbox = 샌드박스

access-value-unknown = 알 수 없음
access-note-runtime-runs-commands = { $runtime } 런타임이 자체 도구와 승인 절차로 호스트에서 명령을 실행합니다

access-note-security-full = 막는 명령 없음({ $source })
