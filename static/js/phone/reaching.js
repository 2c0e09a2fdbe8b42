/** On plain http a link to a server that is gone ends on the browser's error page, so ask first. */

import { within } from "../api.js";

export const serverAnswers = () =>
  fetch("/play/files", { signal: within(2500) }).then(
    ({ ok }) => ok,
    () => false,
  );
