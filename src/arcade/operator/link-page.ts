import { machineLetter } from '../../link/limits.ts';
import type { Peer } from '../../link/messages.ts';
import type { LinkState } from '../operator-host.ts';
import { dial } from './dial.ts';
import { listPage, type MenuRow } from './list-page.ts';
import type { Desk, Page } from './page.ts';
import { SETTING_ROWS } from './setting-rows.ts';

const CODE_DIGITS = 6;
const IPV4 = /^\d{1,3}(\.\d{1,3}){3}$/;

function codePage(desk: Desk): Page {
  const { linkCode } = desk.host.settings;
  const start = /^\d{4,12}$/.test(linkCode) ? linkCode : '0'.repeat(CODE_DIGITS);
  return dial(desk, { title: () => 'The same code on every cabinet', start, group: 3 }, (digits) => {
    if (/^(.)\1*$/.test(digits)) return desk.say('Anyone would guess that. Choose another.', true);
    desk.back();
    desk.host.changeSettings({ linkCode: digits });
  });
}

/** It starts from this cabinet's own address, from which the host's differs only at its end. */
function addressPage(desk: Desk, own: readonly string[]): Page {
  const known = [desk.host.settings.linkAddress, ...own].find((address) => IPV4.test(address)) ?? '192.168.0.1';
  const start = known.replace(/(\d+)\.?/g, (_, part) => part.padStart(3, '0'));
  return dial(desk, { title: () => "The host's address", start, group: 3 }, (digits) => {
    const parts = [0, 3, 6, 9].map((at) => Number(digits.slice(at, at + 3)));
    if (parts.some((part) => part > 255)) return desk.say('No part of an address is over 255.', true);
    desk.back();
    desk.host.changeSettings({ linkAddress: parts.join('.') });
  });
}

function settingRows(desk: Desk, { report }: LinkState): MenuRow[] {
  const { host } = desk;
  const { link, linkCode, linkAddress } = host.settings;
  if (report?.fixed)
    return [{ label: 'Linking', value: 'On', help: 'The command line gave the address and the code.' }];
  const automatic = { label: 'Find the host automatically', run: () => host.changeSettings({ linkAddress: '' }) };
  return [
    SETTING_ROWS.link(host),
    {
      label: 'Code',
      value: linkCode || 'None',
      warn: link && !linkCode,
      help: 'Cabinets with the same code race each other. With none, nothing is linked.',
      page: () => codePage(desk),
    },
    {
      label: 'Host',
      value: linkAddress || 'Automatic',
      help: 'If the cabinets do not find each other, leave one on Automatic and enter its address on the others.',
      page: () => addressPage(desk, report?.addresses ?? []),
    },
    ...(linkAddress ? [automatic] : []),
  ];
}

function peerRow({ machine, name, delay, mismatch }: Peer, { machine: here, report }: LinkState): MenuRow {
  const label = `${machineLetter(machine)}: ${name}${machine === here ? ' (this one)' : ''}`;
  if (mismatch) return { label, value: 'Cannot race', warn: true, help: `It ${mismatch}.` };
  const room = report?.host === 'here' ? 'This cabinet hosts the room.' : `The room is at ${report?.host}.`;
  return { label, value: `${delay} ms`, help: `Its round trip to the room. ${room}` };
}

function statusRows(state: LinkState): MenuRow[] {
  const { report, peers, machine, cause } = state;
  if (!report?.on) return [];
  const troubles = new Set([...report.troubles, ...(machine === null && cause ? [cause] : [])]);
  const addresses = report.addresses.join(', ');
  return [
    ...peers.toSorted((a, b) => a.machine - b.machine).map((peer) => peerRow(peer, state)),
    ...(peers.length < 2 ? [{ label: 'No other cabinet yet', help: '"pileup doctor" looks for the cause.' }] : []),
    ...[...troubles].map((text) => ({ label: text, help: text, warn: true, prose: true })),
    { label: "This cabinet's address", value: addresses || 'No network', warn: !addresses, help: addresses },
  ];
}

export function linkRow(desk: Desk): MenuRow {
  const rows = () => {
    const state = desk.host.linkState();
    if (state) return [...settingRows(desk, state), ...statusRows(state)];
    return [{ label: 'Linking needs "pileup play"', help: 'A page on a web host cannot link.' }];
  };
  const { report, peers = [] } = desk.host.linkState() ?? {};
  return {
    label: 'Link',
    value: !report?.on ? 'Off' : peers.length > 1 ? `${peers.length} cabinets` : 'Alone',
    warn: peers.some(({ mismatch }) => mismatch),
    help: 'Race against other cabinets.',
    page: () => listPage(desk, 'Link', rows),
  };
}
