/** What every page with a board needs. The bundler makes these modules one file. */

import "./columns.js";
import "./help.js";
import "./scoreboard.js";
import "./sheet.js";
import "./tray.js";
