import { Option } from '@commander-js/extra-typings';
import { InputError } from '../base/errors.ts';
import { ADDRESS_RULE, CODE_RULE, isCode, type LinkWish, type RoomAddress, roomAddress } from '../link/settings.ts';

export const codeOption = (description = "The link's code") =>
  new Option('--code <CODE>', description).env('PILEUP_LINK_CODE');

export const linkOption = (description: string) => new Option('--link <URL>', description);

export function checkedCode(code: string | undefined): string {
  if (code === undefined) throw new InputError('--code: a link needs its code');
  if (!isCode(code)) throw new InputError(`--code: ${CODE_RULE}`);
  return code;
}

/** The room that `--link` and `--code` ask for, if they do. */
export function wishOf({ link, code }: { link?: string; code?: string }): (LinkWish & RoomAddress) | undefined {
  if (link === undefined) {
    if (code !== process.env.PILEUP_LINK_CODE) throw new InputError('--code: it goes with --link');
    return undefined;
  }
  const address = roomAddress(link);
  if (!address) throw new InputError(`--link: ${ADDRESS_RULE}, got "${link}"`);
  return { ...address, address: link, code: checkedCode(code) };
}
