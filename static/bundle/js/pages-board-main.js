import{a as ct}from"./core-wake-lock-shared.js";import{a as mt,b as pt,c as Y}from"./strings-round-fact-shared.js";import{a as i,b as ut,c as ft,d as V,e as dt,f as $t,g as ht,h as u,i as M,j as gt,k as _,m as yt}from"./lit-html-directive-shared.js";import{a as lt}from"./core-socket-shared.js";import{a as at}from"./ui-flags-shared.js";import"./core-preferences-shared.js";import{Ba as Q,Fa as K,H as Z,Ia as nt,M as L,Na as st,Oa as ot,Qa as rt,Sa as it,d as j,e as X,k as G,m as N,wa as tt,xa as et}from"./core-api-shared.js";function O({phase:t,starts_at:e,deadline:n,next_round_at:o,paused_with:s}){let r=t==="waiting"?e:n??o,a=s??(r&&r-Z());return a===null?null:Math.max(0,Math.ceil(a/1e3))}var Kt=new Intl.DateTimeFormat("ja-JP",{month:"long",day:"numeric",weekday:"short",hour:"numeric",minute:"2-digit"}),d={untitled:(t,e)=>e?`${X(e)}の${t}大会`:`${t}大会`,number:t=>`第${t}戦`,people:t=>`${t}人`,others:t=>`ほか${t}人`,name:"大会",loading:"読み込み中…",starting:["まもなく始まります","全員が、同じ出目で勝負します。"],judging:["まもなく結果発表","全員の得点と判断ロスを集計しています。"],calledOff:["この大会は中止になりました","順位はつきません。"],notFound:["大会が見つかりません","アドレスが正しいか、主催者に確かめてください。"]},v={scan:"スマホで読み取って参加",qr:"参加用のQRコード",hidden:["参加受付中","QRコードとリンクは非表示です。リンクを知っている人は、受付を締め切るまで参加できます。"],closed:["受付は終了しました","参加者のみなさんは、そのままお待ちください。"],full:["満員になりました","参加者のみなさんは、そのままお待ちください。"],untilStart:"開始まで",startsAt:t=>`${Kt.format(t)} 開始`,days:(t,e)=>e?`${t}日と${e}時間`:`${t}日`,byHost:"主催者の合図で始まります",terms:(t,e,n)=>`全員が同じ出目で${t}を勝負。全${e}ラウンド、1ラウンド${n}秒`,entrants:"参加者",withTotals:"数字はここまでの通算得点",nobody:"最初の参加者を待っています"},f={round:"ラウンド",over:"終了",seconds:"秒",paused:"一時停止中",thinking:"考え中",closing:"集計しています",allAway:"参加者を待っています",firstRoll:"1投目",lastRound:"前のラウンド",keptNothing:"キープなし",scoredAtOnce:"そのまま記入",untilNext:(t,e)=>`${e?"最終":"次の"}ラウンドまで ${t}秒`,ranking:"順位",top:(t,e)=>`${e}人中の上位${t}人`,done:"記入済み",gained:"このラウンドの得点",moved:t=>t>0?`▲${t}`:`▼${-t}`},A={place:t=>t===1?"優勝":`${t}位`,points:"点",manyOthers:"ほか多数",prize:"名判断賞",prizeFor:"判断ロスが最も少なかった人",loss:t=>`判断ロス ${t.toFixed(1)}点`,rest:"4位から",overall:t=>`${t}戦の通算`},k={start:"開始する",closeEntry:"受付を締め切る",openEntry:"受付を再開する",hideLink:"QRコードを隠す",showLink:"QRコードを表示",pause:"一時停止",resume:"再開する",callOff:"中止する",again:"もう1戦",askCallOff:{title:"大会を中止しますか？",message:"全員のゲームが無効になり、順位はつきません。元には戻せません。",confirm:"大会を中止する"},linkKey:"Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",fullScreenKey:"Fキー：全画面"};var C=()=>new URLSearchParams(location.search).get("qr")==="off";function vt(){let t=new URL(location.href);C()?t.searchParams.delete("qr"):t.searchParams.set("qr","off"),history.replaceState(null,"",t)}var Yt=3e3,Jt=it(t=>t());function Wt(t){let{body:e}=document,n=0,o=()=>{e.removeAttribute("data-resting"),clearTimeout(n),n=setTimeout(()=>e.setAttribute("data-resting",""),Yt)};addEventListener("pointermove",o),addEventListener("pointerdown",()=>{getComputedStyle(t).opacity==="0"&&st(t),o()}),G.user?o():e.setAttribute("data-resting","")}function Xt(){document.fullscreenElement?document.exitFullscreen():document.fullscreenEnabled&&document.documentElement.requestFullscreen()}function Zt({id:t,phase:e,status:n,entry_closed:o,paused_with:s},r,a){let l={path:{tournament_id:t},retry:!0},[c,$]=[!o,s===null],P=()=>L("POST /api/tournaments/{tournament_id}/start",l),m=()=>L("PUT /api/tournaments/{tournament_id}/entry",{...l,body:{closed:c}}),h=()=>L("PUT /api/tournaments/{tournament_id}/pause",{...l,body:{paused:$}}),p=async()=>{await rt({...k.askCallOff,danger:!0})&&await L("POST /api/tournaments/{tournament_id}/call-off",l)},g=async()=>a((await L("POST /api/tournaments/{tournament_id}/again",l)).id),[y,T]=[e==="waiting",e==="round"||e==="break"];return[[y,k.start,P,"primary"],[y,c?k.closeEntry:k.openEntry,m],[y,C()?k.showLink:k.hideLink,r],[T,$?k.pause:k.resume,h,"primary"],[y||T,k.callOff,p,"danger"],[n==="finished",k.again,g,"primary"]].map(([Bt,jt,Gt,Qt])=>u(Bt,yt(jt,()=>Jt(Gt),Qt)))}function kt(t,{onLinkToggled:e,onNext:n}){let o=()=>{vt(),e()};return addEventListener("keydown",({key:s,repeat:r,ctrlKey:a,metaKey:l,altKey:c})=>{r||a||l||c||(s.toLowerCase()==="q"&&o(),s.toLowerCase()==="f"&&Xt())}),Wt(t),ot(t),s=>{let r=s?.host&&s.host.id===G.user?.id;V(i`
        <div class="cluster">${r?Zt(s,o,n):null}</div>
        <p class="keys">
          ${u(s?.phase==="waiting",i`<span>${k.linkKey}</span>`)}
          <span>${k.fullScreenKey}</span>
        </p>`,t)}}var te={delay:350,duration:900,easing:"cubic-bezier(0.6, 0, 0.2, 1)"},ee={delay:700,duration:550,easing:"ease-out"},ne=matchMedia("(prefers-reduced-motion: reduce)");function At(t){let e=t.querySelectorAll("[data-slides] > *");return new Map([...e].map(n=>[n,[n.offsetLeft,n.offsetTop]]))}function bt(t,e){if(ne.matches||document.hidden)return e();let n=At(t);e();for(let[o,[s,r]]of At(t)){let[a,l]=n.get(o)??[];if(a===void 0)o.animate({opacity:[0,1],scale:[.8,1]},{...ee,fill:"backwards"});else if(a!==s||l!==r){let c=[`translate(${a-s}px, ${l-r}px)`,"translate(0, 0)"];o.animate({transform:c},{...te,fill:"backwards",composite:"add"})}}}var{I:se}=ft,_t=t=>t;var wt=()=>document.createComment(""),E=(t,e,n)=>{let o=t._$AA.parentNode,s=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=o.insertBefore(wt(),s),a=o.insertBefore(wt(),s);n=new se(r,a,t,t.options)}else{let r=n._$AB.nextSibling,a=n._$AM,l=a!==t;if(l){let c;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(c=t._$AU)!==a._$AU&&n._$AP(c)}if(r!==s||l){let c=n._$AA;for(;c!==r;){let $=_t(c).nextSibling;_t(o).insertBefore(c,s),c=$}}}return n},w=(t,e,n=t)=>(t._$AI(e,n),t),oe={},Ot=(t,e=oe)=>t._$AH=e,St=t=>t._$AH,F=t=>{t._$AR(),t._$AA.remove()};var xt=(t,e,n)=>{let o=new Map;for(let s=e;s<=n;s++)o.set(t[s],s);return o},Tt=$t(class extends ht{constructor(t){if(super(t),t.type!==dt.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let o;n===void 0?n=e:e!==void 0&&(o=e);let s=[],r=[],a=0;for(let l of t)s[a]=o?o(l,a):a,r[a]=n(l,a),a++;return{values:r,keys:s}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,o]){let s=St(t),{values:r,keys:a}=this.dt(e,n,o);if(!Array.isArray(s))return this.ut=a,r;let l=this.ut??=[],c=[],$,P,m=0,h=s.length-1,p=0,g=r.length-1;for(;m<=h&&p<=g;)if(s[m]===null)m++;else if(s[h]===null)h--;else if(l[m]===a[p])c[p]=w(s[m],r[p]),m++,p++;else if(l[h]===a[g])c[g]=w(s[h],r[g]),h--,g--;else if(l[m]===a[g])c[g]=w(s[m],r[g]),E(t,c[g+1],s[m]),m++,g--;else if(l[h]===a[p])c[p]=w(s[h],r[p]),E(t,s[m],s[h]),h--,p++;else if($===void 0&&($=xt(a,p,g),P=xt(l,m,h)),$.has(l[m]))if($.has(l[h])){let y=P.get(a[p]),T=y!==void 0?s[y]:null;if(T===null){let B=E(t,s[m]);w(B,r[p]),c[p]=B}else c[p]=w(T,r[p]),E(t,s[m],T),s[y]=null;p++}else F(s[h]),h--;else F(s[m]),m++;for(;p<=g;){let y=E(t,c[g+1]);w(y,r[p]),c[p++]=y}for(;m<=h;){let y=s[m++];y!==null&&F(y)}return this.ut=a,Ot(t,c),ut}});var S=({user:t,name:e})=>i`<span class="entrant">${M(t,()=>at({user:t}))}<bdi class="ellipsis" translate="no">${e}</bdi></span>`,D=(t,e)=>Tt(t,({user:n})=>n,e),H=t=>M(t,()=>nt(t)),R=(t,e,n)=>i`<section class="paper"><header><h2>${t}</h2><p>${e}</p></header>${n}</section>`,b=([t,e])=>i`<div class="message" role="status">
    <span aria-hidden="true">${H([1,2,3,4,5])}</span>
    <h2>${t}</h2>
    <p>${e}</p>
  </div>`;var Lt=[1,2,3],re=3,ie=2,J=10,ae=20,le=70;function ce(){let t=Array.from({length:le},()=>{let e=Q("i");for(let n of["--across","--late","--spin"])e.style.setProperty(n,String(Math.random()));return e});return Q("div",{class:"confetti","aria-hidden":!0},t)}function Rt(t,e,n){let o=n?A.manyOthers:d.others(t.length-e);return i`<div class="sharers" ?data-tied=${t.length>1}>
    ${t.slice(0,e).map(S)}${u(t.length>e,i`<small>${o}</small>`)}
  </div>`}function me(t,{standings:e,entrants:n}){let o=e.filter(({rank:r})=>r===t);if(!o.length)return null;let s=n>e.length&&e.at(-1)?.rank===t;return i`<li data-place=${t}>
    ${u(t===1,_("trophy"))}
    ${Rt(o,re,s)}
    <p class="block"><b>${A.place(t)}</b><span><b>${o[0].score}</b>${A.points}</span></p>
  </li>`}var pe=t=>i`<section class="prize" data-prize>
    ${_("star")}
    <header><h2>${A.prize}</h2><p>${A.prizeFor}</p></header>
    ${Rt(t,ie,t.length===ae)}
    <b>${A.loss(t[0].loss??0)}</b>
  </section>`;function Et(t,e){let n=e.map(o=>i`<li data-rank=${o.rank}><b class="rank">${o.rank}</b>${S(o)}<b class="score">${o.score}</b></li>`);return u(e.length,R(t,"",i`<ol class="ranking">${n}</ol>`))}function Mt(t){let{id:e,standings:n,least_loss:o,number:s}=t,r=s>1?J/2:J,a=n.filter(({rank:$})=>$>Lt.length).slice(0,r),l=t.overall.slice(0,a.length?r:J).map($=>({...$,rank:$.overall_rank,score:$.overall})),c=i`<div class="results">${Et(A.rest,a)}${Et(A.overall(s),l)}</div>`;return i`
    <div class="ceremony">
      <ol class="podium">${Lt.map($=>me($,t))}</ol>
      ${o.length?pe(o):null}
    </div>
    ${u(a.length+l.length,c)}
    ${M(e,ce)}`}var I={few:8,some:18,many:32};function ue({id:t,entry_closed:e,entrants:n,max_entrants:o},{site:s,linkHidden:r}){if(e)return b(v.closed);if(n>=o)return b(v.full);if(r)return b(v.hidden);let a=t.match(/.{1,4}/g)?.map(l=>i`<span>${l}</span>`);return i`
    <h2>${v.scan}</h2>
    <img class="qr" src="/api/tournaments/${t}/qr.svg" alt=${v.qr}>
    <p class="address" translate="no" data-address>${s.replace(/^https:\/\//,"")}/t/<b>${a}</b></p>`}function fe(t){let[e,n]=[Math.floor(t/3600),Math.floor(t/60)%60];if(e>=24)return v.days(Math.floor(e/24),e%24);let[o,...s]=e?[e,n,t%60]:[n,t%60];return[o,...s.map(r=>String(r).padStart(2,"0"))].join(":")}function de(t){return t.starts_at?i`<p class="until-start">
    ${v.untilStart}<b role="timer">${fe(O(t)??0)}</b>
    <small>${v.startsAt(t.starts_at)}</small>
  </p>`:i`<p class="by-host">${v.byHost}</p>`}function $e({standings:t,entrants:e,number:n}){if(!e)return i`<p class="nobody">${v.nobody}</p>`;let o=Object.entries(I).find(([,a])=>e<=a)?.[0]??"many",s=t.slice(0,e>I.many?I.many-1:I.many),r=e-s.length;return i`<ul class="names" data-size=${o} data-slides>
    ${D(s,a=>i`<li data-user=${a.user}>${S(a)}${u(n>1,i`<small>${a.overall}</small>`)}</li>`)}
    ${u(r,i`<li class="others">${d.others(r)}</li>`)}
  </ul>`}function Ct(t,e){let{ruleset:n,rounds:o,round_ms:s,entrants:r,number:a}=t,l=`${v.entrants} ${d.people(r)}`;return i`
    <section class="way-in">${ue(t,e)}</section>
    <div class="gathering">
      <div>
        ${de(t)}
        <p class="terms">${v.terms(N(n).name,o,Math.round(s/1e3))}</p>
      </div>
      ${R(l,u(a>1,v.withTotals),$e(t))}
    </div>`}var Pt={few:5,some:10,many:20};function he({gained:t,done:e},{phase:n}){return n==="break"?i`<b class="gained" ?data-zero=${!t}>+${t}</b>`:u(e,i`<b class="done" role="img" aria-label=${f.done}>${_("check")}</b>`)}function ge(t,e){let{phase:n,rounds_closed:o}=e,s=n==="break"&&o>1?t.previous_rank-t.rank:0,r=o?t.rank:"–";return i`<li data-user=${t.user} data-rank=${r} data-move=${Math.sign(s)}>
    <b class="rank">${r}</b>
    <small class="moved">${u(s,f.moved(s))}</small>
    ${S(t)}
    <span class="progress">${he(t,e)}</span>
    <b class="score">${t.score}</b>
  </li>`}function Nt(t){let{entrants:e,phase:n}=t,o=t.standings.slice(0,Pt.many),s=Object.entries(Pt).find(([,l])=>o.length<=l)?.[0],r=e>o.length?f.top(o.length,e):d.people(e),a=n==="break"?i`<b class="gained" aria-hidden="true">+</b>${f.gained}`:i`<b class="done">${_("check")}</b>${f.done}`;return R(f.ranking,i`<span>${r}</span><span class="legend">${a}</span>`,i`<ol class="ranking" data-size=${s} data-slides>${D(o,l=>ge(l,t))}</ol>`)}var ye=5,Vt=()=>i`<p class="paused" role="status">${_("pause")}${f.paused}</p>`;function ve({round:t,rounds_closed:e,rounds:n}){let o=Array.from({length:n},(s,r)=>i`<i ?data-closed=${r<e} ?data-open=${r+1===t}></i>`);return i`<header>
    <h2 class="round">${f.round}<b>${t??e}</b>${t?`/ ${n}`:f.over}</h2>
    <p class="steps">${o}</p>
  </header>`}function ke({thinking:t,standings:e,deadline:n,paused_with:o}){let s=n===null&&o===null;return t&&!s?i`${f.thinking}<b>${d.people(t)}</b>`:s||e.some(({done:r})=>r)?f.closing:f.allAway}function Ae(t){let{fact:e,ruleset:n,round_ms:o,paused_with:s}=t,r=O(t)??0,a=1-Math.min(1,r*1e3/o),l=s!==null,c=e&&i`<p class="recap"><small>${f.lastRound}</small>${Y(e,n)}</p>`;return i`
    <div class="dial" role="timer" ?data-hurry=${!l&&r<=ye} ?data-paused=${l}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46"></circle>
        <circle cx="50" cy="50" r="46" pathLength="1" stroke-dashoffset=${-a}></circle>
      </svg>
      <p><b>${r}</b>${f.seconds}</p>
    </div>
    <p class="thinking" data-thinking>${ke(t)}</p>
    <footer>${l?Vt():c}</footer>`}function be({keeps:t,dice:e}){let n=o=>o.length===e.length?f.scoredAtOnce:o.length?H(o):f.keptNothing;return t.map(({faces:o,count:s})=>i`<li>${n(o)}<b>${d.people(s)}</b></li>`)}function _e(t,e){let n=f.untilNext(O(t)??0,e.round+1===t.rounds);return i`
    <div class="fact" data-fact ?data-yacht=${e.yachts>0}>
      <p class="sentence">${Y(e,t.ruleset)}</p>
      <div class="first-roll">
        <h3>${f.firstRoll}</h3>
        ${H(e.dice)}
        ${u(e.keeps.length,i`<ul class="keeps">${be(e)}</ul>`)}
      </div>
    </div>
    <footer>${t.paused_with===null?i`<p class="until-next" role="timer">${n}</p>`:Vt()}</footer>`}function Ft(t){let{phase:e,fact:n}=t;return i`
    <section class="side">
      ${ve(t)}
      ${e==="break"&&n?_e(t,n):Ae(t)}
    </section>
    ${Nt(t)}`}var we=new URL("../../icons/icon.svg",import.meta.url).pathname;function Oe(t,e){if(t===void 0)return["loading",b([d.loading,""])];if(t===null)return["not_found",b(d.notFound)];if(t.called_off)return["called_off",b(d.calledOff)];let{phase:n}=t;return n==="waiting"?[n,Ct(t,e)]:n==="starting"||n==="judging"?[n,b(d[n])]:[n,n==="finished"?Mt(t):Ft(t)]}var Se=({title:t,ruleset:e,host:n})=>t??gt(d.untitled(N(e).name,n?.name));function Dt(t,e){let[n,o]=Oe(t,e);return i`
    <header class="masthead">
      <h1 class="ellipsis">${t?Se(t):d.name}</h1>
      ${u(t&&t.number>1,i`<b class="tag">${d.number(t?.number??1)}</b>`)}
      <p role="status">${u(e.cutOff,i`<b class="tag trouble"><span class="spinner"></span>${j.reconnecting}</b>`)}</p>
      <p class="logo"><img src=${we} alt="">${j.site}</p>
    </header>
    <div class="scene" data-scene=${n}>${o}</div>`}var xe=200,Te=12e3,Le=mt+2e3,W=K("#stage"),{tournament:Ee="",site:Re=""}=W.dataset,Me=kt(K("#controls"),{onLinkToggled:q,onNext:qt}),x,z=new AbortController,U=performance.now(),Ht=0,It="",zt=()=>x!==null&&lt()!=="open"&&performance.now()-U>Le;function q(){V(Dt(x,{site:Re,linkHidden:C(),cutOff:zt()}),W),Me(x)}function Ce(){let t=`${x&&O(x)} ${zt()}`;t!==It&&q(),It=t}function Pe(t){U=performance.now(),x?.status==="playing"&&t?.status==="finished"&&!t.called_off&&(Ht=U+Te),x=t,bt(W,q);let e=t?.next;e&&tt(()=>qt(e),Ht-U,z.signal)}function Ut(t){z.abort(),z=new AbortController,pt(t,z.signal,e=>Pe(e?.board??null))}function qt(t){history.replaceState(null,"",`/t/${t}/board${location.search}`),Ut(t)}q();Ut(Ee);et(Ce,xe);ct(()=>!0)();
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
