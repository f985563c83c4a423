// The connection to the host. It mends itself, and nothing is queued while it is down: a tap that
// arrived late would answer some other question.

const SILENCE_MS = 12000; // the host sends a beat every three seconds
const RETRY_MS = [200, 500, 1000, 2000];

export const code = (new URLSearchParams(location.search).get("code") ?? "").replace(/\s/g, "");

// The tab's own copy comes first, so that two tabs can hold two seats. A browser that forbids
// storage keeps the seat for as long as the page is open.
const memory = new Map();

export function recall(key) {
  try {
    return memory.get(key) ?? sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key, value) {
  memory.set(key, value);
  try {
    sessionStorage.setItem(key, value);
    localStorage.setItem(key, value);
  } catch {
    // `memory` has it.
  }
}

let socket = null;
let timer = 0;
let failures = 0;
let listeners = null;

export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function connect() {
  hangUp();
  socket = new WebSocket(`ws://${location.host}/socket?code=${code}`);
  socket.onopen = () =>
    send({ type: "hello", token: recall("token"), watching: location.hash === "#table" });
  socket.onmessage = (event) => {
    failures = 0;
    after(SILENCE_MS, lost);
    const message = JSON.parse(event.data);
    if (message.type === "token") remember("token", message.token);
    else listeners.onMessage(message);
  };
  socket.onclose = lost;
  after(SILENCE_MS, lost);
}

function lost() {
  hangUp();
  listeners.onLost();
  after(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)], connect);
  if (failures > 1) checkCode();
}

// A refused socket does not say why. If the room has a new code, stop trying the old one.
async function checkCode() {
  const reply = await fetch(`/?code=${code}`, { method: "HEAD" }).catch(() => null);
  if (reply?.status === 403) location.replace("/");
}

export function open(onMessage, onLost) {
  listeners = { onMessage, onLost };
  addEventListener("hashchange", connect);
  // Hanging up tells the host at once that the phone has gone to sleep.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return connect();
    hangUp();
    onLost();
  });
  connect();
}
