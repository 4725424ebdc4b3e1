/** Why a controller's action is refused before the rules are asked. */

import { codedError, excerpt, type QipaiError, within } from "../engine/error.ts";

export function noTurn(): QipaiError {
  return codedError("not-persons-turn", {}, "no action is open to the person");
}

export function notOnOffer(): QipaiError {
  return codedError("not-on-offer", {}, "it is not among state.legal");
}

export function cannotPlay(action: unknown, cause: QipaiError): QipaiError {
  const params = { action: excerpt(String(action)) };
  return within({ code: "in-action", params }, `cannot play "${params.action}"`, cause);
}
