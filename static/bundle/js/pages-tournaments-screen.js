import{a as E,c as P,d as M,e as yt}from"./pages-tournaments-everyone-shared.js";import{a as ht}from"./deals-dice-check-line-shared.js";import"./coach-finding-shared.js";import"./strings-endings-shared.js";import{a as gt}from"./deals-standings-shared.js";import"./strings-scores-shared.js";import{a as W}from"./strings-deals-shared.js";import{c as kt}from"./pages-table-feedback-shared.js";import{a as vt}from"./pages-table-sounds-shared.js";import"./strings-table-shared.js";import"./board-seats-shared.js";import"./board-die-shared.js";import"./strings-board-shared.js";import"./board-cube-shared.js";import"./core-dice-notes-shared.js";import{a as et,b as st,d as rt,e as ot,f as at}from"./strings-share-shared.js";import{a as pt}from"./core-wake-lock-shared.js";import{b as ut,c as ft,d as $t}from"./pages-tournaments-commands-shared.js";import{a as i,b as l,c as g,d as u,e as v,f as m,h as d,i as N}from"./strings-tournaments-shared.js";import{a as o,d as F,h as a,i as k,j as dt,k as _,l as y,m as $}from"./lit-html-directive-shared.js";import{a as ct,b as lt,g as mt}from"./core-socket-shared.js";import{c as x}from"./ui-flags-shared.js";import{a as it}from"./ui-widgets-shared.js";import{b as I}from"./strings-session-shared.js";import{f as nt}from"./core-preferences-shared.js";import{Ca as A,Ga as Q,H as O,Ha as Z,Oa as X,Q as C,Ua as tt,d as w,k as h,ka as z,m as j,ma as Y,na as J,pa as S,ya as K}from"./core-api-shared.js";function R(t,e){let{board:n}=t,{list:s}=e,r=(f,T)=>o`<label><input type="radio" name="list" .checked=${s===f} @change=${()=>e.show(f)}>${T}</label>`,c=n.status==="playing"&&n.rounds_closed>0;return o`<section class="card stack" id="standings">
    <h2>${u.title} ${a(c,o`<small class="heading-note">${u.after(n.rounds_closed)}</small>`)}</h2>
    ${a(n.overall.length,o`<div class="segmented" role="radiogroup" aria-label=${u.title}>${r("standings",u.thisOne)}${r("overall",u.overall)}</div>`)}
    ${n.entrants?P(t,s):o`<p class="muted">${u.empty}</p>`}
    ${a(n.entrants>E,$(u.showAll,()=>M(n.id,s),"quiet"))}
  </section>`}function Ht(t){if(t.phase==="judging")return i.judging;if(t.paused_with!==null)return i.paused;if(t.phase==="break")return v.closed(t.rounds_closed);let e=i.thinking(t.thinking);if(t.deadline===null||!t.thinking)return e;let n=Math.ceil(Math.max(0,t.deadline-O())/1e3);return`${e}・${v.secondsLeft(n)}`}function G({entry:t}){let e=t?.state==="left"&&t.game,n=t?.state==="removed"?v.removed:e&&v.left;return n?o`<p class="notice" role="status">${n}</p>`:null}function Nt(t,e){let{board:n}=t,s=a(!d(n),o`<p class="small">${v.late}</p>`);return{lead:o`<div>
        <p class="big-score">${n.round??n.rounds_closed}<small>/ ${n.rounds} ${v.turn}</small></p>
        <p class="headcount" id="progress">${Ht(n)}</p>
      </div>
      <p class="small last-fact">${n.fact?v.fact(n.fact.round,$t(n.fact,n.ruleset)):v.noFactYet}</p>
      ${G(t)??s}`,side:R(t,e)}}var H=3,wt=5,Ot=({user:t,name:e},{ruleset:n})=>k([t,e],()=>x({user:t,name:e},{ruleset:n}));function Lt(t){let{standings:e}=t,n=e.slice(0,H).map(r=>o`<li data-place=${r.rank}>
      ${Ot(r,t)}
      <span class="step"><small>${i.rank(r.rank)}</small><b>${w.points(r.score)}</b></span>
    </li>`),s=e[H]?.rank<=H&&e[H].rank;return o`<ol class="podium" aria-label=${m.podium}>${n}</ol>
    ${a(s,o`<p class="small">${m.tied(Number(s))}</p>`)}`}function qt({board:t,entry:e}){let n=e?.place;if(!n)return null;let s=n.rank===1&&t.entrants>1,r=[w.points(n.score),n.loss!==null&&W.loss(n.loss),n.missed&&u.missed(n.missed)];return o`<div id="own-result">
    <p class="own-rank">${s?m.won:o`<small>${m.youAmong(t.entrants)}</small> ${i.rank(n.rank)}`}</p>
    <p class="small">${r.filter(Boolean).join("・")}</p>
    ${a(t.number>1,o`<p class="small">${m.overall(t.number,n.overall_rank,n.overall)}</p>`)}
  </div>`}function Ct({board:t,entry:e}){let[n,[s,r],c]=[N(t),t.standings,e?.place],f=c?m.ownText(n,t.entrants,c.rank,c.score):m.winnerText(n,r?.rank===1,s.name,s.score);ot({text:f,url:S(t.id)})}function It({board:t,entry:e}){let n=e?.place?.game;if(!n)return null;let s=t.standings.find(({game:c})=>c!==n),r=s?.rank===1?m.withWinner:m.withRunnerUp;return o`<div class="banner-actions">
      ${y([_("chart"),W.review],J(n))}
      ${s?.game&&y(r,gt(t.deal.id,n,s.game))}
    </div>
    ${a(t.deal.secret,k(n,()=>ht([n])))}`}function St(t,e){if(t.next)return y(m.toNext,S(t.next),"primary");let n=[_("restart"),t.called_off?g.reopen:g.again];return a(d(t),$(n,()=>e.again(t),"primary"))}function Ft(t){let e=t.least_loss;return e.length?o`<section class="card prize" id="least-loss">
    <span class="prize-icon">${_("star")}</span>
    <div>
      <h2>${m.leastLoss} <small class="heading-note">${m.lost(e[0].loss??0)}</small></h2>
      <p class="cluster">
        ${e.slice(0,wt).map(n=>Ot(n,t))}
        ${a(e.length>wt,m.andOthers)}
      </p>
      <p class="small muted">${m.leastLossNote}</p>
    </div>
  </section>`:null}function Wt({entry:t}){let[e,n,s]=m.keepAccount,r=t?.place&&h.user?.nickname_only&&!h.user.has_transfer_code;return a(r,o`<p class="small muted">${e}<a href="/account#transfer">${n}</a>${s}</p>`)}function _t(t,e){let{board:n}=t,s=n.next||d(n)?"":"primary",r=$([_("share"),m.share],()=>Ct(t),s);return{lead:o`${a(n.entrants,Lt(n))}${qt(t)}
      ${G(t)}
      <div class="banner-actions">${St(n,e)}${a(n.entrants,r)}</div>
      ${It(t)}`,below:[Ft(n),Wt(t)],side:R(t,e)}}function xt({board:t},e){let n=t.next||d(t);return{lead:o`<p class="headcount" role="status">${i.calledOff}</p>
      ${n?St(t,e):y(i.home,"/","primary")}`}}var Gt=10*6e4,Tt=40,U=({status:t,starts_at:e})=>t==="waiting"&&(e??0)-O()<Gt;function Ut({board:t,entry:e}){return e?.state==="removed"?l.removed:t.entry_closed&&!d(t)?l.closed:t.entrants>=t.max_entrants?l.full:""}function Vt({starts_at:t}){return t===null?null:o`<div>
    <p class="small">${l.untilStart}</p>
    <p class="big-score countdown" role="timer">${l.countdown(t-O())}</p>
    <p class="small">${i.startsAt(t)}</p>
  </div>`}function Bt({board:t,entry:e},n){let s=e?.state==="entered",r=t.starts_at?g.startEarly:g.start,c=t.starts_at?"":"primary";return o`
    <p class="headcount">${i.entrants(t.entrants)}${a(t.entry_closed,g.closed)}</p>
    <button type="button" class="button ${c}" ?disabled=${!t.entrants} @click=${()=>n.start(t)}>${r}</button>
    <p class="own-entry small">
      <span>${s?g.playing:g.notPlaying}</span>
      ${s?$(l.withdraw,n.withdraw,"quiet"):$(l.enter,n.enter,"quiet")}
    </p>`}function Dt(t,e){let{board:n,entry:s}=t;if(s?.state==="entered"){let c=n.starts_at?U(n)?l.stay:l.comeBack:l.waitsForHost;return o`<div>
        <p class="entered" role="status">${_("check")}${l.entered}</p>
        <p class="small">${c}</p>
      </div>
      <p class="own-entry small">
        <span>${i.entrants(n.entrants)}</span>
        ${$(l.withdraw,e.withdraw,"quiet")}
      </p>`}let r=Ut(t);return r?o`<p class="notice">${r}</p>`:o`<p>${l.intro}</p>
    ${a(h.user,$(l.enter,e.enter,"primary"))}`}function jt(t){let{id:e,starts_at:n}=t,s={text:l.shareText(N(t),n),url:S(e)},r=()=>at(`/api/tournaments/${e}/qr.svg`),c=()=>{let f=rt(s);return f.append(it([Z("phone"),et.qr],r)),f};return o`<section class="card stack" id="inviting">
    <h2>${l.invite}</h2>
    ${k(s,c)}
  </section>`}function zt({standings:t,ruleset:e}){let n=t.slice(0,Tt).map(({user:s,name:r})=>o`<li ?data-own=${s===h.user?.id}>${k([s,r],()=>x({user:s,name:r},{ruleset:e}))}</li>`);return o`<ul class="entrants">${n}</ul>`}function Yt(t){let{board:e}=t,n=e.overall.length>0,s=n?o`<p class="small muted">${u.overallSoFar(e.number-1)}</p>${P(t,"overall")}`:zt(e);return o`<section class="card stack" id="entrants">
    <h2>${i.entrants(e.entrants)}</h2>
    ${e.entrants?s:o`<p class="muted">${l.nobody}</p>`}
    ${a(e.entrants>(n?E:Tt),$(u.showAll,()=>M(e.id,n?"overall":"standings"),"quiet"))}
  </section>`}function bt(t,e){let{board:n,entry:s}=t,r=Yt(t);if(n.phase==="starting")return{lead:o`<p class="headcount"><span class="spinner"></span> ${i.starting}</p>`,side:r};let c=!n.entry_closed&&n.entrants<n.max_entrants,f=d(n)||s?.state==="entered";return{lead:o`${Vt(n)}${(d(n)?Bt:Dt)(t,e)}`,below:a(c,f?jt(n):e.invitation),side:r}}function At(){let t=document.querySelector("template#invitation-card");if(!(t instanceof HTMLTemplateElement))return null;let e=document.importNode(t.content,!0),n=A("section",{class:"card stack",id:"invitation"},e);for(let r of n.querySelectorAll("form"))tt(r);let s=n.querySelector("[data-copy]");return s?.addEventListener("click",()=>st(s.getAttribute("data-copy")??"")),n}var Et=()=>o`<p class="empty"><span class="spinner"></span> ${i.loading}</p>`,Pt=()=>o`<div class="card empty stack" role="alert">
    <h1 tabindex="-1">${i.unknownTitle}</h1>
    <p>${i.unknown}</p>
    <p>${y(i.home,"/","primary")}</p>
  </div>`;function Jt({board:t}){let e=ct(),n=e==="closed"&&t.status!=="finished"?w.reconnecting:"";return e==="ended"&&h.user&&(n=lt()?I.banned:I.signedOut),a(n,o`<p class="connection" role="status">${n}</p>`)}function Kt({status:t,called_off:e}){return t==="finished"?e?xt:_t:t==="waiting"?bt:Nt}function Mt(t,e){let{board:n}=t,{host:s}=n,{lead:r,below:c,side:f}=Kt(n)(t,e),T=n.status==="finished"&&!d(n)&&(h.user||h.sign_in);return o`<div class="two-columns">
      <div class="stack">
        <section class="banner">
          <div>
            <h1 tabindex="-1">${dt(N(n))}</h1>
            <p class="cluster small">
              <span>${i.terms(j(n.ruleset).name,n.round_ms)}</span>
              ${a(s&&n.title,o`<span class="host">${i.hostedBy}${s&&k(s,()=>x(s))}</span>`)}
            </p>
          </div>
          ${r}
        </section>
        ${c}
        ${a(d(n),yt(n,e))}
      </div>
      <div class="stack">
        ${f}
        ${a(T,y(i.makeOwn,"/tournaments","quiet"))}
      </div>
    </div>
    ${Jt(t)}`}var Qt=250,Zt=1e4,Rt=({board:t,entry:e})=>String([t.status,t.entry_closed,t.paused_with===null,t.next,e?.state]),Xt=({board:t,entry:e})=>t.status!=="finished"&&e?.state==="entered"&&e.game,tn=({board:t})=>t.status==="finished"&&!t.called_off&&O()-t.deal.closes_at<Zt;function Ee(t,e,n){let s=A("div",{class:"page bannered",id:"tournament"}),r,c={...ft(e,n,L),invitation:At(),list:"standings",show(p){c.list=p,b()}},T=pt(()=>r?.entry?.state==="entered"&&U(r.board),n);function b(){r?F(Mt(r,c),s):F(r===null?Pt():Et(),s),T()}function L(p){if(n.aborted)return;let B=p&&Xt(p);if(B)return C(Y(B),{replace:!0});let D=p?.board.next;if(D&&r&&!r.board.next)return C(S(D));let q=r;r=p,b(),nt(`${p?N(p.board):i.untitled}｜${w.site}`),s.dataset.phase=p?.board.phase??"",p&&(q&&Rt(q)!==Rt(p)&&X(s),tn(p)&&q?.board.status!=="finished"&&(kt(Q(".banner",s),!0,n),p.entry?.place&&vt[p.entry.place.rank>3?"ending":"fanfare"]()))}t.append(s),b(),ut(e,n,L),mt(b,n),K(()=>r&&r.board.status!=="finished"&&b(),Qt,n);let V=z();V?.board?.id===e&&L(V)}export{Ee as mountTournament};
