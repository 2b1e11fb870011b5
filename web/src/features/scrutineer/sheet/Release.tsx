import type { ReactNode } from 'react';
import { nextToRelease, releaseName } from '@/domain/competition/places';
import { titleOf } from '@/domain/scrutineering/rounds';
import type { Round, Sheet } from '@/domain/scrutineering/types';
import { useCan } from '@/shared/api/session';
import { useSettled } from '@/shared/ui/useSettled';
import { releasePlaces } from '../api/actions';
import { KeyButton } from '../keys/KeyButton';
import type { Action } from '../types';
import { PlacingTiles } from './PlacingTiles';
import { Step } from './Step';

interface Props {
  sheet: Sheet;
  action: Action;
  next: Round | undefined;
  nextButtons: ReactNode;
}

export function Release({ sheet, action, next, nextButtons }: Props) {
  const canScore = useCan('scrutineer');
  const waiting = sheet.placings.filter(({ released }) => !released);
  const lowest = nextToRelease(sheet.placings);
  const disabled = !useSettled(lowest) || action.busy;
  const release = (upTo?: number) => action.run(() => releasePlaces(sheet.id, upTo));

  return (
    <Step
      tone="warn"
      title={`Posted: ${sheet.placings.length - waiting.length} of ${sheet.placings.length} placings released`}
      note={`A release is public at once.${next ? ` Next is ${titleOf(next)}.` : ''}`}
      actions={
        <>
          {nextButtons}
          {canScore && lowest && (
            <>
              <KeyButton
                size="medium"
                shortcut="A"
                disabled={disabled}
                onPress={() => release(lowest)}
              >
                Release {releaseName(sheet.placings, lowest)}
              </KeyButton>
              <KeyButton
                size="medium"
                variant="primary"
                shortcut="R"
                disabled={disabled}
                onPress={() => release()}
              >
                Release all
              </KeyButton>
            </>
          )}
        </>
      }
    >
      <PlacingTiles label="Placings" placings={sheet.placings} />
    </Step>
  );
}
