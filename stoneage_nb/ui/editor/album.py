"""Carries the cards' photos to the browser, so that no frame has to."""

from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Data, Screen


class Album(Screen):
    """A part with only a sprite. In the editor's own kit, a new photo would close what is open."""

    def __init__(self, photos: set[str]) -> None:
        super().__init__()
        self.set_kit({"sprite": art.sprite(photos)})

    def draw(self) -> Data:
        return {}
