/** The Hand lab: deal, count and analyse a mahjong hand and a Dou Dizhu hand. */

import { el } from "../ui/dom.ts";
import { say } from "../ui/words.ts";
import { cardLab } from "./lab/cards.ts";
import { tileLab } from "./lab/tiles.ts";
import { messages } from "./messages.ts";
import { language, showPage } from "./shell.ts";

const title = say(messages.lab, language);
showPage("lab", title, el("h1", {}, title), tileLab(), cardLab());
