// Programs that run in processes of their own. Each is a file in this package's `programs` folder.
import { createRequire } from 'node:module'

const resolveProgram = (name: string): string => createRequire(import.meta.url).resolve(name)

export const findSpawner = (): string => resolveProgram('@conductor/runtime/programs/spawner.cjs')
export const findProbe = (): string => resolveProgram('@conductor/runtime/programs/probe.cjs')
export const findConnectionCounter = (): string => resolveProgram('@conductor/runtime/programs/count-connections.sh')
export const findRelay = (): string => resolveProgram('@conductor/runtime/programs/relay.cjs')
export const findPythonRedirect = (): string => resolveProgram('@conductor/runtime/programs/redirect.py')
