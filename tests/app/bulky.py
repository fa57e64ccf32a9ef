"""Inputs that take seconds to deal with: a pack full of mistakes, and a class of many games."""

import random
from dataclasses import replace as with_fields

from msgspec.structs import replace

import stoneage_nb as sa
from stoneage_nb.cards.pack import file_of
from tests.app.visitors import finish

OPTIONS = [f"option_{number}" for number in range(1, 5)]


def misspelt_paleo_csv(cards=150, seed=0):
    """Paleo with a slip in all four options of some cards. Each seed has other slips."""
    rng, pack = random.Random(seed), sa.cards("paleo")
    actions = [card for card in pack if card.option_1]

    def misspelt():
        slip = "".join(rng.choices("bcdfghjklm", k=2))
        return f"{rng.choice(actions).option_1}, ga{slip}in {rng.randint(1, 9)} food"

    spoilt = [
        replace(card, **{name: misspelt() for name in OPTIONS}) for card in pack.cards[:cards]
    ]
    return file_of(with_fields(pack, cards=(*spoilt, *pack.cards[cards:])), "bad.csv")


def class_with_results(school, pupils, rounds, game="paleo"):
    """The teacher's key and the code of a stored class, whose games are copies of a real one."""
    teacher, pair = school.lesson(2, game, ("", ""))
    teacher.view("start_round", after=0)
    finish(pair)
    store, classroom = school.site.store, school.site.open[teacher.code]
    (played,), (first, _) = classroom.results, classroom.record.pupils
    more = [replace(first, number=n, name=f"Pupil {n}", device="") for n in range(3, pupils + 1)]
    everybody = (*classroom.record.pupils, *more)
    record = replace(classroom.record, pupils=everybody, joined=pupils, round=rounds + 1)
    with store.together():
        store.clear_tables(record.code)
        store.put_class(record, classroom.recipe)
        for table in range(pupils // 2):
            holders = tuple(pupil.id for pupil in everybody[2 * table : 2 * table + 2])
            for number in range(1, rounds + 1):
                result = replace(played, round=number, table=table + 1, holders=holders)
                store.put_result(record.code, result)
    school.restart()
    classroom = school.site.find(record.code, "")
    for pupil in everybody:
        classroom._seat(pupil)
    school.restart()
    return teacher.key, record.code
