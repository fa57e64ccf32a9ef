import argparse
import shutil
import sys
from collections import Counter

from stoneage_nb.core import languages
from tools.catalogues.checking import faults, misspelt
from tools.catalogues.updating import update

parser = argparse.ArgumentParser(prog="python -m tools.catalogues")
parser.add_argument("command", choices=["update", "check"])
parser.add_argument("codes", nargs="*", help="such as nl; by default, every language")
given = parser.parse_args()

failed = False
for code in given.codes or [code for code in languages.names() if code != "en"]:
    folder = languages.FOLDER / code
    if given.command == "update":
        update(folder)
        counts = Counter(line.partition(":")[0] for line in faults(folder))
        print(f"{code}:", ", ".join(f"{n} to do in {file}" for file, n in counts.items()) or "done")
    elif not (folder / languages.SETTINGS).exists():
        parser.error(f"there is no language {code}; begin it with `update {code}`")
    else:
        can_spell = shutil.which("hunspell")
        for line in (*faults(folder), *(misspelt(folder) if can_spell else ())):
            print(f"{code}/{line}")
            failed = True
        if not can_spell:
            print(f"{code}: the spelling was not checked; install Hunspell.")
            failed = True
sys.exit(failed)
