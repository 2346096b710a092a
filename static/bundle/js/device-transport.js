import{b as a,c as b,d as c}from"./device-engine-shared.js";import"./board-cube-shared.js";import"./core-api-shared.js";export{c as DeviceTransport,a as handsOf,b as shownAs};
