export const id=724,ids=[724],modules={4724:((R,h,t)=>{t.r(h),t.d(h,{command:()=>D});var g=t(6945),l=t(8047),f=t(937),M=t(4668),_=t(6318),O=t(8750),P=t(9051),v=t(3067),y=t(1670),m=t(1506),i=t(3567),u=t(3853),K=t(4034);const D={usage:`Usage: system1-triage [--reports GLOB] [--logs GLOB] [--diff FILE | --base REF] [flags]

Says what broke, whose fault it is, what to do, and how risky the change is.
With no evidence flag, it looks for test reports under the current folder.

Other commands, each with its own --help:
  pr OWNER/REPO#N   triage a pull request on GitHub
  init              print a workflow for this repository
  replay FILE       decide a saved result again under other thresholds
  calibrate         try risk thresholds on this repository's history
  ask               put typed questions to the System 1 core

Exits 0 whatever the verdict, 2 for wrong usage, and 64 when no input opens.
--version prints the version.`,flags:{base:{value:"REF",about:"Take the diff from git: everything since HEAD left REF."},title:{value:"TEXT",about:"The pull request's title."},"body-file":{value:"FILE",about:"Its description. `-` is standard input."},format:u.r},settings:O.hm.filter(s=>!O.VA.includes(s)),async run(s){const n=await(0,m.W)(D,s);(0,u.O)(n)(await(0,M.S)(await L(n),n.settings,(0,_.r)(n.settings["timeout-seconds"]).publishBy))}};async function L({settings:s,one:n}){const[d,o,r]=[n("base"),n("title"),n("body-file")];if(d!==void 0&&s.diff)throw new i.Jc(i.MK,"Give --diff or --base, not both.");if(r!==void 0&&o===void 0)throw new i.Jc(i.MK,"--body-file needs --title.");const e=(0,g.Y)(s.rules),c={root:".",signal:(0,P.U)((0,_.r)(s["timeout-seconds"]).gatherBy)};let E=await(0,f.K)(e,s,c);d!==void 0&&(E+=Number(await(await t.e(808).then(t.bind(t,1427))).gatherGitDiff(e,d,".")));try{const a=r===void 0?"":await(0,K.y)(r);r!==void 0&&E++,o!==void 0&&(e.description=(0,l.Ke)(o,a))}catch(a){e.notices.push((0,v.r)("description_unreadable",(0,y.bD)(a))),e.description=(0,l.Ke)(o??"","",!1)}if(E===0&&e.notices.length>0)throw new i.Jc(i.pK,e.notices.map(({message:a})=>a).join(" "));return E===0&&o===void 0&&await(0,f.n)(e,c),e}})};
