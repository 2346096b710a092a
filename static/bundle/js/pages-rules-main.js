import{b as t}from"./core-preferences-shared.js";import{Ga as e}from"./core-api-shared.js";var r=e("#start");r.addEventListener("click",()=>t("ruleset",r.dataset.ruleset??""));
