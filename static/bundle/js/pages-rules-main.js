import{Ea as e,ra as t}from"./core-api-shared.js";var r=e("#start");r.addEventListener("click",()=>t("ruleset",r.dataset.ruleset??""));
