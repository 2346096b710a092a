import{a as pt}from"./core-wake-lock-shared.js";import{a as mt,b as ut,c as _t,d as Ot}from"./pages-tournaments-commands-shared.js";import{a as d,b as R,c as A,d as Y,f as At,h as kt,i as bt}from"./strings-tournaments-shared.js";import{a as i,b as ft,c as dt,d as V,e as $t,f as ht,g as gt,h as u,i as C,j as vt,k as O,m as yt}from"./lit-html-directive-shared.js";import{a as ct}from"./core-socket-shared.js";import{a as lt}from"./ui-flags-shared.js";import"./ui-widgets-shared.js";import"./strings-session-shared.js";import{J as et,Ka as st,La as ot,Qa as Q,Ua as j,Xa as rt,ab as it,bb as at,d as q,k as J,m as tt,xa as nt}from"./core-api-shared.js";function T({phase:t,starts_at:e,deadline:n,next_round_at:s,paused_with:o}){let r=t==="waiting"?e:n??s,a=o??(r&&r-et());return a===null?null:Math.max(0,Math.ceil(a/1e3))}var v={people:t=>`${t}人`,others:t=>`ほか${t}人`,loading:[d.loading,""],starting:[d.starting,R.intro],judging:["まもなく結果発表","全員の得点と判断ロスを集計しています。"],calledOff:[d.calledOff,"順位はつきません。"],notFound:[d.unknownTitle,d.unknown]},k={scan:"スマホで読み取って参加",qr:"参加用のQRコード",hidden:["参加受付中","QRコードとリンクは非表示です。リンクを知っている人は、受付を締め切るまで参加できます。"],closed:["受付は終了しました","参加者のみなさんは、そのままお待ちください。"],full:["満員になりました","参加者のみなさんは、そのままお待ちください。"],byHost:"主催者の合図で始まります",withTotals:"数字はここまでの通算得点",nobody:"最初の参加者を待っています"},g={round:"ターン",over:"終了",seconds:"秒",thinking:"考え中",closing:"集計しています",firstRoll:"1投目と、キープした目",lastRound:"前のターン",keptNothing:"キープなし",scoredAtOnce:"そのまま記入",untilNext:(t,e)=>`${e?"最終":"次の"}ターンまで ${t}秒`,ranking:"順位",top:(t,e)=>`${e}人中の上位${t}人`,gained:"このターンの得点"},b={place:t=>t===1?"優勝":`${t}位`,points:"点",manyOthers:"ほか多数",prize:At.leastLoss,prizeFor:"いちばん判断が確かだった人",loss:t=>`判断ロス ${t.toFixed(1)}点`,rest:"4位以下",overall:t=>`${t}戦の通算`},P={hideLink:"QRコードを隠す",showLink:"QRコードを表示",linkKey:"Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",fullScreenKey:"Fキー：全画面"};var F=()=>new URLSearchParams(location.search).get("qr")==="off";function wt(){let t=new URL(location.href);F()?t.searchParams.delete("qr"):t.searchParams.set("qr","off"),history.replaceState(null,"",t)}var Wt=3e3;function Xt(t){let{body:e}=document,n=0,s=()=>{e.removeAttribute("data-resting"),clearTimeout(n),n=setTimeout(()=>e.setAttribute("data-resting",""),Wt)};addEventListener("pointermove",s),addEventListener("pointerdown",()=>{getComputedStyle(t).opacity==="0"&&it(t),s()}),J.user?s():e.setAttribute("data-resting","")}function Zt(){document.fullscreenElement?document.exitFullscreen():document.fullscreenEnabled&&document.documentElement.requestFullscreen()}function Jt(t,e){let{id:n,phase:s,entrants:o,entry_closed:r,called_off:a}=t,l=_t(n,AbortSignal.abort()),[c,f]=[s==="waiting",s==="round"||s==="break"],N=t.paused_with!==null,p=a?A.reopen:A.again;return[[c&&o>0,A.start,()=>l.start(t),"primary"],[c,r?A.reopenEntry:A.closeEntry,()=>l.closeEntry(!r)],[c,F()?P.showLink:P.hideLink,e],[f,N?A.resume:A.pause,()=>l.pause(!N),"primary"],[c||f,A.callOff,l.callOff,"danger"],[s==="finished"&&!t.next,p,()=>l.again(t),"primary"]].map(([m,h,y,M])=>u(m,yt(h,y,M)))}function Tt(t,e){let n=()=>{wt(),e()};return addEventListener("keydown",({key:s,repeat:o,ctrlKey:r,metaKey:a,altKey:l})=>{o||r||a||l||(s.toLowerCase()==="q"&&n(),s.toLowerCase()==="f"&&Zt())}),Xt(t),at(t),s=>{V(i`
        <div class="cluster">${s&&kt(s)?Jt(s,n):null}</div>
        <p class="keys">
          ${u(s?.phase==="waiting",i`<span>${P.linkKey}</span>`)}
          <span>${P.fullScreenKey}</span>
        </p>`,t)}}var te={delay:350,duration:900,easing:"cubic-bezier(0.6, 0, 0.2, 1)"},ee={delay:600,duration:500,easing:"ease-out"},ne=matchMedia("(prefers-reduced-motion: reduce)");function St(t){let e=t.querySelectorAll("[data-slides] > *");return new Map([...e].map(n=>[n,[n.offsetLeft,n.offsetTop]]))}function Et(t,e){if(ne.matches||document.hidden)return e();let n=St(t);e();let s=St(t);if(!(s.size>1&&![...s.keys()].some(o=>n.has(o))))for(let[o,[r,a]]of s){let[l,c]=n.get(o)??[];if(l===void 0)o.animate({opacity:[0,1],scale:[.8,1]},{...ee,fill:"backwards"});else if(l!==r||c!==a){let f=[`translate(${l-r}px, ${c-a}px)`,"translate(0, 0)"];o.animate({transform:f},{...te,fill:"backwards",composite:"add"})}}}var{I:se}=dt,Rt=t=>t;var xt=()=>document.createComment(""),x=(t,e,n)=>{let s=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=s.insertBefore(xt(),o),a=s.insertBefore(xt(),o);n=new se(r,a,t,t.options)}else{let r=n._$AB.nextSibling,a=n._$AM,l=a!==t;if(l){let c;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(c=t._$AU)!==a._$AU&&n._$AP(c)}if(r!==o||l){let c=n._$AA;for(;c!==r;){let f=Rt(c).nextSibling;Rt(s).insertBefore(c,o),c=f}}}return n},w=(t,e,n=t)=>(t._$AI(e,n),t),oe={},Lt=(t,e=oe)=>t._$AH=e,Nt=t=>t._$AH,I=t=>{t._$AR(),t._$AA.remove()};var Mt=(t,e,n)=>{let s=new Map;for(let o=e;o<=n;o++)s.set(t[o],o);return s},Ct=ht(class extends gt{constructor(t){if(super(t),t.type!==$t.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let s;n===void 0?n=e:e!==void 0&&(s=e);let o=[],r=[],a=0;for(let l of t)o[a]=s?s(l,a):a,r[a]=n(l,a),a++;return{values:r,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,s]){let o=Nt(t),{values:r,keys:a}=this.dt(e,n,s);if(!Array.isArray(o))return this.ut=a,r;let l=this.ut??=[],c=[],f,N,p=0,$=o.length-1,m=0,h=r.length-1;for(;p<=$&&m<=h;)if(o[p]===null)p++;else if(o[$]===null)$--;else if(l[p]===a[m])c[m]=w(o[p],r[m]),p++,m++;else if(l[$]===a[h])c[h]=w(o[$],r[h]),$--,h--;else if(l[p]===a[h])c[h]=w(o[p],r[h]),x(t,c[h+1],o[p]),p++,h--;else if(l[$]===a[m])c[m]=w(o[$],r[m]),x(t,o[p],o[$]),$--,m++;else if(f===void 0&&(f=Mt(a,m,h),N=Mt(l,p,$)),f.has(l[p]))if(f.has(l[$])){let y=N.get(a[m]),M=y!==void 0?o[y]:null;if(M===null){let Z=x(t,o[p]);w(Z,r[m]),c[m]=Z}else c[m]=w(M,r[m]),x(t,o[p],M),o[y]=null;m++}else I(o[$]),$--;else I(o[p]),p++;for(;m<=h;){let y=x(t,c[h+1]);w(y,r[m]),c[m++]=y}for(;p<=$;){let y=o[p++];y!==null&&I(y)}return this.ut=a,Lt(t,c),ft}});var S=({user:t,name:e})=>i`<span class="entrant">${C(t,()=>lt({user:t}))}<bdi class="ellipsis" translate="no">${e}</bdi></span>`,H=(t,e)=>Ct(t,({user:n})=>n,e),U=(t,e)=>Object.keys(e).find(n=>t<=e[n]),z=t=>C(t,()=>rt(t)),L=(t,e,n)=>i`<section class="paper"><header><h2>${t}</h2><p>${e}</p></header>${n}</section>`,_=([t,e])=>i`<div class="message" role="status">
    <span aria-hidden="true">${z([1,2,3,4,5])}</span>
    <h2>${t}</h2>
    <p>${e}</p>
  </div>`;var Pt=[1,2,3],re=4,ie=3,ae=6,K=10,le=20,ce=70;function pe(){let t=Array.from({length:ce},()=>{let e=Q("i");for(let n of["--across","--late","--spin"])e.style.setProperty(n,String(Math.random()));return e});return Q("div",{class:"confetti","aria-hidden":!0},t)}function Vt(t,e,n){let s=t.slice(0,t.length>e?e-1:e),o=t.length-s.length,r=i`<small>${n?b.manyOthers:v.others(o)}</small>`;return i`<div class="sharers" ?data-tied=${t.length>1} ?data-long=${t[0].name.length>ae}>
    ${s.map(S)}${u(o,r)}
  </div>`}function me(t,{standings:e,entrants:n}){let s=e.filter(({rank:r})=>r===t);if(!s.length)return null;let o=n>e.length&&e.at(-1)?.rank===t;return i`<li data-place=${t}>
    ${u(t===1,O("trophy"))}
    ${Vt(s,re,o)}
    <p class="block"><b>${b.place(t)}</b><span><b>${s[0].score}</b>${b.points}</span></p>
  </li>`}var ue=t=>i`<section class="prize" data-prize>
    ${O("star")}
    <header><h2>${b.prize}</h2><p>${b.prizeFor}</p></header>
    ${Vt(t,ie,t.length===le)}
    <b>${b.loss(t[0].loss??0)}</b>
  </section>`;function Ft(t,e){let n=e.map(s=>i`<li data-rank=${s.rank}><b class="rank">${s.rank}</b>${S(s)}<b class="score">${s.score}</b></li>`);return u(e.length,L(t,"",i`<ol class="ranking">${n}</ol>`))}function It(t){let{id:e,standings:n,least_loss:s,number:o}=t,r=o>1?K/2:K,a=n.filter(({rank:f})=>f>Pt.length).slice(0,r),l=t.overall.slice(0,a.length?r:K).map(f=>({...f,rank:f.overall_rank,score:f.overall})),c=i`<div class="results">${Ft(b.rest,a)}${Ft(b.overall(o),l)}</div>`;return i`
    <div class="ceremony">
      <ol class="podium">${Pt.map(f=>me(f,t))}</ol>
      ${s.length?ue(s):null}
    </div>
    ${u(a.length+l.length,c)}
    ${C(e,pe)}`}var W={few:8,some:18,many:32};function fe({id:t,entry_closed:e,entrants:n,max_entrants:s},{site:o,linkHidden:r}){if(e)return _(k.closed);if(n>=s)return _(k.full);if(r)return _(k.hidden);let a=t.match(/.{1,4}/g)?.map(l=>i`<span>${l}</span>`);return i`
    <h2>${k.scan}</h2>
    <img class="qr" src="/api/tournaments/${t}/qr.svg" alt=${k.qr}>
    <p class="address" translate="no" data-address>${o.replace(/^https?:\/\//,"")}/t/<b>${a}</b></p>`}function de(t){return t.starts_at?i`<p class="until-start">
    ${R.untilStart}<b role="timer">${R.countdown(1e3*(T(t)??0))}</b>
    <small>${d.startsAt(t.starts_at)}</small>
  </p>`:i`<p class="by-host">${k.byHost}</p>`}function $e({standings:t,entrants:e,number:n}){if(!e)return i`<p class="nobody">${k.nobody}</p>`;let s=n>1?W.some:W.many,o=t.slice(0,e>s?s-1:s),r=e-o.length;return i`<ul class="names" data-size=${U(o.length,W)} data-slides>
    ${H(o,a=>i`<li data-user=${a.user}>${S(a)}${u(n>1,i`<small>${a.overall}</small>`)}</li>`)}
    ${u(r,i`<li class="others">${v.others(r)}</li>`)}
  </ul>`}function Ht(t,e){let{ruleset:n,round_ms:s,entrants:o,number:r}=t;return i`
    <section class="way-in">${fe(t,e)}</section>
    <div class="gathering">
      <div>
        ${de(t)}
        <p class="terms">${R.intro}${d.terms(tt(n).name,s)}</p>
      </div>
      ${L(d.entrants(o),u(r>1,k.withTotals),$e(t))}
    </div>`}var Ut={few:5,some:10,many:20};function he({gained:t,done:e},{phase:n}){return n==="break"?i`<b class="gained" ?data-zero=${!t}>+${t}</b>`:u(e,i`<b class="done" role="img" aria-label=${Y.done}>${O("check")}</b>`)}function ge(t,e){let{phase:n,rounds_closed:s}=e,o=n==="break"&&s>1?t.previous_rank-t.rank:0,r=s?t.rank:"–";return i`<li data-user=${t.user} data-rank=${r} data-move=${Math.sign(o)}>
    <b class="rank">${r}</b>
    <small class="moved">${u(o,d.moved(o))}</small>
    ${S(t)}
    <span class="progress">${he(t,e)}</span>
    <b class="score">${t.score}</b>
  </li>`}function zt(t){let{entrants:e,phase:n}=t,s=t.standings.slice(0,Ut.many),o=e>s.length?g.top(s.length,e):v.people(e),r=n==="break"?i`<b class="gained" aria-hidden="true">+</b>${g.gained}`:i`<b class="done">${O("check")}</b>${Y.done}`;return L(g.ranking,i`<span>${o}</span><span class="legend">${r}</span>`,i`<ol class="ranking" data-size=${U(s.length,Ut)} data-slides>${H(s,a=>ge(a,t))}</ol>`)}var ve=5,Dt=(t,e)=>Ot(t,e).split(/([\d・]+を)/).map((n,s)=>s%2?i`<span class="unbroken">${n}</span>`:n),Gt=()=>i`<p class="paused" role="status">${O("pause")}${d.paused}</p>`;function ye({round:t,rounds_closed:e,rounds:n}){let s=Array.from({length:n},(o,r)=>i`<i ?data-closed=${r<e} ?data-open=${r+1===t}></i>`);return i`<header>
    <h2 class="round">${g.round}<b>${t??e}</b>${t?`/ ${n}`:g.over}</h2>
    <p class="steps">${s}</p>
  </header>`}function Ae({thinking:t,standings:e,deadline:n,paused_with:s}){let o=n===null&&s===null;return t&&!o?i`${g.thinking}<b>${v.people(t)}</b>`:s!==null?d.untilResumed:o||e.some(({done:r})=>r)?g.closing:d.allAway}function ke(t){let{fact:e,ruleset:n,round_ms:s,paused_with:o}=t,r=T(t)??0,a=1-Math.min(1,r*1e3/s),l=o!==null,c=e&&i`<p class="recap"><small>${g.lastRound}</small>${Dt(e,n)}</p>`;return i`
    <div class="dial" role="timer" ?data-hurry=${!l&&r<=ve} ?data-paused=${l}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46"></circle>
        <circle cx="50" cy="50" r="46" pathLength="1" stroke-dashoffset=${-a}></circle>
      </svg>
      <p><b>${r}</b>${g.seconds}</p>
    </div>
    <p class="thinking" data-thinking>${Ae(t)}</p>
    <footer>${l?Gt():c}</footer>`}function be({keeps:t,dice:e}){let n=s=>s.length===e.length?g.scoredAtOnce:s.length?z(s):g.keptNothing;return t.map(({faces:s,count:o})=>i`<li>${n(s)}<b>${v.people(o)}</b></li>`)}function _e(t,e){let n=g.untilNext(T(t)??0,e.round+1===t.rounds);return i`
    <div class="fact" data-fact ?data-yacht=${e.yachts>0}>
      <p class="sentence">${Dt(e,t.ruleset)}</p>
      <div class="first-roll">
        <h3>${g.firstRoll}</h3>
        ${z(e.dice)}
        ${u(e.keeps.length,i`<ul class="keeps">${be(e)}</ul>`)}
      </div>
    </div>
    <footer>${t.paused_with===null?i`<p class="until-next" role="timer">${n}</p>`:Gt()}</footer>`}function Bt(t){let{phase:e,fact:n}=t;return i`
    <section class="side">
      ${ye(t)}
      ${e==="break"&&n?_e(t,n):ke(t)}
    </section>
    ${zt(t)}`}var Oe=new URL("../../icons/icon.svg",import.meta.url).pathname;function we(t,e){if(t===void 0)return["loading",_(v.loading)];if(t===null)return["not_found",_(v.notFound)];if(t.called_off)return["called_off",_(v.calledOff)];let{phase:n}=t;return n==="waiting"?[n,Ht(t,e)]:n==="starting"||n==="judging"?[n,_(v[n])]:[n,n==="finished"?It(t):Bt(t)]}function qt(t,e){let[n,s]=we(t,e),o=t?bt({...t,number:1}):d.untitled,r=t?.number??1;return i`
    <header class="masthead">
      <h1 class="ellipsis">${vt(o)}</h1>
      ${u(r>1,i`<b class="tag">${d.number(r)}</b>`)}
      <p role="status">${u(e.cutOff,i`<b class="tag trouble"><span class="spinner"></span>${q.reconnecting}</b>`)}</p>
      <p class="logo"><img src=${Oe} alt="">${q.site}</p>
    </header>
    <div class="scene" data-scene=${n}>${s}</div>`}var Te=200,Se=12e3,Ee=mt+2e3,X=j("#stage"),{tournament:Re="",site:xe=""}=X.dataset,Le=Tt(j("#controls"),B),E,D=new AbortController,G=performance.now(),Qt=0,jt="",Yt=()=>E!==null&&ct()!=="open"&&performance.now()-G>Ee;function B(){V(qt(E,{site:xe,linkHidden:F(),cutOff:Yt()}),X),Le(E)}function Ne(){let t=`${E&&T(E)} ${Yt()}`;t!==jt&&B(),jt=t}function Me(t){G=performance.now(),E?.status==="playing"&&t?.status==="finished"&&!t.called_off&&(Qt=G+Se),E=t,Et(X,B);let e=t?.next;e&&st(()=>Ce(e),Qt-G,D.signal)}function Kt(t){D.abort(),D=new AbortController,ut(t,D.signal,e=>Me(e?.board??null))}function Ce(t){history.replaceState(null,"",`${nt(t)}/board${location.search}`),Kt(t)}B();Kt(Re);ot(Ne,Te);pt(()=>!0)();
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
