// Finds the Temporal server that the tests and the benchmark run. Runs on Node 20.
import { useCondaProgram } from '../../scripts/conda-forge.mjs'

/** Puts a `temporal` on PATH, from conda-forge if there is none. Says whether there is one. */
export const useServer = () => useCondaProgram({ program: 'temporal', name: 'temporalio-cli', version: '1.7.0' })
