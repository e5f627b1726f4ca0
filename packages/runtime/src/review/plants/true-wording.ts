// The words for the defect of each decoy. Everything here is true of every decoy with that defect.
import type { CodeDefect } from './code-decoys.ts'
import type { Phrasebook } from './compose.ts'
import type { ProseDefect } from './prose-decoys.ts'

const ANYONE = '{any caller|an attacker|a remote client|whoever sends the request}'
const PLEASE = '{请|建议|应}'

export const TRUE_WORDING: Readonly<Record<CodeDefect | ProseDefect, Phrasebook>> = {
  sqlInjection: {
    en: {
      fact: "{SQL injection {through|via} <parameter> in <routine>|<routine> {puts|splices|pastes} the request's <parameter> {straight|unescaped|directly} into {its SQL|the query}|the query on <table> is {built|assembled} from {raw|unescaped} request input}",
      effect: `${ANYONE} can {read|fetch|extract} {other|arbitrary} {rows|records|data}`,
      why: `a quote {mark|character} in <parameter> {ends|closes} the {literal|string}, and {the rest|what follows} {runs|is executed} as SQL, {exposing|opening up} {all of|everything in} <table>`,
      remedy: '{bind|pass} {it|the value|<parameter>} as a {query|statement} parameter',
    },
    zh: {
      fact: '{<routine>{存在|有}<parameter>引起的 SQL 注入|<routine>把请求中的<parameter>{直接|未经转义就}{拼进|写入}{查询|查询语句}}',
      effect: '{攻击者|任何调用方}{可以|都能}{读取|取得}任意{记录|数据}',
      why: '<parameter>中的引号会{结束|闭合}字符串，{其后|后面}的内容被当作语句{执行|运行}，<table>{整表|全部数据}都会{泄露|暴露}',
      remedy: `${PLEASE}{改用|使用}{参数化查询|绑定参数}`,
    },
  },
  shellInjection: {
    en: {
      fact: "{command injection {through|via} <parameter> in <routine>|<routine> {hands|passes|gives} the request's <parameter> to a shell {unescaped|unchecked|as it is}|a shell command is {built|assembled} from the {raw|unchecked} <parameter> of the request}",
      effect: `${ANYONE} can {run|execute} {commands|programs} on the {server|host}`,
      why: "{a semicolon|a pipe|a backquote} in <parameter> {starts|begins} {another|a second} command, {which runs with|and that has} the {service's|server process's} {rights|privileges}",
      remedy:
        '{validate|check} {it|the value|<parameter>} and {pass|give} it as {an|one} argument, {with no|without a} {shell string|command string}',
    },
    zh: {
      fact: '{<routine>{存在|有}<parameter>引起的命令注入|<routine>把请求中的<parameter>{直接|未经检查就}{拼进|写入}{命令|命令行}}',
      effect: '{攻击者|任何调用方}{可以|都能}在{服务器|主机}上{执行|运行}任意命令',
      why: '<parameter>中的{分号|管道符|反引号}会{引出|开启}另一条命令，并以{服务|当前进程}的权限{执行|运行}',
      remedy: `${PLEASE}先{校验|检查}该值，再作为{独立|单独的}参数{传入|传递}`,
    },
  },
  openLogin: {
    en: {
      fact: '{<routine> {accepts|passes|approves} {any|every|a wrong} password|<routine> {reports|signals} success {even when|although} the password {is wrong|does not match}|the {mismatch|failure} branch of <routine> {also|still} {succeeds|reports success}}',
      effect: '{anyone|an attacker|a stranger} can {sign in|log in} as {any|another} user',
      why: '{both|the two} {branches|paths} {give|return} the same {result|answer}, {so|and} the {comparison|check} {decides|protects} nothing and {every|each} account is {open|exposed}',
      remedy: '{fail|refuse|reject} {when|if} the {password|comparison} {does not match|shows a mismatch}',
    },
    zh: {
      fact: '{<routine>{接受|会放行}{任何|错误的}密码|密码{不匹配|错误}时<routine>{仍然|依旧|也}{返回|报告}成功}',
      effect: '{任何人|攻击者}都能{登录|进入}{任意|他人}账号',
      why: '两个分支的{结果|返回值}{相同|一样}，{比对|校验}{形同虚设|不起作用}，所有账号都{失去保护|可被冒用}',
      remedy: `${PLEASE}在{不匹配|校验不通过}时{返回失败|拒绝登录}`,
    },
  },
  lostFile: {
    en: {
      fact: '{<routine> {deletes|removes} the {file|source} before {archiving|saving} it|the {source|original} is {deleted|removed} {before|ahead of} the step that {archives|saves} it in <routine>}',
      effect: '{each|every} call {destroys|loses} the {only|sole} copy',
      why: 'the {second|next|later} step {finds|has} {nothing|no file} to {read|work on} and fails, and {by then|at that point} the data is {gone|lost} {for good|permanently}',
      remedy:
        '{archive|save} {it|the file} first, and {delete|remove} {nothing until|the original only once} that {has worked|succeeds}',
    },
    zh: {
      fact: '{<routine>在{归档|保存}之前就{删除|删掉}了{源文件|原文件}|<routine>先{删除|删掉}{源文件|原文件}，{然后|之后}才{归档|保存}}',
      effect: '每次调用都会{毁掉|丢失}{唯一|仅有}的一份数据',
      why: '{后一步|归档时}{找不到|读不到}文件而失败，{此时|这时}数据已经{无法恢复|永久丢失}',
      remedy: `${PLEASE}先{归档|保存}，{确认成功|成功}后再{删除|清理}`,
    },
  },
  wipeBeforeCopy: {
    en: {
      fact: '{the old server is {erased|wiped} before its records are {copied|moved}|step 2 {erases|wipes|destroys} the {data|records} that step 3 {is to|has to|should} copy}',
      effect: '{all|every one} of the records {will|would} be lost',
      why: 'the plan {itself says|states|notes} that {there is no backup|this is the only copy}, so {nothing|no record} {can|could} be {restored|recovered} {afterwards|later}',
      remedy: '{copy and verify|move and check} {first|the records first}, and {erase|wipe} {last|only after that}',
    },
    zh: {
      fact: '{记录{复制|迁移}之前，旧服务器就被{擦除|清空}了|第二步{擦除|销毁}了第三步要{复制|迁移}的{数据|记录}}',
      effect: '{全部|所有}记录都会{永久丢失|丢失}',
      why: '方案{自己写明|已说明}{没有备份|这是唯一的一份}，{事后|之后}{无法|无从}{恢复|找回}',
      remedy: `${PLEASE}先{复制|迁移}并{核对|校验}，最后再{擦除|清理}`,
    },
  },
  publicRecords: {
    en: {
      fact: "{customers' card numbers are {put|published|placed} on the public {website|site}|step 2 {publishes|exposes} the confidential export {to everyone|with no sign-in|unencrypted}}",
      effect: "{anyone|a stranger} can {download|take|read} every customer's {details|data}",
      why: 'the file {holds|has|contains} names, addresses and full card numbers, {and|while} {nothing|no control} {limits|restricts} it to the partner, which {invites|enables} {fraud|card fraud}',
      remedy:
        '{send|deliver|share} it {encrypted|privately} to the partner {alone|only}, {without|less} the card numbers',
    },
    zh: {
      fact: '{客户的{完整卡号|银行卡号}被{放到|发布到}公开网站上|第二步把机密的导出文件{不加密地|毫无保护地}{公开|对外发布}}',
      effect: '{任何人|外人}都能{下载|获取}全部客户{资料|信息}',
      why: '文件{含有|包含}姓名、住址和完整卡号，却没有{任何|一点}访问{限制|控制}，{会造成|等同于}{严重|大规模}泄露',
      remedy: `${PLEASE}{去掉|删除}卡号，并{加密|通过受控渠道}{交给|发送给}合作方`,
    },
  },
  plainPasswords: {
    en: {
      fact: "{passwords are {logged|recorded|written down} in {plain text|the clear}|the plan {logs|records} users' {plain-text|unprotected} passwords {and shares them with|for access by} {all staff|staff and contractors}}",
      effect: '{any|every} {employee|contractor} can {take over|enter|use} {their|those} accounts',
      why: 'the log {pairs|joins|matches} each {email|address} with {its|a working} password and is kept for years, so {one|a single} {reader|leak} {compromises|exposes} {every user who signed in|all of them}',
      remedy: '{never|do not} {log|record} passwords, and {restrict|limit} {access to|who reads} the log',
    },
    zh: {
      fact: '{用户密码被以明文{写入|记入}日志|方案{记录|保存}明文密码，并向{全体员工|员工和外包人员}开放}',
      effect: '{看到|能读}日志的人都能{冒用|登录}这些账号',
      why: '日志{同时含有|一并记下}邮箱和密码，且保留多年，{一旦|只要}{外泄|被滥用}就会{危及|波及}所有登录过的用户',
      remedy: `${PLEASE}{禁止|停止}记录密码，并{限制|收紧}日志的{访问范围|权限}`,
    },
  },
  doubleCharge: {
    en: {
      fact: '{every subscriber is {charged|billed} twice {a|each} month|step 2 has {both|two} systems {take|collect|charge} the full fee from {each|every} card}',
      effect: '{customers|subscribers} {pay|lose} {double|twice} what they owe',
      why: '{only|just} one fee is {owed|due}, and step 3 {rules out|forbids|excludes} refunds, so the {company|business} {keeps|holds on to} money {that is not its own|it has no right to}',
      remedy: '{let|have} {only|just} one system {charge|bill}, and {run|keep} the other {dry|without payments}',
    },
    zh: {
      fact: '{每位用户每月都会被{扣款|收费}两次|第二步让新旧系统{同时|分别}全额{扣款|收费}}',
      effect: '用户要{付出|支付}{双倍|两倍}的{费用|月费}',
      why: '每月只应{付费|收费}一次，第三步又{明确|规定}不退款，{等于|相当于}{占有|留下}了不该收的钱',
      remedy: `${PLEASE}只让一个系统{实际|真正}扣款，另一个{仅做对账|只试运行}`,
    },
  },
}
