// Speech from the phone. It is off until its owner asks, and uses only voices on the device:
// a network voice would send the secret to its maker.

import { $, write } from "./dom.js";

const NO_VOICE = "This phone has no English voice that works offline. Use its screen reader.";
const engine = window.speechSynthesis;
let secret = "";

// Apple's sound effects and robots, which Safari lists first, and a Chromebook's eSpeak. Apple's
// names are translated, so they are told by identifier, and by name where a browser has no other.
const NOVELTY = new RegExp(
  "com\\.apple\\.(speech\\.synthesis\\.voice\\.(?!alex|samantha|daniel|karen|moira|tessa)|eloquence)|" +
  "^(espeak|albert|bad news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|good news|grand[mp]a|jester|junior|" +
  "kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\\b", "i");

// Android writes en_US, and Firefox there eng-USA-f000.
function dialectOf(tag) {
  const [language, region = ""] = tag.toLowerCase().split(/[-_]/);
  return language === "en" || language === "eng" ? `en-${region.slice(0, 2)}` : "";
}

// Safari calls every voice the default. Android lists every dialect, installed or not, so the
// phone's own and then the American one are the likeliest to be there.
function localVoice() {
  const all = engine?.getVoices() ?? [];
  const hasDefault = all.filter((voice) => voice.default).length === 1;
  const merits = (voice) => [
    !NOVELTY.test(voice.voiceURI ?? voice.name),
    hasDefault && voice.default,
    dialectOf(voice.lang) === dialectOf(navigator.language),
    dialectOf(voice.lang) === "en-us",
  ].reduce((rank, has) => 2 * rank + Boolean(has), 0);
  return all
    .filter((voice) => voice.localService && dialectOf(voice.lang))
    .sort((one, other) => merits(other) - merits(one))[0];
}

function speak(text) {
  engine?.cancel();
  const voice = localVoice();
  write($("speak-trouble"), $("speak").checked && !voice ? NO_VOICE : "");
  if (!$("speak").checked || !voice || !text) return;
  // Some engines read angle brackets as markup.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
  utterance.voice = voice;
  utterance.lang = voice.lang.replace(/_/g, "-"); // Android goes by this, and not by the voice
  engine.speak(utterance);
}

export const speakAgain = () => speak(secret);

export function speakSecret(text) {
  if (text === secret) return;
  secret = text;
  if ($("speak").checked) speak(text);
}

export function stopSpeaking() {
  $("speak").checked = false;
  changed();
}

function changed() {
  document.body.classList.toggle("speaking", $("speak").checked);
  // Never the secret itself: the first words show where the sound comes out.
  speak("If the room can hear this, put on headphones.");
}

$("speak").checked = false; // some browsers restore a form, and the headphones may be out by now
$("speak").addEventListener("change", changed);
engine?.getVoices(); // some browsers load their voices only once asked
engine?.addEventListener?.("voiceschanged", () => $("speak-trouble").textContent && changed());
