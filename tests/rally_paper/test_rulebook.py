"""The rulebook says what is played: its text follows the options, and a referee agrees with its examples."""

from itertools import product

import pytest
from rally_referee import referee_at, steps_to_finish
from rally_sheets import AWKWARD, printed, rally_of
from rally_webs import random_rally
from track_files import SALT_PAN

from forge.draw.style import Style
from forge.draw.typeset import Span
from forge.games.rally.printing.rulebook import chapters, examples
from forge.games.rally.printing.rulebook.book import RallyBook
from forge.games.rally.track.schema import RallyOptions
from forge.press.document import Panel, Picture

OPTIONS = {
    "cp_penalty": (8, "costs 5 points", "costs 8 points"),
    "dune_turns": (3, "dune you miss 1 turn", "dune you miss 3 turns"),
    "blue_turns": (0, "sign you miss 2 turns", "sign you miss no turn"),
    "chips": (2, "has 1 chip a stage", "has 2 chips a stage"),
    "chip_on_cp": (False, "may lie on a CP", "may not lie on a CP"),
    "single_die": ("approach", "only to hit a CP", "move the higher die"),
    "overshoot": ("pass", "try again next round", "drive past and lose it"),
    "overtaking": ("free", "only while it stands on a hazard", "overtake anywhere"),
    "cps_ahead": ("free", "cost points too", "cost nothing"),
    "stage_end": ("after_round", "the moment the first driver finishes", "the round is played out"),
    "start_order": ("winner_last", "starts the next stage first", "stage winner last"),
    "stop_at_entries": (True, None, "ends at the first roadbook entry"),
}
ALL_CHANGED = {name: value for name, (value, *_) in OPTIONS.items()}
RULES = (chapters.a_turn, chapters.blockades, chapters.scoring)


def said(thing, boxes=True):
    """The words of blocks, without their pictures."""
    if isinstance(thing, str):
        return f"{thing} "
    if isinstance(thing, Span):
        return thing.text * (thing.style != "icon")
    if isinstance(thing, list | tuple) and not hasattr(thing, "art"):
        return "".join(said(part, boxes) for part in thing) + " "
    if hasattr(thing, "__dataclass_fields__") and not isinstance(thing, Picture if boxes else Picture | Panel):
        return said(list(vars(thing).values()), boxes)
    return ""


def text_of(rally, subjects=RULES, boxes=True):
    return said([block for subject in subjects for block in subject(RallyBook(Style(), rally))], boxes)


def test_every_option_is_tried_here():
    assert OPTIONS.keys() == RallyOptions.model_fields.keys()


@pytest.mark.parametrize("option", OPTIONS)
def test_the_rules_follow_an_option(option):
    value, usual, changed = OPTIONS[option]
    before, after = text_of(rally_of(SALT_PAN)), text_of(rally_of(SALT_PAN, **{option: value}))
    assert (changed in before, changed in after) == (False, True)
    if usual:
        assert (usual in before, usual in after) == (True, False)


def test_without_chips_there_is_no_chapter_on_blockades():
    text = text_of(rally_of(SALT_PAN, chips=0))
    assert "Lay a" not in text
    assert "Blockades" not in text


def test_rulings_stand_apart_from_the_originals_rules():
    rally, subjects = rally_of(SALT_PAN), RULES
    whole, plain = text_of(rally, subjects), text_of(rally, subjects, boxes=False)
    for ruling in ("finish needs no exact roll", "coming towards you", "cost points too", "tie for the win is shared"):
        assert (ruling in whole, ruling in plain) == (True, False)
    assert "try again next round" in plain


def test_variants_are_boxes_that_say_what_they_change(tmp_path):
    text = " ".join(printed(tmp_path, rally_of(AWKWARD), "rules"))
    assert "R&D <b There are no blockades. You may overtake anywhere." in text
    assert "The original’s easier game" in text
    assert "already follow this variant" in text_of(rally_of(AWKWARD, overtaking="free", chips=0), [chapters.variants])


@pytest.mark.parametrize(
    ("single_die", "overshoot", "stop"), list(product(["hit", "approach"], ["wait", "pass"], [False, True]))
)
def test_the_example_of_an_exact_roll_is_what_a_referee_plays(single_die, overshoot, stop):
    rally = rally_of("sahara", players=1, single_die=single_die, overshoot=overshoot, stop_at_entries=stop)
    spot, distance = examples.before_a_cp(rally), examples.CP_DISTANCE
    referee, rolls = referee_at(*spot), examples.rolls_at(spot)
    assert len(rolls) == 4 + (single_die == "approach")
    for outcome, (roll, _) in rolls.items():
        told = {"wait": 0, "short": sum(roll), "pass": sum(roll), "approach": max(roll)}.get(outcome, distance)
        assert referee.rolled(referee.pawns[1], roll) == told


@pytest.mark.parametrize("seed", range(40))
def test_the_other_examples_are_what_a_referee_plays(seed):
    rally = random_rally(seed, players=3, overtaking=("hazards", "free")[seed % 2], chips=1)
    spot, others = examples.before_a_hazard(rally), (examples.STUCK_AT, examples.BLOCKING_AT)
    referee = referee_at(*spot, *(spot.position + ahead for ahead in others))
    path, _ = referee.move(referee.pawns[1], examples.TRAFFIC_DICE)
    assert len(path) - 1 == spot.move(examples.TRAFFIC_DICE, *others) == (4, 7)[seed % 2]
    if detour := examples.telling_detour(rally):
        stage, chip = detour.stage, detour.chip
        referee = referee_at(rally, stage, detour.leader, detour.pursuer, detour.pursuer)
        assert chip in referee.legal_chips(referee.pawns[1])
        extra = len(detour.way.dots) - 1 - (detour.way.returns - detour.way.leaves)
        assert steps_to_finish(referee, 2, chip) - (stage.length - detour.pursuer) == extra
        assert detour.lost_cps == len(referee.pawns[2].to_stamp) - len(referee.goals(referee.pawns[2])) + 1
    for score in examples.scores(rally, rally.stages[0]):
        referee = referee_at(rally, rally.stages[0], score.position)
        assert referee.points(referee.pawns[1]) == score.gap + score.penalty


def test_the_examples_come_from_this_kit(tmp_path):
    text = " ".join(printed(tmp_path, rally_of(SALT_PAN, section="Back"), "rules"))
    assert "Open the roadbook at stage 2" in text
    assert "Stage 2 ends on dot 24" in text
    assert "Stage 2, dot 2. Driver 1 is 4 dots from the next CP" in text


def test_a_track_with_no_cp_junction_or_way_round_still_gets_its_rules(tmp_path):
    line = {
        "graph": {"game": "rally", "stages": [{"route": ["a", "b"]}]},
        "nodes": [{"id": "a", "pos": [0, 0]}, {"id": "b", "pos": [1, 0]}],
        "edges": [{"source": "a", "target": "b"}],
    }
    text = " ".join(printed(tmp_path, rally_of(line), "rules"))
    assert "seldom be able to lay a chip" in text
    assert "Example: traffic" in text
    assert "Example: an exact roll" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_the_rules_take_five_pages(tmp_path, lang, paper):
    assert len(printed(tmp_path, rally_of("prologue"), "rules", lang=lang, paper=paper)) == 5


def test_the_longest_rules_take_one_page_more(tmp_path):
    assert len(printed(tmp_path, rally_of(SALT_PAN, **ALL_CHANGED), "rules", lang="de", paper="letter")) <= 6
