import { describe, expect, it } from 'vitest';
import { csv } from '../../../src/arcade/operator/csv.ts';
import { PATTERNS } from '../../../src/arcade/operator/view.ts';
import { defaultSettings } from '../../../src/arcade/settings.ts';
import { Random } from '../../../src/base/random.ts';
import { MODELS, Rig } from '../../support/rig.ts';
import { recordingHost, settled, Visit } from './desk.ts';

describe('settings', () => {
  it('can all be changed with a stick and A alone', () => {
    const visit = new Visit();
    for (const section of ['Pricing', 'Game', 'Sound', 'Screen', 'Controls']) {
      for (visit.open(section); visit.row.label !== 'Back'; visit.tap('down')) {
        const { role, level, label } = visit.row;
        if (role === 'choice' && label !== 'Keyboard') visit.tap(level === 1 ? 'left' : 'right');
      }
      visit.tap('A');
    }
    const unchanged = Object.entries(defaultSettings()).filter(([name, value]) => visit.host.settings[name] === value);
    // These have pages, and tests, of their own.
    expect(unchanged.map(([name]) => name)).toEqual(['link', 'linkCode', 'linkAddress', 'pin']);
    expect(visit.open('Back to the game').menu.closed).toBe(true);
  });

  it('run to their limit under a held stick, which flips a switch only once', () => {
    const visit = new Visit().open('Game');
    for (const label of ['Karts', 'Steering assist']) {
      visit.goTo(label);
      visit.move(visit.pad, 0, ...Array(40).fill(1), 0);
    }
    expect(visit.host.settings).toMatchObject({ karts: 64, steeringAssist: false });
  });

  it('move to the next step from a value that was written between two', () => {
    const visit = new Visit({ host: recordingHost({ masterVolume: 83 }) }).open('Sound');
    visit.tap('left');
    expect(visit.row.value).toBe('80%');
  });

  it('are worked by the desktop keyboard, whose Down moves and does not go back', () => {
    const visit = new Visit();
    for (const code of ['ArrowDown', 'Space', 'ArrowDown', 'ArrowRight', 'Escape']) visit.type(code);
    expect(visit.host.settings.laps).toBe(4);
    expect(visit.view.title).toBe('Operator menu');
    visit.type('F2');
    expect(visit.menu.closed).toBe(true);
  });

  it('can be worked while another stick is stuck', () => {
    const rig = new Rig();
    rig.plug(0).axes[1] = 1;
    rig.tick();
    const visit = new Visit({ rig }).open('Game');
    visit.seconds(3);
    expect(visit.row.label).toBe('Difficulty');
  });
});

describe('the PIN', () => {
  const locked = () => new Visit({ host: recordingHost({ pin: '0419' }) });

  it('guards the menu, and hides the digits already entered', () => {
    const visit = locked();
    visit.dial('04');
    expect(visit.view.body.digits).toEqual(['•', '•', '0', '']);
    visit.dial('19');
    expect(visit.view.title).toBe('Operator menu');
    visit.tap('B');
    expect(visit.menu.closed).toBe(true);
  });

  it('closes the menu after three wrong tries, or when nobody tries', () => {
    const visit = locked();
    visit.dial('00001111');
    expect(visit.view.notice.text).toBe('Wrong PIN. 1 more try.');
    visit.dial('2222');
    const idle = locked();
    idle.seconds(21);
    expect([visit.menu.closed, idle.menu.closed]).toEqual([true, true]);
  });

  it('is set only when entered twice alike, and asks before it is removed', () => {
    const visit = new Visit().open('PIN', 'Set a PIN');
    visit.dial('12341235');
    expect(visit.host.settings.pin).toBe('');
    visit.dial('20202020');
    expect(visit.host.settings.pin).toBe('2020');
    expect(visit.open('Remove the PIN', 'Yes, remove the PIN').host.settings.pin).toBe('');
  });
});

describe('whatever cannot be undone', () => {
  it.each([
    ['Resets', 'Clear the credits', 'reset credits'],
    ['Resets', 'Erase the scores', 'reset scores'],
    ['Resets', 'Zero the audits', 'reset audits'],
    ['Resets', 'Restore default settings', 'reset settings'],
    ['System', 'Exit Pileup', 'exit'],
    ['System', 'Reboot', 'reboot'],
    ['System', 'Shut down', 'shut-down'],
  ])('asks first, with No chosen: %s, %s', (section, label, deed) => {
    const visit = new Visit().open(section, label);
    visit.tap('A');
    expect(visit.host.done).toEqual([]);
    visit.tap('A', 'down', 'A');
    expect(visit.host.done).toEqual([deed]);
  });

  it('says why a reboot was refused', async () => {
    const host = { ...recordingHost(), power: () => Promise.reject(new Error('not permitted')) };
    const visit = new Visit({ host }).open('System', 'Reboot', 'Yes, reboot');
    await settled();
    expect(visit.view.notice).toEqual({ text: 'Reboot failed: not permitted', failed: true });
  });
});

describe('exports', () => {
  it('write the audits, and say where they went', async () => {
    const visit = new Visit();
    Object.assign(visit.host.books.audits, { coins: 1234, playSeconds: 7380 });
    visit.open('Books', 'Export to a USB stick');
    await settled();
    expect(visit.host.done[0][0]).toMatch(/^"Audit","Value"\r\n"Coins",1234\r\n/);
    expect(visit.view.notice.text).toBe('Exported to usb');
    expect(visit.open('Audits').view.body.rows).toContainEqual(
      expect.objectContaining({ label: 'Play time', value: '2 h 3 min' }),
    );
  });

  it('keep initials and track names as text', () => {
    const visit = new Visit();
    visit.host.scores = [{ mode: 'race', track: '=1+1,"Ring"\n2', rank: 1, initials: '-A1', value: 61.5 }];
    visit.open('Books', 'Export to the data folder');
    expect(visit.host.done[0][3].split('\r\n')[1]).toBe(`"race","'=1+1,""Ring""\n2",1,"'-A1",61.5`);
  });

  it.each(['=A1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '＝1', '007', '1E5'])('mark %j as text', (text) => {
    expect(csv([[text]]).replace('\uFEFF', '')).toBe(`"'${text}"\r\n`);
  });

  it('report a full disk', async () => {
    const host = { ...recordingHost(), exportFiles: () => Promise.reject(new Error('the disk is full')) };
    const visit = new Visit({ host }).open('Books', 'Export to the data folder');
    await settled();
    expect(visit.view.notice).toEqual({ text: 'The export failed: the disk is full', failed: true });
  });
});

describe('the menu', () => {
  it('lists problems first, and a new one does not move the highlight to another row', () => {
    const visit = new Visit();
    visit.goTo('Books');
    visit.host.present = ['scores.json could not be saved: the disk is full', 'ring.json:3:9: width: too narrow'];
    visit.rig.key('Digit5', true);
    visit.seconds(3);
    expect(visit.row.label).toBe('Books');
    expect(visit.view.body.rows[0]).toMatchObject({ label: 'Problems', value: '3' });
    const labels = visit.open('Problems').view.body.rows.map(({ label }) => label);
    expect(labels).toEqual([expect.stringContaining('stuck'), ...visit.host.present, 'Back']);
  });

  it('opens the stress lab', () => {
    const { host, menu } = new Visit().open('Stress lab');
    expect([host.done, menu.closed]).toEqual([['lab'], true]);
  });

  it('closes by itself, and stops a sound test as it does', () => {
    const visit = new Visit().open('Sound', 'Sound test', 'Sweep');
    visit.seconds(181);
    expect(visit.menu.closed).toBe(true);
    expect(visit.heard.slice(-2)).toEqual(['test sweep', 'test null']);
  });

  it('shows each test pattern, with overscan on the grid', () => {
    const visit = new Visit().open('Screen', 'Screen test');
    visit.tap('up', 'up');
    for (const pattern of PATTERNS) {
      expect(visit.view.body.pattern).toBe(pattern);
      visit.tap('A');
    }
    expect([visit.view.title, visit.host.settings.overscan]).toEqual(['Screen', 2]);
  });

  it('shows every device live in the input test, until A is held', () => {
    const rig = new Rig();
    rig.plug(0, MODELS.ups);
    const visit = new Visit({ rig }).open('Controls', 'Input test');
    visit.tap('A', 'B');
    visit.type('Digit5');
    visit.type('F2');
    visit.move(visit.pad, 0, -1);
    const { devices, summary } = visit.view.body;
    expect(devices.map(({ name }) => name)).toEqual(['Player 1: Wireless Controller', 'Back-UPS', 'Keyboard player 1']);
    expect(devices[0].controls.filter(({ level }) => level > 0)).toEqual([{ label: 'Left', level: 1 }]);
    expect([summary[0], visit.pad.effects.length]).toEqual(['Coin pulses: 1 and 0', 1]);
    visit.pad.set(0, 1);
    visit.seconds(3);
    expect(visit.view.title).toBe('Controls');
  });

  it.each([1, 2, 3])('survives random presses and unplugging, and then closes (seed %i)', (seed) => {
    const random = new Random(seed);
    const rig = new Rig();
    const pad = rig.plug(3);
    let visit = new Visit({ rig, pad });
    for (let turn = 0; turn < 1500; turn++) {
      if (visit.menu.closed) visit = new Visit({ rig, pad });
      const other = rig.slots[random.below(3)];
      if (random.next() < 0.01) rig.slots[random.below(3)] = null;
      else if (random.next() < 0.02) rig.plug(random.below(3), random.pick(Object.values(MODELS)));
      else if (other?.axes.length && random.next() < 0.2)
        other.axes[random.below(other.axes.length)] = random.below(3) - 1;
      else visit.press(pad, random.pick([0, 0, 12, 13, 13, 13, 14, 15, random.below(17)]), random.pick([1, 1, 20]));
      if (turn % 10 === 0) expect(visit.menu.closed || visit.view.title).toBeTruthy();
    }
    visit.seconds(330);
    expect(visit.menu.closed).toBe(true);
  });
});
