import{a as pt}from"./core-wake-lock-shared.js";import{a as mt,b as ut,c as kt}from"./strings-round-fact-shared.js";import{a as i,b as ft,c as dt,d as V,e as $t,f as ht,g as gt,h as f,i as P,j as yt,k as w,m as vt}from"./lit-html-directive-shared.js";import{a as ct}from"./core-socket-shared.js";import{a as lt}from"./ui-flags-shared.js";import"./core-preferences-shared.js";import{Ba as j,Fa as K,H as et,Ia as ot,M as L,Na as rt,Oa as it,Qa as Y,Sa as at,d as G,e as tt,k as Q,m as F,wa as nt,xa as st}from"./core-api-shared.js";function S({phase:t,starts_at:e,deadline:n,next_round_at:o,paused_with:s}){let r=t==="waiting"?e:n??o,a=s??(r&&r-et());return a===null?null:Math.max(0,Math.ceil(a/1e3))}var Wt=new Intl.DateTimeFormat("ja-JP",{month:"long",day:"numeric",weekday:"short",hour:"numeric",minute:"2-digit"}),$={untitled:(t,e)=>e?`${tt(e)}の${t}大会`:`${t}大会`,number:t=>`第${t}戦`,people:t=>`${t}人`,others:t=>`ほか${t}人`,name:"大会",loading:"読み込み中…",starting:["まもなく始まります","全員が、同じ出目で勝負します。"],judging:["まもなく結果発表","全員の得点と判断ロスを集計しています。"],calledOff:["この大会は中止になりました","順位はつきません。"],notFound:["大会が見つかりません","アドレスが正しいか、主催者に確かめてください。"]},y={scan:"スマホで読み取って参加",qr:"参加用のQRコード",hidden:["参加受付中","QRコードとリンクは非表示です。リンクを知っている人は、受付を締め切るまで参加できます。"],closed:["受付は終了しました","参加者のみなさんは、そのままお待ちください。"],full:["満員になりました","参加者のみなさんは、そのままお待ちください。"],untilStart:"開始まで",startsAt:t=>`${Wt.format(t)} 開始`,days:(t,e)=>e?`${t}日${e}時間`:`${t}日`,byHost:"主催者の合図で始まります",terms:(t,e,n)=>`全員が同じ出目で勝負します。${t}・全${e}ターン・1ターン${n}秒`,entrants:"参加者",withTotals:"数字はここまでの通算得点",nobody:"最初の参加者を待っています"},d={round:"ターン",over:"終了",seconds:"秒",paused:"一時停止中",thinking:"考え中",closing:"集計しています",allAway:"参加者を待っています",firstRoll:"1投目と、キープした目",lastRound:"前のターン",keptNothing:"キープなし",scoredAtOnce:"そのまま記入",untilNext:(t,e)=>`${e?"最終":"次の"}ターンまで ${t}秒`,ranking:"順位",top:(t,e)=>`${e}人中の上位${t}人`,done:"記入済み",gained:"このターンの得点",moved:t=>t>0?`▲${t}`:`▼${-t}`},A={place:t=>t===1?"優勝":`${t}位`,points:"点",manyOthers:"ほか多数",prize:"判断ロス最少賞",prizeFor:"いちばん判断が確かだった人",loss:t=>`判断ロス ${t.toFixed(1)}点`,rest:"4位以下",overall:t=>`${t}戦の通算`},v={start:"開始",closeEntry:"受付を締め切る",openEntry:"受付を再開する",hideLink:"QRコードを隠す",showLink:"QRコードを表示",pause:"一時停止する",resume:"再開する",callOff:"大会を中止する",again:"もう1戦",startQuestion:t=>({title:`${t}人で始めますか？`,message:"始まったあとは、新しく参加できません。",confirm:"開始"}),askCallOff:{title:"大会を中止しますか？",message:"全員のゲームが無効になり、順位はつきません。元には戻せません。",confirm:"大会を中止する"},linkKey:"Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",fullScreenKey:"Fキー：全画面"};var N=()=>new URLSearchParams(location.search).get("qr")==="off";function At(){let t=new URL(location.href);N()?t.searchParams.delete("qr"):t.searchParams.set("qr","off"),history.replaceState(null,"",t)}var Xt=3e3;function Zt(t){let{body:e}=document,n=0,o=()=>{e.removeAttribute("data-resting"),clearTimeout(n),n=setTimeout(()=>e.setAttribute("data-resting",""),Xt)};addEventListener("pointermove",o),addEventListener("pointerdown",()=>{getComputedStyle(t).opacity==="0"&&rt(t),o()}),Q.user?o():e.setAttribute("data-resting","")}function te(){document.fullscreenElement?document.exitFullscreen():document.fullscreenEnabled&&document.documentElement.requestFullscreen()}function ee(t,e,n){let{id:o,phase:s,status:r,entrants:a,entry_closed:l,paused_with:c}=t,u={path:{tournament_id:o},retry:!0},[M,p]=[!l,c===null],h=async()=>{await Y(v.startQuestion(a))&&await L("POST /api/tournaments/{tournament_id}/start",u)},m=()=>L("PUT /api/tournaments/{tournament_id}/entry",{...u,body:{closed:M}}),g=()=>L("PUT /api/tournaments/{tournament_id}/pause",{...u,body:{paused:p}}),k=async()=>{await Y({...v.askCallOff,danger:!0})&&await L("POST /api/tournaments/{tournament_id}/call-off",u)},C=async()=>n((await L("POST /api/tournaments/{tournament_id}/again",u)).id),[O,Z]=[s==="waiting",s==="round"||s==="break"];return[[O&&a>0,v.start,h,"primary"],[O,M?v.closeEntry:v.openEntry,m],[O,N()?v.showLink:v.hideLink,e],[Z,p?v.pause:v.resume,g,"primary"],[O||Z,v.callOff,k,"danger"],[r==="finished",v.again,C,"primary"]].map(([jt,Kt,Yt,Jt])=>f(jt,vt(Kt,at(Yt),Jt)))}function _t(t,{onLinkToggled:e,onNext:n}){let o=()=>{At(),e()};return addEventListener("keydown",({key:s,repeat:r,ctrlKey:a,metaKey:l,altKey:c})=>{r||a||l||c||(s.toLowerCase()==="q"&&o(),s.toLowerCase()==="f"&&te())}),Zt(t),it(t),s=>{let r=s?.host&&s.host.id===Q.user?.id;V(i`
        <div class="cluster">${r?ee(s,o,n):null}</div>
        <p class="keys">
          ${f(s?.phase==="waiting",i`<span>${v.linkKey}</span>`)}
          <span>${v.fullScreenKey}</span>
        </p>`,t)}}var ne={delay:350,duration:900,easing:"cubic-bezier(0.6, 0, 0.2, 1)"},se={delay:700,duration:550,easing:"ease-out"},oe=matchMedia("(prefers-reduced-motion: reduce)");function wt(t){let e=t.querySelectorAll("[data-slides] > *");return new Map([...e].map(n=>[n,[n.offsetLeft,n.offsetTop]]))}function bt(t,e){if(oe.matches||document.hidden)return e();let n=wt(t);e();for(let[o,[s,r]]of wt(t)){let[a,l]=n.get(o)??[];if(a===void 0)o.animate({opacity:[0,1],scale:[.8,1]},{...se,fill:"backwards"});else if(a!==s||l!==r){let c=[`translate(${a-s}px, ${l-r}px)`,"translate(0, 0)"];o.animate({transform:c},{...ne,fill:"backwards",composite:"add"})}}}var{I:re}=dt,Ot=t=>t;var St=()=>document.createComment(""),E=(t,e,n)=>{let o=t._$AA.parentNode,s=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=o.insertBefore(St(),s),a=o.insertBefore(St(),s);n=new re(r,a,t,t.options)}else{let r=n._$AB.nextSibling,a=n._$AM,l=a!==t;if(l){let c;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(c=t._$AU)!==a._$AU&&n._$AP(c)}if(r!==s||l){let c=n._$AA;for(;c!==r;){let u=Ot(c).nextSibling;Ot(o).insertBefore(c,s),c=u}}}return n},b=(t,e,n=t)=>(t._$AI(e,n),t),ie={},xt=(t,e=ie)=>t._$AH=e,Tt=t=>t._$AH,D=t=>{t._$AR(),t._$AA.remove()};var Lt=(t,e,n)=>{let o=new Map;for(let s=e;s<=n;s++)o.set(t[s],s);return o},Et=ht(class extends gt{constructor(t){if(super(t),t.type!==$t.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let o;n===void 0?n=e:e!==void 0&&(o=e);let s=[],r=[],a=0;for(let l of t)s[a]=o?o(l,a):a,r[a]=n(l,a),a++;return{values:r,keys:s}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,o]){let s=Tt(t),{values:r,keys:a}=this.dt(e,n,o);if(!Array.isArray(s))return this.ut=a,r;let l=this.ut??=[],c=[],u,M,p=0,h=s.length-1,m=0,g=r.length-1;for(;p<=h&&m<=g;)if(s[p]===null)p++;else if(s[h]===null)h--;else if(l[p]===a[m])c[m]=b(s[p],r[m]),p++,m++;else if(l[h]===a[g])c[g]=b(s[h],r[g]),h--,g--;else if(l[p]===a[g])c[g]=b(s[p],r[g]),E(t,c[g+1],s[p]),p++,g--;else if(l[h]===a[m])c[m]=b(s[h],r[m]),E(t,s[p],s[h]),h--,m++;else if(u===void 0&&(u=Lt(a,m,g),M=Lt(l,p,h)),u.has(l[p]))if(u.has(l[h])){let k=M.get(a[m]),C=k!==void 0?s[k]:null;if(C===null){let O=E(t,s[p]);b(O,r[m]),c[m]=O}else c[m]=b(C,r[m]),E(t,s[p],C),s[k]=null;m++}else D(s[h]),h--;else D(s[p]),p++;for(;m<=g;){let k=E(t,c[g+1]);b(k,r[m]),c[m++]=k}for(;p<=h;){let k=s[p++];k!==null&&D(k)}return this.ut=a,xt(t,c),ft}});var x=({user:t,name:e})=>i`<span class="entrant">${P(t,()=>lt({user:t}))}<bdi class="ellipsis" translate="no">${e}</bdi></span>`,I=(t,e)=>Et(t,({user:n})=>n,e),H=(t,e)=>Object.keys(e).find(n=>t<=e[n]),z=t=>P(t,()=>ot(t)),R=(t,e,n)=>i`<section class="paper"><header><h2>${t}</h2><p>${e}</p></header>${n}</section>`,_=([t,e])=>i`<div class="message" role="status">
    <span aria-hidden="true">${z([1,2,3,4,5])}</span>
    <h2>${t}</h2>
    <p>${e}</p>
  </div>`;var Rt=[1,2,3],ae=5,le=3,ce=6,J=10,pe=20,me=70;function ue(){let t=Array.from({length:me},()=>{let e=j("i");for(let n of["--across","--late","--spin"])e.style.setProperty(n,String(Math.random()));return e});return j("div",{class:"confetti","aria-hidden":!0},t)}function Ct(t,e,n){let o=t.slice(0,t.length>e?e-1:e),s=t.length-o.length,r=i`<small>${n?A.manyOthers:$.others(s)}</small>`;return i`<div class="sharers" ?data-tied=${t.length>1} ?data-long=${t[0].name.length>ce}>
    ${o.map(x)}${f(s,r)}
  </div>`}function fe(t,{standings:e,entrants:n}){let o=e.filter(({rank:r})=>r===t);if(!o.length)return null;let s=n>e.length&&e.at(-1)?.rank===t;return i`<li data-place=${t}>
    ${f(t===1,w("trophy"))}
    ${Ct(o,ae,s)}
    <p class="block"><b>${A.place(t)}</b><span><b>${o[0].score}</b>${A.points}</span></p>
  </li>`}var de=t=>i`<section class="prize" data-prize>
    ${w("star")}
    <header><h2>${A.prize}</h2><p>${A.prizeFor}</p></header>
    ${Ct(t,le,t.length===pe)}
    <b>${A.loss(t[0].loss??0)}</b>
  </section>`;function Mt(t,e){let n=e.map(o=>i`<li data-rank=${o.rank}><b class="rank">${o.rank}</b>${x(o)}<b class="score">${o.score}</b></li>`);return f(e.length,R(t,"",i`<ol class="ranking">${n}</ol>`))}function Pt(t){let{id:e,standings:n,least_loss:o,number:s}=t,r=s>1?J/2:J,a=n.filter(({rank:u})=>u>Rt.length).slice(0,r),l=t.overall.slice(0,a.length?r:J).map(u=>({...u,rank:u.overall_rank,score:u.overall})),c=i`<div class="results">${Mt(A.rest,a)}${Mt(A.overall(s),l)}</div>`;return i`
    <div class="ceremony">
      <ol class="podium">${Rt.map(u=>fe(u,t))}</ol>
      ${o.length?de(o):null}
    </div>
    ${f(a.length+l.length,c)}
    ${P(e,ue)}`}var W={few:8,some:18,many:32};function $e({id:t,entry_closed:e,entrants:n,max_entrants:o},{site:s,linkHidden:r}){if(e)return _(y.closed);if(n>=o)return _(y.full);if(r)return _(y.hidden);let a=t.match(/.{1,4}/g)?.map(l=>i`<span>${l}</span>`);return i`
    <h2>${y.scan}</h2>
    <img class="qr" src="/api/tournaments/${t}/qr.svg" alt=${y.qr}>
    <p class="address" translate="no" data-address>${s.replace(/^https?:\/\//,"")}/t/<b>${a}</b></p>`}function he(t){let[e,n]=[Math.floor(t/3600),Math.floor(t/60)%60];if(e>=24)return y.days(Math.floor(e/24),e%24);let[o,...s]=e?[e,n,t%60]:[n,t%60];return[o,...s.map(r=>String(r).padStart(2,"0"))].join(":")}function ge(t){return t.starts_at?i`<p class="until-start">
    ${y.untilStart}<b role="timer">${he(S(t)??0)}</b>
    <small>${y.startsAt(t.starts_at)}</small>
  </p>`:i`<p class="by-host">${y.byHost}</p>`}function ye({standings:t,entrants:e,number:n}){if(!e)return i`<p class="nobody">${y.nobody}</p>`;let o=n>1?W.some:W.many,s=t.slice(0,e>o?o-1:o),r=e-s.length;return i`<ul class="names" data-size=${H(s.length,W)} data-slides>
    ${I(s,a=>i`<li data-user=${a.user}>${x(a)}${f(n>1,i`<small>${a.overall}</small>`)}</li>`)}
    ${f(r,i`<li class="others">${$.others(r)}</li>`)}
  </ul>`}function Nt(t,e){let{ruleset:n,rounds:o,round_ms:s,entrants:r,number:a}=t,l=`${y.entrants} ${$.people(r)}`;return i`
    <section class="way-in">${$e(t,e)}</section>
    <div class="gathering">
      <div>
        ${ge(t)}
        <p class="terms">${y.terms(F(n).name,o,Math.round(s/1e3))}</p>
      </div>
      ${R(l,f(a>1,y.withTotals),ye(t))}
    </div>`}var Ft={few:5,some:10,many:20};function ve({gained:t,done:e},{phase:n}){return n==="break"?i`<b class="gained" ?data-zero=${!t}>+${t}</b>`:f(e,i`<b class="done" role="img" aria-label=${d.done}>${w("check")}</b>`)}function ke(t,e){let{phase:n,rounds_closed:o}=e,s=n==="break"&&o>1?t.previous_rank-t.rank:0,r=o?t.rank:"–";return i`<li data-user=${t.user} data-rank=${r} data-move=${Math.sign(s)}>
    <b class="rank">${r}</b>
    <small class="moved">${f(s,d.moved(s))}</small>
    ${x(t)}
    <span class="progress">${ve(t,e)}</span>
    <b class="score">${t.score}</b>
  </li>`}function Vt(t){let{entrants:e,phase:n}=t,o=t.standings.slice(0,Ft.many),s=e>o.length?d.top(o.length,e):$.people(e),r=n==="break"?i`<b class="gained" aria-hidden="true">+</b>${d.gained}`:i`<b class="done">${w("check")}</b>${d.done}`;return R(d.ranking,i`<span>${s}</span><span class="legend">${r}</span>`,i`<ol class="ranking" data-size=${H(o.length,Ft)} data-slides>${I(o,a=>ke(a,t))}</ol>`)}var Ae=5,Dt=(t,e)=>kt(t,e).split(/([\d・]+を)/).map((n,o)=>o%2?i`<span class="unbroken">${n}</span>`:n),It=()=>i`<p class="paused" role="status">${w("pause")}${d.paused}</p>`;function _e({round:t,rounds_closed:e,rounds:n}){let o=Array.from({length:n},(s,r)=>i`<i ?data-closed=${r<e} ?data-open=${r+1===t}></i>`);return i`<header>
    <h2 class="round">${d.round}<b>${t??e}</b>${t?`/ ${n}`:d.over}</h2>
    <p class="steps">${o}</p>
  </header>`}function we({thinking:t,standings:e,deadline:n,paused_with:o}){let s=n===null&&o===null;return t&&!s?i`${d.thinking}<b>${$.people(t)}</b>`:s||e.some(({done:r})=>r)?d.closing:d.allAway}function be(t){let{fact:e,ruleset:n,round_ms:o,paused_with:s}=t,r=S(t)??0,a=1-Math.min(1,r*1e3/o),l=s!==null,c=e&&i`<p class="recap"><small>${d.lastRound}</small>${Dt(e,n)}</p>`;return i`
    <div class="dial" role="timer" ?data-hurry=${!l&&r<=Ae} ?data-paused=${l}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46"></circle>
        <circle cx="50" cy="50" r="46" pathLength="1" stroke-dashoffset=${-a}></circle>
      </svg>
      <p><b>${r}</b>${d.seconds}</p>
    </div>
    <p class="thinking" data-thinking>${we(t)}</p>
    <footer>${l?It():c}</footer>`}function Oe({keeps:t,dice:e}){let n=o=>o.length===e.length?d.scoredAtOnce:o.length?z(o):d.keptNothing;return t.map(({faces:o,count:s})=>i`<li>${n(o)}<b>${$.people(s)}</b></li>`)}function Se(t,e){let n=d.untilNext(S(t)??0,e.round+1===t.rounds);return i`
    <div class="fact" data-fact ?data-yacht=${e.yachts>0}>
      <p class="sentence">${Dt(e,t.ruleset)}</p>
      <div class="first-roll">
        <h3>${d.firstRoll}</h3>
        ${z(e.dice)}
        ${f(e.keeps.length,i`<ul class="keeps">${Oe(e)}</ul>`)}
      </div>
    </div>
    <footer>${t.paused_with===null?i`<p class="until-next" role="timer">${n}</p>`:It()}</footer>`}function Ht(t){let{phase:e,fact:n}=t;return i`
    <section class="side">
      ${_e(t)}
      ${e==="break"&&n?Se(t,n):be(t)}
    </section>
    ${Vt(t)}`}var xe=new URL("../../icons/icon.svg",import.meta.url).pathname;function Te(t,e){if(t===void 0)return["loading",_([$.loading,""])];if(t===null)return["not_found",_($.notFound)];if(t.called_off)return["called_off",_($.calledOff)];let{phase:n}=t;return n==="waiting"?[n,Nt(t,e)]:n==="starting"||n==="judging"?[n,_($[n])]:[n,n==="finished"?Pt(t):Ht(t)]}var Le=({title:t,ruleset:e,host:n})=>t??yt($.untitled(F(e).name,n?.name));function zt(t,e){let[n,o]=Te(t,e);return i`
    <header class="masthead">
      <h1 class="ellipsis">${t?Le(t):$.name}</h1>
      ${f(t&&t.number>1,i`<b class="tag">${$.number(t?.number??1)}</b>`)}
      <p role="status">${f(e.cutOff,i`<b class="tag trouble"><span class="spinner"></span>${G.reconnecting}</b>`)}</p>
      <p class="logo"><img src=${xe} alt="">${G.site}</p>
    </header>
    <div class="scene" data-scene=${n}>${o}</div>`}var Ee=200,Re=12e3,Me=mt+2e3,X=K("#stage"),{tournament:Ce="",site:Pe=""}=X.dataset,Ne=_t(K("#controls"),{onLinkToggled:B,onNext:Qt}),T,U=new AbortController,q=performance.now(),Ut=0,qt="",Bt=()=>T!==null&&ct()!=="open"&&performance.now()-q>Me;function B(){V(zt(T,{site:Pe,linkHidden:N(),cutOff:Bt()}),X),Ne(T)}function Fe(){let t=`${T&&S(T)} ${Bt()}`;t!==qt&&B(),qt=t}function Ve(t){q=performance.now(),T?.status==="playing"&&t?.status==="finished"&&!t.called_off&&(Ut=q+Re),T=t,bt(X,B);let e=t?.next;e&&nt(()=>Qt(e),Ut-q,U.signal)}function Gt(t){U.abort(),U=new AbortController,ut(t,U.signal,e=>Ve(e?.board??null))}function Qt(t){history.replaceState(null,"",`/t/${t}/board${location.search}`),Gt(t)}B();Gt(Ce);st(Fe,Ee);pt(()=>!0)();
/*! Bundled license information:

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
