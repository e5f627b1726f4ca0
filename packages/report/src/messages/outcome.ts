// What a run came to: its headline, a patch in one line, and where a quote stands in a document.
import { count } from '../format.ts'

export const outcomeEn = {
  reviewComplete: (found: string) => `Review complete: ${found}`,
  run: (run: number) => `run ${run}`,
  filesChanged: (n: number) => `${count(n)} ${n === 1 ? 'file' : 'files'} changed`,
  checksPassed: (names: string) => `passed: ${names}`,
  checksFailed: (names: string) => `FAILED: ${names}`,
  casesRejected: (names: string) => `shown to fail: ${names}`,
  casesAccepted: (names: string) => `NOT shown to fail: ${names}`,
  repairs: (n: number) => (n === 1 ? 'one repair' : `${count(n)} repairs`),
  clauses: (parts: readonly string[]) => parts.join('; '),
  ranFor: { check: (name: string) => `Check "${name}"`, case: (name: string) => `Negative case "${name}"` },
  page: (n: number) => `page ${n}`,
  under: (heading: string) => `under "${heading}"`,
  seePatch: 'See the patch',
  readReport: 'Read the full report',
  newRun: 'If you have changed your files since, start a new run instead',
  filesChangedSince: (names: string) =>
    `Your files have changed since (${names}), and a resume would use the old ones. Start a new run`,
}

export const outcomeZh: typeof outcomeEn = {
  reviewComplete: (found) => `评审完成：${found}`,
  run: (run) => `运行 ${run}`,
  filesChanged: (n) => `改动了 ${count(n)} 个文件`,
  checksPassed: (names) => `通过：${names}`,
  checksFailed: (names) => `未通过：${names}`,
  casesRejected: (names) => `已证明会失败：${names}`,
  casesAccepted: (names) => `未能证明会失败：${names}`,
  repairs: (n) => `修正了 ${count(n)} 次`,
  clauses: (parts) => parts.join('；'),
  ranFor: { check: (name) => `检查“${name}”`, case: (name) => `反例“${name}”` },
  page: (n) => `第 ${n} 页`,
  under: (heading) => `“${heading}”一节`,
  seePatch: '查看补丁',
  readReport: '阅读完整报告',
  newRun: '如果之后改过文件，请改为开始一次新的运行',
  filesChangedSince: (names) => `你的文件之后有改动（${names}），恢复运行仍会使用旧文件。请开始一次新的运行`,
}
