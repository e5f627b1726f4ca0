// Go and Rust build in the strict sandbox, and report a name that does not exist in their own words.
import { finds, repository } from '@conductor/test-kit'
import { describe, expect, test } from 'vitest'
import { BUG, reviewShop } from './shop.ts'

const PROJECTS = {
  go: {
    files: {
      'go.mod': 'module shop\n\ngo 1.19\n',
      'total.go': 'package shop\nfunc Total(price, discount int) int { return price + discount }\n',
    },
    source: 'total.go',
    test: (name: string) => ({
      path: 'discount_test.go',
      content: `package shop\nimport "testing"\nfunc TestDiscount(t *testing.T) { if ${name}(100, 10) != 90 { t.Fatal("expected 90") } }\n`,
    }),
    argv: ['go', 'test', './...'],
    name: 'Total',
    addition: '\nfunc rebate(a, b int) int { return a - b }',
  },
  rust: {
    files: {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': '\npub fn total(price: i32, discount: i32) -> i32 { return price + discount }\n',
    },
    source: 'src/lib.rs',
    test: (name: string) => ({
      path: 'tests/discount.rs',
      content: `#[test]\nfn discount() { assert_eq!(shop::${name}(100, 10), 90, "expected 90"); }\n`,
    }),
    argv: ['cargo', 'test', '--offline', '--test', 'discount'],
    name: 'total',
    addition: '\npub fn rebate(a: i32, b: i32) -> i32 { a - b }',
  },
}

describe.each(Object.entries(PROJECTS))('in %s', (_, { files, source, test: testOf, argv, name, addition }) => {
  async function prove(called: string, prints: string, replacement: string) {
    const repro = {
      files: [testOf(called)],
      argv,
      prints,
      fix: [{ path: source, old: '+ discount }', new: replacement }],
    }
    const answer = finds({ ...BUG, evidence: [{ ...BUG.evidence[0], path: source }], repro })
    const { proof } = await reviewShop(answer, {
      cwd: repository(files),
      input: { files: [source] },
      budget: { repairs: 0 },
    })
    return proof
  }

  test('a bug is reproduced', async () => {
    expect(await prove(name, 'expected 90', '- discount }')).toMatchObject({
      status: 'reproduced',
      checks: [{ status: 'passed' }],
    })
  })

  test('a test that only needs a name from its fix is not', async () => {
    expect((await prove('rebate', 'rebate', `+ discount }${addition}`)).reason).toContain('passes without the fix')
  })
})
