"""When an option may be taken, and what is always true of a card. The rules look these up."""

from stoneage_nb.games.paleo.cards.terms import Term

for _key, _pattern, _meaning, _example in (
    ("negative", "negative", "The option that is left when all else fails. It has no cost.", ""),
    ("night", "at night", "One of a lasting card's night options is taken every night.", ""),
    ("extra", "extra action", "Free at any decision, while the card lies on the table.", ""),
    ("alternative", "instead of helping", "Taken with the Help of a revealed card.", ""),
    (
        "instead",
        "instead of acting on {card}",
        "Taken in place of an option on that revealed card.",
        "instead of acting on Trees",
    ),
    ("boost", "once per card", "Used on top of another option, to meet its requirements.", ""),
    ("arrival", "when revealed", "Happens at once when the card is turned up.", ""),
):
    Term(_key, "timing", _pattern, _meaning, _example)

for _key, _pattern, _meaning, _example in (
    ("brings", "brings {n} {tool}", "A person brings this tool, once.", "brings 1 spear"),
    ("goes-group", "goes to your group", "When revealed it stays with the group.", ""),
    ("goes-waiting", "goes to the waiting area", "When revealed it stays there.", ""),
    ("goes-missions", "goes to the night board", "When revealed it joins the missions.", ""),
    ("starts-waiting", "starts in the waiting area", "It is laid there face up at set-up.", ""),
    (
        "starts-pile",
        "starts in the {pile} pile",
        "It is shuffled into a face-down pile of that name in the waiting area.",
        "starts in the river pile",
    ),
    (
        "opens-pile",
        "its pile is open to a group with a {tool}",
        "On a pile's cards: such a group may choose the top one instead of a card of its own.",
        "its pile is open to a group with a raft",
    ),
    (
        "guards",
        "every {card} guards the camp",
        "At set-up these people go to the waiting area. They eat nothing, and can die.",
        "every Warrior Woman guards the camp",
    ),
    (
        "guard-line",
        "only the first guard is hurt",
        "Every wound for a guard falls on the first of them, and nothing wards it off.",
        "",
    ),
    ("offers-help", "offers help", "A hazard that may be used to help.", ""),
    ("first", "comes first", "It is dealt with before the round's other cards.", ""),
    (
        "holds",
        "holds {n} {good}",
        "So many may be put on it as they are gained.",
        "holds 1 talisman",
    ),
    (
        "holds-from",
        "holds {n} {good} from {tag} cards",
        "So many may be put on it, as they are gained from cards with that tag.",
        "holds 3 food from prey cards",
    ),
    ("quarry", "destroying it wins the game", "Wound it past its last heart to win.", ""),
    (
        "painting-unlocks",
        "the painting alone does not win",
        "While it is in play, the finished painting does not end the game.",
        "",
    ),
    (
        "victory-swap",
        "a victory token may return a skull instead",
        "While it is in play, the players choose for each token.",
        "",
    ),
    (
        "other-modules",
        "is played with {n} other modules",
        "On a mission: how many modules go with this one, if not one.",
        "is played with 2 other modules",
    ),
    ("wards", "wards off {n} wound(s)", "A tool spent before harm is taken.", "wards off 1 wound"),
    ("cures", "heals {n} wound(s)", "A tool spent at any decision.", "heals 1 wound"),
    ("charms", "discards a revealed hazard", "A tool spent in place of an option.", ""),
):
    Term(_key, "trait", _pattern, _meaning, _example)
