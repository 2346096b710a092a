import{o}from"./core-api-shared.js";function n(t){let e=()=>{t.value=""};addEventListener("pagehide",e),o()&&e()}export{n as a};
