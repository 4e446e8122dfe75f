### How to set a key of OpenClaw's config.

config-change-by-hand = { $file }:{ $line } 위치를 직접 고쳐 설정: { $key } = { $value }
config-change-in-demo = 실제 에이전트라면 { $key } 값을 바꾸세요: { $value }
config-change-drops-comments = `config set` 명령은 { $file }의 주석을 지웁니다. 주석을 남기려면 그 파일에서 직접 고치세요
config-change-with-warning = { $commands } ({ $warning })
config-change-warning = 주의: { $warning }.
