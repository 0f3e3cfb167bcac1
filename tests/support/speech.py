"""A speech engine that keeps a transcript, since the test browsers have no voice."""

import json

# As in a real engine, utterances wait for each other, and `cancel` ends them all with an error.
ENGINE = """{
  const queue = [];
  const begin = () => {
    const [utterance] = queue;
    if (!utterance) return;
    if (utterance.text) speech.said.push({ text: utterance.text, language: utterance.lang });
    if (!speech.isHeld) setTimeout(() => queue[0] === utterance && speech.finish());
  };
  window.speech = {
    said: [],
    isHeld: false,
    finish() {
      const utterance = queue.shift();
      begin();
      utterance?.onend?.();
    },
  };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const engine = {
    getVoices: () =>
      ["en", "de", "fr", "es"]
        .map((lang) => ({ name: lang, lang, localService: true, default: false })),
    speak: (utterance) => void (queue.push(utterance) === 1 && begin()),
    cancel: () => queue.splice(0).forEach((cut) => cut.onerror?.({ error: "canceled" })),
  };
  Object.defineProperty(window, "speechSynthesis", { value: engine, configurable: true });
}"""


def listen(device):
    """Gives the page now open in WebKit or Firefox the engine. Chromium's devices have it."""
    device.page.evaluate(f"() => {ENGINE}")
    return device


def transcript(device):
    """All that has begun to be said since the page was loaded."""
    return device.page.evaluate("speech.said.map(({ text }) => text)")


def heard(device, words):
    """Waits until something with these words is said, and returns the transcript."""
    device.until(f"speech.said.some(({{ text }}) => text.includes({json.dumps(words)}))")
    return transcript(device)


def hold(device):
    """From now on, each utterance lasts until `finish`."""
    device.page.evaluate("speech.isHeld = true")
    return device


def finish(device):
    device.page.evaluate("speech.finish()")
    return device
