"""Where an update puts the spare copy, on a real FAT volume; and a spare folder that is damaged."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from fatfs.diskio import RamDisk
from fatfs.partition_extended import PartitionExtended
from fatfs.wrapper import Partition

from folders import contents, put
from makenbreak.storage import spare
from mnb.install import commands, drives, writing
from mnb.install.contents import spare_files
from mnb.install.decks import digest
from mnb.install.fat import drive_image
from mnb.install.plan import MANIFEST

PEOPLE = b"M" * spare.SIZE


def mirror(patch, drive, image):
    """Repeats each change to the folder on the image. Each is mounted afresh, so holes fill."""

    def repeated(step, repeat):
        def run(*paths, **options):
            step(*paths, **options)
            names = [f"/{p.relative_to(drive).as_posix()}" for p in paths if isinstance(p, Path)]
            volume = Partition(RamDisk(image, sector_size=512))
            volume.mount()
            repeat(PartitionExtended(volume), *names)
            volume.unmount()

        return run

    def replace(volume, part, name):
        volume.write_file(part, (drive / name[1:]).read_bytes())
        remove(volume, name)
        volume.rename(part, name)

    def remove(volume, name):
        if volume.exists(name):
            volume.remove(name)

    patch.setattr(os, "mkdir", repeated(os.mkdir, PartitionExtended.makedirs))
    patch.setattr(os, "replace", repeated(os.replace, replace))
    patch.setattr(os, "unlink", repeated(os.unlink, remove))
    patch.setattr(os, "rmdir", repeated(os.rmdir, remove))


@pytest.mark.parametrize(
    "left", [{}, {"spare/padding.bin": bytes(spare.PADDING)}], ids=["new", "lost"]
)
@pytest.mark.parametrize("shift", range(0, 4096, 512))
def test_after_an_update_the_sectors_that_the_box_erases_hold_nothing_else(
    mnb, tmp_path, monkeypatch, shift, left
):
    old = {f"lib/makenbreak/{n}.mpy": b"!" * 1000 for n in range(20)}
    new = dict(list(old.items())[::2]) | {"lib/makenbreak/fonts/10.bin": b"!" * 20_000}
    listed = "".join(f"{digest(data)} {name}\n" for name, data in old.items())
    owners = {"hole": bytes(3000), "mine": b"!" * shift}
    files = left | owners | old | {MANIFEST: listed.encode()}
    put(tmp_path, files)
    image = bytearray(drive_image(files, 508 << 10))
    padding = bytes(spare.PADDING)
    marked = {"spare/padding.bin": padding, spare.FILE: padding + PEOPLE + padding}
    with monkeypatch.context() as patch:
        patch.setattr(commands, "program_files", lambda *_: new)
        patch.setattr("mnb.install.plan.spare_files", lambda: marked)
        patch.setattr("mnb.install.plan.firmware_files", dict)
        mirror(patch, tmp_path, image)
        (tmp_path / "hole").unlink()  # as saving a file again does
        assert mnb("install", tmp_path)[0] == 0
    sectors = [image[at : at + 4096] for at in range(0, len(image), 4096)]
    erased = [sector for sector in sectors if PEOPLE[:512] in sector or b"PEOPLE  BIN" in sector]
    others = [
        sector[at : at + 512]
        for sector in erased
        for at in range(0, 4096, 512)
        if sector[at : at + 512] not in (bytes(512), PEOPLE[:512])
    ]
    assert len(erased) in (2, 3) and [b"PEOPLE  BIN" in block for block in others] == [True]


def test_on_a_full_drive_the_spare_copy_waits_for_room(mnb, tmp_path, monkeypatch):
    def room(drive):
        return writing.Room(size - sum(map(len, contents(drive).values())), 1)

    def write_if_it_fits(path, data):
        assert len(data) <= room(tmp_path).free
        write(path, data)

    old = bytes(500_000)
    put(tmp_path, {"lib/old.mpy": old, MANIFEST: f"{digest(old)} lib/old.mpy\n"})
    size, write = len(old) + 1000, writing.write_whole
    monkeypatch.setattr(commands, "program_files", lambda *_: {})
    monkeypatch.setattr(writing, "room_on", room)
    monkeypatch.setattr(writing, "write_whole", write_if_it_fits)
    assert mnb("install", tmp_path)[0] == 0 and (tmp_path / spare.FILE).exists()


@pytest.mark.parametrize(
    ("call", "number"), [("stat", errno.EIO), ("open", errno.EIO), ("mkdir", errno.EROFS)]
)
def test_a_spare_folder_that_fails_gets_advice(mnb, tmp_path, monkeypatch, call, number):
    def fail(path, *arguments, **options):
        if "spare/copy" in path.as_posix():
            raise OSError(number, os.strerror(number), str(path))
        return plain(path, *arguments, **options)

    plain = getattr(Path, call)
    put(tmp_path, {spare.FILE: "cut short"})
    monkeypatch.setattr(Path, call, fail)
    status, said = mnb("install", tmp_path)
    assert status == 1 and "spare" in said and "fsck.fat" in said and "--uf2" in said


@pytest.mark.skipif(not shutil.which("fsck.fat"), reason="fsck.fat is not on the PATH")
def test_the_advised_command_repairs_an_erased_folder(tmp_path):
    def run(command):
        return subprocess.run([*command.split(), tmp_path / "image"], check=False).returncode

    image = bytearray(drive_image(spare_files() | {"code.py": b"#"}, 508 << 10))
    at = image.index(b"PEOPLE  BIN") // 4096 * 4096
    image[at : at + 4096] = b"\xff" * 4096
    (tmp_path / "image").write_bytes(image)
    assert run("fsck.fat -n") == 1
    run(drives.FSCK)
    assert run("fsck.fat -n") == 0 and b"CODE    PY" in (tmp_path / "image").read_bytes()


@pytest.mark.parametrize("name", ["spare", "spare/copy", spare.FILE + "/x"])
def test_a_spare_folder_of_the_wrong_shape_gets_advice(mnb, tmp_path, name):
    put(tmp_path, {name: "noise"})
    status, said = mnb("install", tmp_path)
    assert status == 1 and "fsck.fat" in said and contents(tmp_path)[name] == b"noise"
