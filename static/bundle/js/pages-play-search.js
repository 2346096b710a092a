import{a as h,b as N,c as U,e as V,f as W}from"./lit-html-directive-shared.js";import{a as k,b as K,c as j,d as z}from"./ui-waiting-panel-shared.js";import{a as l,b as B,c as v,d as y,e as S}from"./session-queue-shared.js";import{a as _,b as F,c as D,f as G}from"./session-live-match-shared.js";import{a as H,b as I}from"./core-waiting-shared.js";import{a as m,c as L,g as P}from"./core-socket-shared.js";import{a as C}from"./ui-widgets-shared.js";import{b as q,c as e}from"./strings-session-shared.js";import{Da as A,K as g,M as w,Ma as T,Pa as E,Qa as R,d as u,l as $,la as x,pa as O,ta as M,za as f}from"./core-api-shared.js";var X=20,Y=250,J=({since:r})=>Math.max(0,Math.floor((Date.now()-r)/1e3)),Q=({crowded:r,ruleset:t},{waiting:i})=>!r&&i[t]===0;function Z(r,{refusal:t}){let i=_();if(D())return{state:"found",picture:"check",heading:e.found,text:e.opening};if(i)return j(i,F());if(m()==="ended")return z(e.failed);if(L())return{state:"blocked",picture:"warning",...{heading:e.blocked,text:q.blocked+e.blockedHelp},actions:[k()]};if(l())return null;let o=[C(e.again,()=>v(r),"primary"),k()];if(!t)return{state:"stopped",picture:"search",...{heading:e.stopped,text:e.stoppedText},actions:o};let s=t.code==="queue_wait"?e.mustWait:e.failed;return{state:t.code,picture:"clock",heading:s,text:t.message,actions:o}}function ee(r,t,i){let{rival:o}=t,s=()=>i({mode:"solo",rival:o?.game,ranked:!1}),[n,d,p]=e.meanwhile;return h`
    <p id="nobody" ?hidden=${!Q(r,t)}>${e.nobody}</p>
    <button type="button" class="button primary" id="play-record" ?hidden=${!o} @click=${s}>
      <span>${e.playRival}<small>${o&&V(e.rival(o.name,o.score))}</small></span>
    </button>
    <button type="button" class="button ${o?"":"primary"}" id="play-cpu" @click=${()=>i({mode:"cpu"})}>
      ${W("cpu")}${e.playCpu}
    </button>
    <p class="small muted">${n}<a href="/rooms" @click=${y}>${d}</a>${p}</p>`}function te(r,t,i){let{cancelling:o,crowded:s,ruleset:n}=r,d=J(r),p=s?e.crowded:e.searching,b=s?e.crowdedText:e.terms($(n).name),c=s?null:I({...t.waiting,[n]:0});return h`
    <div class="ripples" aria-hidden="true"><i></i><i></i><i></i><span class="face" data-face="1"></span></div>
    <div>
      <h1 tabindex="-1">${o?e.cancelling:p}</h1>
      <p class="small muted" id="terms">${m()==="closed"?u.reconnecting:b}</p>
    </div>
    <p class="elapsed" id="elapsed" role="timer" aria-live="off" aria-label=${e.elapsed}>
      ${Math.floor(d/60)}:${String(d%60).padStart(2,"0")}
    </p>
    <button type="button" class="button" id="cancel" ?disabled=${o} @click=${S}>${u.cancel}</button>
    ${U(c,h`<a class="notice" id="elsewhere" href=${c?.href}>${c?.text}</a>`)}
    <div class="stack offer" id="offer" ?hidden=${!t.offering||o}>${ee(r,t,i)}</div>`}var re=r=>R(async t=>{if(l()?.carried)return;let i=await g("POST /api/games",{body:{ruleset:r,...t}});!l()||!w()||(y(),x(i,{replace:!0}))});function oe(){let r=l();!r||r.carried||r.cancelling||w()||(S(),E(e.lapsed))}function Oe(r,t){let i=new URLSearchParams(location.search).get("ruleset"),o=$(i??O("ruleset")).id,s=re(o),n={waiting:{},offering:!1},d=f("section",{class:"card panel",id:"waiting"}),p=f("section",{class:"card panel",id:"outcome",tabindex:-1,hidden:!0});r.append(f("div",{class:"page narrow","aria-live":"polite"},d,p)),document.title=`${e.title}｜${u.site}`;let b=async()=>{n.rival=null;let a={query:{ruleset:o},retry:!1};n.rival=(await g("GET /api/lobby/record",a).catch(()=>null))?.record??null,n.offering=!0,c()},c=()=>{if(t.aborted)return;K(Z(o,n));let a=l();if(!a)return;(Q(a,n)||J(a)>=X)&&n.rival===void 0&&b(),d.toggleAttribute("data-queued",a.queued&&m()==="open"),N(te(a,n,s),d)};B(a=>{n.refusal=a?.code==="in_match"?void 0:a,c()},t),G(c,t),P(c,t),M(c,Y,t),t.addEventListener("abort",oe,{once:!0}),v(o),T(A("#offer")),H(a=>{n.waiting=a,c()},t)}export{Oe as mountSearch};
