packages:
  - packages/*
  - playbooks
  - examples

updateNotifier: false
verifyDepsBeforeRun: false
permissions:
  tsdown: { skills: false }

catalog:
  effect: 4.2.1
  execa: ^10.2.1
  zod: ^4.6.7

# PDF.js draws pages with it. We only read their text.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'

# Nothing we use needs an install script, but pnpm wants each one named.
allowBuilds:
  '@anthropic-ai/claude-code': false
  '@deepseek-ai/dsh-subprocess-local': false
  '@github/keytar': false
  '@google/genai': false
  '@parcel/watcher': false
  '@qwen-code/audio-capture': false
  '@swc/core': false
  koffi: false
  node-pty: false
  protobufjs: false
  unrs-resolver: false
  tree-sitter-go: false
  tree-sitter-javascript: false
  tree-sitter-python: false
  tree-sitter-rust: false
  tree-sitter-typescript: false

# dsh 0.1.0-rc.8 crashes at boot on the newer cordis packages that its ranges allow.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
