export const id=724,ids=[724],modules={4724:((I,h,t)=>{t.r(h),t.d(h,{command:()=>c});var D=t(6945),_=t(8047),u=t(937),M=t(4668),E=t(6318),f=t(8750),v=t(3067),P=t(1670),y=t(1506),i=t(3567),O=t(3853),m=t(4034);const c={usage:`Usage: system1-triage [--reports GLOB] [--logs GLOB] [--diff FILE | --base REF] [flags]

Says what broke, whose fault it is, what to do, and how risky the change is.
With no evidence flag, it looks for test reports under the current folder.

Other commands, each with its own --help:
  pr OWNER/REPO#N   triage a pull request on GitHub
  init              print a workflow for this repository
  replay FILE       decide a saved result again under other thresholds
  calibrate         try risk thresholds on this repository's history
  ask               put typed questions to the System 1 core

Exits 0 whatever the verdict, 2 for wrong usage, and 64 when no input opens.
--version prints the version.`,flags:{base:{value:"REF",about:"Take the diff from git: everything since HEAD left REF."},title:{value:"TEXT",about:"The pull request's title."},"body-file":{value:"FILE",about:"Its description. `-` is standard input."},format:O.r},settings:f.OI.filter(e=>f.yy[e].flag!==void 0&&!f.VA.includes(e)),async run(e){const n=await(0,y.W)(c,e);(0,O.O)(n)(await(0,M.S)(await K(n),n.settings,(0,E.rH)(n.settings["timeout-seconds"]).publishBy))}};async function K({settings:e,one:n}){const[d,o,r]=[n("base"),n("title"),n("body-file")];if(d!==void 0&&e.diff)throw new i.Jc(i.MK,"Give --diff or --base, not both.");if(r!==void 0&&o===void 0)throw new i.Jc(i.MK,"--body-file needs --title.");const s=(0,D.Y)(e.rules),g={root:".",signal:(0,E.Uv)((0,E.rH)(e["timeout-seconds"]).gatherBy)};let l=await(0,u.K)(s,e,g);d!==void 0&&(l+=Number(await(await t.e(808).then(t.bind(t,1427))).gatherGitDiff(s,d,".")));try{const a=r===void 0?"":await(0,m.y)(r);r!==void 0&&l++,o!==void 0&&(s.description=(0,_.Ke)(o,a))}catch(a){s.notices.push((0,v.r)("description_unreadable",(0,P.bD)(a))),s.description=(0,_.Ke)(o??"","",!1)}if(l===0&&s.notices.length>0)throw new i.Jc(i.pK,s.notices.map(({message:a})=>a).join(" "));return l===0&&o===void 0&&await(0,u.n)(s,g),s}})};
