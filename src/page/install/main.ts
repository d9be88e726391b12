// The script of install.html, which is the steps alone.

import { setUpSteps } from "./steps.js";

setUpSteps(document.body);
