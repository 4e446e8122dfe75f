### How a file stands, and why it does not reach the model where that is not its size.

file-top = (파일 첫머리)

file-state-empty = 빈 파일
file-state-near = 임박
file-state-whole = 정상
file-state-cut = 잘림
file-state-starved = 밀려남
file-state-missing = 없음
file-state-unreadable = 못 읽음
file-state-withheld = 미전달
file-state-ignored = 무시됨

survival-kept = 전달
survival-partly = 일부
survival-digest-only = 규칙만
survival-lost = 누락

file-cause-not-on-disk = 디스크에 없습니다
file-cause-will-be-seeded = 디스크에 없으며, 다음 턴에 OpenClaw가 템플릿으로 만듭니다
file-cause-name-not-read = 이 릴리스는 { $name } 파일을 읽지 않습니다
file-cause-name-not-taken = 추가 파일 훅은 { $names }만 받습니다
file-cause-fallback-for = { $first } 파일이 없을 때만 읽습니다
file-cause-same-as-memory = MEMORY.md와 같은 파일입니다
file-cause-same-as-excluded = 제외되는 메모리 파일과 같은 파일입니다
file-cause-recorded-as-untrusted = OpenClaw가 신뢰할 수 없는 출처로 기록했습니다
file-cause-changed-since-agent-wrote = 에이전트가 마지막으로 쓴 뒤에 바뀌었습니다
file-cause-link-to-non-memory = 메모리 파일이 아닌 곳을 가리키는 심볼릭 링크입니다
file-cause-extra-outside-memory = 추가 메모리 파일은 memory/ 아래에 있어야 합니다
file-cause-mode-none = none 모드에는 파일이 없습니다
file-cause-light-context = 경량 컨텍스트 실행에는 루트 파일이 전달되지 않습니다
file-cause-injection-off = 파일 주입이 꺼져 있습니다({ $setting })
file-cause-no-heartbeat = 이 에이전트에는 하트비트가 없습니다({ $setting })
file-cause-not-for-groups = 그룹 채팅에는 주지 않는 파일입니다
file-cause-not-for-session = { $session }에는 { $given }만 전달됩니다
file-cause-not-in-sandbox = 샌드박스에 복사되지 않습니다
file-cause-setup-complete = 초기 설정이 끝났습니다
file-cause-deleted-next-turn = 이미 쓰고 있는 워크스페이스여서 다음 턴에 삭제됩니다
file-cause-left-to-memory-tools = { $runtime }에서는 메모리 도구에 맡깁니다
file-cause-not-sent-by = { $runtime }에는 전달되지 않습니다
file-cause-replaced-for = { $runtime }에서는 대신 { $file } 파일을 읽습니다
file-cause-never-printed = 이 릴리스에서는 한도만 차지하고 프롬프트에 실리지 않습니다
file-cause-only-on-setup-turn = 한도는 차지하지만 초기 설정 턴에만 실립니다

file-refusal-symlink = 심볼릭 링크입니다
file-refusal-dangling-symlink = 대상이 없는 심볼릭 링크입니다
file-refusal-symlink-loop = 따라갈 수 없는 심볼릭 링크입니다
file-refusal-hard-linked = 하드 링크가 여럿 있습니다

file-unread-absent = 존재하지 않습니다
file-unread-too-large-mib = { $mebibytes } MiB를 넘습니다
file-unread-too-large = { $limit }바이트를 넘습니다
file-unread-directory = 폴더입니다
file-unread-special = 일반 파일이 아니라 FIFO나 장치입니다
file-unread-outside = 워크스페이스 밖을 가리키는 심볼릭 링크입니다

misplaced-misnamed = 이름이 정확히 { $name }인 파일만 읽습니다
misplaced-in-agent-folder = 워크스페이스가 아니라 에이전트 폴더에 있습니다
misplaced-above-workspace = 워크스페이스의 상위 폴더에 있습니다. 업그레이드 때 남겨졌을 수 있습니다
misplaced-name-rejected = 추가 파일 훅은 부트스트랩 파일 이름만 받습니다
misplaced-outside-workspace = 추가 파일은 워크스페이스 안에 있어야 합니다

secret-kind-anthropic-key = Anthropic API 키
secret-kind-open-ai-key = OpenAI API 키
secret-kind-open-router-key = OpenRouter API 키
secret-kind-git-hub-token = GitHub 토큰
secret-kind-git-lab-token = GitLab 토큰
secret-kind-google-key = Google API 키
secret-kind-google-client-secret = Google 클라이언트 시크릿
secret-kind-slack-token = Slack 토큰
secret-kind-stripe-key = Stripe 키
secret-kind-hugging-face-token = Hugging Face 토큰
secret-kind-npm-token = npm 토큰
secret-kind-groq-key = Groq API 키
secret-kind-aws-key = AWS 액세스 키
secret-kind-other-api-key = API 키
secret-kind-json-web-token = JSON 웹 토큰
secret-kind-telegram-token = Telegram 봇 토큰
secret-kind-webhook = Slack 또는 Discord 웹훅
secret-kind-url-password = URL 속 비밀번호
secret-kind-labelled = 이름이 붙은 키나 토큰
secret-kind-private-key = 개인 키

file-cause-not-in-last-turn = 마지막 실제 턴에 전달되지 않았습니다

file-cause-shortened-in-last-turn = 마지막 실제 턴에는 이 파일 대신 더 짧은 내용이 주어졌습니다
