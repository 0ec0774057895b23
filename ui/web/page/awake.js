// Keeps the screen on. Plain HTTP has no wake lock, but browsers stay awake for a video that fills the page.

import { element } from "./dom.js";
import settings from "./settings.js";

const REWIND_SECONDS = 3;
const attributes = { src: settings.video, playsinline: "", "aria-hidden": true };
const video = /** @type {HTMLVideoElement} */ (element("video", attributes));
let wanted = false;

// Safari wants a sound track and no loop. Only as "ambient" does that leave the phone's music playing.
if (navigator.audioSession) navigator.audioSession.type = "ambient";
else video.muted = true;
video.ontimeupdate = () => {
  if (wanted && video.currentTime > REWIND_SECONDS) video.currentTime = 0;
};
document.body.append(video);

function play() {
  if (video.paused) video.play().catch(() => {});
}

// A browser may let only a tap start it, and the tap that takes a seat comes before it is wanted.
addEventListener("click", play);

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake) play();
  else video.pause();
}
