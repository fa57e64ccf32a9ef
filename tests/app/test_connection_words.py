import re
from pathlib import Path

from stoneage_nb.app.pages import connection
from stoneage_nb.core.messages import speaking
from tests.messages.catalogue import english_in, pseudo_language


def test_the_page_gets_every_word_that_it_uses_in_the_current_language():
    files = [Path(connection.__file__).with_name(name) for name in ("connection.js", "page.html")]
    used = {key for file in files for key in re.findall(r"\bwords\.(\w+)", file.read_text("utf-8"))}
    with speaking(pseudo_language()):
        words = connection.connection_words()
    assert used == set(words)
    assert english_in(" ".join(words.values()), ["{host}"]) == []
