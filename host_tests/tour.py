"""Visits every screen, and takes its picture."""

from PIL import Image

from decks import SHIPPED, extreme, packed, picture, reader
from makenbreak.cards.deck import TILTED
from player import Player

NAMES = 'MNB_SECONDS = "30,40,50"\nMNB_PLAYERS = "Ana,Ben,Chloé"\n'
CROWD = 'MNB_SECONDS = "9,9,9"\nMNB_PLAYERS = "Wilhelmina,Ben,Christopher,Di,Eve,Fay,Gus,Hal"\n'


def tour(board, extra=""):
    shots = {}
    for visit, settings, deck in (
        (_menus, NAMES, None),
        (_game, NAMES, None),
        (_tilted, NAMES, None),
        *((_extreme, NAMES, packed(extreme(kind, 4))) for kind in ("five", "one_hand")),
        (_extreme, 'MNB_PLAYERS = "Ana,Wilhelmina"\n', packed(extreme("pass_left", 4))),
        (_bonus, NAMES, packed(extreme("ten"), picture(count=2))),
        (_crowd, CROWD, packed(picture(3, 30))),
        (_trouble, "MNB_SECONDS = 30\n", SHIPPED[:500]),
    ):
        player = Player(board, settings + extra, deck)
        player.box.shortest_sleep_ms = 20
        try:
            for name in visit(player):
                shots[name + "+" * sum(key.rstrip("+") == name for key in shots)] = (
                    player.box.image()
                )
        finally:
            player.close()
    return shots


def sheet(images, columns=6):
    width, height = (length + 6 for length in images[0].size)
    whole = Image.new("RGB", (columns * width, -(-len(images) // columns) * height), "white")
    for index, image in enumerate(images):
        whole.paste(image, (index % columns * width + 3, index // columns * height + 3))
    return whole


def _menus(player):
    yield "home"
    player.hold()
    yield "menu"
    for item, screen in ("how_to_play", "help"), ("hardware_test", "test"):
        player.choose(item)
        while player.screen == screen:
            yield player["page"]
            player.tap()
    player.choose("players_&")
    yield "setup"
    player.choose("ana")
    yield "player"
    player.choose("child", "level")
    yield "level"
    player.choose("back", "back", "game")
    for mode in "fair", "architect":
        player.move_to(mode)
        yield mode
    player.choose("architect", "new_game")
    player.tap()
    yield "child"


def _game(player):
    for cards in 4, 7, 2, 3:
        player.play_turn(cards)
    yield "turn"
    player.tap()
    player.wait(300)
    yield "roll"
    player.until("ready")
    yield "ready"
    player.tap(after=250)
    player.build(2)
    player.wait(12_000)
    yield "build"
    player.hold()
    yield "pause"
    player.choose("resume")
    player.build(1)
    player.time_up()
    yield "result"
    player.hold()
    yield "correct"
    player.choose("back")
    player.tap()
    player.hold()
    yield "game_menu"
    player.choose("end_game")
    yield "confirm"
    player.cut()
    yield "resume"


def _tilted(player):
    player.start_turn()
    deck = reader()
    while deck.kind(int(player["card"]) - 1) != TILTED:
        player.build(1)
    yield "tilted"


def _extreme(player):
    player.start_turn()
    yield "extreme"
    if player.build(1) and "Wilhelmina" in (player.box.drive / "settings.toml").read_text():
        player.time_up()
        yield "shared"


def _bonus(player):
    player.start_turn()
    player.build(1)
    yield "badge"
    player.time_up()
    yield "bonus_ready"
    player.tap()
    yield "bonus"


def _crowd(player):
    player.set_up(mode="no_die")
    for turn in range(24):
        if turn == 20:
            yield "crowd"
        player.play_turn((4, 1, 4, 0, 2, 3, 1, 2)[turn % 8])
    yield "tie"
    player.tap()
    player.play_turn(2)
    player.play_turn(1)
    yield "winner"


def _trouble(player):
    yield "deck_error"
    (player.box.drive / "deck/deck.bin").write_bytes(SHIPPED)
    player.tap()
    yield "setting_error"
    player.tap()
    player.set_up(mode="solo")
    for _ in range(5):
        player.play_turn(3)
    yield "solo"
