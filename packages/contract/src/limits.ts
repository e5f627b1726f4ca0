const MiB = 1024 * 1024

/** Past any of these, Conductor refuses and names the limit. */
export const limits = Object.freeze({
  lanes: 10_000,
  findings: 10_000,
  answerBytes: 8 * MiB,
  answerDepth: 128,
  logBytes: 256 * MiB,
  citedFileBytes: 256 * MiB,
})
