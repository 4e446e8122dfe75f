### How to set a key of OpenClaw's config.

config-change-by-hand = edit { $file }:{ $line } by hand, and set { $key } to { $value }
config-change-in-demo = for a real agent, set { $key } to { $value }
config-change-drops-comments = `config set` drops the comments in { $file }; to keep them, set the key there by hand
config-change-with-warning = { $commands } ({ $warning })
config-change-warning = Note that { $warning }.
