"use strict";
let audio = null;
let playing = null; // the button that is down, and the node through which it sounds

function stop() {
  if (!playing) return;
  playing.output.disconnect();
  playing.button.setAttribute("aria-pressed", "false");
  playing = null;
}

// Each of these starts a button's music, and returns the source that ends last.
async function recorded(button, output) {
  const bytes = Uint8Array.from(atob(button.dataset.sound), (letter) => letter.charCodeAt(0));
  const source = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(bytes.buffer) });
  source.connect(output);
  source.start();
  return source;
}

function synthesised(button, output) {
  const periodicWave = new PeriodicWave(audio, { imag: [0, 1, 0.45, 0.25, 0.12, 0.07, 0.03] });
  const now = audio.currentTime + 0.1;
  let last = null, lastEnd = 0;
  for (const [onset, length, pitch, velocity] of JSON.parse(button.dataset.notes)) {
    const start = now + onset / 1000, end = start + length / 1000;
    const string = new OscillatorNode(audio, { periodicWave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const hammer = new GainNode(audio, { gain: 0 });
    hammer.gain.setTargetAtTime(0.5 * (velocity / 127) ** 2, start, 0.002);
    hammer.gain.setTargetAtTime(0, start + 0.01, 2 ** ((60 - pitch) / 24)); // high strings fade sooner
    hammer.gain.setTargetAtTime(0, end, 0.04);
    string.connect(hammer).connect(output);
    string.start(start);
    string.stop(end + 0.3);
    if (end > lastEnd) [last, lastEnd] = [string, end];
  }
  return last;
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button.play");
  if (!button) return;
  const wasDown = playing && playing.button === button;
  stop();
  if (wasDown) return;
  audio = audio || new AudioContext();
  audio.resume();
  const own = (playing = { button, output: new DynamicsCompressorNode(audio) });
  own.output.connect(audio.destination);
  button.setAttribute("aria-pressed", "true");
  const last = await (button.dataset.sound ? recorded : synthesised)(button, own.output);
  last.onended = () => playing === own && stop();
});
