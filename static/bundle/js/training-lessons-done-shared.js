import{A as t,z as e}from"./core-api-shared.js";var s="lessons",n=()=>Object.keys(e(s)).filter(o=>e(s)[o]===!0),i=o=>t(s,{...e(s),[o]:!0});export{n as a,i as b};
