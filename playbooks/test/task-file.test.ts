import { expect, it } from 'vitest'
import { readTasks } from '../lib/task-file.ts'

const PLAIN = [{ brief: 'Sum up: the API' }, { brief: '整理计划' }]
const NAMED = [{ name: '1.10', brief: 'no', artifacts: ['a.md'] }]

it.each([
  ['t.txt', 'Sum up: the API \r\n\r\n整理计划\r\n\x1a', PLAIN],
  ['t', '# Mine\rSum up:\u00a0the API\r整理计划', PLAIN],
  ['t.md', '## Week\nTasks:\n- [ ] Sum up: the API\n- [x] Done already\n- [ ] 整理计划\n', PLAIN],
  ['t.txt', '\x1b[32mSum up: the API\x1b[0m\n整理计划', PLAIN],
  ['t.txt', ' 9. Sum up: the API\n10、整理计划', PLAIN],
  ['t.txt', '- One\n  - and its detail\n#12 is next', [{ brief: 'One\n- and its detail' }, { brief: '#12 is next' }]],
  ['t.JSON', '// mine\n["Sum up: the API", /* and */ "整理计划",]', PLAIN],
  ['t.json.txt', '```json\n{"Tasks": ["Sum up: the API", "整理计划"]}\n```\n', PLAIN],
  ['t.json', '["See http://example.com/*a*/ ,]"]', [{ brief: 'See http://example.com/*a*/ ,]' }]],
  ['t.json', '{"Name": "1.10", "Task": "no", "Artifacts": "a.md"}', NAMED],
  ['t.jsonl', '"Sum up: the API"\n\n{"brief": "整理计划", "name": null}\n', PLAIN],
  ['t.yml', '- Sum up: the API # first\n---\n- 整理计划\n', PLAIN],
  ['t.yaml', 'tasks:\n  - id: 1.10\n    description: no\n    artifacts: [a.md]\n', NAMED],
  ['t.yaml', '1.10:\n  brief: no\n  artifacts: a.md\n', NAMED],
  ['t.csv', 'Name,Task,Artifacts\r\n1.10,no,a.md\r\n,,\r\n', NAMED],
  ['t.csv', 'Tasks;;\n;;\n编号;任务;产物\n1.10;no;a.md\n', NAMED],
  ['t.csv', 'sep=|\n|ID|Brief|Artifact\n|1.10|no|a.md', NAMED],
  ['t.txt', 'Name\tTask\tArtifacts\n1.10\tno\ta.md\n', NAMED],
  ['t.tsv', 'Task\nSum up: the API\n整理计划\n', PLAIN],
  ['t.csv', '"Sum up: the API"\n整理计划\n', PLAIN],
  ['t.csv', 'Task,Owner\n"Say ""hi"",\nthen go",Web\n', [{ brief: 'Say "hi",\nthen go\nOwner: Web' }]],
  ['t.jsonl', '// mine\n"Sum up: the API"\0\n"整理计划"\n', PLAIN],
  ['t.jsonl', '[\n"Sum up: the API",\n"整理计划"\n]', PLAIN],
])('reads %s: %j', async (path, content, tasks) => {
  expect(await readTasks(content, path)).toMatchObject(tasks)
})

it.each([
  ['t.txt', '\n# nothing\n', 'holds no tasks'],
  [
    't.md',
    '## Task 1: A\n```md\n```sh\n```\n```\n## Task 2: B\n```sh\n```\n## Task 3: C',
    '"Task 2: B" lies in a code fence',
  ],
  ['t.csv', 'a,b', 'No row names its columns'],
  ['t.csv', 'name,task\na,one, two\n', 'Row 2 has more cells'],
  ['t.csv', 'name,task\na,one\nb,\n', 'Row 3 has no task'],
  ['t.csv', 'name,task\na,"one\nb,two\n', 'Row 2 has a quote mark that is not closed'],
  ['t.jsonl', '"a"\n\n{"brief": "b"\n', 'line 3 column 14'],
  ['t.json', '["a" "b"]', 'line 1 column 6'],
  ['t.json', '["a", null]', 'Task 2 is null'],
  ['t.json', '[{"brief": "a", "acept": "b"}]', 'unknown field "acept"'],
  ['t.json', '[{"brief": "a", "task": "b"}]', 'gives its brief twice'],
  ['t.json', '{"tasks": ["a"], "accept": ["b"]}', '"accept" is not read'],
  ['t.yaml', '- name: a\n', 'Task 1 has no usable brief'],
  ['t.yaml', '- Fix bug #12 in the parser\n', 'Put the text in quotes'],
  ['t.yaml', 'One\nTwo\n', 'start each task with "- "'],
  ['t.yaml', 'a: one\na: two\n', 'line 2'],
])('refuses %s: %j', async (path, content, message) => {
  await expect(readTasks(content, path)).rejects.toThrow(message)
})

const outline = async (content: string, path = 'tasks.md'): Promise<string[]> =>
  (await readTasks(content, path)).map(({ name, brief, needs }) => `${name} | ${brief} | ${needs.join(' ')}`.trim())

it('finds two checkboxes among prose, a comment and a code fence', async () => {
  const plan = [
    '---\ntitle: Plan\n---\n# Plan\n\nSome prose\non two lines.\n\n<!--\n- [ ] Hidden\n\n- [ ] Hidden too\n-->',
    '- [ ] Add `<!-- a -->` <!-- why -->\n- [ ] Two\n  - [x] Half\n  - [ ] Rest\n- [ ] ~~Dropped~~',
    '```md\n- [ ] Sample\n```\n\nNotes:\n\n- No task',
  ]
  expect(await outline(plan.join('\n\n'))).toEqual([
    '1-add-a | Add `<!-- a -->` |',
    '2-two-x-half-rest | Two\n- [x] Half\n- [ ] Rest |',
  ])
})

it.each([
  ['an open subtask of a ticked task', '- [x] Parent\n  - [x] One\n  - [ ] Two\n', ['1-two | Two |']],
  ['a checklist in <details>', '<details>\n<summary>More</summary>\n- [ ] One\n</details>\n', ['1-one | One |']],
  [
    'ids in headings',
    '### T001 [P]: A\n### T002 [P] — B\n### T003: C',
    ['T001 | A |', 'T002 | B |', 'T003 | C | T001 T002'],
  ],
  ['checkboxes with no bullets', 'Today\n[ ] One\n[x] Two\n', ['1-one | One |']],
  ['a list among prose', 'Why.\n\n## Tasks\n\n1. One\n2. Two\n\n## Notes\n\n- No', ['1-one | One |', '2-two | Two |']],
  ['a table', '| ID | Task | Needs |\n|-|-|-|\n| a | One | |\n| b | Two | a |', ['a | One |', 'b | Two | a']],
  [
    'names and needs',
    '- [x] base: Zero\n- [ ] percent: One (needs: base)\n- [ ] Two (needs: percent, typo)\n- [ ] docs: Three',
    ['percent | One |', '2-two | Two | percent typo', '3-docs-three | docs: Three |'],
  ],
  [
    'headed sections',
    '# Plan\n\nWhy.\n\n## Task 1: Old\n\n- [x] Step\n\n## Task 2: One\n\n- [ ] Step\n\n---\n\n## Task 3: Two\n\n**Depends on:** Task 1, Task 2\n\n## Review checklist\n\n- [ ] Tidy',
    ['task-2 | One\n\n- [ ] Step |', 'task-3 | Two\n\n**Depends on:** Task 1, Task 2 | task-2'],
  ],
  [
    'numbered subtasks',
    '- [ ] 1. Models\n  - [ ] 1.1 One\n  - [ ]* 1.2 Two\n- [ ] 2. Three (needs: 1)',
    ['1.1 | One\n\nPart of: Models |', '1.2 | Two\n\nPart of: Models |', '2 | Three | 1.1 1.2'],
  ],
  [
    'the order of a spec-kit file',
    '## Setup\n- [x] T001 Old\n- [ ] T002 A\n- [ ] T003 [P] B\n- [ ] **T004** [P] C\n## Story\n- [ ] T005 [P] [US1] D\n- [ ] T006 E (depends on T001-T003)\n## Validation\n- [ ] All is well',
    ['T002 | A |', 'T003 | B | T002', 'T004 | C | T002', 'T005 | [US1] D | T003 T004', 'T006 | E | T005 T002 T003'],
  ],
])('reads %s', async (_name, content, expected) => {
  expect(await outline(content)).toEqual(expected)
})

it('reads what a task needs and may write', async () => {
  const yaml = '- name: a/b\n  brief: One\n- name: c\n  brief: Two\n  needs: [a/b]\n  write: [src/**, test/**]\n'
  expect(await readTasks(yaml, 'tasks.yaml')).toEqual([
    { name: 'a-b', brief: 'One', needs: [] },
    { name: 'c', brief: 'Two', needs: ['a-b'], write: ['src/**', 'test/**'] },
  ])
})

const richText = { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: 'More' }] }] }

it.each([
  [
    'jira.csv',
    'Summary,Issue key,Issue id,Status,Description,Watchers,Inward issue link (Blocks)\nOne,S-1,1,To Do,More,me,S-9\nTwo,S-2,2,To Do,,me,S-1\nOld,S-3,3,Done,,me,',
    ['S-1 | One\nMore |', 'S-2 | Two | S-1'],
  ],
  ['jira.csv', 'Summary,Description\nOne,More\nTwo,\n', ['One | One\nMore |', '2-two | Two |']],
  [
    'linear.csv',
    'ID,Team,Title,Description,Status,Cycle Number\nE-1,Web,One,More,Todo,4\nE-2,Web,Old,,Canceled,4',
    ['E-1 | One\nMore |'],
  ],
  ['issues.txt', '7\tOPEN\tOne\tbug\t2026-01-01\n8\tCLOSED\tOld\t\t2026-01-01\n', ['issue-7 | One |']],
  [
    'github.json',
    '[{"number":7,"title":"One","body":"More","state":"OPEN","labels":[]},{"number":"8","title":"Old","state":"CLOSED"}]',
    ['issue-7 | One\nMore |'],
  ],
  [
    'jira.json',
    JSON.stringify({ total: 1, issues: [{ key: 'S-1', fields: { summary: 'One', description: richText } }] }),
    ['S-1 | One\nMore |'],
  ],
  [
    'linear.json',
    '{"data":{"issues":{"nodes":[{"identifier":"E-1","title":"One","description":null,"state":{"type":"started"}}]}}}',
    ['E-1 | One |'],
  ],
])('reads the export %s', async (path, content, expected) => {
  expect(await outline(content, path)).toEqual(expected)
})

it('refuses a plan in which everything is ticked, as invalid input', async () => {
  await expect(readTasks('- [x] One', 'tasks.md')).rejects.toMatchObject({
    name: 'ContractError',
    problems: [{ message: 'Every task in it is done.' }],
  })
})
