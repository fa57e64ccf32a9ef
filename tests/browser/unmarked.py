"""Finds the text on a screen that no message gave. Make the screen under `pseudo_language()`."""

import json

from tests.messages.catalogue import english_in

# As JSON, since Playwright is slow to hand over a long list.
_TEXTS = """root => {
  const [texts, spoken] = [[], ["title", "aria-label", "placeholder", "alt"]];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    if (element.closest("style, code, pre, [translate=no]")) continue;
    if (node !== element) texts.push(node.data);
    else texts.push(...spoken.map((name) => node.getAttribute(name)));
  }
  return JSON.stringify(texts.filter(Boolean));
}"""


def unmarked_on(page, allowed=(), within=".stoneage"):
    """Texts, tooltips and spoken labels with English in them, but for `allowed` words."""
    texts = json.loads(page.locator(within).first.evaluate(_TEXTS))
    spaced = {text.replace("\N{NO-BREAK SPACE}", " ") for text in texts}
    return sorted(text for text in spaced if english_in(text, allowed))
