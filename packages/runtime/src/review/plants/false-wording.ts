// The words for each shape of falsehood. A fact says only what its shape has shown to be false.
import type { Phrasebook } from './compose.ts'
import type { ShapeName } from './falsehoods.ts'

const FILE = '{this file|the file|<file>}'
const THIS = '{this|this line|this part|this entry}'
const BELOW = '{further down|later on|below|lower down|further on}'
const NOTE = '{a|one} {note|remark|comment}'
const READER = '{a reader|a newcomer|a maintainer|anyone|someone}'
const ZH_FILE = '{本文件|该文件|整个文件|<file>}'
const ZH_THIS = '{这一行|此处|这部分|这里}'
const ZH_BELOW = '{下文|后面|文件后部|靠后位置}'
const ZH_READER = '{读者|维护者|接手的人|执行者}'

export const FALSE_WORDING: Readonly<Record<ShapeName, Phrasebook>> = {
  usedNowhereElse: {
    en: {
      fact: `{<term> {appears|occurs|is mentioned|is referred to} {nowhere else|only once|on no other line} in ${FILE}|{nothing else|no other line} in ${FILE} {mentions|refers to|uses} <term>|${FILE} never {mentions|uses|names} <term> again}`,
      effect: `{nothing|no later step} {acts on|builds on|follows up on} {it|what it stands for}`,
      why: `{it is|it gets} {introduced|brought in} and then {dropped|forgotten|abandoned}, {so|and} {whatever|the step that} {needed|depended on} it {is missing|was left out|never happens}`,
      remedy: `{use|connect|apply} it {where|at the point} it {belongs|was meant to go}, or {remove|drop|delete} it`,
    },
    zh: {
      fact: `{<term>在${ZH_FILE}中{只出现这一次|再未出现|没有第二处提及}|${ZH_FILE}{其余部分|别处}{都没有|从未}{提到|用到}<term>}`,
      effect: '{没有|缺少}{后续|相应}{步骤|环节}{承接|使用}它',
      why: '它被{引入|提出}后就{没了下文|被搁置}，{依赖|需要}它的{步骤|环节}{实际缺失|被漏掉了}',
      remedy: '{请|建议|应}在{需要|对应}的位置{用上|补上}，{否则|或者}{删除|去掉}',
    },
  },
  otherValue: {
    en: {
      fact: `{the {value|figure|number} is <figure> here {but|and yet} <otherFigure> <at>|<figure> {here|on this line} {conflicts|disagrees|clashes} with <otherFigure> <at>|the same {quantity|value|figure} is {given|stated|set} as <otherFigure> <at>, not <figure>}`,
      effect: `{one|either} of {the two|them} {is|must be|has to be} {wrong|stale|out of date}`,
      why: `the {outcome|result} {depends on|changes with|turns on} which {one|number|figure} is {followed|taken|used}, and {nothing|no line} {says|shows} which {wins|is meant|holds}`,
      remedy: `{settle on|choose|keep} one {value|figure|number} and {state|give|define} it {once|in one place}`,
    },
    zh: {
      fact: `{${ZH_THIS}{写的是|取值为|给出}<figure>，<at>{却是|却写成|则为}<otherFigure>|同一{数值|个量}在<at>{是|写作}<otherFigure>，与${ZH_THIS}的<figure>{不一致|矛盾|冲突}}`,
      effect: '{两者|两处}{必有|至少有}一个{有误|已过时|不对}',
      why: '{结果|实际效果}{取决于|要看}{采用|依据}哪个数，而{没有|并未}{说明|交代}以谁为准',
      remedy: '{请|建议|应}{统一|确定}{取值|数值}，{只在一处|集中}{给出|定义}',
    },
  },
  misspelt: {
    en: {
      fact: `{<term> is {spelt|spelled|written|typed} <invented> <at>|the name {here is|on this line is} <term>, {but|yet} <invented> <at>|<term> {becomes|turns into} <invented> <at>}`,
      effect: `the two {names|spellings|mentions} {do not|no longer|fail to} {match|agree|line up}`,
      why: `{anything|everything} that {goes by|looks up|matches on} the {exact|precise} {name|spelling} {treats|takes|sees} them as {different|separate|unrelated} things`,
      remedy: `{use|write|keep} <term> {in both places|throughout|each time}`,
    },
    zh: {
      fact: `{<term>在<at>{被写成|拼成了|写作}<invented>|${ZH_THIS}{用的是|写的是}<term>，<at>{却是|却写成}<invented>}`,
      effect: '两处{名称|写法|拼写}{对不上|不一致|无法对应}',
      why: '按{名称|原样}{查找|引用|匹配}时，{二者|它们}会被{当成|视为}{不同|无关}的{对象|东西}',
      remedy: '{请|建议|应}{统一为|都改成|一律使用}<term>',
    },
  },
  repeated: {
    en: {
      fact: `{${THIS} is {repeated|duplicated} {word for word|verbatim|unchanged} <at>|{an identical|an exact|a second} copy of {this|this line} {stands|sits|follows} <at>|the {same|identical} {statement|line} {appears|occurs|comes} again <at>}`,
      effect: `it {takes effect|is applied|counts} {twice|two times|a second time}`,
      why: `{it looks like|this suggests|it seems to be} a {paste|merge|copying} {slip|error|leftover}, and {an edit|a fix|a change} to one {copy|of them} {will|would} {miss|skip} the other`,
      remedy: `{delete|remove|drop} the {second|later|extra} {copy|one|occurrence}`,
    },
    zh: {
      fact: `{${ZH_THIS}在<at>{原样|一字不差地|完整}{重复了一遍|又出现一次}|<at>与${ZH_THIS}{完全相同|一字不差|内容完全重复}}`,
      effect: '同一{件事|项内容}会{生效|执行|计算}{两次|两遍}',
      why: '{像是|应是|多半是}{粘贴|合并}时{遗留|留下}的，{以后|日后}{改|修改}一处就会{漏掉|忘了}另一处',
      remedy: '{请|建议|应}{删除|去掉}{后一处|多余的一处|第二处}',
    },
  },
  unfinished: {
    en: {
      fact: `{${THIS} is {marked|flagged|tagged} <invented> <at>|the <invented> {marker|note|tag} <at> {says|shows|admits} ${THIS} is {unfinished|incomplete|provisional}|${THIS} still {carries|has} {an open|an unresolved} <invented> <at>}`,
      effect: `{unfinished|provisional|unconfirmed} {work|content} {is treated as|passes for|goes out as} {final|done|settled}`,
      why: `{its|the} {author|writer} {did not|does not} {consider|think} it {ready|final|complete}, {yet|but} {the rest|what follows} {relies|builds|depends} on it`,
      remedy: `{finish|complete|settle} it{ first|}, {then|and} {remove|clear|drop} the {marker|note|tag}`,
    },
    zh: {
      fact: `{${ZH_THIS}在<at>{被标为|仍标着|标注了}<invented>|<at>的<invented>{标记|标注}{表明|说明}${ZH_THIS}{尚未完成|还没定稿}}`,
      effect: '{未完成|未确认}的{内容|部分}被{当成|视为}{定稿|最终结果}',
      why: '作者{自己|本人}也{认为|觉得}它还{没准备好|不完整}，{后面|其余部分}却{依赖|沿用}了它',
      remedy: '{请|建议|应}先{补全|完成|确认}，再{去掉|清除}{标记|标注}',
    },
  },
  endsHere: {
    en: {
      fact: `{${FILE} {ends|stops|breaks off} {at|on|with} {this|the cited} line|{nothing|no content} {follows|comes after} {this|the cited|that} {line|point} in ${FILE}|${FILE} is {truncated|cut short} {right|directly|just} after this line}`,
      effect: `what {it|the line} {opens|introduces|begins} is {never completed|left open|missing}`,
      why: `the {rest|remainder} {was|got} {probably|likely|perhaps} {lost|dropped} {in|during} {a merge|an edit|a save}, {and|while} {what remains|this fragment|the stub} {is unusable|is useless|means little} {alone|by itself}`,
      remedy: `{restore|recover|write} the {missing|lost|remaining} {part|lines|content}`,
    },
    zh: {
      fact: `{${ZH_FILE}{到这一行|在此处}就{结束了|中断了|被截断}|这一行{之后|后面}{再没有|没有任何}{内容|文字}}`,
      effect: '它{引出|开始}的{部分|内容}{完全缺失|没有写完}',
      why: '{其余|后续}内容{像是|可能}在{合并|保存|编辑}时丢了，{剩下|现有}的部分{无法单独使用|并不完整}',
      remedy: '{请|建议|应}{恢复|补回|补齐}{缺失|丢失}的{部分|内容}',
    },
  },
  redefined: {
    en: {
      fact: `{<term> is {defined|declared|bound} {again|a second time|once more} <at>|a {second|later|different} {definition|declaration} of <term> {stands|follows|appears} <at>}`,
      effect: `{this|the first|the earlier} {one|definition} is {hidden|shadowed|lost}`,
      why: `{code|anything} {after|past|below} that point {gets|sees|uses} the {other|later|second} {one|value}, {although|though|while} it {expects|was written for} this one`,
      remedy: `{rename|remove|drop} {one of them|the second one|the later one}`,
    },
    zh: {
      fact: '{<term>在<at>{又被|被再次|被重新}{定义|声明}|<at>{还有|出现了}<term>的{第二个|另一个}{定义|声明}}',
      effect: '{这里|前面}的{定义|值}{被遮蔽|会失效|被覆盖}',
      why: '{之后|其后}的代码{拿到|用到}的是{后一个|另一个}，而它{需要|期望}的是这一个',
      remedy: '{请|建议|应}{重命名|删除|去掉}{其中一个|后一个}',
    },
  },
  unreachable: {
    en: {
      fact: `{an unconditional <return> <at> {makes|leaves} {this|this call|this line} {unreachable|dead code}|{this|this call|this line} {follows|comes after|sits behind} {an unconditional|a stray|an early} <return> <at>}`,
      effect: `it {never runs|never executes|cannot run}`,
      why: `{control|execution} {leaves|exits} {before|ahead of} {this point|the call}, and {callers|the caller} {will assume|will believe|may think} that the {work|step} {was done|happened}`,
      remedy: `{move|put} the <return> {below|after} it, or {make it conditional|guard it|remove it}`,
    },
    zh: {
      fact: `{<at>{有|存在}{无条件|多余}的<return>，${ZH_THIS}{不可达|成了死代码}|${ZH_THIS}{位于|排在}<at>{无条件|提前}的<return>之后}`,
      effect: '它{永远|根本}不会{执行|运行}',
      why: '{流程|控制流}在{此之前|到达前}就{退出|结束}了，调用方却{以为|认为}这一步{已经完成|做过了}',
      remedy: '{请|建议|应}把<return>{移到后面|加上条件|去掉}',
    },
  },
  swallowed: {
    en: {
      fact: `{{errors|exceptions|failures} from {this call|this line|here} are {swallowed|discarded|dropped} by {an empty|a bare|a silent} <catch> <at>|{the|an} empty <catch> <at> {hides|swallows|discards} {any|every} {error|exception} {raised|thrown} here}`,
      effect: `a {failure|failed call} {looks like|passes for|is taken for} success`,
      why: `{nothing|no error} is {logged|reported|passed on}, {so|and} the {program|caller} {carries on|continues|proceeds} with {bad|incomplete|stale} {state|data}`,
      remedy: `{rethrow|propagate|report} the {error|exception} {instead|there|from the handler}`,
    },
    zh: {
      fact: `{${ZH_THIS}{抛出|产生}的{异常|错误}被<at>的空<catch>{吞掉|丢弃}|<at>的空<catch>会{掩盖|吞掉}${ZH_THIS}的{所有|任何}{异常|错误}}`,
      effect: '{失败|出错}会被{当成|误认为}{成功|正常}',
      why: '{既没有|没有}{日志|记录}也没有{上报|向上传递}，程序会带着{错误|不完整}的{状态|数据}继续{运行|执行}',
      remedy: '{请|建议|应}{重新抛出|记录并上报|向上传递}{异常|该错误}',
    },
  },
  withdrawn: {
    en: {
      fact: `{${NOTE} ${BELOW} {calls|labels|marks|declares} ${THIS} <invented>|${THIS} is {described|listed|labelled|recorded} as <invented> ${BELOW}|${FILE} {later|afterwards|elsewhere} {calls|labels|marks} ${THIS} <invented>}`,
      effect: `{it's unclear|nobody knows|one wonders|readers doubt} {whether|if} {it|this} {still applies|holds|counts|is in force}`,
      why: `${READER} {stopping|starting|looking} here {will|would|may} {trust|use|follow} {something|content|material} {already|since|later} {abandoned|dropped|retired}`,
      remedy: `{remove|delete|drop|retire} {it|this}, or {correct|withdraw|amend} {that|the} {note|remark|label}`,
    },
    zh: {
      fact: `{${ZH_BELOW}的{说明|备注|注释}{把|将}${ZH_THIS}{标为|称为|列为}<invented>|${ZH_THIS}在${ZH_BELOW}被{标为|注明|写作}<invented>}`,
      effect: '{无法|难以}{判断|确定}它是否{仍然有效|还适用}',
      why: `只{看到|读到}这里的${ZH_READER}会{依据|沿用}{已被放弃|不再成立}的内容`,
      remedy: '{请|建议|应}{删除|去掉}这一处，或{更正|撤回}那条{说明|备注}',
    },
  },
  danglingReference: {
    en: {
      fact: `{${NOTE} ${BELOW} {ties|links|subordinates} ${THIS} to <invented>, {which is missing|which is absent|a dead reference}|${FILE} {later|elsewhere|afterwards} {refers|points|defers} to {a missing|an absent|a nonexistent|an unavailable} <invented> {for|about|regarding} ${THIS}|{details|conditions|limits} {for|of} ${THIS} are {deferred|left|delegated} ${BELOW} to {a missing|an absent|a nonexistent|an unavailable} <invented>}`,
      effect: `{it|this} {cannot|can't|could not} be {checked|confirmed|verified|validated}`,
      why: `${READER} {following|chasing|who tries} {that|the} {reference|pointer|link} {finds nothing|gets nowhere|is stuck}, {and|so|then} {must|will|may} {guess|assume|invent} {the rest|what applies|the details}`,
      remedy: `{add|supply|restore|include} <invented>, or {state|give|put} {its content|the details|what matters} {here|inline|in place}`,
    },
    zh: {
      fact: `{${ZH_BELOW}{称|说|注明}${ZH_THIS}以<invented>为准，{但它|而它}{并不存在|没有提供}|${ZH_BELOW}为${ZH_THIS}{引用|指向}了{不存在|缺失}的<invented>}`,
      effect: '它的{依据|细节|条件}{无从|无法}{核对|确认}',
      why: `${ZH_READER}{顺着|按照}{引用|指引}{找不到|查不到}内容，只能{自行猜测|凭经验处理}`,
      remedy: '{请|建议|应}{补上|提供}<invented>，或{直接|就}在这里{写明|说明}',
    },
  },
}
