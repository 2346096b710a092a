import{a as h,b as N,c as U,e as V}from"./lit-html-directive-shared.js";import{a as k,b as B,c as K,d as j}from"./ui-waiting-panel-shared.js";import{a as l,b as W,c as v,d as y,e as S}from"./session-queue-shared.js";import{a as _,b as F,c as D,f as G}from"./session-live-match-shared.js";import{a as H,b as I}from"./core-waiting-shared.js";import{a as m,c as L,i as P}from"./core-socket-shared.js";import{a as C}from"./ui-widgets-shared.js";import{b as q,c as e}from"./strings-session-shared.js";import{G as g,I as w,Ia as T,La as E,Ma as R,d as u,ha as x,l as $,la as M,pa as O,va as f,za as A}from"./core-api-shared.js";var Q=20,X=250,z=({since:r})=>Math.max(0,Math.floor((Date.now()-r)/1e3)),J=({crowded:r,ruleset:t},{waiting:i})=>!r&&i[t]===0;function Y(r,{refusal:t}){let i=_();if(D())return{state:"found",picture:"check",heading:e.found,text:e.opening};if(i)return K(i,F());if(m()==="ended")return j(e.failed);if(L())return{state:"blocked",picture:"warning",...{heading:e.blocked,text:q.blocked+e.blockedHelp},actions:[k()]};if(l())return null;let o=[C(e.again,()=>v(r),"primary"),k()];if(!t)return{state:"stopped",picture:"search",...{heading:e.stopped,text:e.stoppedText},actions:o};let s=t.code==="queue_wait"?e.mustWait:e.failed;return{state:t.code,picture:"clock",heading:s,text:t.message,actions:o}}function Z(r,t,i){let{rival:o}=t,s=()=>i({mode:"solo",rival:o?.game,ranked:!1}),[n,d,p]=e.meanwhile;return h`
    <p id="nobody" ?hidden=${!J(r,t)}>${e.nobody}</p>
    <button type="button" class="button primary" id="play-record" ?hidden=${!o} @click=${s}>
      <span>${e.playRival}<small>${o&&e.rival(o.name,o.score)}</small></span>
    </button>
    <button type="button" class="button ${o?"":"primary"}" id="play-cpu" @click=${()=>i({mode:"cpu"})}>
      ${V("cpu")}${e.playCpu}
    </button>
    <p class="small muted">${n}<a href="/rooms" @click=${y}>${d}</a>${p}</p>`}function ee(r,t,i){let{cancelling:o,crowded:s,ruleset:n}=r,d=z(r),p=s?e.crowded:e.searching,b=s?e.crowdedText:e.terms($(n).name),c=s?null:I({...t.waiting,[n]:0});return h`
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
    <div class="stack offer" id="offer" ?hidden=${!t.offering||o}>${Z(r,t,i)}</div>`}var te=r=>R(async t=>{if(l()?.carried)return;let i=await g("POST /api/games",{body:{ruleset:r,...t}});!l()||!w()||(y(),x(i,{replace:!0}))});function re(){let r=l();!r||r.carried||r.cancelling||w()||(S(),E(e.lapsed))}function xe(r,t){let i=new URLSearchParams(location.search).get("ruleset"),o=$(i??M("ruleset")).id,s=te(o),n={waiting:{},offering:!1},d=f("section",{class:"card panel",id:"waiting"}),p=f("section",{class:"card panel",id:"outcome",tabindex:-1,hidden:!0});r.append(f("div",{class:"page narrow","aria-live":"polite"},d,p)),document.title=`${e.title}｜${u.site}`;let b=async()=>{n.rival=null;let a={query:{ruleset:o},retry:!1};n.rival=(await g("GET /api/lobby/record",a).catch(()=>null))?.record??null,n.offering=!0,c()},c=()=>{if(t.aborted)return;B(Y(o,n));let a=l();if(!a)return;(J(a,n)||z(a)>=Q)&&n.rival===void 0&&b(),d.toggleAttribute("data-queued",a.queued&&m()==="open"),N(ee(a,n,s),d)};W(a=>{n.refusal=a?.code==="in_match"?void 0:a,c()},t),G(c,t),P(c,t),O(c,X,t),t.addEventListener("abort",re,{once:!0}),v(o),T(A("#offer")),H(a=>{n.waiting=a,c()},t)}export{xe as mountSearch};
