### The verdict on a command, and what decided it.

exec-verdict-run = 실행
exec-verdict-ask = 승인 요청
exec-verdict-review = 검토
exec-verdict-refuse = 거부
exec-verdict-unknown = 알 수 없음

exec-no-tool = 이 세션에는 exec 도구가 없습니다({ $rule })
exec-on-windows = Windows에서의 규칙은 알 수 없습니다
exec-other-runtime = { $name } 런타임은 자체 규칙으로 명령을 실행합니다
exec-config-refused = 설정 파일에 { $problem }. 고치기 전에는 턴이 실행되지 않습니다
exec-unclear-setting = { $setting }의 의미를 알 수 없습니다
exec-never-run =
    실행 승인을 검증한 어느 릴리스보다도 오래된 릴리스입니다. 실행할 수도, 승인을 요청할 수도 있습니다
exec-depends-on-chat = 채팅에 따라 다름
exec-on-release = { $release }에서는 { $verdict }({ $rule })
exec-between-releases = 이 릴리스는 실행해 보지 않았습니다. { $earlier }, { $later }입니다
exec-may-be-reviewed = 승인 요청 또는 검토: { $rule }
exec-no-sandbox = 호스트가 샌드박스인데({ $setting }) 이 세션에는 샌드박스가 없습니다
exec-in-sandbox = 허용 목록도 실행 승인도 적용되지 않는 샌드박스 안에서 실행됩니다
exec-paired-node = 명령은 페어링된 노드로 가며({ $setting }), 그 노드의 저장소가 결정합니다
exec-forbidden = exec로는 할 수 없는 일입니다: { $control }
exec-security-deny = security가 deny입니다({ $setting })
exec-security-full = security가 full입니다({ $setting })
exec-ask-always = ask가 always입니다({ $setting })
exec-inline-code = 인라인 코드가 있습니다({ $setting })
exec-obfuscated = 난독화된 것으로 보입니다: { $sign }
exec-uncovered = 알려진 규칙이 다루지 않는 구문입니다({ $syntax })
exec-every-segment-allowed = 모든 부분이 허용됩니다
exec-ask-off = { $concern }. ask는 off입니다
exec-ask-set-off = { $concern }. ask는 off입니다({ $setting })
exec-ask-on-miss = { $concern }. ask는 on-miss입니다({ $setting })
exec-allowed-always = 바로 이 명령이 항상 허용으로 등록되어 있습니다
exec-allowed-always-but-changeable = 항상 허용으로 등록되어 있지만, 그 파일이 바뀔 수 있습니다
exec-allowed-always-in-vain = { $concern }. 항상 허용 항목은 승인 요청만 없앨 뿐입니다
exec-unbindable = 승인이 필요한데, 승인을 고정된 파일에 묶을 수 없습니다: { $cause }

exec-concern-opaque = 분석할 수 없는 구문입니다({ $syntax })
exec-concern-heredoc = 히어독이 있습니다
exec-concern-expansion = 따옴표 없는 와일드카드나 `~`를 셸이 확장합니다
exec-concern-inline-shell = 셸의 인라인 명령은 항상 승인이 필요합니다

exec-segment-listed = 허용 목록에 { $pattern } 항목이 있습니다
exec-segment-built-in = 무해한 셸 내장 명령입니다
exec-segment-safe-bin = 입력만 읽는 안전한 프로그램입니다
exec-segment-not-listed = { $path } 프로그램이 허용 목록에 없습니다
exec-segment-not-on-path = `{ $name }` 프로그램이 PATH에 없습니다
exec-segment-sets-variable = 명령에 쓸 변수를 설정합니다
exec-segment-blocked-wrapper = `{ $name }` 프로그램은 명령의 실행 방식을 바꿉니다
exec-segment-runs-others = `{ $name }` 프로그램은 다른 프로그램을 실행합니다
exec-segment-inline-shell = 셸이 목록에 있어도 그 인라인 명령까지 허용되지는 않습니다
exec-segment-no-safe-profile = `{ $name }` 프로그램은 safeBins에 있지만 프로필이 없습니다
exec-segment-unsafe-arguments = 안전한 프로그램이지만 이 인수로는 허용되지 않습니다
exec-segment-unknown-wrapper = `{ $name }` 프로그램은 알려진 규칙이 다루지 않는 방식으로 다른 명령을 감쌉니다
exec-segment-other-safe-profile = `{ $name }` 프로그램은 기본값이 아닌 프로필을 쓰는 안전한 프로그램입니다
exec-segment-grant-for-folder = 항상 허용 항목이 작업 폴더에 따라 달라집니다
exec-segment-foreign-regex = argPattern에 여기서는 읽을 수 없는 JavaScript 정규식 문법이 있습니다

exec-unbound-syntax = 구문 때문입니다({ $syntax })
exec-unbound-source = `source`를 씁니다
exec-unbound-reads-input = `{ $name }` 프로그램이 시작 파일이나 입력을 읽습니다
exec-unbound-changes-folder = 먼저 폴더를 바꿉니다
exec-unbound-not-on-path = `{ $name }` 프로그램이 PATH에 없습니다
exec-unbound-no-script = `{ $name }`의 스크립트가 없거나 특정할 수 없습니다
exec-unbound-hidden-files = `{ $name }`의 명령이 특정할 수 없는 파일을 실행할 수 있습니다

exec-control-approve = /approve 호출
exec-control-log-in = 채널 로그인
exec-control-open-state = OpenClaw 상태 폴더의 데이터베이스 열기

exec-store-not-imported = { $file } 파일을 아직 가져오지 않았습니다. `openclaw doctor --fix`를 실행하세요
exec-store-malformed = 승인 저장소의 형식이 잘못되었습니다

exec-syntax-redirection = 리디렉션
exec-syntax-background = 백그라운드 `&`
exec-syntax-subshell = 서브셸
exec-syntax-here-string = 히어스트링
exec-syntax-heredoc-substitution = 히어독 안의 치환
exec-syntax-unclosed-heredoc = 닫히지 않은 히어독
exec-syntax-line-continuation = 줄 이어 쓰기
exec-syntax-trailing-backslash = 끝의 백슬래시
exec-syntax-substitution = 명령 치환
exec-syntax-dollar-string = `$'…'` 문자열
exec-syntax-unclosed-quote = 닫히지 않은 따옴표
exec-syntax-dangling-operator = 피연산자가 없는 연산자
exec-syntax-double-operator = 연달아 쓴 연산자
exec-syntax-keyword = 셸 키워드
exec-syntax-wildcard-program = 프로그램 이름 안의 와일드카드
exec-syntax-variable = `$` 변수
exec-syntax-heredoc = 히어독
exec-syntax-compound = `if`, 반복문 또는 그룹
exec-syntax-loose-separator = 줄바꿈, `|&` 또는 끝의 `;`
exec-syntax-unset = `unset`
exec-syntax-no-command = 명령 없음

exec-sign-pipes-into-shell = 파이프로 셸에 넘깁니다
exec-sign-pipes-decoded = 디코딩한 내용을 파이프로 셸에 넘깁니다
exec-sign-pipes-download = 내려받은 내용을 파이프로 셸에 넘깁니다
exec-sign-shell-heredoc = 셸에 히어독을 넘깁니다
exec-sign-shell-decoded = 셸에 디코딩한 내용을 넘깁니다
exec-sign-shell-download = 셸에 내려받은 내용을 넘깁니다
exec-sign-evaluates-decoded = 디코딩한 내용을 실행합니다
exec-sign-inline-decoder = 인라인 코드가 무언가를 디코딩하거나 실행합니다
exec-sign-escapes = 내용을 이스케이프 문자로 적었습니다
exec-sign-built-from-variables = 변수로 명령을 조립합니다
exec-sign-too-long = 10,000자가 넘습니다

exec-unseen-file = { $path } 파일을 읽을 수 없습니다({ $cause })
exec-unseen-store = { $path } 파일이 손상되었거나 전부 읽을 수 없습니다
exec-unseen-garbled = { $path } 파일이 UTF-8이 아닙니다
exec-unseen-not-in-revision = 그 리비전의 { $path } 파일이 git에 없습니다
exec-unseen-shallow = { $path } 폴더는 얕은 클론입니다(나머지는 `git fetch --unshallow`로 받습니다)
exec-unseen-untraced = { $path } 파일의 이력이 없습니다({ $cause })
