import type { KeyboardEvent } from 'react';
import type { Sheet } from '@/domain/scrutineering/types';
import { takeBack } from './form';
import { nextDance, nextJudge } from './slots';
import type { Typing } from './useDraft';

const KEYS = ['Enter', '+', '-', '/', '*', '.'] as const;

export interface Command {
  key: (typeof KEYS)[number];
  name: string;
  /** Missing while it can't be done. */
  run: (() => void) | undefined;
}

const midNumber = (text: string) => /\d$/.test(text);

/** `text` is what was typed before the key. */
export function keyOf({ key, code }: KeyboardEvent, text: string): Command['key'] | undefined {
  if (key !== '.' && key !== ',') return KEYS.find((known) => known === key);
  // Off the keypad, a point or a comma straight after a number only ends it.
  return code.startsWith('Numpad') || !midNumber(text) ? '.' : undefined;
}

/**
 * What the keys do just now. No digit ever answers a question, so that someone who types on with
 * their eyes on the paper decides nothing by accident.
 */
export function commandsOf(
  sheet: Sheet,
  typing: Typing,
  dialog: { save: () => void; close: (() => void) | undefined },
): Command[] {
  const { draft, form, reading } = typing;
  const { slot, text, first } = draft;

  if (draft.asking === 'differences' && first) {
    return [
      { key: '/', name: 'The first is right', run: () => typing.settle(first) },
      { key: '*', name: 'The second is right', run: () => typing.settle(reading.marks) },
      { key: '-', name: 'Neither: start again', run: typing.clear },
    ];
  }

  // The one key that is no part of typing a card.
  if (draft.asking === 'halted') {
    return [{ key: '.', name: 'Go on with this card', run: () => typing.ask(undefined) }];
  }

  if (draft.asking === 'options') {
    return [
      { key: 'Enter', name: 'Back to the card', run: () => typing.ask(undefined) },
      { key: '-', name: 'Clear the card', run: typing.clear },
      {
        key: '/',
        name: form.layout === 'ranking' ? 'Finals as printed' : 'Finals by place',
        run: sheet.isFinal ? typing.switchLayout : undefined,
      },
      { key: '*', name: typing.twice ? 'Type once' : 'Type twice', run: typing.switchTwice },
      { key: '.', name: 'Close', run: dialog.close },
    ];
  }

  const { word, rest } = takeBack(form, text);
  const judge = nextJudge(sheet, slot);
  const dance = nextDance(sheet, slot);
  // A full card does not save itself: the judge may have recalled one too many.
  const enter = () => {
    if (midNumber(text)) typing.type(`${text} `);
    else if (!reading.doubt && draft.asking !== 'doubt') dialog.save();
  };
  return [
    { key: 'Enter', name: form.layout === 'places' ? 'Next couple' : 'Next number', run: enter },
    { key: '-', name: `Take back ${word ?? ''}`, run: word ? () => typing.type(rest) : undefined },
    { key: '+', name: 'Done', run: typing.ready ? dialog.save : undefined },
    { key: '/', name: 'Next judge', run: judge && (() => typing.move(judge)) },
    { key: '*', name: 'Next dance', run: dance && (() => typing.move(dance)) },
    { key: '.', name: 'Options', run: () => typing.ask('options') },
  ];
}
