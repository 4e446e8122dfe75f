### Why clawscope could not answer: the cause and, where there is one, the fix.

error-release-form = 2026.9.6 형식으로 쓰거나 `standalone`을 쓰세요
error-zone-form = Asia/Seoul 같은 IANA 이름을 쓰세요
error-limit-form = 값은 0보다 큰 정수여야 합니다. 고치거나, 기본값을 쓰려면 지우세요

error-at = { $position }: { $fault }
error-config-unread = { $file } 파일을 읽을 수 없습니다: { $cause }. 경로나 파일을 고치세요
error-settings-file-unread = { $file } 파일을 읽을 수 없습니다: { $cause }. 고치거나 지우세요
error-settings-file-newer = { $file } 파일은 더 새로운 clawscope의 형식({ $format })입니다. clawscope를
    업그레이드하세요
error-revision = `{ $revision }` 리비전을 읽을 수 없습니다: { $fault }
error-revision-incomplete = { $workspace }에서 git을 실행할 수 없습니다: 저장소에 { $file } 파일이 없습니다
error-no-history = 예측할 수 없습니다: { $cause }
error-unknown-report-format = { $path }의 형식을 알 수 없습니다. 이름을 .html이나 .md로 끝내세요
error-report-inside = { $path } 경로는 에이전트가 보고서를 읽을 수 있는 { $folder } 안에 있습니다. 바깥의 위치를 고르세요
error-report-would-be-loaded = { $path } 파일은 에이전트가 프롬프트에 넣을 수 있습니다. 다른 이름이나 폴더를
    고르세요
error-report-over-other-file = { $path } 파일이 이미 있고 clawscope 보고서가 아닙니다. 다른 이름을 고르거나
    `report --force`를 쓰세요
error-path = { $action }: { $path }: { $cause }

usage-key-of-other-session = --session-key는 { $of_key } 세션을 가리키는데 --session은 { $asked }입니다.
    하나만 지정하세요
usage-mistyped-command = `{ $word }` 폴더나 명령은 없습니다. 혹시 `{ $meant }`인가요?
usage-not-a-subagent = { $flag } 옵션은 서브 에이전트에만 씁니다. --session subagent를 지정하거나 이 옵션을
    빼세요
usage-not-in-the-past = { $what } 기능은 현재 파일에만 쓸 수 있습니다. --at을 빼세요
usage-no-such-session = 키에 `{ $key }` 문구가 든 세션이 없습니다. 목록은 `clawscope sessions{ $flags }` 명령으로 볼 수 있습니다
usage-not-one-session = `{ $key }`에 맞는 세션이 여럿입니다({ $matches }). 키를 더 길게 주세요
usage-demo-with-folder = --demo에는 자체 워크스페이스가 있습니다. --demo와 폴더 중 하나만 지정하세요
usage-empty-command = 명령이 비어 있습니다. 예: `clawscope can -- 'git push'`
usage-unknown-language = { $variable }의 `{ $value }` 언어는 지원하지 않습니다. { $known } 중 하나를 쓰세요
usage-not-a-bootstrap-file = { $name } 파일은 { $workspace }의 부트스트랩 파일이 아닙니다. 부트스트랩 파일:
    { $known }

setup-error-unknown-release = `{ $text }` 릴리스를 알 수 없습니다. { error-release-form }
setup-error-not-a-package = { $folder } 폴더는 OpenClaw 패키지가 아닙니다. package.json이 든 폴더를 지정하세요
setup-error-not-a-profile = `{ $name }` 값은 프로필 이름이 될 수 없습니다. 영문자, 숫자, _, -만 64자까지
    쓰세요
setup-error-unknown-agent = `{ $id }` 에이전트는 없습니다. 있는 에이전트: { $known }
setup-error-workspace-is-file = { $path } 경로는 폴더가 아니라 파일입니다. 그 파일이 든 워크스페이스 폴더를
    지정하세요
setup-error-workspace-unopened = { $path } 폴더를 열 수 없습니다: { $cause }. 워크스페이스 폴더를 지정하거나
    --demo를 써 보세요
setup-error-agent-workspace-absent = { $id } 에이전트의 { $workspace } 워크스페이스가 없습니다. 폴더를
    만들거나 설정을 고치세요
setup-error-no-workspace = 여기에도 { $usual }에도 워크스페이스가 없습니다. 워크스페이스 폴더를 지정하거나
    --demo를 써 보세요

config-fault-utf16 = OpenClaw가 읽지 못하는 UTF-16 파일입니다. UTF-8로 저장하세요
config-fault-empty = 파일이 비어 있습니다. 설정이 없다면 { "{}" } 한 줄을 쓰세요
config-fault-syntax = { $cause }. 그 위치의 JSON5를 고치세요
config-fault-too-deep = 값이 { $most }단계보다 깊게 중첩되었습니다. 중첩을 줄이세요
config-fault-not-an-object = 설정은 객체여야 합니다. 설정이 없다면 { "{}" } 한 줄을 쓰세요
config-fault-not-a-limit = { $key } { error-limit-form }
config-fault-unknown-time-zone = `{ $name }` 시간대를 알 수 없습니다. { error-zone-form }
config-fault-include-unread = 포함할 파일을 읽을 수 없습니다: { $cause }. 경로나 파일을 고치세요
config-fault-variables-too-large = 여기까지 변수로 늘어난 양이 { $mebibytes } MiB를 넘습니다. 변수의 수나
    길이를 줄이세요
config-fault-include-not-a-path = $include에는 경로나 경로 목록을 써야 합니다
config-fault-include-not-an-object = 다른 키와 함께 쓴 $include는 객체를 담아야 합니다. 어느 한쪽을 옮기세요
config-fault-include-outside = 포함할 파일이 설정 폴더 밖에 있습니다. 안으로 옮기세요
config-fault-include-cycle = 이 $include는 순환합니다. 지우세요
config-fault-include-hard-linked = 포함할 파일에 하드 링크가 여럿 있어 OpenClaw가 거부합니다. 사본을 쓰세요
config-fault-includes-too-deep = $include가 { $most }단계보다 깊게 중첩되었습니다. 중첩을 줄이세요
config-fault-includes-too-large = 포함한 파일이 { $most_files }개 또는 전체 { $mebibytes } MiB를 넘습니다.
    포함을 줄이세요

settings-fault-syntax = { $cause }. 그 위치의 TOML을 고치세요
settings-fault-unknown-key = `{ $key }` 키를 알 수 없습니다. { $guess }
settings-fault-unknown-name = `{ $name }` 이름을 알 수 없습니다. { $guess }
settings-fault-unknown-choice = { $key }에 `{ $value }` 값은 쓸 수 없습니다. { $choices } 중 하나를 쓰세요
settings-fault-not-a-limit = 이 { error-limit-form }
settings-fault-unknown-release = 알 수 없는 릴리스입니다. { error-release-form }
settings-fault-unknown-time-zone = `{ $name }` 시간대를 알 수 없습니다. { error-zone-form }
settings-fault-nearest = 혹시 `{ $name }`인가요?
settings-fault-remove = 지우세요

editor-error-unparsed = `{ $editor }` 편집기 설정을 해석할 수 없습니다. 따옴표를 확인하세요
editor-error-not-started = { $program } 프로그램을 실행할 수 없습니다: { $cause }. $VISUAL이나 $EDITOR를
    설정하세요
editor-error-failed = { $program } 프로그램이 실패했습니다({ $status })

guarded-folder-workspace = 워크스페이스
guarded-folder-state = OpenClaw 상태 폴더

path-action-write = 쓸 수 없습니다
path-action-create = 만들 수 없습니다
path-action-clear = 비울 수 없습니다
path-action-run = 실행할 수 없습니다
path-action-run-git = git을 실행할 수 없습니다
path-action-unpack-demo = 데모를 풀 수 없습니다
path-action-prepare-turn = 턴을 준비할 수 없습니다

revision-fault-shallow = 얕은 클론이라 그 리비전이 없습니다. `git fetch --unshallow`를 실행하거나
    `fetch-depth: 0`으로 체크아웃하세요
revision-fault-other-owner = 다른 사용자의 저장소입니다. 신뢰한다면 `git config --global --add safe.directory
    { $root }` 명령을 실행하세요
revision-fault-other = { $cause }. 워크스페이스 git 저장소의 커밋을 지정하세요

pattern-fault-invalid = `{ $pattern }` 패턴을 쓸 수 없습니다: { $cause }. 패턴을 고치세요
pattern-fault-too-many-alternatives = `{ $pattern }` 패턴의 경우의 수가 { $most }개를 넘습니다. 단순하게
    바꾸세요
pattern-fault-reaches-too-far = `{ $pattern }` 패턴이 훑는 파일이 { $most }개를 넘습니다. 폴더 이름으로
    시작하게 하세요
pattern-fault-too-many-matches = `{ $pattern }` 패턴에 맞는 파일이 { $most }개를 넘습니다. 범위를 좁히세요
pattern-fault-too-much-in-all = `{ $pattern }` 패턴에서 추가 파일이 { $most_files }개 또는 { $mebibytes }
    MiB를 넘습니다. 범위를 좁히세요

system-fault-write-output = 출력을 쓸 수 없습니다: { $cause }
system-fault-use-terminal = 터미널을 쓸 수 없습니다: { $cause }. `clawscope print`를 써 보세요
system-fault-listen = 루프백에서 연결을 받을 수 없습니다: { $cause }
system-fault-write-settings = 설정을 쓸 수 없습니다: { $cause }

usage-plugin-request = OpenClaw 플러그인용 명령이며, 요청을 읽을 수 없습니다: { $cause }
