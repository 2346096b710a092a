import{A as o,z as s}from"./core-api-shared.js";var t="lessons";function i(){let e=s(t);return Object.keys(e).filter(n=>e[n]===!0)}var c=e=>o(t,{...s(t),[e]:!0});export{i as a,c as b};
