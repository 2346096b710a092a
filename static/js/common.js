/**
 * What nearly every page needs. The bundler has every script import this, which makes these modules
 * one file instead of a dozen small ones.
 */

import "./core/games.js";
import "./core/identity.js";
import "./core/preferences.js";
import "./core/service-worker.js";
import "./core/timers.js";
import "./core/token-games.js";
import "./device/fallback.js";
import "./device/settling.js";
import "./ui/forms.js";
import "./ui/icons.js";
import "./ui/overlays.js";
import "./ui/title.js";
