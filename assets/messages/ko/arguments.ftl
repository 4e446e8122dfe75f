### What is wrong with a command line.

arguments-bad = { $fault }. --help를 참고하세요
arguments-bad-with-tips = { $fault }. { $tips } --help를 참고하세요
arguments-tip = { $tip }.

arguments-unexpected = '{ $argument }' 인수는 여기에 쓸 수 없습니다
arguments-unknown-command = '{ $name }' 명령은 없습니다
arguments-missing = 필수 인수가 빠졌습니다: { $arguments }
arguments-repeated = '{ $argument }' 인수는 한 번만 쓸 수 있습니다
arguments-conflict = '{ $argument }' 인수는 '{ $other }' 인수와 함께 쓸 수 없습니다
arguments-conflicts = '{ $argument }' 인수는 '{ $quoted }' 인수와 함께 쓸 수 없습니다
arguments-no-value = '{ $argument }'에 값이 필요합니다{ $choices }
arguments-unknown-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다{ $choices }
arguments-bad-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다: { $cause }
arguments-spare-value = '{ $argument }'에 준 '{ $value }' 값은 필요하지 않습니다
arguments-choices = { " " }{ help-frame-choices }

arguments-similar-subcommands = 비슷한 명령: '{ $names }'
arguments-similar-arguments = 비슷한 인수: '{ $names }'
arguments-similar-values = 비슷한 값: '{ $names }'
arguments-as-value = 값으로 넘기려면 '-- { $word }' 형태로 쓰세요

arguments-want-positive = 0보다 큰 정수여야 합니다
arguments-want-whole = 정수여야 합니다
arguments-want-headroom = 0에서 90 사이의 정수 백분율이어야 합니다
arguments-want-phrase = 찾을 문구를 몇 단어로 주세요. 공백이나 강조 기호뿐이면 안 됩니다
arguments-want-time = 2026-04-01T09:00:00+09:00 형식으로 쓰세요
