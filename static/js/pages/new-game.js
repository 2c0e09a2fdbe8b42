/** The first screen, as the server draws it. */

import "./site.js";
import { byId } from "../dom.js";
import { enliven, seat, typedNames } from "../new-game/form.js";
import { keep, recall } from "../storage.js";
import { today } from "../words.js";

const form = /** @type {HTMLFormElement} */ (byId("new-game"));
enliven(form);
form.addEventListener("submit", () => (form.today.value = today()));

// The names wait on the phone while the house rules are written.
byId("house-rules").addEventListener("click", () => keep("names", typedNames(form)));
if (!typedNames(form).length) seat(form, recall("names", []));
keep("names", null);
