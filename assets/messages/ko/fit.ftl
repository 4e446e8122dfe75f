### A plan to make the files fit, and the advice that is taken from it.

fit-nothing-to-move = 옮길 것이 없습니다. { $subject }{ $spare } 한도 안에 들어갑니다.
fit-moves-suffice = { $moved }자를 옮기면 { $subject }{ $spare } 한도 안에 들어갑니다. 지우는 내용은 없습니다.
fit-nothing-safe = 묻지 않고 옮겨도 안전한 내용이 없어 여전히 잘립니다.
fit-moves-help = { $moved }자를 옮기면 나아지지만 여전히 잘립니다.
fit-subject-all = 모두
fit-subject-file = { $file } 파일이
fit-spare = { " " }각 한도의 { $percent }%를 남기고
fit-still-loses = { $files }의 내용은 여전히 모델에 전달되지 않습니다. 이유는 `clawscope check{ $flags }` 명령으로 확인하세요.
fit-sends-secret = { $file } 파일의 잘린 부분에 비밀 값으로 보이는 내용이 있습니다. 파일이 한도에 맞으면 모델에 전달되니 먼저 빼세요.

fit-part-of = { $heading }의 일부
fit-and-more = { $first } 외 { $more }개
fit-no-heading = 제목 없는 내용
fit-reason-kept = { $kind }. 지금은 모델에 전달됩니다
fit-reason-partly = { $kind }. 지금은 일부만 모델에 전달됩니다
fit-reason-digest = { $kind }. 지금은 발췌된 줄만 모델에 전달됩니다
fit-reason-lost = { $kind }. 지금도 모델에 전달되지 않습니다
fit-kind-repeat = { $line }행과 같은 내용입니다
fit-kind-log-entry = 오래된 로그 항목입니다({ $day })
fit-kind-log-entries = 로그의 가장 오래된 항목입니다({ $first } ~ { $last })
fit-kind-asked = 요청하신 내용입니다
fit-offer-dated = 제목에 오래된 날짜가 있습니다
fit-offer-subsection = 이 파일을 채우는 섹션의 앞부분입니다
fit-offer-list-start = 긴 목록의 앞부분입니다
fit-offer-elsewhere = 이 파일의 한도는 높일 수 없고 그 파일에는 여유가 있습니다
fit-columns = OpenClaw의 규칙으로 계산한 전과 후
fit-total = 전체

fit-tell-clawscope = 그다음 { $settings }의 { $key } = { $value } 설정으로 clawscope에도 알려 주세요.
fit-command-and-setting = { $command } (clawscope에는 { $settings }의 { $key } = { $value } 설정으로 알려 주세요)
fit-beyond-fixed = { $file }의 한도 { $limit }자는 설정으로 높일 수 없습니다.
fit-beyond-runtime = { $file } 파일을 그대로 두려면 { $runtime } 설정에서 { $key } 값을 높이세요.
fit-beyond-window = { $file } 파일 전체가 들어가도록 한도를 높이면 모델의 컨텍스트 창이 너무 적게 남습니다.

fit-choose = 그 밖의 내용은 --move에 제목의 일부를 지정해야만 옮깁니다. 글자 수가 많은 섹션은 다음과 같습니다:
fit-to-apply = 아직 아무것도 바꾸지 않았습니다. 할 일:
fit-left-to-do = 남은 일:
fit-offers-suffice = 다음도 옮기면 한도를 높이지 않아도 잘리지 않습니다. 옮겨도 될 것 같지만 직접 확인해야 합니다:
fit-to-accept = 다른 이동과 함께 받아들이려면:
fit-offers-help = 모든 잘림이 없어지지는 않지만 다음도 옮길 수 있습니다. 옮겨도 될 것 같지만 직접 확인해야 합니다:
fit-headings = 제목: { $headings }
fit-applied = 옮겼습니다. 되돌리려면 다음을 실행하세요.
fit-send-request =
    보관 파일을 썼습니다. 에이전트가 아닌 누군가가 메모리 파일을 바꾸면 OpenClaw가 그 파일을 빼므로, 본인의
    1:1 채팅에서 에이전트에게 다음을 보내세요:
fit-in-chat = 에이전트와의 개인 채팅에서 /clawscope fit 명령을 보내는 것이 가장 확실합니다. 플러그인이 정확한 내용을 넣어 줍니다. 다른 방법은 아래와 같습니다.
fit-then-verify = 그다음 내용이 옮겨졌는지, 지금 있는 줄이 모두 어느 파일엔가 남았는지 확인하세요.
fit-already-undone = 파일은 이미 마지막 계획 이전의 상태입니다.
fit-undone = 마지막 계획을 되돌렸습니다: { $files }.
fit-nothing-to-patch = 옮길 내용이 없어 패치가 비어 있습니다

fit-must-go = { $name }에서 { $amount }만큼 줄여야 합니다. { $obstacle }.
fit-headroom-takes = 여유분을 두려면 { $name }에서 { $amount }만큼 더 줄여야 합니다. { $obstacle }.
fit-characters = { $count }자
fit-bytes = { $count }바이트
fit-all-files = 파일 전체
fit-obstacle-nothing-spare = 오래된 로그 항목이나 중복은 남아 있지 않습니다
fit-obstacle-other-files = 다른 파일이 전체 한도를 차지하고 있습니다. 파일을 지정하지 말고 `fit`을 실행하세요
fit-obstacle-destination-spends = 다른 부트스트랩 파일로 옮겨서는 전체가 줄지 않습니다
fit-obstacle-destination-full = 그래야 내용을 받을 여유가 생깁니다
fit-obstacle-no-destination = 새 파일은 모두 추가 파일 패턴에 걸려 주입됩니다. --to로 파일을 지정하세요
fit-obstacle-not-utf8 = UTF-8이 아닙니다. 먼저 UTF-8로 저장하세요
fit-obstacle-links-outside = 워크스페이스 밖을 가리키는 링크입니다
fit-obstacle-sandbox-copy = 이 세션은 샌드박스의 사본을 읽습니다. 먼저 사본을 지우세요
fit-obstacle-too-large = 너무 커서 계획을 세울 수 없습니다. 대부분을 직접 옮기세요
fit-obstacle-changed-by-hand = 에이전트가 아닌 다른 방법으로 바뀐 파일이므로 그것부터 해결해야 합니다
fit-obstacle-nightly-job = MEMORY.md 파일이 더 짧아지면 OpenClaw의 야간 작업이 내용을 추가하고, 그 때문에 파일이 통째로 빠질 수 있습니다

fit-sessions-losing = 이 내용은 { $sessions }의 프롬프트에서 빠집니다.
fit-sessions-shut-out = { $sessions }에서는 도구나 샌드박스 때문에 { $to } 파일을 열 수 없습니다.
fit-sessions-gaining = { $to }에 들어가면 { $sessions }에도 새로 전달됩니다.
fit-sessions-same = { $to }에 들어가도 같은 세션에 전달됩니다.

step-move-secret = 다음 단계가 { $file } 파일의 비밀 값을 프롬프트에 넣게 되므로 그 값을 자격 증명 저장소로 옮기세요.
step-carry-over = OpenClaw가 더는 읽지 않는 { $files } 파일의 내용을 옮겨 오세요. 사본은 남습니다.
step-merge-is-public = TOOLS.md는 그룹과 서브 에이전트도 받는 AGENTS.md에 합쳐지므로 사적인 내용은 먼저 빼세요.
step-merge-overflows = 다음 단계를 마칠 때까지 { $files } 파일이 더 잘립니다.
step-archive = { $files }에서 { $chars }자를 보관 파일로 옮기세요. 지우는 내용은 없습니다.
fit-facts-go-too = 아직 유효한 사실도 --keep으로 지정하지 않으면 그 항목과 함께 프롬프트에서 빠집니다.
step-archive-with-agent = { $files }에서 { $chars }자를 보관하고, 출력되는 요청을 에이전트에게 보내세요. 에이전트가 쓴 파일은 에이전트만 안전하게 줄일 수 있습니다.
step-raise = 한도를 높이세요. 요청마다 { $adds }자가 늘어납니다.
step-raise-ends = 그러면 { $files }의 잘림이 없어집니다.
step-raise-for-room = 여유를 두려면 한도를 높이세요. 파일이 커지기 전에는 요청이 늘지 않습니다.
step-choose = { $leftover } `fit` 명령이 보여 주는 섹션 중에서 옮길 것을 고르세요.
step-with-commands = { $words } 방법: { $commands }
step-numbered = ({ $number }) { $step }

fit-resumes-promotion = 이렇게 하면 MEMORY.md 파일이 { $limit }자보다 작아져 OpenClaw의 야간 작업이 내용을 추가하게 됩니다. { promotion-risk }
