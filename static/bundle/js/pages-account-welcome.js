import{R as t,Ua as o,jb as r}from"./core-api-shared.js";var m=o("#nickname");r(m,async({name:e})=>{await t("PATCH /api/me",{body:{name:e},retry:!0}),location.replace(m.dataset.next??"/")});
