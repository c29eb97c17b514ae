// A Raspberry Pi Pico with the box's parts, emulated by rp2040js and driven by pico.py.
// Reads a JSON command a line. Answers each with one line: the time, the time asleep, and what the pins did.
const fs = require('node:fs'), readline = require('node:readline');
const { Simulator, USBCDC, GPIOPinState: { Low, High } } = require('rp2040js');
const sprinter = require('./sprint.cjs');

const CYCLE_NS = 8, MS = 1e6, ERASE_MS = 45;
const TIMER_LOW = 0x28, POLL_NS = 10e3;
const RADIO_WAIT_NS = 20e3, BEATS_A_CACHE_LINE = 28;
const { flashFile, bootromFile, seed, pins: PIN, driveAt, hasRadio, modelCache } = JSON.parse(process.argv[2]);
let chip, clock, sprint, flashDivider = 4, events = [], boots = 0, asleep = 0, writesLeft = Infinity;
const report = (kind, value, at = clock.nanos) => events.push([at / MS, kind, value]);

function attachFlash() {
  const ssi = chip.peripherals[0x18000], qspi = chip.peripherals[0x40018];
  const read = ssi.readUint32.bind(ssi), write = ssi.writeUint32.bind(ssi);
  let command = [], replies = [], control = 0, selected = false;
  const address = () => command[1] << 16 | command[2] << 8 | command[3];
  ssi.readUint32 = at => at === 0x60 ? replies.shift() ?? 0 : at === 0x24 ? replies.length
    : at === 0x20 ? 0 : at === 0x28 ? 6 | (replies.length ? 8 : 0) : read(at);
  ssi.writeUint32 = (at, value) => {
    if (at === 8 && !value) replies = [];
    if (at === 0x14) flashDivider = value;
    if (at !== 0x60) return write(at, value);
    if (!selected) return void replies.push(2); // the boot stage's status reads: quad mode, not busy
    const n = command.push(value & 255) - 1, [op] = command;
    replies.push(!n ? 255 : op === 0x9f ? [0xef, 0x40, 0x15][n - 1] ?? 0 : op === 0x35 ? 2
      : op === 3 && n > 3 ? chip.flash[address() + n - 4] : 0);
  };
  qspi.readUint32 = at => at === 0xc ? control : 0;
  qspi.writeUint32 = (at, value) => {
    if (at !== 0xc) return;
    control = value;
    const low = (value >> 8 & 3) === 2;
    if (selected && !low) {
      const size = { 0x20: 4096, 0xd8: 65536 }[command[0]], area = address() < driveAt ? 'nvm' : 'drive';
      if (size && command.length === 4 && writesLeft-- > 0) {
        chip.flash.fill(255, address() & -size, (address() & -size) + size);
        report('erase', area);
        clock.tick(ERASE_MS * MS);
      }
      if (command[0] === 2 && writesLeft-- > 0) {
        for (const [i, byte] of command.slice(4).entries()) chip.flash[address() + i] &= byte;
        report('program', area);
      }
    }
    if (low !== selected) command = [];
    selected = low;
  };
}

// rp2040js paces PIO by the wall clock; NeoPixel timing needs the emulated one.
function pacePio() {
  for (const pio of chip.pio) {
    const due = [0, 0, 0, 0], alarm = clock.createAlarm(() => {
      if (pio.stopped) return;
      let next = Infinity;
      pio.machines.forEach((machine, i) => {
        if (!machine.enabled) return;
        if (due[i] <= clock.nanos + 1e-3) {
          const before = machine.cycles;
          machine.step();
          const divider = machine.clockDivInt + machine.clockDivFrac / 256;
          due[i] = clock.nanos + Math.max(1, machine.cycles - before) * CYCLE_NS * divider;
          if (machine.waiting && hasRadio) due[i] += RADIO_WAIT_NS; // no radio answers it
        }
        next = Math.min(next, due[i]);
      });
      pio.checkChangedPins();
      if (next < Infinity) alarm.schedule(next - clock.nanos);
    });
    pio.run = () => alarm.schedule(CYCLE_NS);
  }
}

// A busy wait polls the timer. Letting each poll last longer skips most of that work.
function hurryDelays() {
  const timer = chip.peripherals[0x40054], read = timer.readUint32.bind(timer);
  let polls = 0, last = 0;
  timer.readUint32 = at => {
    if (at === TIMER_LOW) {
      polls = clock.nanos - last < 30 * CYCLE_NS ? polls + 1 : 0;
      if (polls > 500) clock.tick(POLL_NS);
      last = clock.nanos;
    }
    return read(at);
  };
}

function attachSerial() {
  const cdc = new USBCDC(chip.usbCtrl), onRead = chip.usbCtrl.onEndpointRead;
  chip.usbCtrl.onEndpointRead = (...call) => cdc.txFIFO.itemCount && onRead(...call); // no empty-packet storm
  let text = '';
  cdc.onSerialData = data => {
    const lines = (text + Buffer.from(data)).split('\n');
    text = lines.pop();
    for (const line of lines) report('serial', line);
  };
}

function attachBuzzer() {
  let rose = null, hz = 0;
  const silence = clock.createAlarm(() => { if (hz) report('tone', 0, rose); rose = null; hz = 0; });
  chip.gpio[PIN.buzzer].addListener(now => {
    if (now !== High) return;
    const heard = rose === null ? 0 : Math.round(1e9 / (clock.nanos - rose));
    if (Math.abs(heard - hz) > 0.03 * hz) report('tone', hz = heard, rose);
    rose = clock.nanos;
    silence.schedule(15 * MS);
  });
}

function attachPanel() {
  const spi = chip.spi[PIN.sck >> 3 & 1], sent = clock.createAlarm(() => spi.completeTransmit(0));
  let bytes = [];
  const flush = () => {
    if (bytes.length) report('panel', Buffer.from(bytes).toString('base64'));
    bytes = [];
  };
  chip.gpio[PIN.cs].addListener(now => now === High && (bytes.length > 1) && flush());
  spi.onTransmit = byte => {
    sent.schedule(8e9 / (spi.clockFrequency || 1e6));
    if (chip.gpio[PIN.cs].value === High) return;
    if (chip.gpio[PIN.dc].value === Low) flush(); // a command, which its data follows
    bytes.push(byte);
  };
}

function attachRing() {
  let bits = '', rose = 0;
  const latch = clock.createAlarm(() => {
    report('ring', Buffer.from((bits.match(/.{8}/g) ?? []).map(byte => parseInt(byte, 2))).toString('hex'));
    bits = '';
  });
  chip.gpio[PIN.ring].addListener((now, before) => {
    if (now === High) rose = clock.nanos;
    else if (before === High) { bits += +(clock.nanos - rose > 500); latch.schedule(50e3); }
  });
}

function powerOn() {
  const flash = chip?.flash ?? fs.readFileSync(flashFile);
  ({ rp2040: chip, clock } = new Simulator());
  chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
  chip.loadBootrom(new Uint32Array(new Uint8Array(fs.readFileSync(bootromFile)).buffer));
  chip.flash.set(flash);
  writesLeft = Infinity;
  const sio = chip.sio.readUint32.bind(chip.sio);
  chip.sio.readUint32 = at => at === 8 ? 2 : sio(at); // BOOTSEL is not pressed
  let noise = seed * 7919 + ++boots; // feeds os.urandom
  chip.peripherals[0x40060].readUint32 = at => at === 0x1c ? (noise = Math.imul(noise, 1103515245) + 12345) >>> 30 & 1 : 0xffffffff;
  const parts = [attachFlash, pacePio, hurryDelays, attachSerial, attachPanel, attachRing, attachBuzzer];
  for (const attach of parts) attach();
  button(false);
  chip.gpio[PIN.hold].setInputValue(true);
  chip.core.PC = 0x10000000;
  sprint = sprinter(chip, () => modelCache ? BEATS_A_CACHE_LINE * flashDivider : 0);
}

function button(down) {
  chip.gpio[PIN.button].setInputValue(!down);
}

function wait(ms) {
  let done = false;
  clock.createAlarm(() => done = true).schedule(ms * MS);
  const { core } = chip;
  while (!done) {
    // rp2040js sleeps through an interrupt that was pending before WFI; a real core does not.
    if (core.waiting && core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
    if (core.waiting) {
      asleep += clock.nanosToNextAlarm;
      clock.tick(clock.nanosToNextAlarm);
    } else {
      const budget = Math.min(1e6, Math.ceil(clock.nanosToNextAlarm / CYCLE_NS)) | 0;
      const cycles = core.interruptsUpdated ? 0 : sprint(budget);
      clock.tick((cycles || core.executeInstruction()) * CYCLE_NS);
    }
  }
}

/** @param {number} writes */
function cutAfter(writes) {
  writesLeft = writes;
}

/** @param {string} path */
function dump(path) {
  fs.writeFileSync(path, chip.flash.subarray(0, 2 << 20));
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  const [command, argument] = JSON.parse(line);
  ({ powerOn, button, wait, cutAfter, dump })[command](argument);
  process.stdout.write(`${JSON.stringify([clock.nanos / MS, asleep / MS, events])}\n`);
  events = [];
});
