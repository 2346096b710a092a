import{A as o,z as s}from"./core-api-shared.js";var e="lessons",r=()=>Object.keys(s(e)),c=t=>o(e,{...s(e),[t]:!0});export{r as a,c as b};
