import { useState } from 'react';
import { PlainForm } from '@/shared/form/PlainForm';
import { Dialog } from '@/shared/ui/Dialog';
import { type ListedCouple, namesOf, type Roster, type TapAction } from '../roster';
import { dancerOf, faultIn, isSettled, NOBODY } from './choice';
import { Chosen, DancerPicker } from './DancerPicker';
import { NumberField } from './NumberField';

const ROLES = ['lead', 'follow'] as const;

interface Props {
  entryId: string;
  couple: ListedCouple;
  roster: Roster;
  couples: ListedCouple[];
  onTap: (action: TapAction, undo?: TapAction) => void;
  onClose: () => void;
}

/** Names whichever of a couple's dancers is TBA, or known by number only. */
export function NameCouple({ entryId, couple, roster, couples, onTap, onClose }: Props) {
  const names = namesOf(roster, couple);
  const [choices, setChoices] = useState({ lead: NOBODY, follow: NOBODY });
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const open = ROLES.filter((role) => !names[role]);
  const idOf = (role: (typeof ROLES)[number]) => (names[role] ?? dancerOf(choices[role]))?.id;

  const lead = dancerOf(choices.lead);
  const known = couple.number ?? roster.dancers.get(lead?.id ?? '')?.number ?? undefined;
  const asksNumber = lead !== undefined && known === undefined;
  const number = asksNumber && typed ? Number(typed) : known;
  const fault = asksNumber && typed ? faultIn(Number(typed), roster) : undefined;

  function save(): void {
    if (fault) return setTried(true);
    for (const role of open) {
      const dancer = dancerOf(choices[role]);
      if (!dancer) continue;
      // Only a TBA can be put back, and one Undo cannot stand for two names.
      const wasTba = open.length === 1 && (role === 'follow' || couple.number === null);
      onTap(
        { kind: 'name', entryId, role, dancer, number: role === 'lead' ? number : undefined },
        wasTba ? { kind: 'unname', entryId, personId: dancer.id } : undefined,
      );
    }
    onClose();
  }

  const ready =
    open.every((role) => isSettled(choices[role])) && open.some((role) => dancerOf(choices[role]));
  return (
    <Dialog title={`Name couple ${couple.number ?? 'without a number'}`} onClose={onClose}>
      <PlainForm onSubmit={save} ready={ready}>
        {ROLES.map((role) => {
          const named = names[role];
          return named ? (
            <Chosen key={role} label={role === 'lead' ? 'Lead' : 'Follow'} dancer={named} />
          ) : (
            <DancerPicker
              key={role}
              {...{ role, roster, couples }}
              partnerId={idOf(role === 'lead' ? 'follow' : 'lead')}
              number={role === 'lead' ? couple.number : undefined}
              focused={role === open[0]}
              value={choices[role]}
              onChange={(choice) => setChoices({ ...choices, [role]: choice })}
            />
          );
        })}
        {asksNumber && (
          <NumberField
            hint="The one on the lead’s back. The couple needs it to dance."
            error={tried ? fault : undefined}
            value={typed}
            onChange={setTyped}
          />
        )}
      </PlainForm>
    </Dialog>
  );
}
