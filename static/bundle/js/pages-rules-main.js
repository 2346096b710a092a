import{ma as t,za as e}from"./core-api-shared.js";var r=e("#start");r.addEventListener("click",()=>t("ruleset",r.dataset.ruleset??""));
