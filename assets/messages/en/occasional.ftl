### Text that is sent on some turns: what it is, and when.

occasion-reset = after a reset that calls the model
occasion-compaction = after a compaction
occasion-gateway-start = when the gateway starts
occasion-heartbeat = on each heartbeat
occasion-own-group = on each turn of that group
occasion-own-chat = on each turn of that chat
heartbeat-checklist = The heartbeat checklist
occasional-no-limit = { $chars } characters, no limit
occasional-skipped = { $chars }, skipped: over { $limit } bytes
occasional-shared = { $chars }, CUT to { $sent }: { $limit } in all
occasional-cut = { $chars } / { $limit } CUT
occasional-fits = { $chars } / { $limit }
