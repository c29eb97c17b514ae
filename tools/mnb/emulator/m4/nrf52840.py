"""The nRF52840 of a CLUE or a Gizmo, with its drive, its panel and button A."""

import struct

from unicorn import UC_HOOK_INTR, Uc, UcError
from unicorn.arm_const import UC_ARM_REG_PC, UC_ARM_REG_R0
from unicorn.unicorn_const import UC_ERR_EXCEPTION

from mnb.emulator.m4.chip import DRIVE_ANSWERS, SECTOR, Chip

DEVICES, RTC, QSPI, NVMC, GPIO = 0x40000000, 0x40024000, 0x40029000, 0x4001E000, 0x50000000
SPIS = 0x4002F000, 0x40023000, 0x40004000, 0x40003000
PWMS = 0x4001C000, 0x40021000, 0x40022000, 0x4002D000
TIME, BUTTONS, RANDOM, CYCLES = RTC + 0x504, GPIO + 0x810, 0x4000D508, 0xE0001004
SET_PINS, CLEAR_PINS, ERASE_PAGE = GPIO + 0x508, GPIO + 0x50C, NVMC + 0x508
ENABLE_IRQ, DISABLE_IRQ = 0xE000E104, 0xE000E184
# Within a device.
EVENT, SET_INTERRUPTS, CLEAR_INTERRUPTS = 0x100, 0x304, 0x308
SPI_START, SPI_DONE, SPI_DATA, SPI_SIZE = 0x10, 0x118, 0x544, 0x548
ACTIVATE, READ, WRITE, ERASE, ASK, ANSWER = 0, 4, 8, 0xC, 0x634, 0x638
ALWAYS_READY = {
    0x40000100: 1, 0x40000104: 1, 0x40000400: 0, 0x4000040C: 0x10001, 0x40000418: 0x10001,
    0x40007110: 1, 0x4000D100: 1, NVMC + 0x400: 1, NVMC + 0x408: 1, QSPI + 0x604: 8,
    GPIO + 0x510: 0xFFFFFFFF,
}  # fmt: skip
FACTORY = 0x10000000
FACTORY_SETTINGS = {0x10: 4096, 0x14: 256, 0x1200: 18, 0x1204: 18, 0x120C: 0xFFFFFFFE, 0x1304: 5}
BUTTON_PIN = 2
OVERFLOW, TICKS_A_WRAP = 0x104, 1 << 19  # the clock's counter starts again after 512 seconds
SUPERVISOR_CALL, IS_BLUETOOTH_ON = 2, 0x12


class Clue(Chip):
    starts_at, ram_size, instructions_a_tick, tick_interrupt = 0x26000, 0x40000, 40_000, 36
    dc_pin, buttons_at_rest = 13, 0xFFFFFFFF

    def _attach_peripherals(self) -> None:
        unconnected = [pwm + pin for pwm in PWMS for pin in range(0x560, 0x570, 4)]
        self._registers = dict.fromkeys(unconnected, 0xFFFFFFFF)
        self._irqs = self._pins = self._wraps = 0
        core = self._core
        core.mem_map(0xF0000000, 0x2000)
        core.mem_map(FACTORY, 0x2000)
        core.mem_write(FACTORY, b"\xff" * 0x2000)
        for at, value in FACTORY_SETTINGS.items():
            core.mem_write(FACTORY + at, struct.pack("<I", value))
        for base, size in (DEVICES, 0x40000), (GPIO, 0x1000), (0xE0000000, 0x10000):
            core.mmio_map(base, size, self._read, base, self._write, base)
        core.hook_add(UC_HOOK_INTR, self._answer_for_bluetooth)

    def _wants_ticks(self) -> bool:
        has_wrapped = self.ticks // TICKS_A_WRAP > self._wraps
        return has_wrapped or bool(self._registers.get(RTC + SET_INTERRUPTS, 0) & 1)

    def _hears_ticks(self) -> bool:
        return bool(self._irqs >> self.tick_interrupt - 32 & 1)

    def _raise_tick(self) -> None:
        self._registers[RTC + EVENT] = 1
        if self.ticks // TICKS_A_WRAP > self._wraps:
            self._registers[RTC + OVERFLOW], self._wraps = 1, self._wraps + 1

    def _answer_for_bluetooth(self, core: Uc, exception: int, _: object) -> None:
        """It is off, and every call to it succeeds."""
        if exception != SUPERVISOR_CALL:
            raise UcError(UC_ERR_EXCEPTION)
        if core.mem_read(core.reg_read(UC_ARM_REG_PC) - 2, 1)[0] == IS_BLUETOOTH_ON:
            core.mem_write(core.reg_read(UC_ARM_REG_R0), b"\0")
        core.reg_write(UC_ARM_REG_R0, 0)

    def _read(self, _core: Uc, offset: int, _size: int, base: int) -> int:
        at = base + offset
        if at == TIME:
            return self._read_clock() * 32 & 0xFFFFFF
        if at in (ENABLE_IRQ, DISABLE_IRQ):
            return self._irqs
        if at == BUTTONS:
            return self.buttons_at_rest ^ self.is_pressed << BUTTON_PIN
        if at == RANDOM:
            return self._luck.getrandbits(8)
        if at == CYCLES:
            self._registers[at] = self._registers.get(at, 0) + 18 & 0xFFFFFFFF
        return ALWAYS_READY.get(at, self._registers.get(at, 0))

    def _write(self, core: Uc, offset: int, _size: int, value: int, base: int) -> None:
        at, registers = base + offset, self._registers
        device, offset = at & ~0xFFF, at & 0xFFF
        if at in (SET_PINS, CLEAR_PINS):
            self._pins = _switched(self._pins, value, at == SET_PINS)
        elif at in (ENABLE_IRQ, DISABLE_IRQ):
            self._irqs = _switched(self._irqs, value, at == ENABLE_IRQ)
        elif base == DEVICES and offset in (SET_INTERRUPTS, CLEAR_INTERRUPTS):
            was = registers.get(device + SET_INTERRUPTS, 0)
            value = _switched(was, value, offset == SET_INTERRUPTS)
            registers[device + SET_INTERRUPTS] = registers[device + CLEAR_INTERRUPTS] = value
        elif device in SPIS and offset == SPI_START:
            data = core.mem_read(registers[device + SPI_DATA], registers[device + SPI_SIZE])
            self._send_to_panel(data, is_command=not self._pins >> self.dc_pin & 1)
            registers[device + SPI_DONE] = 1
        elif device in PWMS and offset < 0x10:  # whatever it starts is done at once
            registers.update({device + event: 1 for event in range(0x104, 0x120, 4)})
        elif device == QSPI and offset in (ACTIVATE, READ, WRITE, ERASE, ASK):
            self._use_drive(offset, value)
            registers[QSPI + EVENT] = 1
        elif at == ERASE_PAGE:
            core.mem_write(value, b"\xff" * SECTOR)
            self._report(self.now, "erase", "nvm")
        registers[at] = value

    def _use_drive(self, task: int, value: int) -> None:
        registers, drive = self._registers, self._drive
        if task == READ:
            start, to, size = (registers[QSPI + at] for at in (0x504, 0x508, 0x50C))
            self._core.mem_write(to, bytes(drive[start : start + size]))
        elif task == WRITE:
            start, source, size = (registers[QSPI + at] for at in (0x510, 0x514, 0x518))
            drive[start : start + size] = self._core.mem_read(source, size)
        elif task == ERASE:
            start = registers[QSPI + 0x51C] & -SECTOR
            drive[start : start + SECTOR] = b"\xff" * SECTOR
            self._report(self.now, "erase", "drive")
        elif task == ASK:
            registers[QSPI + ANSWER] = int.from_bytes(DRIVE_ANSWERS.get(value & 255, b""), "little")


class Gizmo(Clue):
    dc_pin, buttons_at_rest = 14, 0


def _switched(bits: int, which: int, on: bool) -> int:
    return bits | which if on else bits & ~which
