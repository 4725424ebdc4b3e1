/** The rules that each game lets a person choose. */

import { choices as doudizhu } from "../doudizhu/choices.ts";
import { choices as gomoku } from "../gomoku/choices.ts";
import { choices as riichi } from "../riichi/choices.ts";

export const CHOICES = { doudizhu, riichi, gomoku };
