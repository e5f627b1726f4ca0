import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { addNewNames } from '../src/syntax/new-names.ts'

/** Writes the old file with the new names, and gives what a command prints beside it. */
async function run(path: string, before: string, after: string, [program, ...args]: string[]): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), 'names-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  writeFileSync(join(cwd, path), await addNewNames(path, before, after))
  return execFileSync(program, args, { cwd, encoding: 'utf8' }).trim()
}

test('a module gains its new exports, and keeps its old definitions', async () => {
  const before = 'export const old = (): number => 1\nconst hidden = 2\n'
  const after = `import { sep, unused } from 'node:path'
    export const old = (): number => 9, FIXED = sep
    export const hidden = 9
    export interface Shape {}
    class Box {}
    export { Box as Crate }
    export default function make() { return old() }`
  const script = "const m = await import('./a.mts'); console.log(m.old(), m.FIXED, m.hidden, m.Crate.name, m.default())"
  expect(await run('a.mts', before, after, [process.execPath, '--input-type=module', '-e', script])).toBe('1 / 2 Box 1')
})

test('so does CommonJS', async () => {
  const before = 'function old() { return 1 }\nmodule.exports = { old }'
  const after = `const { sep } = require('node:path')
    function old() { return 9 }
    const a = sep
    module.exports = { old, a, b() { return old() } }
    exports.c = 3`
  const script = "const m = require('./a.cjs'); console.log(m.old(), m.a, m.b(), m.c)"
  expect(await run('a.cjs', before, after, [process.execPath, '-e', script])).toBe('1 / 1 3')
})

test('Python gains functions, constants and entries of __all__', async () => {
  const before = '__all__ = ["old"]\ndef old():\n    return 1\n'
  const after = `import os.path, missing
from functools import cache
__all__ = ["old", "new", "SEP"]
SEP = os.path.sep
def old():
    return missing.nine
@cache
def new():
    return old()
`
  expect(await run('a.py', before, after, ['python3', '-c', 'from a import *; print(old(), new(), SEP)'])).toBe('1 1 /')
})

test('Go gains methods and constants, with exactly the imports that they need', async () => {
  const before =
    'package a\n\ntype T struct{ Host string }\n\nconst (\n\tA int = iota\n)\n\nfunc Old() int { return 1 }\n'
  const after = `package a
import ("net/url"; "strings"; "os")
type T struct{ Host string }
const (
	A int = iota
	B
)
func Old() int { url.Parse(""); return os.Getpid() }
func (t *T) Up(url T) string { return strings.ToUpper(url.Host) }
`
  expect(await addNewNames('a.go', before, after)).toBe(
    `${before.replace('\n', '\nimport "strings"\n')}\nconst B int = 1\n\n${after.split('\n').at(-2)}\n`,
  )
})

test('Rust gains items, methods and modules, but no tests', async () => {
  const before = 'pub struct T;\nimpl T { pub fn old() -> u8 { 1 } }\n'
  const after = `use std::{collections::HashMap, fmt::{self, Write}, mem::swap};
pub mod extra;
pub struct T;
impl T { pub fn old() -> u8 { swap(); 9 } pub fn new() -> HashMap<u8, u8> { HashMap::new() } }
#[derive(Debug)]
pub struct U(fmt::Error);
#[cfg(test)]
mod tests { #[test] fn a() {} }
`
  expect((await addNewNames('a.rs', before, after)).replace(before, '').trim().split(/\n+/)).toEqual([
    'use std::collections::HashMap;',
    'use std::fmt;',
    'use std::fmt::Write;',
    'pub mod extra;',
    'impl T {',
    '    pub fn new() -> HashMap<u8, u8> { HashMap::new() }',
    '}',
    '#[derive(Debug)]',
    'pub struct U(fmt::Error);',
  ])
})

test.for([
  ['another language', 'a.rb', 'def a; end\r\n', 'def b; end\n'],
  ['a change with no new name', 'a.js', 'export const a = 1\r\n', "import b from 'b'\nexport const a = b\n"],
])('%s leaves the file as it was', async ([, path, before, after]) => {
  expect(await addNewNames(path, before, after)).toBe(before)
})
