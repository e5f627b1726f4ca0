// A playbook's table of tasks.
export const tasksEn = {
  status: {
    pending: 'queued',
    running: 'running',
    landed: 'landed',
    waiting: 'needs you',
    failed: 'failed',
    held: 'held back',
  },
  head: { task: 'Task', status: 'Status', cost: 'Cost', note: 'Proof or cause', next: 'Next' },
  progress: (landed: number, all: number) => `${landed}/${all} tasks landed`,
  commitEach: 'Make a branch with one commit for each task that landed',
}

export const tasksZh: typeof tasksEn = {
  status: {
    pending: '排队中',
    running: '进行中',
    landed: '已合入',
    waiting: '等你决定',
    failed: '失败',
    held: '被搁置',
  },
  head: { task: '任务', status: '状态', cost: '花费', note: '证据或原因', next: '下一步' },
  progress: (landed, all) => `已合入 ${landed}/${all} 个任务`,
  commitEach: '建一个分支，每个已合入的任务一个提交',
}
