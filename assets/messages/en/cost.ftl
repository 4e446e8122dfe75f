### The window, and what a request costs.

cost-counting = Counting tokens…
cost-tokens = tokens
cost-of-window = window
cost-characters = chars
cost-reserve = Kept for compaction
cost-free = Free for the chat
cost-overflow = Does not fit
cost-savings = What would shrink it, in tokens
cost-charges = What it costs
cost-nothing-scheduled = No heartbeat or repeating cron job was found for this agent.

cost-share-at-least =
    Before a word of chat, a request holds more than { $tokens } tokens: { $percent }% of { $model }'s window.
cost-share =
    Before a word of chat, a request holds about { $tokens } tokens: { $percent }% of { $model }'s window.

cost-window-guessed = No config or catalog gives its window, so { $tokens } tokens is a guess.
cost-window-source = The window is { $tokens } tokens, from { $source }.

cost-caveats =
    This is the fixed part of a request, and not a bill: chat, tool results and output come on top, and a turn
    may make many requests. { $counting } { $basis }
cost-counted = Tokens are an estimate by the tokenizer { $vocabulary }, which is not Claude's or Gemini's.
cost-counted-with-factor =
    Tokens are an estimate: the count by { $vocabulary }, times { $factor } for this family of models.
cost-request = One request: about { $tokens } tokens.

cost-request-cached = One request: { $cold } uncached and { $cached } cached, at the prices in { $source }.
cost-request-cold = One request: { $cold } uncached, at the prices in { $source }.
cost-subscription = { cost-request } The model is on a subscription, so there is no price.
cost-subscription-from = { cost-request } The model is on a subscription ({ $source }), so there is no price.
cost-no-price = { cost-request } No price is known: give the model a `cost` in the config.

cost-hours = { $hours } h
cost-minutes = { $minutes } min
cost-seconds = { $seconds } s

cost-basis-recorded = OpenClaw's own text and schemas are from your recording.
cost-basis-measured =
    Sizes with ≈ were measured on { $release }, with no plugins or chat channels; `clawscope record` gets
    yours.
cost-basis-other-runtime = { $title } adds a prompt and tools of its own, which are not counted.
cost-basis-own-wording = OpenClaw's own text and tool schemas are not counted.

cost-part-own-text = OpenClaw's text
cost-part-schemas = Tool schemas
cost-part-skills = Skills

cost-saving-all-skills =
    Leave out the skills from outside the workspace: give the agent a `skills` list of those that it needs.
cost-saving-skills =
    Leave out { COUNT($skills, "skill", "skills") } from outside the workspace: give the agent a `skills` list
    of those that it needs.
cost-saving-unused-tools = Add "group:{ $name }" ({ $tools }) to tools.deny: no recent turn used it.
cost-saving-tools = Add "group:{ $name }" ({ $tools }) to tools.deny, if the agent has no use for it.
cost-saving-move-text = Archive old log entries and repeats with `clawscope fit{ $flags }`.
cost-saving-light-heartbeat = On each heartbeat, leave out the files: set heartbeat.lightContext to true.

cost-heartbeat = Heartbeat every { $interval }
cost-job = Cron job { $name }
cost-light = { $what } (light)
cost-unread-schedule = { $what }: { $each } tokens a run, on a schedule that cannot be read.
cost-daily-usage = { $what }: up to { $runs } runs a day of { $each } tokens each, so { $tokens } tokens a day
cost-daily-cached = { $usage }, or { $price } cached.
cost-daily-cold = { $usage }, or { $price } uncached.
cost-daily-unpriced = { $usage }.

cost-basis-last-turn = Sizes with ≈ are from OpenClaw's report of the last real turn.
cost-daily-either = { $usage }, or { $price } uncached and { $cached } if other turns keep the prompt in the cache.
