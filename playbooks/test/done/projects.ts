// One small project in each language. Each has `total`, which takes a discount off a price, and two tests of it.
import { rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { openRun, run } from '@conductor/runtime'
import { read, write } from '@conductor/test-kit'
import { expect } from 'vitest'
import { playbooks } from '../../index.ts'

const manifest = (scripts: object) => `${JSON.stringify({ name: 'shop', type: 'module', scripts }, null, 2)}\n`

const nodeTests = (source: string) => `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/${source}'

test('no discount', () => {
  assert.equal(total(100, 0), 100)
})

test('takes the discount off', () => {
  assert.equal(total(0, 0), 0)
  assert.equal(total(100, 10), 90)
})
`

export const PROJECTS = {
  javascript: {
    'package.json': manifest({ test: 'node --test' }),
    'src/total.js': 'export function total(price, discount) {\n  return price - discount\n}\n',
    'test/total.test.js': nodeTests('total.js'),
    'test/other.test.js':
      "import assert from 'node:assert'\nimport { test } from 'node:test'\n\ntest('adds', () => assert.ok([1].includes(1)))\n",
  },
  typescript: {
    'package.json': manifest({ test: 'node --test', typecheck: 'tsc' }),
    'tsconfig.json':
      '{\n  "compilerOptions": {\n    "strict": true,\n    "noEmit": true,\n    "types": []\n  },\n  "include": ["src"]\n}\n',
    'src/total.ts': 'export function total(price: number, discount: number): number {\n  return price - discount\n}\n',
    'test/total.test.ts': nodeTests('total.ts'),
  },
  python: {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pyproject.toml': '[project]\nname = "shop"\n\n[tool.pytest.ini_options]\naddopts = "-q"\n',
    'shop.py': 'def total(price, discount):\n    return price - discount\n',
    'tests/test_other.py': 'def test_sorts():\n    assert sorted([2, 1]) == [1, 2]\n',
    'tests/test_total.py': `import pytest

from shop import total


def test_no_discount():
    assert total(100, 0) == 100


def test_takes_the_discount_off():
    assert total(0, 0) == 0
    assert total(100, 10) == 90
`,
  },
  go: {
    'go.mod': 'module shop\n\ngo 1.19\n',
    'total.go': 'package shop\n\nfunc Total(price, discount int) int {\n\treturn price - discount\n}\n',
    'other_test.go': `package shop

import "testing"

func TestNoDiscount(t *testing.T) {
	if Total(100, 0) != 100 {
		t.Error("the price changed")
	}
}
`,
    'total_test.go': `package shop

import "testing"

func TestDiscount(t *testing.T) {
	for _, row := range [][3]int{
		{0, 0, 0},
		{100, 10, 90},
	} {
		if got := Total(row[0], row[1]); got != row[2] {
			t.Errorf("got %d, want %d", got, row[2])
		}
	}
}
`,
  },
  rust: {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
    'src/lib.rs': `pub fn total(price: i32, discount: i32) -> i32 {
    return price - discount;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_discount() {
        assert_eq!(total(100, 0), 100);
    }

    #[test]
    fn takes_the_discount_off() {
        assert_eq!(total(0, 0), 0);
        assert_eq!(total(100, 10), 90);
    }
}
`,
  },
}

export type Language = keyof typeof PROJECTS

export const SOURCE = {
  javascript: 'src/total.js',
  typescript: 'src/total.ts',
  python: 'shop.py',
  go: 'total.go',
  rust: 'src/lib.rs',
}

/** For each path: its whole new text, `null` to delete it, or what to replace in it and with what. */
export type Edits = Record<string, string | null | [string | RegExp, string]>

export function edit(cwd: string, edits: Edits): void {
  for (const [path, change] of Object.entries(edits)) {
    if (change === null) rmSync(join(cwd, path))
    else if (typeof change === 'string') write(cwd, { [path]: change })
    else {
      expect(read(cwd, path), `${path} holds what is to be replaced`).toMatch(change[0])
      write(cwd, { [path]: read(cwd, path).replace(...change) })
    }
  }
}

export const breaking = (language: Language): Edits => ({
  [SOURCE[language]]: ['price - discount', 'price + discount'],
})

/** With this workspace's own tsc. */
export const env = {
  ...process.env,
  PATH: [join(import.meta.dirname, '../../../node_modules/.bin'), process.env.PATH].join(delimiter),
}

export async function play(name: 'done' | 'fix', cwd: string, input = {}, options = {}) {
  const outcome = await run(playbooks[name], { cwd, input, env, ...options })
  return openRun(outcome.run, { cwd })
}

/** The summary and each finding, for matching. */
export const told = ({ result, failure, findings }) =>
  [result?.summary, failure?.message, ...findings.map(({ severity, claim }) => `${severity}: ${claim}`)].join('\n')
