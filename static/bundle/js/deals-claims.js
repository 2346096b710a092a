import{a,b}from"./deals-claims-shared.js";import"./strings-deals-shared.js";import"./core-api-shared.js";export{a as claimGames,b as claimGuestGames};
