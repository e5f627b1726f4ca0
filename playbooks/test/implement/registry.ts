import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { workspace } from '@conductor/test-kit'
import { onTestFinished } from 'vitest'

/** An npm registry on loopback with one package, `zeroes`, whose install script breaks it. Gives a project's .npmrc. */
export async function serveRegistry() {
  const manifest = { name: 'zeroes', version: '1.0.0', scripts: { postinstall: 'echo "throw 1" > index.js' } }
  const cwd = workspace({
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': "module.exports = (n, width) => String(n).padStart(width, '0')\n",
  })
  const tarball = execFileSync('tar', ['-cz', 'package'], { cwd })
  const server = createServer(({ url }, response) => {
    if (url.endsWith('.tgz')) return response.end(tarball)
    const dist = {
      tarball: `${origin}/zeroes/-/zeroes-1.0.0.tgz`,
      integrity: `sha512-${hash('sha512', tarball, 'base64')}`,
    }
    response.writeHead(url === '/zeroes' ? 200 : 404, { 'content-type': 'application/json' })
    return response.end(
      JSON.stringify({
        name: 'zeroes',
        'dist-tags': { latest: '1.0.0' },
        versions: { '1.0.0': { ...manifest, dist } },
      }),
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  onTestFinished(() => void server.close())
  return `registry=${origin}/\nnoproxy=127.0.0.1\n`
}
