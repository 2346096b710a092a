/** The page that says why Google was not attached. It offers a transfer code before a switch. */

import { handleCodeButton } from "./code-button.js";

handleCodeButton();
