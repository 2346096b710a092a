import{c as i,i as r}from"./push-notices-shared.js";import"./core-preferences-shared.js";import{o}from"./core-api-shared.js";o()?i():r().catch(()=>{});
