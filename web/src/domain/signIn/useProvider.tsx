import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { siteQuery } from '@/domain/site/site';
import { Notice } from '@/shared/ui/States';
import { openPopup } from './popup';
import {
  type Intent,
  type Provider,
  PROVIDER_NAMES,
  providerFailure,
  providerUrl,
} from './providers';

interface Options {
  intent: Intent;
  /** Where the whole window comes back to, when it is the one that leaves. */
  next: string;
  /** The popup finished without an error. */
  onDone: () => void;
  onFailure?: () => void;
}

/** On a phone a popup is another tab, which is easily lost. */
export const popupsSuit = () => !matchMedia('(pointer: coarse)').matches;

/** A visit to a provider, by popup or by redirect. `notice` says how it is going. */
export function useProvider({ intent, next, onDone, onFailure }: Options) {
  const platformUrl = useQuery(siteQuery).data?.platformUrl ?? location.origin;
  const [said, say] = useState<{ text: string; tone?: 'bad' }>();
  const cancel = useRef<(() => void) | null>(null);
  useEffect(() => () => cancel.current?.(), []);

  const start = (provider: Provider, byPopup: boolean) => {
    const name = PROVIDER_NAMES[provider];
    const url = (end: string) => providerUrl(platformUrl, provider, intent, end);
    cancel.current?.();
    cancel.current = byPopup
      ? openPopup(url, {
          onClosed: () => say({ text: `Cancelled: the ${name} window was closed.` }),
          onReport: (error) => {
            say(error ? { text: providerFailure(error), tone: 'bad' } : undefined);
            if (error) onFailure?.();
            else onDone();
          },
        })
      : null;
    if (cancel.current) say({ text: `Carry on in the ${name} window.` });
    else location.assign(url(next));
  };

  return { start, notice: said && <Notice tone={said.tone}>{said.text}</Notice> };
}
