import pytest

from stoneage_nb.app.pages.sections import SECTIONS
from stoneage_nb.app.pages.visit import script_for
from stoneage_nb.ui.bundle import BUNDLE, bundle


@pytest.mark.parametrize("section", ["", *SECTIONS])
def test_each_section_of_the_web_app_gets_its_own_screen(section):
    last_line = bundle(script_for(section)).splitlines()[-1]
    assert f'["app/pages/{section or "visit"}.js"]' in last_line


def test_a_script_that_was_never_built_is_named_with_the_remedy():
    with pytest.raises(LookupError, match=r"new\.js is not in .*npm run build"):
        bundle(BUNDLE.with_name("new.js"))
