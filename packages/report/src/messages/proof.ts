// What came of a finding's repro.
export const proofEn = {
  shown: 'Conductor ran its test: it fails as the code stands, and passes with the fix.',
  onBase: {
    passes: 'The test passes on the base, so this change brought the bug.',
    fails: 'The test fails on the base too, so the bug was there before.',
  },
  checks: {
    passed: (names: string) => `With the fix, the project's checks still pass: ${names}.`,
    failed_before: (names: string) => `These checks failed already, and show no new failure: ${names}.`,
    not_run: (names: string) => `These checks could not be run: ${names}.`,
  },
  noChecks: 'No checks were found in the project, so nothing shows what else the fix does.',
  not_reproduced: 'Not reproduced',
  not_run: 'Its repro was not run',
  disputed: 'It was reproduced, so only a person can dismiss it.',
  withoutFix: 'Without the fix',
  withFix: 'With the fix',
  fix: 'The fix',
  test: 'The test',
  again: 'See it again',
  apply: 'Apply the test and the fix',
  notRun: (n: number) => `${n === 1 ? 'One repro was' : `${n} repros were`} not run. Each such finding says why.`,
  onlyReproduced: 'A finding with no repro, or one that did not hold, does not flag this run.',
}

export const proofZh: typeof proofEn = {
  shown: 'Conductor 已运行它的测试：在现有代码上失败，应用修复后通过。',
  onBase: {
    passes: '该测试在基准版本上通过，因此缺陷由这次改动引入。',
    fails: '该测试在基准版本上同样失败，因此缺陷此前就已存在。',
  },
  checks: {
    passed: (names) => `应用修复后，项目的检查仍然通过：${names}。`,
    failed_before: (names) => `这些检查原本就未通过，且没有新增失败：${names}。`,
    not_run: (names) => `这些检查无法运行：${names}。`,
  },
  noChecks: '项目中没有找到任何检查，因此无法得知修复是否还有其他影响。',
  not_reproduced: '未能复现',
  not_run: '复现用例未运行',
  disputed: '这条发现已复现，只能由人来驳回。',
  withoutFix: '未修复时',
  withFix: '修复后',
  fix: '修复',
  test: '测试',
  again: '再次查看',
  apply: '应用测试和修复',
  notRun: (n) => `有 ${n} 个复现用例未运行，原因见对应的发现。`,
  onlyReproduced: '没有复现用例或未能复现的发现，不会使本次运行被标记。',
}
