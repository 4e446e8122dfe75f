### Whether the files fit, whether a line reaches the model, and what a save did.

verdict-at-risk-long = 직접 고친 { $files } 파일은 에이전트가 다음에 고치면 전체가 빠집니다. 진단 화면을
    보세요.
verdict-at-risk-medium = 에이전트가 다음에 고치면 { $files } 파일 전체가 빠집니다.
verdict-at-risk-short = { $files } 누락 예정.
verdict-only-allowed = { $file }에서 허용한 것 외에는 빠지는 내용이 없습니다.
verdict-no-files = 이 세션에는 파일이 전달되지 않습니다.
verdict-fits = 모두 한도 안에 들어갑니다.
verdict-no-files-in-caveat = 파일 없음, 유의 사항 { $caveats }개.
verdict-in-caveat-long = 한도 안으로 보입니다. 유의 사항 { $caveats }개(‘이 화면의 근거’ 참고).
verdict-in-caveat-short = 한도 안으로 보임, 유의 사항 { $caveats }개.
verdict-skills-long = 파일은 한도 안이지만, 스킬 { $skills }개가 모델에 전달되지 않습니다.
verdict-skills-short = 스킬 { $skills }개 누락.
verdict-skills-undescribed = 파일은 한도 안에 들지만 설명이 전달되는 스킬이 없습니다.
verdict-only-retired = 잘리는 내용은 없지만 OpenClaw가 더는 { $retired } 파일을 읽지 않습니다.
verdict-least-room-long = 여유가 가장 적은 파일은 { $file }({ $room }자)입니다.
verdict-least-room-short = 최소 여유: { $file } { $room }자.
verdict-text-unreached = 일부 내용이 모델에 전달되지 않습니다
verdict-lines-unreached = { $lines }줄이 모델에 전달되지 않습니다
verdict-text-lost = 내용 누락
verdict-lines-lost = { $lines }줄 누락
verdict-loss-long = { $loss }. { $losses }.
verdict-loss-medium = { $loss }: { $files }.
verdict-loss-short = { $loss }: { $files }
verdict-loss-short-of-many = { $loss }: { $first } 외 { $after_first }개

## Each follows a file's name.

loss-no-room = 전체 한도에서 밀려남
loss-not-loaded = 로드되지 않음
loss-filtered = 다른 프로젝트의 항목 포함
loss-over = { $excess }자 초과
loss-over-in-bytes = { $excess }바이트 초과

## What becomes of a line.

passage-reaches = { $file }의 { $line }행은 모델에 전달됩니다.
passage-in-digest = { $file }의 { $line }행은 잘리지만, 규칙처럼 보이는 줄의 발췌로 모델에 전달됩니다.
passage-lost = { $line }행은 모델에 전달되지 않습니다: { $file } { $cause }.
passage-partly-lost = { $line }행은 일부만 모델에 전달됩니다: { $file } { $cause }.
passage-boilerplate = { $file }의 { $line }행은 모델에 전달되지 않습니다. OpenClaw가 자체 상용구를 삭제합니다.
passage-withheld = { $line }행은 모델에 전달되지 않습니다. 이 세션은 { $file } 파일을 받지 않습니다.

## What a save did to a file.

save-file-gone = 파일 전체가 프롬프트에서 빠졌습니다
save-deleted = 모델에 전달되던 { $titles } 섹션이 삭제되었습니다
save-left = { $titles } 섹션이 프롬프트에서 빠졌습니다
save-pushed-out = { $lines }(“{ $start }”) 부분이 프롬프트에서 빠졌습니다
save-returned = { $titles } 섹션이 돌아왔습니다
save-two-effects = { $first }. { $second }
save-effects = { $file }: { $effects }.
save-no-effect = { $file }.

verdict-mode-none = none 모드의 프롬프트는 에이전트의 정체성뿐입니다. 1 키로 돌아갑니다.

verdict-withheld = 이 세션에 전달되지 않는 파일: { $files }.
