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
  /** Where to return to after a redirect, when no popup is used. */
  next: string;
  /** The popup finished without an error. */
  onDone: () => void;
  onFailure?: () => void;
}

/** On a phone a popup is another tab, which is easily lost. */
export const prefersPopup = () => !matchMedia('(pointer: coarse)').matches;

/** Signs in with a provider such as Google, by popup or redirect. `notice` shows the progress. */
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
          onClosed: () => say({ text: `Canceled: the ${name} window was closed.` }),
          onReport: (error) => {
            say(error ? { text: providerFailure(error), tone: 'bad' } : undefined);
            if (error) onFailure?.();
            else onDone();
          },
        })
      : null;
    if (cancel.current) say({ text: `Continue in the ${name} window.` });
    else location.assign(url(next));
  };

  return { start, notice: said && <Notice tone={said.tone}>{said.text}</Notice> };
}
