// The worker. Reading, recalculating and saving a large file take seconds, in which the window must stay alive.

import { expose } from "comlink";
import { allGames } from "../../games/index.js";
import { HeldCampaign } from "./held-campaign.js";
import { carryRefusals } from "./refusals.js";

carryRefusals();
expose(new HeldCampaign(allGames));
