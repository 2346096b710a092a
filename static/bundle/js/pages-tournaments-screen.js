import{a as A,c as P,d as M,e as St}from"./pages-tournaments-everyone-shared.js";import{a as kt}from"./deals-dice-check-line-shared.js";import"./coach-finding-shared.js";import"./strings-endings-shared.js";import{a as wt}from"./deals-standings-shared.js";import"./strings-scores-shared.js";import{a as F}from"./strings-deals-shared.js";import{b as Nt,c as Ot}from"./pages-table-feedback-shared.js";import"./board-columns-shared.js";import"./board-cube-shared.js";import"./core-dice-notes-shared.js";import{b as ct}from"./push-offer-shared.js";import"./push-notices-shared.js";import"./push-home-screen-shared.js";import"./strings-push-shared.js";import"./strings-device-shared.js";import{a as et,b as st,d as rt,e as ot,f as at}from"./strings-share-shared.js";import{a as ht}from"./core-wake-lock-shared.js";import{b as $t,c as vt,d as yt}from"./pages-tournaments-commands-shared.js";import{a,b as m,c as g,d,e as v,f as l,h as u,i as w}from"./strings-tournaments-shared.js";import{a as o,d as W,h as i,i as y,j as gt,k as x,l as k,m as $}from"./lit-html-directive-shared.js";import{a as mt,b as lt,e as pt,f as ut,h as dt,i as ft}from"./core-socket-shared.js";import{c as T}from"./ui-flags-shared.js";import{a as it}from"./ui-widgets-shared.js";import{b as C}from"./strings-session-shared.js";import{J as S,La as K,Qa as E,Ua as Q,V as q,Va as Z,ab as X,d as O,ib as tt,k as h,kb as nt,m as j,sa as z,ua as Y,va as J,xa as _}from"./core-api-shared.js";function _t(t,e){if(!h.user)return;let n=()=>document.hidden?null:t,s=()=>{let r=n();ut({type:"show",game:r},()=>!e.aborted&&r===n())};ft(s,e),document.addEventListener("visibilitychange",()=>document.hidden&&s(),{signal:e}),e.addEventListener("abort",()=>pt({type:"show",game:null},()=>{}))}function R(t,e){let{board:n}=t,{list:s}=e,r=(f,N)=>o`<label><input type="radio" name="list" .checked=${s===f} @change=${()=>e.show(f)}>${N}</label>`,c=n.status==="playing"&&n.rounds_closed>0;return o`<section class="card stack" id="standings">
    <h2>${d.title} ${i(c,o`<small class="heading-note">${d.after(n.rounds_closed)}</small>`)}</h2>
    ${i(n.overall.length,o`<div class="segmented" role="radiogroup" aria-label=${d.title}>${r("standings",d.thisOne)}${r("overall",d.overall)}</div>`)}
    ${n.entrants?P(t,s):o`<p class="muted">${d.empty}</p>`}
    ${i(n.entrants>A,$(d.showAll,()=>M(n.id,s),"quiet"))}
  </section>`}function Wt(t){if(t.phase==="judging")return a.judging;if(t.paused_with!==null)return a.paused;if(t.phase==="break")return v.closed(t.rounds_closed);let e=!t.thinking&&!t.standings.some(({done:r})=>r);if(t.deadline===null||!(t.thinking||e))return a.thinking(0);let n=e?a.allAway:a.thinking(t.thinking),s=Math.ceil(Math.max(0,t.deadline-S())/1e3);return`${n}・${v.secondsLeft(s)}`}function V({entry:t}){let e=t?.state==="left"&&t.game,n=t?.state==="removed"?v.removed:e&&v.left;return n?o`<p class="notice" role="status">${n}</p>`:null}function xt(t,e){let{board:n}=t,s=i(!u(n),o`<p class="small">${v.late}</p>`);return{lead:o`<div>
        <p class="big-score">${n.round??n.rounds_closed}<small>/ ${n.rounds} ${v.turn}</small></p>
        <p class="headcount" id="progress">${Wt(n)}</p>
      </div>
      <p class="small last-fact">${n.fact?v.fact(n.fact.round,yt(n.fact,n.ruleset)):v.noFactYet}</p>
      ${V(t)??s}`,side:R(t,e)}}var L=3,Tt=5,bt=({user:t,name:e},{ruleset:n})=>y([t,e],()=>T({user:t,name:e},{ruleset:n}));function Ft(t){let{standings:e}=t,n=e.slice(0,L).map(r=>o`<li data-place=${r.rank}>
      ${bt(r,t)}
      <span class="step"><small>${a.rank(r.rank)}</small><b>${O.points(r.score)}</b></span>
    </li>`),s=e[L]?.rank<=L&&e[L].rank;return o`<ol class="podium" aria-label=${l.podium}>${n}</ol>
    ${i(s,o`<p class="small">${l.tied(Number(s))}</p>`)}`}function Vt({board:t,entry:e}){let n=e?.place;if(!n)return null;let s=n.rank===1&&t.entrants>1,r=[O.points(n.score),n.loss!==null&&F.loss(n.loss),n.missed&&d.missed(n.missed)];return o`<div id="own-result">
    <p class="own-rank">${s?l.won:o`<small>${l.youAmong(t.entrants)}</small> ${a.rank(n.rank)}`}</p>
    <p class="small">${r.filter(Boolean).join("・")}</p>
    ${i(t.number>1,o`<p class="small">${l.overall(t.number,n.overall_rank,n.overall)}</p>`)}
  </div>`}function Gt({board:t,entry:e}){let[n,[s,r],c]=[w(t),t.standings,e?.place],f=c?l.ownText(n,t.entrants,c.rank,c.score):l.winnerText(n,r?.rank===1,s.name,s.score);ot({text:f,url:_(t.id)})}function Dt({board:t,entry:e}){let n=e?.place?.game;if(!n)return null;let s=t.standings.find(({game:c})=>c!==n),r=s?.rank===1?l.withWinner:l.withRunnerUp;return o`<div class="banner-actions">
      ${k([x("chart"),F.review],J(n))}
      ${s?.game&&k(r,wt(t.deal.id,n,s.game))}
    </div>
    ${i(t.deal.secret,y(n,()=>kt([n])))}`}function Et(t,e){if(t.next)return k(l.toNext,_(t.next),"primary");let n=[x("restart"),t.called_off?g.reopen:g.again];return i(u(t),$(n,()=>e.again(t),"primary"))}function Ut(t){let e=t.least_loss;return e.length?o`<section class="card prize" id="least-loss">
    <span class="prize-icon">${x("star")}</span>
    <div>
      <h2>${l.leastLoss} <small class="heading-note">${l.lost(e[0].loss??0)}</small></h2>
      <p class="cluster">
        ${e.slice(0,Tt).map(n=>bt(n,t))}
        ${i(e.length>Tt,l.andOthers)}
      </p>
      <p class="small muted">${l.leastLossNote}</p>
    </div>
  </section>`:null}function Bt({entry:t}){let[e,n,s]=l.keepAccount,r=t?.place&&h.user?.nickname_only&&!h.user.has_transfer_code;return i(r,o`<p class="small muted">${e}<a href="/account#transfer">${n}</a>${s}</p>`)}function At(t,e){let{board:n}=t,s=n.next||u(n)?"":"primary",r=$([x("share"),l.share],()=>Gt(t),s);return{lead:o`${i(n.entrants,Ft(n))}${Vt(t)}
      ${V(t)}
      <div class="banner-actions">${Et(n,e)}${i(n.entrants,r)}</div>
      ${Dt(t)}`,below:[Ut(n),Bt(t)],side:R(t,e)}}function Pt({board:t},e){let n=t.next||u(t);return{lead:o`<p class="headcount" role="status">${a.calledOff}</p>
      ${n?Et(t,e):k(a.home,"/","primary")}`}}var jt=10*6e4,Mt=40,G=({status:t,starts_at:e})=>t==="waiting"&&(e??0)-S()<jt;function zt({board:t,entry:e}){return e?.state==="removed"?m.removed:t.entry_closed&&!u(t)?m.closed:t.entrants>=t.max_entrants?m.full:""}function Yt({starts_at:t}){return t===null?null:o`<div>
    <p class="small">${m.untilStart}</p>
    <p class="big-score countdown" role="timer">${m.countdown(t-S())}</p>
    <p class="small">${a.startsAt(t)}</p>
  </div>`}function Jt({board:t,entry:e},n){let s=e?.state==="entered",r=t.starts_at?g.startEarly:g.start,c=t.starts_at?"":"primary";return o`
    <p class="headcount">${a.entrants(t.entrants)}${i(t.entry_closed,g.closed)}</p>
    <button type="button" class="button ${c}" ?disabled=${!t.entrants} @click=${()=>n.start(t)}>${r}</button>
    <p class="own-entry small">
      <span>${s?g.playing:g.notPlaying}</span>
      ${s?$(m.withdraw,n.withdraw,"quiet"):$(m.enter,n.enter,"quiet")}
    </p>`}function Kt(t,e){let{board:n,entry:s}=t;if(s?.state==="entered"){let c=n.starts_at?G(n)?m.stay:m.comeBack:m.waitsForHost;return o`<div>
        <p class="entered" role="status">${x("check")}${m.entered}</p>
        <p class="small">${c}</p>
      </div>
      <p class="own-entry small">
        <span>${a.entrants(n.entrants)}</span>
        ${$(m.withdraw,e.withdraw,"quiet")}
      </p>`}let r=zt(t);return r?o`<p class="notice">${r}</p>`:o`<p>${m.intro}</p>
    ${i(h.user,$(m.enter,e.enter,"primary"))}`}function Qt(t){let{id:e,starts_at:n}=t,s={text:m.shareText(w(t),n),url:_(e)},r=()=>at(`/api/tournaments/${e}/qr.svg`),c=()=>{let f=rt(s);return f.append(it([Z("phone"),et.qr],r)),f};return o`<section class="card stack" id="inviting">
    <h2>${m.invite}</h2>
    ${y(s,c)}
  </section>`}function Zt({standings:t,ruleset:e}){let n=t.slice(0,Mt).map(({user:s,name:r})=>o`<li ?data-own=${s===h.user?.id}>${y([s,r],()=>T({user:s,name:r},{ruleset:e}))}</li>`);return o`<ul class="entrants">${n}</ul>`}function Xt(t){let{board:e}=t,n=e.overall.length>0,s=n?o`<p class="small muted">${d.overallSoFar(e.number-1)}</p>${P(t,"overall")}`:Zt(e);return o`<section class="card stack" id="entrants">
    <h2>${a.entrants(e.entrants)}</h2>
    ${e.entrants?s:o`<p class="muted">${m.nobody}</p>`}
    ${i(e.entrants>(n?A:Mt),$(d.showAll,()=>M(e.id,n?"overall":"standings"),"quiet"))}
  </section>`}function Rt(t,e){let{board:n,entry:s}=t,r=Xt(t);if(n.phase==="starting")return{lead:o`<p class="headcount"><span class="spinner"></span> ${a.starting}</p>`,side:r};let c=!n.entry_closed&&n.entrants<n.max_entrants,f=u(n)||s?.state==="entered",N=s?.state==="entered"&&(n.starts_at||!u(n));return{lead:o`${Yt(n)}${(u(n)?Jt:Kt)(t,e)}`,below:o`${i(N,e.pushOffer)}${i(c,f?Qt(n):e.invitation)}`,side:r}}function Lt(){let t=document.querySelector("template#invitation-card");if(!(t instanceof HTMLTemplateElement))return null;let e=document.importNode(t.content,!0),n=E("section",{class:"card stack",id:"invitation"},e);for(let r of n.querySelectorAll("form"))tt(r);let s=n.querySelector("[data-copy]");return s?.addEventListener("click",()=>st(s.getAttribute("data-copy")??"")),n}var Ht=()=>o`<p class="empty"><span class="spinner"></span> ${a.loading}</p>`,It=()=>o`<div class="card empty stack" role="alert">
    <h1 tabindex="-1">${a.unknownTitle}</h1>
    <p>${a.unknown}</p>
    <p>${k(a.home,"/","primary")}</p>
  </div>`;function tn({board:t}){let e=mt(),n=e==="closed"&&t.status!=="finished"?O.reconnecting:"";return e==="ended"&&h.user&&(n=lt()?C.banned:C.signedOut),i(n,o`<p class="connection" role="status">${n}</p>`)}function nn({status:t,called_off:e}){return t==="finished"?e?Pt:At:t==="waiting"?Rt:xt}function qt(t,e){let{board:n}=t,{host:s}=n,{lead:r,below:c,side:f}=nn(n)(t,e),N=n.status==="finished"&&!u(n)&&(h.user||h.sign_in);return o`<div class="two-columns">
      <div class="stack">
        <section class="banner">
          <div>
            <h1 tabindex="-1">${gt(w(n))}</h1>
            <p class="cluster small">
              <span>${a.terms(j(n.ruleset).name,n.round_ms)}</span>
              ${i(s&&n.title,o`<span class="host">${a.hostedBy}${s&&y(s,()=>T(s))}</span>`)}
            </p>
          </div>
          ${r}
        </section>
        ${c}
        ${i(u(n),St(n,e))}
      </div>
      <div class="stack">
        ${f}
        ${i(N,k(a.makeOwn,"/tournaments","quiet"))}
      </div>
    </div>
    ${tn(t)}`}var en=250,sn=1e4,Ct=({board:t,entry:e})=>String([t.status,t.entry_closed,t.paused_with===null,t.next,e?.state]),rn=({board:t,entry:e})=>t.status!=="finished"&&e?.state==="entered"&&e.game,on=({board:t})=>t.status==="finished"&&!t.called_off&&S()-t.deal.closes_at<sn;function Ge(t,e,n){let s=E("div",{class:"page bannered",id:"tournament"}),r,c={...vt(e,n,H),invitation:Lt(),pushOffer:ct("tournament",n),list:"standings",show(p){c.list=p,b()}},N=ht(()=>r?.entry?.state==="entered"&&G(r.board),n);function b(){r?W(qt(r,c),s):W(r===null?It():Ht(),s),N()}function H(p){if(n.aborted)return;let U=p&&rn(p);if(U)return q(Y(U),{replace:!0});let B=p?.board.next;if(B&&r&&!r.board.next)return q(_(B));let I=r;r=p,b(),nt(`${p?w(p.board):a.untitled}｜${O.site}`),s.dataset.phase=p?.board.phase??"",p&&(I&&Ct(I)!==Ct(p)&&X(s),on(p)&&I?.board.status!=="finished"&&(Ot(Q(".banner",s),!0,n),p.entry?.place&&Nt[p.entry.place.rank>3?"ending":"fanfare"]()))}t.append(s),b(),$t(e,n,H),_t(e,n),dt(b,n),K(()=>r&&r.board.status!=="finished"&&b(),en,n);let D=z();D?.board?.id===e&&H(D)}export{Ge as mountTournament};
