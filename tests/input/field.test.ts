// Faults that have broken other cabinets.
import { describe, expect, it } from 'vitest';
import { defaultBindings, withKeyLayout, withPadLayout } from '../../src/input/bindings.ts';
import { MODELS, Rig } from '../support/rig.ts';

const button = (index) => [{ type: 'button', index }];
const total = (frames, name) => frames.reduce((sum, frame) => sum + frame[name], 0);

describe('two encoders with the same id', () => {
  it('are two players, each with the wiring of its own seat', () => {
    const { id } = MODELS.zeroDelay;
    const left = withPadLayout(defaultBindings(), id, 0, { item: button(2) });
    const rig = new Rig(withPadLayout(left, id, 1, { item: button(5) }));
    const pads = [0, 1].map((slot) => rig.plug(slot, MODELS.zeroDelay));
    const pressing = () => rig.tick().controllers.flatMap(({ item }, seat) => (item.pressed ? [seat] : []));
    for (const pad of pads) pad.set(2, 1);
    expect(pressing()).toEqual([0]);
    for (const pad of pads) pad.set(5, 1);
    expect(pressing()).toEqual([1]);
  });

  it('sit in the saved order', () => {
    const { id } = MODELS.zeroDelay;
    const seats = [0, 1].map((twin) => ({ id, twin, seat: 1 - twin }));
    const rig = new Rig({ ...defaultBindings(), seats });
    rig.plug(1, MODELS.zeroDelay).axes[0] = 1;
    rig.plug(2, MODELS.zeroDelay).axes[0] = -1;
    expect(rig.tick().controllers.slice(0, 2)).toMatchObject([{ steer: -1 }, { steer: 1 }]);
  });
});

describe('a UPS with no axes in slot 0', () => {
  it('is no player and asks for no binding, whatever its flags do', () => {
    const rig = new Rig();
    const ups = rig.plug(0, MODELS.ups);
    ups.set(0, 1);
    rig.plug(1).axes[0] = 1;
    const frames = rig.ticks(2);
    ups.set(3, 1);
    for (const frame of [...frames, rig.tick()]) {
      expect(frame).toMatchObject({ connected: [0], unrecognised: null });
      expect(frame.controllers[0]).toMatchObject({ steer: 1, item: { down: false } });
    }
  });

  it('nor is an unknown thing with axes that nobody touches', () => {
    const rig = new Rig();
    rig.plug(0, MODELS.unknown).axes.fill(-1);
    const pad = rig.plug(1);
    pad.set(0, 1);
    expect(rig.tick()).toMatchObject({ connected: [0], unrecognised: null });
    expect(rig.input.padOf(0).slot).toBe(1);
  });
});

describe('pad 0 unplugged while pad 1 plays', () => {
  it('leaves pad 1 untouched', () => {
    const rig = new Rig();
    rig.plug(0);
    const second = rig.plug(1);
    second.set(0, 1);
    second.axes[0] = 1;
    rig.tick();
    const before = rig.tick().controllers[1];
    rig.slots[0] = null;
    const frame = rig.tick();
    expect(frame.connected).toEqual([1]);
    expect(frame.controllers[1]).toEqual(before);
  });

  it('gives a pad its own seat back when it returns in another slot', () => {
    const rig = new Rig();
    rig.plug(0);
    const stick = rig.plug(1, MODELS.brook);
    rig.tick();
    rig.slots.fill(null);
    rig.tick();
    rig.slots[0] = stick;
    expect(rig.tick().connected).toEqual([1]);
    rig.plug(1);
    expect(rig.tick().connected).toEqual([0, 1]);
    expect(rig.input.padOf(1).slot).toBe(0);
  });
});

describe.each([
  ['G29', MODELS.g29, 2, 3],
  ['G920', MODELS.g920, 1, 2],
])('the pedals of a %s', (_, model, throttle, brake) => {
  it('are up while they rest at +1', () => {
    const rig = new Rig();
    const wheel = rig.plug(0, model);
    wheel.axes.fill(1, 1, 4);
    expect(rig.tick().controllers[0]).toMatchObject({ throttle: 0, brake: 0, aim: 0, active: false });
    wheel.axes[brake] = -1;
    wheel.axes[0] = -0.25;
    expect(rig.tick().controllers[0]).toMatchObject({ throttle: 0, brake: 1, steer: -1 });
  });

  it('are up while they read 0 for not having moved, and half down at 0 afterwards', () => {
    const rig = new Rig();
    const wheel = rig.plug(0, model);
    const seen = [0, -1, 0, 1].map((value) => {
      wheel.axes[throttle] = value;
      return rig.tick().controllers[0];
    });
    expect(seen.map((actions) => Number(actions.throttle.toFixed(1)))).toEqual([0, 1, 0.5, 0]);
    expect(seen.every((actions) => actions.brake === 0)).toBe(true);
  });
});

describe('a stick on a hat', () => {
  it('steers a Brook board, whose A is button 1', () => {
    const rig = new Rig();
    const stick = rig.plug(0, MODELS.brook);
    stick.axes.splice(6, 2, -1, -1);
    stick.set(1, 1);
    const frame = rig.tick();
    expect(frame.controllers[0]).toMatchObject({ steer: -1, aim: 1, item: { pressed: true } });
    expect(frame.unrecognised).toBe(null);
  });

  it('steers from a hat on one axis, diagonals included', () => {
    const hat = (direction) => [direction, [{ type: 'hat', index: 9, direction }]];
    const layout = Object.fromEntries(['up', 'down', 'left', 'right'].map(hat));
    const rig = new Rig(withPadLayout(defaultBindings(), MODELS.unknown.id, 0, layout));
    const stick = rig.plug(0, MODELS.unknown);
    const seen = [0, 9, -7, -5, -3, -1, 1, 3, 5, 7].map((sevenths) => {
      stick.axes[9] = sevenths / 7;
      const { steer, aim } = rig.tick().controllers[0];
      return `${steer},${aim}`;
    });
    expect(seen.join(' ')).toBe('0,0 0,0 0,1 1,1 1,0 1,-1 0,-1 -1,-1 -1,0 -1,1');
  });
});

describe('an unrecognised pad', () => {
  it('asks for binding at its first press only, and plays on a guess meanwhile', () => {
    const rig = new Rig();
    const pad = rig.plug(0, MODELS.unknown);
    const offers = [0, 1, 0, 1].map((value) => {
      pad.set(0, value);
      return rig.tick().unrecognised;
    });
    expect(offers).toEqual([null, 0, null, null]);
    expect(rig.tick().controllers[0].item.down).toBe(true);
  });

  it.each([
    [0, null],
    [2, 0],
  ])('may be a Zero Delay encoder, by whether its first press (%i) is the usual A', (first, offer) => {
    const rig = new Rig();
    rig.plug(0, MODELS.zeroDelay).set(first, 1);
    expect(rig.tick().unrecognised).toBe(offer);
  });
});

describe.each(['pad', 'keyboard'])('a coin switch on a %s', (kind) => {
  /** `send` closes and opens the switch in turn, for so many milliseconds each, with no tick in between. */
  function coinDoor() {
    const rig = new Rig(withPadLayout(defaultBindings(), MODELS.zeroDelay.id, 0, { coin: button(8) }));
    const pad = rig.plug(0, MODELS.zeroDelay);
    const set = (closed, more) => (kind === 'pad' ? pad.set(8, closed) : rig.key('Digit5', closed, more));
    const send = (...spans) => {
      for (const [i, ms] of spans.entries()) {
        set(i % 2 === 0);
        rig.wait(ms);
      }
      return rig.tick().coins;
    };
    return { rig, set, send };
  }
  const ready = () => {
    const door = coinDoor();
    door.rig.tick();
    return door;
  };

  it.each([20, 25, 100, 120])('counts a pulse of %i ms during a frame of 300 ms', (ms) => {
    expect(ready().send(ms, 300 - ms)).toBe(1);
  });

  it('counts each of the pulses that one coin sends', () => {
    expect(ready().send(...Array(10).fill(20))).toBe(5);
  });

  it('counts a switch that bounces as it closes and as it opens once', () => {
    expect(ready().send(4, 4, 4, 4, 60, 4, 4, 4, 4, 100)).toBe(1);
  });

  it('counts a switch that jams once, reports it, and trusts it again when it is freed', () => {
    const { rig, send } = ready();
    expect(send(3000)).toBe(1);
    expect(rig.input.problems()).toEqual([expect.stringMatching(/coin switch of .* is stuck/)]);
    expect(send(10, 40, 50, 40, 50, 1000)).toBe(0);
    expect(rig.input.problems()).toEqual([]);
    expect(send(50, 50)).toBe(1);
  });

  it('gives no credit for a switch that is jammed at start-up', () => {
    const { rig, set } = coinDoor();
    set(true, { repeat: true });
    const jammed = rig.ticks(200);
    expect(rig.input.problems()).toHaveLength(1);
    set(false);
    expect(total([...jammed, ...rig.ticks(60)], 'coins')).toBe(0);
  });

  it('counts a coin that is the first thing to happen', () => {
    expect(coinDoor().send(50, 50)).toBe(1);
  });
});

describe('a coin door that several players share', () => {
  it('gives one credit for a key that each of them was set up with', () => {
    const door = { coin: [{ type: 'key', code: 'Digit5' }], service: [{ type: 'key', code: 'Digit9' }] };
    const rig = new Rig([0, 1].reduce((bindings, seat) => withKeyLayout(bindings, seat, door), defaultBindings()));
    for (const code of ['Digit5', 'Digit9']) rig.key(code, true);
    expect(rig.tick()).toMatchObject({ coins: 1, serviceCredits: 1 });
  });

  /** Two identical encoders, of which the first was set up and lends the second its layout. */
  function twins(coin) {
    const rig = new Rig(withPadLayout(defaultBindings(), MODELS.zeroDelay.id, 0, { item: button(0), coin }));
    for (const [slot, model] of [MODELS.zeroDelay, MODELS.zeroDelay, MODELS.unknown].entries()) rig.plug(slot, model);
    rig.tick();
    const coins = (...slots) => {
      for (const down of [1, 0]) {
        for (const slot of slots) rig.slots[slot].set(8, down);
        rig.wait(50);
      }
      return rig.tick().coins;
    };
    return { rig, coins };
  }

  it('gives one credit from a board of its own, whichever of them is plugged in', () => {
    const { rig, coins } = twins([{ type: 'button', index: 8, pad: MODELS.unknown.id }]);
    expect(coins(2)).toBe(1);
    rig.slots[0] = null;
    expect(coins(2)).toBe(1);
  });

  it('is not mistaken for a switch on each of two identical encoders', () => {
    expect(twins(button(8)).coins(0, 1)).toBe(2);
  });
});

it('hands over each coin once while no ticks run, and keeps the presses for the first', () => {
  const rig = new Rig();
  for (const code of ['Digit5', 'Digit9', 'Space']) rig.key(code, true);
  expect(rig.input.takeCoins()).toEqual({ coins: 1, serviceCredits: 1 });
  const { coins, serviceCredits, controllers } = rig.tick();
  expect([coins, serviceCredits, controllers[4].menu.confirm]).toEqual([0, 0, true]);
});

it('counts coin keys that queued behind a blocked frame by their own times', () => {
  const rig = new Rig();
  const start = rig.now;
  rig.now += 500;
  for (let i = 0; i < 6; i++) rig.key('Digit5', i % 2 === 0, { timeStamp: start + i * 25 });
  expect(rig.tick().coins).toBe(3);
});

it('counts a first coin on a pad although the page then stalls for seconds', () => {
  const rig = new Rig(withPadLayout(defaultBindings(), MODELS.zeroDelay.id, 0, { coin: button(8) }));
  const pad = rig.plug(0, MODELS.zeroDelay);
  pad.set(8, 1);
  rig.wait(4);
  pad.set(8, 0);
  rig.now += 5000;
  expect([rig.tick().coins, rig.input.problems()]).toEqual([1, []]);
});

it('takes an operator button that is the press that reveals its pad', () => {
  const rig = new Rig(withPadLayout(defaultBindings(), MODELS.zeroDelay.id, 0, { operator: button(8) }));
  rig.plug(0, MODELS.zeroDelay).set(8, 1);
  expect(rig.ticks(2).map(({ operator }) => operator)).toEqual([true, false]);
});

describe('play that types Ctrl+W', () => {
  it.each(['KeyW', 'KeyR', 'KeyQ', 'KeyN', 'KeyT', 'ArrowLeft'])(
    'keeps Ctrl or Alt with %s from the browser',
    (code) => {
      const rig = new Rig({ ...defaultBindings(), keyboard: 'mame' });
      const keys = ['ControlLeft', 'AltLeft', code];
      expect(keys.map((key) => rig.key(key, true))).toEqual([true, true, true]);
      expect(rig.tick().controllers[4].item.pressed).toBe(true);
      expect(keys.map((key) => rig.key(key, false))).toEqual([true, true, true]);
    },
  );
});
