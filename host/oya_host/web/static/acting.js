// The page of anyone who can act: a player, the host, or a screen that is passed round.

import { showDock } from "./dock.js";
import { showForms } from "./forms.js";
import { coverHand, showHand } from "./hand.js";
import { showJoining } from "./joining.js";
import "./learn.js";
import { showPanel } from "./panel.js";
import { noteState } from "./sending.js";
import { announce } from "./sounds.js";
import { followTable } from "./table.js";
import { showTools } from "./tools.js";

followTable((state, before, changed) => {
  const ids = changed.map(({ id }) => id);
  noteState(state, before);
  showJoining(ids);
  showHand(state, before, ids);
  showDock(state, before, changed);
  showPanel(state, before, ids);
  showForms(state, before);
  showTools(state);
  announce(state, before);
}, coverHand);
