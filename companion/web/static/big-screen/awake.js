// Keeps the screen on, where the browser allows it. It takes that back whenever the page is hidden.

let lock = null;

function stayAwake() {
  if (lock || document.hidden || !("wakeLock" in navigator)) return;
  const forget = () => (lock = null);
  lock = navigator.wakeLock.request("screen").then((held) => held.addEventListener("release", forget), forget);
}

for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake);
stayAwake();
