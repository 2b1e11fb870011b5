import { type KeyboardEvent, type RefObject, useId, useMemo, useState } from 'react';
import { count } from '@/domain/competition/words';
import { TextField } from '@/shared/ui/Field';
import { Empty } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import type { Outcomes } from '@/shared/ui/useOutcome';
import type { Payer } from '../api';
import { LineDialog } from '../LineDialog';
import styles from './desk.module.css';
import { GuestCard } from './GuestCard';
import { find, type Guest } from './guests';
import { Match } from './Match';
import { useDeskActions } from './useDeskActions';

const MOST_SHOWN = 60;

interface Props {
  guests: Guest[];
  hasWaiver: boolean;
  outcome: Outcomes;
  search: RefObject<HTMLInputElement | null>;
  backToSearch: () => void;
}

export function FrontDesk({ guests, hasWaiver, outcome, search, backToSearch }: Props) {
  const id = useId();
  const [{ q }, filter] = useFilters(['q']);
  const [chosenId, setChosenId] = useState<string>();
  const [paying, setPaying] = useState<{ party: Payer; owed: number }>();
  const { toggleArrival, signWaiver } = useDeskActions(outcome);
  const found = useMemo(() => find(guests, q), [guests, q]);
  const shown = found.slice(0, MOST_SHOWN);
  const chosen = shown.find(({ person }) => person.id === chosenId) ?? shown[0];
  const optionId = ({ person }: Guest) => `${id}-${person.id}`;
  const unsigned = ({ person }: Guest) => hasWaiver && !person.waiverAcceptedAt;

  function onKeyDown(event: KeyboardEvent): void {
    if (!chosen || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      if (!chosen.person.checkedInAt && !event.repeat) toggleArrival(chosen);
      backToSearch();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next = shown[shown.indexOf(chosen) + (event.key === 'ArrowDown' ? 1 : -1)];
      if (!next) return;
      setChosenId(next.person.id);
      document.getElementById(optionId(next))?.scrollIntoView({ block: 'nearest' });
    }
  }

  return (
    <div className={styles.desk}>
      <TextField
        ref={search}
        className={styles.search}
        label="Find a dancer"
        hideLabel
        placeholder="Name, number or school"
        role="combobox"
        aria-expanded={Boolean(chosen)}
        aria-controls={chosen && id}
        aria-activedescendant={chosen && optionId(chosen)}
        autoFocus
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        value={q}
        onFocus={({ target }) => target.select()}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setChosenId(undefined);
          filter({ q: target.value });
        }}
      />
      {chosen ? (
        <div className={styles.found}>
          <div className={styles.matches}>
            <ul id={id} className={styles.list} role="listbox" aria-label="Dancers found">
              {shown.map((guest) => (
                <Match
                  key={guest.person.id}
                  id={optionId(guest)}
                  guest={guest}
                  unsigned={unsigned(guest)}
                  selected={guest === chosen}
                  onChoose={() => {
                    setChosenId(guest.person.id);
                    backToSearch();
                  }}
                />
              ))}
            </ul>
            <p role="status">
              {count(found.length, 'dancer')} found
              {found.length > shown.length && '. Type more to see the rest.'}
            </p>
          </div>
          <GuestCard
            guest={chosen}
            unsigned={unsigned(chosen)}
            onAct={backToSearch}
            onToggleArrival={() => toggleArrival(chosen)}
            onSignWaiver={() => signWaiver(chosen)}
            onPay={(party, owed) => setPaying({ party, owed })}
          />
        </div>
      ) : q.trim() ? (
        <Empty title="Nobody matches">
          Type the whole number, or part of their name. Someone who never confirmed their
          registration is under Competitors.
        </Empty>
      ) : (
        <Empty title="Who’s next?">
          Type a name, number or school. <kbd>↑</kbd> <kbd>↓</kbd> choose, and <kbd>Enter</kbd>{' '}
          checks them in.
        </Empty>
      )}
      {paying && (
        <LineDialog
          kind="payment"
          {...paying}
          onDone={outcome.report}
          onClose={() => setPaying(undefined)}
        />
      )}
    </div>
  );
}
