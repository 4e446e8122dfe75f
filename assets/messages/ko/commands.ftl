### What the commands say around their answers.

command-at = { $revision } 시점
command-session = { $session } 세션
command-wrote = 저장했습니다: { $path }
command-no-such-section = 이 프롬프트에는 { $id } 섹션이 없습니다
command-in-caveat = (불확실) { $reason }. { $caveats }
command-caveat = 유의 사항: { $caveat }
command-release-is-a-guess = 릴리스가 확실하지 않습니다({ $evidence }). 확인하거나 --release를 지정하세요
command-pin-header = 게이트웨이에서 `clawscope pin`으로 만든 파일입니다. 업그레이드하거나 설정을 바꾼 뒤에는
    다시 만드세요.

check-help = 해결
check-same-steps = 위의 단계로 이것도 해결됩니다.
check-ok = 통과
check-more-alike = … 비슷한 진단이 { $findings }개 더 있습니다. --format json으로 모두 볼 수 있습니다
check-fails = 실패
check-in-caveat = 불확실
check-one-agent = 파일 { $files }개, { $spent } / { $total }자, { $release }
check-only = ; { $ids }만 검사함
check-other-agents = ; { $agent }만 검사함. --all-agents 옵션은 { $agents }개 모두 검사합니다
check-agents = 에이전트 { $agents }개
check-no-findings = 진단 없음, { check-caveats }
check-caveats = 유의 사항 { $count }개
check-errors = 오류 { $count }개
check-warnings = 경고 { $count }개
check-notes = 참고 { $count }개

severity-error = 오류
severity-warning = 경고
severity-note = 참고

diff-files-on-disk = 디스크의 파일
diff-no-difference = { $before } → { $after }: 차이가 없습니다.
diff-heading = { $before } → { $after }: 모델이 잃는 내용(-)과 얻는 내용(+)
diff-lines = { $lines }줄
diff-absent = 없음
diff-lost = 빠짐
diff-gained = 추가됨
diff-described-differently = 설명이 달라짐

diff-agent-added = 바꾸려는 설정에는 { $agent } 에이전트가 추가됩니다.
diff-agent-removed = 바꾸려는 설정에서는 { $agent } 에이전트가 없어집니다.
diff-session-of = { $agent }, { $session } 세션
diff-config-same = 파일, 스킬, 도구, 승인, 접근 범위, 라우팅이 바뀌는 채팅이 없습니다.

command-report-quotes-nothing =
    내용이 누락되는 파일의 제목만 담았고, 본문은 담지 않았습니다. --with-lost 옵션은 잘린 줄만, --with-text 옵션은 개인 메모를 포함한 본문 전체를 넣습니다.
command-report-quotes-lost-lines = 잘린 줄만 인용했습니다. 알려진 형식의 키와 비밀번호만 가렸으니 공유하기 전에 읽어 보세요.
command-report-quotes-everything =
    개인 메모를 포함해 프롬프트에 든 모든 파일의 본문을 담았습니다. 알려진 형식의 키와 비밀번호만 가렸으니 공유하기 전에 읽어 보세요.
