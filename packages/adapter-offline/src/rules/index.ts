import { dates } from './dates.ts'
import { links } from './links.ts'
import type { Rule } from './rule.ts'
import { unfinished } from './unfinished.ts'
import { vague } from './vague.ts'

export const rules: readonly Rule[] = [unfinished, vague, links, dates]
