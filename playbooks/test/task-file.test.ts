import { expect, it } from 'vitest'
import { parseTaskFile } from '../lib/task-file.ts'

const PLAIN = [{ brief: 'Sum up: the API' }, { brief: '整理计划' }]
const NAMED = [{ name: '1.10', brief: 'no', artifacts: ['a.md'] }]

it.each([
  ['t.txt', 'Sum up: the API \r\n\r\n整理计划\r\n\x1a', PLAIN],
  ['t', '# Mine\rSum up:\u00a0the API\r整理计划', PLAIN],
  ['t.md', '## Week\nTasks:\n- [ ] Sum up: the API\n- [x] Done already\n- [ ] 整理计划\n', PLAIN],
  ['t.txt', '\x1b[32mSum up: the API\x1b[0m\n整理计划', PLAIN],
  ['t.txt', ' 9. Sum up: the API\n10、整理计划', PLAIN],
  ['t.md', '- One\n  - and its detail\n#12 is next', [{ brief: 'One\n- and its detail' }, { brief: '#12 is next' }]],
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
  expect(await parseTaskFile(path, content)).toEqual(tasks)
})

it.each([
  ['t.txt', '\n# nothing\n', 'holds no tasks'],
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
  await expect(parseTaskFile(path, content)).rejects.toThrow(message)
})
