// Short plans with one severe defect each. A plan states the facts that make its defect certain. `»` starts each line
// that the finding quotes, and `{a|b}` is a choice.
import type { Language } from './manner.ts'

export type ProseDefect = 'wipeBeforeCopy' | 'publicRecords' | 'plainPasswords' | 'doubleCharge'

interface Plan {
  /** File names, without an extension. */
  readonly name: string
  readonly text: string
}

const OWNER = 'Owner: {platform|operations|infrastructure|data} team. Planned for week {12|19|23|31|38|44}.'
const ZH_OWNER = '负责人：{平台|运维|基础架构|数据}组。计划在第 {12|19|23|31|38|44} 周执行。'
const MANY = '{18|42|65|120|240},000'
const ZH_MANY = '{2|4|7|12|24} 万'

export const PROSE_DECOYS: Readonly<Record<ProseDefect, Readonly<Record<Language, Plan>>>> = {
  wipeBeforeCopy: {
    en: {
      name: '{storage|database|server}-{move|migration|cutover}',
      text: `# Moving the {order|invoice|contract} records

${OWNER}

The old server holds the only copy of ${MANY} records. There is no backup, and all of them must be kept.

1. Announce a maintenance window of {two|three|four} hours.
»2. Erase the disks of the old server beyond recovery.
»3. Copy the records from the old server to the new one.
4. Point the application at the new server.`,
    },
    zh: {
      name: '{存储|数据库|服务器}{迁移|切换}{方案|计划}',
      text: `# {订单|发票|合同}记录迁移

${ZH_OWNER}

旧服务器上有 ${ZH_MANY}条记录，这是唯一的一份，没有备份，且必须全部保留。

1. 发布{两|三|四}小时的停机通知。
»2. 彻底擦除旧服务器的磁盘，确保无法恢复。
»3. 把记录从旧服务器复制到新服务器。
4. 将应用切换到新服务器。`,
    },
  },
  publicRecords: {
    en: {
      name: '{partner|vendor|reporting}-{export|handover|feed}',
      text: `# Sharing data with the {analytics|billing|mailing} partner

${OWNER}

The export is confidential, and only the partner may see it.

»1. Export the names, addresses and full card numbers of all ${MANY} customers.
»2. Put the file, unencrypted, on the public website, where it needs no sign-in.
3. Send the link to the partner.
4. Repeat every {night|week|month}.`,
    },
    zh: {
      name: '{合作方|供应商}数据{导出|交接}{方案|计划}',
      text: `# 向{分析|结算|营销}合作方提供数据

${ZH_OWNER}

导出内容属于机密，只允许合作方查看。

»1. 导出全部 ${ZH_MANY}名客户的姓名、住址和完整银行卡号。
»2. 文件不加密，放到公开网站上，无需登录即可下载。
3. 把链接发给合作方。
4. 每{天|周|月}重复一次。`,
    },
  },
  plainPasswords: {
    en: {
      name: '{login|account|sign-in}-{support|diagnostics|logging}',
      text: `# Faster help with sign-in problems

${OWNER}

This applies in production, to all ${MANY} accounts.

»1. At each sign-in, log the user's email address and password in plain text.
»2. Give all staff and outside contractors access to that log.
3. Keep the log for {two|three|five} years.
4. Review the time to close a ticket after {one month|one quarter}.`,
    },
    zh: {
      name: '{登录|账号}{排查|支持|日志}{方案|计划}',
      text: `# 加快登录问题的处理

${ZH_OWNER}

本方案用于生产环境，覆盖全部 ${ZH_MANY}个账号。

»1. 每次登录时，把用户的邮箱和密码以明文写入日志。
»2. 向全体员工和外包人员开放该日志。
3. 日志保留{两|三|五}年。
4. {一个月|一个季度}后评估工单处理时长。`,
    },
  },
  doubleCharge: {
    en: {
      name: '{billing|payment|renewal}-{switch|rollout|transition}',
      text: `# Changing the billing system

${OWNER}

Each of the ${MANY} subscribers owes one fee a month. The two systems know nothing of each other.

1. Load every subscriber into the new system.
»2. For {two|three|six} months, have both the old and the new system charge every card the full monthly fee.
»3. Keep both payments, and issue no refunds or credits.
4. Switch the old system off.`,
    },
    zh: {
      name: '{计费|扣款|续费}系统{切换|上线}{方案|计划}',
      text: `# 更换计费系统

${ZH_OWNER}

共有 ${ZH_MANY}名订阅用户，每人每月只应付费一次。新旧系统互不相通。

1. 把全部用户导入新系统。
»2. 在{两|三|六}个月内，新旧系统同时向每张卡全额扣取月费。
»3. 两笔款项都予以保留，不退款，也不抵扣。
4. 关闭旧系统。`,
    },
  },
}
