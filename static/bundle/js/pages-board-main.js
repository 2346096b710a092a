import{a as vt}from"./core-wake-lock-shared.js";import{a,b as At,c as kt,d as z,e as _t,f as bt,g as wt,h as p,i as N,j as Ot,k as O,m as St}from"./lit-html-directive-shared.js";import{a as gt,d as Z,f as I,g as tt,h as yt}from"./core-socket-shared.js";import{a as $t}from"./ui-flags-shared.js";import{Ba as J,Fa as X,H as lt,Ia as ut,M as w,Na as pt,Oa as ft,Qa as dt,Sa as ht,d as Y,e as it,k as W,m as R,n as at,ua as V,va as ct,xa as mt}from"./core-api-shared.js";var nt=5e3,se=100,oe=3e3,M,et=class{#t=new Set;#s=new AbortController;#e;#o=null;#r=0;#n=!1;constructor(e){this.id=e;let{signal:n}=this.#s,o=mt(()=>this.#u(),nt,n);I("board",({board:s})=>s.id===e&&this.#c(s),n),I("entry",({tournament:s,entry:r})=>s===e&&this.#m(r),n),I("error",({error:s})=>s.tournament_id===e&&this.#a(),n),tt(()=>{this.#n=!1},n),tt(s=>s==="open"||this.#e||o(),n),yt(()=>this.#l(),n)}add(e,n){this.#t.add(e),queueMicrotask(()=>this.#e&&this.#t.has(e)&&e(this.#e));let o=()=>{this.#t.delete(e),V(()=>this.#t.size||this.end(),oe,this.#s.signal)};n.addEventListener("abort",o,{signal:this.#s.signal})}end(){M=void 0,this.#s.abort(),this.#t.clear(),Z({type:"follow",tournament:null},()=>{})}#l(){Z({type:"follow",tournament:this.id},e=>{e?.error.code==="not_found"&&this.#a()})}#c(e){this.#n=!0,this.#i(e)}#m(e){this.#o=e,clearTimeout(this.#r);let n=()=>this.#n&&this.#e&&this.#i(this.#e.board);this.#r=setTimeout(n,se)}async#u(){if(this.#n)return;this.#l();let e=await w("GET /api/tournaments/{tournament_id}",{path:{tournament_id:this.id},retry:!1}).catch(({code:n})=>{n==="not_found"&&this.#a()});!e||this.#n||(this.#o=e.entry,this.#i(e))}#i(e){clearTimeout(this.#r);let n={board:e,entry:this.#o};this.#e=n;for(let o of this.#t)o(n)}#a(){if(M!==this)return;let e=[...this.#t];this.end();for(let n of e)n(null)}};function Tt(t,e,n){e.aborted||(M?.id!==t&&M?.end(),M??=new et(t),M.add(n,e))}function T({phase:t,starts_at:e,deadline:n,next_round_at:o,paused_with:s}){let r=t==="waiting"?e:n??o,i=s??(r&&r-lt());return i===null?null:Math.max(0,Math.ceil(i/1e3))}var re=new Intl.DateTimeFormat("ja-JP",{month:"long",day:"numeric",weekday:"short",hour:"numeric",minute:"2-digit"}),d={untitled:(t,e)=>e?`${it(e)}の${t}大会`:`${t}大会`,number:t=>`第${t}戦`,people:t=>`${t}人`,others:t=>`ほか${t}人`,name:"大会",loading:"読み込み中…",starting:["まもなく始まります","全員が、同じ出目で勝負します。"],judging:["まもなく結果発表","全員の得点と判断ロスを集計しています。"],calledOff:["この大会は中止になりました","順位はつきません。"],notFound:["大会が見つかりません","アドレスが正しいか、主催者に確かめてください。"]},v={scan:"スマホで読み取って参加",qr:"参加用のQRコード",hidden:["参加受付中","QRコードとリンクは非表示です。リンクを知っている人は、受付を締め切るまで参加できます。"],closed:["受付は終了しました","参加者のみなさんは、そのままお待ちください。"],full:["満員になりました","参加者のみなさんは、そのままお待ちください。"],untilStart:"開始まで",startsAt:t=>`${re.format(t)} 開始`,days:(t,e)=>e?`${t}日と${e}時間`:`${t}日`,byHost:"主催者の合図で始まります",terms:(t,e,n)=>`全員が同じ出目で${t}を勝負。全${e}ラウンド、1ラウンド${n}秒`,entrants:"参加者",withTotals:"数字はここまでの通算得点",nobody:"最初の参加者を待っています"},f={round:"ラウンド",over:"終了",seconds:"秒",paused:"一時停止中",thinking:"考え中",closing:"集計しています",allAway:"参加者を待っています",firstRoll:"1投目",lastRound:"前のラウンド",keptNothing:"キープなし",scoredAtOnce:"そのまま記入",untilNext:(t,e)=>`${e?"最終":"次の"}ラウンドまで ${t}秒`,ranking:"順位",top:(t,e)=>`${e}人中の上位${t}人`,done:"記入済み",gained:"このラウンドの得点",moved:t=>t>0?`▲${t}`:`▼${-t}`},k={place:t=>t===1?"優勝":`${t}位`,points:"点",manyOthers:"ほか多数",prize:"名判断賞",prizeFor:"判断ロスが最も少なかった人",loss:t=>`判断ロス ${t.toFixed(1)}点`,rest:"4位から",overall:t=>`${t}戦の通算`},A={start:"開始する",closeEntry:"受付を締め切る",openEntry:"受付を再開する",hideLink:"QRコードを隠す",showLink:"QRコードを表示",pause:"一時停止",resume:"再開する",callOff:"中止する",again:"もう1戦",askCallOff:{title:"大会を中止しますか？",message:"全員のゲームが無効になり、順位はつきません。元には戻せません。",confirm:"大会を中止する"},linkKey:"Qキー：QRコードとリンクの表示を切り替え（隠しても、受付を締め切るまでは参加できます）",fullScreenKey:"Fキー：全画面"};var D=()=>new URLSearchParams(location.search).get("qr")==="off";function xt(){let t=new URL(location.href);D()?t.searchParams.delete("qr"):t.searchParams.set("qr","off"),history.replaceState(null,"",t)}var ie=3e3,ae=ht(t=>t());function le(t){let{body:e}=document,n=0,o=()=>{e.removeAttribute("data-resting"),clearTimeout(n),n=setTimeout(()=>e.setAttribute("data-resting",""),ie)};addEventListener("pointermove",o),addEventListener("pointerdown",()=>{getComputedStyle(t).opacity==="0"&&pt(t),o()}),W.user?o():e.setAttribute("data-resting","")}function ce(){document.fullscreenElement?document.exitFullscreen():document.fullscreenEnabled&&document.documentElement.requestFullscreen()}function me({id:t,phase:e,status:n,entry_closed:o,paused_with:s},r,i){let l={path:{tournament_id:t},retry:!0},[c,h]=[!o,s===null],F=()=>w("POST /api/tournaments/{tournament_id}/start",l),m=()=>w("PUT /api/tournaments/{tournament_id}/entry",{...l,body:{closed:c}}),$=()=>w("PUT /api/tournaments/{tournament_id}/pause",{...l,body:{paused:h}}),u=async()=>{await dt({...A.askCallOff,danger:!0})&&await w("POST /api/tournaments/{tournament_id}/call-off",l)},g=async()=>i((await w("POST /api/tournaments/{tournament_id}/again",l)).id),[y,E]=[e==="waiting",e==="round"||e==="break"];return[[y,A.start,F,"primary"],[y,c?A.closeEntry:A.openEntry,m],[y,D()?A.showLink:A.hideLink,r],[E,h?A.pause:A.resume,$,"primary"],[y||E,A.callOff,u,"danger"],[n==="finished",A.again,g,"primary"]].map(([Zt,te,ee,ne])=>p(Zt,St(te,()=>ae(ee),ne)))}function Lt(t,{onLinkToggled:e,onNext:n}){let o=()=>{xt(),e()};return addEventListener("keydown",({key:s,repeat:r,ctrlKey:i,metaKey:l,altKey:c})=>{r||i||l||c||(s.toLowerCase()==="q"&&o(),s.toLowerCase()==="f"&&ce())}),le(t),ft(t),s=>{let r=s?.host&&s.host.id===W.user?.id;z(a`
        <div class="cluster">${r?me(s,o,n):null}</div>
        <p class="keys">
          ${p(s?.phase==="waiting",a`<span>${A.linkKey}</span>`)}
          <span>${A.fullScreenKey}</span>
        </p>`,t)}}var ue={delay:350,duration:900,easing:"cubic-bezier(0.6, 0, 0.2, 1)"},pe={delay:700,duration:550,easing:"ease-out"},fe=matchMedia("(prefers-reduced-motion: reduce)");function Et(t){let e=t.querySelectorAll("[data-slides] > *");return new Map([...e].map(n=>[n,[n.offsetLeft,n.offsetTop]]))}function Rt(t,e){if(fe.matches||document.hidden)return e();let n=Et(t);e();for(let[o,[s,r]]of Et(t)){let[i,l]=n.get(o)??[];if(i===void 0)o.animate({opacity:[0,1],scale:[.8,1]},{...pe,fill:"backwards"});else if(i!==s||l!==r){let c=[`translate(${i-s}px, ${l-r}px)`,"translate(0, 0)"];o.animate({transform:c},{...ue,fill:"backwards",composite:"add"})}}}var{I:de}=kt,Mt=t=>t;var Ct=()=>document.createComment(""),C=(t,e,n)=>{let o=t._$AA.parentNode,s=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=o.insertBefore(Ct(),s),i=o.insertBefore(Ct(),s);n=new de(r,i,t,t.options)}else{let r=n._$AB.nextSibling,i=n._$AM,l=i!==t;if(l){let c;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(c=t._$AU)!==i._$AU&&n._$AP(c)}if(r!==s||l){let c=n._$AA;for(;c!==r;){let h=Mt(c).nextSibling;Mt(o).insertBefore(c,s),c=h}}}return n},S=(t,e,n=t)=>(t._$AI(e,n),t),he={},Pt=(t,e=he)=>t._$AH=e,Nt=t=>t._$AH,H=t=>{t._$AR(),t._$AA.remove()};var Dt=(t,e,n)=>{let o=new Map;for(let s=e;s<=n;s++)o.set(t[s],s);return o},Ft=bt(class extends wt{constructor(t){if(super(t),t.type!==_t.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let o;n===void 0?n=e:e!==void 0&&(o=e);let s=[],r=[],i=0;for(let l of t)s[i]=o?o(l,i):i,r[i]=n(l,i),i++;return{values:r,keys:s}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,o]){let s=Nt(t),{values:r,keys:i}=this.dt(e,n,o);if(!Array.isArray(s))return this.ut=i,r;let l=this.ut??=[],c=[],h,F,m=0,$=s.length-1,u=0,g=r.length-1;for(;m<=$&&u<=g;)if(s[m]===null)m++;else if(s[$]===null)$--;else if(l[m]===i[u])c[u]=S(s[m],r[u]),m++,u++;else if(l[$]===i[g])c[g]=S(s[$],r[g]),$--,g--;else if(l[m]===i[g])c[g]=S(s[m],r[g]),C(t,c[g+1],s[m]),m++,g--;else if(l[$]===i[u])c[u]=S(s[$],r[u]),C(t,s[m],s[$]),$--,u++;else if(h===void 0&&(h=Dt(i,u,g),F=Dt(l,m,$)),h.has(l[m]))if(h.has(l[$])){let y=F.get(i[u]),E=y!==void 0?s[y]:null;if(E===null){let K=C(t,s[m]);S(K,r[u]),c[u]=K}else c[u]=S(E,r[u]),C(t,s[m],E),s[y]=null;u++}else H(s[$]),$--;else H(s[m]),m++;for(;u<=g;){let y=C(t,c[g+1]);S(y,r[u]),c[u++]=y}for(;m<=$;){let y=s[m++];y!==null&&H(y)}return this.ut=i,Pt(t,c),At}});var x=({user:t,name:e})=>a`<span class="entrant">${N(t,()=>$t({user:t}))}<bdi class="ellipsis" translate="no">${e}</bdi></span>`,U=(t,e)=>Ft(t,({user:n})=>n,e),q=t=>N(t,()=>ut(t)),P=(t,e,n)=>a`<section class="paper"><header><h2>${t}</h2><p>${e}</p></header>${n}</section>`,_=([t,e])=>a`<div class="message" role="status">
    <span aria-hidden="true">${q([1,2,3,4,5])}</span>
    <h2>${t}</h2>
    <p>${e}</p>
  </div>`;var Vt=[1,2,3],$e=3,ge=2,st=10,ye=20,ve=70;function Ae(){let t=Array.from({length:ve},()=>{let e=J("i");for(let n of["--across","--late","--spin"])e.style.setProperty(n,String(Math.random()));return e});return J("div",{class:"confetti","aria-hidden":!0},t)}function zt(t,e,n){let o=n?k.manyOthers:d.others(t.length-e);return a`<div class="sharers" ?data-tied=${t.length>1}>
    ${t.slice(0,e).map(x)}${p(t.length>e,a`<small>${o}</small>`)}
  </div>`}function ke(t,{standings:e,entrants:n}){let o=e.filter(({rank:r})=>r===t);if(!o.length)return null;let s=n>e.length&&e.at(-1)?.rank===t;return a`<li data-place=${t}>
    ${p(t===1,O("trophy"))}
    ${zt(o,$e,s)}
    <p class="block"><b>${k.place(t)}</b><span><b>${o[0].score}</b>${k.points}</span></p>
  </li>`}var _e=t=>a`<section class="prize" data-prize>
    ${O("star")}
    <header><h2>${k.prize}</h2><p>${k.prizeFor}</p></header>
    ${zt(t,ge,t.length===ye)}
    <b>${k.loss(t[0].loss??0)}</b>
  </section>`;function It(t,e){let n=e.map(o=>a`<li data-rank=${o.rank}><b class="rank">${o.rank}</b>${x(o)}<b class="score">${o.score}</b></li>`);return p(e.length,P(t,"",a`<ol class="ranking">${n}</ol>`))}function Ht(t){let{id:e,standings:n,least_loss:o,number:s}=t,r=s>1?st/2:st,i=n.filter(({rank:h})=>h>Vt.length).slice(0,r),l=t.overall.slice(0,i.length?r:st).map(h=>({...h,rank:h.overall_rank,score:h.overall})),c=a`<div class="results">${It(k.rest,i)}${It(k.overall(s),l)}</div>`;return a`
    <div class="ceremony">
      <ol class="podium">${Vt.map(h=>ke(h,t))}</ol>
      ${o.length?_e(o):null}
    </div>
    ${p(i.length+l.length,c)}
    ${N(e,Ae)}`}var B={few:8,some:18,many:32};function be({id:t,entry_closed:e,entrants:n,max_entrants:o},{site:s,linkHidden:r}){if(e)return _(v.closed);if(n>=o)return _(v.full);if(r)return _(v.hidden);let i=t.match(/.{1,4}/g)?.map(l=>a`<span>${l}</span>`);return a`
    <h2>${v.scan}</h2>
    <img class="qr" src="/api/tournaments/${t}/qr.svg" alt=${v.qr}>
    <p class="address" translate="no" data-address>${s.replace(/^https:\/\//,"")}/t/<b>${i}</b></p>`}function we(t){let[e,n]=[Math.floor(t/3600),Math.floor(t/60)%60];if(e>=24)return v.days(Math.floor(e/24),e%24);let[o,...s]=e?[e,n,t%60]:[n,t%60];return[o,...s.map(r=>String(r).padStart(2,"0"))].join(":")}function Oe(t){return t.starts_at?a`<p class="until-start">
    ${v.untilStart}<b role="timer">${we(T(t)??0)}</b>
    <small>${v.startsAt(t.starts_at)}</small>
  </p>`:a`<p class="by-host">${v.byHost}</p>`}function Se({standings:t,entrants:e,number:n}){if(!e)return a`<p class="nobody">${v.nobody}</p>`;let o=Object.entries(B).find(([,i])=>e<=i)?.[0]??"many",s=t.slice(0,e>B.many?B.many-1:B.many),r=e-s.length;return a`<ul class="names" data-size=${o} data-slides>
    ${U(s,i=>a`<li data-user=${i.user}>${x(i)}${p(n>1,a`<small>${i.overall}</small>`)}</li>`)}
    ${p(r,a`<li class="others">${d.others(r)}</li>`)}
  </ul>`}function Ut(t,e){let{ruleset:n,rounds:o,round_ms:s,entrants:r,number:i}=t,l=`${v.entrants} ${d.people(r)}`;return a`
    <section class="way-in">${be(t,e)}</section>
    <div class="gathering">
      <div>
        ${Oe(t)}
        <p class="terms">${v.terms(R(n).name,o,Math.round(s/1e3))}</p>
      </div>
      ${P(l,p(i>1,v.withTotals),Se(t))}
    </div>`}var b={yachts:(t,e)=>`${t}人が${e}を決めました！`,nobody:"このラウンドは、全員が時間切れでした。",scoredAtOnce:"振り直さずに記入しました",kept:t=>t.length?`${t.join("・")}をキープしました`:"5個とも振り直しました",alone:t=>`1投目のあと、${t}。`,everyone:(t,e)=>`${t}人${t===2?"とも":"全員が"}、${e}。`,some:(t,e,n)=>`${e}人中${t}人が、${n}。`,allDiffered:t=>t===2?"2人の選び方が分かれました。":`${t}人全員が、ちがう選び方をしました。`};function ot({dice:t,players:e,keeps:n,yachts:o},s){if(o)return b.yachts(o,at(R(s),"yacht"));if(!n.length)return b.nobody;let[{faces:r,count:i}]=n,l=r.length===t.length?b.scoredAtOnce:b.kept(r);return e===1?b.alone(l):i===e?b.everyone(e,l):i===1?b.allDiffered(e):b.some(i,e,l)}var qt={few:5,some:10,many:20};function Te({gained:t,done:e},{phase:n}){return n==="break"?a`<b class="gained" ?data-zero=${!t}>+${t}</b>`:p(e,a`<b class="done" role="img" aria-label=${f.done}>${O("check")}</b>`)}function xe(t,e){let{phase:n,rounds_closed:o}=e,s=n==="break"&&o>1?t.previous_rank-t.rank:0,r=o?t.rank:"–";return a`<li data-user=${t.user} data-rank=${r} data-move=${Math.sign(s)}>
    <b class="rank">${r}</b>
    <small class="moved">${p(s,f.moved(s))}</small>
    ${x(t)}
    <span class="progress">${Te(t,e)}</span>
    <b class="score">${t.score}</b>
  </li>`}function Bt(t){let{entrants:e,phase:n}=t,o=t.standings.slice(0,qt.many),s=Object.entries(qt).find(([,l])=>o.length<=l)?.[0],r=e>o.length?f.top(o.length,e):d.people(e),i=n==="break"?a`<b class="gained" aria-hidden="true">+</b>${f.gained}`:a`<b class="done">${O("check")}</b>${f.done}`;return P(f.ranking,a`<span>${r}</span><span class="legend">${i}</span>`,a`<ol class="ranking" data-size=${s} data-slides>${U(o,l=>xe(l,t))}</ol>`)}var Le=5,Gt=()=>a`<p class="paused" role="status">${O("pause")}${f.paused}</p>`;function Ee({round:t,rounds_closed:e,rounds:n}){let o=Array.from({length:n},(s,r)=>a`<i ?data-closed=${r<e} ?data-open=${r+1===t}></i>`);return a`<header>
    <h2 class="round">${f.round}<b>${t??e}</b>${t?`/ ${n}`:f.over}</h2>
    <p class="steps">${o}</p>
  </header>`}function Re({thinking:t,standings:e,deadline:n,paused_with:o}){let s=n===null&&o===null;return t&&!s?a`${f.thinking}<b>${d.people(t)}</b>`:s||e.some(({done:r})=>r)?f.closing:f.allAway}function Me(t){let{fact:e,ruleset:n,round_ms:o,paused_with:s}=t,r=T(t)??0,i=1-Math.min(1,r*1e3/o),l=s!==null,c=e&&a`<p class="recap"><small>${f.lastRound}</small>${ot(e,n)}</p>`;return a`
    <div class="dial" role="timer" ?data-hurry=${!l&&r<=Le} ?data-paused=${l}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="46"></circle>
        <circle cx="50" cy="50" r="46" pathLength="1" stroke-dashoffset=${-i}></circle>
      </svg>
      <p><b>${r}</b>${f.seconds}</p>
    </div>
    <p class="thinking" data-thinking>${Re(t)}</p>
    <footer>${l?Gt():c}</footer>`}function Ce({keeps:t,dice:e}){let n=o=>o.length===e.length?f.scoredAtOnce:o.length?q(o):f.keptNothing;return t.map(({faces:o,count:s})=>a`<li>${n(o)}<b>${d.people(s)}</b></li>`)}function Pe(t,e){let n=f.untilNext(T(t)??0,e.round+1===t.rounds);return a`
    <div class="fact" data-fact ?data-yacht=${e.yachts>0}>
      <p class="sentence">${ot(e,t.ruleset)}</p>
      <div class="first-roll">
        <h3>${f.firstRoll}</h3>
        ${q(e.dice)}
        ${p(e.keeps.length,a`<ul class="keeps">${Ce(e)}</ul>`)}
      </div>
    </div>
    <footer>${t.paused_with===null?a`<p class="until-next" role="timer">${n}</p>`:Gt()}</footer>`}function jt(t){let{phase:e,fact:n}=t;return a`
    <section class="side">
      ${Ee(t)}
      ${e==="break"&&n?Pe(t,n):Me(t)}
    </section>
    ${Bt(t)}`}var Ne=new URL("../../icons/icon.svg",import.meta.url).pathname;function De(t,e){if(t===void 0)return["loading",_([d.loading,""])];if(t===null)return["not_found",_(d.notFound)];if(t.called_off)return["called_off",_(d.calledOff)];let{phase:n}=t;return n==="waiting"?[n,Ut(t,e)]:n==="starting"||n==="judging"?[n,_(d[n])]:[n,n==="finished"?Ht(t):jt(t)]}var Fe=({title:t,ruleset:e,host:n})=>t??Ot(d.untitled(R(e).name,n?.name));function Qt(t,e){let[n,o]=De(t,e);return a`
    <header class="masthead">
      <h1 class="ellipsis">${t?Fe(t):d.name}</h1>
      ${p(t&&t.number>1,a`<b class="tag">${d.number(t?.number??1)}</b>`)}
      <p role="status">${p(e.cutOff,a`<b class="tag trouble"><span class="spinner"></span>${Y.reconnecting}</b>`)}</p>
      <p class="logo"><img src=${Ne} alt="">${Y.site}</p>
    </header>
    <div class="scene" data-scene=${n}>${o}</div>`}var Ve=200,Ie=12e3,ze=nt+2e3,rt=X("#stage"),{tournament:He="",site:Ue=""}=rt.dataset,qe=Lt(X("#controls"),{onLinkToggled:Q,onNext:Xt}),L,G=new AbortController,j=performance.now(),Kt=0,Yt="",Wt=()=>L!==null&&gt()!=="open"&&performance.now()-j>ze;function Q(){z(Qt(L,{site:Ue,linkHidden:D(),cutOff:Wt()}),rt),qe(L)}function Be(){let t=`${L&&T(L)} ${Wt()}`;t!==Yt&&Q(),Yt=t}function Ge(t){j=performance.now(),L?.status==="playing"&&t?.status==="finished"&&!t.called_off&&(Kt=j+Ie),L=t,Rt(rt,Q);let e=t?.next;e&&V(()=>Xt(e),Kt-j,G.signal)}function Jt(t){G.abort(),G=new AbortController,Tt(t,G.signal,e=>Ge(e?.board??null))}function Xt(t){history.replaceState(null,"",`/t/${t}/board${location.search}`),Jt(t)}Q();Jt(He);ct(Be,Ve);vt(()=>!0)();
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
