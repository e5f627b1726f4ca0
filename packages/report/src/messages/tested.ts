// The words of the section that shows how well a change is tested.
export const testedEn = {
  marks: {
    tested: 'Tested: a test fails when it is broken',
    run: 'Run, but not checked',
    'never-run': 'Never run',
    added: 'No statement, or not measured',
  },
  omitted: (lines: number): string => `Lines that are not shown: ${lines}`,
}

export const testedZh: typeof testedEn = {
  marks: {
    tested: '已测试：改坏它会有测试失败',
    run: '运行过，但未经检验',
    'never-run': '从未运行',
    added: '不是语句，或未能测量',
  },
  omitted: (lines) => `未显示的行数：${lines}`,
}
