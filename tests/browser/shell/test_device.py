"""What the page asks of the device: saving a file, and a voice."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# As on an iOS home screen, where the share sheet refuses once because the tap was too long ago.
HOME_SCREEN = """
  window.shared = [];
  const answers = ["NotAllowedError", null, "AbortError"];
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    const refusal = answers.shift();
    shared.push(refusal ?? [files[0].name, files[0].size > 0]);
    if (refusal) throw new DOMException("", refusal);
  };
"""
SPEAK = """async ([voices, language]) => {
  const spoken = [];
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, onend }) => onend(spoken.push(voice.name));
  const { say } = await importFile("shell/device/voice.js");
  await say([{ text: "Lotte", language }]);
  return spoken;
}"""


def test_on_an_ios_home_screen_a_file_goes_to_the_share_sheet(device, server):
    phone = device()
    phone.context.add_init_script(HOME_SCREEN)
    downloads = []
    phone.page.on("download", downloads.append)
    phone.open(server.url).tap("grown-ups", "own-topdog", "edition-template")
    expect(phone.dialog).to_contain_text("Your file is ready")
    phone.tap("yes").until("shared.length === 2")
    phone.tap("edition-template").until("shared.length === 3")
    assert phone.page.evaluate("shared[1]") == ["Top Dog edition.toml", True]
    expect(phone.page.locator('[data-key="yes"], .toast')).to_have_count(0)
    assert downloads == []


def voice(name, lang, local=True, uri="", default=False):
    return {"name": name, "lang": lang, "localService": local, "voiceURI": uri, "default": default}


def test_the_voice_has_the_accent_of_the_devices_country(device, server):
    voices = [voice("Abuela", "es-MX"), voice("Mónica", "es-ES"), voice("Paulina", "es-MX")]
    phone = device(language="es-MX").open(server.url)
    expect(phone.control("game-spion")).to_be_visible()
    assert phone.page.evaluate(SPEAK, [voices, "es"]) == ["Paulina"]


def test_only_an_ordinary_voice_on_the_device_speaks(device, server):
    voices = [
        voice("Google français", "fr-FR", local=False, default=True),
        voice("Albert", "en-US"),
        voice("Blasen", "en-US"),
        voice("Samantha", "en-US"),
        voice("Kate", "en-GB"),
        voice("Oma", "de-DE", uri="com.apple.eloquence.de-DE.Grandma"),
        voice("Eddy (Deutsch)", "de-DE"),
        voice("Anna", "de_DE"),
    ]
    phone = device().open(server.url)
    expect(phone.control("game-spion")).to_be_visible()
    heard = {
        code: phone.page.evaluate(SPEAK, [voices, code]) for code in ("en", "en-GB", "de", "fr")
    }
    assert heard == {"en": ["Samantha"], "en-GB": ["Kate"], "de": ["Anna"], "fr": []}
    expect(phone.page.locator(".toast")).to_contain_text("no voice of its own")
