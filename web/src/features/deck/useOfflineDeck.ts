import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import {
  competitionQuery,
  couplesQuery,
  scheduleQuery,
  staffTimesQuery,
  timesQuery,
} from '@/domain/competition/queries';
import { termsQuery } from '@/domain/competition/terms';
import { DECK_PATH, keepLists } from '@/domain/deck/keptLists';
import { rosterQuery } from '@/domain/deck/roster';
import { signInOptionsQuery } from '@/domain/signIn/queries';
import { siteQuery } from '@/domain/site/site';
import { useKeptPages, useNewBuild } from '@/shared/api/keptPages';
import { sessionQuery } from '@/shared/api/session';
import { deckQuery } from './queries';

/** All that the way to the deck and the deck itself would otherwise wait for. */
const KEPT = [
  siteQuery,
  signInOptionsQuery,
  sessionQuery,
  competitionQuery,
  scheduleQuery,
  timesQuery,
  staffTimesQuery,
  couplesQuery,
  termsQuery,
  deckQuery,
  rosterQuery,
].map(({ queryKey }) => queryKey);

/** Lets the deck open with no network. It moves on to a new build only while `idle`. */
export function useOfflineDeck(idle: boolean): void {
  useKeptPages(DECK_PATH);
  useNewBuild(idle);
  useEffect(() => keepLists(KEPT), []);
  // Only dialogs read these, and they may first open once the network has gone.
  useQuery(couplesQuery);
  useQuery(termsQuery);
}
