"""Reads a colour in the ways that people write one elsewhere."""

import re

from PIL import ImageColor

from mnb.deck.format.fields import plain
from mnb.deck.format.model import Mistake
from mnb.files import Said

WAYS = Said("colour_ways", 'Write it like "#2070e0", "blue" or [32, 112, 224].')


def read_colour(value: object) -> tuple[int, str]:
    """The colour, and a note if its spelling could mean another."""
    if value is None:
        raise Mistake("colour_missing", "colour is missing. {}", WAYS)
    if isinstance(value, list):
        return _channels(value), ""
    if isinstance(value, dict) and isinstance(value.get("hex"), str):
        return _hex_number(value["hex"].replace("_", ""))
    if isinstance(value, str) and re.fullmatch(r"(?i)0x([0-9a-f]{1,2}|[0-9a-f]{5})", value):
        return _hex_number(value[2:])
    if type(value) is int and 0 <= value <= 0xFFFFFF:
        if len(str(value)) not in (3, 6):
            return value, ""
        colour = read_colour(str(value))[0]
        return colour, _twofold(value, colour, f"{value:06x}")
    text = re.sub(r"[\s_-]", "", plain(value).lower()) if isinstance(value, str) else "?"
    if re.fullmatch(r"\(?\d{1,3}([,; ]+\d{1,3}){2}\)?", plain(str(value)[:30]).strip()):
        return _channels([int(part) for part in re.findall(r"\d+", plain(str(value)))]), ""
    try:
        red, green, blue, *alpha = ImageColor.getrgb(re.sub(r"^(0x)?(?=[0-9a-f]+$)", "#", text))
    except ValueError:
        raise Mistake("colour_unknown", "its colour is {}. {}", repr(text[:20]), WAYS) from None
    if alpha not in ([], [255]):
        raise Mistake(
            "colour_alpha",
            "its colour {} is see-through, or has its alpha first. {}",
            repr(text),
            WAYS,
        )
    return _channels([red, green, blue], small_is_dark=True), ""


def _hex_number(digits: str) -> tuple[int, str]:
    if not re.fullmatch(r"(?i)0*[0-9a-f]{1,6}", digits):
        raise Mistake("colour_digits", "its colour 0x{} has over six digits. {}", digits[:20], WAYS)
    colour, web = int(digits, 16), "".join(2 * digit for digit in digits.lower())
    return colour, _twofold("0x" + digits, colour, web) if len(digits) == 3 and colour else ""


def _twofold(typed: object, colour: int, other: str) -> Said:
    text = 'colour = {} is read as "#{}", not "#{}". Write the one that you mean.'
    return Said("colour_twofold", text, typed, f"{colour:06x}", other)


def _channels(values: list[object], small_is_dark: bool = False) -> int:
    numbers = [value for value in values if isinstance(value, int | float) and 0 <= value <= 255]
    if len(numbers) != 3 or len(values) != 3:
        raise Mistake("colour_numbers", "its colour needs three numbers from 0 to 255. {}", WAYS)
    if max(numbers) <= 1 and not small_is_dark:
        if any(numbers) and not any(isinstance(number, float) for number in numbers):
            raise Mistake(
                "colour_scale", "its colour {} could be out of 1 or out of 255. {}", numbers, WAYS
            )
        numbers = [255 * number for number in numbers]
    return int.from_bytes(bytes(round(number) for number in numbers))
