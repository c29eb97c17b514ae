"""Folders that stand in for a board's drive."""

BOOT = "Adafruit CircuitPython {} on 2025-01-01; A board with a chip\r\nBoard ID:{}\r\n"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def put(drive, files):
    for name, data in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(data if isinstance(data, bytes) else data.encode())
