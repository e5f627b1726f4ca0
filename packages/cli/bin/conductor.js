#!/usr/bin/env node
// This file must parse on an old Node, so that it can say that the Node is too old.
import module from 'node:module'

const [major, minor] = process.versions.node.split('.').map(Number)
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(
    `Conductor needs Node 22.19 or later, and this is ${process.versions.node}. Upgrade Node, or run: npm install -D node@24`,
  )
  process.exit(2)
}
module.enableCompileCache()
void import('../dist/main.js')
