import { expect, test } from 'vitest'
import { findUpstream } from '../src/executor/sandbox/hosts.ts'

const HTTPS_PROXY = 'http://proxy:3128/'

test.each([
  [{ HTTPS_PROXY: 'proxy:3128' }, 'api.example.com', HTTPS_PROXY],
  [{ HTTPS_PROXY: 'proxy' }, 'api.example.com', 'http://proxy:1080/'],
  [{ HTTPS_PROXY: 'proxy:80' }, 'api.example.com', 'http://proxy/'],
  [{ https_proxy: '', HTTPS_PROXY }, 'api.example.com', HTTPS_PROXY],
  [{ https_proxy: '', ALL_PROXY: 'socks5h://proxy:9' }, 'api.example.com', 'socks5h://proxy:9'],
  [{ HTTP_PROXY: HTTPS_PROXY }, 'api.example.com', null],
  [{ HTTPS_PROXY, no_proxy: '', NO_PROXY: 'a.test, .Example.com' }, 'api.example.com', null],
  [{ HTTPS_PROXY, NO_PROXY: 'ample.com,' }, 'api.example.com', HTTPS_PROXY],
  [{ HTTPS_PROXY, NO_PROXY: 'example.com:443' }, 'api.example.com', null],
  [{ HTTPS_PROXY, NO_PROXY: 'example.com:8443' }, 'api.example.com', HTTPS_PROXY],
  [{ HTTPS_PROXY, NO_PROXY: '192.0.2.0/24' }, '192.0.2.7', null],
  [{ HTTPS_PROXY, NO_PROXY: '192.0.2.0/30,192.0.2.0/99' }, '192.0.2.7', HTTPS_PROXY],
  [{ HTTPS_PROXY, NO_PROXY: '2001:db8::/32' }, '[2001:db8::1]', null],
  [{ HTTPS_PROXY, NO_PROXY: '*' }, '192.0.2.7', null],
])('with %j, %s is reached through %s', (env, host, expected) => {
  expect(findUpstream(host, 443, false, env)).toBe(expected)
})
