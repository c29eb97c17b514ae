"""Shortens the drive's file of licences, which gives a Pico W 8 KB. No words are lost."""

import re

from mnb.files import Files

LONG_PARAGRAPH = 20  # words


def with_short_licences(files: Files) -> Files:
    found = [name for name in files if name.endswith("/licences.txt")]
    return files | {name: _each_paragraph_once(files[name]) for name in found}


def _each_paragraph_once(licences: bytes) -> bytes:
    """Most libraries have the same licence. Each keeps its own copyright notice."""
    paragraphs, seen = [], set()
    for paragraph in re.split(rb"\n\s*\n", licences):
        words = tuple(paragraph.split())
        if words in seen and len(words) >= LONG_PARAGRAPH and words[0] != b"Copyright":
            paragraph = b" ".join(words[:5]) + b" [and so on, as above]"
        paragraphs.append(paragraph)
        seen.add(words)
    return b"\n\n".join(paragraphs)
