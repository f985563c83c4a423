// Speech from the phone. It is off until its owner asks, and uses only voices on the device:
// a network voice would send the secret to its maker.

import { $, write } from "./dom.js";

const NO_VOICE = "This phone has no English voice that works offline. Use its screen reader.";
const engine = window.speechSynthesis;
let secret = "";

function localVoice() {
  const voices = (engine?.getVoices() ?? []).filter(
    (voice) => voice.localService && /^en/i.test(voice.lang));
  return voices.find((voice) => voice.default)
    ?? voices.find((voice) => voice.lang === navigator.language)
    ?? voices[0];
}

function speak(text) {
  engine?.cancel();
  const voice = localVoice();
  write($("speak-trouble"), $("speak").checked && !voice ? NO_VOICE : "");
  if (!$("speak").checked || !voice || !text) return;
  // Some engines read angle brackets as markup.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
  utterance.voice = voice;
  utterance.lang = voice.lang;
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
