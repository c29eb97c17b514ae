"""Any state survives saving and loading."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from decks import ROOT
from makenbreak.game.modes import MODES
from makenbreak.game.people import Person, Seat
from makenbreak.game.rules import Standing
from saves import Kept

COUNTS = st.integers(0, 0xFFFF)
PEOPLE = st.fixed_dictionaries(
    {
        "name": st.text(st.characters(codec="utf-8", exclude_characters="\n"), max_size=20),
        "animal": st.integers(1, 12),
        "number": st.integers(1, 16),
        "colour": st.integers(0, 15),
        "age": st.integers(0, 3),
        "child": st.booleans(),
        "level": st.integers(0, 3),
        "time": st.integers(0, 3),
    }
    | dict.fromkeys(("record", "wins", "wins_tonight", "origin"), COUNTS)
    | dict.fromkeys(("recent_points", "recent_seconds", "gift"), COUNTS)
    | dict.fromkeys(("best", "last", "team_record"), COUNTS)
)
NOT_SAVED = {"_pile", "deck", "dealer", "opened_at"}


def plain(thing):
    """Every attribute, so that a new one fails here until it is saved."""
    if isinstance(thing, list):
        return [plain(item) for item in thing]
    if thing in MODES or not hasattr(thing, "__dict__"):
        return thing
    return {name: plain(value) for name, value in vars(thing).items() if name not in NOT_SAVED}


def everything(state):
    return plain([state.people, state.setup, state.preferences, state.game, state.shelf.pile.seen])


def made(kind, values, *arguments):
    thing = kind(*arguments)
    assert values.keys() == vars(thing).keys()
    vars(thing).update(values)
    return thing


def standings(seats):
    player, scores = st.integers(0, seats - 1), st.lists(COUNTS, min_size=seats, max_size=seats)
    fields = dict.fromkeys(("scores", "tie_scores", "even_scores"), scores) | {
        "round": st.integers(1, 4095),
        "player": player,
        "fastest_player": player,
        "fastest_tenths": COUNTS,
        "goal_so_far": COUNTS,
        "contenders": st.sets(player, min_size=1).map(sorted),
    }
    return st.fixed_dictionaries(fields).map(lambda values: made(Standing, values, 0))


def fill_game(game, people, draw):
    game.seats = []
    for person in draw(st.lists(st.sampled_from(people), min_size=1, unique_by=id)):
        traits = draw(PEOPLE)
        values = {name: traits[name] for name in ("child", "level", "time")}
        values |= {"person": person, "present": draw(st.booleans())}
        for name in "share", "best_turn", "hardest", "best_before", "last_before":
            values[name] = draw(COUNTS)
        game.seats.append(made(Seat, values, person))
    for name in "rounds", "last_round", "record", "roll_seed", "run_seed":
        setattr(game, name, draw(COUNTS))
    game.phase, game.goal_extra = draw(st.integers(0, 2)), draw(st.integers(-999, 999))
    game.now = draw(standings(len(game.seats)))
    game.before = draw(st.none() | standings(len(game.seats)))
    turn = game.turn
    game.unlearnt = [draw(COUNTS) for _ in game.unlearnt]
    turn.seconds, turn.times = draw(st.integers(0, 3600)), draw(st.integers(1, 3))
    turn.cards = draw(st.lists(st.integers(0, 399), max_size=20))
    turn.marks = [draw(st.integers(0, 3)) for _ in turn.cards]
    turn.fastest_place, turn.fastest_tenths = draw(COUNTS), draw(COUNTS)


@pytest.mark.usually(size=[4096])
@pytest.mark.parametrize("size", [4096, 8192])
@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_any_state_survives_saving_and_loading(monkeypatch, size, data):
    monkeypatch.chdir(ROOT)
    draw, nvm = data.draw, bytearray(b"\xff" * size)
    state = Kept(nvm)
    for _ in range(2):  # the second is saved as changes to the first
        people = draw(st.lists(PEOPLE, min_size=3, max_size=16))
        state.people = [made(Person, values) for values in people]
        seats = st.lists(st.sampled_from(state.people), min_size=3, max_size=8, unique_by=id)
        state.setup.seats, state.setup.mode = draw(seats), draw(st.sampled_from(MODES))
        state.setup.soloist = draw(st.none() | st.sampled_from(state.people))
        state.setup.rounds, chosen = draw(st.integers(0, 9)), state.preferences
        chosen.sound, chosen.pace = draw(st.integers(0, 2)), draw(st.integers(0, 2))
        chosen.brightness, chosen.language = draw(st.integers(0, 100)), draw(st.text("deu"))
        chosen.fingerprints = [draw(COUNTS) for _ in chosen.fingerprints]
        chosen.refused_names = sorted(draw(st.sets(st.integers(0, 7))))
        state.shelf.pile.seen[:] = draw(st.binary(min_size=200, max_size=200))
        state.game = None
        if draw(st.booleans()):
            state.new_game()
            fill_game(state.game, state.people, draw)
        state.save()
        assert everything(Kept(nvm, with_settings=False)) == everything(state)
