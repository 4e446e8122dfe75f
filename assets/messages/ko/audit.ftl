### Who gets what.

audit-legend = ‘열기 가능’은 파일을 전달받지는 않지만 읽을 수 있는 도구가 있다는 뜻입니다.
audit-file-is-cut = { $file } 파일은 { $lines }줄이 잘려 전부 받지는 못합니다.
audit-can-also = 그 밖에 할 수 있는 일
audit-who-may-spawn = 누가 어떤 에이전트를 생성할 수 있는가
audit-no-other-agents = 각 에이전트는 자기 자신으로만 서브 에이전트를 생성합니다.
audit-more-permits = 그 외 에이전트 { $agents }개 (--all로 모두 표시)
audit-some-turns = 일부 턴에만 전달
audit-sent-when = { $occasion } 전달됩니다. 크기: { $size }.
audit-nearest = “{ $text }” 문구는 { $reach }.
audit-exec-approvals-for = { $session } 세션의 실행 승인
audit-sandbox-for = { $session } 세션의 샌드박스
audit-not-found =
    “{ $text }” 문구는 검색한 범위에 없습니다. 마크다운 파일에도, 프롬프트의 알려진 부분에도 없습니다.
audit-nowhere = “{ $text }” 문구는 어디에도 없습니다. 마크다운 파일에도, 어느 세션의 프롬프트에도 없습니다.
audit-main = 메인
audit-subagent = 서브 에이전트
audit-lacks = { $things }개 빠짐
audit-in-common = { $kind }: 공통 { $rows }개
audit-but-reached-by = , 단 { $tool } 도구로 접근 가능
audit-why = 이유
audit-sent-if-spawned = { $spawn } 방식의 서브 에이전트에도 전달되며, 부모 모델이 그 방식을 고를 수 있습니다.
audit-searching = 검색 중…
audit-working = 세션마다 무엇을 받는지 계산하는 중…
audit-select-a-cell = 칸을 고르면 이유가 나옵니다. { audit-legend }

audit-kind-file = 파일
audit-kind-section = 섹션
audit-kind-skill = 스킬
audit-kind-tool = 도구

audit-in-section = { $title } 섹션

audit-cell-gets-it = 전달
audit-cell-in-digest = 받음
audit-cell-rewritten = 삭제됨
audit-cell-cut = 잘림
audit-cell-partly-cut = 일부 잘림
audit-cell-some-turns = 일부 턴
audit-cell-not-sent = 미전달

audit-short-unread = 못 읽음
audit-short-in-part = 일부
audit-short-some-turns = 일부 턴
audit-short-in-digest = 받음

audit-out-of-reach = { $reason } 여기에 접근할 파일, exec, 메모리 도구가 없습니다.
audit-within-reach = { $reason } 그래도 { $tools } 도구로 파일에 접근할 수 있습니다.

audit-why-not-in-prompt = 이 세션의 프롬프트에는 없습니다.
audit-why-stale-copy = { $headline } 샌드박스의 오래된 사본입니다.
audit-why-section = { $mode } 모드에서 { $size }자입니다.
audit-why-skill-listed = 설명과 함께 목록에 실립니다.
audit-why-skill = { $state }: { $cause }.
audit-why-tool = { $status } ({ $rule }).
audit-why-in-section = 이 섹션에 있습니다.
audit-why-kept = 프롬프트에 있습니다.
audit-why-in-digest = 그 부분은 잘리지만, 이 줄은 규칙처럼 보이는 줄의 발췌에 들어갑니다.
audit-why-rewritten = OpenClaw가 내용을 고쳐 쓰면서 삭제합니다.
audit-why-cut = 파일에서 잘리는 부분에 있습니다.
audit-why-partly-cut = 도중에 잘립니다.
audit-why-sent-on = { $occasion } 전달됩니다.
audit-why-cut-from = { $occasion } 전달되는 부분에 들어가지 않습니다.
audit-why-other-file = 이 세션에는 그 파일이 전달되지 않습니다.

audit-file-with-label = { $name } ({ $label })
audit-rows-with-label = { $label } { $grouped_rows }개
audit-same-for-all = 모든 세션에 동일: { $rows }

audit-reach-prompt = 프롬프트에 있습니다
audit-reach-some-turns = 평소의 프롬프트에는 없지만 일부 턴에 전달됩니다
audit-reach-tool = 전달되지 않지만 도구로 접근할 수 있습니다
audit-reach-none = 파일에 있지만 전달되지 않으며, 도구로도 접근할 수 없습니다

audit-breach-by-spawn =
    { $spawn } 방식으로 생성한 { $session } 세션에 전달됩니다(출처: { $place }). 기본 방식만 확인하려면
    --spawn plain을 쓰세요
audit-breach = { $session } 세션에 전달됩니다(출처: { $place }). { $reason }
audit-possible-breach = 위의 이유로 { $session } 세션에 전달되지 않는다고 단정할 수 없습니다
audit-no-breach = { $session } 세션에는 전달되지 않습니다


audit-in-chat = 채팅 { $key }
audit-why-in-chat = 그 채팅에서 나온 말이며, 다른 세션에는 전달되지 않습니다.

audit-more-ways = 더 보거나 할 수 있는 경로 { $ways }개

audit-cell-can-open = 열기 가능

audit-tool-legend =
    도구의 ‘제공’은 세션에 있음, ‘거부’는 정책이 막음, ‘없음’은 OpenClaw가 만들지 않음을 뜻합니다.
    ‘미확정’은 허용되지만 다른 설정이 더 필요하다는 뜻입니다.
audit-another-agents = “{ $text }” 문구는 다른 에이전트에게 있고, 그 에이전트에는 전달될 수 있습니다. 이 에이전트 기준으로는 { $reach }.
audit-guest-is-sent = 다른 사람과의 개인 채팅에도 전달됩니다. 예: { $chat }
