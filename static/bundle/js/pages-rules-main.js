import{Ga as t,Ua as e}from"./core-api-shared.js";var r=e("#start");r.addEventListener("click",()=>t("ruleset",r.dataset.ruleset??""));
