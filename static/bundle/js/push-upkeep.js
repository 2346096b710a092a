import{a as i,g as r}from"./push-notices-shared.js";import"./strings-push-shared.js";import{o}from"./core-api-shared.js";o()?i():r().catch(()=>{});
