import{Fa as e,sa as t}from"./core-api-shared.js";var r=e("#start");r.addEventListener("click",()=>t("ruleset",r.dataset.ruleset??""));
