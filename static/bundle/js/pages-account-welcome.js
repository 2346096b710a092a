import{Fa as o,M as t,Ua as r}from"./core-api-shared.js";var m=o("#nickname");r(m,async({name:e})=>{await t("PATCH /api/me",{body:{name:e},retry:!0}),location.replace(m.dataset.next??"/")});
