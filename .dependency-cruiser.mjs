// The direction of imports, checked by `npm test`. Imports of types count too.
// Both lists run from the bottom up. A member may import the rows before its own, but not its neighbours in a row.

/** Folders of the workspace. Tests and build configs may import any package. */
const PACKAGE_LAYERS = [
  ['packages/contract', 'packages/test-runners'],
  ['packages/adapter', 'packages/documents', 'packages/done', 'packages/report', 'packages/test-kit'],
  ['playbooks'],
  [
    'packages/adapter-acp',
    'packages/adapter-claude',
    'packages/adapter-codex',
    'packages/adapter-dsh',
    'packages/adapter-offline',
  ],
  ['packages/runtime'],
  ['packages/chat', 'packages/github', 'packages/temporal', 'packages/testing'],
  ['packages/cli', 'packages/harnesses', 'packages/sdk'],
  ['packages/action', 'packages/bench', 'packages/dsh-conductor', 'packages/e2e', 'examples'],
]

/** Folders of packages/runtime/src. The entry files beside them are the top layer. */
const RUNTIME_LAYERS = [
  ['core'],
  ['ledger', 'anchors'],
  ['workspace'],
  ['executor'],
  ['services'],
  ['dispatch'],
  ['commands'],
  ['collect', 'since'],
  ['decide', 'proof'],
  ['review'],
  ['delegation'],
  ['playbook'],
  ['operations'],
]

const RUNTIME = 'packages/runtime/src'

const inside = (folders) => `^(${folders.join('|')})/`
const NOT_SHIPPED = ['/test/', '/test-d/', '/tsdown\\.config\\.ts$']

/** One rule for each folder: of what lies in `scope`, it imports only itself and the layers below it. */
function layerRules(name, scope, layers) {
  return layers.flatMap((layer, height) =>
    layer.map((folder) => ({
      name,
      severity: 'error',
      from: { path: inside([folder]), pathNot: NOT_SHIPPED },
      to: { path: inside(scope), pathNot: inside([folder, ...layers.slice(0, height).flat()]) },
    })),
  )
}

const runtimeLayers = RUNTIME_LAYERS.map((layer) => layer.map((folder) => `${RUNTIME}/${folder}`))

const runtimeRules = [
  ...layerRules('runtime-imports-point-down', [RUNTIME], runtimeLayers),
  {
    name: 'runtime-folder-has-a-layer',
    severity: 'error',
    from: {},
    to: { path: `^${RUNTIME}/[^/]+/`, pathNot: inside(runtimeLayers.flat()) },
  },
]

export default {
  forbidden: [
    {
      name: 'no-circles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      // An import that is not followed would escape every other rule.
      name: 'workspace-imports-resolve',
      severity: 'error',
      from: { pathNot: NOT_SHIPPED },
      to: { couldNotResolve: true, path: '^(\\.|@conductor/)', pathNot: '/dist/' },
    },
    {
      name: 'package-has-a-layer',
      severity: 'error',
      from: { path: '^packages/', pathNot: inside([...PACKAGE_LAYERS.flat(), 'packages/scripts']) },
      to: {},
    },
    ...layerRules('package-imports-point-down', PACKAGE_LAYERS.flat(), PACKAGE_LAYERS),
    ...runtimeRules,
  ],
  options: {
    // TypeScript 7 has no compiler API.
    parser: 'swc',
    exclude: { path: '(^|/)(node_modules|dist|\\.conductor)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
}
