- id: clawscope
  name: clawscope check
  description: Fail when an OpenClaw workspace file would be cut, garbled or would leak a key.
  entry: clawscope check .
  language: rust
  pass_filenames: false
  always_run: true
