import { clipText, msg } from '@conductor/contract/internal/text'
import { expect, test } from 'vitest'
import { Secrets } from '../src/core/secrets.ts'

const TOKEN = '1234567890'
const secrets = new Secrets({ API_TOKEN: TOKEN, OTHER_KEY: 'answered' })

test('an event is redacted in fields that no list names, and in the keys of data', () => {
  const event = {
    type: 'attempt.finished',
    agent: `acp:bot --key=${TOKEN}`,
    result: { touched: [`${TOKEN}.txt`], addedLater: { deep: [TOKEN] } },
    card: { options: [{ description: TOKEN }] },
    output: { [TOKEN]: { path: TOKEN, name: TOKEN } },
  }
  expect(JSON.stringify(secrets.redactEvent(event))).not.toContain(TOKEN)
  expect(secrets.restoreDeep(secrets.redactEvent(event))).toEqual(event)
})

test('what the ledger is read by stays whole', () => {
  const event = { type: 'attempt.finished', status: 'answered', tree: `abc${TOKEN}def`.padEnd(64, '0') }
  expect(secrets.redactEvent(event)).toEqual(event)
})

test('a secret of several lines is known line by line', () => {
  const lines = ['-----BEGIN KEY-----', 'A'.repeat(64), 'B'.repeat(64), '-----END KEY-----']
  const { redact } = new Secrets({ SIGNING_KEY: lines.join('\n') })
  expect(redact(lines.join('\n    '))).not.toMatch(/AAAA|BBBB/)
})

test('a secret that a message has cut off is redacted too', () => {
  const long = 'sk-live-0123456789abcdefghij'
  const message = msg`That line reads: ${clipText(`key = ${long}`, 30)}`
  const redacted = new Secrets({ SHOP_KEY: long }).redactEvent({ type: 'notice', message })
  expect(JSON.stringify(redacted.message)).toBe('"That line reads: key = [redacted:SHOP_KEY]…"')
})
